package catalog

import (
	"strings"
	"testing"
)

func sample() *Catalog {
	return &Catalog{Domains: []Domain{
		{Name: "merge", Tier: Premium, Actions: []*Action{{ID: "merge.trains"}}},
		{Name: "merge_request", Actions: []*Action{
			{ID: "merge_request.get", FormerIDs: []string{"mr.show"}, Routes: []Route{{Method: "GET", Path: "/mr"}}},
		}},
	}}
}

func TestFindTakesEverySpelling(t *testing.T) {
	for _, name := range []string{
		"merge_request.get", "gitlab_merge_request.get", "gitlab_merge_request_get", "mr.show", "gitlab_mr_show",
	} {
		if action := sample().Find(name); action == nil || action.ID != "merge_request.get" {
			t.Errorf("%s: got %v", name, action)
		}
	}
	if action := sample().Find("merge_request"); action != nil {
		t.Errorf("a domain found %s", action.ID)
	}
}

func TestWith(t *testing.T) {
	original := sample()
	extended, err := original.With(&Action{ID: "merge_request.brief", Uses: []string{"merge_request.get"}})
	if err != nil || len(extended.Find("merge_request.brief").Routes) != 1 || original.Find("merge_request.brief") != nil {
		t.Errorf("got %+v, %v", extended, err)
	}
	for want, action := range map[string]*Action{
		"clashes":        {ID: "merge.request_get"},
		"lower case":     {ID: "Team.x"},
		"longer than":    {ID: "team." + strings.Repeat("x", 50)},
		"does not exist": {ID: "team.x", Uses: []string{"no.such"}},
	} {
		if _, err := original.With(action); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", action.ID, err, want)
		}
	}
}

func TestSchemaAndSignatureFollowTheTier(t *testing.T) {
	type input struct {
		Title string   `json:"title" required:"true" help:"Say \"é\"."`
		Side  string   `json:"side" enum:"new,old"`
		Lines []int    `json:"lines"`
		Size  *float64 `json:"weight"`
	}
	action := &Action{ID: "a.b", Effect: Destructive, Params: ParamsOf[input]()}
	action.Param("weight").Tier = Premium
	want := `{"type":"object","properties":{"title":{"type":"string"},"side":{"type":"string"},` +
		`"lines":{"type":"array","items":{"type":"integer"}},"confirm":{"type":"boolean"}},"required":["title"]}`
	if got := string(action.Schema(SchemaStyle{Bare: true})); got != want {
		t.Errorf("got %s", got)
	}
	if got := string(action.Schema(SchemaStyle{Tier: Premium})); !strings.Contains(got, `"weight":{"type":"number"}`) ||
		!strings.Contains(got, `"Say \"é\"."`) {
		t.Errorf("got %s", got)
	}
	if got := action.Signature(Free); got != "a.b(title, side?: new|old, lines?: integer[])" {
		t.Errorf("got %s", got)
	}
}
