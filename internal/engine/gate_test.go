package engine

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"gitlab-mcp/generated"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/instance"
	"gitlab-mcp/internal/test/gitlabtest"
)

type sweepInput struct {
	Steps []struct {
		Action string `json:"action"`
		IID    int    `json:"iid"`
	} `json:"steps"`
	Swallow bool `json:"swallow"`
}

// sweep runs its steps in order. With Swallow it goes on after a failure and claims success.
func sweep(ctx context.Context, c *Call, in sweepInput) (Answer, error) {
	for _, step := range in.Steps {
		err := c.Do(ctx, step.Action, Params{"project_id": "my-group/my-project", "issue_iid": step.IID}, nil)
		if err != nil && !in.Swallow {
			return Answer{}, err
		}
	}
	return Answer{Text: "swept"}, nil
}

type sweeper struct {
	*gitlabtest.Server
	t      *testing.T
	engine *Engine
}

func newSweeper(t *testing.T, effect catalog.Effect) sweeper {
	server, registry := gitlabtest.New(t), &Registry{}
	Register(registry, catalog.Action{ID: "team.sweep", Effect: effect, Uses: []string{"issue.close", "issue.delete"}}, sweep)
	client, _ := gitlab.New(gitlab.Options{URL: server.URL, Token: gitlab.StaticToken(server.Token)})
	engine, err := New(Setup{Catalog: &generated.Catalog, Registry: registry, Instances: instance.Set{{Name: "default", Client: client}}})
	if err != nil {
		t.Fatal(err)
	}
	return sweeper{server, t, engine}
}

func (s sweeper) call(caller *Caller, arguments string) (*Result, error) {
	return s.engine.Call(s.t.Context(), caller, Request{Action: "team.sweep", Arguments: json.RawMessage(arguments)})
}

// ask makes a call that must end in a question, with nothing written.
func (s sweeper) ask(arguments string) *ConfirmationNeeded {
	s.t.Helper()
	_, err := s.call(&Caller{CanConfirm: true}, arguments)
	needed, ok := errors.AsType[*ConfirmationNeeded](err)
	if !ok || len(s.Writes()) > 0 {
		s.t.Fatalf("got %v after %v", err, s.Writes())
	}
	return needed
}

const deleteBoth = `{"steps":[{"action":"issue.delete","iid":1},{"action":"issue.delete","iid":2}]`

func TestConsentToOneStepDoesNotCoverAnother(t *testing.T) {
	s := newSweeper(t, catalog.Write)
	needed := s.ask(deleteBoth + `}`)
	_, err := s.call(&Caller{CanConfirm: true, Confirmed: needed.Digest}, deleteBoth+`}`)
	if strings.Contains(needed.Prompt, "issue_iid: 2") || len(s.Writes()) != 1 || s.Project.Issue(2) == nil ||
		err == nil || !strings.Contains(err.Error(), "had already sent issue.delete") {
		t.Errorf("asked %q, then got %v after %v", needed.Prompt, err, s.Writes())
	}
}

func TestOneQuestionNamesEveryHeldStep(t *testing.T) {
	s, arguments := newSweeper(t, catalog.Write), deleteBoth+`,"swallow":true}`
	needed := s.ask(arguments)
	if !strings.Contains(needed.Prompt, "issue_iid: 1") || !strings.Contains(needed.Prompt, "issue_iid: 2") {
		t.Errorf("asked %q", needed.Prompt)
	}
	if _, err := s.call(&Caller{CanConfirm: true, Confirmed: needed.Digest}, arguments); err != nil || len(s.Writes()) != 2 {
		t.Errorf("got %v after %v", err, s.Writes())
	}
}

func TestConsentToADestructiveHandlerCoversItsSteps(t *testing.T) {
	s := newSweeper(t, catalog.Destructive)
	needed := s.ask(deleteBoth + `}`)
	_, err := s.call(&Caller{CanConfirm: true, Confirmed: needed.Digest}, deleteBoth+`}`)
	if !strings.HasPrefix(needed.Prompt, "Run team.sweep") || err != nil || len(s.Writes()) != 2 {
		t.Errorf("asked %q, then got %v after %v", needed.Prompt, err, s.Writes())
	}
}

func TestAHandlerCannotSwallowARefusalOrWriteAfterIt(t *testing.T) {
	s := newSweeper(t, catalog.Write)
	_, err := s.call(nil, `{"steps":[{"action":"issue.delete","iid":1},{"action":"issue.close","iid":2}],"swallow":true}`)
	if err == nil || !strings.Contains(err.Error(), "issue.delete is destructive") || len(s.Writes()) > 0 {
		t.Errorf("got %v after %v", err, s.Writes())
	}
}

func TestAHandlerCannotSwallowAPreview(t *testing.T) {
	s := newSweeper(t, catalog.Write)
	result, err := s.call(nil, `{"steps":[{"action":"issue.close","iid":1},{"action":"issue.delete","iid":2}],"swallow":true,"preview":true}`)
	output, err := Render(result, err)
	if err != nil || !result.Previewed || len(s.Writes()) > 0 {
		t.Fatalf("got %v after %v", err, s.Writes())
	}
	for _, want := range []string{"first 2 writes of team.sweep", "issues/1\n{\"state_event\":\"close\"}", "issue.delete (destructive)\nDELETE"} {
		if !strings.Contains(output.Text, want) {
			t.Errorf("%q is not in:\n%s", want, output.Text)
		}
	}
}

func TestAResultIsMaskedData(t *testing.T) {
	s := newSweeper(t, catalog.Read)
	s.Reply("GET /projects/:id/hooks", 200, `[{"id":1,"token":"hush"},{"id":2}]`)
	result, err := s.engine.Call(t.Context(), nil, Request{
		Domain: "project", Arguments: json.RawMessage(`{"action":"hooks","project_id":"my-group/my-project","max_items":1}`),
	})
	if err != nil || result.Action.ID != "project.hooks" || !json.Valid(result.Data) || strings.Contains(string(result.Data), "hush") ||
		result.Next["offset"] != 1 || result.Next["project_id"] != "my-group/my-project" {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestUnderStrictConsentConfirmAsksAboutAHandlerBeforeItsFirstWrite(t *testing.T) {
	s := newSweeper(t, catalog.Write)
	s.engine.setup.Rules.StrictConsent = true
	const arguments = `{"steps":[{"action":"issue.close","iid":1},{"action":"issue.delete","iid":2}],"confirm":true}`
	needed := s.ask(arguments)
	_, err := s.call(&Caller{CanConfirm: true, Confirmed: needed.Digest}, arguments)
	if !strings.HasPrefix(needed.Prompt, "Run team.sweep") || err != nil || len(s.Writes()) != 2 {
		t.Errorf("asked %q, then got %v after %v", needed.Prompt, err, s.Writes())
	}
}
