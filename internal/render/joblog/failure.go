package joblog

import (
	"bytes"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"
)

const (
	linesBeforeError = 2
	linesAfterError  = 5
	endingLines      = 40
	gap              = "…\n"
)

var (
	errorLine = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)(^|[^\w/.=-])(errors?|err!|fatal|fail|failed|failures?|panic|panicked|traceback|` +
			`\w*exception|\w+error:|not found|permission denied|undefined|segmentation fault)($|[^\w/.=-]|\.( |$))`)
	})
	harmlessLine = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^\$ |^\s*(warn|ok\b|pass|--- pass|=== run|✓)|\b(0|no) (errors?|fail\w*)|(errors?|fail\w*): 0\b`)
	})
	someFailed = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)\b[1-9]\d* (error|fail)|(errors?|fail\w*): [1-9]`)
	})
)

// Failure returns the lines of a failed job's log that show why it failed, numbered, in at most maxChars: the first
// errors with their context, the end of the script, and the runner's verdict. The runner's clean-up is left out.
func Failure(r io.Reader, maxChars int) (string, error) {
	d := diagnosis{
		errorRoom: maxChars / 2,
		before:    recentLines{lines: make([]shownLine, linesBeforeError)},
		ending:    recentLines{lines: make([]shownLine, endingLines)},
	}
	likely := wordFinder("err", "fatal", "fail", "panic", "traceback", "exception", "not found", "denied", "undefined", "fault")
	find := func(text []byte) int {
		if d.errorSize > d.errorRoom || likely(text) < 0 {
			return -1
		}
		at := errorLine().FindIndex(text)
		if at == nil || harmlessLine().Match(text) && !someFailed().Match(text) {
			return -1
		}
		return at[0]
	}
	if err := scanLines(r, 0, find, d.add); err != nil {
		return "", err
	}
	return d.report(maxChars), nil
}

type diagnosis struct {
	errors               []shownLine
	errorSize, errorRoom int
	owed                 int
	before, ending       recentLines
	verdict              []shownLine
	inScript, cleaningUp bool
}

func (d *diagnosis) add(line *shownLine) bool {
	if !d.inScript && (line.section == "step_script" || line.section == "build_script") {
		// The job got this far, so no earlier error was the cause.
		d.inScript, d.errors, d.errorSize, d.owed = true, nil, 0, 0
		d.before.take()
		d.ending.take()
	}
	if bytes.HasPrefix(line.text, []byte("ERROR: Job failed")) {
		line.matched = true
		d.verdict = []shownLine{line.clone()}
		return true
	}
	if line.section != "" {
		d.cleaningUp = cleanUpSection(line.section)
	}
	if d.cleaningUp = d.cleaningUp || cleanUpHeading(line.text); d.cleaningUp || len(bytes.TrimSpace(line.text)) == 0 {
		return true
	}
	d.ending.add(line)
	switch {
	case line.matched:
		for _, earlier := range d.before.take() {
			d.keep(&earlier)
		}
		d.keep(line)
		d.owed = linesAfterError
	case d.owed > 0:
		d.keep(line)
		d.owed--
	default:
		d.before.add(line)
	}
	return true
}

func (d *diagnosis) keep(line *shownLine) {
	if d.errorSize += line.cost(); d.errorSize <= d.errorRoom || line.matched && !slices.ContainsFunc(d.errors, isMatch) {
		d.errors = append(d.errors, line.clone())
	}
}

func isMatch(line shownLine) bool { return line.matched }

func (l *shownLine) clone() shownLine {
	clone := *l
	clone.text = bytes.Clone(l.text)
	return clone
}

// cost is the most room that the line takes in a report.
func (l *shownLine) cost() int { return len(l.appendTo(nil)) + len(gap) }

func cleanUpSection(name string) bool {
	return name == "after_script" || name == "cleanup_file_variables" || strings.HasSuffix(name, "_on_failure")
}

// cleanUpHeading recognises the clean-up in a log without section markers.
func cleanUpHeading(text []byte) bool {
	switch string(text) {
	case "Running after_script", "Uploading artifacts for failed job", "Saving cache for failed job",
		"Cleaning up project directory and file based variables", "Cleaning up file based variables":
		return true
	}
	return false
}

// report spends room on the verdict, then on the errors, then on the ending from its last line back.
func (d *diagnosis) report(room int) string {
	ending := d.ending.take()
	slices.Reverse(ending)
	var chosen []shownLine
	for _, group := range [][]shownLine{d.verdict, d.errors, ending} {
		for _, line := range group {
			if slices.ContainsFunc(chosen, func(other shownLine) bool { return other.number == line.number }) {
				continue
			}
			if over := line.cost() - room; over > 0 {
				keep := len(line.text) - over - len("…")
				if keep < 20 {
					break
				}
				line.text = append(line.text[:runeStart(line.text, keep)], "…"...)
			}
			room -= line.cost()
			chosen = append(chosen, line)
		}
	}
	slices.SortFunc(chosen, func(a, b shownLine) int { return a.number - b.number })
	var out []byte
	for i, line := range chosen {
		if i > 0 && line.number > chosen[i-1].number+1 {
			out = append(out, gap...)
		}
		out = line.appendTo(out)
	}
	return string(out)
}
