// Package issue reads an issue with everything that belongs to it, and closes one with a comment.
package issue

import "gitlab-mcp/internal/engine"

// Register binds the package's handlers to their actions.
func Register(r *engine.Registry) {
	engine.Handle(r, "issue.overview", showOverview)
	engine.Handle(r, "project.read_upload", readUpload)
	engine.Wrap(r, "issue.close", closeWithComment)
}
