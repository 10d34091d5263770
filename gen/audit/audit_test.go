package audit

import (
	"slices"
	"strings"
	"testing"

	"gitlab-mcp/internal/catalog"
)

func sound() *catalog.Action {
	return &catalog.Action{
		ID: "issue.create", Summary: "Open a ticket in a project.", Aliases: []string{"report a bug"}, Related: []string{"issue.list"},
		Usage: "Links are added after the issue exists.", Example: `{"links":[{"url":"x"}]}`,
		Params: []catalog.Param{{
			Name: "links", Type: catalog.Array, Required: true, Help: "Pages shown beside it.",
			Items: &catalog.Param{Type: catalog.Object, Properties: []catalog.Param{{Name: "url", Help: "Must start with https."}}},
		}},
	}
}

func run(t *testing.T, actions ...*catalog.Action) Report {
	t.Helper()
	list := &catalog.Action{ID: "issue.list", Summary: "Find tickets by state.", Aliases: []string{"backlog"}, Related: []string{"issue.create"}}
	c, err := (&catalog.Catalog{}).With(append(actions, list)...)
	if err != nil {
		t.Fatal(err)
	}
	return Run(c)
}

func TestSoundTextScoresInFull(t *testing.T) {
	if report := run(t, sound()); report.Total.Score != 100 || len(report.Backlog) != 0 || report.Check(100) != nil {
		t.Errorf("%+v", report)
	}
}

func TestFillerDoesNotScore(t *testing.T) {
	for i, c := range []struct {
		criterion Criterion
		fault     string
		spoil     func(*catalog.Action)
	}{
		{Summary, "restates", func(a *catalog.Action) { a.Summary = "Use this action to create the GitLab issues." }},
		{Summary, "placeholder", func(a *catalog.Action) { a.Summary = "TODO write something" }},
		{Aliases, "restates", func(a *catalog.Action) { a.Aliases = []string{"create an issue", "issue_create"} }},
		{Aliases, "missing", func(a *catalog.Action) { a.Aliases = nil }},
		{Related, "itself", func(a *catalog.Action) { a.Related = []string{"issue.create"} }},
		{Related, "does not exist", func(a *catalog.Action) { a.Related = []string{"issue.nothing"} }},
		{Help, "restates", func(a *catalog.Action) { a.Params[0].Help = "The links of the issue." }},
		{Help, "placeholder", func(a *catalog.Action) { a.Params[0].Items.Properties[0].Help = "todo" }},
		{Usage, "nested value", func(a *catalog.Action) { a.Usage = " " }},
		{Example, "not a filled", func(a *catalog.Action) { a.Example = "{}" }},
		{Example, "not a parameter", func(a *catalog.Action) { a.Example = `{"foo":1}` }},
	} {
		action := sound()
		c.spoil(action)
		report := run(t, action)
		if len(report.Backlog) != 1 || report.Backlog[0].Criterion != c.criterion || !strings.Contains(report.Backlog[0].Fault, c.fault) {
			t.Errorf("case %d: backlog %+v", i, report.Backlog)
		}
		if report.Check(100) == nil || (report.Check(1) != nil) != (c.criterion == Help) {
			t.Errorf("case %d: at score %v, the checks gave %v and %v", i, report.Total.Score, report.Check(100), report.Check(1))
		}
	}
}

func TestPastedTextScoresOnlyOnRelatedThings(t *testing.T) {
	gaps := func(template string, names ...string) int {
		action := sound()
		for _, name := range names {
			action.Params = append(action.Params, catalog.Param{Name: name, Help: strings.ReplaceAll(template, "NAME", name)})
		}
		return len(run(t, action).Backlog)
	}
	unrelated := []string{"title", "weight", "due_date", "labels"}
	if n := gaps("Controls how the request behaves.", unrelated...); n != 4 {
		t.Errorf("a pasted sentence left %d gaps", n)
	}
	if n := gaps("Controls how NAME behaves during the request.", unrelated...); n != 4 {
		t.Errorf("a template left %d gaps", n)
	}
	if n := gaps("Fires the webhook.", "push_events", "tag_events", "job_events", "note_events"); n != 0 {
		t.Errorf("a family's shared help left %d gaps", n)
	}
}

func TestHelpRuleAndOrder(t *testing.T) {
	params := []catalog.Param{{Name: "maximum_timeout"}, {Name: "runner_id", Required: true}, {Name: "scope"}, {Name: "ldap_cn"}}
	report, err := run(t, sound(),
		&catalog.Action{ID: "runner.update", Params: params}, &catalog.Action{ID: "tag.get", Params: params[:1]},
	).Narrow("", Help)
	var got []string
	for _, gap := range report.Backlog {
		got = append(got, gap.Domain+" "+gap.Param)
	}
	if want := []string{"tag maximum_timeout", "runner runner_id", "runner scope", "runner ldap_cn"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
	var text strings.Builder
	if err := report.WriteText(&text, 1); err != nil || !strings.Contains(text.String(), "1 of 4 gaps") ||
		!strings.HasSuffix(text.String(), "maximum_timeout (tag.get): missing\n") {
		t.Errorf("%v\n%s", err, &text)
	}
	if _, err := report.Narrow("nothing", ""); err == nil {
		t.Error("an unknown domain was accepted")
	}
}
