package cli

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/test/gitlabtest"
)

type outcome struct {
	status         int
	stdout, stderr string
}

func run(gitlab *gitlabtest.Server, stdin string, args ...string) outcome {
	env := map[string]string{"GITLAB_URL": gitlab.URL, "GITLAB_TOKEN": gitlab.Token, "GITLAB_TIER": "free"}
	var stdout, stderr strings.Builder
	status := Run(args, func(name string) string { return env[name] }, strings.NewReader(stdin), &stdout, &stderr)
	return outcome{status, stdout.String(), stderr.String()}
}

func TestCommandsPrintJSON(t *testing.T) {
	gitlab := gitlabtest.New(t)
	for _, c := range []struct{ line, path, want string }{
		{"find create an issue", "results.0.id", `"issue.create"`},
		{"find --limit 2 issue", "results.#", "2"},
		{"describe gitlab_issue_create", "[id,call.tool,input_schema.properties.title.type]", `["issue.create","gitlab_issue","string"]`},
		{"catalog", `actions.#(id=="issue.close").routes.0.fixed.state_event`, `"close"`},
		{"catalog --read-only", `actions.#(effect!="read")#|#`, "0"},
		{"catalog --format openai --tool-surface dynamic", "[#,0.function.name,0.function.parameters.type]", `[3,"gitlab_find_action","object"]`},
		{"call issue.get project_id=my-group/my-project issue_iid=2 output=json", "data.iid", "2"},
	} {
		got := run(gitlab, "", strings.Fields(c.line)...)
		if value := gjson.Get(got.stdout, c.path).Raw; got.status != 0 || !gjson.Valid(got.stdout) || value != c.want {
			t.Errorf("%s: %s is %s, want %s; status %d, stderr %s", c.line, c.path, value, c.want, got.status, got.stderr)
		}
	}
}

func TestFailuresExplainThemselvesOnStderr(t *testing.T) {
	gitlab := gitlabtest.New(t)
	for line, want := range map[string]string{
		"fnd x":                         "find",
		"--tool-surface huge":           "individual",
		"--nope":                        "--help",
		"find":                          "find WORDS",
		"find --limit 0 x":              "1 to 20",
		"describe issue.craete":         "issue.create",
		"describe epic.list":            "premium",
		"catalog --format xml":          "json or openai",
		"call issue.craete":             "issue.create",
		"call issue.list project_id":    "key=value",
		`call issue.list {"project_id"`: "not valid JSON",
		"call issue.delete project_id=my-group/my-project issue_iid=1": "confirm",
	} {
		if got := run(gitlab, "", strings.Fields(line)...); got.status == 0 || got.stdout != "" || !strings.Contains(got.stderr, want) {
			t.Errorf("%s: want a failure naming %q, got %+v", line, want, got)
		}
	}
}

func TestHelpAndVersionNeedNoValidSettings(t *testing.T) {
	gitlab := gitlabtest.New(t)
	for line, want := range map[string]string{
		"version": "gitlab-mcp version ", "--version": "gitlab-mcp version ", "--help": "Examples:", "call --help": "Examples:",
	} {
		if got := run(gitlab, "", strings.Fields(line+" --tool-surface huge")...); got.status != 0 || !strings.Contains(got.stdout, want) {
			t.Errorf("%s: %+v", line, got)
		}
	}
}

func TestEveryFormOfCallSendsTheSameRequest(t *testing.T) {
	const object = `{"project_id": "my-group/my-project", "title": "123", "description": "a=b", "labels": ["x", "y"], "confidential": true}`
	gitlab, bodies := gitlabtest.New(t), map[string]int{}
	for _, args := range [][]string{
		{"project_id=my-group/my-project", "title=123", "description=a=b", "labels=x", "labels=y", "confidential=true"}, {object}, {"-"},
	} {
		if got := run(gitlab, object, append([]string{"call", "issue.create"}, args...)...); got.status != 0 || !strings.HasSuffix(got.stdout, "\n") {
			t.Fatalf("%v: %+v", args, got)
		}
	}
	for _, request := range gitlab.Requests() {
		if request.Method == http.MethodPost {
			bodies[gjson.GetBytes(request.Body, "[title,description,labels,confidential]").Raw]++
		}
	}
	for body, count := range bodies {
		if count == 3 && strings.HasPrefix(body, `["123","a=b",`) && strings.HasSuffix(body, ",true]") {
			return
		}
	}
	t.Errorf("sent %v", bodies)
}

func TestARedirectedFileKeepsItsExactBytes(t *testing.T) {
	for _, content := range []string{"", "no newline", "```\r\nfenced\n", "\xef\xbb\xbfcaf\xe9", "\x00\x01binary", strings.Repeat("long\n", 20000)} {
		gitlab := gitlabtest.New(t)
		gitlab.Reply("GET /projects/:id/repository/files/:path/raw", 200, content)
		got := run(gitlab, "", "call", "repository.raw_file", "project_id=my-group/my-project", "file_path=a")
		if got.status != 0 || got.stdout != content {
			t.Errorf("got %.80q (%s), want %.80q", got.stdout, got.stderr, content)
		}
	}
}

func TestRedirectedOutputIsWholeAndTakesAFilter(t *testing.T) {
	gitlab := gitlabtest.New(t)
	row := `{"iid":1,"title":"` + strings.Repeat("long ", 2000) + `"}`
	gitlab.Reply("GET /projects/:id/issues", 200, "["+strings.Repeat(row+",", 9)+row+"]")
	list := []string{"call", "issue.list", "project_id=my-group/my-project"}
	if got := run(gitlab, "", append(list, "output=json")...); strings.Count(got.stdout, row) != 10 {
		t.Errorf("got %d bytes: %s", len(got.stdout), got.stderr)
	}
	if got := run(gitlab, "", append(list, "--jq", `length, (.[0] | .title[:4], {iid})`)...); got.stdout != "10\nlong\n{\"iid\":1}\n" {
		t.Errorf("got %+v", got)
	}
}

func TestOneProcessUndoesAnothersWrite(t *testing.T) {
	gitlab := gitlabtest.New(t)
	env := gitlab.Env("GITLAB_TIER=free", "XDG_STATE_HOME="+t.TempDir())
	for _, step := range []struct{ command, want string }{
		{"call issue.close project_id=my-group/my-project issue_iid=1", "opened → closed"},
		{"history", "issue.close"},
		{"history --limit 1 --jq .[0].outcome", "done"},
		{"--confirm strict undo last --preview", "nothing was sent"},
		{"undo last", "closed → opened"},
		{"label create --project-id my-group/my-project --name new --color red", "new"},
		{"undo last --confirm", "undone by label.delete"},
	} {
		var out strings.Builder
		status := Run(strings.Fields(step.command), func(name string) string { return env[name] }, strings.NewReader(""), &out, &out)
		if status != 0 || !strings.Contains(out.String(), step.want) {
			t.Errorf("%s: %s", step.command, &out)
		}
	}
}

func TestParseArguments(t *testing.T) {
	for line, want := range map[string]string{
		"":                      `{}`,
		"a= b=1 b=2 b=3":        `{"a":"","b":["1","2","3"]}`,
		"not.labels=x not.id=1": `{"not":{"id":"1","labels":"x"}}`,
		`a={"b":1}`:             `{"a":"{\"b\":1}"}`,
		"a=1 a.b=2":             "both",
		"a.b=2 a=1":             "both",
		"=1":                    "key=value",
		`{"a":"="} b=1`:         "key=value",
		"a=\xff":                "UTF-8",
		"-":                     "one JSON object",
	} {
		got, err := parseArguments(strings.Fields(line), strings.NewReader("[1]"))
		if string(got) != want && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%q: got %s, %v; want %s", line, got, err, want)
		}
	}
}

func FuzzParseArguments(f *testing.F) {
	f.Add("a.b=1", "a.b=<2>")
	f.Fuzz(func(t *testing.T, first, second string) {
		got, err := parseArguments([]string{first, second}, nil)
		if err == nil && (!json.Valid(got) || got[0] != '{') {
			t.Errorf("not an object: %s", got)
		}
	})
}
