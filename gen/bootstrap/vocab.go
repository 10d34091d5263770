// Package vocab stands in for generated/vocab when make generate has to build the generator without it.
package vocab

import "gitlab-mcp/internal/catalog/vocabulary"

// The tables, empty.
var (
	Words vocabulary.Words
	MCP   vocabulary.MCP
)
