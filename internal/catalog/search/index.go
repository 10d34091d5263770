package search

import (
	"maps"
	"math"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
)

// minActionCount is the fewest actions that a word is counted in, so that a rare word cannot decide a search alone.
const minActionCount = 4

// index is the catalog's text, analysed. It is read-only once built.
type index struct {
	*lexicon
	entries []entry
	forms   []form
	formIDs map[string]int32 // by text
	// meanings lists, by key, the forms that have that key or are a synonym of it.
	meanings map[string][]meaning
	// actionCounts holds, by key, how many actions mention that meaning.
	actionCounts map[string]int
	// openers counts, by key, the phrases of reads and of writes that start with it.
	openers map[string]tally
	// naming holds the keys that occur in ids.
	naming map[string]bool
	// nameSlots holds the analysis of each name of a parameter or field, since most recur.
	nameSlots map[string][]slot
	scratch   []term // reused while building
}

// form is one distinct term of the catalog.
type form struct {
	text, key  string
	meanings   []sense
	importance float64
}

// sense is one thing that a term may mean, and how surely.
type sense struct {
	key      string
	strength float64
}

type meaning struct {
	form     int32
	strength float64
}

type tally struct{ reads, writes float64 }

// entry is one action's text. Its first phrase is its id.
type entry struct {
	action  *catalog.Action
	phrases []phrase
	prior   float64
	// subject is the form of the object that the action reads or changes, or -1.
	subject int32
}

// phrase is one way to ask for an action: its id, its summary or an alias.
type phrase struct {
	slots []slot
	field float64 // how much a match in it counts
	mass  float64 // the sum of its slots' weights; 0 for loose keywords
}

type slot struct {
	form   int32
	weight float32
}

func build(c *catalog.Catalog) *index {
	x := &index{
		lexicon: newLexicon(c.Synonyms), formIDs: make(map[string]int32, expectedWords), meanings: make(map[string][]meaning, expectedWords),
		forms: make([]form, 0, expectedWords), actionCounts: make(map[string]int, expectedWords),
		openers: map[string]tally{}, naming: map[string]bool{}, nameSlots: map[string][]slot{},
	}
	actions := slices.Collect(c.Actions())
	x.entries = make([]entry, 0, len(actions))
	for _, action := range actions {
		x.add(action)
	}
	x.count()
	x.spellings = slices.Sorted(maps.Keys(x.stems))
	return x
}

func (x *index) add(action *catalog.Action) {
	e := entry{action: action, prior: prior(action), subject: -1, phrases: make([]phrase, 0, len(action.Aliases)+3)}
	e.phrases = append(e.phrases, x.phrase(action, spokenID(action), idField), x.phrase(action, action.Summary, summaryField))
	for _, s := range e.phrases[0].slots {
		x.naming[x.forms[s.form].key] = true
	}
	if at := slices.IndexFunc(e.phrases[0].slots, func(s slot) bool { return x.isObject(x.forms[s.form].key) }); at >= 0 {
		e.subject = e.phrases[0].slots[at].form
	}
	// An action with many aliases would otherwise collect a query's words from unrelated ones.
	diluted := aliasField / (1 + aliasDilution*float64(len(action.Aliases)))
	for _, alias := range action.Aliases {
		e.phrases = append(e.phrases, x.phrase(action, alias, diluted))
	}
	e.phrases = append(e.phrases, x.keywords(action))
	x.entries = append(x.entries, e)
}

// keywords gathers the loose words of an action: those derived for it, and the names of its parameters and of the
// fields that it shows.
func (x *index) keywords(action *catalog.Action) phrase {
	p := x.phrase(nil, action.Keywords, keywordField)
	p.slots = slices.Grow(p.slots, 2*len(action.Params))
	for i := range action.Params {
		if name := action.Params[i].Name; name != catalog.ProjectID && name != catalog.GroupID {
			p.slots = append(p.slots, x.slotsOfName(name)...)
		}
	}
	if action.View != nil && action.Effect == catalog.Read && action.Reply != catalog.ReplyList {
		for _, name := range action.View.Fields {
			p.slots = append(p.slots, x.slotsOfName(name)...)
		}
	}
	return p
}

func (x *index) slotsOfName(name string) []slot {
	slots, known := x.nameSlots[name]
	if !known {
		slots = x.phrase(nil, name, keywordField).slots
		x.nameSlots[name] = slots
	}
	return slots
}

// spokenID puts an id in the order of speech: "create the issue", "create_note of issue".
func spokenID(action *catalog.Action) string {
	name := action.Name()
	if strings.Contains(name, "_") || plural(name) {
		return name + " of " + action.Domain()
	}
	return name + " the " + action.Domain()
}

// phrase analyses one text. If it is a way to ask for an action, its first term is counted as an opener.
func (x *index) phrase(asksFor *catalog.Action, text string, field float64) phrase {
	terms := x.terms(x.learn(split(text, false)), x.scratch)
	x.scratch = terms
	p := phrase{field: field, slots: make([]slot, len(terms))}
	for i, t := range terms {
		p.slots[i] = slot{x.formID(t), float32(t.weight)}
	}
	if asksFor != nil && len(terms) > 0 && !inflected(terms[0].text) {
		count := x.openers[terms[0].key]
		if asksFor.Effect == catalog.Read {
			count.reads++
		} else {
			count.writes++
		}
		x.openers[terms[0].key] = count
	}
	return p
}

func (x *index) formID(t term) int32 {
	id, known := x.formIDs[t.text]
	if !known {
		id = int32(len(x.forms))
		f := form{text: t.text, key: t.key, meanings: x.senses(t.key)}
		x.forms, x.formIDs[t.text] = append(x.forms, f), id
		for _, s := range f.meanings {
			x.meanings[s.key] = append(x.meanings[s.key], meaning{id, s.strength})
		}
	}
	return id
}

// senses returns a term's own meaning and then those of its synonym groups. An ambiguous term means each less surely.
func (l *lexicon) senses(key string) []sense {
	senses, heads := []sense{{key, 1}}, l.heads[key]
	strength := synonymStrength
	if len(heads) > 1 {
		strength = ambiguousStrength
	}
	for _, head := range heads {
		if head != key {
			senses = append(senses, sense{head, strength})
		}
	}
	return senses
}

// count finds how important each form is, and weighs the slots by that.
func (x *index) count() {
	lastSeen, formSeen := map[string]int{}, make([]int, len(x.forms))
	for i, e := range x.entries {
		for _, p := range e.phrases[:len(e.phrases)-1] {
			for _, s := range p.slots {
				if formSeen[s.form] == i+1 {
					continue
				}
				formSeen[s.form] = i + 1
				for _, sense := range x.forms[s.form].meanings {
					if lastSeen[sense.key] != i+1 {
						lastSeen[sense.key] = i + 1
						x.actionCounts[sense.key]++
					}
				}
			}
		}
	}
	for key := range x.meanings {
		x.actionCounts[key] = max(x.actionCounts[key], minActionCount)
	}
	for i := range x.forms {
		x.forms[i].importance = x.importance(x.forms[i].meanings)
	}
	for _, e := range x.entries {
		for i := range e.phrases[:len(e.phrases)-1] {
			p := &e.phrases[i]
			for j, s := range p.slots {
				p.slots[j].weight *= float32(x.forms[s.form].importance)
				p.mass += float64(p.slots[j].weight)
			}
		}
	}
}

// importance is a damped inverse document frequency of a term's commonest meaning, raised for the words that actions are
// named with. It is 0 if no action has any of the meanings.
func (x *index) importance(senses []sense) float64 {
	most, standing := 0, incidentalWeight
	for _, s := range senses {
		most = max(most, x.actionCounts[s.key])
		if x.naming[s.key] {
			standing = 1
		}
	}
	if most == 0 {
		return 0
	}
	return standing * math.Pow(math.Log1p(float64(len(x.entries))/float64(most)), rarityPower)
}

// prior is the part of an action's score that no query changes.
func prior(action *catalog.Action) float64 {
	score := -longNameCost * float64(strings.Count(action.Name(), "_"))
	score += aliasBonus * math.Log1p(float64(len(action.Aliases))) // what is often asked for has many phrasings
	if action.Reply == catalog.ReplyList {
		score += listBonus
	}
	if action.Everyday {
		score += everydayBonus
	}
	if action.Tier > catalog.Free {
		score -= paidCost
	}
	if action.Effect == catalog.Destructive {
		score -= destructiveCost
	}
	return score
}
