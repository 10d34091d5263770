package gitlabtest

import (
	"net/http"
	"slices"
	"strings"
)

func (n *Note) setInternal(internal bool) { n.Internal, n.Confidential = internal, internal }

func (c *call) maySeeNote(n *Note) bool { return !n.Internal || c.role() >= Planner }

func (c *call) note() *Note {
	id := c.pathInt("note_id")
	return need("", c.issuable().notes(), func(n *Note) bool { return n.ID == id && c.maySeeNote(n) })
}

func ownNote(c *call) *Note {
	n := c.note()
	if n.System || n.Author != c.user && c.role() < Maintainer {
		halt(forbidden())
	}
	return n
}

// listNotes removes hidden notes after paging, so a page can be short or empty and the total too large.
func listNotes(c *call) reply {
	notes := c.issuable().notes()
	if c.oneOf("sort", "asc", "desc") != "asc" {
		slices.Reverse(notes)
	}
	answer := page(c, notes)
	if shown, ok := answer.body.([]*Note); ok {
		answer.body = filter(shown, c.maySeeNote)
	}
	return answer
}

// createNote posts an internal note openly when its author's role is too low.
func createNote(c *call) reply {
	internal := c.flag("internal") && c.role() >= Planner
	body := noteBody(c)
	n := c.issuable().newDiscussion(true).add(c.user, body.text, nil)
	n.setInternal(internal)
	return created(struct {
		*Note
		Changes fields `json:"commands_changes"`
	}{n, body.changes})
}

// noteBody runs the body's quick actions, and halts if no text is left for a note.
func noteBody(c *call) quickResult {
	c.require("body")
	it := c.issuable()
	if it.Locked != nil && *it.Locked && c.role() < Guest {
		halt(forbidden())
	}
	result := runQuickActions(c, it, c.text("body"))
	if result.text == "" {
		halt(result.withoutNote())
	}
	return result
}

// withoutNote is 202 whether the commands ran or were not allowed.
func (r quickResult) withoutNote() reply {
	switch {
	case len(r.summary) > 0:
		return reply{http.StatusAccepted, fields{"commands_changes": r.changes, "summary": []string{strings.Join(r.summary, " ")}}}
	case r.found:
		return badRequest("400 Bad request - Failed to apply commands.")
	}
	return badRequest(`400 Bad request - Note {:note=>["can't be blank"]}`)
}

// updateNote deletes a note that is edited to nothing but commands.
func updateNote(c *call) reply {
	c.require("body")
	n := ownNote(c)
	result := runQuickActions(c, c.issuable(), c.text("body"))
	if result.text == "" {
		if result.found {
			c.issuable().removeNote(n)
		}
		return result.withoutNote()
	}
	n.Body, n.UpdatedAt = result.text, c.server.now()
	return success(n)
}

func deleteNote(c *call) reply {
	c.issuable().removeNote(ownNote(c))
	return noContent()
}

func (it *Issuable) removeNote(n *Note) {
	for _, d := range it.discussions {
		d.Notes = without(d.Notes, n)
	}
	it.discussions = filter(it.discussions, func(d *Discussion) bool { return len(d.Notes) > 0 })
	it.NotesCount--
}
