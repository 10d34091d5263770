package e2e

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/test/gitlabtest"
)

const (
	bothIssues = `,"each":[{"issue_iid":1},{"issue_iid":2}]`
	openIssues = `,"each":{"from":"issue.list","params":{"project_id":"my-group/my-project","state":"opened"}`
)

func digestIn(t *testing.T, text string) string {
	t.Helper()
	found := regexp.MustCompile(`digest (\w{24})`).FindStringSubmatch(text)
	if found == nil {
		t.Fatalf("there is no digest in:\n%s", text)
	}
	return found[1]
}

func TestReadsFailOneByOne(t *testing.T) {
	r := newRig(t)
	some := project + `,"each":[{"issue_iid":2},{"issue_iid":999},{"issue_iid":"#1"}]`
	r.ok("issue.get", some+`}`, "[2 of 3 targets done. 1 FAILED.]", "issue_iid | result | ", "999 | FAILED: ")
	data := gjson.Get(r.ok("issue.get", some+`,"output":"json","select":["iid"]}`), "data")
	if data.Get("#.ok").Raw != "[true,false,true]" || data.Get("0").Raw != `{"target":{"issue_iid":2},"ok":true,"data":{"iid":2}}` ||
		!strings.Contains(data.Get("1.error").Str, "404") {
		t.Errorf("got %s", data)
	}
	r.ok("issue.get", some+`,"jq":"map(select(.ok).data.iid) | add"}`, "[PARTIAL", "1 of 3 targets gave no data", "\n3")
	r.fails("issue.get", project+`,"each":[{"issue_iid":998},{"issue_iid":999}]}`, "2 of 2 targets", `{"issue_iid":998}`)
}

func TestRowsNameThemselves(t *testing.T) {
	r := newRig(t)
	r.ok("branch.list", `{"each":{"from":"group.projects","params":{"group_id":"my-group","include_subgroups":true}}}`, "my-group/my-project | ok | main")
	r.ok("issue.overview", `{"each":{"from":"issue.list","params":{"group_id":"my-group"}}}`, `## {"issue_iid":1,"project_id":`)
	r.ok("branch.get", `{"each":{"from":"branch.list","params":`+project+`}}}`, "main | my-group/my-project | ok")
	r.Project.AddVariable("DEPLOY", "x")
	r.ok("ci.get_variable", `{"each":{"from":"ci.variables","params":`+project+`}}}`, "DEPLOY | my-group/my-project | ok")
	r.ok("repository.raw_file", project+`,"each":[{"file_path":"README.md"},{"file_path":"go.mod"}]}`, "## {\"file_path\":\"README.md\"}\n```")
	r.ok("issue.get", project+`,"each":{"from":"issue.list","params":`+project+`,"jq":".[0] | {issue_iid: .iid}"}}}`, "1 of 1 target done")
	r.ok("issue.close", project+`,"each":[]}`, "no targets")
	r.refused("project.delete", `{"confirm":true`+openIssues+`}}`, "does not name a target of project.delete", "jq")
	r.refused("issue.get", `{"each":{"from":"issue.delete","params":`+project+`,"issue_iid":1}}}`, "name a read")
}

func TestBadTargetsAreRefusedBeforeAnythingIsSent(t *testing.T) {
	r := newRig(t, "GITLAB_ALLOWED_PROJECTS=my-group/my-project")
	for each, want := range map[string]string{
		`[{"issue_iid":1},{"issue_iid":"two"}]`:                                                                                "1 of 2 targets",
		`[{"issue_iid":1},{"issue_iid":1,"project_id":"other/app"}]`:                                                           "GITLAB_ALLOWED_PROJECTS",
		`[{"issue_iid":1},{"issue_iid":2,"description":"/close"}]`:                                                             "allow_quick_actions",
		`[{"issue_iid":1,"allow_quick_actions":true}]`:                                                                         "applies to the whole call",
		`[{"issue_iid":1,"each":[{"issue_iid":2}]}]`:                                                                           "applies to the whole call",
		`[{"params":{"issue_iid":1,"preview":true}}]`:                                                                          "applies to the whole call",
		`{"from":"issue.list","params":{"project_id":"my-group/my-project","jq":"map({project_id:.project,issue_iid:.iid})"}}`: "is null",
		`[1,2]`:                 "an object of parameters",
		`{"form":"issue.list"}`: `no key "form"`,
		`[` + strings.Repeat(`{"issue_iid":1},`, 200) + `{"issue_iid":1}]`: "at most 200",
	} {
		r.refused("issue.update", project+`,"title":"T","confirm":true,"each":`+each+`}`, want)
	}
	r.refused("issue.close", project+`,"issue_iid":[1,2]}`, `each: [{"issue_iid":1},{"issue_iid":2}]`)
}

func TestSeveralWritesNeedOneConsent(t *testing.T) {
	r := newRig(t)
	label := project + `,"labels":"triaged"` + bothIssues
	r.fails("issue.add_label", label+`}`, "on 2 targets", "- issue_iid=1\n", "- issue_iid=2", "confirm: true")
	r.ok("issue.add_label", label+`,"preview":true}`, "nothing was sent", "digest ", "- issue_iid=2", "PUT http")
	r.caller.CanConfirm = true
	_, err := r.call("issue.add_label", label+`}`)
	needed, asked := errors.AsType[*engine.ConfirmationNeeded](err)
	if !asked || !strings.Contains(needed.Prompt, "- issue_iid=2") || len(r.Writes()) > 0 {
		t.Fatalf("got %v after %v", err, r.Writes())
	}
	r.caller.Confirmed = needed.Digest
	r.refused("issue.add_label", project+`,"labels":"other"`+bothIssues+`}`, "confirmation is needed")
	r.ok("issue.add_label", label+`}`, "2 of 2 targets done", "triaged")
	if len(r.Writes()) != 2 {
		t.Errorf("sent %v", r.Writes())
	}
	r.caller = engine.Caller{}
	r.ok("issue.close", project+`,"each":[{"issue_iid":1}]}`, "1 of 1 target done")
	r.refused("issue.delete", project+`,"each":[{"issue_iid":1}]}`, "destructive")
}

func TestSafeModeOnlyPreviewsMany(t *testing.T) {
	r := newRig(t, "GITLAB_SAFE_MODE=true")
	if r.ok("issue.close", project+bothIssues+`,"confirm":true}`, "safe mode"); len(r.Writes()) > 0 {
		t.Errorf("sent %v", r.Writes())
	}
}

func TestWhatRunsIsWhatWasShown(t *testing.T) {
	r := newRig(t)
	shown := digestIn(t, r.fails("issue.close", `{"confirm":true`+openIssues+`}}`, `"digest"`))
	if previewed := digestIn(t, r.ok("issue.close", `{"preview":true`+openIssues+`}}`)); previewed != shown {
		t.Errorf("the preview's digest is %s, and the refusal's %s", previewed, shown)
	}
	r.Project.AddIssue(r.User("guest"), "Opened meanwhile", "")
	now := digestIn(t, r.fails("issue.close", `{"confirm":true`+openIssues+`,"digest":"`+shown+`"}}`, "have changed"))
	r.refused("issue.close", `{"confirm":false`+openIssues+`,"digest":"`+now+`"}}`, "needs consent")
	r.ok("issue.close", `{"confirm":true`+openIssues+`,"digest":"`+now+`"}}`, "3 of 3 targets done")
}

func TestWritesToOneObjectGoInOrder(t *testing.T) {
	r := newRig(t)
	var targets []string
	for i := range 12 {
		targets = append(targets, fmt.Sprintf(`{"project_id":%q,"title":"T%d"}`, []string{"my-group/my-project", fmt.Sprint(r.Project.ID)}[i%2], i))
	}
	r.ok("issue.update", `{"issue_iid":1,"confirm":true,"each":[`+strings.Join(targets, ",")+`]}`)
	for i, write := range r.Writes() {
		if !strings.Contains(string(write.Body), fmt.Sprintf(`"T%d"`, i)) {
			t.Errorf("write %d is %s", i, write.Body)
		}
	}
	// The second is planned again, on the title that the first left.
	r.ok("merge_request.update", project+`,"merge_request_iid":1,"confirm":true,"each":[{"title":"New"},{"draft":true}]}`, "Draft: New")
}

func TestARunThatStopsSaysWhatIsLeft(t *testing.T) {
	r := newRig(t)
	var sent atomic.Int64
	r.Handle("POST /projects/:id/issues", func(w http.ResponseWriter, request *http.Request) {
		if sent.Add(1) == 2 {
			w.WriteHeader(http.StatusBadGateway)
			return
		}
		r.Builtin(w, request)
	})
	four := project + `,"confirm":true,"each":[{"title":"a"},{"title":"b"},{"title":"c"},{"title":"d"}]}`
	r.ok("issue.create", four, "1 of 4 targets done. 2 not started", `repeating them: {"title":"b"}`, `each: [{"title":"c"},{"title":"d"}]`)
	if sent.Load() != 2 {
		t.Errorf("%d writes were sent", sent.Load())
	}

	ctx, cancel := context.WithCancel(t.Context())
	var progress []string
	r.caller.Progress = func(_, _ float64, message string) {
		progress = append(progress, message)
		cancel()
	}
	output, err := engine.Render(r.engine.Call(ctx, &r.caller, engine.Request{Action: "issue.create", Arguments: json.RawMessage(four)}))
	if err != nil || !strings.Contains(output.Text, "3 not started, because the call was cancelled") || sent.Load() != 3 || progress[0] != "1 of 4 targets" {
		t.Errorf("got %s, %v after %d writes and %q", output.Text, err, sent.Load(), progress)
	}
}

func TestATargetsSecretIsMasked(t *testing.T) {
	r := newRig(t)
	variables := project + `,"each":[{"key":"A","value":"hunter2-a"},{"key":"B","value":"hunter2-b"}]`
	for _, text := range []string{
		r.fails("ci.create_variable", variables+`}`), r.ok("ci.create_variable", variables+`,"preview":true,"output":"json"}`),
		r.ok("ci.create_variable", variables+`,"confirm":true}`), r.fails("ci.create_variable", variables+`,"confirm":true}`),
	} {
		if strings.Contains(text, "hunter2") {
			t.Error(text)
		}
	}
}

func TestAFigureNamesTheTargetsThatItLacks(t *testing.T) {
	r := newRig(t)
	r.ok("issue.get", project+`,"each":[{"issue_iid":1},{"issue_iid":999}],"jq":"map(select(.ok)) | length"}`,
		`It failed for {"issue_iid":999}`, "HTTP 404")
}

func TestTargetsWithoutItemsAreCountedWhenTheyAreMost(t *testing.T) {
	r := newRig(t)
	searches := func(hits, misses int) string {
		targets := slices.Concat(slices.Repeat([]fields{{"search": "twice"}}, hits), slices.Repeat([]fields{{"search": "absent"}}, misses))
		return project + `,"each":` + marshal(targets) + `}`
	}
	lacks(t, r.ok("issue.list", searches(1, 6), "twice | ok", "other 6 targets have no items"), "absent")
	r.ok("issue.list", searches(7, 6), "absent | ok, no items")
	r.ok("issue.list", searches(0, 6), "No target has any items")
}

func TestEachAndJQAreOfferedWhenNeeded(t *testing.T) {
	r := newRig(t)
	r.refused("pipeline.latest", `{"group_id":"my-group"}`, `each: {"from":"group.projects"`)
	r.Project.Commit(r.Me, "main", "Add a report", gitlabtest.Files{"report.json": marshal(fields{"log": strings.Repeat("x", 40_000)})})
	r.ok("repository.raw_file", project+`,"file_path":"report.json"}`, "Cut:", "jq filters")
}

func TestEditsOfOneObjectAddUpHoweverItIsNamed(t *testing.T) {
	r := newRig(t)
	r.ok("issue.update", fmt.Sprintf(`{"issue_iid":1,"confirm":true,"each":[%s,"append":"One"},{"project_id":%d,"append":"Two"}]}`, project, r.Project.ID))
	if text := r.Project.Issue(1).Description; !strings.HasSuffix(text, "\nOne\nTwo") {
		t.Errorf("the description is %q", text)
	}
}

func TestANullProjectInATargetIsTheCallsOwn(t *testing.T) {
	r := newRig(t, "GITLAB_PROJECT=my-group/platform/library")
	r.ok("issue.close", project+`,"each":[{"project_id":null,"issue_iid":1}]}`, "1 of 1")
}
