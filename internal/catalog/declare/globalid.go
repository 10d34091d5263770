package declare

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"

	"gitlab-mcp/internal/catalog"
)

// Lookup declares a [catalog.Lookup].
type Lookup struct {
	GraphQL string            `yaml:"graphql"`
	Result  string            `yaml:"result"`
	Match   string            `yaml:"match"`
	With    map[string]string `yaml:"with"` // parameter to variable
	Known   Values            `yaml:"known"`
}

func (p Param) isGlobalID() bool { return p.GID != "" || p.Lookup != nil }

// memberIDs returns the global ids among the members of an object, or of each in a list.
func (p *Param) memberIDs() (ids []catalog.GlobalID) {
	for _, member := range cmp.Or(p.Items, p).Properties {
		if member.GID != "" {
			ids = append(ids, catalog.GlobalID{Param: p.Name, Member: member.Name, Model: member.GID})
		}
	}
	return ids
}

// globalID also returns the variables that a lookup expects the action's parameters to set.
func (p *Param) globalID() (id catalog.GlobalID, shared ast.VariableDefinitionList, err error) {
	id = catalog.GlobalID{Param: p.Name, Model: p.GID}
	l := p.Lookup
	if l == nil {
		return id, nil, nil
	}
	document, err := parseOperation(l.GraphQL, l.Result)
	if err != nil {
		return id, nil, fmt.Errorf("lookup: %w", err)
	}
	if !document.OnlyReads() {
		return id, nil, errors.New("a lookup must be a query")
	}
	for path := range strings.SplitSeq(l.Result, "|") {
		found, _ := document.At(path)
		if nodes := found["nodes"]; nodes != nil {
			found = document.Below(nodes)
		}
		if slices.ContainsFunc(strings.Split("id|"+l.Match, "|"), func(key string) bool { return key != "" && found[key] == nil }) {
			return id, nil, errors.New("a lookup's result must select id, and the field that match names")
		}
	}
	id.Lookup = &catalog.Lookup{Document: document.Text, Result: l.Result, Match: l.Match, Known: l.Known}
	for _, name := range slices.Sorted(maps.Keys(l.With)) {
		id.Lookup.With = append(id.Lookup.With, catalog.Field{Param: name, Wire: l.With[name]})
	}
	return id, slices.DeleteFunc(document.Operations()[0].VariableDefinitions, func(v *ast.VariableDefinition) bool {
		return isPaging(v) || v.Variable == catalog.VariableValue
	}), nil
}

// pointsAnywhere reports whether the value can address an object in a project that no allow-list has seen: a global
// id or a path that is taken as given, or an input object that may hold one.
func (p *Param) pointsAnywhere(typeName string) bool {
	element, wire := cmp.Or(p.Items, p), cmp.Or(p.Wire, p.Name)
	switch {
	case p.Lookup != nil, p.InProject, p.Role.TakesNames():
		return false
	case element.kind() == catalog.Object:
		return len(element.Properties) == 0 ||
			slices.ContainsFunc(element.Properties, func(member Param) bool { return member.pointsAnywhere("") })
	case p.GID != "" || typeName != "":
		return p.GID != "" || strings.HasSuffix(typeName, "ID")
	}
	return slices.ContainsFunc([]string{".id", ".ids", "Id", "Ids", "Path"}, func(suffix string) bool {
		return strings.HasSuffix("."+wire, suffix)
	})
}
