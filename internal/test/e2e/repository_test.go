package e2e

import (
	"testing"

	"gitlab-mcp/internal/test/gitlabtest"
)

func TestMergedBranchesAreFresh(t *testing.T) {
	r := newRig(t)
	r.ok("branch.create", project+`,"branch":"done","ref":"main"}`)
	r.Project.Commit(r.Me, "main", "Move on", gitlabtest.Files{"next": "x"})
	r.SetHabits(gitlabtest.Habits{CachedBranches: true})
	r.ok("branch.merged", project+`}`, "| done |")
	r.Project.Commit(r.Me, "done", "New work", gitlabtest.Files{"work": "x"})
	lacks(t, r.ok("branch.merged", project+`}`), "| done |")
}
