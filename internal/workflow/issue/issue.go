// Package issue reads an issue with everything that belongs to it.
package issue

import (
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
)

// Register adds the package's actions.
func Register(r *engine.Registry) {
	engine.Register(r, catalog.Action{
		ID: "issue.overview", Effect: catalog.Read, Everyday: true,
		Summary: "Read an issue with its whole discussion, linked issues, merge requests and attachments.",
		Usage:   "Gives the call that shows each uploaded screenshot.",
		Example: `{"project_id":"my-group/my-project","issue_iid":1}`,
		Aliases: []string{"summarize an issue", "full context of a ticket before coding", "catch up on an issue"},
		Related: []string{"issue.get", "issue.create_note", "project.download_upload"},
		Uses:    []string{"issue.get", "issue.discussions", "issue.links", "issue.related_merge_requests", "issue.closed_by"},
	}, showOverview)
	engine.Register(r, catalog.Action{
		ID: "project.read_upload", Effect: catalog.Read, Reply: catalog.ReplyFile,
		Summary: "Show a screenshot or other attachment, given its /uploads/ link.",
		Usage:   "A picture comes as an image. To save a file, use project.download_upload.",
		Example: `{"project_id":"my-group/my-project","link":"/uploads/0123456789abcdef0123456789abcdef/screenshot.png"}`,
		Aliases: []string{"view the image in an issue or comment", "look at an attached screenshot"},
		Related: []string{"project.download_upload", "issue.overview"},
		Uses:    []string{"project.download_upload"},
	}, readUpload)
}
