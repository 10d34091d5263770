package gen_test

import (
	"strings"
	"testing"
)

func TestRelatedActionsAreDerived(t *testing.T) {
	const rules = `
words: {verbs: [subscribe, unsubscribe, polish]}
actions:
  - {id: widget.close, preset: widget.update, summary: Close it., fixed: {state: closed}}
  - {id: widget.reopen, preset: widget.update, summary: Reopen it., fixed: {state: open}}
annotate:
  - {actions: [widget.delete], related: [widget.close, widget.gears, widget.settings, widget.subscribe]}`
	const paged = "parameters: [{name: page, in: query, schema: {type: integer}}]"
	result := build(t, rules,
		"GET /widgets "+paged, "GET /widgets/{id}", "DELETE /widgets/{id}",
		"PUT /widgets/{id} "+jsonBody("{properties: {state: {type: string}}}"),
		"POST /widgets/{id}/subscribe", "POST /widgets/{id}/unsubscribe",
		"GET /widgets/{id}/gears "+paged, "GET /widgets/{id}/gears/{gear_id}",
		"GET /widgets/settings", "PUT /widgets/settings",
		"GET /widgets/paint_report", "POST /widgets/paint/polish", "DELETE /widgets/paint")
	for _, c := range []struct{ why, id, want string }{
		{"its opposite first", "widget.unsubscribe", "widget.subscribe widget.list widget.get"},
		{"a preset's opposite, then its base", "widget.reopen", "widget.close widget.update widget.list widget.get"},
		{"the lists of its ids, innermost first", "widget.get_gear", "widget.gears widget.list"},
		{"its collection, reads first", "widget.list", "widget.get widget.update widget.delete"},
		{"the same path, then a neighbour", "widget.settings", "widget.update_settings widget.get"},
		{"neighbours by name, then by path, but none that destroys", "widget.paint_report", "widget.polish_paint widget.get"},
		{"four written ones leave no room", "widget.delete", "widget.close widget.gears widget.settings widget.subscribe"},
	} {
		equal(t, c.id+": "+c.why, strings.Join(find(t, result.Catalog, c.id).Related, " "), c.want)
	}
}
