package diffs

import (
	"cmp"
	"slices"

	"gitlab-mcp/internal/workflow/patch"
)

// Between returns how the files of a later diff differ from those of an earlier one. The two may have different bases,
// whose own differences are left out. A file whose lines GitLab does not give in both is returned in unknown.
func Between(earlier, later []*File) (files []*File, unknown []string) {
	left := slices.Clone(earlier)
	for _, now := range later {
		i := slices.IndexFunc(left, func(f *File) bool { return f.NewPath == now.NewPath })
		if i < 0 {
			i = slices.IndexFunc(left, func(f *File) bool { return f.OldPath == now.OldPath && !f.Added && !now.Added })
		}
		if i < 0 {
			files = append(files, now)
			continue
		}
		was := left[i]
		left = slices.Delete(left, i, i+1)
		f := &File{
			OldPath: was.NewPath, NewPath: now.NewPath, OldMode: was.NewMode, NewMode: now.NewMode, Generated: now.Generated,
			Added: was.Deleted && !now.Deleted, Deleted: now.Deleted && !was.Deleted, complete: true,
		}
		before, beforeMissing := was.Lines()
		after, afterMissing := now.Lines()
		if cmp.Or(beforeMissing, afterMissing) != "" {
			unknown = append(unknown, now.NewPath)
			continue
		}
		f.hunks = patch.Between(before, after)
		if f.hunks != nil || f.mayBeEmpty() {
			files = append(files, f)
		}
	}
	for _, was := range left { // changes that were taken back
		before, _ := was.Lines()
		files = append(files, &File{
			OldPath: was.NewPath, NewPath: was.OldPath, OldMode: was.NewMode, NewMode: was.OldMode, Generated: was.Generated,
			Added: was.Deleted, Deleted: was.Added, complete: true, hunks: patch.Between(before, nil),
		})
	}
	return files, unknown
}
