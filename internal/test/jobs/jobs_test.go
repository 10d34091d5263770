package jobs

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/test/gitlabtest"
	"gitlab-mcp/internal/test/mcptest"
)

const (
	// maxCalls is for all the jobs together, with those that ask for consent, and three of them again on the dynamic surface.
	maxCalls = 80
	// maxAnswer, in bytes, keeps a job from passing by handing its rows to the model.
	maxAnswer = 6000
)

func newDesk(t *testing.T, team *Team, settings ...string) *Desk {
	session := mcptest.Start(t, mcptest.Options{Env: team.Env(append(settings, "XDG_STATE_HOME="+t.TempDir())...)})
	return &Desk{Team: team, Send: func(tool string, arguments json.RawMessage) (string, error) {
		result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: tool, Arguments: arguments})
		if err != nil {
			return "", err
		}
		text := result.Content[0].(*mcp.TextContent).Text
		if result.IsError {
			return "", errors.New(text)
		}
		if len(text) > maxAnswer && tool != "gitlab_find_action" {
			t.Errorf("%s %.200s answered with %d bytes", tool, arguments, len(text))
		}
		return text, nil
	}}
}

func TestWholeJobs(t *testing.T) {
	team := NewTeam(gitlabtest.New(t))
	free, paid := newDesk(t, team), newDesk(t, team, "GITLAB_TIER=ultimate")
	dynamic := newDesk(t, NewTeam(gitlabtest.New(t)), "TOOL_SURFACE=dynamic")
	dynamic.Dynamic = true
	run := func(name string, d *Desk, job Job) {
		t.Run(name, func(t *testing.T) {
			before := d.Calls
			if err := d.Run(job); err != nil {
				t.Error(err)
			}
			t.Log("calls:", d.Calls-before)
		})
	}
	for _, job := range All() {
		if job.Paid {
			run(job.Name, paid, job)
		} else {
			run(job.Name, free, job)
		}
	}
	for _, job := range []Job{Review, Figures, NotYetDeployed} {
		do := job.Do
		job.Do = func(d *Desk) { search(d, job); do(d) }
		run("Dynamic: "+job.Name, dynamic, job)
	}
	calls := free.Calls + paid.Calls + dynamic.Calls
	t.Log("calls in all:", calls)
	if calls > maxCalls {
		t.Errorf("the jobs took %d calls, and may take %d", calls, maxCalls)
	}
}

func search(d *Desk, job Job) {
	for words, id := range job.Search {
		found := d.Tool("gitlab_find_action", Object{"query": words})
		var ids []string
		for _, result := range gjson.Get(found, "results.#.id").Array() {
			ids = append(ids, result.Str)
		}
		d.expect(words+": "+strings.Join(ids, " ")+" ", []string{" " + id + " "})
	}
}

func TestSearchLeadsToEveryJob(t *testing.T) {
	d := newDesk(t, &Team{Server: gitlabtest.New(t)}, "GITLAB_TIER=ultimate")
	for _, job := range All() {
		if err := d.Run(Job{Do: func(d *Desk) { search(d, job) }}); err != nil {
			t.Errorf("%s: %v", job.Name, err)
		}
	}
}
