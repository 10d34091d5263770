package gitlabmcp_test

import (
	"context"
	"strings"
	"testing"

	gitlabmcp "gitlab-mcp"
)

func action[In any](spec gitlabmcp.Spec) gitlabmcp.Action {
	return gitlabmcp.NewAction(spec, func(_ context.Context, _ *gitlabmcp.Call, in In) (gitlabmcp.Answer, error) {
		return gitlabmcp.Answer{Data: in}, nil
	})
}

var echo = gitlabmcp.Spec{ID: "team.echo", Summary: "Repeat the input.", Effect: gitlabmcp.Read}

func TestAnIncompleteActionIsRefusedAtTheStart(t *testing.T) {
	type clash struct {
		Preview bool `json:"preview"`
	}
	type badDefault struct {
		Limit int `json:"limit" default:"many"`
	}
	for want, refused := range map[string]gitlabmcp.Action{
		"needs an Effect":       action[struct{}](gitlabmcp.Spec{ID: "team.echo", Summary: "Repeat."}),
		"needs a Summary":       action[struct{}](gitlabmcp.Spec{ID: "team.echo", Effect: gitlabmcp.Read}),
		"clashes with":          action[struct{}](gitlabmcp.Spec{ID: "issue.get", Summary: "Read.", Effect: gitlabmcp.Read}),
		"does not exist":        action[struct{}](gitlabmcp.Spec{ID: "a.b", Summary: "Read.", Effect: gitlabmcp.Read, Uses: []string{"c.d"}}),
		"must be a struct":      action[string](echo),
		"is an option":          action[clash](echo),
		"is not a JSON integer": action[badDefault](echo),
	} {
		_, err := gitlabmcp.New(&gitlabmcp.Options{
			URL: "http://127.0.0.1:1", Token: "x", Getenv: func(string) string { return "" }, Actions: []gitlabmcp.Action{refused},
		})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestDefaultsAreAppliedAtAnyDepth(t *testing.T) {
	type input struct {
		Limit int  `json:"limit" default:"20"`
		Open  bool `json:"open" default:"true"`
		Rows  []struct {
			Side string `json:"side" default:"new"`
			Line int    `json:"line"`
		} `json:"rows"`
	}
	server, stop := embedded(action[input](echo))
	defer stop()
	result, err := server.Call(t.Context(), "team.echo", gitlabmcp.Params{"open": false, "rows": []gitlabmcp.Params{{"line": 3}}})
	if want := `{"limit":20,"open":false,"rows":[{"side":"new","line":3}]}`; err != nil || string(result.Data) != want {
		t.Errorf("got %+v, %v, want %s", result, err, want)
	}
}

func TestAFileIsBytesAndCanStillBeShown(t *testing.T) {
	server, stop := embedded()
	defer stop()
	result, err := server.Call(t.Context(), "repository.raw_file", gitlabmcp.Params{"project_id": "my-group/my-project", "file_path": "README.md"})
	if err != nil {
		t.Fatal(err)
	}
	if text, err := result.Text(); err != nil || len(result.File) == 0 || !strings.Contains(text, "```\n"+string(result.File)) {
		t.Errorf("the file is %q and its text %q, %v", result.File, text, err)
	}
}

func TestServeStdioRunsAnAddedAction(t *testing.T) {
	server, stop := embedded(countIssues)
	defer stop()
	requests := `{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":{"name":"t","version":"1"}}}
{"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"gitlab_team","arguments":{"action":"count_issues","params":{"project_id":"my-group/my-project"}}}}
`
	var out strings.Builder
	if err := server.ServeStdio(t.Context(), strings.NewReader(requests), &out); err != nil || !strings.Contains(out.String(), "2 opened issues") {
		t.Errorf("got %v:\n%s", err, &out)
	}
}
