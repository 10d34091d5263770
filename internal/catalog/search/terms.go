package search

import (
	"slices"
	"strings"
)

// term is a word or an idiom in its place in a text.
type term struct {
	text string // as written
	key  string // its stems
	// weight is how much its place makes it count, from 0 to 1.
	weight float64
	// leads marks the first term of a clause, unless a determiner shows it to be a noun.
	leads bool
	// placed marks a term after a preposition.
	placed bool
	// transitive marks a leading term that is followed by what only follows a verb: shelve this, chime in on.
	transitive bool
	// introduces marks a term that is followed by "a" or "an", or ends with it: file a bug.
	introduces bool
	// name marks a term of a name or a title.
	name bool
	// follows marks a term that comes straight after another.
	follows bool
}

// terms joins idioms, drops fillers and weighs what remains. It overwrites buffer, which may be nil.
func (l *lexicon) terms(words []word, buffer []term) []term {
	terms := buffer[:0]
	stems := l.stemAll(words)
	leads, placed, clause, taken := true, false, 1.0, -1
	for i := 0; i < len(words); i++ {
		w := words[i]
		if w.opens {
			leads, placed = true, false
		}
		if i == taken {
			continue
		}
		t := term{text: w.text, key: l.key(w.text, stems[i]), weight: 1, leads: leads && !w.implied, placed: placed}
		t.follows = i > 0 && !w.opens && !w.implied && l.roles[words[i-1].text] == 0
		if n := l.idiom(stems[i:]); n > 1 && (leads || !indefinite(words[i+n-1].text)) {
			t.key = strings.Join(stems[i:i+n], " ")
			for _, next := range words[i+1 : i+n] {
				t.text += " " + next.text
			}
			i += n - 1
		} else if at := l.farParticle(words[i:], stems[i:], leads); at > 0 {
			taken = i + at
			t.text, t.key = t.text+" "+words[taken].text, stems[i]+" "+stems[taken]
		}
		t.name = w.name && words[i].name
		phrasal := t.text != w.text && l.roles[words[i].text]&particle != 0
		t.transitive = t.leads && (phrasal || l.startsObject(words[i+1:]))
		t.introduces = i+1 < len(words) && indefinite(words[i+1].text) || leads && indefinite(words[i].text)
		r := l.roles[t.text]
		leads = r&joins != 0 || (leads && r&filler != 0 && r&determiner == 0) || (t.text == "to" && len(terms) == 0)
		placed = placed || (r&preposition != 0 && len(terms) > 0)
		if len(terms) > 1 && r&quotes != 0 {
			clause = contentWeight
		} else if len(terms) > 1 && r&qualifies != 0 {
			clause = min(clause, clauseWeight)
		}
		if r&filler != 0 {
			continue
		}
		t.weight = clause * l.weigh(t, r, w.implied)
		terms = append(terms, t)
	}
	return terms
}

func (l *lexicon) startsObject(rest []word) bool {
	if len(rest) == 0 || rest[0].opens || rest[0].text == "that" {
		return false
	}
	r := l.roles[rest[0].text]
	if r&particle != 0 && r&preposition != 0 {
		return len(rest) > 1 && l.roles[rest[1].text]&preposition != 0
	}
	return r&(determiner|particle|pronoun) != 0
}

func (l *lexicon) weigh(t term, r role, implied bool) float64 {
	weight := 1.0
	switch {
	case r&light != 0 || l.means(t.key, "get", "list"):
		weight = lightWeight
	case t.placed && l.means(t.key, "project"):
		weight = containerWeight
	}
	if t.name {
		weight *= nameWeight
	}
	if implied {
		weight *= impliedWeight
	}
	return weight
}

// means reports whether the first meaning of a term is one of these.
func (l *lexicon) means(key string, candidates ...string) bool {
	heads := l.heads[key]
	return len(heads) > 0 && slices.Contains(candidates, heads[0])
}

// idiom returns the length of the longest synonym that the stems start with, or 1.
func (l *lexicon) idiom(stems []string) int {
	if l.idiomStarts[stems[0]] {
		for n := min(maxIdiomWords, len(stems)); n > 1; n-- {
			if l.heads[strings.Join(stems[:n], " ")] != nil {
				return n
			}
		}
	}
	return 1
}

// farParticle returns the position of the particle that completes the first word, as in "turn the flag off", or 0.
func (l *lexicon) farParticle(words []word, stems []string, leads bool) int {
	if !leads || !l.idiomStarts[stems[0]] {
		return 0
	}
	for i := 2; i < len(words) && !words[i].opens; i++ {
		r := l.roles[words[i].text]
		// "on" and "in" before a noun are prepositions.
		ends := i+1 == len(words) || l.roles[words[i+1].text]&(preposition|joins) != 0
		if r&particle != 0 && (ends || r&preposition == 0) && l.heads[stems[0]+" "+stems[i]] != nil {
			return i
		}
	}
	return 0
}
