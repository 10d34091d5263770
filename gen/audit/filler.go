package audit

import (
	"regexp"
	"slices"
	"strings"

	"gitlab-mcp/gen/english"
)

var (
	// "todo" alone is left out in lower case within a sentence: it is a GitLab feature.
	placeholder = regexp.MustCompile(`\b(TODO|TBD|FIXME|XXX)\b|(?i:^\W*(todo|tbd|fixme|n/a|none|placeholder)\s*($|[:.])|` +
		`lorem ipsum|no description|to be (written|documented)|^see (the )?(gitlab )?(api )?doc)`)
	actionID    = regexp.MustCompile(`[a-z]{2}\.[a-z]{3}`)
	wordPattern = regexp.MustCompile(`[a-z]+|[0-9]+`)

	// emptyWords tell a reader nothing that a name does not.
	emptyWords = strings.Fields(`a an the of for to in on at by with and or is are be it its this that s as
		gitlab api action operation parameter param argument field value given specified specify specifies
		set use used perform run call please here`)
	scopeWords = strings.Fields("project group instance")
	// looseWords are too common in names to show that two things are related.
	looseWords = strings.Fields("get list create update delete add remove id enabled")
)

// unrelatedLimit is how many unrelated things may share a text before it counts as pasted.
const unrelatedLimit = 3

// stems returns the distinct meaningful words of a text, in order.
func stems(text string) []string {
	var words []string
	for _, word := range wordPattern.FindAllString(strings.ToLower(text), -1) {
		stem := english.Singular(word)
		if !slices.Contains(emptyWords, word) && !slices.Contains(emptyWords, stem) && !slices.Contains(words, stem) {
			words = append(words, stem)
		}
	}
	return words
}

func without(words, unwanted []string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return slices.Contains(unwanted, word) })
}

// note is one text about one thing.
type note struct {
	text    string
	name    string // everything that the reader already knows the thing by
	subject string // the part of the name that related things have in common
}

func (n note) novelWords() []string { return without(stems(n.text), stems(n.name)) }

// pattern is the text without the thing's own name, so that a template is recognised whatever is filled in.
// A text that points to an action says something of its own, and is kept whole.
func (n note) pattern() string {
	if rest := without(n.novelWords(), scopeWords); len(rest) > 2 && !actionID.MatchString(n.text) {
		return strings.Join(rest, " ")
	}
	return strings.Join(stems(n.text), " ")
}

// corpus knows, for each pattern, one subject of each set of related things that it is used for.
type corpus map[string][][]string

func (c corpus) add(n note) {
	subject := stems(n.subject)
	if particular := without(subject, looseWords); len(particular) > 0 {
		subject = particular
	}
	related := func(other []string) bool {
		return slices.Equal(other, subject) || len(without(other, subject)) < len(other)
	}
	if pattern := n.pattern(); !slices.ContainsFunc(c[pattern], related) {
		c[pattern] = append(c[pattern], subject)
	}
}

// fault says why a text does not score, or "" if it does.
func (c corpus) fault(n note) string {
	switch {
	case strings.TrimSpace(n.text) == "":
		return "missing"
	case placeholder.MatchString(n.text):
		return "a placeholder"
	case len(n.novelWords()) == 0:
		return "only restates the name"
	case len(c[n.pattern()]) > unrelatedLimit:
		return "the same words are on unrelated things"
	}
	return ""
}
