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
