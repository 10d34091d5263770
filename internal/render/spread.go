package render

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// spread gives each selected path that runs through a list a column of its own, so that reviewers.username makes one
// table and not one in every row. A list whose values would not fit a cell stays nested.
func (l *layout) spread(rows [][]field) {
	for _, name := range columnNames(rows, nil) {
		paths := below(l.selected, name)
		if len(paths) == 0 || slices.Contains(l.selected, name) || strings.Contains(strings.Join(paths, ""), "*") {
			continue
		}
		spread, fit := make([][]field, len(rows)), true
		for i, row := range rows {
			spread[i] = row
			if at := indexOf(row, name); at >= 0 {
				columns := columnsOf(row[at], paths)
				fit = fit && !isProse(row[at]) && !slices.ContainsFunc(columns, func(f field) bool { return l.needsBlock(&f) })
				spread[i] = slices.Concat(row[:at], columns, row[at+1:])
			}
		}
		if fit {
			copy(rows, spread)
		}
	}
}

// columnsOf returns a field for each path below a list. An item that lacks the path keeps its place, as null.
func columnsOf(list field, paths []string) (columns []field) {
	for _, path := range paths {
		column := field{name: list.name + "." + path, value: list.value, exact: true}
		if list.value.IsArray() {
			var values []string
			for _, item := range list.value.Array() {
				for step := range strings.SplitSeq(path, ".") {
					if item.Type == gjson.JSON {
						item = item.Get(gjson.Escape(step))
					}
				}
				if !item.Exists() {
					item.Raw = "null"
				}
				values = append(values, item.Raw)
			}
			column.value = gjson.Parse("[" + strings.Join(values, ",") + "]")
			// A path through a second list has no single value for an item.
			if strings.Contains(path, ".") && slices.Contains(values, "null") {
				return []field{list}
			}
		}
		columns = append(columns, column)
	}
	return columns
}
