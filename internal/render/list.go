package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"gitlab-mcp/generated/vocab"
	"gitlab-mcp/internal/textutil"
)

const (
	// generalColumns is how many columns the general rule keeps.
	generalColumns = 12
	// maxColumns and maxHeadBytes bound a table; a wider list is laid out as records.
	maxColumns   = 24
	maxHeadBytes = 2000
	// longPage is GitLab's default page. Who asks for less does not want the whole list.
	longPage = 20
	// maxLaidOut bounds the items that are laid out for one result, which takes many times their size in memory.
	maxLaidOut = 10_000
)

// listing is a list that has been laid out. Its head is repeated in every piece.
type listing struct {
	head string
	item func(i int) []part
}

// list lays items out as a table, or as records if a table would damage or lose some of them.
func (l *layout) list(items []gjson.Result, columns []string, indent string, depth int) listing {
	rows := make([][]field, len(items))
	tabular, viewed := true, true
	for i, item := range items {
		fields, chosen := l.itemFields(item, columns, depth)
		rows[i], viewed = fields, viewed && chosen
	}
	if depth == 0 && len(l.selected) > 0 {
		l.spread(rows)
	}
	for _, fields := range rows {
		for j := range fields {
			// A thread has too few notes to pay for a header.
			tabular = tabular && !l.needsBlock(&fields[j]) && (depth == 0 || !isProse(fields[j]))
		}
	}
	if tabular {
		if table, ok := l.table(rows, columnNames(rows, columns), viewed); ok {
			return table
		}
	}
	return listing{item: func(i int) []part { return l.record(rows[i], indent, depth) }}
}

// columnNames returns the names that any row has: in the view's order, then as they appear.
func columnNames(rows [][]field, order []string) []string {
	var names []string
	seen := map[string]bool{}
	for _, row := range rows {
		for i := range row {
			if name := row[i].name; !seen[name] {
				seen[name] = true
				names = append(names, name)
			}
		}
	}
	place := func(name string) int {
		related := func(path string) bool {
			return path == name || strings.HasPrefix(path, name+".") || strings.HasPrefix(name, path+".")
		}
		if i := slices.IndexFunc(order, related); i >= 0 || name == "id" {
			return i
		}
		return len(order)
	}
	if len(order) > 0 {
		slices.SortStableFunc(names, func(a, b string) int { return place(a) - place(b) })
	}
	return names
}

func (l *layout) table(rows [][]field, names []string, viewed bool) (listing, bool) {
	head := ""
	if !l.whole {
		names, head = l.hoist(rows, names)
	}
	if !viewed && len(names) > generalColumns {
		ranked := slices.Clone(names)
		slices.SortStableFunc(ranked, func(a, b string) int { return rank(a) - rank(b) })
		kept := ranked[:generalColumns]
		names = slices.DeleteFunc(names, func(name string) bool { return rank(name) > 0 && !l.isAsked(name) && !slices.Contains(kept, name) })
		l.omitted = true
	}
	head += tableHead(names)
	if len(names) > maxColumns || len(head) > maxHeadBytes {
		return listing{}, false
	}
	for _, row := range rows {
		if !slices.ContainsFunc(names, func(name string) bool { return indexOf(row, name) >= 0 }) {
			return listing{}, false
		}
	}
	return listing{head: head, item: func(i int) []part {
		cells := make([]string, len(names))
		for column, name := range names {
			if at := indexOf(rows[i], name); at >= 0 {
				cells[column] = l.cell(&rows[i][at])
			}
		}
		return []part{{text: tableRow(cells)}}
	}}, true
}

// hoist takes out the columns that hold the same parent's id in every row, and states them once.
func (l *layout) hoist(rows [][]field, names []string) (kept []string, line string) {
	var shared []string
	for _, name := range names {
		first := valueOf(rows[0], name)
		if len(rows) >= 3 && first.Type == gjson.Number && strings.HasSuffix(name, "_id") &&
			!slices.ContainsFunc(rows, func(row []field) bool { return valueOf(row, name).Raw != first.Raw }) {
			shared = append(shared, label(name)+": "+first.Raw)
		} else {
			kept = append(kept, name)
		}
	}
	if len(shared) == 0 {
		return names, ""
	}
	return kept, "In every row, " + strings.Join(shared, ", ") + "\n"
}

// rank orders the columns of a list without a view. Those of rank 0 address the item, and are always kept.
func rank(name string) int {
	switch {
	case vocab.Words.AddressColumns.Match(name):
		return 0
	case vocab.Words.FavouredColumns.Match(name):
		return 1
	case strings.HasSuffix(name, "_url") || strings.Contains(name, "."):
		return 4
	case strings.HasSuffix(name, "_id") || strings.HasSuffix(name, "_iid"):
		return 2
	}
	return 3
}

// listResult shows the whole items that fit from the offset on, or a piece of one item if it is too long alone.
func (l *layout) listResult(items []gjson.Result, o Options) string {
	at := positionAt(o.Offset)
	if at.item >= len(items) {
		summary := "No items. "
		if len(items) > 0 {
			summary = fmt.Sprintf("Nothing at offset %d: this page has %s. ", o.Offset, textutil.Count(len(items), "item"))
		} else if o.Total != nil && *o.Total > 0 {
			summary = fmt.Sprintf("No items on this page, of %d in all. ", *o.Total)
		}
		return o.frame("", summary+o.nextPage())
	}
	var columns []string
	if l.view != nil {
		columns = l.view.Columns
	}
	from, to := 0, len(items)
	if to > maxLaidOut {
		from, to = at.item, min(to, at.item+maxLaidOut)
	}
	list := l.list(items[from:to], columns, "", 0)
	var out strings.Builder
	out.WriteString(list.head)
	first, room, summary := at.item, o.room(), ""
	for ; at.item < to; at.item++ {
		parts := list.item(at.item - from)
		text, next := window(parts, at.within, room-out.Len())
		whole := next == 0 && out.Len()+len(text) < room && text != ""
		if whole && at.within == 0 {
			out.WriteString(text)
			continue
		}
		if at.item == first {
			out.WriteString(text)
			summary = fmt.Sprintf("Item %d of %d, from character %d of its %d", first+1, len(items), at.within+1, chars(parts))
			at.within = next
			if next == 0 {
				at.item++
			}
		}
		break
	}
	switch {
	case summary != "":
	case first > 0 || at.item < len(items):
		summary = fmt.Sprintf("Items %d-%d of the %d fetched", first+1, at.item, len(items))
	default:
		summary = textutil.Count(len(items), "item")
	}
	if o.Total != nil && *o.Total != len(items) {
		summary += fmt.Sprintf(", %d in all", *o.Total)
	}
	switch {
	case at.item < len(items):
		return o.frame(out.String(), l.hint()+"Cut: "+summary+". "+o.pointToFilter()+o.rest(at.offset()))
	case o.Next == nil:
		summary += ", no more"
	}
	hint := ""
	if o.Next != nil && len(items) >= longPage {
		hint = o.pointToFilter()
	}
	return o.frame(out.String(), l.hint()+summary+". "+hint+o.nextPage())
}

// pointToFilter tells the reader of a long list how to get a figure without reading it all.
func (o *Options) pointToFilter() string {
	if o.Computed || o.isWrite() {
		return ""
	}
	return "jq counts or filters all pages. "
}
