package redact

import (
	"bytes"
	"regexp"
	"sync"

	"gitlab-mcp/generated/vocab"
)

// tokenShape is a kind of credential that can be told by its look alone.
type tokenShape struct {
	// clues holds texts of which a match contains one. Looking for them is many times faster than the pattern.
	clues   []string
	pattern *regexp.Regexp // its groups stay, before and after the mask
}

var tokenShapes = sync.OnceValue(func() []tokenShape {
	shape := func(pattern string, clues ...string) tokenShape {
		return tokenShape{clues, regexp.MustCompile(pattern)}
	}
	return []tokenShape{
		{vocab.Words.TokenPrefixes, tokenPattern()},
		shape(`\b(?:gh[pousr]_\w{30,}|github_pat_\w{30,}|npm_[A-Za-z0-9]{36}|[sr]k_live_\w{20,})`,
			"ghp_", "gho_", "ghu_", "ghs_", "ghr_", "_pat_", "npm_", "_live_"),
		shape(`\b(?:A[KS]IA[A-Z0-9]{16}\b|AIza[\w-]{35})`, "AKIA", "ASIA", "AIza"),
		shape(`\bxox[abeprs]-[\w-]{10,}`, "xox"),
		shape(`\bpypi-AgE[\w-]{30,}`, "pypi-AgE"),
		shape(`\bhv[sb]\.[\w-]{24,}`, "hvs.", "hvb."),
		shape(`\beyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{8,}`, "eyJ"),
		// A password that is a variable's name, or that the runner has masked, tells the reader more as it is.
		shape(`(://[^\s/:@"']*:)[^\s/@"'$\[*%][^\s/@"']*(@)`, "://"),
		shape(`(?i)((?:authorization: *(?:bearer|basic|token)|(?:private|job|deploy)-token:) *)[\w.+/=~-]{12,}`,
			"zation:", "ZATION:", "oken:", "OKEN:"),
	}
})

// Tokens masks what is shaped like a credential in a line of free text, such as a job's log. A line without one is
// returned as it is.
func Tokens(line []byte) []byte {
	index := clueIndex()
	var suspected uint
	for i := 0; i+1 < len(line); i++ {
		if index.starts[line[i]][line[i+1]] {
			for _, clue := range index.clues {
				if bytes.HasPrefix(line[i:], clue.text) {
					suspected |= 1 << clue.shape
				}
			}
		}
	}
	for i, shape := range tokenShapes() {
		if suspected&(1<<i) != 0 && shape.pattern.Match(line) {
			line = shape.pattern.ReplaceAll(line, []byte("${1}"+Mask+"${2}"))
		}
	}
	return line
}

type clue struct {
	text  []byte
	shape int
}

// clueTable finds every clue in one pass over a line, by its first two bytes.
type clueTable struct {
	starts [256][256]bool
	clues  []clue
}

var clueIndex = sync.OnceValue(func() *clueTable {
	table := &clueTable{}
	for i, shape := range tokenShapes() {
		for _, text := range shape.clues {
			table.starts[text[0]][text[1]] = true
			table.clues = append(table.clues, clue{[]byte(text), i})
		}
	}
	return table
})
