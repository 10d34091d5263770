package gitlabtest_test

import (
	"crypto/sha1"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	gitlab "gitlab.com/gitlab-org/api/client-go/v3"

	"gitlab-mcp/internal/test/gitlabtest"
)

func position(c *gitlab.Client, oldPath, newPath string, oldLine, newLine int64) *gitlab.PositionOptions {
	refs := must(c.MergeRequests.GetMergeRequest(pid, 1, nil)).DiffRefs
	p := &gitlab.PositionOptions{
		BaseSHA: &refs.BaseSha, StartSHA: &refs.StartSha, HeadSHA: &refs.HeadSha, PositionType: new("text"), OldPath: &oldPath, NewPath: &newPath,
	}
	if oldLine > 0 {
		p.OldLine = &oldLine
	}
	if newLine > 0 {
		p.NewLine = &newLine
	}
	return p
}

func TestPositions(t *testing.T) {
	_, c := connect(t)
	const cart = "cart/cart.go"
	comment := func(p *gitlab.PositionOptions) int {
		return status(c.Discussions.CreateMergeRequestDiscussion(pid, 1, &gitlab.CreateMergeRequestDiscussionOptions{Body: new("x"), Position: p}))
	}
	equal(t, "added", comment(position(c, cart, cart, 0, 13)), 201)
	equal(t, "removed", comment(position(c, cart, cart, 23, 0)), 201)
	equal(t, "unchanged", comment(position(c, cart, cart, 12, 14)), 201)
	equal(t, "outside a hunk", comment(position(c, cart, cart, 1, 1)), 201)
	equal(t, "renamed", comment(position(c, "docs/setup.md", "docs/install.md", 0, 5)), 201)
	equal(t, "unchanged with one number", comment(position(c, cart, cart, 0, 14)), 400)
	equal(t, "unchanged with a wrong pair", comment(position(c, cart, cart, 14, 14)), 400)
	equal(t, "added with two numbers", comment(position(c, cart, cart, 12, 13)), 400)
	equal(t, "renamed with one path", comment(position(c, "docs/install.md", "docs/install.md", 0, 5)), 400)

	for start, want := range map[string]int{"0_3": 201, "3_3": 400} {
		const added = "cart/discount.go"
		end := func(lines string) *gitlab.LinePositionOptions {
			return &gitlab.LinePositionOptions{LineCode: new(fmt.Sprintf("%x_%s", sha1.Sum([]byte(added)), lines)), Type: new("new")}
		}
		p := position(c, added, added, 0, 5)
		p.LineRange = &gitlab.LineRangeOptions{Start: end(start), End: end("0_5")}
		equal(t, "range from "+start, comment(p), want)
	}
}

func TestBulkPublishTakesAllOwnDraftsAndLosesBadOnes(t *testing.T) {
	s, c := connect(t)
	s.Review.AddDraft(s.Me, "from the browser")
	s.Review.AddDraft(s.User("reviewer"), "not mine")
	before, resolved := len(s.Review.Discussions()), s.Review.Discussions()[1]
	for _, draft := range []*gitlab.CreateDraftNoteOptions{
		{Note: new("good"), Position: position(c, "cart/cart.go", "cart/cart.go", 0, 13)},
		{Note: new("bad"), Position: position(c, "cart/cart.go", "cart/cart.go", 0, 999)},
		{Note: new("reply"), InReplyToDiscussionID: &resolved.ID},
	} {
		must(c.DraftNotes.CreateDraftNote(pid, 1, draft))
	}
	send(t, s, s.Token, "POST "+project+"/merge_requests/1/draft_notes/bulk_publish", "").expect(t, 204, "")
	var published []string
	for _, d := range s.Review.Discussions()[before:] {
		published = append(published, d.Notes[0].Body)
	}
	equal(t, "published", published, []string{"from the browser", "good"})
	equal(t, "left", append(s.Review.Drafts(s.Me), s.Review.Drafts(s.User("reviewer"))...), []string{"not mine"})
	equal(t, "resolved after a reply", resolved.Resolved(), false)
}

func TestFromBlockedToMerged(t *testing.T) {
	s, c := connect(t)
	s.SetTier(gitlabtest.Premium)
	s.Review.ApprovalsRequired, s.Project.MergeMethod = 1, "ff"
	blocker := func(want string) {
		t.Helper()
		equal(t, "blocker", must(c.MergeRequests.GetMergeRequest(pid, 1, nil)).DetailedMergeStatus, want)
	}
	blocker("discussions_not_resolved")
	must(c.Discussions.ResolveMergeRequestDiscussion(pid, 1, s.Review.Discussions()[0].ID, &gitlab.ResolveMergeRequestDiscussionOptions{Resolved: new(true)}))
	blocker("not_approved")
	must(c.MergeRequestApprovals.ApproveMergeRequest(pid, 1, nil))
	stale := s.Project.Head("feature/discounts").ID
	send(t, s, s.Token, "PUT "+project+"/merge_requests/1/rebase", "").expect(t, 202, "rebase_in_progress")
	blocker("need_rebase")
	blocker("ci_must_pass")
	equal(t, "versions", len(must(c.MergeRequests.GetMergeRequestDiffVersions(pid, 1, nil))), 2)
	pipeline := s.Project.AddPipeline("feature/discounts", "running")
	blocker("ci_still_running")
	equal(t, "stale sha", status(c.MergeRequests.AcceptMergeRequest(pid, 1, &gitlab.AcceptMergeRequestOptions{AutoMerge: new(true), SHA: &stale})), 409)
	equal(t, "auto-merge", must(c.MergeRequests.AcceptMergeRequest(pid, 1, &gitlab.AcceptMergeRequestOptions{AutoMerge: new(true)})).State, "opened")
	pipeline.Status = "success"
	blocker("not_open")
	equal(t, "main", s.Project.Head("main").Title, "Apply a discount once")
	equal(t, "issue", s.Bug.State, "closed")

	s.Project.Commit(s.Me, "main", "Rewrite", gitlabtest.Files{"README.md": "Something else\n"})
	equal(t, "conflict", must(c.MergeRequests.GetMergeRequest(pid, 2, nil)).DetailedMergeStatus, "conflict")
}

func TestLargeAndGeneratedDiffsAreLeftOut(t *testing.T) {
	s, c := connect(t)
	s.Project.Commit(s.Me, "fix/readme", "Add data", gitlabtest.Files{
		"big": strings.Repeat("x\n", gitlabtest.CollapsedPatchSize/2), "huge": strings.Repeat("y\n", gitlabtest.MaxPatchSize/2), "yarn.lock": "z\n",
	})
	var got []string
	for _, d := range must(c.MergeRequests.ListMergeRequestDiffs(pid, 2, nil)) {
		got = append(got, fmt.Sprintln(d.NewPath, d.Diff == "", d.Collapsed, d.TooLarge, d.GeneratedFile))
	}
	equal(t, "empty, collapsed, too large, generated", strings.Join(got, ""),
		"README.md false false false false\nbig true true false false\nhuge true false true false\nyarn.lock true true false true\n")
}

// Every line is unique, so there is one shortest diff and git must print the same.
func TestDiffsAreGits(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	s, c := connect(t)
	random, dir := rand.New(rand.NewPCG(1, 2)), t.TempDir()
	for range 40 {
		var before, after string
		for i := range random.IntN(40) {
			line := fmt.Sprintln(i)
			before += line
			after += []string{"", "+" + line, line + "+" + line, line}[min(random.IntN(20), 3)]
		}
		after += []string{"", "end"}[random.IntN(2)]
		var commit *gitlabtest.Commit
		for i, content := range []string{before, after} {
			commit = s.Project.Commit(s.Me, "main", "Edit", gitlabtest.Files{"f": content})
			if err := os.WriteFile(filepath.Join(dir, fmt.Sprint(i)), []byte(content), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		git := exec.CommandContext(t.Context(), "git", "diff", "--no-index", "--no-color", "--no-ext-diff", "-U3", "0", "1")
		git.Dir = dir
		patch, _ := git.Output() // exits with 1 when the files differ
		_, want, _ := strings.Cut(string(patch), "+++ b/1\n")
		var got string
		for _, d := range must(c.Commits.GetCommitDiff(pid, commit.ID, nil)) {
			got += d.Diff
		}
		equal(t, "diff", got, want)
	}
}
