// Package derive writes the GraphQL document and the parameters of each action that only names a mutation or a field.
package derive

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"

	"gitlab-mcp/gen/derive/schema"
	"gitlab-mcp/gen/overlay"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/catalog/declare"
)

// Actions completes the overlay's actions from its slice of the schema.
func Actions(rules *overlay.Overlay) error {
	if !slices.ContainsFunc(rules.Actions, isOpen) {
		return nil
	}
	slice, err := schema.Parse(overlay.SchemaFile, rules.Schema)
	if err != nil {
		return fmt.Errorf("%w: make it with GRAPHQL_SCHEMA=<file>", err)
	}
	return completeAll(rules, slice)
}

// Slice completes the overlay's actions from a whole schema, and returns the part of it that they use.
func Slice(rules *overlay.Overlay, whole *schema.Schema) ([]byte, error) {
	if err := completeAll(rules, whole); err != nil {
		return nil, err
	}
	return whole.Slice(), nil
}

func isOpen(d overlay.Declared) bool { return d.Mutation+d.Field != "" && !d.Derived }

func completeAll(rules *overlay.Overlay, s *schema.Schema) error {
	var failures []error
	for i := range rules.Actions {
		declared := &rules.Actions[i]
		if !isOpen(*declared) {
			continue
		}
		a := action{Declared: declared, schema: s, lookups: rules.Lookups, place: placeOf(declared.Scopes)}
		if err := a.complete(); err != nil {
			failures = append(failures, declared.At.Errorf("action %s: %w", declared.ID, err))
		}
	}
	return errors.Join(failures...)
}

// place is where an action runs: its parameters, the variable that they set, and the arguments that can take it.
type place struct {
	params    []string
	variable  string
	arguments []string
}

// eitherPlace is the variable that a project or a group sets.
const eitherPlace = "path"

func placeOf(scopes []declare.Scope) place {
	switch project, group := slices.Contains(scopes, declare.Project), slices.Contains(scopes, declare.Group); {
	case project && group:
		return place{[]string{catalog.ProjectID, catalog.GroupID}, eitherPlace, []string{"fullPath", "namespacePath"}}
	case project:
		return place{[]string{catalog.ProjectID}, catalog.ProjectID, []string{"fullPath", "namespacePath", "projectPath"}}
	case group:
		return place{[]string{catalog.GroupID}, catalog.GroupID, []string{"fullPath", "namespacePath", "groupPath"}}
	}
	return place{}
}

// rulesOut reports whether a path starts at a project where the place is a group, or the other way round.
func (p place) rulesOut(path string) bool {
	root, _, _ := strings.Cut(path, ".")
	return (root == "project" || root == "group") && !slices.Contains(p.params, root+"_id")
}

type action struct {
	*overlay.Declared
	schema  *schema.Schema
	lookups overlay.Table[overlay.Lookup]
	place   place
}

func (a action) complete() error {
	root := schema.Query
	switch {
	case a.Mutation != "" && a.Field != "", a.GraphQL+a.Route+a.Preset != "":
		return errors.New("give it exactly one of mutation, field, graphql, route and preset")
	case a.Mutation != "":
		root = schema.Mutation
	}
	o, err := newOperation(a.schema, root, a.Mutation+a.Field, a.place, a.Lift)
	if err != nil {
		return err
	}
	if err := a.addLookups(); err != nil {
		return err
	}
	a.bindParams(o)
	if err := a.selectReply(o); err != nil {
		return err
	}
	body, err := o.complete()
	if err != nil {
		return err
	}
	if at := o.variable(a.place.variable); at != nil {
		at.kind.NonNull = true
	}
	whollyPaid := body.paid || slices.ContainsFunc(o.paths[0], func(one step) bool { return one.member.Enterprise })
	if err := a.typeParams(o, whollyPaid); err != nil {
		return err
	}
	a.GraphQL, a.Enterprise = o.text(root, body, !whollyPaid && a.Tier == catalog.Free), whollyPaid && a.Tier == catalog.Free
	a.PlainIDs, a.Scopes, a.Derived = !a.ShowGIDs, nil, true
	return nil
}

// selectReply makes the result the only object that is selected of a mutation's payload, or else the payload.
func (a action) selectReply(o *operation) (err error) {
	var set ast.SelectionSet
	if a.Select != "" {
		set, err = parseSelection(a.Select)
	}
	if err != nil {
		return err
	}
	if o.root == schema.Query {
		for _, steps := range o.paths {
			steps.selectAnswer(a.schema, set, true)
		}
		if o.paths[0].last().member.Type.Elem != nil {
			a.Reply = declare.Reply(catalog.ReplyList)
		}
		a.Result = o.result()
		return nil
	}
	mutation := o.paths[0].last()
	if len(set) == 1 {
		if only, isField := set[0].(*ast.Field); isField && only.SelectionSet != nil && !slices.Contains(a.Lift, only.Name) {
			o.paths[0] = append(o.paths[0], step{Field: only, member: &schema.Member{}})
		}
	}
	if !a.WithoutErrors {
		set = slices.Insert(set, 0, ast.Selection(selectField("errors")))
	}
	mutation.SelectionSet, a.Result = set, o.result()
	return nil
}

// addLookups puts the place's parameters first, and gives parameters the lookups that ids names for them.
func (a action) addLookups() error {
	for i, name := range a.place.params {
		if a.param(name) == nil {
			a.Params = slices.Insert(a.Params, i, declare.Param{Name: name, Wire: "$" + a.place.variable})
		}
	}
	for _, name := range slices.Sorted(maps.Keys(a.IDs)) {
		i := slices.IndexFunc(a.lookups, func(entry overlay.Entry[overlay.Lookup]) bool { return entry.Key.Text == a.IDs[name] })
		param := a.param(name)
		if i < 0 || param == nil {
			return fmt.Errorf("ids: %s must be one of its params, and %s one of the overlay's lookups", name, a.IDs[name])
		}
		a.lookups[i].Key.Use()
		lookup, err := a.lookup(a.lookups[i].Value)
		if err != nil {
			return fmt.Errorf("lookup %s: %w", a.IDs[name], err)
		}
		param.Lookup, param.GID = lookup, a.lookups[i].Value.GID
	}
	return nil
}

func (a action) lookup(named overlay.Lookup) (*declare.Lookup, error) {
	o, err := newOperation(a.schema, schema.Query, named.Field, a.place, nil)
	if err != nil {
		return nil, err
	}
	o.keepKeys = func(*ast.Field) bool { return true }
	set := ast.SelectionSet{&ast.Field{Alias: "id", Name: cmp.Or(named.Take, "id")}}
	for name := range strings.SplitSeq(named.Match, "|") {
		if name != "" && name != "id" {
			set = append(set, selectField(name))
		}
	}
	for _, steps := range o.paths {
		steps.selectAnswer(a.schema, set, false)
	}
	body, err := o.complete()
	if err != nil {
		return nil, err
	}
	return &declare.Lookup{
		GraphQL: o.text(schema.Query, body, false), Result: o.result(), Match: named.Match, With: named.With, Known: named.Known,
	}, nil
}
