package diffs

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/textutil"
)

// Selection holds the parameters that pick what a diff shows.
type Selection struct {
	Paths            []string `json:"paths" help:"Only these files, folders or globs, such as src/**/*.go."`
	Exclude          []string `json:"exclude" help:"Files, folders or globs to leave out."`
	IncludeGenerated bool     `json:"include_generated" help:"Show generated and lock files too."`
	SkipFiles        int      `json:"skip_files" help:"Continue a big diff after this many files."`
}

// Choose applies paths and exclude. A path that matches nothing is named, since silence would read as "unchanged".
func (in Selection) Choose(s *engine.Call, all []*File) ([]*File, error) {
	var unmatched []string
	for _, pattern := range in.Paths {
		if !slices.ContainsFunc(all, func(f *File) bool { return f.matches(pattern) }) {
			unmatched = append(unmatched, pattern)
		}
	}
	if len(unmatched) > 0 {
		if len(unmatched) == len(in.Paths) {
			return nil, fmt.Errorf("no changed file matches %q. %s", unmatched, NameSome(all, unmatched[0]))
		}
		s.Notice("No changed file matches %q.", unmatched)
	}
	files := slices.DeleteFunc(slices.Clone(all), func(f *File) bool { return !in.Keeps(f) })
	if in.SkipFiles < 0 || in.SkipFiles > 0 && in.SkipFiles >= len(files) {
		return nil, fmt.Errorf("skip_files is %d, but the diff has %s: leave it out to start again",
			in.SkipFiles, textutil.Count(len(files), "file"))
	}
	return files, nil
}

// Keeps reports whether paths and exclude let the file through.
func (in Selection) Keeps(f *File) bool {
	return (len(in.Paths) == 0 || slices.ContainsFunc(in.Paths, f.matches)) && !slices.ContainsFunc(in.Exclude, f.matches)
}

// Withheld returns the files whose lines are wanted, and which GitLab left out.
func (in Selection) Withheld(files []*File) []*File {
	return slices.DeleteFunc(slices.Clone(files), func(f *File) bool { return !f.Withheld() || in.Folds(f) })
}

// Folds reports whether only the file's name is shown.
func (in Selection) Folds(f *File) bool {
	return f.machineMade() && !in.IncludeGenerated && !slices.ContainsFunc(in.Paths, func(pattern string) bool {
		pattern = TrimPath(pattern)
		return pattern == f.NewPath || pattern == f.OldPath || pattern == path.Base(f.NewPath)
	})
}

// matches compares a pattern with either path and with the folders above it. Without a slash it matches at any depth.
func (f *File) matches(pattern string) bool {
	anyDepth := !strings.Contains(pattern, "/")
	pattern = TrimPath(pattern)
	like := func(name string) bool {
		matched, _ := doublestar.Match(pattern, name) // a malformed glob can still be a file's name
		return matched || name == pattern
	}
	for _, name := range []string{f.NewPath, f.OldPath} {
		for ; name != "." && name != "/" && name != ""; name = path.Dir(name) {
			if like(name) || anyDepth && like(path.Base(name)) {
				return true
			}
		}
	}
	return pattern == "" || pattern == "."
}

// TrimPath spells a path as a diff does.
func TrimPath(name string) string { return strings.Trim(strings.TrimPrefix(name, "./"), "/") }

// NameSome names the files that somebody who asked for wanted may have meant, those with its name first.
func NameSome(files []*File, wanted string) string {
	const most = 20
	var alike, others []string
	for _, f := range files {
		if strings.EqualFold(path.Base(f.NewPath), path.Base(wanted)) {
			alike = append(alike, render.Cell(f.NewPath))
		} else {
			others = append(others, render.Cell(f.NewPath))
		}
	}
	names := slices.Concat(alike, others)
	switch {
	case len(names) == 0:
		return "No file is changed"
	case len(names) > most:
		names = append(names[:most], fmt.Sprintf("and %d more", len(names)-most))
	}
	return "The changed files are " + strings.Join(names, ", ")
}
