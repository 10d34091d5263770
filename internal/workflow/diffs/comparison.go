package diffs

import (
	"bytes"
	"context"
	"errors"
	"io"

	"github.com/aymanbagabas/go-udiff"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/workflow/compose"
)

// Comparison is GitLab's reply about two commits, as far as it concerns files.
type Comparison struct {
	Files []*File `json:"diffs"`
	// Cut says that GitLab stopped at its limit of files. Patches may be withheld without it.
	Cut bool `json:"compare_timeout"`
}

// Revision is a commit in a project.
type Revision struct{ Project, Ref string }

// What one call rebuilds. Each file costs two requests.
const (
	maxRebuilt      = 20
	maxRebuiltBytes = 2 << 20
)

// Rebuilds reports whether [Selection.Rebuild] has work among the files. Only paths asks for it.
func (in Selection) Rebuilds(files []*File) bool {
	return len(in.Paths) > 0 && len(in.Withheld(files)) > 0
}

// Rebuild works out the first withheld patches from both ends of each file, because a comparison has no pages and no
// filter. A file that cannot be read stays withheld, with a notice.
func (in Selection) Rebuild(ctx context.Context, s *engine.Call, files []*File, from, to Revision) {
	if !in.Rebuilds(files) {
		return
	}
	files = in.Withheld(files)
	for _, f := range files[min(len(files), maxRebuilt):] {
		f.deferred = true
	}
	files = files[:min(len(files), maxRebuilt)]
	errs := make([]error, len(files))
	compose.Each(len(files), func(i int) {
		f := files[i]
		before, beforeErr := from.read(ctx, s, f.OldPath, f.Added)
		after, afterErr := to.read(ctx, s, f.NewPath, f.Deleted)
		errs[i] = errors.Join(beforeErr, afterErr)
		switch {
		case errs[i] != nil:
		case max(len(before), len(after)) > maxRebuiltBytes:
			f.TooLarge = true
		case bytes.IndexByte(before, 0) >= 0 || bytes.IndexByte(after, 0) >= 0:
			f.Restore("Binary files differ\n")
		default:
			f.Restore(udiff.Unified("a", "b", string(before), string(after)))
		}
	})
	if err := errors.Join(errs...); err != nil {
		s.Notice("Collapsed files could not be fetched: %s", compose.Line(err.Error(), 400))
	}
}

func (r Revision) read(ctx context.Context, s *engine.Call, path string, absent bool) ([]byte, error) {
	if absent {
		return nil, nil
	}
	stream, err := s.Open(ctx, "repository.raw_file", engine.Params{catalog.ProjectID: r.Project, "file_path": path, "ref": r.Ref})
	if err != nil {
		return nil, err
	}
	defer stream.Close()
	return io.ReadAll(io.LimitReader(stream, maxRebuiltBytes+1))
}
