package mergerequest

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/textutil"
	"gitlab-mcp/internal/workflow/diffs"
	"gitlab-mcp/internal/workflow/patch"
)

// placer turns remarks into positions in one version of the diff.
type placer struct {
	client
	mr *mergeRequest
	changes
	lengths map[*diffs.File]int // lines on the new side
}

// placed is a remark as it is sent. A general one has no position.
type placed struct {
	body string
	at   *position
}

// place returns the merge request and each remark as it is sent. It reports every bad remark. It refuses a head other
// than reviewed or, without that, a push that arrives meanwhile.
func (c client) place(ctx context.Context, remarks []remark, reviewed string) (*mergeRequest, []placed, error) {
	p := placer{client: c, lengths: map[*diffs.File]int{}}
	inDiff := slices.ContainsFunc(remarks, func(r remark) bool { return r.Path != "" })
	// The files belong to this head if it is still the branch's tip after they are read.
	first, err := c.get(ctx, nil)
	if err != nil {
		return nil, nil, err
	}
	if inDiff {
		p.changes, err = c.changes(ctx, nil)
	}
	filesErr := err
	p.mr, err = c.catchUp(ctx, first, nil)
	if err == nil && p.mr.tip == "" { // in a hidden fork, the sha itself may be on its way
		p.mr = c.poll(ctx, p.mr, nil, func(mr *mergeRequest) bool { return mr.isAt(reviewed) })
	}
	if err == nil && inDiff {
		p.changes, err = c.changesOf(ctx, p.mr, p.changes, filesErr)
	}
	if err == nil && inDiff && p.mr.tip == "" {
		first = p.mr
		p.mr, err = c.get(ctx, nil)
	}
	switch {
	case err != nil:
		return nil, nil, err
	case p.mr.lags():
		return nil, nil, lagError(p.mr)
	case inDiff && !p.mr.hasDiff():
		return nil, nil, errNoDiff
	case !p.mr.isAt(reviewed):
		return nil, nil, movedError(p.mr.head(), reviewed)
	case reviewed == "" && first.hasDiff() && first.head() != p.mr.head():
		if !first.settling() || !p.mr.waited {
			return nil, nil, movedError(p.mr.head(), first.head())
		}
		c.Notice("A push had just arrived, so this went to the new head, %s.", render.Cell(p.mr.head()))
	}
	all, err := p.all(ctx, remarks)
	return p.mr, all, err
}

func (p *placer) all(ctx context.Context, remarks []remark) ([]placed, error) {
	var needed []*diffs.File
	for _, r := range remarks {
		if f := p.find(r); f != nil && r.Line > 0 {
			needed = append(needed, f)
		}
	}
	p.restore(ctx, needed)
	all := make([]placed, len(remarks))
	var problems []error
	for i, r := range remarks {
		all[i].body = r.Body
		err := r.check()
		if err == nil && r.Path != "" {
			all[i], err = p.one(ctx, r)
		}
		if err != nil && len(remarks) > 1 {
			err = fmt.Errorf("comment %d: %w", i+1, err)
		}
		problems = append(problems, err)
	}
	return all, errors.Join(problems...)
}

// find prefers the path on the remark's side: one file may be renamed away while another takes its name.
func (p *placer) find(r remark) *diffs.File {
	name := diffs.TrimPath(r.Path)
	i := slices.IndexFunc(p.Files, func(f *diffs.File) bool {
		if r.Side == patch.Old {
			return f.OldPath == name && !f.Added
		}
		return f.NewPath == name && !f.Deleted
	})
	if i < 0 {
		i = slices.IndexFunc(p.Files, func(f *diffs.File) bool { return f.NewPath == name || f.OldPath == name })
	}
	if i < 0 {
		return nil
	}
	return p.Files[i]
}

func (p *placer) one(ctx context.Context, r remark) (placed, error) {
	f := p.find(r)
	if f == nil {
		beyond := ""
		if p.Overflow {
			beyond = ", which GitLab cut at its limit"
		}
		return placed{}, fmt.Errorf("%q is not in the diff%s. %s", r.Path, beyond, diffs.NameSome(p.Files, r.Path))
	}
	at := &position{diffRefs: p.mr.DiffRefs, Type: "file", OldPath: cmp.Or(f.OldPath, f.NewPath), NewPath: f.NewPath}
	if r.Line == 0 {
		body, err := p.fitSuggestions(r.Body, at.place(), 0)
		return placed{body, at}, err
	}
	first, err := p.line(ctx, f, r.Side, r.Line)
	last := first
	if err == nil && r.EndLine > r.Line {
		last, err = p.line(ctx, f, r.Side, r.EndLine)
		at.Range = &lineRange{endAt(f, first), endAt(f, last)}
	}
	if err != nil {
		return placed{}, fmt.Errorf("%s %w", render.Cell(f.NewPath), err)
	}
	at.Type, at.OldLine, at.NewLine = "text", last.Number(patch.Old), last.Number(patch.New)
	lines := last.New - first.New + 1
	if last.Kind == patch.Removed {
		lines = 0
	}
	body, err := p.fitSuggestions(r.Body, at.place(), lines)
	return placed{body, at}, err
}

func endAt(f *diffs.File, line patch.Line) rangeEnd {
	side := map[patch.Kind]patch.Side{patch.Added: patch.New, patch.Removed: patch.Old}[line.Kind]
	return rangeEnd{line.Code(f.NewPath), side, line.Number(patch.Old), line.Number(patch.New)}
}

// line finds a line that exists. Its errors continue a sentence that starts with the file's path.
func (p *placer) line(ctx context.Context, f *diffs.File, side patch.Side, n int) (patch.Line, error) {
	hunks, missing := f.Lines()
	line, certain := hunks.Locate(side, n)
	switch {
	case missing != "":
		return line, fmt.Errorf("has no lines to comment on (%s): leave out line to comment on the whole file", missing)
	case (f.Added || f.Deleted) && len(hunks) == 0:
		return line, errors.New("is empty: leave out line to comment on the whole file")
	case len(hunks) == 0:
		return line, errors.New("has no changed lines, and GitLab then takes none: leave out line to comment on the whole file")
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
func (p *placer) length(ctx context.Context, f *diffs.File) (int, error) {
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
