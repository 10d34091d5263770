package declare_test

import (
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"gitlab-mcp/internal/catalog/declare"
)

func TestDecodeNamesTheLineOfAFault(t *testing.T) {
	for text, want := range map[string]struct {
		line   int
		phrase string
	}{
		"id: a.b\nsummarry: S.":                             {2, `unknown key "summarry": did you mean "summary"?`},
		"params:\n  a: {}\n  b: {hlep: x}":                  {3, `did you mean "help"?`},
		"params:\n  a: {}\n  b: {tier: gold}":               {3, `params: unknown tier "gold"`},
		"id: a.b\nid: a.c":                                  {2, "id is set twice"},
		"id: a.b\nkeep: state":                              {2, "expected a list"},
		"summary: caf\uFFFD":                                {1, "not UTF-8"},
		"params: &self\n  a: {properties: *self}":           {1, "contains itself"},
		"glpat-0123456789abcdefghij: true":                  {1, "hidden, as it may be a secret"},
		"example: &a {hlep: x}\nparams: {a: {items: *a}}\n": {1, `unknown key "hlep"`},
	} {
		var document yaml.Node
		if err := yaml.Unmarshal([]byte(text), &document); err != nil {
			t.Fatal(err)
		}
		line, err := declare.Decode(document.Content[0], &declare.Action{})
		if err == nil || line != want.line || !strings.Contains(err.Error(), want.phrase) {
			t.Errorf("%q: line %d, %v; want %+v", text, line, err, want)
		}
	}
}
