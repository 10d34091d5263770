package gitlabtest

import (
	"encoding/json"
	"strings"
)

type draftNote struct {
	ID             int       `json:"id"`
	AuthorID       int       `json:"author_id"`
	MergeRequestID int       `json:"merge_request_id"`
	Note           string    `json:"note"`
	DiscussionID   *string   `json:"discussion_id"`
	Resolve        bool      `json:"resolve_discussion"`
	Position       *Position `json:"position"`
}

// MarshalJSON shows a missing position as GitLab does: as one whose fields are null.
func (d *draftNote) MarshalJSON() ([]byte, error) {
	type plain draftNote
	var position any = d.Position
	if d.Position == nil {
		position = fields{
			"base_sha": nil, "start_sha": nil, "head_sha": nil, "old_path": nil, "new_path": nil,
			"position_type": "text", "old_line": nil, "new_line": nil, "line_range": nil,
		}
	}
	return json.Marshal(struct {
		*plain
		Position any `json:"position"`
	}{(*plain)(d), position})
}

// AddDraft adds an unpublished comment, such as one left in the browser.
func (mr *MergeRequest) AddDraft(author *User, note string) {
	defer mr.project.server.lock()()
	mr.addDraft(author, &draftNote{Note: note})
}

// Drafts returns the text of a user's unpublished comments.
func (mr *MergeRequest) Drafts(author *User) []string {
	defer mr.project.server.lock()()
	return convert(mr.draftsOf(author), func(d *draftNote) string { return d.Note })
}

func (mr *MergeRequest) addDraft(author *User, d *draftNote) {
	d.ID, d.AuthorID, d.MergeRequestID = mr.project.server.nextID(), author.ID, mr.ID
	mr.drafts = append(mr.drafts, d)
}

func (mr *MergeRequest) draftsOf(author *User) []*draftNote {
	return filter(mr.drafts, func(d *draftNote) bool { return d.AuthorID == author.ID })
}

func (c *call) draft() *draftNote {
	id := c.pathInt("draft_note_id")
	return need("", c.mergeRequest().draftsOf(c.user), func(d *draftNote) bool { return d.ID == id })
}

func draftRoutes() []route {
	const drafts = oneMergeRequest + "/draft_notes"
	return []route{
		on("GET"+drafts, SignedIn, func(c *call) reply { return success(c.mergeRequest().draftsOf(c.user)) }),
		on("POST"+drafts, SignedIn, createDraft),
		on("POST"+drafts+"/bulk_publish", SignedIn, func(c *call) reply {
			state := c.oneOf("reviewer_state", reviewed, requestedChanges)
			for _, d := range c.mergeRequest().draftsOf(c.user) {
				publish(c, d)
			}
			publish(c, &draftNote{Note: c.text("note")})
			if state != "" {
				setReviewState(c, c.mergeRequest(), state)
			}
			return noContent()
		}),
		on("GET"+drafts+"/:draft_note_id", SignedIn, func(c *call) reply { return success(c.draft()) }),
		on("PUT"+drafts+"/:draft_note_id", SignedIn, func(c *call) reply {
			d := c.draft()
			d.Position = readPosition(c) // lost unless it is sent again
			c.set("note", &d.Note)
			return success(d)
		}),
		on("DELETE"+drafts+"/:draft_note_id", SignedIn, func(c *call) reply {
			mr := c.mergeRequest()
			mr.drafts = without(mr.drafts, c.draft())
			return noContent()
		}),
		on("PUT"+drafts+"/:draft_note_id/publish", SignedIn, func(c *call) reply {
			publish(c, c.draft())
			return noContent()
		}),
	}
}

// createDraft accepts a position whether or not it is in the diff.
func createDraft(c *call) reply {
	c.require("note")
	mr, thread := c.mergeRequest(), c.text("in_reply_to_discussion_id")
	d := &draftNote{Note: c.text("note"), Resolve: c.flag("resolve_discussion"), Position: readPosition(c)}
	if thread != "" {
		d.DiscussionID = &mr.discussion(thread).ID
		if find(mr.draftsOf(c.user), func(other *draftNote) bool { return other.repliesTo(thread) }) != nil {
			return badRequest(fields{"author_id": []string{"has already been taken"}})
		}
	}
	mr.addDraft(c.user, d)
	setReviewState(c, mr, reviewStarted)
	return created(d)
}

func (d *draftNote) repliesTo(id string) bool { return d.DiscussionID != nil && *d.DiscussionID == id }

// publish silently drops a draft whose position is not in the diff.
func publish(c *call, d *draftNote) {
	mr := c.mergeRequest()
	mr.drafts = without(mr.drafts, d)
	if d.Position != nil && !mr.holds(d.Position) {
		return
	}
	body := runQuickActions(c, &mr.Issuable, d.Note).text
	if strings.TrimSpace(body) == "" {
		return
	}
	if thread := find(mr.discussions, func(t *Discussion) bool { return d.repliesTo(t.ID) }); thread != nil {
		thread.reply(c.user, body)
		thread.setResolved(c.user, d.Resolve)
		return
	}
	mr.newDiscussion(false).add(c.user, body, d.Position)
}
