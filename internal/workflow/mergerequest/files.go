package mergerequest

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"time"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/workflow/compose"
	"gitlab-mcp/internal/workflow/patch"
)

// file is one entry of a merge request's diff.
type file struct {
	OldPath   string `json:"old_path"`
	NewPath   string `json:"new_path"`
	OldMode   string `json:"a_mode"`
	NewMode   string `json:"b_mode"`
	Diff      string `json:"diff"`
	Added     bool   `json:"new_file"`
	Deleted   bool   `json:"deleted_file"`
	Generated bool   `json:"generated_file"`
	Collapsed *bool  `json:"collapsed"` // absent before GitLab 18.4
	TooLarge  bool   `json:"too_large"`

	complete bool // Diff is known to be all there is, even if empty
}

func (f *file) renamed() bool { return f.OldPath != "" && f.OldPath != f.NewPath }

func (f *file) modeChanged() bool { return !f.Added && !f.Deleted && f.OldMode != f.NewMode }

// mayBeEmpty reports whether the file can be in the diff without any changed line.
func (f *file) mayBeEmpty() bool { return f.Added || f.Deleted || f.renamed() || f.modeChanged() }

func (f *file) collapsed() bool { return f.Collapsed != nil && *f.Collapsed }

// withheld reports whether GitLab may have left out a patch that it can give another way.
func (f *file) withheld() bool {
	return f.Diff == "" && !f.complete && !f.TooLarge && (f.Collapsed == nil || *f.Collapsed || !f.mayBeEmpty())
}

// lines returns the file's hunks, or says why it has no lines to show.
func (f *file) lines() (hunks patch.Patch, missing string) {
	hunks, err := patch.Parse(f.Diff)
	switch {
	case err != nil:
		return nil, "unreadable diff: " + err.Error()
	case len(hunks) > 0:
		return hunks, ""
	case f.TooLarge:
		return nil, "too large: GitLab gives no diff"
	case f.withheld():
		return nil, "collapsed: GitLab left the diff out"
	case strings.Contains(f.Diff, "Binary files "):
		return nil, "binary"
	}
	return nil, ""
}

// machineMade reports whether GitLab marks the file as generated, or it is a usual lock or build file: older versions
// mark nothing.
func (f *file) machineMade() bool {
	name := path.Base(f.NewPath)
	return f.Generated || slices.ContainsFunc([]string{
		".lock", ".lockb", ".lockfile", "-lock.json", "-lock.yaml", ".lock.json", ".lock.hcl", "npm-shrinkwrap.json",
		"go.sum", "go.work.sum", "Package.resolved", ".min.js", ".min.css", ".js.map", ".css.map", ".pb.go", "_pb2.py",
	}, func(suffix string) bool { return strings.HasSuffix(name, suffix) })
}

type changes struct {
	Files    []*file `json:"changes"`
	Overflow bool    `json:"overflow"`
}

// changes reads every changed file.
func (c client) changes(ctx context.Context) (found changes, err error) {
	found.Overflow, err = c.All(ctx, "merge_request.diffs", c.params(engine.Params{catalog.OptionMaxItems: maxListed}), &found.Files)
	found.Files = slices.DeleteFunc(found.Files, func(f *file) bool { return f == nil })
	return found, err
}

// diff reads the merge request with its files, waiting for GitLab to prepare those of a new one.
func (c client) diff(ctx context.Context) (*mergeRequest, changes, error) {
	var mr *mergeRequest
	var found changes
	var waited bool
	var err, filesErr error
	compose.Together(
		func() { mr, waited, err = c.await(ctx, nil, 4*time.Second, (*mergeRequest).hasDiff) },
		func() { found, filesErr = c.changes(ctx) },
	)
	switch {
	case err != nil:
		return nil, found, err
	case !mr.hasDiff() && len(found.Files) == 0:
		return nil, found, errNoDiff
	case waited:
		found, filesErr = c.changes(ctx)
	}
	found.Overflow = found.Overflow || mr.overflows()
	return mr, found, filesErr
}

var errNoDiff = errors.New("GitLab has not prepared this merge request's diff. If it is new, try again in a few " +
	"seconds; otherwise check that its source branch exists and has commits")

// restore fetches the patches that GitLab withheld from these files. One that cannot be had stays withheld.
func (c client) restore(ctx context.Context, files []*file) {
	if !slices.ContainsFunc(files, (*file).withheld) {
		return
	}
	rawErr := c.restoreFromRawDiff(ctx, files)
	if !slices.ContainsFunc(files, (*file).withheld) {
		return
	}
	var raw changes
	if err := c.do(ctx, "merge_request.changes", engine.Params{"access_raw_diffs": true}, &raw); err != nil {
		c.Notice("Collapsed files could not be fetched: %v", cmp.Or(rawErr, err))
		return
	}
	for _, f := range files {
		i := slices.IndexFunc(raw.Files, func(r *file) bool { return r != nil && r.NewPath == f.NewPath && r.OldPath == f.OldPath })
		if i >= 0 && f.withheld() {
			f.Diff, f.TooLarge = raw.Files[i].Diff, raw.Files[i].TooLarge
			f.complete = f.mayBeEmpty() && !f.collapsed() && !raw.Files[i].collapsed() && !raw.Overflow
		}
	}
}

// maxRawDiffBytes bounds what is read of git's own diff, to which GitLab applies no limit.
const maxRawDiffBytes = 64 << 20

// restoreFromRawDiff picks the files out of git's own diff, which GitLab serves from 17.9.
func (c client) restoreFromRawDiff(ctx context.Context, files []*file) error {
	stream, err := c.Open(ctx, "merge_request.raw_diffs", c.params(nil))
	if err != nil {
		return err
	}
	defer stream.Close()
	wanted := map[string]*file{}
	for _, f := range files {
		if f.withheld() {
			wanted[fmt.Sprintf("diff --git a/%s b/%s\n", f.OldPath, f.NewPath)] = f
		}
	}
	limited := &io.LimitedReader{R: stream, N: maxRawDiffBytes}
	reader := bufio.NewReader(limited)
	var current *file
	var text strings.Builder
	finish := func() {
		if current != nil {
			current.Diff, current.complete = text.String(), true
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
