package search

import "strings"

// role is what a function word does in a request. Other words have none.
type role uint16

const (
	filler      role = 1 << iota // says nothing
	light                        // counts for little
	asks                         // makes a question of the clause that it opens
	preposition                  // introduces a place rather than the thing acted on
	particle                     // completes a verb, even from afar: turn it off
	quotes                       // introduces the user's own content: saying, titled
	joins                        // starts another clause
	determiner                   // makes a noun of the next word
	pronoun                      // may be the object of a verb
	wishes                       // may introduce a noun that is wanted: I need a branch
)

func functionWords() map[string]role {
	roles := map[string]role{}
	for r, words := range map[role]string{
		filler: `a an the this that these those it its them their they there here he she his her him we us our ours you your
			i is are was were be been being am do does did done has have had having can could would should will shall may might
			must please pls kindly just really actually simply quickly also too very so then than and or but if whether as
			of in on at to for from by with into onto within inside under via per about against across over up out off down
			some any each something anything anyone anybody thing things stuff want wants wanna need needs like let lets im id ive whats
			hey hi hello ok okay thanks help go ahead able now right currently still already yet ever got gitlab given
			specific particular certain existing which what way possible try permanently completely entirely fully properly manually automatically
 finally maybe probably somehow anymore far lately else s d x y one ones`,
		light: `get list my me mine all every who whom when where why how much not no another other new single its own
			someone somebody everyone people again back away`,
		asks:        `what whats which who whom whose when where why how is are was were does did has have any am whether`,
		preposition: `in on of for from within inside under across at to into onto`,
		particle:    `up off on out down back again away over in`,
		quotes:      `saying says titled entitled called named mentioning containing because since until`,
		joins:       `and then so but please`,
		determiner:  `a an the this that these those my our your their its his her`,
		pronoun:     `it them me us him someone somebody everyone everything all`,
		wishes:      `need needs want wants`,
	} {
		for word := range strings.FieldsSeq(words) {
			roles[word] |= r
		}
	}
	return roles
}

// howTo returns how many words open a request for instructions, such as "how do I", which is not a question about data.
func howTo(words []word) int {
	text := func(i int) string {
		if i < len(words) {
			return words[i].text
		}
		return ""
	}
	switch text(0) + " " + text(1) {
	case "how to":
		return 2
	case "how do", "how can", "how would", "how should", "where do", "where can":
		if text(2) == "i" || text(2) == "we" || text(2) == "you" {
			return 3
		}
	case "is it", "is there":
		for i := 2; i < 5; i++ {
			if (text(i) == "possible" || text(i) == "way") && text(i+1) == "to" {
				return i + 2
			}
		}
	}
	return 0
}

func indefinite(text string) bool { return text == "a" || text == "an" || text == "another" }
