package annotate

import (
	"cmp"

	"gitlab-mcp/gen/overlay"
	"gitlab-mcp/internal/catalog"
)

// markPathValues records how one route takes the values in its path.
func markPathValues(rule *overlay.Annotation, action *catalog.Action, route *catalog.Route) {
	for i := range route.Fields {
		field := &route.Fields[i]
		if param := action.Param(field.Param); !field.InPath() || param == nil || param.Type == catalog.Integer {
			continue
		}
		if rule.EscapeDots.Match(field.Param) {
			field.EscapeDots = true
		}
		if rule.Numeric.Match(field.Param) {
			field.Type = catalog.Integer
		}
	}
}

// applyValueNote records how a parameter's value is resolved and sent.
func (a *annotator) applyValueNote(param *catalog.Param, note *overlay.ParamNote) {
	param.EditQuirks(func(q *catalog.Quirks) {
		q.Adapter = cmp.Or(note.Adapter, q.Adapter)
		q.ClearedBy, q.NeverEmptyIf = note.ClearedBy.Over(q.ClearedBy), note.NeverEmptyIf.Over(q.NeverEmptyIf)
	})
	if param.Type == catalog.String && len(param.Enum) == 0 {
		param.EditQuirks(func(q *catalog.Quirks) { q.List = cmp.Or(note.List, q.List) })
		param.Format = cmp.Or(param.Format, string(note.Format))
	}
	if named := note.ByName; named != nil && param.Type == catalog.Integer && a.resolve(named.List) != "" {
		param.EditQuirks(func(q *catalog.Quirks) {
			q.ByName = &catalog.NameLookup{List: a.resolve(named.List), Filter: named.Filter, Field: named.Field, With: named.With}
		})
	}
}
