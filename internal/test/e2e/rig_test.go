package e2e

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"gitlab-mcp/internal/app"
	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/local/workspace"
	"gitlab-mcp/internal/test/gitlabtest"
)

// project opens the arguments of a call to the stand-in's project.
const project = `{"project_id":"my-group/my-project"`

// rig is an engine in front of its own stand-in.
type rig struct {
	*gitlabtest.Server
	t      *testing.T
	engine *engine.Engine
	caller engine.Caller
}

// environment points the server at a stand-in on Ultimate. Settings are written NAME=value.
func environment(gitlab *gitlabtest.Server, settings ...string) map[string]string {
	return gitlab.Env(append([]string{"GITLAB_TIER=ultimate"}, settings...)...)
}

// newEngine builds an engine from these variables. A dir that is not empty becomes its working directory.
func newEngine(env map[string]string, dir string) (*engine.Engine, error) {
	cfg, err := config.Load(nil, func(name string) string { return env[name] })
	if err != nil {
		return nil, err
	}
	if dir != "" {
		cfg.Machine = workspace.Machine{Dir: dir}
	}
	return app.New(cfg, nil)
}

func newRig(t *testing.T, settings ...string) *rig {
	t.Helper()
	r := &rig{Server: gitlabtest.New(t), t: t}
	var err error
	if r.engine, err = newEngine(environment(r.Server, settings...), ""); err != nil {
		t.Fatal(err)
	}
	return r
}

// acceptEverything answers every route with an empty object, or with the least that its wrapper takes for an answer.
func acceptEverything(gitlab *gitlabtest.Server) {
	gitlab.Reply("* /*path", 200, `{}`)
	gitlab.Reply("GET /projects/:id/repository/files/:path/blame", 200, `[]`)
	gitlab.Reply("POST /projects/:id/repository/blobs/batch", 200, `[]`)
	gitlab.Reply("GET /projects/:id/pipelines/:pipeline_id/test_report", 200, `{"total_count":0}`)
}

func (r *rig) call(id, arguments string) (string, error) {
	output, err := engine.Render(r.engine.Call(r.t.Context(), &r.caller, engine.Request{Action: id, Arguments: json.RawMessage(arguments)}))
	return output.Text, err
}

// ok makes a call that must succeed and show each of the wanted texts.
func (r *rig) ok(id, arguments string, wanted ...string) string {
	r.t.Helper()
	text, err := r.call(id, arguments)
	if err != nil {
		r.t.Fatalf("%s %s: %v", id, arguments, err)
	}
	r.expect(id, text, wanted)
	return text
}

// fails makes a call that must fail with each of the wanted texts.
func (r *rig) fails(id, arguments string, wanted ...string) string {
	r.t.Helper()
	text, err := r.call(id, arguments)
	if err == nil {
		r.t.Fatalf("%s %s succeeded: %s", id, arguments, text)
	}
	r.expect(id, err.Error(), wanted)
	return err.Error()
}

// refused is fails for a call that must also write nothing.
func (r *rig) refused(id, arguments string, wanted ...string) {
	r.t.Helper()
	r.ClearRequests()
	r.fails(id, arguments, wanted...)
	if writes := r.Writes(); len(writes) > 0 {
		r.t.Errorf("%s was refused, but sent %v", id, writes)
	}
}

func (r *rig) expect(id, text string, wanted []string) {
	r.t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			r.t.Errorf("%s: %q is not in:\n%s", id, want, text)
		}
	}
}

func (r *rig) last() gitlabtest.Request {
	r.t.Helper()
	requests := r.Requests()
	if len(requests) == 0 {
		r.t.Fatal("nothing was sent")
	}
	return requests[len(requests)-1]
}

func marshal(value any) string {
	encoded, _ := json.Marshal(value)
	return string(encoded)
}

// once makes a call, and fails if it asks GitLab the same thing twice.
func once(r *rig, id, arguments string, wanted ...string) string {
	r.t.Helper()
	before := len(r.Requests())
	text, seen := r.ok(id, arguments, wanted...), map[string]bool{}
	for _, request := range r.Requests()[before:] {
		key := fmt.Sprint(request.Method, request.Path, request.Query.Encode(), string(request.Body))
		if seen[key] {
			r.t.Errorf("%s asked twice: %s", id, key)
		}
		seen[key] = true
	}
	return text
}
