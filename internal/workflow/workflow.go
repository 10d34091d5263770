// Package workflow gathers the actions that are written in Go, because they need several requests or real logic.
package workflow

import "gitlab-mcp/internal/call"

// Registry returns the built-in workflows. A custom action in Go is added here, by one more call.
func Registry() *call.Registry {
	registry := &call.Registry{}
	return registry
}
