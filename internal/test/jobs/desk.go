// Package jobs holds a team's whole jobs, done through MCP tools on a stand-in of a team's size. The tests check their
// outcomes and count their calls, and the benchmark sets them beside a peer's.
package jobs

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// Job is one piece of work. Jobs do not depend on each other, and each can be done once on a [Team].
type Job struct {
	Name string
	// Search holds the words with which a model would look for an action of the job, and that action.
	Search map[string]string
	Paid   bool // it needs Ultimate
	// Arrange, if set, makes the job's starting point. Do makes its calls, and Done, if set, checks what they wrote.
	Arrange func(*Team)
	Do      func(*Desk)
	Done    func(*Team) error
}

// Desk is where a job is done: a team's GitLab and a client of some server.
type Desk struct {
	*Team
	// Send calls a tool. An error is the tool's own or the protocol's.
	Send func(tool string, arguments json.RawMessage) (string, error)
	// Dynamic sends every action through the dynamic surface's one tool.
	Dynamic bool
	Calls   int

	faults []error
}

// Run does a job, and returns all that went wrong.
func (d *Desk) Run(job Job) error {
	d.faults = nil
	if job.Arrange != nil {
		job.Arrange(d.Team)
	}
	job.Do(d)
	if job.Done != nil {
		d.faults = append(d.faults, job.Done(d.Team))
	}
	return errors.Join(d.faults...)
}

// Tool makes a call that must succeed and show each of the wanted texts.
func (d *Desk) Tool(name string, arguments Object, wanted ...string) string {
	text, err := d.send(name, arguments)
	if err != nil {
		d.faults = append(d.faults, fmt.Errorf("%s: %w", name, err))
		return ""
	}
	d.expect(text, wanted)
	return text
}

func (d *Desk) send(tool string, arguments Object) (string, error) {
	encoded, err := json.Marshal(arguments)
	if err != nil {
		return "", err
	}
	d.Calls++
	return d.Send(tool, encoded)
}

func (d *Desk) expect(text string, wanted []string) {
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			d.faults = append(d.faults, fmt.Errorf("%q is not in:\n%.2000s", want, text))
		}
	}
}

func (d *Desk) envelope(id string, params Object) (tool string, arguments Object) {
	if d.Dynamic {
		return "gitlab_execute_action", Object{"action": id, "params": params}
	}
	domain, action, _ := strings.Cut(id, ".")
	return "gitlab_" + domain, Object{"action": action, "params": params}
}

// do is [Desk.Tool] for an action.
func (d *Desk) do(id string, params Object, wanted ...string) string {
	tool, arguments := d.envelope(id, params)
	return d.Tool(tool, arguments, wanted...)
}

// agreed makes two calls: one that must be held back with nothing written, and the same with the user's consent.
func (d *Desk) agreed(id string, params Object, wanted ...string) string {
	before := len(d.Writes())
	text, err := d.send(d.envelope(id, params))
	if err == nil || !strings.Contains(err.Error(), "confirm: true") || len(d.Writes()) > before {
		d.faults = append(d.faults, errors.Join(fmt.Errorf("%s did not wait for consent: %s", id, text), err))
		return ""
	}
	if each, listed := params["each"].(Object); listed {
		each["digest"] = d.Pick(err.Error(), `digest (\w+)`)
	}
	params["confirm"] = true
	return d.do(id, params, wanted...)
}

// Pick returns what a pattern's group matches in an answer, as a model copies a value into its next call.
func (d *Desk) Pick(text, pattern string) string {
	found := regexp.MustCompile(pattern).FindStringSubmatch(text)
	if found == nil {
		d.faults = append(d.faults, fmt.Errorf("nothing matches %s in:\n%.2000s", pattern, text))
		return ""
	}
	return found[1]
}
