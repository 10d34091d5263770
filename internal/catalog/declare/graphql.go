package declare

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/gitlab/graphql"
)

// PaidLine ends a line of a document that is left out on Free.
const PaidLine = "# paid"

func (d *Action) buildGraphQL() (*catalog.Action, error) {
	document, err := parseOperation(d.GraphQL, d.Result)
	if err != nil {
		return nil, fmt.Errorf("graphql: %w", err)
	}
	_, name, _ := strings.Cut(d.ID, ".")
	action := &catalog.Action{Kind: catalog.KindGraphQL, GraphQL: &catalog.GraphQL{
		Document: document.Text, Result: d.Result, Lift: d.Lift, Fixed: d.Fixed, Defaults: d.Defaults,
		Creates: strings.HasPrefix(name, "create"), PlainIDs: d.PlainIDs, Pending: d.Pending,
	}}
	switch {
	case d.Body != "" || d.Reply.Or("") != "" && d.Reply.Or("") != catalog.ReplyList:
		return nil, errors.New("a graphql document has no body, and its reply is object or list")
	case document.OnlyReads():
	case d.Effect != nil && *d.Effect == catalog.Read:
		return nil, errors.New("a mutation cannot be a read: give effect write or destructive")
	default:
		action.Effect = catalog.Write
		if err := checkPayloads(document); err != nil && !d.WithoutErrors {
			return nil, err
		}
	}
	if action.GraphQL.FreeDocument, err = d.freeDocument(); err != nil {
		return nil, fmt.Errorf("graphql without its %q lines: %w", PaidLine, err)
	}
	variables := document.Operations()[0].VariableDefinitions
	paged := document.OnlyReads() && variables.ForName(catalog.VariableAfter) != nil
	if paged {
		variables = slices.DeleteFunc(slices.Clone(variables), isPaging)
	}
	if err := d.addVariables(action, variables); err != nil {
		return nil, err
	}
	if paged {
		return action, d.addPaging(action, document)
	}
	return action, nil
}

// parseOperation reads a document of one query or mutation that selects each alternative of result.
func parseOperation(text, result string) (*graphql.Document, error) {
	document, err := graphql.Parse(text)
	if err != nil {
		return nil, err
	}
	if operations := document.Operations(); len(operations) > 1 || operations[0].Operation == ast.Subscription {
		return nil, errors.New("it must hold exactly one query or mutation")
	}
	for path := range strings.SplitSeq(result, "|") {
		if _, selected := document.At(path); !selected {
			return nil, fmt.Errorf("it does not select the result %s", path)
		}
	}
	return document, nil
}

// checkPayloads makes sure that a failure will be seen: GitLab reports it only in a field that was asked for.
func checkPayloads(document *graphql.Document) error {
	for key, fields := range document.Root() {
		if selected := document.Below(fields)["errors"]; selected == nil || selected[0].Name != "errors" {
			return fmt.Errorf("the mutation %s must select errors, or a failure would look like success", key)
		}
	}
	return nil
}

func (d *Action) freeDocument() (string, error) {
	lines := strings.Split(d.GraphQL, "\n")
	free := slices.DeleteFunc(slices.Clone(lines), func(line string) bool {
		return strings.HasSuffix(strings.TrimSpace(line), PaidLine)
	})
	if len(free) == len(lines) {
		return "", nil
	}
	document, err := parseOperation(strings.Join(free, "\n"), d.Result)
	if err != nil {
		return "", err
	}
	return document.Text, nil
}

func isPaging(v *ast.VariableDefinition) bool {
	return v.Variable == catalog.VariableFirst || v.Variable == catalog.VariableAfter
}

func (d *Action) addPaging(action *catalog.Action, document *graphql.Document) error {
	for path := range strings.SplitSeq(d.Result, "|") {
		items, _ := document.At(path)
		info, _ := document.At(path + ".pageInfo")
		if items["nodes"] == nil && items["edges"] == nil || info["hasNextPage"] == nil || info["endCursor"] == nil ||
			document.Operations()[0].VariableDefinitions.ForName(catalog.VariableFirst) == nil {
			return errors.New("a document with $after also needs $first, and a result that selects nodes and " +
				"pageInfo { hasNextPage endCursor }")
		}
	}
	action.Reply = catalog.ReplyList
	AddParams(action, catalog.InLocal,
		catalog.Param{Name: catalog.PerPage, Type: catalog.Integer, Help: "Items in a page: 20 unless given, at most 100."},
		catalog.Param{Name: catalog.Cursor, Type: catalog.String, Help: "Where to go on, as the previous page gave it."})
	return nil
}

// addVariables makes a parameter of each declared one, then of each variable that nothing sets yet.
func (d *Action) addVariables(action *catalog.Action, variables ast.VariableDefinitionList) error {
	params, known := slices.Clone(d.Params), slices.Clone(variables)
	for _, variable := range variables {
		sets := func(wire string) bool { return rootOf(wire) == variable.Variable }
		if !slices.ContainsFunc(params, func(p Param) bool { return sets(cmp.Or(p.Wire, p.Name)) }) &&
			!slices.ContainsFunc(d.Fixed, func(v catalog.Value) bool { return sets(v.Name) }) {
			params = append(params, Param{Name: variable.Variable})
		}
	}
	var forLookups []string
	for _, param := range params {
		action.GraphQL.IDs = append(action.GraphQL.IDs, param.memberIDs()...)
		if !param.isGlobalID() {
			continue
		}
		id, shared, err := param.globalID()
		if err != nil {
			return fmt.Errorf("parameter %s: %w", param.Name, err)
		}
		action.GraphQL.IDs, known = append(action.GraphQL.IDs, id), append(known, shared...)
		for i := 0; id.Lookup != nil && i < len(id.Lookup.With); i++ {
			forLookups = append(forLookups, id.Lookup.With[i].Param)
		}
	}
	for _, value := range slices.Concat(d.Fixed, d.Defaults) {
		if known.ForName(rootOf(value.Name)) == nil {
			return fmt.Errorf("it gives a value to $%s, which the document lacks", rootOf(value.Name))
		}
	}
	for i := range params {
		param := &params[i]
		param.Role = cmp.Or(param.Role, ScopeRole(param.Name))
		variable := known.ForName(rootOf(cmp.Or(param.Wire, param.Name)))
		switch {
		case catalog.Option(param.Name) != nil:
			return fmt.Errorf("%[1]s is an option of every action: call the parameter gitlab_%[1]s, with wire: %[1]s", param.Name)
		case param.In != "" || param.Type == catalog.File:
			return fmt.Errorf("parameter %s: a graphql document takes neither in nor a file", param.Name)
		case variable != nil:
			d.addVariable(action, param, variable)
		case !slices.Contains(forLookups, param.Name):
			return fmt.Errorf("parameter %s sets no variable of the document: name one with wire", param.Name)
		}
	}
	var err error
	if action.Params, err = params.Build(); err != nil {
		return err
	}
	for _, name := range forLookups {
		if action.Param(name) == nil {
			return fmt.Errorf("a lookup's with names %s, which is not a parameter", name)
		}
	}
	markAlternatives(action)
	return nil
}

func rootOf(wire string) string {
	root, _, _ := strings.Cut(wire, ".")
	return root
}

// addVariable completes a parameter from the variable that it sets.
func (d *Action) addVariable(action *catalog.Action, param *Param, variable *ast.VariableDefinition) {
	field, typeName := catalog.Field{Param: param.Name, Wire: param.Wire, In: catalog.InBody}, ""
	if field.WireName() == variable.Variable {
		typeName = variable.Type.Name()
		param.Required = param.Required ||
			variable.Type.NonNull && variable.DefaultValue == nil && !d.Defaults.has(variable.Variable)
		param.InferType(variable.Type)
		if element := cmp.Or(param.Items, param); typeName == "String" && element.kind() == catalog.Integer {
			field.Type = catalog.String
		}
	}
	field.Required = param.Required
	action.GraphQL.Variables = append(action.GraphQL.Variables, field)
	if param.pointsAnywhere(typeName) {
		action.Reach = catalog.ReachOutside
	}
}

// InferType fills in what the declaration leaves out. Without the schema, an input object is known only by its name.
func (p *Param) InferType(t *ast.Type) {
	if p.Type != "" || p.Items != nil || p.Properties != nil {
		return
	}
	switch name := t.NamedType; {
	case t.Elem != nil:
		p.Items, p.Enum = &Param{Enum: p.Enum}, nil
		p.Items.InferType(t.Elem)
	case name == "Int":
		p.Type = catalog.Integer
	case name == "Float":
		p.Type = catalog.Number
	case name == "Boolean":
		p.Type = catalog.Boolean
	case name == "Time":
		p.Format = "date-time"
	case name == "Date" || name == "ISO8601Date":
		p.Format = "date"
	case name == "JSON" || strings.HasSuffix(name, "Input"):
		p.Type = catalog.Object
	}
}

// markAlternatives lets a call give any one of the parameters that set the same variable.
func markAlternatives(action *catalog.Action) {
	for _, field := range action.GraphQL.Variables {
		for _, other := range action.GraphQL.Variables {
			if other.Param != field.Param && other.WireName() == field.WireName() {
				param := action.Param(field.Param)
				param.Required = false
				param.EditQuirks(func(q *catalog.Quirks) { q.Excludes = append(q.Excludes, other.Param) })
			}
		}
	}
}
