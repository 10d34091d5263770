package mergerequest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/workflow/compose"
)

type commentInput struct {
	target
	remark
	SHA string `json:"sha" help:"The head that you read. The call is refused if it has moved."`
}

// posted identifies a published comment.
type posted struct {
	DiscussionID string `json:"discussion_id,omitempty"`
	NoteID       int64  `json:"note_id,omitempty"`
}

func (p posted) String() string {
	switch {
	case p.DiscussionID != "":
		return fmt.Sprintf("discussion %s, note %d", render.Cell(p.DiscussionID), p.NoteID)
	case p.NoteID != 0:
		return fmt.Sprintf("note %d", p.NoteID)
	}
	return "GitLab returned no note, as when the text is only quick actions"
}

// post publishes at once. A general comment is a plain note, which unlike a thread cannot block the merge.
func (c client) post(ctx context.Context, body string, at *position) (posted, error) {
	if at == nil {
		var created note
		err := c.do(ctx, "merge_request.create_note", engine.Params{"body": body}, &created)
		return posted{NoteID: created.ID}, err
	}
	var created discussion
	err := c.do(ctx, "merge_request.create_discussion", engine.Params{"body": body, "position": at}, &created)
	result := posted{DiscussionID: created.ID}
	if len(created.Notes) > 0 {
		result.NoteID = created.Notes[0].ID
	}
	return result, err
}

func comment(ctx context.Context, s *engine.Call, in commentInput) (engine.Answer, error) {
	c := client{s, in.target}
	sent := placed{body: in.Body}
	err := in.check()
	if err == nil && (in.Path != "" || in.SHA != "") {
		var all []placed
		_, all, err = c.place(ctx, []remark{in.remark}, in.SHA)
		if err == nil {
			sent = all[0]
		}
	}
	if err != nil {
		return engine.Answer{}, fmt.Errorf("%w\nNothing was posted", err)
	}
	result, err := c.post(ctx, sent.body, sent.at)
	if err != nil {
		return engine.Answer{}, err
	}
	text := fmt.Sprintf("Commented on %s: %s.", sent.at.place(), result)
	if result == (posted{}) {
		text = fmt.Sprintf("No comment was posted: %s.", result)
	}
	return engine.Answer{
		Text: text,
		Data: struct {
			posted
			place
		}{result, sent.at.place()},
	}, nil
}

type replyInput struct {
	target
	DiscussionID string `json:"discussion_id" required:"true" help:"The thread's id, from merge_request.threads."`
	Body         string `json:"body" role:"quick_actions" help:"The reply, in Markdown. Leave it out to only resolve."`
	Resolve      bool   `json:"resolve" help:"Resolve the thread too. False leaves it as it is."`
}

type replyView struct {
	posted
	// Repeated says that the reply already ended the thread, and was not posted again.
	Repeated bool `json:"already_posted,omitempty"`
	Resolved bool `json:"resolved"`
}

func reply(ctx context.Context, s *engine.Call, in replyInput) (engine.Answer, error) {
	if blank(in.Body) && !in.Resolve {
		return engine.Answer{}, errors.New("give body, or resolve: true, or both")
	}
	c, id := client{s, in.target}, engine.Params{"discussion_id": in.DiscussionID}
	release, err := c.takeTurn(ctx)
	if err != nil {
		return engine.Answer{}, err
	}
	defer release()
	var thread discussion
	var me user
	var meErr error
	compose.Together(
		func() { err = c.do(ctx, "merge_request.get_discussion", id, &thread) },
		func() { me, meErr = c.me(ctx) },
	)
	if compose.Failed(err, gitlab.NotFound) {
		return engine.Answer{}, fmt.Errorf("%w\nNothing was posted. discussion_id is a thread's long id from "+
			"merge_request.threads, not a note's number", err)
	}
	if err := mendable(err, meErr); err != nil {
		return engine.Answer{}, fmt.Errorf("%w\nNothing was posted", err)
	}
	thread.Notes = slices.DeleteFunc(thread.Notes, func(n note) bool { return n.System })
	view := replyView{posted: posted{DiscussionID: in.DiscussionID}, Resolved: thread.resolvable() && !thread.unresolved()}
	var last note
	if len(thread.Notes) > 0 {
		last = thread.Notes[len(thread.Notes)-1]
	}

	done := ""
	switch {
	case blank(in.Body):
		if len(thread.Notes) > 0 && !thread.resolvable() {
			return engine.Answer{}, errors.New("this is a plain comment, which cannot be resolved until a reply makes it a thread")
		}
	case me.ID != 0 && last.Author.ID == me.ID && sameText(last.Body, in.Body):
		view.NoteID, view.Repeated = last.ID, true
		done = fmt.Sprintf("This reply already ends the thread (%s), and was not posted again. ", view.posted)
	default:
		var created note
		params := engine.Params{"discussion_id": in.DiscussionID, "body": in.Body}
		if err := c.do(ctx, "merge_request.create_discussion_note", params, &created); err != nil {
			if in.Resolve {
				err = fmt.Errorf("%w\nThe thread was not resolved", err)
			}
			return engine.Answer{}, err
		}
		view.NoteID = created.ID
		done = fmt.Sprintf("Replied: %s. ", view.posted)
	}
	if in.Resolve {
		id["resolved"] = true
		if err := c.do(ctx, "merge_request.resolve_discussion", id, nil); err != nil {
			return engine.Answer{}, fmt.Errorf("%sResolving the thread failed: %w\nTo try that again, leave out body", done, err)
		}
		view.Resolved = true
	}
	if view.Resolved {
		done += "The thread is resolved."
	}
	return engine.Answer{Text: strings.TrimSpace(done), Data: view}, nil
}
