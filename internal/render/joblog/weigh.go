package joblog

import (
	"bytes"
	"regexp"
	"sync"
	"unicode"
)

// shapes holds the forms of line that a phrase cannot describe. Each is anchored, so that most lines fail it at once.
var shapes = sync.OnceValue(func() (s struct{ prefix, time, place, frame, numbered, stepDone *regexp.Regexp }) {
	// What BuildKit, Compose, Terraform and Maven put before the output of another tool.
	s.prefix = regexp.MustCompile(`^(#\d+ (\d+\.\d+ )?|\d+\.\d{1,3} |[\w.-]+[_-]\d+ +\| |│|\[info\]|stderr: )`)
	s.time = regexp.MustCompile(`^(time=")?\[?(\d{4}[-/]\d\d[-/]\d\d[t ]|[a-z]{3} +\d+ )?\d\d:\d\d:\d\d[\d.,:+z]*[\]"]?`)
	s.place = regexp.MustCompile(`^(\[\w+\] +|\w+: +)?([a-z]:)?[^\s:(]*\.[a-z]\w*(:\[?\d+[:,\] ]|\(\d+(,\d+)?\) ?:)|^\d+:\d+ +(error|warning)`)
	s.frame = regexp.MustCompile(`^(at \S+( ?\(.*| .*:\d+\)?|:\d+)$|\.\.\. \d+ (more|common)|file ".*", line \d|(from |# )\S+:\d+:in |\d+: +(0x|<|\w+::)|\S+:\d+ \+0x|#\d+ +(0x|/))`)
	s.numbered = regexp.MustCompile(`^\d+\) \S`)
	s.stepDone = regexp.MustCompile(`^#\d+ (done|cached)`)
	return s
})

// shapeWidth is how much of a line's start is compared with a shape.
const shapeWidth = 300

// signReader finds the signs of lines. It keeps its buffer from one line to the next.
type signReader struct{ lower []byte }

// read returns a line's signs, and where its message starts after any indent, time and prefix.
func (r *signReader) read(line []byte) (found signs, start int) {
	r.lower = appendLower(r.lower[:0], line)
	text := bytes.TrimSpace(r.lower)
	end := len(bytes.TrimRightFunc(r.lower, unicode.IsSpace))
	shape := shapes()
	head := func() []byte { return text[:min(len(text), shapeWidth)] }
	if shape.stepDone.Match(head()) {
		return succeeded | chatter, 0
	}
	if shape.prefix.Match(head()) {
		text = bytes.TrimSpace(text[len(shape.prefix.Find(head())):])
	}
	if shape.time.Match(head()) {
		text, found = bytes.TrimSpace(text[len(shape.time.Find(head())):]), stamped
	}
	start = max(0, end-len(text))
	switch {
	case !bytes.ContainsFunc(text, func(c rune) bool { return c >= 'a' && c <= 'z' || c >= '0' && c <= '9' || c > 0x2fff }):
		if !bytes.ContainsRune(text, '^') && len(text) > 8 || len(text) == 0 {
			found |= chatter // a ruler
		}
	case shape.frame.Match(head()):
		return frame, start
	case shape.place.Match(head()):
		found |= located
	case shape.numbered.Match(head()):
		found |= failedTest
	}
	return found | startSigns(text) | wordSigns(text, line[start:]) | outcomeSigns(text), start
}

func appendLower(lower, text []byte) []byte {
	from := len(lower)
	lower = append(lower, text...)
	for i, b := range lower[from:] {
		if b-'A' < 26 {
			lower[from+i] = b + 'a' - 'A'
		}
	}
	return lower
}

func hasPrefix(text []byte, prefix string) bool {
	return len(text) >= len(prefix) && string(text[:len(prefix)]) == prefix
}

func hasSuffix(text []byte, suffix string) bool {
	return len(text) >= len(suffix) && string(text[len(text)-len(suffix):]) == suffix
}

func startSigns(text []byte) (found signs) {
	switch string(text) {
	case "":
		return 0
	case "[error]", "npm err!", "npm error":
		return advice
	case "fail", "failed":
		return summary | mention
	}
	for _, p := range indexedPhrases().starts[text[0]] {
		if hasPrefix(text, p.text) {
			found |= p.signs
		}
	}
	return found
}

// outcomeSigns reads the result that a test runner prints after a test's name.
func outcomeSigns(text []byte) signs {
	switch {
	case hasSuffix(text, "... ok"), hasSuffix(text, " passed") && !bytes.Contains(text, []byte("fail")),
		hasSuffix(text, "... ignored"), hasSuffix(text, " skipped") && !bytes.Contains(text, []byte("fail")),
		hasSuffix(text, "%]") && bytes.Contains(text, []byte(" passed ")):
		return chatter
	case hasSuffix(text, "... failed"), hasSuffix(text, ") failed"), hasSuffix(text, "... fail"), hasSuffix(text, "... error"),
		hasSuffix(text, "..failed"), hasSuffix(text, "%]") && bytes.Contains(text, []byte(" failed ")):
		return failedTest | summary
	case bytes.Contains(text, []byte("<<< ")):
		return failedTest
	}
	return 0
}

func wordByte(b byte) bool { return b-'a' < 26 || b-'0' < 10 || b == '_' }

func wordEnd(text []byte, at int) int {
	for at < len(text) && wordByte(text[at]) {
		at++
	}
	return at
}

// wordSigns finds phrases, labels and the names of exceptions. text is original in lower case.
func wordSigns(text, original []byte) (found signs) {
	words := indexedPhrases().words
	for at := 0; at < len(text); at++ {
		end := wordEnd(text, at)
		if end == at {
			continue
		}
		word, before, after := text[at:end], text[:at], text[end:]
		if namesException(word, after) {
			found |= thrown
		}
		if isLabel(word, original[at:end], before, after) {
			found |= labelled
		}
		for _, p := range words[string(word)] {
			if !hasPrefix(text[at:], p.text) {
				continue
			}
			rest := text[at+len(p.text):]
			if p.signs == exhausted && !continuesName(rest) || !insideName(before, rest) && !countsNone(before, rest) {
				found |= p.signs
			}
		}
		at = end
	}
	return found
}

func namesException(word, after []byte) bool {
	named := hasSuffix(word, "error") && len(word) > len("error") || hasSuffix(word, "exception") && len(word) > len("exception")
	return named && (len(after) == 0 || hasPrefix(after, ": ") || string(after) == ":" || hasPrefix(after, " at ") ||
		hasPrefix(after, " : ") || hasPrefix(after, " [")) && !bytes.ContainsRune(word, '_')
}

// isLabel reports whether a word is the level of a message, as in "error:", "[ERROR]", "error TS2322" and "3:1  error".
func isLabel(word, original, before, after []byte) bool {
	switch string(word) {
	case "error", "fatal", "severe", "critical":
	default:
		return false
	}
	if hasSuffix(before, "level=") || hasSuffix(before, `"level":"`) {
		return true
	}
	if insideName(before, after) || countsNone(before, after) {
		return false
	}
	return original[1] < 'a' || len(after) > 0 && bytes.IndexByte([]byte(":[]"), after[0]) >= 0 ||
		hasSuffix(before, ": ") || hasSuffix(before, " - ") || hasPrefix(after, "  ")
}

// insideName reports whether what lies between two texts is a part of a path, an option or a qualified name.
func insideName(before, after []byte) bool {
	if n := len(before); n > 0 && bytes.IndexByte([]byte(`/\-=$`), before[n-1]) >= 0 ||
		n > 1 && before[n-1] == '.' && wordByte(before[n-2]) || hasSuffix(before, "::") {
		return true
	}
	return continuesName(after)
}

func continuesName(after []byte) bool {
	return len(after) > 0 && (wordByte(after[0]) || bytes.IndexByte([]byte(`/\-=`), after[0]) >= 0) ||
		len(after) > 1 && after[0] == '.' && wordByte(after[1]) || hasPrefix(after, "::")
}

// countsNone recognises "0 errors", "no failures" and "Failures: 0".
func countsNone(before, after []byte) bool {
	return string(before) == "0 " || hasSuffix(before, " 0 ") || string(before) == "no " || hasSuffix(before, " no ") ||
		hasSuffix(before, "without ") || string(after) == ": 0" || hasPrefix(after, ": 0,") || hasPrefix(after, ": 0 ")
}

func (s signs) has(some signs) bool { return s&some != 0 }

// noise reports whether a line is not worth showing, even beside an error.
func (s signs) noise() bool { return s.has(advice|chatter|frame) && s.weight() == 0 }

// weight says how likely a line with these signs is to explain a failure, wherever it stands. An ordinary error has 65.
func (s signs) weight() float64 {
	var weight float64
	switch {
	case s.has(advice|frame|succeeded) && !s.has(exhausted), s.has(chatter) && (!s.has(labelled) || !s.has(cause|exhausted)):
		return 0
	case s.has(exhausted):
		return 110
	case s.has(warning) && !s.has(labelled):
		weight = 12
		if s.has(located | thrown) {
			weight = 24
		}
	case s.has(summary) && !s.has(located|thrown|cause):
		if s.has(mention | labelled | failedTest) {
			weight = 38
		}
	case s.has(thrown):
		weight = 78
	case s.has(labelled):
		weight = 65
	case s.has(located), s.has(failedTest):
		weight = 58
	case s.has(cause):
		weight = 45
	case s.has(mention):
		weight = 30
	}
	if s.has(cause) {
		weight += 18
	}
	if s.has(located) && s.has(labelled|thrown|mention) && !s.has(warning) {
		weight += 15
	}
	if s.has(stamped) {
		weight *= 0.85
	}
	return weight
}
