// Package workspace finds the GitLab projects that the user's folders are checkouts of. It reads git's and SSH's
// configuration afresh on each search, runs no program and uses no network.
package workspace

import (
	"fmt"
	"slices"
	"strings"
)

// Workspace is what a search found.
type Workspace struct {
	// Source says where the checkouts are from, in words.
	Source    string     `json:"source,omitempty"`
	Checkouts []Checkout `json:"checkouts"` // those with a remote on a configured GitLab
	// Skipped says why each other folder or remote names no project.
	Skipped []string `json:"skipped,omitempty"`
	// Doubt says why the user may mean a project that was not found.
	Doubt string `json:"doubt,omitempty"`
}

// Search looks in the client's roots and, if they name no project, in the working directory.
func (m Machine) Search(roots []string, gitlabs []GitLab) *Workspace {
	w := &Workspace{Checkouts: []Checkout{}}
	var dirs []string
	for _, root := range roots {
		dirs = append(dirs, w.checkoutsOf(m, root)...)
	}
	for i, dir := range dirs {
		if slices.Index(dirs, dir) == i {
			w.add(m, dir, "the client's roots", gitlabs)
		}
	}
	if len(w.Checkouts) > 0 || m.Dir == "" {
		return w
	}
	switch dir := m.above(realPath(m.Dir)); {
	case dir == "":
		w.Skipped = append(w.Skipped, "the working directory "+m.Dir+" is not in a git repository")
	case !slices.Contains(dirs, dir):
		w.add(m, dir, "the working directory", gitlabs)
		if len(dirs) > 0 {
			w.Doubt = "the client's roots hold another repository than the working directory"
		}
	}
	return w
}

func (w *Workspace) checkoutsOf(m Machine, root string) []string {
	dir, err := rootDir(root)
	if err != nil {
		w.Skipped = append(w.Skipped, fmt.Sprintf("the root %.200s was passed over: %s", root, err))
		return nil
	}
	if top := m.above(dir); top != "" {
		return []string{top}
	}
	found, complete := m.below(dir)
	if !complete {
		w.Doubt = fmt.Sprintf("only the first %d folders of %s were searched", maxFolders, dir)
	}
	if len(found) == 0 {
		w.Skipped = append(w.Skipped, "no git repository was found at the root "+dir)
	}
	return found
}

func (w *Workspace) add(m Machine, dir, source string, gitlabs []GitLab) {
	checkout, skipped := m.open(dir, gitlabs)
	w.Skipped = append(w.Skipped, skipped...)
	if len(checkout.Remotes) > 0 {
		w.Source, w.Checkouts = source, append(w.Checkouts, checkout)
	}
}

// Candidate is a project, with the remote and the folder that name it.
type Candidate struct {
	Remote
	Dir string
}

// Candidates returns each project once.
func (w *Workspace) Candidates() []Candidate { return w.gather(func(_, _ Remote) bool { return true }) }

// Choose returns the project that a call without one means, or false if there is none or there are several.
// A read takes the best remote of a checkout. A write takes only the sole project, or the one that the user chose.
func (w *Workspace) Choose(write bool) (Candidate, bool) {
	found := w.gather(func(remote, best Remote) bool { return write && !best.Default || remote.rank() == best.rank() })
	if len(found) != 1 || write && w.Doubt != "" {
		return Candidate{}, false
	}
	return found[0], true
}

func (w *Workspace) gather(keep func(remote, best Remote) bool) (found []Candidate) {
	for _, checkout := range w.Checkouts {
		for _, remote := range checkout.Remotes {
			known := slices.ContainsFunc(found, func(c Candidate) bool { return c.Is(remote.Project) })
			if !known && keep(remote, checkout.Remotes[0]) {
				found = append(found, Candidate{remote, checkout.Dir})
			}
		}
	}
	return found
}

// CheckoutsOf returns the checkouts of a project, one for each current branch.
func (w *Workspace) CheckoutsOf(project Project) (found []Checkout) {
	for _, checkout := range w.Checkouts {
		if slices.ContainsFunc(checkout.Remotes, func(r Remote) bool { return r.Is(project) }) &&
			!slices.ContainsFunc(found, func(c Checkout) bool { return c.Branch == checkout.Branch }) {
			found = append(found, checkout)
		}
	}
	return found
}

// MergeRequest returns the iid of the merge request whose ref the current branch follows, or nothing.
func (c Checkout) MergeRequest() string {
	rest, follows := strings.CutPrefix(c.Branch, "refs/merge-requests/")
	if !follows {
		return ""
	}
	iid, _, _ := strings.Cut(rest, "/")
	return iid
}
