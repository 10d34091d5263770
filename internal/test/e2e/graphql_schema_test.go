package e2e

import (
	"cmp"
	"regexp"
	"strings"
	"testing"

	"github.com/vektah/gqlparser/v2"
	"github.com/vektah/gqlparser/v2/ast"

	"gitlab-mcp/generated"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/redact"
)

func graphQLActions(yield func(*catalog.Action) bool) {
	for action := range generated.Catalog.Actions() {
		if action.Kind == catalog.KindGraphQL && !yield(action) {
			return
		}
	}
}

func TestGraphQLDocumentsFitTheSchema(t *testing.T) {
	schema := gitlabSchema(t)
	for action := range graphQLActions {
		texts := []string{action.GraphQL.Document, cmp.Or(action.GraphQL.FreeDocument, action.GraphQL.Document)}
		for _, id := range action.GraphQL.IDs {
			if id.Lookup != nil {
				texts = append(texts, id.Lookup.Document)
			}
		}
		var variables ast.VariableDefinitionList
		for i, text := range texts {
			document, problems := gqlparser.LoadQueryWithRules(schema, text, nil)
			if problems != nil {
				t.Fatalf("%s: %v", action.ID, problems)
			}
			operation := document.Operations[0]
			if i == 0 && (operation.Operation == ast.Query) != (action.Effect == catalog.Read) {
				t.Errorf("%s: a %s has the effect %s", action.ID, operation.Operation, action.Effect)
			}
			variables = append(variables, operation.VariableDefinitions...)
		}
		for _, field := range action.GraphQL.Variables {
			path := strings.Split(field.WireName(), ".")
			definition := schema.Types[variables.ForName(path[0]).Type.Name()]
			for _, name := range path[1:] {
				member := definition.Fields.ForName(name)
				if member == nil {
					t.Fatalf("%s: %s has no member %s", action.ID, definition.Name, name)
				}
				definition = schema.Types[member.Type.Name()]
			}
			param := action.Param(field.Param)
			enum := cmp.Or(param.Items, param).Enum
			if (definition.Kind == ast.Enum) != (len(enum) > 0) {
				t.Errorf("%s: %s is a %s with the values %v", action.ID, param.Name, definition.Kind, enum)
			}
			for _, value := range enum {
				if definition.EnumValues.ForName(value) == nil {
					t.Errorf("%s: %s has no value %s", action.ID, definition.Name, value)
				}
			}
		}
	}
}

// Each action is given every parameter at once, so that the rig's validation sees each variable filled.
func TestEveryGraphQLActionSendsValidVariables(t *testing.T) {
	r := newPlanningRig(t)
	r.on("branchRules", `{"project":{"branchRules":{"nodes":[{"id":"gid://gitlab/Projects::BranchRule/1","name":"bug"}]}}}`)
	r.on("customEmoji(", `{"group":{"customEmoji":{"nodes":[{"id":"gid://gitlab/CustomEmoji/1","name":"bug"}]}}}`)
	for action := range graphQLActions {
		arguments := map[string]any{"confirm": true}
		for _, param := range action.Params {
			element := cmp.Or(param.Items, &param)
			switch {
			case len(param.Quirks().Excludes) > 0 && arguments[param.Quirks().Excludes[0]] != nil:
			case param.Name == catalog.Edits || param.Name == catalog.Append: // these go in place of the text
			case element.Properties != nil:
				arguments[param.Name] = []any{map[string]any{element.Properties[0].Name: "bug"}}
			case len(element.Enum) > 0:
				arguments[param.Name] = strings.ToLower(element.Enum[0])
			case element.Type == catalog.Integer || element.Type == catalog.Number || element.Type == catalog.Boolean:
				arguments[param.Name] = 1
			case element.Format != "":
				arguments[param.Name] = "2026-01-02"
			default:
				arguments[param.Name] = cmp.Or(map[string]string{"type": "task", "types": "task", "milestone": "v1", "iteration": "current"}[param.Name], "bug")
			}
		}
		_, err := r.call(action.ID, marshal(arguments))
		if arrived := r.take(); len(arrived) == 0 || arrived[len(arrived)-1].Query != action.GraphQL.Document {
			t.Errorf("%s did not send its document: %v", action.ID, err)
		}
	}
}

// Whatever field of the schema leads to a CI variable's value or a header's, or is named like a credential, is masked.
func TestTheSchemasSecretsAreMasked(t *testing.T) {
	schema, r := gitlabSchema(t), newRig(t)
	holdsValue := regexp.MustCompile(`^(Ci|Pipeline|Workspace)\w*Variable$|Header(Type)?$`)
	credential := regexp.MustCompile(`(?i)(token|password|secret|(api|private)key)$`)
	checked := 0
	masks := func(holder, name string) {
		checked++
		r.Reply("POST /api/graphql", 200, `{"data":{"a":{"b":[{"c":"hunter2"}]}}}`)
		r.ok("graphql.query", marshal(map[string]any{"query": "{a:" + holder + "{b:nodes{c:" + name + "}}}"}), redact.Mask)
	}
	for _, definition := range schema.Types {
		if definition.Kind != ast.Object || strings.HasSuffix(definition.Name, "Payload") {
			continue
		}
		for _, field := range definition.Fields {
			target := schema.Types[strings.TrimSuffix(field.Type.Name(), "Connection")]
			switch {
			case field.Name == "nodes" || field.Name == "node" || target == nil:
			case target.Name == "String" && credential.MatchString(field.Name):
				masks("any", field.Name)
			case holdsValue.MatchString(target.Name) && target.Fields.ForName("value") != nil:
				masks(field.Name, "value")
			}
		}
	}
	if checked < 20 {
		t.Errorf("only %d secret fields were found in the schema", checked)
	}
}
