// Package knowledge checks the overlay's sections vocabulary and mcp, which the runtime reads as tables.
package knowledge

import (
	"errors"
	"fmt"
	"reflect"

	"gitlab-mcp/gen/overlay"
	"gitlab-mcp/generated/vocab"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/catalog/vocabulary"
)

// Tables is the content of generated/vocab.
type Tables struct {
	Words vocabulary.Words
	MCP   vocabulary.MCP
}

// Read returns the overlay's tables, and the names in them that the catalog lacks. Any other fault is an error.
// An overlay without one of the sections keeps the table that was last generated, because an empty one would turn off
// the masking of tokens, among other things.
func Read(rules *overlay.Overlay, known *catalog.Catalog) (tables Tables, missing []error, err error) {
	c := checker{known: known}
	tables = Tables{Words: vocab.Words, MCP: vocab.MCP}
	if !reflect.ValueOf(rules.Vocabulary).IsZero() {
		tables.Words = rules.Vocabulary
		c.words(&tables.Words, rules.Words.Destructive)
	} else if reflect.ValueOf(tables.Words).IsZero() {
		c.invalid("vocabulary", "the overlay lacks this section: add the release's vocabulary.yaml and vocabulary_search.yaml")
	}
	if !reflect.ValueOf(rules.MCP).IsZero() {
		tables.MCP = rules.MCP
		c.mcp(&tables.MCP)
	} else if reflect.ValueOf(tables.MCP).IsZero() {
		c.invalid("mcp", "the overlay lacks this section: add the release's mcp.yaml")
	}
	return tables, c.missing, errors.Join(c.faults...)
}

// checker collects problems. Each starts with its place in the overlay, such as mcp.prompts.standup.
type checker struct {
	known           *catalog.Catalog
	missing, faults []error
}

func (c *checker) invalid(place, format string, args ...any) {
	c.faults = append(c.faults, fmt.Errorf("%s: %s", place, fmt.Sprintf(format, args...)))
}

func (c *checker) lacks(place, format string, args ...any) {
	c.missing = append(c.missing, fmt.Errorf("%s: %s: correct or remove it", place, fmt.Sprintf(format, args...)))
}
