// Package mergerequest holds the workflows that read, review and explain a merge request.
package mergerequest

import "gitlab-mcp/internal/engine"

// Register binds the package's handlers to their actions.
func Register(r *engine.Registry) {
	engine.Handle(r, "merge_request.overview", overview)
	engine.Handle(r, "merge_request.readiness", readiness)
	engine.Handle(r, "merge_request.diff", diff)
	engine.Handle(r, "merge_request.threads", threads)
	engine.Handle(r, "merge_request.comment", comment)
	engine.Handle(r, "merge_request.submit_review", submitReview)
	engine.Handle(r, "merge_request.reply", reply)
	for _, name := range []string{
		"get", "update", "close", "reopen", "add_label", "remove_label", "set_assignees", "set_reviewers",
		"subscribe", "unsubscribe", "cancel_auto_merge",
	} {
		engine.Wrap(r, "merge_request."+name, withPipelineCaveat)
	}
	engine.Wrap(r, "merge_request.merge", merge)
	engine.Wrap(r, "merge_request.approve", approve)
	engine.Wrap(r, "merge_request.publish_draft_note", publishDrafts)
	engine.Wrap(r, "merge_request.publish_draft_notes", publishDrafts)
}
