package diffs

import (
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/textutil"
	"gitlab-mcp/internal/workflow/compose"
)

// PageBytes ends a page between two items, short of the size at which the renderer would cut it.
const PageBytes = render.MaxChars - 5000

const listBytes = 16000

// Form is how an answer reaches the caller, which decides how much fits in it.
type Form int

// The forms.
const (
	AsText Form = iota
	AsData
	Whole // a program reads the data, so nothing is paged
)

// FormOf returns the form that a call asks for.
func FormOf(s *engine.Call) Form {
	switch options := s.Options(); {
	case options.JQ != "":
		return Whole
	case options.JSON() || len(options.Select) > 0:
		return AsData
	}
	return AsText
}

// Size returns what an item takes of a page.
func (f Form) Size(text string, data any) int {
	switch f {
	case AsText:
		return len(text)
	case AsData:
		encoded, _ := textutil.JSON(data) // plain structs
		return len(encoded) + 1
	}
	return 0
}

// Pager lays out the chosen files.
type Pager struct {
	Selection
	Form Form
	// Reader is the action that is answering.
	Reader string
	// OnRequest says that a withheld file is shown once paths names it.
	OnRequest bool
	// Unread counts the files after those that are given.
	Unread int
}

func (p Pager) section(f *File) (View, string) {
	view, hunks := viewOf(f)
	switch {
	case p.Folds(f):
		view.Note += "; folded, name it in paths to see it"
	case f.Withheld() && p.OnRequest && len(p.Paths) == 0:
		view.Note += "; name it in paths to see it"
	case view.uncounted:
		view.Note += "; repository.read_file shows the file"
	default:
		view.Diff = hunks.Numbered()
	}
	text := "## " + view.String() + "\n"
	if view.Diff != "" {
		text += render.Quote(view.Diff)
	}
	return view, text
}

// Size returns what a file takes of a page.
func (p Pager) Size(f *File) int {
	view, text := p.section(f)
	return p.Form.Size(text, view)
}

// fitting counts the files that fit after so many bytes. The first always does.
func (p Pager) fitting(files []*File, used int) int {
	for i, f := range files {
		used += p.Size(f)
		if (used > PageBytes || f.deferred && p.Form != Whole) && i > 0 {
			return i
		}
	}
	return len(files)
}

// Write prints as many of the files, which start at skip_files, as fit after what out holds, and returns those. The
// first page of several starts with the file list.
func (p Pager) Write(out *compose.Text, files []*File) []View {
	if p.SkipFiles == 0 && p.Form == AsText && p.fitting(files, out.Len()) < len(files) {
		WriteList(out, Views(files), p.Unread, listBytes-out.Len(), p.Reader)
	}
	return compose.Map(files[:p.fitting(files, out.Len())], func(f *File) View {
		view, text := p.section(f)
		out.WriteString(text)
		return view
	})
}
