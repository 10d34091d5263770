package e2e

import (
	"context"
	"encoding/json"
	"strings"
	"testing"

	"gitlab-mcp/generated"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/instance"
	"gitlab-mcp/internal/local/workspace"
	"gitlab-mcp/internal/test/gitlabtest"
	"gitlab-mcp/internal/test/gittest"
	"gitlab-mcp/internal/test/mcptest"
	"gitlab-mcp/internal/workflow"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

const libraryPath = "my-group/platform/library"

// checkedOut returns a rig whose working directory is a checkout. Remotes are written NAME=project.
func checkedOut(t *testing.T, remotes []string, settings ...string) (*rig, string) {
	t.Helper()
	r := &rig{Server: gitlabtest.New(t), t: t}
	dir := checkout(t, r.Server, remotes...)
	var err error
	if r.engine, err = newEngine(environment(r.Server, settings...), dir); err != nil {
		t.Fatal(err)
	}
	return r, dir
}

func checkout(t *testing.T, server *gitlabtest.Server, remotes ...string) string {
	t.Helper()
	dir := gittest.Init(t, gittest.Dir(t))
	for _, remote := range remotes {
		name, path, _ := strings.Cut(remote, "=")
		gittest.Git(t, dir, "remote", "add", name, strings.Replace(server.URL, "://", "://oauth2:hunter2@", 1)+"/"+path+".git")
	}
	return dir
}

var origin = []string{"origin=" + gitlabtest.ProjectPath}

func TestRootsNameTheProject(t *testing.T) {
	for _, revision := range []string{mcptest.Legacy, mcptest.Modern} {
		t.Run(revision, func(t *testing.T) {
			r := &rig{Server: gitlabtest.New(t), t: t}
			first := gittest.URI(checkout(t, r.Server, origin...))
			client := mcptest.Start(t, mcptest.Options{Env: environment(r.Server), Revision: revision, Roots: []string{first}})
			shown := client.MustCall("gitlab_branch", `{"action":"list"}`) + client.Read("gitlab://workspace/roots")
			r.expect("list", shown, []string{
				"Project my-group/my-project, from remote origin", "the client's roots", "feature/discounts",
				`"write_project":"my-group/my-project"`, `"branch":"main"`,
			})
			if strings.Contains(shown+client.Log(), "hunter2") {
				t.Errorf("the password is shown: %s", shown)
			}
			client.MustCall("gitlab_issue", `{"action":"create","params":{"title":"Once"}}`)

			//nolint:staticcheck // deprecated in MCP, and still what editors send
			client.Client.AddRoots(&mcp.Root{URI: gittest.URI(checkout(t, r.Server, "origin="+libraryPath))})
			refusal := client.Call("gitlab_issue", `{"action":"create","params":{"title":"Never"}}`)
			r.expect("create", refusal.Text, []string{"several projects", "- my-group/my-project (", "- " + libraryPath + " ("})
			if writes := r.Writes(); len(writes) != 1 {
				t.Errorf("want one write, got %v", writes)
			}
		})
	}
}

func TestOrderOfInference(t *testing.T) {
	r, _ := checkedOut(t, []string{"origin=" + libraryPath}, "GITLAB_PROJECT="+gitlabtest.ProjectPath)
	r.ok("project.get", `{}`, "my-group/my-project, from GITLAB_PROJECT")
	r.fails("merge_request.get", `{}`, "merge_request_iid is required")

	r, _ = checkedOut(t, []string{"origin=" + libraryPath})
	r.ok("branch.list", project+`}`, "feature/discounts")
	r.ok("branch.list", `{"web_url":"`+r.Project.WebURL+`"}`, "feature/discounts")
	r.fails("issue.get", `{"issue_iid":1}`, "404", "Project "+libraryPath+", from remote origin")
	if text := r.ok("issue.list", `{}`, `"*" looks everywhere`); strings.Contains(text, r.Bug.Title) {
		t.Errorf("the list left the workspace's project: %s", text)
	}
	r.ok("issue.list", `{"project_id":"*"}`, r.Bug.Title)
	r.ok("issue.list", `{"group_id":"my-group"}`, r.Bug.Title)
}

func TestNoProjectSaysWhy(t *testing.T) {
	r, dir := checkedOut(t, nil)
	gittest.Git(t, dir, "remote", "add", "origin", "git@other.example:g/p.git")
	r.refused("issue.create", `{"title":"x"}`, "is on other.example, outside the configured GitLab", "GITLAB_PROJECT", "Signature")
	r.ok("issue.list", `{}`, r.Bug.Title)
}

func TestPolicyHoldsForAnInferredProject(t *testing.T) {
	r, _ := checkedOut(t, origin, "GITLAB_ALLOWED_PROJECTS="+libraryPath)
	r.refused("issue.create", `{"title":"x"}`, "GITLAB_ALLOWED_PROJECTS", "from remote origin")
	r.fails("merge_request.get", `{}`, "GITLAB_ALLOWED_PROJECTS")
	r.fails("project.resolve_from_remote", `{"remote_url":"`+r.Project.WebURL+`"}`, "GITLAB_ALLOWED_PROJECTS")
}

func TestARemoteCallerHasNoWorkspace(t *testing.T) {
	r, dir := checkedOut(t, origin)
	r.caller = engine.Caller{Principal: instance.Principal{Remote: true, Token: r.Token}, Roots: func(context.Context) ([]string, error) {
		return []string{gittest.URI(dir)}, nil
	}}
	shown := r.fails("branch.list", `{}`, "cannot see the client's folders") + r.ok("project.workspace", `{}`)
	if strings.Contains(shown, dir) || strings.Contains(shown, gitlabtest.ProjectPath) {
		t.Errorf("the server's files are shown: %s", shown)
	}
}

func TestTheBranchPicks(t *testing.T) {
	r, dir := checkedOut(t, origin)
	r.fails("merge_request.get", `{}`, "has no merge request from main")
	gittest.Git(t, dir, "switch", "-qc", "local-name")
	r.fails("pipeline.get", `{}`, `"local-name" has no pipeline`)
	gittest.Git(t, dir, "config", "branch.local-name.remote", "origin")
	gittest.Git(t, dir, "config", "branch.local-name.merge", "refs/heads/feature/discounts")

	picked, red := "Merge request !1 (opened), from the current branch feature/discounts", "Pipeline "+marshal(r.RedPipeline.ID)
	r.ok("merge_request.get", `{}`, picked, r.Review.Title)
	r.ok("merge_request.overview", project+`}`, picked)
	r.ok("merge_request.commits", `{"project_id":`+marshal(r.Project.ID)+`}`, picked)
	r.ok("merge_request.get", `{"merge_request_iid":2}`, r.Ready.Title)
	r.ok("pipeline.get", `{}`, red)
	r.ok("pipeline.diagnose", `{}`, red, "unit-tests")
	if text := r.ok("pipeline.diagnose", `{"ref":"main"}`); strings.Contains(text, "current branch") {
		t.Errorf("the branch overrode ref: %s", text)
	}
	r.fails("merge_request.get", `{"project_id":"`+libraryPath+`"}`, "merge_request_iid is required")
	r.refused("merge_request.close", `{}`, "merge_request_iid is required")

	gittest.Git(t, dir, "config", "branch.local-name.merge", "refs/merge-requests/1/head")
	r.ok("merge_request.get", `{}`, r.Review.Title)
	r.ok("pipeline.get", `{}`, red)
	gittest.Git(t, dir, "switch", "-q", "--detach")
	r.fails("merge_request.get", `{}`, "is on no branch")
}

func TestAFork(t *testing.T) {
	r, dir := checkedOut(t, []string{"origin=my-group/fork", "upstream=" + gitlabtest.ProjectPath})
	fork := r.AddProject("my-group/fork")
	r.ok("issue.list", `{}`, r.Bug.Title, "from remote upstream", "Give project_id for my-group/fork (origin)")
	r.refused("issue.create", `{"title":"x"}`, "my-group/fork (remote origin", "my-group/my-project (remote upstream")

	gittest.Git(t, dir, "switch", "-qc", "patch")
	gittest.Git(t, dir, "config", "remote.pushDefault", "origin")
	request := func(iid, source int, state string) map[string]any {
		return map[string]any{"iid": iid, "state": state, "project_id": r.Project.ID, "source_project_id": source, "target_branch": "main"}
	}
	const list = "GET /projects/:id/merge_requests"
	r.Reply(list, 200, marshal([]any{request(9, 999, "opened"), request(3, fork.ID, "closed"), request(2, fork.ID, "opened")}))
	r.ok("merge_request.get", `{}`, "Merge request !2 (opened)")
	r.Reply(list, 200, marshal([]any{request(1, fork.ID, "opened"), request(2, fork.ID, "opened")}))
	r.fails("merge_request.get", `{}`, "several open merge requests: !2 into main, !1 into main")

	r.Reply(list, 200, `[]`)
	fork.Commit(r.Me, "main", "Start", gitlabtest.Files{"a": "a"})
	fork.AddBranch("patch", "main")
	r.ok("pipeline.get", `{}`, "Pipeline "+marshal(fork.AddPipeline("patch", "failed").ID), "It ran in project my-group/fork")
	r.fails("pipeline.get", project+`}`, "in project my-group/fork")
}

func TestARemotePicksItsInstance(t *testing.T) {
	first, r := gitlabtest.New(t), &rig{Server: gitlabtest.New(t), t: t}
	setup := engine.Setup{
		Catalog: &generated.Catalog, Registry: workflow.Registry(), Machine: workspace.Machine{Dir: checkout(t, r.Server, origin...)},
	}
	for i, server := range []*gitlabtest.Server{first, r.Server} {
		client, err := gitlab.New(gitlab.Options{URL: server.URL, Token: gitlab.StaticToken(server.Token)})
		if err != nil {
			t.Fatal(err)
		}
		setup.Instances = append(setup.Instances, &instance.Instance{Name: []string{"first", "second"}[i], Client: client})
	}
	var err error
	if r.engine, err = engine.New(setup); err != nil {
		t.Fatal(err)
	}
	r.ok("issue.create", `{"title":"x"}`, `on instance "second"`)
	r.ok("project.resolve_from_remote", `{"remote_url":"`+r.Project.WebURL+`.git"}`, "second")
	r.fails("project.resolve_from_remote", `{"remote_url":"git@127.0.0.1:g/p.git"}`, "give instance")
	r.refused("issue.create", `{"title":"x","instance":"first"}`, "outside the configured GitLab")
	if sent := first.Requests(); len(sent) > 0 {
		t.Errorf("the other instance got %v", sent)
	}
}

func TestResolveTool(t *testing.T) {
	r := &rig{Server: gitlabtest.New(t), t: t}
	client := mcptest.Start(t, mcptest.Options{Env: environment(r.Server)})
	private := strings.Replace(r.URL, "://", "://u:hunter2@", 1)
	for arguments, want := range map[string]string{
		`"ssh://git@127.0.0.1:2222/` + libraryPath + `.git"`: libraryPath,
		`"` + private + `/my-group/my-project"`:              "default_branch: main",
		`"` + private + `/my-group/none"`:                    "the remote names my-group/none",
		`"` + private + `/g/p","preview":true`:               "remote_url",
		`"https://u:hunter2@other.example/g/p"`:              "is on other.example",
	} {
		result := client.Call("gitlab_resolve_project_from_remote", json.RawMessage(`{"remote_url":`+arguments+`}`))
		if !strings.Contains(result.Text, want) || strings.Contains(result.Text, "hunter2") {
			t.Errorf("%s: want %q and no password in %s", arguments, want, result.Text)
		}
	}
}
