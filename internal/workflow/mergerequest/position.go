package mergerequest

import (
	"cmp"
	"errors"
	"fmt"

	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/workflow/patch"
)

// remark is a comment as a person places it.
type remark struct {
	Body    string     `json:"body" required:"true" role:"quick_actions" help:"The comment, in Markdown."`
	Path    string     `json:"path" help:"A changed file, by its new or old path. Without it the comment is general."`
	Line    int        `json:"line" help:"The line, or a range's first. Without it the comment is on the whole file."`
	EndLine int        `json:"end_line" help:"A range's last line."`
	Side    patch.Side `json:"side" enum:"new,old" default:"\"new\"" help:"Which column the lines count in: old for removed lines."`
}

// position is a comment's place as GitLab takes and gives it.
type position struct {
	diffRefs
	Type    string     `json:"position_type"`
	OldPath string     `json:"old_path"`
	NewPath string     `json:"new_path"`
	OldLine int        `json:"old_line,omitempty"`
	NewLine int        `json:"new_line,omitempty"`
	Range   *lineRange `json:"line_range,omitempty"`
}

type lineRange struct {
	Start rangeEnd `json:"start"`
	End   rangeEnd `json:"end"`
}

type rangeEnd struct {
	Code    string     `json:"line_code"`
	Type    patch.Side `json:"type,omitempty"` // none for an unchanged line
	OldLine int        `json:"old_line,omitempty"`
	NewLine int        `json:"new_line,omitempty"`
}

// place is a position in the terms of a remark.
type place struct {
	Path    string     `json:"path,omitempty"`
	Line    int        `json:"line,omitempty"`
	EndLine int        `json:"end_line,omitempty"`
	Side    patch.Side `json:"side,omitempty"`
}

func (p *position) place() place {
	if p == nil {
		return place{}
	}
	at := place{Path: cmp.Or(p.NewPath, p.OldPath)}
	var start, end rangeEnd
	if p.Range != nil {
		start, end = p.Range.Start, p.Range.End
	}
	var first, last int
	switch {
	case p.OldLine > 0 && (p.NewLine == 0 || start.OldLine > 0 && start.NewLine == 0):
		at.Side, at.Line, first, last = patch.Old, p.OldLine, start.OldLine, end.OldLine
	case p.NewLine > 0:
		at.Side, at.Line, first, last = patch.New, p.NewLine, start.NewLine, end.NewLine
	}
	if first > 0 && last > 0 { // a push moves the position's line, and leaves its range as it was
		first = max(first+at.Line-last, 1)
	}
	if first > 0 && first < at.Line {
		at.Line, at.EndLine = first, at.Line
	}
	return at
}

// sameLines compares all but the commits. GitLab gives a draft without a place a position of nulls.
func (p *position) sameLines(other *position) bool {
	key := func(p *position) (key position, start string) {
		if p == nil || p.NewPath == "" {
			return key, ""
		}
		if p.Range != nil && p.Range.Start.Code != p.Range.End.Code {
			start = p.Range.Start.Code
		}
		return position{NewPath: p.NewPath, OldLine: p.OldLine, NewLine: p.NewLine}, start
	}
	a, aStart := key(p)
	b, bStart := key(other)
	return a == b && aStart == bStart
}

func (p place) String() string {
	text := render.Cell(p.Path)
	if p.Line > 0 {
		text += fmt.Sprintf(":%d", p.Line)
	}
	if p.EndLine > p.Line {
		text += fmt.Sprintf("-%d", p.EndLine)
	}
	if p.Side == patch.Old && p.Line > 0 {
		text += " (old side)"
	}
	return cmp.Or(text, "the merge request")
}

func (r remark) check() error {
	switch {
	case blank(r.Body):
		return errors.New("body is empty")
	case r.Line < 0 || r.EndLine < 0:
		return errors.New("lines count from 1")
	case r.Path == "" && r.Line+r.EndLine > 0:
		return errors.New("line needs path")
	case r.Line == 0 && r.EndLine > 0:
		return errors.New("end_line needs line, the range's first")
	case r.EndLine > 0 && r.EndLine < r.Line:
		return fmt.Errorf("end_line %d is before line %d", r.EndLine, r.Line)
	}
	return nil
}
