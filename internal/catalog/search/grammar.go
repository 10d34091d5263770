package search

import (
	"gitlab-mcp/generated/vocab"
	"gitlab-mcp/internal/catalog/vocabulary"
)

// role is what a function word does in a request. Other words have none. The order is that of [vocabulary.WordRoles].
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
	qualifies                    // introduces a clause that only describes: that, which, when
)

func functionWords() map[string]role {
	roles := map[string]role{}
	for i, name := range vocabulary.WordRoles {
		for _, word := range vocab.Words.FunctionWords[name] {
			roles[word] |= 1 << i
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
	case "is it", "is there", "what is", "what the", "whats the":
		for i := 2; i < 5; i++ {
			if (text(i) == "possible" || text(i) == "way") && text(i+1) == "to" {
				return i + 2
			}
		}
	}
	return 0
}

func indefinite(text string) bool { return text == "a" || text == "an" || text == "another" }
