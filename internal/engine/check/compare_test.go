package check_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"gitlab-mcp/generated"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/check"
)

func firstRoute(id string) (*catalog.Action, *catalog.Route) {
	action := generated.Catalog.Find(id)
	if action.Kind != catalog.KindREST {
		return action, nil
	}
	return action, &action.Routes[0]
}

func TestNormalisingRaisesNoNotice(t *testing.T) {
	for _, c := range [][3]string{
		{"issue.update", `{"title":"  Two  words ","description":"a\r\nb \n"}`, `{"title":"Two words","description":"a\nb"}`},
		{"issue.update", `{"labels":["b, a"],"severity":"high"}`, `{"labels":["a","b"],"severity":"HIGH"}`},
		{"issue.update", `{"labels":["a"],"add_labels":["b"],"remove_labels":["c"]}`, `{"labels":["a","b"]}`},
		{"issue.update", `{"due_date":"","milestone_id":0,"assignee_ids":[0],"labels":[]}`, `{"due_date":null,"milestone":null,"assignees":[],"labels":[]}`},
		{"issue.update", `{"milestone":"v1","milestone_id":0}`, `{"milestone":{"id":4,"title":"v1"}}`},
		{"issue.update", `{"assignee_id":7,"due_date":"5 Jan 2030"}`, `{"assignees":[{"id":7}],"due_date":"2030-01-05"}`},
		{"issue.create", `{"labels":["a"]}`, `{"labels":["a","from a template"]}`},
		{"merge_request.update", `{"merge_after":"2030-01-01T02:00:00+02:00"}`, `{"merge_after":"2030-01-01T00:00:00.000Z"}`},
		{"label.update", `{"color":"red","priority":null}`, `{"color":"#FF0000","priority":null}`},
		{"ci.update_schedule", `{"ref":"main"}`, `{"ref":"refs/heads/main"}`},
		{"ci.update_variable", `{"value":"a secret"}`, `{"value":null}`},
		{"wiki.create", `{"title":"a/Set up","content":"x"}`, `{"slug":"a/Set-up","title":"Set up","content":"---\ntitle: T\n---\nx"}`},
		{"work_item.update", `{"assignee_ids":[7],"state_event":"REOPEN","parent_iid":3}`,
			`{"assignees":[{"id":"gid://gitlab/User/7"}],"state":"OPEN","parent":{"iid":"3"}}`},
		{"feature_flag.update", `{"strategies":[{"id":1,"_destroy":true},{"name":"default"}]}`, `{"strategies":[{"id":2,"name":"x"},{"id":3,"name":"default"}]}`},
	} {
		action, route := firstRoute(c[0])
		if report, err := verify(t, action, route, decode(t, c[1]), c[2]); err != nil || report.Notices != nil {
			t.Errorf("%s %s: %v %q", c[0], c[1], err, report.Notices)
		}
	}
}

func TestADifferenceIsNamed(t *testing.T) {
	for _, c := range []struct {
		action, sent, reply, want string
		fails                     bool
	}{
		{"issue.update", `{"title":"T","milestone":"v9"}`, `{"title":"T","milestone":{"title":"v1"}}`, `milestone: asked for "v9", but GitLab holds "v1".`, false},
		{"issue.update", `{"milestone":"v1"}`, `{"milestone":{"title":"v1.0"}}`, `holds "v1.0"`, true},
		{"issue.update", `{"due_date":"2030-01-02"}`, `{"due_date":"2030-01-01"}`, `holds "2030-01-01"`, true},
		{"issue.update", `{"labels":["a"]}`, `{"labels":["a","b"]}`, `holds ["a","b"]`, false},
		{"issue.update", `{"assignee_ids":[1,2]}`, `{"assignees":[{"id":1,"username":"ann"}]}`, `holds ["ann"] (id [1])`, false},
		{"issue.remove_label", `{"labels":["a"]}`, `{"labels":["a"]}`, `labels: asked to remove ["a"]`, true},
		{"issue.close", `{}`, `{"state":"opened"}`, `state_event: asked for "close", but GitLab holds "opened"`, true},
		{"issue.create", `{"due_date":"2030-01-02"}`, `{"due_date":null}`, `holds none`, false},
		{"label.update", `{"description":"a <b>word</b>"}`, `{"description":"a word"}`, `holds "a word"`, false},
		{"project.update", `{"container_expiration_policy_attributes":{"keep_n":5,"enabled":true}}`,
			`{"container_expiration_policy":{"keep_n":10,"enabled":true}}`, `"keep_n":10`, false},
		{"project.update", `{"import_url":"https://u:hunter22@example.test/a.git"}`, `{"import_url":null}`, `import_url: asked for`, true},
		{"integration.set_slack", `{"channel":"new"}`, `{"properties":{"channel":"old"}}`, `holds "old"`, true},
		{"work_item.update", `{"work_item_iid":1,"project_id":"a/b","assignee_ids":[7]}`, `{"assignees":[{"id":"gid://gitlab/User/8"}]}`, `asked for [7]`, true},
	} {
		action, route := firstRoute(c.action)
		report, err := verify(t, action, route, decode(t, c.sent), c.reply)
		text := strings.Join(report.Notices, "\n")
		if err != nil {
			text = err.Error()
		}
		if errors.Is(err, check.ErrNoEffect) != c.fails || !strings.Contains(text, c.want) || strings.Contains(text, "hunter22") {
			t.Errorf("%s %s: %v %q", c.action, c.sent, err, report.Notices)
		}
	}
}

func TestValueHasTheParametersForm(t *testing.T) {
	const issue = `{"title":"T","state":"closed","labels":["a"],"assignees":[{"id":7}],"milestone":null,"severity":"HIGH","due_date":"2030-01-02"}`
	for _, c := range [][4]string{
		{"issue.update", "title", issue, `"T"`},
		{"issue.update", "assignee_ids", issue, `[7]`},
		{"issue.update", "milestone_id", issue, `null`},
		{"issue.update", "severity", issue, `"high"`},
		{"issue.update", "description", issue, ``},
		{"issue.reopen", "state_event", issue, `"close"`},
		{"issue.add_label", "labels", issue, `["a"]`},
		{"merge_request.update", "state_event", `{"state":"merged"}`, ``},
		{"label.update", "new_name", `{"name":"bug"}`, `"bug"`},
		{"wiki.update", "title", `{"slug":"a/b","title":"b"}`, `"a/b"`},
		{"wiki.update", "title", `{"slug":"b","title":"b"}`, `"/b"`},
		{"ci.update_variable", "value", `{"value":"[REDACTED:` + `gitlab-mcp]"}`, ``},
		{"integration.set_slack", "channel", `{"properties":{"channel":"c"}}`, `"c"`},
		{"work_item.update", "assignee_ids", `{"assignees":[{"id":"gid://gitlab/User/7"}]}`, `[7]`},
		{"work_item.update", "parent_iid", `{"parent":{"iid":"3"}}`, `3`},
	} {
		action, route := firstRoute(c[0])
		value, shown := check.Value(action, route, c[1], json.RawMessage(c[2]))
		if got, _ := json.Marshal(value); shown != (c[3] != "") || shown && string(got) != c[3] {
			t.Errorf("%s %s = %s, %t; want %s", c[0], c[1], got, shown, c[3])
		}
	}
}

// The replies are those that GitLab gave to each kind of comment.
func TestQuickActionsOfAWorkItemsComment(t *testing.T) {
	action, _ := firstRoute("work_item.create_note")
	for reply, want := range map[string]string{
		`{"command_status":{"messages":["Could not apply close command."],"failures":null}}`:          "error: A quick action failed",
		`{"command_status":{"messages":null,"failures":["Failed to apply commands."]}}`:               "error: A quick action failed",
		`{"id":"1","command_status":{"messages":["Could not apply close command."],"failures":null}}`: "The comment was posted, but",
		`{"id":"1","command_status":{"messages":null,"failures":null}}`:                               "GitLab took the text, but does not confirm",
		`{"command_status":{"messages":["Closed this issue."],"failures":null}}`:                      "GitLab ran the quick actions",
	} {
		report, err := verify(t, action, nil, decode(t, `{"work_item_iid":1,"body":"/close"}`), reply)
		if err != nil {
			report.Notices = []string{"error: " + err.Error()}
		}
		if len(report.Notices) != 1 || !strings.HasPrefix(report.Notices[0], want) {
			t.Errorf("%s: %q", reply, report.Notices)
		}
	}
}
