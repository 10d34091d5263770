package mergerequest

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/textutil"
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
	Type    patch.Side `json:"type"`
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
	var start rangeEnd
	if p.Range != nil {
		start = p.Range.Start
	}
	first := 0
	switch {
	case p.OldLine > 0 && (p.NewLine == 0 || start.OldLine > 0 && start.NewLine == 0):
		at.Side, at.Line, first = patch.Old, p.OldLine, start.OldLine
	case p.NewLine > 0:
		at.Side, at.Line, first = patch.New, p.NewLine, start.NewLine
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

// placer turns remarks into positions in one version of the diff.
type placer struct {
	client
	mr *mergeRequest
	changes
	lengths map[*file]int // lines on the new side
}

// place returns the merge request and each remark's position, nil for a general one. It reports every bad remark,
// and refuses a head other than reviewed, if that is given.
func (c client) place(ctx context.Context, remarks []remark, reviewed string) (*mergeRequest, []*position, error) {
	p := placer{client: c, lengths: map[*file]int{}}
	var err error
	inDiff := slices.ContainsFunc(remarks, func(r remark) bool { return r.Path != "" })
	if inDiff {
		p.mr, p.changes, err = c.diff(ctx)
	} else {
		p.mr = &mergeRequest{}
		err = c.do(ctx, "merge_request.get", nil, p.mr)
	}
	switch {
	case err != nil:
		return nil, nil, err
	case inDiff && !p.mr.hasDiff():
		return nil, nil, errNoDiff
	case !strings.HasPrefix(p.mr.head(), strings.ToLower(reviewed)):
		return nil, nil, movedError(p.mr, reviewed)
	}
	positions, err := p.positions(ctx, remarks)
	if err != nil || !inDiff {
		return p.mr, positions, err
	}
	// The files and the commits came in separate replies, and belong together only if nothing was pushed meanwhile.
	now := &mergeRequest{}
	if err := c.do(ctx, "merge_request.get", nil, now); err != nil {
		return nil, nil, err
	}
	if now.head() != p.mr.head() {
		return nil, nil, movedError(now, p.mr.head())
	}
	return p.mr, positions, nil
}

func (mr *mergeRequest) head() string { return cmp.Or(mr.DiffRefs.HeadSHA, mr.SHA) }

func movedError(mr *mergeRequest, reviewed string) error {
	return fmt.Errorf("the merge request's head is now %s, not %s, so its lines may have moved: read merge_request.diff again",
		render.Cell(mr.head()), render.Cell(reviewed))
}

func (p *placer) positions(ctx context.Context, remarks []remark) ([]*position, error) {
	var needed []*file
	for _, r := range remarks {
		if f := p.find(r); f != nil && r.Line > 0 {
			needed = append(needed, f)
		}
	}
	p.restore(ctx, needed)
	positions := make([]*position, len(remarks))
	var problems []error
	for i, r := range remarks {
		err := r.check()
		if err == nil && r.Path != "" {
			positions[i], err = p.position(ctx, r)
		}
		if err != nil && len(remarks) > 1 {
			err = fmt.Errorf("comment %d: %w", i+1, err)
		}
		problems = append(problems, err)
	}
	return positions, errors.Join(problems...)
}

// find prefers the path on the remark's side: one file may be renamed away while another takes its name.
func (p *placer) find(r remark) *file {
	name := trimPath(r.Path)
	i := slices.IndexFunc(p.Files, func(f *file) bool {
		if r.Side == patch.Old {
			return f.OldPath == name && !f.Added
		}
		return f.NewPath == name && !f.Deleted
	})
	if i < 0 {
		i = slices.IndexFunc(p.Files, func(f *file) bool { return f.NewPath == name || f.OldPath == name })
	}
	if i < 0 {
		return nil
	}
	return p.Files[i]
}

func (p *placer) position(ctx context.Context, r remark) (*position, error) {
	f := p.find(r)
	if f == nil {
		beyond := ""
		if p.Overflow {
			beyond = ", which GitLab cut at its limit"
		}
		return nil, fmt.Errorf("%q is not in the diff%s. %s", r.Path, beyond, changedPaths(p.Files, r.Path))
	}
	at := &position{diffRefs: p.mr.DiffRefs, Type: "file", OldPath: cmp.Or(f.OldPath, f.NewPath), NewPath: f.NewPath}
	if r.Line == 0 {
		return at, nil
	}
	first, err := p.line(ctx, f, r.Side, r.Line)
	last := first
	if err == nil && r.EndLine > r.Line {
		last, err = p.line(ctx, f, r.Side, r.EndLine)
		at.Range = &lineRange{endAt(f, first), endAt(f, last)}
	}
	if err != nil {
		return nil, fmt.Errorf("%s %w", render.Cell(f.NewPath), err)
	}
	at.Type, at.OldLine, at.NewLine = "text", last.Number(patch.Old), last.Number(patch.New)
	return at, nil
}

func endAt(f *file, line patch.Line) rangeEnd {
	end := rangeEnd{line.Code(f.NewPath), patch.Old, line.Number(patch.Old), line.Number(patch.New)}
	if line.Kind == patch.Added {
		end.Type = patch.New
	}
	return end
}

// line finds a line that exists. Its errors continue a sentence that starts with the file's path.
func (p *placer) line(ctx context.Context, f *file, side patch.Side, n int) (patch.Line, error) {
	hunks, missing := f.lines()
	line, certain := hunks.Locate(side, n)
	switch {
	case missing != "":
		return line, fmt.Errorf("has no lines to comment on (%s): leave out line to comment on the whole file", missing)
	case (f.Added || f.Deleted) && len(hunks) == 0:
		return line, errors.New("is empty: leave out line to comment on the whole file")
	case f.Deleted && side == patch.New:
		return line, fmt.Errorf("is deleted, so it has only the old lines %s: give side: old", hunks.Shown(patch.Old))
	case f.Added && side == patch.Old:
		return line, fmt.Errorf("is added, so it has only the new lines %s: give side: new", hunks.Shown(patch.New))
	case certain:
		return line, nil
	case f.Added || f.Deleted:
		return line, fmt.Errorf("has no line %d: it has lines %s", n, hunks.Shown(side))
	}
	length, err := p.length(ctx, f)
	if side == patch.Old {
		length += hunks.Count(patch.Removed) - hunks.Count(patch.Added)
	}
	shown := cmp.Or(hunks.Shown(side), "none")
	switch {
	case err != nil:
		return line, fmt.Errorf("has line %d outside the diff, which shows the %s lines %s, and the file could not be "+
			"read to check it: %w", n, side, shown, err)
	case n > length:
		return line, fmt.Errorf("has no line %d on the %s side: it has %s there, of which the diff shows %s",
			n, side, textutil.Count(length, "line"), shown)
	}
	return line, nil
}

// length counts the lines of a file at the head. The target project holds a fork's commits too.
func (p *placer) length(ctx context.Context, f *file) (int, error) {
	if length, known := p.lengths[f]; known {
		return length, nil
	}
	stream, err := p.Open(ctx, "repository.raw_file",
		engine.Params{catalog.ProjectID: p.Project, "file_path": f.NewPath, "ref": p.mr.DiffRefs.HeadSHA})
	if err != nil {
		return 0, err
	}
	defer stream.Close()
	var counter lineCounter
	if _, err := io.Copy(&counter, stream); err != nil {
		return 0, err
	}
	if counter.unfinished {
		counter.lines++
	}
	p.lengths[f] = counter.lines
	return counter.lines, nil
}

type lineCounter struct {
	lines      int
	unfinished bool
}

func (c *lineCounter) Write(data []byte) (int, error) {
	if len(data) > 0 {
		c.lines += bytes.Count(data, []byte("\n"))
		c.unfinished = data[len(data)-1] != '\n'
	}
	return len(data), nil
}
