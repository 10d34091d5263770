// Package mergerequest holds the workflows that read, review and explain a merge request.
package mergerequest

import (
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
)

// Register adds the workflows.
func Register(r *engine.Registry) {
	registerReads(r)
	registerWrites(r)
}

func registerReads(r *engine.Registry) {
	engine.Register(r, catalog.Action{
		ID: "merge_request.overview", Effect: catalog.Read, Everyday: true,
		Summary: "Summarize a merge request: state, approvals, pipeline, open threads, changed files and what blocks it.",
		Usage:   "Start a review here, then read merge_request.diff.",
		Example: `{"project_id":"my-group/my-project","merge_request_iid":1}`,
		Aliases: []string{"summarize a merge request", "status of a pull request", "start reviewing a merge request"},
		Related: []string{"merge_request.diff", "merge_request.threads", "merge_request.submit_review"},
		Uses:    append(readinessReads(), "merge_request.diffs", "merge_request.changes"),
	}, overview)
	engine.Register(r, catalog.Action{
		ID: "merge_request.readiness", Effect: catalog.Read, Everyday: true,
		Summary: "Say whether a merge request can merge, and everything that blocks it.",
		Example: `{"project_id":"my-group/my-project","merge_request_iid":1}`,
		Aliases: []string{"why can't it merge", "is it ready to merge", "mergeability", "what is blocking a merge request"},
		Related: []string{"merge_request.merge", "merge_request.rebase", "merge_request.overview"},
		Uses:    readinessReads(),
	}, readiness)
	engine.Register(r, catalog.Action{
		ID: "merge_request.diff", Effect: catalog.Read, Everyday: true,
		Summary: "Read a merge request's diff as plain text with old and new line numbers.",
		Usage:   "Generated and lock files are folded unless paths names them. A big diff starts with its file list.",
		Example: `{"project_id":"my-group/my-project","merge_request_iid":1,"paths":["cart/"]}`,
		Aliases: []string{"show the code changes of a merge request", "what changed in a pull request", "changed files"},
		Related: []string{"merge_request.comment", "merge_request.submit_review", "merge_request.overview"},
		Uses:    diffReads(),
	}, diff)
	engine.Register(r, catalog.Action{
		ID: "merge_request.threads", Effect: catalog.Read, Everyday: true,
		Summary: "Read all of a merge request's review threads and comments, with their ids and lines.",
		Example: `{"project_id":"my-group/my-project","merge_request_iid":1,"unresolved":true}`,
		Aliases: []string{"unresolved discussions", "review feedback to address", "open review comments"},
		Related: []string{"merge_request.reply", "merge_request.apply_suggestion"},
		Uses:    []string{"merge_request.get", "merge_request.discussions"},
	}, threads)
}

// registerWrites states what each write amounts to, so that a deny-list refuses it before its first step.
func registerWrites(r *engine.Registry) {
	engine.Register(r, catalog.Action{
		ID: "merge_request.comment", Effect: catalog.Write, Everyday: true,
		Summary: "Comment on a line, a range or a file of a merge request's diff, or on the merge request itself.",
		Usage: "Give path and line as merge_request.diff shows them; side: old is for a removed line. " +
			"A suggestion block in body proposes a change.",
		Example:  `{"project_id":"my-group/my-project","merge_request_iid":1,"path":"cart/cart.go","line":13,"body":"Can this exceed 100?"}`,
		Aliases:  []string{"inline comment", "comment on a line of code", "suggest a change"},
		Related:  []string{"merge_request.submit_review", "merge_request.reply", "merge_request.diff"},
		ReadBack: "merge_request.threads",
		Implies: []catalog.Implication{
			{Action: "merge_request.create_note"}, {Param: "path", Action: "merge_request.create_discussion"},
		},
		Uses: append(diffReads(), "repository.raw_file", "merge_request.create_discussion", "merge_request.create_note"),
	}, comment)
	engine.Register(r, catalog.Action{
		ID: "merge_request.submit_review", Effect: catalog.Write, Everyday: true,
		Summary: "Publish a review of a merge request: line comments, a summary and an optional approval.",
		Usage: "Every position is checked before anything is written. Your other drafts stay unpublished. " +
			"Repeating the call posts only what is missing.",
		Example: `{"project_id":"my-group/my-project","merge_request_iid":1,` +
			`"comments":[{"path":"cart/cart.go","line":13,"body":"Can this exceed 100?"}],"summary":"One question."}`,
		Aliases:  []string{"post a code review", "several inline comments at once", "approve with comments"},
		Related:  []string{"merge_request.diff", "merge_request.comment", "merge_request.approve"},
		ReadBack: "merge_request.threads",
		Implies: []catalog.Implication{
			{Action: "merge_request.create_note"},
			{Param: "comments.path", Action: "merge_request.create_discussion"},
			{Param: "comments.path", Action: "merge_request.create_draft_note"},
			{Param: "comments.path", Action: "merge_request.publish_draft_note"},
			{Param: "approve", Equals: "true", Action: "merge_request.approve"},
		},
		Uses: append(diffReads(), "repository.raw_file", "user.current", "merge_request.discussions",
			"merge_request.versions", "merge_request.approvals", "merge_request.draft_notes",
			"merge_request.create_draft_note", "merge_request.publish_draft_notes", "merge_request.publish_draft_note",
			"merge_request.create_discussion", "merge_request.create_note", "merge_request.approve"),
	}, submitReview)
	engine.Register(r, catalog.Action{
		ID: "merge_request.reply", Effect: catalog.Write, Everyday: true,
		Summary:  "Reply in a merge request's thread, and optionally resolve it.",
		Usage:    "merge_request.threads gives the ids. To reopen a thread, use merge_request.resolve_discussion.",
		Example:  `{"project_id":"my-group/my-project","merge_request_iid":1,"discussion_id":"6a9c1750b37d513a43987b574953fceb50b03ce7","body":"Fixed.","resolve":true}`,
		Aliases:  []string{"answer a review comment", "respond to feedback and resolve the thread"},
		Related:  []string{"merge_request.threads", "merge_request.resolve_discussion"},
		ReadBack: "merge_request.threads",
		Implies: []catalog.Implication{
			{Param: "body", Action: "merge_request.create_discussion_note"},
			{Param: "resolve", Equals: "true", Action: "merge_request.resolve_discussion"},
		},
		Uses: []string{"user.current", "merge_request.get_discussion", "merge_request.create_discussion_note",
			"merge_request.resolve_discussion"},
	}, reply)
}

func diffReads() []string {
	return []string{"merge_request.get", "merge_request.diffs", "merge_request.changes", "merge_request.raw_diffs"}
}

func readinessReads() []string {
	return []string{"merge_request.get", "merge_request.approvals", "merge_request.discussions", "project.get",
		"pipeline.bridges", "pipeline.trigger_jobs", "approval.state"}
}
