package mergerequest

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/textutil"
)

// adopt takes over the drafts that an interrupted submission of the same comments left.
func (r *review) adopt(drafts []draft) {
	for _, e := range r.Entries {
		if i := slices.IndexFunc(drafts, func(d draft) bool { return e.is(d.Note, d.Position) }); i >= 0 && e.Outcome == unsent && e.at != nil {
			e.Outcome, e.draftID = drafted, drafts[i].ID
		}
	}
}

// others counts the drafts that are no part of this review.
func (r *review) others(drafts []draft) (n int) {
	for _, d := range drafts {
		if !slices.ContainsFunc(r.Entries, func(e *entry) bool { return e.draftID == d.ID }) {
			n++
		}
	}
	return n
}

func (r *review) with(wanted outcome) []*entry {
	return slices.DeleteFunc(slices.Clone(r.Entries), func(e *entry) bool { return e.Outcome != wanted })
}

// publish sends the comments on the diff, then the general ones. It stops at the first failure, and sends no
// request twice.
func (r *review) publish(ctx context.Context) error {
	if err := r.stage(ctx); err != nil {
		return err
	}
	if len(r.with(drafted)) > 0 {
		if err := r.verify(ctx, r.release(ctx)); err != nil {
			return err
		}
	}
	for _, e := range r.with(unsent) {
		result, err := r.post(ctx, e.body, e.at)
		switch {
		case err == nil:
			e.Outcome, e.posted, r.known[result.NoteID] = published, result, true
		case mayHaveWritten(err):
			e.Outcome = uncertain
			if all, readErr := r.discussions(ctx); readErr == nil {
				r.recognize(all)
			}
		}
		if !e.done() {
			return fmt.Errorf("%s: %w", e.Name, err)
		}
	}
	return nil
}

// stage saves the comments on the diff as drafts, which nobody else sees yet.
func (r *review) stage(ctx context.Context) error {
	for i, e := range r.Entries {
		if !r.asDrafts || e.Outcome != unsent || e.at == nil {
			continue
		}
		var saved draft
		err := r.do(ctx, "merge_request.create_draft_note", engine.Params{"note": e.body, "position": e.at}, &saved)
		if err == nil && saved.ID == 0 {
			err = gitlab.MalformedReply("not a draft", true)
		}
		if mayHaveWritten(err) {
			if drafts, readErr := r.drafts(ctx); readErr == nil {
				r.adopt(drafts)
			}
		}
		switch {
		case e.Outcome == drafted:
		case err != nil:
			return fmt.Errorf("%s: %w", e.Name, err)
		case saved.Position.place().Path == "":
			r.asDrafts = false
			r.Notice("This GitLab does not place drafts on lines, so the comments went out one by one. The draft %d is "+
				"left over: remove it with merge_request.delete_draft_note.", saved.ID)
		default:
			e.Outcome, e.draftID = drafted, saved.ID
		}
		r.Progress(float64(i+1), float64(len(r.Entries)), "saved "+e.Name)
	}
	return nil
}

// release publishes the staged drafts. Publishing in bulk takes every draft of the user, so it is done only when a
// fresh reading shows no other.
func (r *review) release(ctx context.Context) error {
	staged := r.with(drafted)
	if drafts, err := r.drafts(ctx); r.asDrafts && err == nil && r.others(drafts) == 0 {
		err := r.publishAll(ctx)
		if err == nil || mayHaveWritten(err) {
			for _, e := range staged {
				e.Outcome = uncertain
			}
			return err
		}
	}
	for _, e := range staged {
		err := r.do(ctx, "merge_request.publish_draft_note", engine.Params{"draft_note_id": e.draftID}, nil)
		if err == nil || mayHaveWritten(err) {
			e.Outcome = uncertain
		}
		if err != nil {
			return fmt.Errorf("%s: %w", e.Name, err)
		}
	}
	return nil
}

// verify reads what became of the released drafts, because GitLab answers 204 even when it drops one. A failure to
// release them is forgiven if they all arrived.
func (r *review) verify(ctx context.Context, releaseErr error) error {
	if len(r.with(uncertain)) == 0 {
		return releaseErr
	}
	all, err := r.discussions(ctx)
	if err != nil {
		return errors.Join(releaseErr, fmt.Errorf("what was published could not be checked: %w", err))
	}
	r.recognize(all)
	missing := r.with(uncertain)
	if len(missing)+len(r.with(drafted)) == 0 {
		return nil
	}
	if drafts, err := r.drafts(ctx); err == nil {
		for _, e := range missing {
			if slices.ContainsFunc(drafts, func(d draft) bool { return d.ID == e.draftID }) {
				e.Outcome = drafted
			} else if releaseErr == nil {
				e.Outcome = dropped
			}
		}
	}
	if releaseErr != nil {
		return releaseErr
	}
	return fmt.Errorf("GitLab reported success, but %s did not appear", textutil.Count(len(missing), "comment"))
}
