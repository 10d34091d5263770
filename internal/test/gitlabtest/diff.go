package gitlabtest

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// GitLab leaves out the text of a patch above these sizes, in bytes.
const (
	CollapsedPatchSize = 20 << 10  // collapsed: raw_diffs and access_raw_diffs still give it
	MaxPatchSize       = 200 << 10 // too_large
)

const contextLines = 3

type fileDiff struct {
	OldPath   string `json:"old_path"`
	NewPath   string `json:"new_path"`
	AMode     string `json:"a_mode"`
	BMode     string `json:"b_mode"`
	Diff      string `json:"diff"`
	NewFile   bool   `json:"new_file"`
	Renamed   bool   `json:"renamed_file"`
	Deleted   bool   `json:"deleted_file"`
	Generated bool   `json:"generated_file"`
	Collapsed bool   `json:"collapsed"`
	TooLarge  bool   `json:"too_large"`

	lines []diffLine // the whole file, not only the hunks
}

// diffLine has both running counters, as GitLab's line codes do.
type diffLine struct {
	sign     byte // '+', '-' or ' '
	old, new int
	text     string
}

func diffCommits(from, to *Commit) []fileDiff {
	before, after := from.tree(), to.tree()
	removed := without(allPaths(before), allPaths(after)...)
	var diffs []fileDiff
	for _, name := range allPaths(after) {
		source := name
		if _, existed := before[name]; !existed {
			if i := slices.IndexFunc(removed, func(old string) bool { return similar(before[old], after[name]) }); i >= 0 {
				source = removed[i]
				removed = slices.Delete(removed, i, i+1)
			}
		} else if before[name] == after[name] {
			continue
		}
		diffs = append(diffs, diffFile(before, after, source, name))
	}
	for _, name := range removed {
		diffs = append(diffs, diffFile(before, after, name, name))
	}
	slices.SortFunc(diffs, func(a, b fileDiff) int { return cmp.Compare(a.NewPath, b.NewPath) })
	return diffs
}

// similar is git's test for a rename: at least half of the lines stay.
func similar(before, after string) bool {
	kept := len(filter(diffLines(before, after), func(l diffLine) bool { return l.sign == ' ' }))
	return kept > 0 && 2*kept >= max(len(splitLines(before)), len(splitLines(after)))
}

func diffFile(before, after Files, oldPath, newPath string) fileDiff {
	old, existed := before[oldPath]
	content, exists := after[newPath]
	mode := map[bool]string{true: "100644", false: "0"}
	d := fileDiff{
		OldPath: oldPath, NewPath: newPath, AMode: mode[existed], BMode: mode[exists],
		NewFile: !existed, Deleted: !exists, Renamed: oldPath != newPath, Generated: isGenerated(newPath, content),
	}
	if !isBinary(old + content) {
		d.lines = diffLines(old, content)
		d.Diff = hunks(d.lines)
	} else if old != content {
		from, to := d.labels()
		d.Diff = fmt.Sprintf("Binary files %s and %s differ\n", from, to)
	}
	return d
}

func isGenerated(name, content string) bool {
	return slices.Contains([]string{"package-lock.json", "yarn.lock", "Cargo.lock", "poetry.lock"}, path.Base(name)) ||
		strings.HasSuffix(name, ".min.js") || strings.HasPrefix(content, "// Code generated ")
}

func splitLines(text string) []string { return slices.Collect(strings.Lines(text)) }

func diffLines(before, after string) []diffLine {
	a, b := splitLines(before), splitLines(after)
	var lines []diffLine
	var i, j int
	add := func(sign byte, text string) {
		// A side without lines counts from 0.
		lines = append(lines, diffLine{sign, i + min(len(a), 1), j + min(len(b), 1), text})
	}
	for _, d := range append(lcs.DiffLines(a, b), lcs.Diff{Start: len(a), End: len(a)}) {
		for ; i < d.Start; i, j = i+1, j+1 {
			add(' ', a[i])
		}
		for ; i < d.End; i++ {
			add('-', a[i])
		}
		for ; j < d.ReplEnd; j++ {
			add('+', b[j])
		}
	}
	return lines
}

func hunks(lines []diffLine) string {
	shown := func(i int) bool {
		near := lines[max(i-contextLines, 0):min(i+contextLines+1, len(lines))]
		return slices.ContainsFunc(near, func(l diffLine) bool { return l.sign != ' ' })
	}
	var out strings.Builder
	for i := 0; i < len(lines); i++ {
		var body strings.Builder
		first, oldCount, newCount := lines[i], 0, 0
		for ; i < len(lines) && shown(i); i++ {
			line := lines[i]
			if line.sign != '+' {
				oldCount++
			}
			if line.sign != '-' {
				newCount++
			}
			body.WriteString(string(line.sign) + line.text)
			if !strings.HasSuffix(line.text, "\n") {
				body.WriteString("\n\\ No newline at end of file\n")
			}
		}
		if body.Len() > 0 {
			fmt.Fprintf(&out, "@@ -%s +%s @@\n%s", span(first.old, oldCount), span(first.new, newCount), &body)
		}
	}
	return out.String()
}

func span(start, count int) string {
	return strings.TrimSuffix(fmt.Sprintf("%d,%d", start, count), ",1")
}

func (d fileDiff) labels() (from, to string) {
	from, to = "a/"+d.OldPath, "b/"+d.NewPath
	if d.NewFile {
		from = "/dev/null"
	}
	if d.Deleted {
		to = "/dev/null"
	}
	return from, to
}

func (d fileDiff) unified() string {
	if !strings.HasPrefix(d.Diff, "@@") {
		return d.Diff
	}
	from, to := d.labels()
	return fmt.Sprintf("--- %s\n+++ %s\n%s", from, to, d.Diff)
}

// gitPatch is the file as `git diff` prints it.
func (d fileDiff) gitPatch() string {
	header := fmt.Sprintf("diff --git a/%s b/%s\n", d.OldPath, d.NewPath)
	switch {
	case d.NewFile:
		header += "new file mode 100644\n"
	case d.Deleted:
		header += "deleted file mode 100644\n"
	case d.Renamed:
		header += fmt.Sprintf("rename from %s\nrename to %s\n", d.OldPath, d.NewPath)
	}
	return header + d.unified()
}

// viewDiff applies GitLab's limits.
func (c *call) viewDiff(d fileDiff) fileDiff {
	switch {
	case len(d.Diff) > MaxPatchSize:
		d.Diff, d.TooLarge = "", true
	case (d.Generated || len(d.Diff) > CollapsedPatchSize) && !c.flag("access_raw_diffs") && !c.server.habits.WholeDiffs:
		d.Diff, d.Collapsed = "", true
	case c.flag("unidiff"):
		d.Diff = d.unified()
	}
	return d
}
