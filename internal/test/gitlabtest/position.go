package gitlabtest

import (
	"fmt"
	"slices"
)

// Position is where in a diff a note is.
type Position struct {
	diffRefs
	Type      string     `json:"position_type"`
	OldPath   string     `json:"old_path"`
	NewPath   string     `json:"new_path"`
	OldLine   *int       `json:"old_line"`
	NewLine   *int       `json:"new_line"`
	LineRange *LineRange `json:"line_range"`
}

// LineRange is the span of a note on several lines.
type LineRange struct {
	Start RangeEnd `json:"start"`
	End   RangeEnd `json:"end"`
}

// RangeEnd is the first or last line of a LineRange.
type RangeEnd struct {
	LineCode string  `json:"line_code"`
	Type     *string `json:"type"`
	OldLine  *int    `json:"old_line"`
	NewLine  *int    `json:"new_line"`
}

// readPosition checks the shape of the position parameter, but not its place.
func readPosition(c *call) *Position {
	p := c.object("position")
	if len(p.values) == 0 {
		return nil
	}
	p.require("base_sha", "start_sha", "head_sha", "position_type")
	position := &Position{
		diffRefs: diffRefs{p.text("base_sha"), p.text("start_sha"), p.text("head_sha")},
		Type:     p.oneOf("position_type", "text", "image", "file"), OldPath: p.text("old_path"), NewPath: p.text("new_path"),
		OldLine: optionalNumber(p, "old_line"), NewLine: optionalNumber(p, "new_line"),
	}
	if lines := p.object("line_range"); len(lines.values) > 0 {
		end := func(p params) RangeEnd {
			return RangeEnd{p.text("line_code"), nullable(p.oneOf("type", "new", "old", "expanded")), optionalNumber(p, "old_line"), optionalNumber(p, "new_line")}
		}
		position.LineRange = &LineRange{end(lines.object("start")), end(lines.object("end"))}
	}
	return position
}

// numbers gives the line as a position must: nil for the side that lacks it.
func (l diffLine) numbers() (oldLine, newLine *int) {
	if l.sign != '+' {
		oldLine = &l.old
	}
	if l.sign != '-' {
		newLine = &l.new
	}
	return oldLine, newLine
}

func sameNumber(a, b *int) bool { return a == b || a != nil && b != nil && *a == *b }

// holds reports whether a position is in one of the merge request's diffs. It is
// stricter than GitLab in one way: the line codes of a range must be real and in
// order, where GitLab stores any and then fails to show the range.
func (mr *MergeRequest) holds(p *Position) bool {
	v := find(mr.versions, func(v *version) bool { return v.refs() == p.diffRefs })
	if v == nil {
		return false
	}
	i := slices.IndexFunc(v.diffs, func(d fileDiff) bool { return d.OldPath == p.OldPath && d.NewPath == p.NewPath })
	if i < 0 || p.Type != "text" {
		return i >= 0
	}
	lines := v.diffs[i].lines
	if r := p.LineRange; r != nil {
		pathHash := digest(p.NewPath)
		codes := convert(lines, func(l diffLine) string { return fmt.Sprintf("%s_%d_%d", pathHash, l.old, l.new) })
		if first := slices.Index(codes, r.Start.LineCode); first < 0 || first > slices.Index(codes, r.End.LineCode) {
			return false
		}
	}
	return slices.ContainsFunc(lines, func(l diffLine) bool {
		oldLine, newLine := l.numbers()
		return sameNumber(oldLine, p.OldLine) && sameNumber(newLine, p.NewLine)
	})
}

// positionAt finds a line of the new side in the latest diff.
func (mr *MergeRequest) positionAt(path string, line int) *Position {
	for _, d := range mr.latest().diffs {
		for _, l := range d.lines {
			if oldLine, newLine := l.numbers(); d.NewPath == path && sameNumber(newLine, &line) {
				return &Position{diffRefs: mr.latest().refs(), Type: "text", OldPath: d.OldPath, NewPath: path, OldLine: oldLine, NewLine: newLine}
			}
		}
	}
	panic(fmt.Sprintf("gitlabtest: %s:%d is not in the diff of %s", path, line, mr.References.Short))
}
