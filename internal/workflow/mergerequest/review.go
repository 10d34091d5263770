package mergerequest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/textutil"
	"gitlab-mcp/internal/workflow/compose"
)

type reviewInput struct {
	target
	Comments []remark `json:"comments" help:"The comments, each placed as for merge_request.comment."`
	Summary  string   `json:"summary" role:"quick_actions" help:"A general comment, posted after the others."`
	Verdict  verdict  `json:"verdict" enum:"comment,approve,request_changes" help:"Given once everything is published. Omit to only comment."`
	Approve  bool     `json:"approve" help:"The same as verdict: approve."`
	SHA      string   `json:"sha" help:"The head that you read. The call is refused if it has moved."`
}

// outcome is how far one comment of a review got.
type outcome string

const (
	unsent    outcome = "not posted"
	drafted   outcome = "saved as a draft, not published"
	uncertain outcome = "may or may not be published"
	dropped   outcome = "not published: GitLab accepted the draft and then dropped it"
	published outcome = "published"
	repeated  outcome = "already published, not posted again"
)

// entry is one comment of a review, or its summary.
type entry struct {
	Name    string  `json:"name"`
	Outcome outcome `json:"outcome"`
	place
	posted

	body    string
	at      *position
	draftID int64
}

func (e *entry) done() bool { return e.Outcome == published || e.Outcome == repeated }

// is reports whether a stored note or draft is this entry.
func (e *entry) is(body string, at *position) bool {
	return sameText(e.body, body) && e.at.sameLines(at) && (e.at == nil || e.at.HeadSHA == at.HeadSHA)
}

type reviewView struct {
	SHA      string   `json:"sha"`
	Entries  []*entry `json:"comments"`
	Approved bool     `json:"approved"`
	// State is the user's state as a reviewer afterwards. It is absent if they are none, or it could not be read.
	State string `json:"reviewer_state,omitempty"`
}

// review is a submission in progress.
type review struct {
	client
	reviewView

	verdict   verdict
	mr        *mergeRequest
	stateSent bool // with the drafts
	me        user
	pushedAt  time.Time // of the reviewed version; the same words before it belong to an earlier review
	// known holds the notes that were there before, and those that an entry has since been matched with.
	known map[int64]bool
	// repeatable is set when a second submission would recognize what this one published.
	repeatable bool
	// asDrafts is set while the comments can go out as one review, with one notification.
	asDrafts bool
}

func submitReview(ctx context.Context, s *engine.Call, in reviewInput) (engine.Answer, error) {
	switch {
	case len(in.Comments) == 0 && blank(in.Summary) && !in.Approve && in.Verdict == "":
		return engine.Answer{}, errors.New("the review is empty: give comments, summary or verdict")
	case in.Approve && in.Verdict != "" && in.Verdict != approves:
		return engine.Answer{}, fmt.Errorf("approve is true, but verdict is %s: give only verdict. Nothing was posted", in.Verdict)
	case in.Approve:
		in.Verdict = approves
	}
	r := &review{client: client{s, in.target}, verdict: cmp.Or(in.Verdict, comments), known: map[int64]bool{}}
	release, err := r.takeTurn(ctx)
	if err != nil {
		return engine.Answer{}, err
	}
	defer release()
	if err := r.prepare(ctx, in); err != nil {
		return engine.Answer{}, fmt.Errorf("%w\nNothing was posted", err)
	}
	ending := r.verdict.withheld()
	err = r.publish(ctx)
	if err == nil {
		ending, err = r.conclude(ctx)
	}
	var report compose.Text
	for _, e := range r.Entries {
		fmt.Fprintf(&report, "%s on %s: %s", e.Name, e.place, e.Outcome)
		if e.done() {
			fmt.Fprintf(&report, " (%s)", e.posted)
		}
		report.Linef("")
	}
	if ending != "" {
		report.Linef("%s", ending)
	}
	if err != nil {
		return engine.Answer{}, fmt.Errorf("the review is incomplete: %w\n%s\n%s", err, r.advice(), strings.TrimSpace(report.String()))
	}
	return engine.Answer{
		Text: fmt.Sprintf("Reviewed !%d at %s.\n%s", in.IID, render.Cell(r.SHA), report.String()),
		Data: r.reviewView,
	}, nil
}

func (r *review) advice() string {
	done := len(r.with(published)) + len(r.with(repeated))
	advice := "Repeating the call sends only what is missing."
	if !r.repeatable {
		advice = "Send again only what is not published."
	}
	return fmt.Sprintf("Published: %d of %d. %s", done, len(r.Entries), advice)
}

// prepare makes every read and check that comes before the first write.
func (r *review) prepare(ctx context.Context, in reviewInput) error {
	var (
		remarks                                            []placed
		existing                                           []discussion
		drafts                                             []draft
		reviewers                                          []reviewer
		placeErr, meErr, notesErr, draftsErr, reviewersErr error
	)
	compose.Together(
		func() {
			r.mr, remarks, placeErr = r.place(ctx, in.Comments, in.SHA)
			if placeErr == nil { // after a push, both change while the merge request catches up
				compose.Together(
					func() { existing, notesErr = r.discussions(ctx) },
					func() { r.pushedAt = r.lastPush(ctx) },
				)
			}
		},
		func() { r.me, meErr = r.client.me(ctx) },
		func() { drafts, draftsErr = r.drafts(ctx) },
		func() { reviewers, reviewersErr = r.reviewers(ctx) },
	)
	if err := cmp.Or(placeErr, mendable(meErr, notesErr, draftsErr, reviewersErr)); err != nil {
		return err
	}
	r.SHA, r.State = r.mr.head(), stateOf(reviewers, r.me)
	if err := r.checkVerdict(cmp.Or(meErr, reviewersErr) == nil); err != nil {
		return err
	}
	r.Entries = []*entry{}
	add := func(name, body string, at *position) {
		if !slices.ContainsFunc(r.Entries, func(e *entry) bool { return e.is(body, at) }) {
			r.Entries = append(r.Entries, &entry{Name: name, Outcome: unsent, place: at.place(), body: body, at: at})
		} else {
			r.Notice("The review's %s repeats an earlier comment, and was left out.", name)
		}
	}
	for i, comment := range remarks {
		add(fmt.Sprintf("comment %d", i+1), comment.body, comment.at)
	}
	if !blank(in.Summary) {
		add("summary", in.Summary, nil)
	}
	r.match(existing, repeated, func(e *entry, n note) bool {
		return e.is(n.Body, n.Position) && (e.at != nil || !n.before(r.pushedAt))
	})
	for _, d := range existing {
		r.known[d.Notes[0].ID] = true
	}
	if err := cmp.Or(meErr, notesErr); err != nil {
		r.Notice("It could not be checked whether these comments were already there: %v", err)
	} else {
		r.adopt(drafts)
		r.repeatable = !r.Options().AllowQuickActions // GitLab stores a text without its commands
	}
	// A draft sets the state to "review started", which would erase a request for changes.
	keepsRequest := r.State == changesRequested && r.verdict != requestsChanges
	r.asDrafts = r.repeatable && draftsErr == nil && r.others(drafts) == 0 && !keepsRequest
	if n := r.others(drafts); n > 0 {
		r.Notice("Left unpublished: %s of yours from before.", textutil.Count(n, "draft"))
	}
	return nil
}

// lastPush returns the zero time if it is unknown, which errs towards not posting twice.
func (c client) lastPush(ctx context.Context) time.Time {
	versions, err := c.versions(ctx)
	if err != nil || len(versions) == 0 {
		return time.Time{}
	}
	return versions[0].CreatedAt
}

// match gives an outcome to each unfinished entry that fits a thread of the user's own.
func (r *review) match(all []discussion, found outcome, fits func(*entry, note) bool) {
	for _, e := range r.Entries {
		for _, d := range all {
			if n := d.Notes[0]; !e.done() && !r.known[n.ID] && r.me.ID != 0 && n.Author.ID == r.me.ID && fits(e, n) {
				e.Outcome, e.posted, r.known[n.ID] = found, posted{d.ID, n.ID}, true
			}
		}
	}
}

// recognize finds the entries that were just sent among the new threads. A push may have moved one's lines, or
// masking changed its text, so the exact matches are followed by looser ones.
func (r *review) recognize(all []discussion) {
	r.match(all, published, func(e *entry, n note) bool { return e.Outcome == uncertain && e.is(n.Body, n.Position) })
	r.match(all, published, func(e *entry, n note) bool {
		return e.Outcome == uncertain && e.at != nil && n.Position != nil && (sameText(e.body, n.Body) || e.at.sameLines(n.Position))
	})
}
