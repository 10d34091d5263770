package suggest

import "testing"

func TestNearest(t *testing.T) {
	names := []string{"project_id", "issue_iid", "title", "description", "search", "state", "create", "create_note", "list"}
	for mistaken, want := range map[string]string{
		"titel": "title", "projectId": "project_id", "project": "project_id", "iid": "issue_iid", "issue_id": "issue_iid",
		"query": "search", "body": "description", "note_create": "create_note", "craete": "create", "list_issues": "list",
	} {
		if got := Nearest(mistaken, names); got != want {
			t.Errorf("%s: got %s, want %s", mistaken, got, want)
		}
	}
	if got := Nearest("x", nil); got != "" {
		t.Errorf("no candidates gave %q", got)
	}
}

func TestNearSpeaksOnlyWhenSomethingIsNear(t *testing.T) {
	names := []string{"project_id", "group_id", "merge_request_iid", "instance", "page", "per_page", "select", "due_date", "update",
		"labels", "filter.environment_scope", "author.username", "create_note", "message", "list", "opened"}
	for mistaken, want := range map[string]string{
		"since": "", "status": "", "name": "", "start_line": "", "comment": "", "request_changes": "", "group_by": "",
		"burndown": "", "source_branch": "", "": "", "___": "",
		"lables": "labels", "label": "labels", "label_names": "labels", "projectId": "project_id", "project_path": "project_id",
		"iid": "merge_request_iid", "mr_iid": "merge_request_iid", "environment_scope": "filter.environment_scope",
		"username": "author.username", "author.usernam": "author.username", "add_comment": "create_note", "edit": "update",
		"commit_message": "message", "lst": "list", "perPage": "per_page", "open": "opened",
	} {
		if got := Near(mistaken, names); got != want {
			t.Errorf("%q: got %q, want %q", mistaken, got, want)
		}
	}
	if got := Near("edits", []string{"due_date", "updated_at", "title"}); got != "" {
		t.Errorf("edits: got %q", got)
	}
}
