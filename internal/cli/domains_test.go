package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"gitlab-mcp/generated"
	"gitlab-mcp/internal/test/gitlabtest"
)

const inProject = " --project-id my-group/my-project"

func TestAnActionsCommandPrintsWhatCallPrints(t *testing.T) {
	gitlab := gitlabtest.New(t)
	for command, call := range map[string]string{
		"issue list --state opened --labels bug" + inProject:                   "issue.list state=opened labels=bug",
		"issue list --confidential=false --per_page 1" + inProject:             "issue.list confidential=false per_page=1",
		"issue.list state=closed" + inProject:                                  "issue.list state=closed",
		"issue get 2 --select iid --select title" + inProject:                  "issue.get issue_iid=2 select=iid select=title",
		"issue get " + gitlab.URL + "/my-group/my-project/-/issues/2":          "issue.get issue_iid=2",
		"mr list -q length" + inProject:                                        "merge_request.list --jq length",
		"merge-request get !1 --output json" + inProject:                       "merge_request.get merge_request_iid=1 output=json",
		"project get my-group/my-project":                                      "project.get",
		"--safe-mode issue add-label 1 --labels a --labels b" + inProject:      "issue.add_label issue_iid=1 labels=a labels=b --safe-mode",
		"issue add_label --issue-iid 1 --labels a=b --safe-mode" + inProject:   "issue.add_label issue_iid=1 labels=a=b --safe-mode",
		"issue list --not.labels bug --state opened --output json" + inProject: "issue.list not.labels=bug state=opened output=json",
	} {
		got, want := run(gitlab, "", strings.Fields(command)...), run(gitlab, "", strings.Fields("call "+call+" project_id=my-group/my-project")...)
		if got != want || got.status != 0 {
			t.Errorf("%s:\n got %+v\nwant %+v", command, got, want)
		}
	}
}

func TestAParameterIsNeverTakenForTheSettingOfItsName(t *testing.T) {
	gitlab, other := gitlabtest.New(t), gitlabtest.New(t)
	other.Reply("POST /projects/1001/hooks", 201, `{"id":7}`)
	got := run(gitlab, "", "--url", other.URL, "project", "create-hook", "1001", "--url", "https://hook.test/a", "--token", "hook-secret", "--confirm")
	sent := other.Requests()
	if got.status != 0 || len(gitlab.Requests()) > 0 || len(sent) == 0 ||
		gjson.GetBytes(sent[len(sent)-1].Body, "[url,token]").Raw != `["https://hook.test/a","hook-secret"]` {
		t.Errorf("%+v, after %v", got, sent)
	}
}

func TestATextComesFromAFileAsItIsSaved(t *testing.T) {
	gitlab := gitlabtest.New(t)
	create := func(stdin, path string) outcome {
		return run(gitlab, stdin, append(strings.Fields("issue create --title T --output json"+inProject), "--description-file", path)...)
	}
	file := filepath.Join(t.TempDir(), "a b.md")
	for content, want := range map[string]string{
		"é=1": "é=1", "\uFEFFé=1": "é=1", "\xff\xfe\xe9\x00=\x001\x00": "é=1", "\xe9=1": "not UTF-8", "a\x00b\x00": "save it as UTF-8",
	} {
		if err := os.WriteFile(file, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		for _, got := range []outcome{create("", file), create(content, "-")} {
			if gjson.Get(got.stdout, "data.description").Str != want && (got.status == 0 || !strings.Contains(got.stderr, want)) {
				t.Errorf("%q: want %q, got %+v", content, want, got)
			}
		}
	}
	if got := run(gitlab, "", "call", "issue.create", "project_id=1001", "title=T", "description=@"+file); !strings.Contains(got.stderr, "--description-file") {
		t.Errorf("@file gives no notice: %+v", got)
	}
}

func TestErrorsAreInTheSyntaxThatWasTyped(t *testing.T) {
	gitlab := gitlabtest.New(t)
	for line, want := range map[string]string{
		"issue delete 1" + inProject:                        "repeat the command with --confirm; --preview shows",
		"call issue.delete project_id=1001 issue_iid=1":     "repeat the command with confirm=true; preview=true shows",
		"issue create" + inProject:                          "See gitlab-mcp issue create --help",
		"issue create --description a" + inProject:          "issue.create: --title is required",
		"issue get" + inProject:                             "--issue-iid is required",
		"issue list --state issue_type" + inProject:         `"issue_type"`,
		"issue get 99" + inProject:                          "issue.get project_id=my-group/my-project issue_iid=99: ",
		"issue get --issue-iid 1 --issue-iid 2" + inProject: `use --each '[{"issue_iid":"1"},{"issue_iid":"2"}]'`,
		"issue list --stat opened":                          "did you mean --state?",
		"issue lst --state opened":                          `did you mean "list"?`,
		"isue list":                                         "\tissue",
		"issue create --title Two words":                    `"words" belongs to no flag`,
		"issue update --confidential false":                 "--preview=false",
		"issue get 1 2":                                     `"2" belongs to no flag`,
		"epic list --group-id my-group":                     "premium",
		"call issue.list --state opened":                    "gitlab-mcp issue list takes them as flags",
		"call issue list":                                   "write gitlab-mcp call issue.list",
		"call issue":                                        "gitlab-mcp issue --help",
		"call https://gitlab.test/a/b/-/issues/1":           "web_url=https://gitlab.test/a/b/-/issues/1",
		"call nothing.likeit":                               "gitlab-mcp find",
		"setup":                                             "For example: gitlab-mcp setup",
	} {
		got := run(gitlab, "", strings.Fields(line)...)
		if got.status == 0 || got.stdout != "" || !strings.Contains(got.stderr, want) || strings.Contains(got.stderr, "gitlab_find_action") {
			t.Errorf("%s: want a failure naming %q, got %+v", line, want, got)
		}
	}
}

func TestHelpNamesTheActionOrTheDomain(t *testing.T) {
	gitlab := gitlabtest.New(t)
	for line, want := range map[string]string{
		"issue list --help": "--state TEXT", "help issue list": "--state TEXT", "call issue.list --help": "--state TEXT",
		"describe issue list --json=false": "--state TEXT", "issue": "add-label", "help mr": "submit-review", "describe issue": `"issue.close"`,
		"describe": "merge-request", "__complete issue cl": "close", "__complete issue list --state op": "opened", "__complete merge-r": "merge-request",
	} {
		if got := run(gitlab, "", strings.Fields(line)...); got.status != 0 || !strings.Contains(got.stdout, want) {
			t.Errorf("%s: want %q, got %+v", line, want, got)
		}
	}
	if len(gitlab.Requests()) > 0 {
		t.Errorf("help sent %v", gitlab.Requests())
	}
}

func TestNoDomainIsHiddenByACommand(t *testing.T) {
	gitlab := gitlabtest.New(t)
	for _, domain := range generated.Catalog.Domains {
		if got := run(gitlab, "", domain.Name); !strings.Contains(got.stdout, "Usage: gitlab-mcp "+dashed(domain.Name)+" ACTION") {
			t.Errorf("%s: %+v", domain.Name, got)
		}
	}
}

func TestACallInANoticeBecomesACommandThatKeepsItsText(t *testing.T) {
	own := syntax{catalog: &generated.Catalog, action: generated.Catalog.Find("issue.list"), flags: true}
	for params, want := range map[string]string{
		`{"search":"it's $(x) confirm: true","confidential":true}`: `gitlab-mcp issue list --confidential --search 'it'\''s $(x) confirm: true'`,
		`{"labels":["a","b c"],"page":2}`:                          `gitlab-mcp issue list --labels a --labels 'b c' --page 2`,
		`{"labels":["a,b"]}`:                                       `gitlab-mcp call issue.list '{"labels":["a,b"]}'`,
		`{"search":"a\nb"}`:                                        `gitlab-mcp call issue.list '{"search":"a\nb"}'`,
		`{"not":{"labels":["a"]}}`:                                 `gitlab-mcp call issue.list '{"not":{"labels":["a"]}}'`,
	} {
		if !json.Valid([]byte(params)) {
			t.Fatal(params)
		}
		if got := own.reword("[Continue with " + params + ", or issue.list " + params + "]"); got != "[Continue with "+want+", or "+want+"]" {
			t.Errorf("%s became %s", params, got)
		}
	}
}

func TestAWriteThatFailsForOneTargetFailsTheCommand(t *testing.T) {
	gitlab := gitlabtest.New(t)
	for verb, status := range map[string]int{"close": 1, "get": 0} {
		got := run(gitlab, "", "issue", verb, "--project-id", gitlabtest.ProjectPath, "--confirm", "--each", `[{"issue_iid":1},{"issue_iid":99}]`)
		if got.status != status || !strings.Contains(got.stdout, "1 of 2 targets done") {
			t.Errorf("%s: %+v", verb, got)
		}
	}
}

func TestStdinFillsOnlyOneFlag(t *testing.T) {
	gitlab := gitlabtest.New(t)
	got := run(gitlab, "Text", "issue", "update", "1", "--project-id", gitlabtest.ProjectPath, "--title-file", "-", "--description-file", "-")
	if got.status != 1 || !strings.Contains(got.stderr, "only one flag") || len(gitlab.Writes()) > 0 {
		t.Errorf("%+v", got)
	}
}

func TestHelpBeforeACommandNeverRunsIt(t *testing.T) {
	gitlab := gitlabtest.New(t)
	for _, command := range []string{"--help issue close 1 --project-id 1001", "-h issue.close 1 --project-id 1001", "-h undo last", "--help call issue.close"} {
		got := run(gitlab, "", strings.Fields(command)...)
		if got.status != 0 || !strings.Contains(got.stdout, "Usage") || len(gitlab.Requests()) > 0 {
			t.Errorf("%s: %+v", command, got)
		}
	}
}
