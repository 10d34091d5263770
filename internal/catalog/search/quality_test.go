package search_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gitlab-mcp/generated"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/catalog/search"
	"gitlab-mcp/internal/test/sharedtest"
)

// labelled is a request with the test of a right answer.
type labelled struct {
	query   string
	accepts func(*catalog.Action) bool
}

func rows(t testing.TB, path string) [][]string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var rows [][]string
	for line := range strings.Lines(string(data)) {
		rows = append(rows, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
	}
	return rows[1:]
}

var placeholder = regexp.MustCompile(`\{[^}]*\}`)

func serves(action *catalog.Action, method, path string) bool {
	return slices.ContainsFunc(action.Routes, func(route catalog.Route) bool {
		return route.Method == method && placeholder.ReplaceAllString(route.Path, "") == placeholder.ReplaceAllString(path, "")
	})
}

// byID reads requests labelled with ids. A workflow is right too if it uses a labelled action and, like it, reads or writes.
func byID(t testing.TB, c *catalog.Catalog, path string) []labelled {
	t.Helper()
	var set []labelled
	for _, row := range rows(t, path) {
		var wanted []*catalog.Action
		for id := range strings.FieldsSeq(row[1]) {
			if action := c.Find(id); action != nil {
				wanted = append(wanted, action)
			} else {
				t.Errorf("%s: no action %s", path, id)
			}
		}
		set = append(set, labelled{row[0], func(found *catalog.Action) bool {
			return slices.ContainsFunc(wanted, func(want *catalog.Action) bool {
				sameKind := (found.Effect == catalog.Read) == (want.Effect == catalog.Read)
				return found == want || (sameKind && slices.Contains(found.Uses, want.ID))
			})
		}})
	}
	return set
}

func byRoute(t testing.TB, path string) []labelled {
	t.Helper()
	var set []labelled
	for _, row := range rows(t, path) {
		set = append(set, labelled{row[0], func(found *catalog.Action) bool { return serves(found, row[1], row[2]) }})
	}
	return set
}

// floors are the least shares of requests whose right action comes first, and among the first five.
type floors struct{ first, five float64 }

// holdFloors names the misses only if asked, so that a held-out set stays unseen.
func holdFloors(t *testing.T, c *catalog.Catalog, set []labelled, want floors, showMisses bool) {
	t.Helper()
	x, first, five := search.New(c), 0, 0
	for _, request := range set {
		found := x.Find(request.query, 5, catalog.Whole(c))
		place := slices.IndexFunc(found, request.accepts)
		if place >= 0 {
			five++
		}
		if place == 0 {
			first++
		} else if showMisses {
			t.Logf("place %d: %s: %v", place+1, request.query, ids(found[:min(3, len(found))]))
		}
	}
	firstShare, fiveShare := float64(first)/float64(len(set)), float64(five)/float64(len(set))
	t.Logf("%d requests: %d first (%.1f%%), %d among five (%.1f%%)", len(set), first, 100*firstShare, five, 100*fiveShare)
	if firstShare < want.first || fiveShare < want.five {
		t.Errorf("below the floors of %.1f%% and %.1f%%", 100*want.first, 100*want.five)
	}
}

func ids(actions []*catalog.Action) []string {
	names := make([]string, len(actions))
	for i, action := range actions {
		names[i] = action.ID
	}
	return names
}

// byTask reads the tasks of public agent benchmarks. Only the actions that a task lists are right.
func byTask(t testing.TB, path string) []labelled {
	t.Helper()
	var set []labelled
	for _, row := range rows(t, path) {
		set = append(set, labelled{row[3], func(found *catalog.Action) bool { return slices.Contains(strings.Fields(row[2]), found.ID) }})
	}
	return set
}

func TestQuality(t *testing.T) {
	c := &generated.Catalog
	for name, want := range map[string]floors{
		"tuned": {0.91, 0.975}, "varied_tuned": {0.875, 0.975}, "tasks_tuned": {0.91, 0.98},
		"held_out": {0.85, 0.96}, "varied_held_out": {0.85, 0.98}, "tasks_held_out": {0.84, 0.95},
		"more_tasks_held_out": {0.80, 0.95},
	} {
		t.Run(name, func(t *testing.T) {
			holdFloors(t, c, byID(t, c, "testdata/"+name+".tsv"), want, strings.HasSuffix(name, "tuned"))
		})
	}
	t.Run("shared", func(t *testing.T) {
		holdFloors(t, c, byRoute(t, sharedtest.Path(t, "data/find-queries.tsv")), floors{0.81, 0.95}, false)
	})
	t.Run("benchmarks", func(t *testing.T) {
		holdFloors(t, c, byTask(t, sharedtest.Path(t, "data/outside-tasks.tsv")), floors{0.89, 0.95}, true)
	})
}
