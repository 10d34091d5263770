package diff

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"gitlab-mcp/internal/catalog"
)

type (
	action = catalog.ExportedAction
	param  = catalog.ExportedParam
)

func sample(edit func(*action)) catalog.Export {
	a := action{
		ID: "issue.close", FormerIDs: []string{"issue.shut"}, Effect: catalog.Write,
		Routes: []catalog.ExportedRoute{
			{Method: "PUT", Path: "/projects/{project_id}/issues", Fixed: map[string]json.RawMessage{"state_event": []byte(`"close"`)}},
			{Method: "PUT", Path: "/groups/{group_id}/issues", Tier: catalog.Premium},
		},
		Params: []param{
			{Name: "iid", Type: "integer", Required: true}, {Name: "state", Type: "string", Enum: []string{"a", "b"}},
			{Name: "not", Type: "object"}, {Name: "not.labels", Type: "string[]"},
		},
	}
	if edit != nil {
		edit(&a)
	}
	return catalog.Export{GitLabVersion: "19.3", Actions: []action{a}}
}

func TestEachChangeIsReportedOnce(t *testing.T) {
	for _, c := range []struct {
		kind Kind
		text string
		edit func(*action)
	}{
		{Changed, "renamed to issue.end", func(a *action) { a.ID, a.FormerIDs = "issue.end", append(a.FormerIDs, a.ID) }},
		{Breaking, "former id issue.shut", func(a *action) { a.FormerIDs = nil }},
		{Breaking, "effect changed from write to destructive", func(a *action) { a.Effect = catalog.Destructive }},
		{Breaking, "tier changed from free to premium", func(a *action) { a.Tier = catalog.Premium }},
		{Breaking, "route PUT /groups/{group_id}/issues removed", func(a *action) { a.Routes = a.Routes[:1] }},
		{Changed, "removed", func(a *action) { a.Routes, a.Workflow = a.Routes[:1], true }},
		{Breaking, "from premium to ultimate", func(a *action) { a.Routes[1].Tier = catalog.Ultimate }},
		{Changed, "from premium to free", func(a *action) { a.Routes[1].Tier = catalog.Free }},
		{Breaking, `from state_event="close" to none`, func(a *action) { a.Routes[0].Fixed = nil }},
		{Breaking, "parameter not removed", func(a *action) { a.Params = a.Params[:2] }},
		{Breaking, "parameter not.labels removed", func(a *action) { a.Params = a.Params[:3] }},
		{Breaking, "required parameter x added", func(a *action) { a.Params = append(a.Params, param{Name: "x", Required: true}) }},
		{Changed, "parameter x added", func(a *action) { a.Params = append(a.Params, param{Name: "x"}, param{Name: "x.y", Required: true}) }},
		{Breaking, "state is now required", func(a *action) { a.Params[1].Required = true }},
		{Changed, "iid is now optional", func(a *action) { a.Params[0].Required = false }},
		{Breaking, "from string to integer", func(a *action) { a.Params[1].Type = "integer" }},
		{Breaking, "from string[] to string", func(a *action) { a.Params[3].Type = "string" }},
		{Changed, "from integer to string[]", func(a *action) { a.Params[0].Type = "string[]" }},
		{Breaking, "no longer takes b", func(a *action) { a.Params[1].Enum = []string{"a"} }},
		{Breaking, "now limited to 1", func(a *action) { a.Params[0].Enum = []string{"1"} }},
		{Changed, "also takes c", func(a *action) { a.Params[1].Enum = []string{"c", "b", "a"} }},
		{Changed, "any value", func(a *action) { a.Params[1].Enum = nil }},
		{Breaking, "state: tier changed", func(a *action) { a.Params[1].Tier = catalog.Ultimate }},
	} {
		changes := Compare(sample(nil), sample(c.edit)).Changes
		if len(changes) != 1 || changes[0].Kind != c.kind || !strings.Contains(changes[0].line(), c.text) {
			t.Errorf("want one change of kind %d with %q, got %+v", c.kind, c.text, changes)
		}
	}
}

func TestRun(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	root := t.TempDir()
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	do := func(arguments ...string) {
		if _, err := git(t.Context(), root, append([]string{"-c", "user.name=test", "-c", "user.email=test@example.com"}, arguments...)...); err != nil {
			t.Fatal(err)
		}
	}
	write := func(name string, data []byte) {
		path := filepath.Join(root, name)
		_ = os.MkdirAll(filepath.Dir(path), 0o755)
		if err := os.WriteFile(path, data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	expect := func(base, wantError string, wantInOrder ...string) {
		t.Helper()
		var out strings.Builder
		if err := Run(t.Context(), root, base, &out); (err != nil) != (wantError != "") || err != nil && !strings.Contains(err.Error(), wantError) {
			t.Errorf("%q: got error %v, want %q", base, err, wantError)
		}
		rest, found := out.String(), false
		for _, want := range wantInOrder {
			_, rest, found = strings.Cut(rest, want)
			if !found {
				t.Fatalf("%q is missing or out of order in:\n%s", want, &out)
			}
		}
	}
	do("init", "-q")
	do("commit", "-qm", "empty", "--allow-empty")
	data, _ := json.Marshal(sample(nil))
	write(catalogFile, data)
	do("add", ".")
	do("commit", "-qm", "catalog")

	expect("HEAD", "", "No changes")
	expect("", "BASE=")
	expect("nowhere", "not a commit")
	expect("--output=x", "not a commit")
	expect("HEAD~", "has no generated/catalog.json")

	data, _ = json.Marshal(sample(func(a *action) { a.ID, a.Summary = "issue.end", "Ask @all\n/close <b>" }))
	write(catalogFile, data)
	expect("HEAD", "breaking changes: 1", "### Breaking changes (1)", "\nissue.close: action removed\n", "### Added", `Ask \@all /close \<b\>`)
	write(AcknowledgedFile, []byte("# issue.close: action removed\n"))
	expect("HEAD", "breaking changes: 1")
	write(AcknowledgedFile, []byte("issue.close: action removed\r\n"))
	expect("HEAD", "", "acknowledged (1)", "`issue.close`: action removed")
	write(catalogFile, []byte("{}"))
	expect("HEAD", "make generate")
}
