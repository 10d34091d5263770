package joblog

import (
	"bytes"
	"io"
	"slices"
	"strings"
)

const (
	linesBefore = 3  // kept before a line that may explain the failure
	linesAfter  = 8  // and after it, noise aside
	endingLines = 30 // kept from the end of the script
	// maxKept bounds the lines in memory. When it is reached, the worse half is dropped.
	maxKept = 2000
)

// Failure holds the lines of a failed job's log that may show why it failed.
type Failure struct {
	lines []entry // in the log's order
	order []int   // indexes of the lines that are worth showing, best first
}

// entry is a line of the script's output that is not blank.
type entry struct {
	number  int // in the cleaned log
	place   int // among the lines that are not blank
	text    string
	message string // text without its indent, time and prefix
	gist    string // of the message, if the line has a weight
	signs   signs
	role    role
	step    step
}

type role int

const (
	output  role = iota
	command      // the runner's echo of a line of the script
	verdict      // the runner's "Job failed"
)

// step counts what came before a line. The script stops at a command that fails, so the last step matters most.
type step struct{ commands, successes int }

// ReadFailure reads a failed job's log and ranks its lines. The runner's clean-up is left out, and so is its
// preparation once the script has started.
func ReadFailure(r io.Reader) (*Failure, error) {
	var c collector
	var long longLine
	_, err := scan(r, true, func(part chunk) bool {
		if text, whole := long.add(part); whole {
			c.add(part.line, text, part.section)
		}
		return true
	})
	if err != nil {
		return nil, err
	}
	c.keepRecent(endingLines)
	if c.verdict.role == verdict {
		c.insert(c.verdict)
	}
	return &Failure{lines: c.kept, order: rank(c.kept, c.step)}, nil
}

// collector keeps each line that has a weight, its neighbours, the commands and the end of the script.
type collector struct {
	reader  signReader
	kept    []entry
	verdict entry

	recent  [endingLines]pending // a ring of the lines since the last kept one
	waiting int                  // how many were put in the ring
	owed    int                  // lines still to keep after the last that had a weight
	frames  int                  // stack frames in a row

	place                int
	step                 step
	section              string
	inScript, cleaningUp bool
}

// pending is an entry whose text is in a buffer that is used again, so that a quiet log allocates nothing.
type pending struct {
	entry
	buffer []byte
	start  int
}

func (p *pending) keep() entry {
	e := p.entry
	e.text = string(p.buffer)
	e.message = strings.TrimSpace(e.text[p.start:])
	if e.signs.weight() > 0 {
		e.gist = gist(e.message)
	}
	return e
}

func (c *collector) add(number int, text []byte, section string) {
	if len(bytes.TrimSpace(text)) == 0 {
		return
	}
	c.place++
	c.enter(section)
	if hasPrefix(text, "ERROR: Job failed") {
		c.verdict = entry{number: number, place: c.place, text: string(text), message: string(text), role: verdict}
		return
	}
	if c.cleaningUp = c.cleaningUp || cleanUpHeading(text); c.cleaningUp {
		return
	}
	line := entry{number: number, place: c.place}
	var start int
	if hasPrefix(text, "$ ") {
		line.role, c.owed = command, 0
		c.step.commands++
	} else {
		line.signs, start = c.reader.read(text)
	}
	if line.signs.has(succeeded) {
		c.step.successes++
	}
	line.step = c.step
	// The top of a stack trace says where; the rest would only push other lines out.
	if c.frames++; !line.signs.has(frame) {
		c.frames = 0
	} else if c.frames > linesBefore {
		return
	}
	slot := &c.recent[c.waiting%endingLines]
	*slot = pending{entry: line, buffer: append(slot.buffer[:0], text...), start: start}
	c.waiting++
	switch {
	case line.signs.weight() > 0:
		c.keepRecent(1 + linesBefore)
		c.owed = linesAfter
	case line.role == command:
		c.keepRecent(1 + linesBefore)
	case c.owed > 0:
		c.keepRecent(1)
		c.owed--
	}
}

// enter follows the runner's sections.
func (c *collector) enter(section string) {
	if section == "" || section == c.section {
		return
	}
	c.section, c.cleaningUp = section, cleanUpSection(section)
	switch {
	case !c.inScript && (section == "step_script" || section == "build_script"):
		// The job got this far, so no earlier error was the cause.
		c.inScript, c.kept, c.waiting, c.owed = true, nil, 0, 0
	case strings.HasSuffix(section, "_on_success"):
		c.step.commands++
	}
}

// keepRecent keeps the last n lines of the ring, and empties it.
func (c *collector) keepRecent(n int) {
	for i := max(0, c.waiting-n); i < c.waiting; i++ {
		c.kept = append(c.kept, c.recent[i%endingLines].keep())
	}
	c.waiting = 0
	if len(c.kept) >= maxKept {
		c.kept = prune(c.kept, c.step)
	}
}

func (c *collector) insert(line entry) {
	at, _ := slices.BinarySearchFunc(c.kept, line, func(a, b entry) int { return a.place - b.place })
	c.kept = slices.Insert(c.kept, at, line)
}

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

// longLine joins a line's chunks, and cuts the middle out of one that is too long to show. A tool that quotes a whole
// command line says how the command ended after it.
type longLine struct {
	text []byte
	open bool
}

func (l *longLine) add(part chunk) (text []byte, whole bool) {
	if !l.open && !part.more && len(part.text) <= shownWidth {
		return part.text, true
	}
	if !l.open {
		l.text = l.text[:0]
	}
	l.text, l.open = append(l.text, part.text...), part.more
	if len(l.text) > shownWidth {
		head, tail := cutPoints(l.text, shownWidth)
		l.text = slices.Replace(l.text, head, tail, []byte(ellipsis)...)
	}
	return l.text, !part.more
}
