package mergerequest

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/workflow/compose"
	"gitlab-mcp/internal/workflow/diffs"
)

type changes struct {
	Files    []*diffs.File `json:"changes"`
	Overflow bool          `json:"overflow"`
	unread   int           // the files after these
}

// A diff of more than manyFiles starts with only firstFiles, which fill its list and its first page.
const (
	manyFiles  = 1000
	firstFiles = 600
)

// changes reads the changed files: all, or only the first of a huge diff if that will do.
func (c client) changes(ctx context.Context, startOf *mergeRequest) (found changes, err error) {
	limit, count := maxListed, 0
	if startOf != nil {
		count, _ = strconv.Atoi(strings.TrimSuffix(startOf.ChangesCount, "+")) // a plus stands for files that GitLab does not list
	}
	if count > manyFiles {
		limit = firstFiles
	}
	more, err := c.All(ctx, "merge_request.diffs", c.params(engine.Params{catalog.OptionMaxItems: limit}), &found.Files)
	found.Files = diffs.Present(found.Files)
	if more && limit == firstFiles && len(found.Files) == limit {
		found.unread = count - limit
	} else {
		found.Overflow = more
	}
	return found, err
}

// diff reads the merge request with its files, once GitLab has caught up with its branch. onlyStart allows leaving out
// the later files of a huge diff.
func (c client) diff(ctx context.Context, onlyStart bool) (*mergeRequest, changes, error) {
	mr, err := c.get(ctx, nil)
	if err != nil {
		return nil, changes{}, err
	}
	var startOf *mergeRequest
	if onlyStart {
		startOf = new(*mr)
	}
	var found changes
	var filesErr error
	compose.Together(
		func() { mr, err = c.catchUp(ctx, mr, nil) },
		func() { found, filesErr = c.changes(ctx, startOf) },
	)
	if err != nil {
		return nil, found, err
	}
	found, err = c.changesOf(ctx, mr, found, filesErr)
	return mr, found, err
}

// changesOf takes files that were read beside a merge request, and reads them again if they may be older than it.
func (c client) changesOf(ctx context.Context, mr *mergeRequest, found changes, err error) (changes, error) {
	missing := func() bool {
		return err == nil && len(found.Files) == 0 && mr.ChangesCount != "" && mr.ChangesCount != "0"
	}
	if mr.waited || missing() {
		found, err = c.changes(ctx, nil)
	}
	switch {
	case missing():
		err = fmt.Errorf("GitLab counts %s changed files, but lists none: try again in a few seconds", render.Cell(mr.ChangesCount))
	case err == nil && len(found.Files) == 0 && !mr.hasDiff():
		err = errNoDiff
	}
	found.Overflow = found.Overflow || mr.overflows()
	return found, err
}

var errNoDiff = errors.New("GitLab has not prepared this merge request's diff. If it is new, try again in a few " +
	"seconds; otherwise check that its source branch exists and has commits")

// restore fetches the patches that GitLab withheld from these files. One that cannot be had stays withheld.
func (c client) restore(ctx context.Context, files []*diffs.File) {
	if !slices.ContainsFunc(files, (*diffs.File).Withheld) {
		return
	}
	rawErr := c.restoreFromRawDiff(ctx, files)
	if !slices.ContainsFunc(files, (*diffs.File).Withheld) {
		return
	}
	var raw changes
	if err := c.do(ctx, "merge_request.changes", engine.Params{"access_raw_diffs": true}, &raw); err != nil {
		c.Notice("Collapsed files could not be fetched: %v", cmp.Or(rawErr, err))
		return
	}
	for _, f := range files {
		i := slices.IndexFunc(raw.Files, func(r *diffs.File) bool { return r != nil && r.NewPath == f.NewPath && r.OldPath == f.OldPath })
		if i >= 0 && f.Withheld() {
			f.RestoreFrom(raw.Files[i], raw.Overflow)
		}
	}
}

// maxRawDiffBytes bounds what is read of git's own diff, to which GitLab applies no limit.
const maxRawDiffBytes = 64 << 20

// restoreFromRawDiff picks the files out of git's own diff, which GitLab serves from 17.9.
func (c client) restoreFromRawDiff(ctx context.Context, files []*diffs.File) error {
	stream, err := c.Open(ctx, "merge_request.raw_diffs", c.params(nil))
	if err != nil {
		return err
	}
	defer stream.Close()
	wanted := map[string]*diffs.File{}
	for _, f := range files {
		if f.Withheld() {
			wanted[fmt.Sprintf("diff --git a/%s b/%s\n", f.OldPath, f.NewPath)] = f
		}
	}
	limited := &io.LimitedReader{R: stream, N: maxRawDiffBytes}
	reader := bufio.NewReader(limited)
	var current *diffs.File
	var text strings.Builder
	finish := func() {
		if current != nil {
			current.Restore(text.String())
		}
		text.Reset()
	}
	for {
		row, err := reader.ReadString('\n')
		if strings.HasPrefix(row, "diff --git ") {
			finish()
			current = wanted[row]
		} else if current != nil {
			text.WriteString(row)
		}
		switch {
		case limited.N == 0:
			return fmt.Errorf("the whole diff is larger than %d MiB", maxRawDiffBytes>>20)
		case errors.Is(err, io.EOF):
			finish()
			return nil
		case err != nil:
			return err
		}
	}
}
