package declare_test

import (
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/catalog/declare"
)

func buildDocument(t *testing.T, rest string) (*catalog.Action, error) {
	t.Helper()
	var declared declare.Action
	if err := yaml.Unmarshal([]byte("id: team.x\nsummary: X.\n"+rest), &declared); err != nil {
		t.Fatal(err)
	}
	return declared.Build(nil)
}

func TestVariablesBecomeParameters(t *testing.T) {
	action, err := buildDocument(t, `
graphql: |
  query($path: ID!, $states: [State!], $limit: Int! = 3, $mine: Boolean!, $first: Int, $after: String) {
    namespace(fullPath: $path) { things(first: $first, after: $after) { pageInfo { hasNextPage endCursor } nodes {
      name
      weight # paid
    } } }
  }
result: namespace.things
params:
  project_id: {wire: path}
  group_id: {wire: path}
  states: {enum: [OPEN, SHUT]}`)
	if err != nil {
		t.Fatal(err)
	}
	want := "team.x(mine: boolean, project_id?, group_id?, states?: (OPEN|SHUT)[], limit?: integer, per_page?: integer, cursor?)"
	if got := action.Signature(catalog.Free); got != want {
		t.Errorf("signature %s, want %s", got, want)
	}
	if action.Effect != catalog.Read || action.Reply != catalog.ReplyList || action.Reach != "" {
		t.Errorf("effect %v, reply %q, reach %q", action.Effect, action.Reply, action.Reach)
	}
	if g := action.GraphQL; !strings.Contains(g.Document, "{name weight}") || !strings.Contains(g.FreeDocument, "{name}") {
		t.Errorf("documents: %+v", g)
	}
}

func TestAGlobalIDTakenAsGivenReachesOutside(t *testing.T) {
	for _, rest := range []string{
		`graphql: "mutation($project_id: ID!, $id: NoteID!) { m { errors } }"`,
		`graphql: "mutation($project_id: ID!, $input: NoteInput!) { m { errors } }"`,
		`graphql: "mutation($input: NoteInput!) { m { errors } }"` + "\nparams: {note: {wire: input.id}}",
	} {
		if action, err := buildDocument(t, rest); err != nil || action.Reach != catalog.ReachOutside || action.Effect != catalog.Write {
			t.Errorf("%s: %+v, %v", rest, action, err)
		}
	}
}

func TestBadDocumentsAreRefused(t *testing.T) {
	for rest, want := range map[string]string{
		`graphql: "{ a"`:                                                                      "not valid GraphQL",
		`graphql: "subscription { a }"`:                                                       "exactly one query or mutation",
		`graphql: "query A { a } mutation B { b }"`:                                           "exactly one query or mutation",
		`graphql: "mutation { m { errors: id } }"`:                                            "must select errors",
		"graphql: 'mutation { m { errors } }'\neffect: read":                                  "cannot be a read",
		"graphql: '{ a }'\nresult: b":                                                         "does not select the result b",
		"graphql: '{ a }'\nparams: {x: {}}":                                                   "sets no variable",
		"graphql: '{ a }'\nfixed: {x: 1}":                                                     "$x, which the document lacks",
		"graphql: '{ a }'\nroute: GET /a":                                                     "exactly one of",
		"route: GET /a\nresult: a":                                                            "belong to a graphql document",
		`graphql: "query($offset: Int) { a }"`:                                                "gitlab_offset",
		`graphql: "query($after: String) { a { nodes {b} } }"`:                                "pageInfo",
		"graphql: 'query($x: ID) { a }'\nparams: {x: {lookup: {graphql: 'mutation { id }'}}}": "must be a query",
	} {
		if _, err := buildDocument(t, rest); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", rest, err, want)
		}
	}
}
