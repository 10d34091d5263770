package repository

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/textutil"
	"gitlab-mcp/internal/workflow/compose"
)

const (
	defaultBranch = "HEAD"
	lfsPointer    = "version https://git-lfs.github.com/spec/"
)

type readInput struct {
	Project   string `json:"project_id" required:"true" role:"project"`
	Path      string `json:"file_path" required:"true" help:"From the repository's root, not URL-encoded."`
	Ref       string `json:"ref" help:"Branch, tag or commit; the default branch if left out."`
	StartLine int    `json:"start_line" help:"First line to show, counted from 1."`
	EndLine   int    `json:"end_line" help:"Last line to show."`
}

// excerpt is a file, or some of its lines. Content that is not UTF-8 is in base64.
type excerpt struct {
	*file
	StartLine  int    `json:"start_line,omitempty"`
	EndLine    int    `json:"end_line,omitempty"`
	TotalLines int    `json:"total_lines,omitempty"`
	Encoding   string `json:"encoding"`
	Content    string `json:"content"`
}

func readFile(ctx context.Context, s *engine.Call, in readInput) (engine.Answer, error) {
	if in.StartLine < 0 || in.EndLine < 0 || in.EndLine > 0 && in.EndLine < in.StartLine {
		return engine.Answer{}, errors.New("lines count from 1, and end_line cannot be before start_line")
	}
	in.Path, in.Ref = cleanPath(in.Path), cmp.Or(in.Ref, defaultBranch)
	raw := engine.Params{catalog.ProjectID: in.Project, "file_path": in.Path, "ref": in.Ref}
	f, err := fetch(ctx, s, in.Project, in.Path, in.Ref)
	switch {
	case compose.Failed(err, gitlab.TooLarge):
		return engine.Answer{}, fmt.Errorf("%w\nRead it in pieces with %s", err, compose.Call(s, "repository.raw_file", raw))
	case err != nil:
		return engine.Answer{}, err
	case f.Submodule != "":
		text := fmt.Sprintf("%s at %s is a submodule, at its commit %s. Its files are in another repository, which .gitmodules names.\n",
			render.Cell(f.Path), render.Cell(f.Ref), render.Cell(f.Submodule))
		return engine.Answer{Data: excerpt{file: f, Encoding: "text"}, Text: text}, nil
	case f.binary():
		return showBinary(s, f, compose.Call(s, "repository.raw_file", raw))
	case strings.HasPrefix(f.content, lfsPointer):
		raw["lfs"] = true
		s.Notice("This is a Git LFS pointer. The file itself: %s", compose.Call(s, "repository.raw_file", raw))
	}
	if f.charset != nil {
		s.Notice("The file is in %s, and is shown in UTF-8. repository.edit_files keeps its encoding.", f.charset)
	}
	return showLines(s, f, max(in.StartLine, 1), in.EndLine)
}

func (f *file) heading(about string) string {
	return fmt.Sprintf("File %s at %s: %s. last_commit_id: %s\n",
		render.Cell(f.Path), render.Cell(f.Ref), about, render.Cell(f.LastCommitID))
}

func showBinary(s *engine.Call, f *file, download string) (engine.Answer, error) {
	shown, err := render.File(strings.NewReader(f.content), "", render.Options{})
	text := f.heading(f.mediaType() + ", " + textutil.Count(f.Size, "byte"))
	if shown.Image == nil {
		text += fmt.Sprintf("[Binary, not shown. To download it, add save_to to %s]\n", download)
	}
	if options := s.Options(); options.JSON() || len(options.Select) > 0 {
		shown.Image = nil // data was asked for
	}
	data := excerpt{file: f, Encoding: "base64", Content: base64.StdEncoding.EncodeToString([]byte(f.content))}
	return engine.Answer{Data: data, Text: text, Image: shown.Image}, err
}

func showLines(s *engine.Call, f *file, first, last int) (engine.Answer, error) {
	data := excerpt{file: f, Encoding: "text"}
	var chosen strings.Builder
	for line := range strings.Lines(f.content) {
		data.TotalLines++
		if data.TotalLines >= first && (last == 0 || data.TotalLines <= last) {
			chosen.WriteString(line)
			data.StartLine, data.EndLine = first, data.TotalLines
		}
	}
	about := textutil.Count(data.TotalLines, "line")
	switch {
	case first > max(data.TotalLines, 1):
		return engine.Answer{}, fmt.Errorf("start_line is %d, but %.200q has %s", first, f.Path, about)
	case chosen.Len() < len(f.content):
		about = fmt.Sprintf("lines %d-%d of %d", data.StartLine, data.EndLine, data.TotalLines)
	}
	data.Content = chosen.String()
	text := f.heading(about) + render.Quote(data.Content)
	if !utf8.ValidString(data.Content) {
		s.Notice("The file is not UTF-8: as text, its other bytes show as \uFFFD. Change it with repository.edit_files, which keeps them.")
		data.Encoding, data.Content = "base64", base64.StdEncoding.EncodeToString([]byte(data.Content))
	}
	return engine.Answer{Data: data, Text: text}, nil
}
