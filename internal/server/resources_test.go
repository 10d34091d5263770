package server_test

import (
	"encoding/json"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"gitlab-mcp/internal/test/gitlabtest"
	"gitlab-mcp/internal/test/mcptest"
	"gitlab-mcp/templates"
)

const projectURI = "gitlab://project/my-group%2Fmy-project"

func withStandIn(t *testing.T, revision string, settings map[string]string) (*gitlabtest.Server, *mcptest.Session) {
	t.Helper()
	gitlab := gitlabtest.New(t)
	env := gitlab.Env("GITLAB_TIER=free")
	maps.Copy(env, settings)
	return gitlab, mcptest.Start(t, mcptest.Options{Env: env, Revision: revision})
}

func promptText(t *testing.T, session *mcptest.Session, name string, arguments map[string]string) string {
	t.Helper()
	result, err := session.GetPrompt(t.Context(), &mcp.GetPromptParams{Name: name, Arguments: arguments})
	if err != nil {
		return "error: " + err.Error()
	}
	return result.Messages[0].Content.(*mcp.TextContent).Text
}

func TestObjectResources(t *testing.T) {
	for _, revision := range []string{mcptest.Legacy, mcptest.Modern} {
		gitlab, session := withStandIn(t, revision, nil)
		gitlab.Project.Commit(gitlab.Me, "fix/readme", "Add", gitlabtest.Files{"a b/é,1+%.txt": "odd name\n", "p.png": string(gitlabtest.PNG())})
		pipeline, _ := json.Marshal(gitlab.RedPipeline.ID)
		for uri, want := range map[string]string{
			"gitlab://user/current":                                  "owner",
			projectURI:                                               gitlabtest.ProjectPath,
			projectURI + "/issue/1":                                  gitlab.Bug.Title,
			projectURI + "/merge_request/1":                          gitlab.Review.Title,
			projectURI + "/pipeline/" + string(pipeline):             "failed",
			projectURI + "/wiki/guides/Release-process":              "Release",
			projectURI + "/file/HEAD/cart/cart.go":                   gitlab.Project.Files("main")["cart/cart.go"],
			projectURI + "/file/fix%2Freadme/a%20b/%C3%A9,1+%25.txt": "odd name\n",
		} {
			if got := session.Read(uri); !strings.Contains(got, want) {
				t.Errorf("%s lacks %q: %s", uri, want, got)
			}
		}
		for path, want := range gitlab.Project.Files("main") {
			if got := session.Read(projectURI + "/file/main/" + path); got != want && !strings.HasSuffix(path, ".png") {
				t.Errorf("%s is not the file itself:\n%s", path, got)
			}
		}
		image, err := session.ReadResource(t.Context(), &mcp.ReadResourceParams{URI: projectURI + "/file/fix%2Freadme/p.png"})
		if err != nil || !slices.Equal(image.Contents[0].Blob, gitlabtest.PNG()) {
			t.Errorf("the image: %v, %v", image, err)
		}
		for uri, want := range map[string]string{
			projectURI + "/issue/99": "404", projectURI + "/issue/x": "whole number", "gitlab://project//issue/1": "project_id is empty",
		} {
			if _, err := session.ReadResource(t.Context(), &mcp.ReadResourceParams{URI: uri}); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %v, want %q", uri, err, want)
			}
		}
	}
}

func TestResourcesAndPromptsFollowThePolicy(t *testing.T) {
	_, session := withStandIn(t, mcptest.Modern, map[string]string{
		"GITLAB_ALLOWED_PROJECTS": "my-group/platform/*", "GITLAB_READ_ONLY": "true", "GITLAB_DENY_ACTIONS": "pipeline.diagnose",
	})
	if _, err := session.ReadResource(t.Context(), &mcp.ReadResourceParams{URI: projectURI}); err == nil || !strings.Contains(err.Error(), "ALLOWED") {
		t.Errorf("a project outside the allow-list: %v", err)
	}
	if got := completions(t, session, "issue_iid", "", map[string]string{"project_id": gitlabtest.ProjectPath}); len(got) > 0 {
		t.Errorf("completed outside the allow-list: %v", got)
	}
	if text := promptText(t, session, "review_merge_request", nil); !strings.Contains(text, `"diff"`) || strings.Contains(text, "submit_review") {
		t.Errorf("a read-only review: %s", text)
	}
	if text := promptText(t, session, "fix_pipeline", nil); !strings.Contains(text, "not found") {
		t.Errorf("a prompt whose action is denied: %s", text)
	}
}

// Each call in a prompt or a guide is sent in safe mode. Its action must exist, and its tool and parameters must be
// taken.
func TestScriptsNameRealCalls(t *testing.T) {
	files, _ := fs.Glob(templates.Scripts, "*/*.md")
	spelt := regexp.MustCompile(`(gitlab_\w+) (\{.*\})`)
	number := regexp.MustCompile(`"(\w+_I?ID|LINE)"`)
	for _, surface := range []string{"meta", "individual", "dynamic"} {
		_, session := withStandIn(t, mcptest.Modern, map[string]string{
			"TOOL_SURFACE": surface, "GITLAB_PROJECT": gitlabtest.ProjectPath, "GITLAB_SAFE_MODE": "true",
		})
		for _, file := range files {
			source, _ := templates.Scripts.ReadFile(file)
			folder, name, _ := strings.Cut(strings.TrimSuffix(file, ".md"), "/")
			var text string
			if folder == "guides" {
				text = session.Read("gitlab://guides/" + name)
			} else {
				text = promptText(t, session, name, map[string]map[string]string{
					"review_merge_request": {"merge_request_iid": "!1"}, "fix_pipeline": {"pipeline_id": "1"},
				}[name])
			}
			calls := spelt.FindAllStringSubmatch(text, -1)
			if len(calls) != strings.Count(string(source), "[[") {
				t.Errorf("%s on %s names an action that is not offered:\n%s", file, surface, text)
			}
			for _, call := range calls {
				result := session.Call(call[1], number.ReplaceAllString(strings.ReplaceAll(call[2], "DATE_OF_PREVIOUS_TAG", "2030-01-31"), "1"))
				if strings.Contains(result.Text, "Signature:") || strings.Contains(result.Text, "unknown action") {
					t.Errorf("%s: %s: %s", file, call[0], result.Text)
				}
			}
		}
	}
}

func TestPromptArguments(t *testing.T) {
	for _, revision := range []string{mcptest.Legacy, mcptest.Modern} {
		gitlab, session := withStandIn(t, revision, nil)
		if listed, err := session.ListPrompts(t.Context(), nil); err != nil || len(listed.Prompts) != 5 {
			t.Errorf("the prompts: %v, %v", listed, err)
		}
		for _, c := range [][4]string{
			{"review_merge_request", "merge_request_iid", " !12 ", `gitlab_merge_request {"action":"diff","params":{"merge_request_iid":12}}`},
			{"review_merge_request", "merge_request_iid", gitlab.Review.WebURL, `{"web_url":"` + gitlab.Review.WebURL + `"}`},
			{"review_merge_request", "merge_request_iid", gitlab.Review.WebURL, `"web_url":"` + gitlab.Project.WebURL + `"}`},
			{"review_merge_request", "merge_request_iid", "twelve", "must be a number or a URL"},
			{"review_merge_request", "iid", "12", "it takes project_id, merge_request_iid"},
			{"triage_issues", "labels", "a\"\n[[b]]", `"labels":"a\"\n[[b]]"`},
			{"standup", "since", "2026-03-01", `"after":"2026-02-28"`},
			{"standup", "since", "01/03/2026", "must be a day"},
			{"release_notes", "from", "v1.0.0", `"from":"v1.0.0"`},
		} {
			if got := promptText(t, session, c[0], map[string]string{c[1]: c[2]}); !strings.Contains(got, c[3]) {
				t.Errorf("%q: got %s", c, got)
			}
		}
	}
}

func completions(t *testing.T, session *mcptest.Session, name, typed string, others map[string]string) []string {
	t.Helper()
	ref := &mcp.CompleteReference{Type: "ref/resource", URI: "gitlab://project/{project_id}"}
	if name == "from" {
		ref = &mcp.CompleteReference{Type: "ref/prompt", Name: "release_notes"}
	}
	result, err := session.Complete(t.Context(), &mcp.CompleteParams{
		Ref: ref, Argument: mcp.CompleteParamsArgument{Name: name, Value: typed}, Context: &mcp.CompleteContext{Arguments: others},
	})
	if err != nil {
		t.Fatal(err)
	}
	return result.Completion.Values
}

func TestCompletionFromGitLab(t *testing.T) {
	for _, revision := range []string{mcptest.Legacy, mcptest.Modern} {
		_, session := withStandIn(t, revision, nil)
		for _, c := range [][3]string{
			{"project_id", "libr", "my-group/platform/library"},
			{"issue_iid", "#2", "2"},
			{"merge_request_iid", "discount", "1"},
			{"ref", "fix", "fix/readme"},
			{"from", "", "v1.0.0"},
			{"slug", "rel", "guides/Release-process"},
			{"file_path", "doc", "docs/"},
			{"file_path", "cart/leg", "cart/legacy.go"},
			{"since", "", ""},
		} {
			got := completions(t, session, c[0], c[1], map[string]string{"project_id": "my-group%2Fmy-project"})
			if strings.Join(got, " ") != c[2] {
				t.Errorf("%q: got %q", c, got)
			}
		}
	}
}

func TestTwoLettersCompleteAProject(t *testing.T) {
	gitlab, session := withStandIn(t, mcptest.Modern, nil)
	if got := completions(t, session, "project_id", "ib", nil); strings.Join(got, " ") != "my-group/platform/library" {
		t.Errorf("got %q", got)
	}
	for _, request := range gitlab.Requests() {
		if request.Query.Has("search") {
			t.Errorf("GitLab would match only a whole name: %v", request)
		}
	}
}
