package search_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gitlab-mcp/generated"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/catalog/search"
)

// garden is a catalog with no GitLab words, so that each test shows a rule of the ranking and not an alias.
func garden() *catalog.Catalog {
	list := func(id, summary string) *catalog.Action {
		return &catalog.Action{ID: id, Summary: summary, Reply: catalog.ReplyList}
	}
	write := func(id, summary string, aliases ...string) *catalog.Action {
		return &catalog.Action{ID: id, Summary: summary, Effect: catalog.Write, Aliases: aliases}
	}
	return &catalog.Catalog{
		Synonyms: [][]string{{"get", "show"}, {"delete", "get rid of", "dig up"}, {"plant", "shrub", "green thing"}},
		Domains: []catalog.Domain{
			{Name: "plant", Actions: []*catalog.Action{
				write("plant.create", "Create a plant."),
				write("plant.delete", "Delete a plant."),
				{ID: "plant.get", Summary: "Get a plant."},
				list("plant.list", "List plants."),
				list("plant.pots", "List the pots of a plant."),
				{ID: "plant.update", Summary: "Update a plant.", Effect: catalog.Write, Params: []catalog.Param{{Name: "height"}}},
				write("plant.water", "Water a plant.", "quench thirst"),
				list("plant.waterings", "List the waterings of a plant."),
			}},
			{Name: "pot", Actions: []*catalog.Action{
				{ID: "pot.delete", Summary: "Delete a pot.", Effect: catalog.Write, Everyday: true},
				list("pot.plants", "List the plants of a pot."),
			}},
			{Name: "project", Actions: []*catalog.Action{list("project.list", "List projects.")}},
		},
	}
}

func TestRules(t *testing.T) {
	c := garden()
	c.Synonyms = append(c.Synonyms, []string{"project", "repo"})
	x := search.New(c)
	for _, test := range []struct{ rule, query, want string }{
		{"synonym", "create a shrub", "plant.create"},
		{"idiom", "get rid of the green thing", "plant.delete"},
		{"alias and stem", "quenching thirsts", "plant.water"},
		{"parameter name", "height", "plant.update"},
		{"dropped letter", "delte plnt", "plant.delete"},
		{"swapped letters", "updaet palnt", "plant.update"},
		{"a command writes", "water the plant", "plant.water"},
		{"a question reads", "who watered the plant", "plant.waterings"},
		{"plural lists", "show plants", "plant.list"},
		{"singular gets", "show the plant", "plant.get"},
		{"object before container", "pots of a plant", "plant.pots"},
		{"object before container", "plants of a pot", "pot.plants"},
		{"the project is a place", "list plants in this repo", "plant.list"},
		{"quoted text", `create a plant "delete the pot"`, "plant.create"},
		{"only quoted text", `"delete the pot"`, "pot.delete"},
		{"paths and numbers", "water plant 12 delete/pot", "plant.water"},
		{"camel case", "deletePlantNow", "plant.delete"},
		{"noun before verb on a command line", "gh plant create", "plant.create"},
		{"verb and particle apart", "dig the plant up", "plant.delete"},
		{"how-to is a command", "how do I water the plant", "plant.water"},
		{"everyday first", "delete", "pot.delete"},
	} {
		if got := ids(x.Find(test.query, 1, catalog.Whole(c))); !slices.Equal(got, []string{test.want}) {
			t.Errorf("%s: %q finds %v, want %s", test.rule, test.query, got, test.want)
		}
	}
}

func TestLongRequests(t *testing.T) {
	c := &generated.Catalog
	x := search.New(c)
	for _, test := range []struct{ rule, query, want string }{
		{"background", "Our deploy keys were rotated last week. You need to close the milestone.", "milestone.update"},
		{"the answer's form", "List the tags. Create no extra text, and round to one decimal place.", "tag.list"},
		{"a way to", "What's the best way to close an issue?", "issue.close"},
		{"condition", "When the tests pass, merge the merge request.", "merge_request.merge"},
		{"navigation", "Go to http://git.example/a/b/-/issues/7 and close it.", "issue.close"},
		{"opening phrase", "On the issue 'Delete the runner', set the time estimate.", "issue.set_time_estimate"},
		{"title", "Reopen the deploy token rotation issue.", "issue.reopen"},
		{"name", "Please Star the repo Pipeline Runner", "project.star"},
		{"person", "Remove Zofia Qureshi from the issue.", "issue.set_assignees"},
		{"what a new issue says", "Open an issue to discuss deleting old pipelines.", "issue.create"},
	} {
		if got := ids(x.Find(test.query, 1, catalog.Whole(c))); !slices.Equal(got, []string{test.want}) {
			t.Errorf("%s: %q finds %v, want %s", test.rule, test.query, got, test.want)
		}
	}
	got := ids(x.Find("Create a branch, then delete the tag.", 5, catalog.Whole(c)))
	if got[0] != "branch.create" || !slices.Contains(got, "tag.delete") {
		t.Errorf("two commands find %v", got)
	}
}

func TestARequestForInformationFindsOnlyReads(t *testing.T) {
	c := &generated.Catalog
	x := search.New(c)
	for _, query := range []string{
		"what is deployed to production and what is not yet deployed", "who deleted the branch", "show me who approved",
		"Count the merge requests that were closed. Provide the answer as an integer.", "Among my projects, which can be archived?",
		"Generate a JSON object mapping each label to the number of open issues.",
	} {
		found := x.Find(query, search.MaxLimit, catalog.Whole(c))
		if len(found) == 0 || slices.ContainsFunc(found, func(a *catalog.Action) bool { return a.Effect != catalog.Read }) {
			t.Errorf("%q finds %v", query, ids(found))
		}
	}
}

func TestGitCommandLines(t *testing.T) {
	c := &generated.Catalog
	x := search.New(c)
	for query, want := range map[string]string{
		"git switch -c topic":             "branch.create",
		"git branch topic":                "branch.create",
		"git branch -D topic":             "branch.delete",
		"git branch -r":                   "branch.list",
		"git branch --contains abc1234":   "commit.refs",
		"git push origin --delete tag v1": "tag.delete",
		"git tag":                         "tag.list",
	} {
		if got := ids(x.Find(query, 1, catalog.Whole(c))); !slices.Equal(got, []string{want}) {
			t.Errorf("%q finds %v, want %s", query, got, want)
		}
	}
}

func TestNothingMatches(t *testing.T) {
	c := &generated.Catalog
	x := search.New(c)
	for _, query := range []string{"", " \n", "the of a", "zzzqqq", "???", "日本語"} {
		if found := x.Find(query, 5, catalog.Whole(c)); len(found) > 0 {
			t.Errorf("%q finds %v", query, ids(found))
		}
	}
}

func TestEveryActionIsFound(t *testing.T) {
	c := &generated.Catalog
	x := search.New(c)
	for action := range c.Actions() {
		for _, name := range []string{action.ID, " `" + strings.ToUpper(action.ToolName()) + "`"} {
			if found := x.Find(name, 1, catalog.Whole(c)); !slices.Contains(found, action) {
				t.Errorf("%q finds %v", name, ids(found))
			}
		}
		if found := x.Find(action.Summary, search.MaxLimit, catalog.Whole(c)); slices.Contains(found, action) != (action.Dead == "") {
			t.Errorf("%s must be found by its summary %q unless it is dead", action.ID, action.Summary)
		}
	}
}

func TestOnlyOfferedActionsFillTheLimit(t *testing.T) {
	c := &generated.Catalog
	x := search.New(c)
	offer := catalog.Offer{Catalog: c, Tier: catalog.Free, Permits: func(a *catalog.Action) bool { return a.Effect == catalog.Read }}
	for _, query := range []string{"issue.delete", "delete an issue", "list epics"} {
		for _, limit := range []int{-1, 0, 1, 7} {
			found := x.Find(query, limit, offer)
			if len(found) != max(limit, 0) || slices.ContainsFunc(found, func(a *catalog.Action) bool { return !offer.Includes(a) }) {
				t.Errorf("%q with limit %d finds %v", query, limit, ids(found))
			}
		}
	}
}

func TestOrderIsDeterministic(t *testing.T) {
	c := &generated.Catalog
	one, other := search.New(c), search.New(c)
	for _, row := range rows(t, "testdata/tuned.tsv") {
		a, b := one.Find(row[0], search.MaxLimit, catalog.Whole(c)), other.Find(row[0], search.MaxLimit, catalog.Whole(c))
		if !slices.Equal(a, b) {
			t.Errorf("%q finds %v and then %v", row[0], ids(a), ids(b))
		}
	}
}

func TestAnyOrderOfWordsIsAnswered(t *testing.T) {
	c := garden()
	x, rng := search.New(c), rand.New(rand.NewPCG(1, 2))
	words := strings.Fields(`the a create water plant project issue and , . * ? to you need your is how do I on Zofia Qureshi it 12 'x' !3 go please when list`)
	for range 5000 {
		var query []string
		for range rng.IntN(12) {
			query = append(query, words[rng.IntN(len(words))])
		}
		if found := x.Find(strings.Join(query, " "), 3, catalog.Whole(c)); len(found) > 3 || slices.Contains(found, nil) {
			t.Fatalf("%q finds %v", query, found)
		}
	}
}

func FuzzFind(f *testing.F) {
	for _, seed := range []string{"don't merge !12", `"`, "how do I", "is it possible to", "\xff'é’t aB", "turn it off", strings.Repeat("issue tag é", 500)} {
		f.Add(seed)
	}
	c := &generated.Catalog
	x := search.New(c)
	f.Fuzz(func(t *testing.T, query string) {
		found := ids(x.Find(query, 5, catalog.Whole(c)))
		if distinct := slices.Compact(slices.Sorted(slices.Values(found))); len(found) > 5 || len(distinct) != len(found) {
			t.Errorf("%q finds %v", query, found)
		}
	})
}

func BenchmarkFirstSearch(b *testing.B) {
	c := &generated.Catalog
	for b.Loop() {
		search.New(c).Find("list issues", 5, catalog.Whole(c))
	}
}

func BenchmarkFind(b *testing.B) {
	c, requests := &generated.Catalog, rows(b, "testdata/tuned.tsv")
	x := search.New(c)
	x.Find("list issues", 5, catalog.Whole(c))
	for i := 0; b.Loop(); i++ {
		x.Find(requests[i%len(requests)][0], 5, catalog.Whole(c))
	}
}
