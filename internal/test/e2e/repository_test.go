package e2e

import (
	"fmt"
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

func TestBranchListIsFresh(t *testing.T) {
	r := newRig(t)
	r.SetHabits(gitlabtest.Habits{CachedBranches: true})
	r.ok("branch.list", project+`}`)
	r.ok("branch.list", project+`,"regex":"^new"}`)
	r.ok("branch.create", project+`,"branch":"new","ref":"main"}`)
	r.ok("branch.list", project+`}`, "| new |", "| main |")
	lacks(t, r.ok("branch.list", project+`,"regex":"^new"}`, "| new |"), "| main |")
	lacks(t, r.ok("branch.list", project+`,"per_page":1}`, `"page":2`), "regex")
}

func TestJQReadsEveryPageOfAWrappedList(t *testing.T) {
	r := newRig(t)
	for i := range 120 {
		r.Project.Commit(r.Me, fmt.Sprint("many-", i), "Add", gitlabtest.Files{"a": "x"})
	}
	r.ok("branch.list", project+`,"search":"many-","jq":"\"count \\(length)\""}`, "count 120")
	files := gitlabtest.Files{}
	for i := range 120 {
		files[fmt.Sprint("wide/", i)] = "x"
	}
	r.Project.Commit(r.Me, "main", "Widen", files)
	for _, depth := range []string{``, `,"depth":2`} {
		r.ok("repository.tree", project+depth+`,"path":"wide","jq":"\"count \\(length)\""}`, "count 120")
	}
}

func TestBlameNumbersItsLines(t *testing.T) {
	r := newRig(t)
	r.Reply("GET /projects/:id/repository/files/:path/blame", 200, `[
		{"commit":{"id":"aaaaaaaa11","message":"First\n\nMore","author_name":"Developer","parent_ids":[]},"lines":["one","two"]},
		{"commit":{"id":"bbbbbbbb22","message":"Second"},"lines":["three"]}]`)
	file := project + `,"file_path":"a.go"`
	lacks(t, r.ok("repository.blame", file+`,"max_items":50}`, "aaaaaaaa by Developer", ": First\n", "1: one\n2: two\n", "3: three"), "More")
	for _, lines := range []string{`,"start_line":40,"end_line":42`, `,"range":{"start":40,"end":42}`} {
		r.ok("repository.blame", file+lines+`}`, "40: one", "42: three")
		if query := r.last().Query; query.Get("range[start]") != "40" || query.Get("range[end]") != "42" || query.Has("start_line") {
			t.Errorf("sent %v", query)
		}
	}
	lacks(t, r.ok("repository.blame", file+`,"start_line":2}`, "2: two", "3: three"), "one")
	r.ok("repository.blame", file+`,"output":"json"}`, `"start_line":3,"end_line":3`, `"title":"First"`, `"parent_ids":[]`, `"lines":["one","two"]`)
	r.fails("repository.blame", file+`,"start_line":9}`, "past the end")
	r.fails("repository.blame", file+`,"start_line":9,"end_line":2}`, "cannot be before")
}

func TestTreeToADepth(t *testing.T) {
	r := newRig(t)
	r.Project.Commit(r.Me, "main", "Nest", gitlabtest.Files{"a/b/c/deep.txt": "x", "a/top.txt": "x"})
	lacks(t, once(r, "repository.tree", project+`,"depth":2}`, "README.md", "a/top.txt", "a/b"), "a/b/c")
	lacks(t, r.ok("repository.tree", project+`,"path":"a","depth":2}`, "a/b/c"), "deep.txt", "README.md")
	lacks(t, r.ok("repository.tree", project+`,"path":"a","depth":9,"max_items":2,"offset":2}`, "deep.txt", "a/top.txt"), "| a/b |")
	r.fails("repository.tree", project+`,"depth":2,"ref":"nowhere"}`, "404")
}

func TestBlobsFallBackToSingleReads(t *testing.T) {
	r := newRig(t, "GITLAB_READ_ONLY=true")
	r.Project.Commit(r.Me, "main", "Add", gitlabtest.Files{"a.txt": "alpha\n"})
	files := project + `,"files":[{"path":"a.txt"},{"path":"missing"}]`
	r.ok("repository.get_blobs", files+`}`, "File a.txt at HEAD: 6 bytes", "alpha", "Not read: missing at HEAD")
	r.ok("repository.get_blobs", files+`,"output":"json"}`, `"content":"YWxwaGEK"`)
	r.fails("repository.get_blobs", project+`,"files":[{"path":"missing"}]}`, "File Not Found")
	r.Reply("POST /projects/:id/repository/blobs/batch", 200, `[{"path":"b","ref":"main","size":4,"encoding":"base64","content":"YmV0YQ=="}]`)
	r.ok("repository.get_blobs", files+`}`, "beta")
}

func TestCherryPickOntoANewBranch(t *testing.T) {
	const route = "POST /projects/:id/repository/commits/:sha/cherry_pick"
	pick := project + `,"sha":"abc1234","branch":"backport","start_branch":"main"`
	conflict := gitlabtest.Canned(400, `{"message":"Commit cherry-pick failed","error_code":"conflict"}`)
	r := newRig(t)
	r.Handle(route, conflict)
	r.fails("commit.cherry_pick", pick+`}`, "No branch was created")
	r.Reply(route, 200, `{"dry_run":"success"}`)
	r.ok("commit.cherry_pick", pick+`,"dry_run":true}`, "success")
	r.ok("commit.cherry_pick", pick+`,"preview":true}`, "start_branch")
	r.fails("branch.get", project+`,"branch":"backport"}`, "404")

	r.Reply(route, 201, `{"id":"fedcba9876","title":"Picked"}`)
	r.ok("commit.cherry_pick", pick+`}`, "Picked", `Created the branch "backport"`)
	if body := string(r.last().Body); body != `{"branch":"backport"}` {
		t.Errorf("sent %s", body)
	}
	r.fails("commit.cherry_pick", pick+`}`, "leave out start_branch")

	r = newRig(t) // the start branch is protected, so the conflict shows only on the new one
	r.Handle(route, conflict)
	r.HandleTimes(route, 1, gitlabtest.Canned(403, `{"message":"403 Forbidden"}`))
	r.fails("commit.cherry_pick", pick+`}`, `"backport" was created first`, "branch.delete")

	newRig(t, "GITLAB_DENY_ACTIONS=branch.create").refused("commit.cherry_pick", pick+`}`, "GITLAB_DENY_ACTIONS")
}
