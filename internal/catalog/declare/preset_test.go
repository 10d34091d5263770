package declare_test

import (
	"slices"
	"testing"

	"gitlab-mcp/internal/catalog"
)

func guardedBase(t *testing.T) *catalog.Action {
	t.Helper()
	base := mustBuild(t, `{id: box.update, summary: S., route: "PUT /boxes/{box_id}", params: {
	  labels: {type: array}, add_labels: {type: array}, state: {wire: state_event}, target_project_id: {},
	  rule: {properties: {erase: {type: boolean}}}}}`, nil)
	base.Implies = []catalog.Implication{
		{Action: "box.touch"},
		{Param: "labels", Action: "box.relabel"},
		{Param: "state", Equals: "close", Action: "box.close"},
		{Param: "rule.erase", Effect: catalog.Destructive},
	}
	base.ConfinedBy = []string{"target_project_id"}
	return base
}

func TestAPresetKeepsWhatItsValuesImply(t *testing.T) {
	for narrowing, want := range map[string][]string{
		"usage: All.":                                  {"", "labels", "state", "rule.erase"},
		"keep: []":                                     {""},
		"keep: [], rename: {rule: how}":                {"", "how.erase"},
		"keep: [], rename: {add_labels: labels}":       {""}, // the name now stands for another value
		"keep: [], fixed: {state_event: close}":        {"", "state_event"},
		"keep: [], defaults: {state_event: close}":     {"", "state_event"},
		"keep: [state], defaults: {state_event: open}": {"", "state"},
	} {
		base := guardedBase(t)
		var got []string
		for _, implied := range mustBuild(t, "{id: box.x, summary: S., preset: box.update, "+narrowing+"}", base).Implies {
			got = append(got, implied.Param)
			if !slices.ContainsFunc(base.Implies, func(original catalog.Implication) bool {
				original.Param = implied.Param
				return original == implied
			}) {
				t.Errorf("%s: %+v is none of the base's", narrowing, implied)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: the implications are on %q, want %q", narrowing, got, want)
		}
	}
}

func TestAPresetOfAPresetKeepsWhatAFixedValueImplies(t *testing.T) {
	first := mustBuild(t, "{id: box.shut, summary: S., preset: box.update, keep: [], fixed: {state_event: close}}", guardedBase(t))
	second := mustBuild(t, "{id: box.x, summary: S., preset: box.shut}", first)
	if !slices.Contains(second.Implies, catalog.Implication{Param: "state_event", Equals: "close", Action: "box.close"}) {
		t.Errorf("implies %+v", second.Implies)
	}
}

func TestAPresetStaysConfined(t *testing.T) {
	for narrowing, want := range map[string]struct {
		by    string
		reach catalog.Reach
	}{
		"keep: [target_project_id]":       {"target_project_id", ""},
		"keep: []":                        {"target_project_id", ""}, // no call can give it, so an allow-list refuses all
		"rename: {target_project_id: to}": {"to", ""},
		"fixed: {target_project_id: a/b}": {"target_project_id", catalog.ReachOutside},
	} {
		preset := mustBuild(t, "{id: box.x, summary: S., preset: box.update, "+narrowing+"}", guardedBase(t))
		if !slices.Equal(preset.ConfinedBy, []string{want.by}) || preset.Reach != want.reach {
			t.Errorf("%s: confined by %q with reach %q, want %+v", narrowing, preset.ConfinedBy, preset.Reach, want)
		}
	}
}
