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
	particle                     // completes a verb: turn off
	quotes                       // introduces the user's own content: saying, titled
	joins                        // starts another clause
	determiner                   // makes a noun of the next word
	wishes                       // may introduce a noun that is wanted: I need a branch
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

func indefinite(text string) bool { return text == "a" || text == "an" || text == "another" }
