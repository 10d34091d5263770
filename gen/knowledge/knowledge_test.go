package knowledge_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gitlab-mcp/gen/knowledge"
	"gitlab-mcp/gen/overlay"
	"gitlab-mcp/generated"
	"gitlab-mcp/internal/test/sharedtest"
)

// problems returns what is found in the project's own tables once one more file is merged into them.
func problems(t *testing.T, more string) (missing, faults []string) {
	t.Helper()
	text := "words: {destructive: [delete, destroy, remove, revoke, erase, purge, transfer]}\n"
	for _, name := range []string{"vocabulary.yaml", "vocabulary_search.yaml", "advice/general.yaml", "mcp.yaml"} {
		data, err := os.ReadFile(filepath.Join(sharedtest.Root(t), "spec/overlay", name))
		if err != nil {
			t.Fatal(err)
		}
		text += "---\n" + string(data)
	}
	rules, err := overlay.Parse("o.yaml", []byte(text+"---\n"+more))
	if err != nil {
		t.Fatal(err)
	}
	_, lacking, err := knowledge.Read(rules, &generated.Catalog)
	return lines(errors.Join(lacking...)), lines(err)
}

func lines(err error) []string {
	if err == nil {
		return nil
	}
	return strings.Split(err.Error(), "\n")
}

func has(found []string, text string) bool {
	return slices.ContainsFunc(found, func(line string) bool { return strings.Contains(line, text) })
}

func TestNamesThatTheCatalogLacks(t *testing.T) {
	for more, want := range map[string]string{
		`vocabulary: {numbered_pages: {issues: [issue_number]}}`:                           "numbered_pages.issues: no action has a parameter issue_number",
		`vocabulary: {named_pages: {gizmos: [gizmo]}}`:                                     "named_pages.gizmos: no action has a parameter gizmo",
		`vocabulary: {reference_params: [gizmo_iid]}`:                                      "reference_params: no action has a parameter gizmo_iid",
		`vocabulary: {sigils: [{mark: ^, refused_in: issue, domain: gizmo}]}`:              "there is no domain gizmo",
		`mcp: {resources: [{uri: "x://a", name: a, type: t, action: gizmo.get}]}`:          `there is no action "gizmo.get"`,
		`mcp: {resources: [{uri: "x://{gizmo}", name: a, type: t, action: issue.get}]}`:    "issue.get has no parameter gizmo",
		`mcp: {prompts: [{name: a, needs: issue.list, arguments: [{name: a, after: b}]}]}`: "issue.list has no parameter b",
		`mcp: {completions: [{action: tag.list, params: {gizmo: $typed}}]}`:                "tag.list has no parameter gizmo",
	} {
		if missing, _ := problems(t, more); !has(missing, want) {
			t.Errorf("%s: found %q, want %q", more, missing, want)
		}
	}
}

func TestFaults(t *testing.T) {
	if _, faults := problems(t, "{}"); faults != nil {
		t.Fatalf("the project's own tables have faults: %q", faults)
	}
	for more, want := range map[string]string{
		`vocabulary: {noise_fields: [""]}`:                                              "noise_fields: it is missing, empty or has an empty entry",
		`vocabulary: {confusable: [[]]}`:                                                "confusable: it is missing, empty",
		`vocabulary: {noise_fields: ["avatar*"]}`:                                       "a * only at its start",
		`vocabulary: {access_levels: {guest: ten}}`:                                     "guest must be a lower-case name with a whole number",
		`vocabulary: {sigils: [{only_in: iid}]}`:                                        "needs a mark",
		`vocabulary: {token_prefixes: ["gl("]}`:                                         "only letters, digits",
		`vocabulary: {destructive_mutations: [smash]}`:                                  "smash is not in words.destructive",
		`vocabulary: {shapes: [{pattern: "("}]}`:                                        "not a regular expression",
		`vocabulary: {function_words: {adverb: [soon]}}`:                                "there is no role adverb",
		`mcp: {resources: [{uri: "gitlab://user/current"}]}`:                            "declared twice",
		`mcp: {resources: [{uri: "x://a", action: user.current}]}`:                      "a name and a type",
		`mcp: {resources: [{uri: "x://a", name: a, type: t, action: issue.delete}]}`:    "issue.delete is not a read",
		`mcp: {resources: [{uri: "x://a{b}", name: a, type: t, action: issue.get}]}`:    "must be a whole segment",
		`mcp: {resources: [{uri: "x://{project_id}", roots: true}]}`:                    "can have no variables",
		`mcp: {prompts: [{name: absent, title: Absent, needs: issue.list}]}`:            "templates/prompts/absent.md",
		`mcp: {completions: [{arguments: [ref], action: tag.list, field: name}]}`:       "completions.ref: it is declared twice",
		`mcp: {completions: [{arguments: [since], action: tag.list}]}`:                  "needs arguments and a field",
		`mcp: {completions: [{arguments: [since], field: a, params: {search: $typo}}]}`: "no resource or prompt has an argument typo",
	} {
		if _, faults := problems(t, more); !has(faults, want) {
			t.Errorf("%s: found %q, want %q", more, faults, want)
		}
	}
}

func TestAPartialVocabularyIsRefused(t *testing.T) {
	rules, err := overlay.Parse("o.yaml", []byte("vocabulary: {noise_fields: [_links]}"))
	if err != nil {
		t.Fatal(err)
	}
	if _, _, err := knowledge.Read(rules, &generated.Catalog); !has(lines(err), "vocabulary.token_prefixes: it is missing") {
		t.Errorf("error = %v", err)
	}
}
