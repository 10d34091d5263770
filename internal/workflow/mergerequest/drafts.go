package mergerequest

import (
	"context"
	"fmt"
	"slices"

	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/textutil"
	"gitlab-mcp/internal/workflow/compose"
)

type draft struct {
	ID       int64     `json:"id"`
	AuthorID int64     `json:"author_id"`
	Note     string    `json:"note"`
	Position *position `json:"position"`
}

// drafts reads the user's own unpublished comments.
func (c client) drafts(ctx context.Context) ([]draft, error) {
	return listAll[draft](ctx, c, "merge_request.draft_notes")
}

// among reports whether a draft was published. A push may move its lines, and GitLab takes quick actions out of its text.
func (d draft) among(all []discussion) bool {
	return slices.ContainsFunc(all, func(thread discussion) bool {
		return slices.ContainsFunc(thread.Notes, func(n note) bool {
			return !n.System && n.Author.ID == d.AuthorID && n.Position != nil &&
				(sameText(d.Note, n.Body) || d.Position.sameLines(n.Position))
		})
	})
}

type publishInput struct {
	target
	DraftID int64  `json:"draft_note_id"` // 0 for all
	State   string `json:"reviewer_state"`
}

// publishDrafts reads the drafts on the diff back, because GitLab answers 204 even when it discards one.
func publishDrafts(ctx context.Context, s *engine.Call, in publishInput, send engine.Send) (engine.Answer, error) {
	c := client{s, in.target}
	drafts, readErr := c.drafts(ctx)
	if err := send(ctx, nil, nil); err != nil {
		return engine.Answer{}, err
	}
	if in.State != "" {
		c.noteIgnoredState(ctx, in.State)
	}
	drafts = slices.DeleteFunc(drafts, func(d draft) bool {
		return in.DraftID != 0 && d.ID != in.DraftID || d.Position.place().Path == ""
	})
	var all []discussion
	if readErr == nil && len(drafts) > 0 {
		all, readErr = c.discussions(ctx)
	}
	if readErr != nil {
		s.Notice("GitLab answers the same when it discards a draft whose line is not in the diff, and that could not be checked: " +
			"merge_request.threads shows what is there.")
		drafts = nil
	}
	var lost compose.Text
	drafts = slices.DeleteFunc(drafts, func(d draft) bool { return d.among(all) })
	for _, d := range drafts {
		lost.Linef("Draft %d, on %s:", d.ID, d.Position.place())
		lost.Quote(d.Note)
	}
	if len(drafts) == 0 {
		return engine.Answer{}, nil
	}
	rest := ""
	if in.DraftID == 0 {
		rest = " Any other drafts are published."
	}
	return engine.Answer{}, fmt.Errorf("GitLab reported success, but discarded %s, as it does when a line is not in the diff.%s\n"+
		"%sPost the text again with merge_request.comment, which checks the line", textutil.Count(len(drafts), "draft"), rest, lost.String())
}

// noteIgnoredState says so if the user's state as a reviewer is not the one that was sent.
func (c client) noteIgnoredState(ctx context.Context, sent string) {
	var me user
	var all []reviewer
	var meErr, err error
	compose.Together(func() { me, meErr = c.me(ctx) }, func() { all, err = c.reviewers(ctx) })
	switch state := stateOf(all, me); {
	case meErr != nil || err != nil:
		c.Notice("Your state as a reviewer could not be read back: merge_request.reviewers shows it.")
	case state == "":
		c.Notice("GitLab ignored reviewer_state, because you are not a reviewer of this merge request.")
	case state != sent:
		c.Notice("GitLab left your state as %q: it takes one only from a Developer or above, and reviewed does not end an approval.", state)
	}
}
