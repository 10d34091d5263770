package render

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"gitlab-mcp/generated/vocab"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/textutil"
)

// maxOutcome bounds a failure or a note in a row.
const maxOutcome = 400

// TargetRow is how a call with many targets ended for one of them.
type TargetRow struct {
	Target  Params
	Data    json.RawMessage
	Prose   string
	Error   string
	Notices []string
	Changed []string // the parameters that a write set
	More    bool     // its list goes on
}

// Select returns JSON narrowed to the selected fields.
func Select(data json.RawMessage, paths []string) json.RawMessage {
	narrowed, _, err := applySelect(gjson.ParseBytes(data), &Options{Select: paths, JSON: true})
	if err != nil {
		return data
	}
	return json.RawMessage(narrowed.Raw)
}

// Targets lays the outcomes out in order: as one table, or as a section for each where reads answered with text.
func Targets(rows []TargetRow, view *catalog.View, selected []string, write bool) string {
	isText := func(row TargetRow) bool {
		return row.Prose != "" && len(selected) == 0 || gjson.ParseBytes(row.Data).Type == gjson.String
	}
	if !write && slices.ContainsFunc(rows, isText) {
		return targetSections(rows)
	}
	found := slices.DeleteFunc(slices.Clone(rows), foundNothing)
	switch empty := len(rows) - len(found); {
	case write || empty <= max(len(found), maxEmptyRows):
		return targetTable(rows, view, selected, write)
	case len(found) == 0:
		return "No target has any items.\n"
	default:
		return targetTable(found, view, selected, write) + fmt.Sprintf("[The other %d targets have no items.]\n", empty)
	}
}

// maxEmptyRows is how many targets without items always keep their rows. More do only while they are not the most.
const maxEmptyRows = 5

func foundNothing(row TargetRow) bool {
	value := gjson.ParseBytes(row.Data)
	return value.IsArray() && isEmpty(value) && len(row.Notices) == 0 && !row.More
}

func targetTable(rows []TargetRow, view *catalog.View, selected []string, write bool) string {
	var table [][]field
	for _, row := range rows {
		table = append(table, targetLines(row, view, selected, write)...)
	}
	names := columnNames(table, nil)
	slices.SortStableFunc(names, func(a, b string) int { return columnGroup(rows, a) - columnGroup(rows, b) })
	var out strings.Builder
	out.WriteString(tableHead(names))
	l := layout{whole: len(selected) > 0}
	for _, line := range table {
		cells := make([]string, len(names))
		for column, name := range names {
			switch at := indexOf(line, name); {
			case at < 0:
			case name == resultColumn || name == noteColumn:
				cells[column] = Cell(line[at].value.Str)
			default:
				cells[column] = l.cell(&line[at])
			}
		}
		out.WriteString(tableRow(cells))
	}
	return out.String()
}

const (
	resultColumn = "result"
	noteColumn   = "notices"
)

// columnGroup puts the target first, then its result, its data and what was said about it.
func columnGroup(rows []TargetRow, name string) int {
	switch {
	case slices.ContainsFunc(rows, func(row TargetRow) bool { _, has := row.Target[name]; return has }):
		return 0
	case name == resultColumn:
		return 1
	case name == noteColumn:
		return 3
	}
	return 2
}

func textField(name, text string) field {
	return field{name: name, value: gjson.Parse(jsonString(textutil.Clip(strings.Join(strings.Fields(text), " "), maxOutcome)))}
}

// targetLines returns a target's row. A list has one for each of its items, and a cut one says so.
func targetLines(row TargetRow, view *catalog.View, selected []string, write bool) (lines [][]field) {
	var start []field
	for _, name := range slices.Sorted(maps.Keys(row.Target)) {
		start = append(start, field{name: name, value: gjson.Parse(marshal(row.Target[name]))})
	}
	value, result := gjson.ParseBytes(row.Data), "ok"
	items := []gjson.Result{value}
	switch {
	case row.Error != "":
		result = "FAILED: " + row.Error
	case value.IsArray() && isEmpty(value):
		result = "ok, no items"
	case value.IsArray():
		items = value.Array()
	case write && row.Prose != "":
		result, items[0] = "ok: "+row.Prose, gjson.Result{}
	}
	if row.More {
		result += ", more exist"
	}
	start = append(start, textField(resultColumn, result))
	for i, item := range items {
		line := slices.Clone(start)
		for _, f := range targetFields(item, row.Changed, view, selected, write) {
			if len(selected) == 0 && repeatsTarget(f, start, write) {
				continue
			}
			if at := indexOf(line, f.name); at < 0 {
				line = append(line, f)
			} else if line[at].value.String() != f.value.String() {
				f.name = "data." + f.name
				line = append(line, f)
			}
		}
		if i == 0 && len(row.Notices) > 0 {
			line = append(line, textField(noteColumn, strings.Join(row.Notices, " ")))
		}
		lines = append(lines, line)
	}
	return lines
}

// repeatsTarget holds for the iid that the target gave, and for the id of the project that a read's target named.
func repeatsTarget(f field, target []field, write bool) bool {
	return slices.ContainsFunc(target, func(given field) bool {
		return f.name == "iid" && strings.HasSuffix(given.name, "_iid") && given.value.String() == f.value.String() ||
			!write && f.name == catalog.ProjectID && given.name == f.name
	})
}

// targetFields returns what a row shows of its data: what was selected, what a write changed, or the columns of a list.
func targetFields(item gjson.Result, changed []string, view *catalog.View, selected []string, write bool) []field {
	if item.Type == gjson.Null || item.IsArray() {
		return nil
	}
	var columns []string
	if view != nil {
		columns = view.Columns
		if len(columns) == 0 {
			columns = view.Fields
		}
	}
	l := layout{view: view, changed: changed}
	if len(selected) > 0 {
		item, _, _ = applySelect(item, &Options{Select: selected}) // it fails only for a read that can be continued
		l, columns = layout{whole: true}, nil
	}
	fields, viewed := l.itemFields(item, columns, 0)
	if write && !l.whole && item.IsObject() {
		fields = slices.DeleteFunc(fields, func(f field) bool {
			return !vocab.Words.AddressColumns.Match(f.name) && f.name != "state" && f.name != "status"
		})
		return l.flatten(l.withAsked(fields, members(item)), true, 0)
	}
	if !viewed && len(fields) > generalColumns {
		slices.SortStableFunc(fields, func(a, b field) int { return rank(a.name) - rank(b.name) })
		return fields[:generalColumns]
	}
	return fields
}

func targetSections(rows []TargetRow) string {
	var out strings.Builder
	for _, row := range rows {
		out.WriteString("## " + Cell(marshal(row.Target)) + "\n")
		for _, notice := range row.Notices {
			out.WriteString("[" + escape(notice, "") + "]\n")
		}
		switch value := gjson.ParseBytes(row.Data); {
		case row.Error != "":
			out.WriteString("FAILED: " + Cell(row.Error) + "\n")
		case row.Prose != "":
			out.WriteString(strings.TrimSuffix(row.Prose, "\n") + "\n")
		default:
			out.WriteString(Quote(value.String()))
		}
		if row.More {
			out.WriteString("[More exists: call it for this target alone.]\n")
		}
	}
	return out.String()
}
