package patch

import (
	"slices"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// Between returns what turns the outcome of an earlier patch into that of a later one. It compares only their added and
// removed lines, so their bases may differ. Old counts in the earlier outcome and New in the later; a number that
// neither patch tells is 0.
func Between(earlier, later Patch) (between Patch) {
	const context = 2
	was, wasAt, wasKeys := earlier.flatten()
	now, nowAt, nowKeys := later.flatten()
	shown := 0 // the lines of now that are in a hunk already
	regions := lcs.DiffLines(wasKeys, nowKeys)
	for n, region := range regions {
		var lines []Line
		for _, i := range wasAt[region.Start:region.End] {
			undone := Line{Kind: Added, Text: was[i].Text}
			if was[i].Kind == Added {
				undone.Kind, undone.Old = Removed, was[i].New
			}
			lines = append(lines, undone)
		}
		if region.ReplStart < region.ReplEnd {
			first, end := nowAt[region.ReplStart], nowAt[region.ReplEnd-1]+1
			limit := len(now)
			if n+1 < len(regions) && regions[n+1].ReplStart < len(nowAt) {
				limit = nowAt[regions[n+1].ReplStart]
			}
			before, after := kept(now[max(first-context, shown):first]), kept(now[end:min(end+context, limit)])
			// The neighbours in a patch may belong to another hunk.
			before = slices.DeleteFunc(before, func(l Line) bool { return l.New < now[first].New-context })
			after = slices.DeleteFunc(after, func(l Line) bool { return l.New > now[end-1].New+context })
			for _, line := range now[first:end] {
				lines = append(lines, Line{Kind: line.Kind, New: line.Number(New), Text: line.Text})
			}
			lines, shown = slices.Concat(before, lines, after), min(end+context, limit)
		}
		between = append(between, Hunk{Header: "@@", Lines: lines})
	}
	return between
}

// flatten returns all the lines, and the index and the signed text of each changed one.
func (p Patch) flatten() (lines []Line, changed []int, keys []string) {
	for _, hunk := range p {
		for _, line := range hunk.Lines {
			if line.Kind != Unchanged {
				changed, keys = append(changed, len(lines)), append(keys, string(line.Kind)+line.Text)
			}
			lines = append(lines, line)
		}
	}
	return lines, changed, keys
}

// kept returns the lines that are in a patch's outcome, as context.
func kept(lines []Line) (context []Line) {
	for _, line := range lines {
		if line.On(New) {
			context = append(context, Line{Kind: Unchanged, New: line.New, Text: line.Text})
		}
	}
	return context
}
