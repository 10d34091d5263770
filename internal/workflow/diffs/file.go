// Package diffs shows the changed files of a merge request or of any range of commits: it picks them by path, numbers
// their lines and lays them out in pages.
package diffs

import (
	"path"
	"slices"
	"strings"

	"gitlab-mcp/internal/workflow/patch"
)

// File is one entry of a diff, as GitLab gives it.
type File struct {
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

	complete bool        // Diff is known to be all there is, even if empty
	hunks    patch.Patch // in place of Diff, when they were worked out here
	deferred bool        // a later page rebuilds its patch
}

func (f *File) renamed() bool { return f.OldPath != "" && f.OldPath != f.NewPath }

func (f *File) modeChanged() bool { return !f.Added && !f.Deleted && f.OldMode != f.NewMode }

// mayBeEmpty reports whether the file can be in the diff without any changed line.
func (f *File) mayBeEmpty() bool { return f.Added || f.Deleted || f.renamed() || f.modeChanged() }

func (f *File) collapsed() bool { return f.Collapsed != nil && *f.Collapsed }

// Withheld reports whether GitLab may have left out a patch that it can give another way.
func (f *File) Withheld() bool {
	return f.Diff == "" && !f.complete && !f.TooLarge && (f.Collapsed == nil || *f.Collapsed || !f.mayBeEmpty())
}

// Lines returns the file's hunks, or says why it has no lines to show.
func (f *File) Lines() (hunks patch.Patch, missing string) {
	if f.hunks != nil {
		return f.hunks, ""
	}
	hunks, err := patch.Parse(f.Diff)
	switch {
	case err != nil:
		return nil, "unreadable diff: " + err.Error()
	case len(hunks) > 0:
		return hunks, ""
	case f.TooLarge:
		return nil, "too large: GitLab gives no diff"
	case f.Withheld():
		return nil, "collapsed: GitLab left the diff out"
	case strings.Contains(f.Diff, "Binary files "):
		return nil, "binary"
	}
	return nil, ""
}

// machineMade reports whether GitLab marks the file as generated, or it is a usual lock or build file: older versions
// mark nothing.
func (f *File) machineMade() bool {
	name := path.Base(f.NewPath)
	return f.Generated || slices.ContainsFunc([]string{
		".lock", ".lockb", ".lockfile", "-lock.json", "-lock.yaml", ".lock.json", ".lock.hcl", "npm-shrinkwrap.json",
		"go.sum", "go.work.sum", "Package.resolved", ".min.js", ".min.css", ".js.map", ".css.map", ".pb.go", "_pb2.py",
	}, func(suffix string) bool { return strings.HasSuffix(name, suffix) })
}

// Restore gives a withheld file the whole patch that was had another way.
func (f *File) Restore(diff string) { f.Diff, f.complete = diff, true }

// RestoreFrom takes the patch from another listing of the file, which is whole unless GitLab cut that listing.
func (f *File) RestoreFrom(other *File, cut bool) {
	f.Diff, f.TooLarge = other.Diff, other.TooLarge
	f.complete = f.mayBeEmpty() && !f.collapsed() && !other.collapsed() && !cut
}

// Present drops the nulls from a list that GitLab sent.
func Present(files []*File) []*File {
	return slices.DeleteFunc(files, func(f *File) bool { return f == nil })
}

// Restored reports whether the file's patch was had another way.
func (f *File) Restored() bool { return f.complete }
