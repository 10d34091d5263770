package engine

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"gitlab-mcp/generated"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/policy"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/instance"
	"gitlab-mcp/internal/test/gitlabtest"
)

type retitleInput struct {
	Project string `json:"project_id" required:"true" role:"project"`
	IID     int    `json:"issue_iid" required:"true"`
	Then    string `json:"then"`
}

// retitle shouts an issue's title, and then does what its input says.
func retitle(ctx context.Context, s *Call, in retitleInput) (Answer, error) {
	var issue struct {
		Title string `json:"title"`
	}
	params := Params{"project_id": in.Project, "issue_iid": in.IID}
	if err := s.Do(ctx, "issue.get", params, &issue); err != nil {
		return Answer{}, err
	}
	s.Progress(1, 2, "read")
	err := s.Do(ctx, "issue.update", Params{"project_id": in.Project, "issue_iid": in.IID, "title": strings.ToUpper(issue.Title)}, &issue)
	switch {
	case err != nil || in.Then == "":
		return Answer{Data: issue, Text: "retitled"}, err
	case in.Then == "panic":
		panic("lost the plot")
	}
	return Answer{}, s.Do(ctx, in.Then, params, nil)
}

func retitler(t *testing.T, effect catalog.Effect, rules policy.Rules) (*gitlabtest.Server, func(*Caller, string) (string, error)) {
	server, registry := gitlabtest.New(t), &Registry{}
	Register(registry, catalog.Action{
		ID: "team.retitle", Effect: effect, Uses: []string{"issue.get", "issue.update", "issue.delete"},
	}, retitle)
	client, _ := gitlab.New(gitlab.Options{URL: server.URL, Token: gitlab.StaticToken(server.Token)})
	engine, err := New(Setup{
		Catalog: &generated.Catalog, Registry: registry, Rules: rules, Instances: instance.Set{{Name: "default", Client: client}},
	})
	if err != nil {
		t.Fatal(err)
	}
	return server, func(caller *Caller, more string) (string, error) {
		arguments := json.RawMessage(`{"project_id":"my-group/my-project","issue_iid":"#2"` + more + `}`)
		output, err := Render(engine.Call(t.Context(), caller, Request{Action: "team.retitle", Arguments: arguments}))
		return output.Text, err
	}
}

func TestAHandlerRunsThroughThePath(t *testing.T) {
	server, run := retitler(t, catalog.Write, policy.Rules{Toolsets: []string{"team"}})
	var progress string
	text, err := run(&Caller{Progress: func(_, _ float64, message string) { progress = message }}, `,"output":"json"`)
	if title := server.Project.Issue(2).Title; err != nil || title != strings.ToUpper(title) || !strings.Contains(text, title) || progress != "read" {
		t.Errorf("got %q, %v, progress %q, title %q", text, err, progress, title)
	}
}

func TestAHandlerCannotGetRoundThePath(t *testing.T) {
	for name, c := range map[string]struct {
		effect     catalog.Effect
		rules      policy.Rules
		more, want string
		writes     int
	}{
		"safe mode":       {catalog.Write, policy.Rules{SafeMode: true}, ``, "PUT http", 0},
		"declared a read": {catalog.Read, policy.Rules{}, ``, "declared a read", 0},
		"denied step":     {catalog.Write, policy.Rules{DenyActions: []string{"issue.delete"}}, `,"then":"issue.delete","confirm":true`, "refused", 1},
		"undeclared step": {catalog.Write, policy.Rules{}, `,"then":"issue.close"`, "without listing it", 1},
		"late consent":    {catalog.Write, policy.Rules{}, `,"then":"issue.delete"`, "confirm: true", 1},
		"panic":           {catalog.Write, policy.Rules{}, `,"then":"panic"`, "lost the plot", 1},
	} {
		server, run := retitler(t, c.effect, c.rules)
		text, err := run(&Caller{CanConfirm: true}, c.more)
		if err != nil {
			text = err.Error()
		}
		if !strings.Contains(text, c.want) || len(server.Writes()) != c.writes || errors.As(err, new(*ConfirmationNeeded)) {
			t.Errorf("%s: got %q after %v", name, text, server.Writes())
		}
	}
}
