package diffs

import (
	"fmt"
	"strings"

	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/textutil"
	"gitlab-mcp/internal/workflow/compose"
	"gitlab-mcp/internal/workflow/patch"
)

// View is a changed file as answers show it. Its counts are absent when GitLab gave no lines to count.
type View struct {
	Path    string `json:"path"`
	OldPath string `json:"old_path,omitempty"`
	Status  string `json:"status"`
	Added   int    `json:"additions,omitempty"`
	Removed int    `json:"deletions,omitempty"`
	Note    string `json:"note,omitempty"`
	Diff    string `json:"diff,omitempty"`

	uncounted bool
}

func viewOf(f *File) (View, patch.Patch) {
	hunks, missing := f.Lines()
	view := View{Path: f.NewPath, Status: "modified", Added: hunks.Count(patch.Added), Removed: hunks.Count(patch.Removed)}
	switch {
	case f.Added:
		view.Status = "added"
	case f.Deleted:
		view.Status = "deleted"
	case f.renamed():
		view.Status, view.OldPath = "renamed", f.OldPath
	}
	view.uncounted = f.TooLarge || f.Withheld()
	var notes []string
	if f.modeChanged() {
		notes = append(notes, fmt.Sprintf("mode %s to %s", f.OldMode, f.NewMode))
	}
	if f.machineMade() {
		notes = append(notes, "generated")
	}
	// Whether a generated file was collapsed matters only to somebody who asked for it, and then it is fetched.
	if missing != "" && (!f.machineMade() || !f.Withheld()) {
		notes = append(notes, missing)
	}
	view.Note = strings.Join(notes, "; ")
	return view, hunks
}

// String gives the file on one line, which starts with a word of ours.
func (v View) String() string {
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

// Totals counts the files and their lines. So many more files were not read.
func Totals(files []View, unread int) string {
	added, removed, bound := 0, 0, ""
	if unread > 0 {
		bound = "at least "
	}
	for _, f := range files {
		added, removed = added+f.Added, removed+f.Removed
		if f.uncounted {
			bound = "at least "
		}
	}
	return fmt.Sprintf("%s, %s+%d -%d", textutil.Count(len(files)+unread, "file"), bound, added, removed)
}

// WriteList writes as many files as fit in so many bytes, and counts the rest with those that were not read. reader is
// the action that shows them.
func WriteList(p *compose.Text, files []View, unread, bytes int, reader string) {
	for end := p.Len() + bytes; len(files) > 0 && p.Len() <= end; files = files[1:] {
		p.Linef("%s", files[0])
	}
	if left := len(files) + unread; left > 0 {
		p.Linef("[And %d more. %s shows them, and its paths picks some.]", left, reader)
	}
}

// Views lists the files without their lines.
func Views(files []*File) []View {
	return compose.Map(files, func(f *File) View {
		view, _ := viewOf(f)
		return view
	})
}
