package gitlabtest_test

import (
	"bytes"
	"image/png"
	"io"
	"strings"
	"testing"

	gitlab "gitlab.com/gitlab-org/api/client-go/v3"

	"gitlab-mcp/internal/test/gitlabtest"
)

// These tests use GitLab's own client, which we did not write, as a second opinion.

const pid = gitlabtest.ProjectPath

func connect(t *testing.T) (*gitlabtest.Server, *gitlab.Client) {
	t.Helper()
	s := gitlabtest.New(t)
	client, err := gitlab.NewClient(s.Token, gitlab.WithBaseURL(s.URL), gitlab.WithoutRetries())
	if err != nil {
		t.Fatal(err)
	}
	return s, client
}

func must[T any](value T, _ *gitlab.Response, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func status[T any](_ T, response *gitlab.Response, _ error) int { return response.StatusCode }

func TestIssues(t *testing.T) {
	s, c := connect(t)
	reviewer := must(c.Users.ListUsers(&gitlab.ListUsersOptions{Username: new("reviewer")}))[0]
	issue := must(c.Issues.CreateIssue(pid, &gitlab.CreateIssueOptions{
		Title: new("T"), Labels: &gitlab.LabelOptions{"new/label", "bug"}, AssigneeIDs: &[]int64{reviewer.ID}, MilestoneID: new(int64(7)),
	}))
	equal(t, "created", []string{issue.Assignees[0].Username, issue.Milestone.Title}, []string{"reviewer", "v1.1"})
	equal(t, "new label", must(c.Labels.GetLabel(pid, "new/label")).Name, "new/label")
	issue = must(c.Issues.UpdateIssue(pid, issue.IID, &gitlab.UpdateIssueOptions{RemoveLabels: &gitlab.LabelOptions{"bug"}, StateEvent: new("close")}))
	equal(t, "updated", append(issue.Labels, issue.State), gitlab.Labels{"new/label", "closed"})

	equal(t, "link", must(c.IssueLinks.ListIssueRelations(pid, 1))[0].IID, 2)
	equal(t, "related", must(c.Issues.ListMergeRequestsRelatedToIssue(pid, 1, nil))[0].IID, 1)
	equal(t, "thread", len(must(c.Discussions.ListIssueDiscussions(pid, 1, nil))[1].Notes), 2)
	equal(t, "to-do", must(c.Todos.ListTodos(nil))[0].TargetURL, s.Review.WebURL)
	equal(t, "wiki", must(c.Wikis.GetWikiPage(pid, "guides/Release-process", nil)).Title, "Release process")
}

func TestUploads(t *testing.T) {
	s, c := connect(t)
	upload := must(c.ProjectMarkdownUploads.UploadProjectMarkdown(pid, bytes.NewReader(gitlabtest.PNG()), "a b.png"))
	equal(t, "markdown", upload.Markdown, "![a_b]("+upload.URL+")")
	if _, err := png.Decode(strings.NewReader(send(t, s, s.Token, "GET "+project+upload.URL, "").body)); err != nil {
		t.Error(err)
	}
}

func TestRepository(t *testing.T) {
	s, c := connect(t)
	var merged []string
	for _, b := range must(c.Branches.ListBranches(pid, nil)) {
		if b.Merged {
			merged = append(merged, b.Name)
		}
	}
	equal(t, "merged branches", merged, []string{"docs/usage"})

	file := must(c.RepositoryFiles.GetFile(pid, "cart/cart.go", &gitlab.GetFileOptions{Ref: new("main")}))
	edit := &gitlab.CreateCommitOptions{Branch: new("topic/x"), StartBranch: new("main"), CommitMessage: new("Edit"), Actions: []*gitlab.CommitActionOptions{
		{Action: new(gitlab.FileCreate), FilePath: new("a b+c.txt"), Content: new("aGk="), Encoding: new("base64")},
		{Action: new(gitlab.FileUpdate), FilePath: new("cart/cart.go"), Content: new("package cart\n"), LastCommitID: &file.LastCommitID},
	}}
	commit := must(c.Commits.CreateCommit(pid, edit))
	equal(t, "raw", string(must(c.RepositoryFiles.GetRawFile(pid, "a b+c.txt", &gitlab.GetRawFileOptions{Ref: new("topic/x")}))), "hi")
	equal(t, "start_branch onto an existing branch", status(c.Commits.CreateCommit(pid, edit)), 400)
	edit.StartBranch, edit.Actions[0].FilePath = nil, new("other.txt")
	equal(t, "stale last_commit_id", status(c.Commits.CreateCommit(pid, edit)), 400)
	equal(t, "head after refusals", s.Project.Head("topic/x").ID, commit.ID)

	comparison := must(c.Repositories.Compare(pid, &gitlab.CompareOptions{From: new("v1.0.0"), To: new("topic/x")}))
	equal(t, "commits and diffs", []int{len(comparison.Commits), len(comparison.Diffs)}, []int{3, 3})
	equal(t, "tree", len(must(c.Repositories.ListTree(pid, &gitlab.ListTreeOptions{Path: new("docs")}))), 3)
	equal(t, "search", must(c.Search.BlobsByProject(pid, "func legacyPrice", &gitlab.SearchOptions{}))[0].Path, "cart/legacy.go")

	must(c.Releases.CreateRelease(pid, &gitlab.CreateReleaseOptions{TagName: new("cart/v2"), Ref: new("topic/x")}))
	equal(t, "tag of the release", must(c.Tags.GetTag(pid, "cart/v2")).Commit.ID, commit.ID)
	equal(t, "latest release", must(c.Releases.GetLatestRelease(pid)).TagName, "cart/v2")
}

func TestPipelines(t *testing.T) {
	s, c := connect(t)
	red := must(c.MergeRequests.GetMergeRequest(pid, 1, nil)).HeadPipeline.ID
	failed := &gitlab.ListJobsOptions{Scope: &[]gitlab.BuildStateValue{gitlab.Failed}}
	equal(t, "failed jobs", len(must(c.Jobs.ListPipelineJobs(pid, red, failed))), 2)
	equal(t, "failed tests", must(c.Pipelines.GetPipelineTestReport(pid, red)).FailedCount, 1)
	child := must(c.Jobs.ListPipelineTriggerJobs(pid, red, nil))[0].DownstreamPipeline.ID
	log, _ := io.ReadAll(must(c.Jobs.GetTraceFile(pid, must(c.Jobs.ListPipelineJobs(pid, child, failed))[0].ID)))
	equal(t, "timestamp", string(log[:32]), "2026-01-02T03:04:05.000000Z 00O ")
	equal(t, "failure in the log", bytes.Contains(log, []byte("got 500")), true)

	equal(t, "retried", must(c.Pipelines.RetryPipelineBuild(pid, red)).Status, "running")
	equal(t, "failed jobs after a retry", len(must(c.Jobs.ListPipelineJobs(pid, red, failed))), 0)

	created := must(c.Pipelines.CreatePipeline(pid, &gitlab.CreatePipelineOptions{Ref: new("main")}))
	pipeline := s.Project.Pipeline(int(created.ID))
	equal(t, "played", must(c.Jobs.PlayJob(pid, int64(pipeline.Job("deploy").ID), nil)).Status, "pending")
	pipeline.Script("running", "success")
	for _, want := range []string{"running", "success", "success"} {
		equal(t, "poll", must(c.Pipelines.GetPipeline(pid, created.ID)).Status, want)
	}
	for content, valid := range map[string]bool{"a: {script: x}": true, "a: {stage: test}": false, "a: {script: x, stage: no}": false, "a: [": false} {
		equal(t, content, must(c.Validate.ProjectNamespaceLint(pid, &gitlab.ProjectNamespaceLintOptions{Content: &content})).Valid, valid)
	}
}
