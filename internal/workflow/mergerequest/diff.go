package mergerequest

import (
	"cmp"
	"context"
	"fmt"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/workflow/compose"
	"gitlab-mcp/internal/workflow/diffs"
)

const overflowNotice = "GitLab stopped at its diff limit, so more files changed than are listed. " +
	"Compare the branches in a clone to see them all."

type diffInput struct {
	target
	diffs.Selection
	Since    string `json:"since" help:"Only what changed after this: last_review (yours), a version's id, or an earlier head's sha."`
	Version  int64  `json:"version_id" help:"An earlier version to show, from merge_request.versions."`
	ResumeAt string `json:"resume_at" help:"Goes with skip_files, as the last answer gave it."`
}

type diffView struct {
	HeadSHA    string       `json:"head_sha"`
	SinceSHA   string       `json:"since_sha,omitempty"`
	TotalFiles int          `json:"total_files"`
	Overflow   bool         `json:"overflow,omitempty"`
	Files      []diffs.View `json:"files"`
}

// diffPart is the chosen files from skip_files on, or enough of them to fill an answer.
type diffPart struct {
	diffView
	rest []*diffs.File
	// indexes places the files in GitLab's list, if that has pages.
	indexes map[*diffs.File]int
	scope   string // what the diff is limited to, for the headline
	columns string
}

func diff(ctx context.Context, s *engine.Call, in diffInput) (engine.Answer, error) {
	c := client{s, in.target}
	pager := diffs.Pager{Selection: in.Selection, Form: diffs.FormOf(s), Reader: "merge_request.diff"}
	in.readAddress(s)
	var part *diffPart
	mark, err := parseBookmark(in.ResumeAt)
	switch {
	case err != nil:
	case in.Since != "" || in.Version != 0:
		pager.OnRequest = true
		part, err = c.diffVersions(ctx, &in)
	case mark != nil && in.SkipFiles > 0:
		part, err = c.diffAfter(ctx, pager, *mark)
	}
	if part == nil && err == nil {
		part, err = c.startDiff(ctx, pager)
	}
	if err != nil {
		return engine.Answer{}, err
	}
	if part.Overflow {
		s.Notice(overflowNotice)
	}

	var p compose.Text
	fmt.Fprintf(&p, "!%d at %s%s", in.IID, render.Cell(part.HeadSHA), part.scope)
	if in.SkipFiles > 0 {
		fmt.Fprintf(&p, ", from file %d of %d.", in.SkipFiles+1, part.TotalFiles)
	} else {
		pager.Unread = part.TotalFiles - len(part.rest)
		fmt.Fprintf(&p, ": %s.", diffs.Totals(diffs.Views(part.rest), pager.Unread))
	}
	p.Linef(" Columns: %s.", cmp.Or(part.columns, "old line, new line"))
	part.Files = pager.Write(&p, part.rest)
	return engine.Answer{Text: p.String(), Data: part.diffView, Next: part.next(in)}, nil
}

// next returns what continues after the part's shown files, or nil.
func (part *diffPart) next(in diffInput) engine.Params {
	in.SkipFiles += len(part.Files)
	if in.SkipFiles >= part.TotalFiles || len(part.Files) == 0 {
		return nil
	}
	next := engine.Params{"skip_files": in.SkipFiles, catalog.OptionOffset: 0}
	if last := part.rest[len(part.Files)-1]; part.indexes != nil {
		next["resume_at"] = bookmark{part.indexes[last], fileKey(in.Selection, last), part.TotalFiles, keyOf(part.HeadSHA)}.String()
	}
	if in.Since != "" {
		next["since"] = in.Since
	}
	if in.Version != 0 {
		next["version_id"] = in.Version
	}
	return next
}

// fileKey holds the selection too, so that a bookmark is ignored when the caller has changed that.
func fileKey(chosen diffs.Selection, f *diffs.File) uint32 {
	if f == nil {
		return 0
	}
	return keyOf(chosen.Paths, chosen.Exclude, chosen.SkipFiles, f.OldPath, f.NewPath)
}

// startDiff reads the files from the first on.
func (c client) startDiff(ctx context.Context, pager diffs.Pager) (*diffPart, error) {
	chosen := pager.Selection
	mr, found, err := c.diff(ctx, len(chosen.Paths)+len(chosen.Exclude) == 0 && chosen.SkipFiles == 0 && pager.Form != diffs.Whole)
	if err != nil {
		return nil, err
	}
	c.noteLag(mr)
	files, err := chosen.Choose(c.Call, found.Files)
	if err != nil {
		return nil, err
	}
	part := &diffPart{
		diffView: diffView{HeadSHA: mr.DiffRefs.HeadSHA, TotalFiles: len(files) + found.unread, Overflow: found.Overflow},
		rest:     files[chosen.SkipFiles:], indexes: map[*diffs.File]int{},
	}
	for i, f := range found.Files {
		part.indexes[f] = i
	}
	c.restore(ctx, chosen.Withheld(part.rest))
	return part, nil
}

func (c client) noteLag(mr *mergeRequest) {
	if mr.lags() {
		c.Notice("This is not the latest diff: %v.", lagError(mr))
	}
}

// diffAfter reads only the pages that the next answer needs. It returns nil if the bookmark does not fit.
func (c client) diffAfter(ctx context.Context, pager diffs.Pager, mark bookmark) (*diffPart, error) {
	part, size := &diffPart{indexes: map[*diffs.File]int{}}, 0
	key := func(f *diffs.File) uint32 { return fileKey(pager.Selection, f) }
	found, filesErr := readAfter(ctx, c, "merge_request.diffs", mark, key, func(index int, f *diffs.File) bool {
		if f != nil && pager.Keeps(f) {
			part.rest, part.indexes[f], size = append(part.rest, f), index, size+pager.Size(f)
		}
		return size < diffs.PageBytes && pager.SkipFiles+len(part.rest) < mark.total
	})
	mr, err := c.get(ctx, nil)
	switch {
	case err != nil || filesErr != nil:
		return nil, cmp.Or(err, filesErr)
	case keyOf(mr.DiffRefs.HeadSHA) != mark.head:
		return nil, fmt.Errorf("a push has made %s the head since the last answer: leave out skip_files and resume_at to "+
			"start again", render.Cell(mr.head()))
	case !found || len(part.rest) == 0:
		return nil, nil
	}
	part.diffView = diffView{HeadSHA: mr.DiffRefs.HeadSHA, TotalFiles: mark.total, Overflow: mr.overflows()}
	c.restore(ctx, pager.Withheld(part.rest))
	return part, nil
}
