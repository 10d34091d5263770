package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"gitlab-mcp/generated"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/instance"
)

const issueOne = project + `,"issue_iid":1`

func journalRig(t *testing.T, settings ...string) (r *rig, file string) {
	home := t.TempDir()
	r = newRig(t, append(settings, "XDG_STATE_HOME="+home)...)
	return r, filepath.Join(home, "gitlab-mcp", "journal.jsonl")
}

// state returns what a read shows of the given fields, or "gone".
func (r *rig) state(id, arguments, fields string) string {
	text, err := r.call(id, arguments+`,"output":"json"}`)
	if err != nil {
		return "gone"
	}
	return gjson.Get(text, "data.["+fields+"]").Raw
}

func TestUndoPutsThingsBack(t *testing.T) {
	const (
		issue   = "title,description,labels,state,assignees.#.id,milestone.id,due_date,confidential"
		request = project + `,"merge_request_iid":1`
	)
	for _, c := range []struct{ write, arguments, read, of, fields, says string }{
		{"issue.update", issueOne + `,"title":"New","description":"d","labels":"api","assignee_ids":[],"milestone_id":0,"due_date":"2027-01-02","confidential":true`,
			"issue.get", issueOne, issue, "assignees: owner → none"},
		{"issue.add_label", issueOne + `,"labels":"api"`, "issue.get", issueOne, issue, "labels: bug → api, bug"},
		{"issue.remove_label", issueOne + `,"labels":"bug"`, "issue.get", issueOne, issue, "labels: bug → none"},
		{"label.delete", project + `,"name":"urgent"`, "label.get", project + `,"name":"urgent"`, "name,color,priority", "Undo: "},
		{"issue.close", issueOne, "issue.get", issueOne, issue, "state: opened → closed"},
		{"issue.set_assignees", issueOne + `,"assignee_ids":["developer"]`, "issue.get", issueOne, issue, "owner → developer"},
		{"issue.update", issueOne + `,"append":"More"`, "issue.get", issueOne, issue, `appended: "More"`},
		{"merge_request.update", request + `,"draft":true,"reviewer_ids":["developer"],"squash":true`,
			"merge_request.get", request, "title,reviewers.#.id,squash", "→ Draft: "},
		{"label.update", project + `,"name":"bug","new_name":"defect","color":"red","description":"d"`,
			"label.get", project + `,"name":"bug"`, "name,color,description", "name: bug → defect"},
		{"milestone.update", project + `,"milestone_id":"v1.1","state_event":"close","due_date":"2027-01-02"`,
			"milestone.get", project + `,"milestone_id":"v1.1"`, "state,due_date", "active → closed"},
		{"wiki.update", project + `,"slug":"ops/db/Fail-over","title":"Recovery","content":"new"`,
			"wiki.get", project + `,"slug":"ops/db/Fail-over"`, "slug,content,format", "ops/db/Fail-over → ops/db/Recovery"},
		{"member.update", project + `,"user_id":"direct","access_level":40,"expires_at":"2099-01-01"`,
			"member.list", project, "#.access_level,#.expires_at", "30 → 40"},
		{"member.add", project + `,"user_id":"outsider","access_level":30`, "member.list", project, "#.id", ""},
		{"member.remove", project + `,"user_id":"direct"`, "member.list", project, "#.access_level", "Undo: "},
		{"issue.create_note", issueOne + `,"body":"Hello"`, "issue.notes", issueOne, "#.body", ""},
		{"issue.create_discussion", issueOne + `,"body":"Hello"`, "issue.notes", issueOne, "#.body", ""},
		{"merge_request.comment", request + `,"body":"Hello"`, "merge_request.notes", request, "#.body", ""},
		{"label.create", project + `,"name":"new","color":"red"`, "label.list", project, "#.name", ""},
		{"branch.create", project + `,"branch":"topic/a.b","ref":"main"`, "branch.list", project, "#.name", ""},
		{"branch.delete", project + `,"branch":"docs/usage"`, "branch.get", project + `,"branch":"docs/usage"`, "commit.id", "Undo: "},
		{"tag.create", project + `,"tag_name":"v9","ref":"main"`, "tag.list", project, "#.name", ""},
		{"tag.delete", project + `,"tag_name":"marked"`, "tag.get", project + `,"tag_name":"marked"`, "commit.id,message", "Undo: "},
		{"issue.create", project + `,"title":"Oops"`, "issue.list", project + `,"state":"opened"`, "#.iid", ""},
		{"merge_request.create", project + `,"title":"Oops","source_branch":"docs/usage","target_branch":"main"`,
			"merge_request.list", project + `,"state":"opened"`, "#.iid", ""},
	} {
		t.Run(c.write, func(t *testing.T) {
			t.Parallel()
			r, _ := journalRig(t)
			r.Project.AddWikiPage("ops/db/Fail-over", "old")
			r.AddUser("outsider", 0)
			r.AddUser("direct", 0)
			r.ok("member.add", project+`,"user_id":"direct","access_level":30}`)
			r.ok("tag.create", project+`,"tag_name":"marked","ref":"main","message":"Why"}`)
			r.ok("label.create", project+`,"name":"urgent","color":"red","priority":2}`)
			before := r.state(c.read, c.of, c.fields)
			r.ok(c.write, c.arguments+`,"confirm":true}`, c.says)
			if before == "gone" || r.state(c.read, c.of, c.fields) == before {
				t.Fatalf("the write leaves %s", before)
			}
			r.ok("journal.undo", `{"id":"last","confirm":true}`, "1 of 1 write")
			if after := r.state(c.read, c.of, c.fields); after != before {
				t.Errorf("it was %s, and is %s", before, after)
			}
		})
	}
}

func TestLinksAndReactionsAreUndoneByTheirIDs(t *testing.T) {
	r, _ := journalRig(t)
	for write, c := range map[string]struct{ route, arguments string }{
		"issue.create_link":     {"/projects/:id/issues/:iid/links", `,"target_project_id":1,"target_issue_iid":2`},
		"issue.create_reaction": {"/projects/:id/issues/:iid/award_emoji", `,"name":"tada"`},
	} {
		r.Reply("POST "+c.route, 201, `{"id":77,"name":"tada"}`)
		r.Reply("DELETE "+c.route+"/77", 204, "")
		r.ok(write, issueOne+c.arguments+`}`)
		r.refused("journal.undo", `{"id":"last"}`, "destructive")
		r.ok("journal.undo", `{"id":"last","confirm":true}`, "1 of 1")
	}
}

func TestEveryInverseIsPublished(t *testing.T) {
	uses := generated.Catalog.Find(catalog.UndoID).Uses
	for action := range generated.Catalog.Actions() {
		if action.Checks == nil || action.Checks.Undo == nil {
			continue
		}
		undo := action.Checks.Undo
		if !slices.Contains(uses, undo.Action) || action.ReadBack == "" && (undo.NeedsBefore() || undo.Watch != nil) {
			t.Errorf("%s is undone by %s, and read by %q", action.ID, undo.Action, action.ReadBack)
		}
	}
}

func entryIn(t *testing.T, text string) string {
	t.Helper()
	found := regexp.MustCompile(`journal.undo (\{"id":"\w+")\}`).FindStringSubmatch(text)
	if found == nil {
		t.Fatalf("no undo is named in:\n%s", text)
	}
	return found[1]
}

func TestUndoLeavesOthersChangesAlone(t *testing.T) {
	r, _ := journalRig(t)
	entry := entryIn(t, r.ok("issue.update", issueOne+`,"title":"Mine","labels":"api"}`))
	issue := r.Project.Issue(1)
	r.Update(func() { issue.Title = "Theirs" })
	r.ClearRequests()
	if r.ok("journal.undo", entry+`,"preview":true}`, `{"labels":["bug"]}`); len(r.Writes()) > 0 {
		t.Errorf("a preview sent %v", r.Writes())
	}
	r.ok("journal.undo", entry+`}`, `title was left alone, because it changed since: it is now "Theirs"`, "labels: api → bug")
	r.refused("journal.undo", entry+`}`, "0 of 1", "labels is already as it was")

	r.ok("branch.create", project+`,"branch":"mine","ref":"main"}`)
	r.Project.Commit(r.User("developer"), "mine", "Work", map[string]string{"new.txt": "x"})
	r.refused("journal.undo", `{"id":"last","confirm":true}`, "commit.id changed since")
}

func TestAWholeEachIsOneEntry(t *testing.T) {
	r, _ := journalRig(t)
	before := r.state("issue.list", project, "#.title")
	entry := entryIn(t, r.ok("issue.update", project+`,"confirm":true,"each":[{"issue_iid":1,"title":"a"},{"issue_iid":2,"title":"b"},{"issue_iid":1,"title":"c"}]}`))
	r.ok("journal.list", `{}`, "issue.update", "and 2 more", "| yes |")
	r.refused("journal.undo", entry+`}`, "3 targets", "confirm: true")
	r.ok("journal.undo", entry+`,"confirm":true}`, "3 of 3")
	if after := r.state("issue.list", project, "#.title"); after != before {
		t.Errorf("the titles were %s, and are %s", before, after)
	}
}

func TestUndoKeepsToThePolicyAndSaysWhatItCannotDo(t *testing.T) {
	r, file := journalRig(t)
	r.ok("pipeline.create", project+`,"ref":"main"}`)
	r.refused("journal.undo", `{"id":"last"}`, "pipeline.create has no inverse")
	r.refused("journal.undo", `{"id":"nothing"}`, "journal.list")
	r.Reply("GET /projects/:id/repository/tags/v1.0.0", 200, `{"name":"v1.0.0","commit":{"id":"abc"},"release":{"tag_name":"v1.0.0"}}`)
	r.ok("tag.delete", project+`,"tag_name":"v1.0.0","confirm":true}`)
	r.ok("journal.list", `{"limit":1}`, "partly: The tag's release is not brought back")
	r.ok("issue.close", issueOne+`}`)
	for setting, want := range map[string]string{
		"GITLAB_DENY_ACTIONS=issue.reopen": "GITLAB_DENY_ACTIONS", "GITLAB_READ_ONLY=true": "read-only",
		"GITLAB_ALLOWED_PROJECTS=other/*": "no entry", "GITLAB_JOURNAL=false": "there is no journal",
	} {
		var err error
		r.engine, err = newEngine(environment(r.Server, setting, "XDG_STATE_HOME="+filepath.Dir(filepath.Dir(file))), "")
		if err != nil {
			t.Fatal(err)
		}
		r.refused("journal.undo", `{"id":"last"}`, want)
	}
}

func TestTheJournalHoldsNoSecretAndNothingRemote(t *testing.T) {
	r, file := journalRig(t, "GITLAB_REVEAL_SECRETS=true")
	token := "glpat-" + strings.Repeat("x1", 10)
	r.ok("ci.create_variable", project+`,"key":"A","value":"hunter2"}`)
	r.ok("issue.update", issueOne+`,"description":"Use\n`+token+`"}`)
	r.ok("issue.update", issueOne+`,"description":"Gone"}`)
	r.ok("issue.update", issueOne+`,"append":"`+token+`"}`)
	r.ok("issue.update", project+`,"issue_iid":2,"append":"-----BEGIN RSA PRIVATE KEY-----\nhunter2\n-----END RSA PRIVATE KEY-----"}`)
	r.ok("issue.update", project+`,"issue_iid":2,"description":"Gone"}`, "An undo cannot bring it back")
	r.caller.Principal = instance.Principal{Remote: true, Token: r.Token}
	r.ok("issue.update", issueOne+`,"title":"From afar"}`)
	r.fails("journal.list", `{}`, "off over HTTP")
	content, err := os.ReadFile(file)
	if text := string(content); err != nil || !strings.Contains(text, "held a secret") || regexp.MustCompile(`hunter2|x1x1|afar`).MatchString(text) {
		t.Errorf("the journal holds %s, %v", text, err)
	}
}

func TestTheReadBeforeAnUpdateIsTheJournalsOnlyCost(t *testing.T) {
	for setting, want := range map[string]int{"GITLAB_JOURNAL=true": 2, "GITLAB_JOURNAL=false": 1} {
		r, _ := journalRig(t, setting)
		if r.ok("issue.close", issueOne+`}`); len(r.Requests()) != want {
			t.Errorf("%s sent %v", setting, r.Requests())
		}
	}
}

func TestAnUpdateThatChangedNothingSaysSo(t *testing.T) {
	const nothing = "Nothing changed"
	r, _ := journalRig(t)
	first := r.ok("issue.close", issueOne+`}`)
	r.ok("issue.close", issueOne+`}`, nothing)
	partly := r.ok("issue.update", issueOne+`,"state_event":"close","title":"Other"}`)
	if strings.Contains(first+partly, nothing) {
		t.Error(first, partly)
	}
}

func TestAJournalThatCannotBeWrittenNeverFailsTheWrite(t *testing.T) {
	r, file := journalRig(t)
	if err := os.WriteFile(filepath.Dir(file), nil, 0o600); err != nil { // a file, where its folder should be
		t.Fatal(err)
	}
	if text := r.ok("issue.close", issueOne+`}`, "opened → closed", "cannot be undone"); strings.Contains(text, "Undo: ") {
		t.Error(text)
	}
}

func TestEditsChangePartOfALongText(t *testing.T) {
	r, _ := journalRig(t)
	long := strings.Repeat("A line of the plan.\n", 600)
	issue := r.Project.Issue(1)
	r.Update(func() { issue.Description = long + "- [ ] tests\n\n/weight 3\n\n`/close`" })
	edit := func(old, replacement string) string {
		return fmt.Sprintf(`%s,"edits":[{"old_text":%q,"new_text":%q}]}`, issueOne, old, replacement)
	}
	r.ClearRequests()
	text := r.ok("issue.update", edit("- [ ] tests", "- [x] tests"), `line 601: "- [ ] tests" → "- [x] tests"`)
	if len(text) > 1000 || len(r.Requests()) != 2 || !strings.HasPrefix(issue.Description, long+"- [x] tests\n") {
		t.Errorf("after %d requests it says:\n%s", len(r.Requests()), text)
	}
	r.refused("issue.update", edit("`/close`", "/close"), "allow_quick_actions")
	r.refused("issue.update", edit("/weight 3", "/weight 5"), "allow_quick_actions")
	r.refused("issue.update", edit("A line", "One"), "more than once")
	r.refused("issue.update", edit("- [X]  tests", ""), "not in the description", "closest text")
	r.refused("issue.update", issueOne+`,"description":"All","append":"More"}`, "give one")
	r.ok("issue.update", edit("- [x] tests\n", ""))
	r.ok("issue.update", issueOne+`,"description":"Short"}`, "much shorter", "Undo: journal.undo")

	r.Project.AddWikiPage("ops/Plan", "a\r\nb\r\n")
	r.ok("wiki.update", project+`,"slug":"ops/Plan","edits":[{"old_text":"a\nb","new_text":"a\n\n  c"}],"append":"d "}`)
	if got := r.state("wiki.get", project+`,"slug":"ops/Plan"`, "content"); got != `["a\r\n\r\n  c\r\nd "]` {
		t.Errorf("the page is %s", got)
	}
}

func TestASwitchThatWasNeverSetIsUndoneToOff(t *testing.T) {
	r, _ := journalRig(t)
	r.ok("issue.update", issueOne+`,"discussion_locked":true,"title":"Locked"}`)
	r.ok("journal.undo", `{"id":"last"}`, "discussion_locked: true → false")
}

func TestUndoDoesNotTakeAHiddenValueForAnEmptyOne(t *testing.T) {
	r, _ := journalRig(t)
	r.ok("issue.update", issueOne+`,"description":""}`)
	issue := r.Project.Issue(1)
	r.Update(func() { issue.Description = "Clone https://*****@example.com/app.git" })
	r.refused("journal.undo", `{"id":"last"}`, "description was left alone")
}

func TestTheJournalNamesWhatAWriteMade(t *testing.T) {
	r, _ := journalRig(t)
	r.ok("branch.create", project+`,"branch":"mine","ref":"main"}`)
	r.ok("journal.list", `{}`, "branch=mine project_id=my-group/my-project")
}

func TestUndoGoesToTheInstanceOfTheWrite(t *testing.T) {
	p := newPair(t, "XDG_STATE_HOME="+t.TempDir())
	p.ok("issue.close", issueOne+`}`)
	text := p.ok("issue.close", `{"web_url":"`+p.work.URL+`/my-group/my-project/-/issues/1"}`)
	p.refused("journal.undo", `{"id":"last"}`, `went to the instance "work"`)
	p.ok("journal.undo", regexp.MustCompile(`\{"id":.*"instance":"work"\}`).FindString(text), "closed → opened")
	p.ok("journal.undo", `{"id":"last","instance":"default"}`, "closed → opened")
}
