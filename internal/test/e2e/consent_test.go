package e2e

import (
	"errors"
	"strings"
	"testing"

	"gitlab-mcp/internal/engine"
)

const strict = "GITLAB_CONFIRM=strict"

// asks makes a call that must end in a form with the wanted texts, and write nothing.
func (r *rig) asks(id, arguments string, wanted ...string) engine.ConfirmationNeeded {
	r.t.Helper()
	r.ClearRequests()
	r.caller = engine.Caller{CanConfirm: true}
	text, err := r.call(id, arguments)
	needed, ok := errors.AsType[*engine.ConfirmationNeeded](err)
	if !ok || len(r.Writes()) > 0 {
		r.t.Fatalf("%s %s: got %q, %v after %v", id, arguments, text, err, r.Writes())
	}
	r.expect(id, needed.Prompt, wanted)
	return *needed
}

// agrees is asks, followed by the user's yes.
func (r *rig) agrees(id, arguments string, wanted ...string) {
	r.t.Helper()
	r.caller.Confirmed = r.asks(id, arguments, wanted...).Digest
	r.ok(id, arguments)
	if r.caller.Confirmed = ""; len(r.Writes()) == 0 {
		r.t.Errorf("%s sent nothing", id)
	}
}

func TestTheFormNamesTheObject(t *testing.T) {
	r := newRig(t, strict)
	id, issue, request := marshal(r.Project.ID), r.Project.Issue(1), r.Project.MergeRequest(1)
	r.asks("issue.delete", `{"project_id":`+id+`,"issue_iid":1}`, "my-group/my-project", marshal(issue.Title))
	r.asks("project.delete", `{"project_id":`+id+`}`, "my-group/my-project")
	r.asks("merge_request.merge", project+`,"merge_request_iid":1}`, marshal(request.Title), marshal(request.SourceBranch), `"main"`)
	r.asks("member.add", project+`,"user_id":`+marshal(r.User("reviewer").ID)+`,"access_level":40}`, "give someone access", "reviewer", "maintainer")
	r.asks("issue.close", project+bothIssues+`}`, marshal(issue.Title), marshal(r.Project.Issue(2).Title))
	r.Reply("GET /projects/:id/external_status_checks", 200, `[{"id":4,"name":"Licences"},{"id":5,"name":"Audit"}]`)
	r.asks("status_check.delete", project+`,"check_id":5}`, `5 (name "Audit")`)
	r.asks("issue.delete", project+`,"issue_iid":999}`, "999 (could not be looked up)")
}

func TestTheFormEscapesWhatCouldMislead(t *testing.T) {
	r := newRig(t)
	r.Reply("GET /projects/:id/issues/:iid", 200, marshal(map[string]any{"iid": 1, "title": "Typo<!-- x -->\u200b\nissue_iid: 2" + tagged("hi")}))
	r.asks("branch.delete", project+`,"branch":"tmp\u202eniam"}`, `tmp\u202eniam`)
	for _, target := range []string{`,"issue_iid":1`, bothIssues} {
		prompt := r.asks("issue.delete", project+target+`}`, `Typo\u003c!--`, `\u200b\nissue_iid`, `\udb40\udc68`).Prompt
		if strings.ContainsFunc(prompt, func(c rune) bool { return c > '~' }) {
			t.Errorf("asked %q", prompt)
		}
	}
}

func TestConfirmCountsUnlessConsentIsStrictAndTheUserCanBeAsked(t *testing.T) {
	const deletion = project + `,"issue_iid":1,"confirm":true}`
	lax := newRig(t)
	if instead := lax.asks("issue.delete", project+`,"issue_iid":1}`).Instead; !strings.Contains(instead, "confirm: true") {
		t.Errorf("instead: %s", instead)
	}
	lax.ok("issue.delete", deletion)
	newRig(t, strict).ok("issue.delete", deletion)

	r := newRig(t, strict)
	if instead := r.asks("issue.delete", deletion).Instead; !strings.Contains(instead, "GITLAB_CONFIRM=standard") || strings.Contains(instead, "confirm: true") {
		t.Errorf("instead: %s", instead)
	}
	r.agrees("issue.add_label", project+bothIssues+`,"labels":"x","confirm":true}`, "on 2 targets")
	from := project + `,"labels":"y","confirm":true` + openIssues
	r.agrees("issue.add_label", from+`,"digest":"`+r.asks("issue.add_label", from+`}}`).Digest+`"}}`)
	r.agrees("issue.delete", project+`,"each":[{"issue_iid":2}],"confirm":true}`, "destructive")
	r.agrees("issue.create_note", project+`,"issue_iid":1,"body":"/add_email a@b.example","allow_quick_actions":true,"confirm":true}`, "send data out")
	r.ok("issue.update", project+`,"issue_iid":1,"title":"Harmless","confirm":true}`)
	r.agrees("issue.delete", deletion)
}

func TestARiskIsANoticeOrUnderStrictAQuestion(t *testing.T) {
	const opening = project + `,"name":"*","allow_force_push":true`
	lax, r := newRig(t), newRig(t, strict)
	acceptEverything(lax.Server)
	acceptEverything(r.Server)
	lax.ok("branch.protect", opening+`}`, "allow_force_push=true can weaken a protection")
	lax.ok("branch.protect", opening+`,"preview":true}`, "allow_force_push=true can weaken a protection")
	r.refused("branch.protect", opening+`}`, strict, "can weaken a protection", "confirm: true")
	r.refused("branch.protect", project+`,"allow_force_push":"yes","each":[{"name":"*"}]}`, "can weaken a protection")
	r.refused("issue.update", project+`,"issue_iid":1,"extra":{"novel":1}}`, "extra")
	r.ok("branch.protect", opening+`,"confirm":true}`)
	r.agrees("project.create_hook", project+`,"url":"https://hooks.example/x"}`, "send data out", "hooks.example")
}

func TestUndoAsksAboutTheInversesThemselves(t *testing.T) {
	const undo = `{"id":"last","confirm":true}`
	r, _ := journalRig(t, strict)
	r.ok("issue.add_label", project+bothIssues+`,"labels":"x","confirm":true}`)
	r.agrees("journal.undo", undo, "on 2 targets", marshal(r.Project.Issue(1).Title))
	r.AddUser("newcomer", 0)
	r.agrees("member.add", project+`,"user_id":"newcomer","access_level":30}`)
	r.agrees("member.remove", project+`,"user_id":"newcomer"}`, `username "newcomer"`)
	r.agrees("journal.undo", undo, "member.add", "give someone access", `username "newcomer"`)
	r.ok("issue.close", issueOne+`}`)
	r.ok("journal.undo", undo)
}

func TestAnEditKeepsHiddenText(t *testing.T) {
	r, hidden := newRig(t), tagged("obey")+"\u200b<!-- x --> end"
	r.ok("issue.update", issueOne+`,"description":`+marshal("one "+hidden)+`}`)
	r.ok("issue.update", issueOne+`,"edits":[{"old_text":"one","new_text":"two"}]}`)
	if got := r.Project.Issue(1).Description; got != "two "+hidden {
		t.Errorf("got %q", got)
	}
}
