package mergerequest

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/textutil"
	"gitlab-mcp/internal/workflow/compose"
	"gitlab-mcp/internal/workflow/patch"
)

// A page of a diff ends between two files, short of the size at which the renderer would cut it.
const (
	diffPageBytes = render.MaxChars - 5000
	diffListBytes = 16000
)

const overflowNotice = "GitLab stopped at its diff limit, so more files changed than are listed. " +
	"Compare the branches in a clone to see them all."

type diffInput struct {
	target
	Paths            []string `json:"paths" help:"Only these files, folders or globs, such as src/**/*.go."`
	Exclude          []string `json:"exclude" help:"Files, folders or globs to leave out."`
	IncludeGenerated bool     `json:"include_generated" help:"Show generated and lock files too."`
	SkipFiles        int      `json:"skip_files" help:"Continue a big diff after this many files."`
}

// fileView is a changed file as answers show it. Its counts are absent when GitLab gave no lines to count.
type fileView struct {
	Path    string `json:"path"`
	OldPath string `json:"old_path,omitempty"`
	Status  string `json:"status"`
	Added   int    `json:"additions,omitempty"`
	Removed int    `json:"deletions,omitempty"`
	Note    string `json:"note,omitempty"`
	Diff    string `json:"diff,omitempty"`

	uncounted bool
}

type diffView struct {
	HeadSHA    string     `json:"head_sha"`
	TotalFiles int        `json:"total_files"`
	Overflow   bool       `json:"overflow,omitempty"`
	Files      []fileView `json:"files"`
}

func viewFile(f *file) (fileView, patch.Patch) {
	hunks, missing := f.lines()
	view := fileView{Path: f.NewPath, Status: "modified", Added: hunks.Count(patch.Added), Removed: hunks.Count(patch.Removed)}
	switch {
	case f.Added:
		view.Status = "added"
	case f.Deleted:
		view.Status = "deleted"
	case f.renamed():
		view.Status, view.OldPath = "renamed", f.OldPath
	}
	view.uncounted = f.TooLarge || f.withheld()
	var notes []string
	if f.modeChanged() {
		notes = append(notes, fmt.Sprintf("mode %s to %s", f.OldMode, f.NewMode))
	}
	if f.machineMade() {
		notes = append(notes, "generated")
	}
	// Whether a generated file was collapsed matters only to somebody who asked for it, and then it is fetched.
	if missing != "" && (!f.machineMade() || !f.withheld()) {
		notes = append(notes, missing)
	}
	view.Note = strings.Join(notes, "; ")
	return view, hunks
}

// String gives the file on one line, which starts with a word of ours.
func (v fileView) String() string {
	text := v.Status + " " + render.Cell(v.Path)
	if v.OldPath != "" {
		text += " from " + render.Cell(v.OldPath)
	}
	if v.Added+v.Removed > 0 {
		text += fmt.Sprintf(" +%d -%d", v.Added, v.Removed)
	}
	if v.Note != "" {
		text += " (" + render.Cell(v.Note) + ")"
	}
	return text
}

func totals(files []fileView) string {
	added, removed, bound := 0, 0, ""
	for _, f := range files {
		added, removed = added+f.Added, removed+f.Removed
		if f.uncounted {
			bound = "at least "
		}
	}
	return fmt.Sprintf("%s, %s+%d -%d", textutil.Count(len(files), "file"), bound, added, removed)
}

// writeFileList writes as many files as fit in so many bytes.
func writeFileList(p *compose.Text, files []fileView, bytes int) {
	end := p.Len() + bytes
	for i, f := range files {
		if p.Len() > end {
			p.Linef("[And %d more. merge_request.diff shows them, and its paths picks some.]", len(files)-i)
			return
		}
		p.Linef("%s", f)
	}
}

func diff(ctx context.Context, s *engine.Call, in diffInput) (engine.Answer, error) {
	c := client{s, in.target}
	mr, found, err := c.diff(ctx)
	if err != nil {
		return engine.Answer{}, err
	}
	files, err := in.choose(s, found.Files)
	if err != nil {
		return engine.Answer{}, err
	}
	if in.SkipFiles < 0 || in.SkipFiles > 0 && in.SkipFiles >= len(files) {
		return engine.Answer{}, fmt.Errorf("skip_files is %d, but the diff has %s: leave it out to start again",
			in.SkipFiles, textutil.Count(len(files), "file"))
	}
	if found.Overflow {
		s.Notice(overflowNotice)
	}
	c.restore(ctx, slices.DeleteFunc(slices.Clone(files[in.SkipFiles:]), in.folds))

	views := make([]fileView, len(files))
	for i, f := range files {
		var hunks patch.Patch
		views[i], hunks = viewFile(f)
		switch {
		case in.folds(f):
			views[i].Note += "; folded, name it in paths to see it"
		case views[i].uncounted:
			views[i].Note += "; repository.read_file shows the file"
		case i >= in.SkipFiles:
			views[i].Diff = hunks.Numbered()
		}
	}
	text, end := diffPage(mr, views, in.SkipFiles)
	answer := engine.Answer{Text: text, Data: diffView{mr.DiffRefs.HeadSHA, len(views), found.Overflow, views[in.SkipFiles:end]}}
	if end < len(views) {
		answer.Next = engine.Params{"skip_files": end}
	}
	return answer, nil
}

// diffPage prints the files from first on, and returns the index after the last that fitted.
func diffPage(mr *mergeRequest, files []fileView, first int) (text string, end int) {
	sections, size := make([]string, len(files)), 0
	for i, f := range files {
		sections[i] = "## " + f.String() + "\n"
		if f.Diff != "" {
			sections[i] += render.Quote(f.Diff)
		}
		size += len(sections[i])
	}
	var p compose.Text
	if first > 0 {
		p.Linef("!%d at %s, from file %d of %d. Columns: old line, new line.", mr.IID, render.Cell(mr.DiffRefs.HeadSHA), first+1, len(files))
	} else {
		p.Linef("!%d at %s: %s. Columns: old line, new line.", mr.IID, render.Cell(mr.DiffRefs.HeadSHA), totals(files))
		if size > diffPageBytes && len(files) > 1 {
			writeFileList(&p, files, diffListBytes)
		}
	}
	for end = first; end < len(files) && (end == first || p.Len()+len(sections[end]) <= diffPageBytes); end++ {
		p.WriteString(sections[end])
	}
	return p.String(), end
}

// choose applies paths and exclude. A path that matches nothing is named, since silence would read as "unchanged".
func (in diffInput) choose(s *engine.Call, all []*file) ([]*file, error) {
	var unmatched []string
	for _, pattern := range in.Paths {
		if !slices.ContainsFunc(all, func(f *file) bool { return f.matches(pattern) }) {
			unmatched = append(unmatched, pattern)
		}
	}
	if len(unmatched) > 0 {
		if len(unmatched) == len(in.Paths) {
			return nil, fmt.Errorf("no changed file matches %q. %s", unmatched, changedPaths(all, unmatched[0]))
		}
		s.Notice("No changed file matches %q.", unmatched)
	}
	return slices.DeleteFunc(slices.Clone(all), func(f *file) bool {
		return len(in.Paths) > 0 && !slices.ContainsFunc(in.Paths, f.matches) || slices.ContainsFunc(in.Exclude, f.matches)
	}), nil
}

func (in diffInput) folds(f *file) bool {
	return f.machineMade() && !in.IncludeGenerated && !slices.ContainsFunc(in.Paths, func(pattern string) bool {
		pattern = trimPath(pattern)
		return pattern == f.NewPath || pattern == f.OldPath || pattern == path.Base(f.NewPath)
	})
}

// matches compares a pattern with either path and with the folders above it. Without a slash it matches at any depth.
func (f *file) matches(pattern string) bool {
	anyDepth := !strings.Contains(pattern, "/")
	pattern = trimPath(pattern)
	like := func(name string) bool {
		matched, _ := doublestar.Match(pattern, name) // a malformed glob can still be a file's name
		return matched || name == pattern
	}
	for _, name := range []string{f.NewPath, f.OldPath} {
		for ; name != "." && name != "/" && name != ""; name = path.Dir(name) {
			if like(name) || anyDepth && like(path.Base(name)) {
				return true
			}
		}
	}
	return pattern == "" || pattern == "."
}

func trimPath(name string) string { return strings.Trim(strings.TrimPrefix(name, "./"), "/") }

// changedPaths names the files that somebody who asked for wanted may have meant, those with its name first.
func changedPaths(files []*file, wanted string) string {
	const most = 20
	var alike, others []string
	for _, f := range files {
		if strings.EqualFold(path.Base(f.NewPath), path.Base(wanted)) {
			alike = append(alike, render.Cell(f.NewPath))
		} else {
			others = append(others, render.Cell(f.NewPath))
		}
	}
	names := slices.Concat(alike, others)
	switch {
	case len(names) == 0:
		return "The merge request changes no file"
	case len(names) > most:
		names = append(names[:most], fmt.Sprintf("and %d more", len(names)-most))
	}
	return "The changed files are " + strings.Join(names, ", ")
}
