package workspace

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Checkout is one working tree.
type Checkout struct {
	Dir string `json:"dir"`
	// Branch is the current branch as GitLab knows it, or refs/merge-requests/N/head if it follows a merge request.
	// It is empty when HEAD is detached.
	Branch string `json:"branch,omitempty"`
	// Remotes are those on a configured GitLab, best first.
	Remotes []Remote `json:"remotes"`
}

// Remote is a git remote that names a project.
type Remote struct {
	Name string `json:"name"`
	Project
	// Default marks the user's own choice among several, which glab keeps as remote.NAME.glab-resolved.
	Default bool `json:"default,omitempty"`
	// HasBranch marks the remote that the current branch is pushed to.
	HasBranch bool `json:"has_branch,omitempty"`
}

// rank orders the remotes of one checkout. A fork's issues and merge requests are upstream, so that comes first.
func (r Remote) rank() int {
	return slices.Index([]bool{r.Default, r.Name == "upstream", r.HasBranch, r.Name == "origin", true}, true)
}

// gitDirOf returns the git directory of a working tree's top folder, or nothing. In a worktree or a submodule, .git is
// a file that points to it.
func gitDirOf(dir string) string {
	gitDir := filepath.Join(dir, ".git")
	if target, ok := strings.CutPrefix(readLine(gitDir), "gitdir:"); ok {
		return realPath(Machine{}.resolve(dir, strings.TrimSpace(target)))
	}
	if _, err := os.Stat(filepath.Join(gitDir, "HEAD")); err != nil {
		return ""
	}
	return gitDir
}

// open reads a checkout. It also says why each remote that names no project does not.
func (m Machine) open(dir string, gitlabs []GitLab) (checkout Checkout, skipped []string) {
	gitDir := gitDirOf(dir)
	commonDir := m.resolve(gitDir, cmp.Or(readLine(gitDir, "commondir"), "."))
	local := currentBranch(gitDir)
	checkout = Checkout{Dir: dir, Remotes: []Remote{}}
	if _, err := os.Stat(commonDir); err != nil {
		return checkout, []string{"the git directory of " + dir + " is not at " + commonDir}
	}
	config, err := m.gitConfig(gitDir, local, filepath.Join(commonDir, "config"), filepath.Join(gitDir, "config.worktree"))
	if err != nil {
		return checkout, []string{err.Error()}
	}
	var branchRemote string
	checkout.Branch, branchRemote = remoteBranch(config, commonDir, local)
	for _, name := range config.remotes() {
		projects, err := m.matchRemote(config, name, gitlabs)
		if err != nil {
			skipped = append(skipped, "remote "+name+" of "+dir+" "+err.Error())
		}
		for _, project := range projects {
			checkout.Remotes = append(checkout.Remotes, Remote{
				Name: name, Project: project, HasBranch: name == branchRemote,
				Default: config.get("remote", name, "glab-resolved") == "base",
			})
		}
	}
	if len(config.remotes()) == 0 {
		skipped = append(skipped, "the repository "+dir+" has no remote")
	}
	slices.SortStableFunc(checkout.Remotes, func(a, b Remote) int { return a.rank() - b.rank() })
	return checkout, skipped
}

// matchRemote takes the first of a remote's addresses that is on a configured GitLab.
func (m Machine) matchRemote(config *gitConfig, name string, gitlabs []GitLab) (_ []Project, first error) {
	for _, address := range slices.Concat(config.all("remote", name, "url"), config.all("remote", name, "pushurl")) {
		projects, err := m.match(config, address, gitlabs)
		if err == nil {
			return projects, nil
		}
		first = cmp.Or(first, err)
	}
	return nil, first
}

// currentBranch returns the local branch, which a rebase keeps aside while it detaches HEAD.
func currentBranch(gitDir string) string {
	for _, file := range []string{"HEAD", "rebase-merge/head-name", "rebase-apply/head-name"} {
		ref := strings.TrimSpace(strings.TrimPrefix(readLine(gitDir, file), "ref:"))
		// A repository in the reftable format keeps a placeholder in HEAD.
		if name, ok := strings.CutPrefix(ref, "refs/heads/"); ok && name != ".invalid" {
			return name
		}
	}
	return ""
}

// remoteBranch returns what a local branch is called on GitLab, and the remote that has it, if that is known.
func remoteBranch(config *gitConfig, commonDir, local string) (name, remote string) {
	if local == "" {
		return "", ""
	}
	tracked := config.get("branch", local, "remote")
	upstream := strings.TrimPrefix(config.get("branch", local, "merge"), "refs/heads/")
	pushed := cmp.Or(config.get("branch", local, "pushremote"), config.get("remote", "", "pushdefault"))
	trunk, known := strings.CutPrefix(readLine(commonDir, "refs/remotes", tracked, "HEAD"), "ref: refs/remotes/"+tracked+"/")
	isTrunk := func(branch string) bool { return branch == "main" || branch == "master" || known && branch == trunk }
	switch {
	case strings.HasPrefix(upstream, "refs/merge-requests/"):
		return upstream, tracked
	case upstream == "" || tracked == "." || pushed != "" && pushed != tracked:
		return local, pushed
	case isTrunk(upstream) && !isTrunk(local): // started with `git switch -c topic origin/main`
		return local, pushed
	}
	return upstream, tracked
}
