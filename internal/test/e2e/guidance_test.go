package e2e

import (
	"regexp"
	"slices"
	"testing"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
)

// eachAction visits the generated actions and the workflows.
func eachAction(t *testing.T, visit func(whole *catalog.Catalog, action *catalog.Action)) {
	t.Helper()
	t.Parallel()
	whole := newRig(t).engine.Catalog()
	for _, domain := range whole.Domains {
		for _, action := range domain.Actions {
			visit(whole, action)
		}
	}
}

func TestEveryExampleBinds(t *testing.T) {
	examples := 0
	eachAction(t, func(_ *catalog.Catalog, action *catalog.Action) {
		if action.Example == "" {
			return
		}
		examples++
		if err := bindExample(action); err != nil {
			t.Errorf("%s %s: %v", action.ID, action.Example, err)
		}
	})
	if examples == 0 {
		t.Error("no action has an example")
	}
}

func bindExample(action *catalog.Action) error {
	given, err := bind.Decode([]byte(action.Example))
	if err != nil {
		return err
	}
	args, err := bind.Parse(action, given)
	if err != nil {
		return err
	}
	_, err = bind.Route(action, args.Values)
	return err
}

func TestGuidanceNamesOnlyActionsThatExist(t *testing.T) {
	mention := regexp.MustCompile(` (([a-z_]+)\.[a-z_]+)\b`)
	eachAction(t, func(whole *catalog.Catalog, action *catalog.Action) {
		text := " " + action.Summary + " " + action.Usage
		for _, hint := range action.Hints {
			text += " " + hint.Text
		}
		ids := slices.Clone(action.Related)
		for _, match := range mention.FindAllStringSubmatch(text, -1) {
			if slices.ContainsFunc(whole.Domains, func(domain catalog.Domain) bool { return domain.Name == match[2] }) {
				ids = append(ids, match[1])
			}
		}
		for _, id := range ids {
			if whole.Find(id) == nil {
				t.Errorf("%s refers to %s, which is not an action", action.ID, id)
			}
		}
	})
}

func TestEveryActionHasItsOwnSummaryAndRelatedActions(t *testing.T) {
	owners := map[string]string{}
	eachAction(t, func(_ *catalog.Catalog, action *catalog.Action) {
		if twin, taken := owners[action.Summary]; taken {
			t.Errorf("%s and %s share the summary %q", twin, action.ID, action.Summary)
		}
		owners[action.Summary] = action.ID
		if len(action.Related) == 0 {
			t.Errorf("%s has no related action", action.ID)
		}
	})
}

func TestWorkflowsWordTheProjectAsTheGlossaryDoes(t *testing.T) {
	whole := newRig(t).engine.Catalog()
	want := whole.Find("branch.list").Param(catalog.ProjectID).Help
	for action := range whole.Actions() {
		if param := action.Param(catalog.ProjectID); action.Kind == catalog.KindGo && param != nil && param.Required && param.Help != want {
			t.Errorf("%s: %q, want %q", action.ID, param.Help, want)
		}
	}
}
