package gitlabtest

import (
	"encoding/json"
	"slices"
	"time"
)

// Discussion is a thread, or a lone comment.
type Discussion struct {
	ID         string  `json:"id"`
	Individual bool    `json:"individual_note"`
	Notes      []*Note `json:"notes"`

	owner *Issuable
}

// MarshalJSON adds whether a thread is resolved.
func (d *Discussion) MarshalJSON() ([]byte, error) {
	type plain Discussion
	var resolved *bool
	if !d.Individual {
		resolved = new(d.resolved())
	}
	return json.Marshal(struct {
		*plain
		Resolved *bool `json:"resolved,omitempty"`
	}{(*plain)(d), resolved})
}

// Note is one comment.
type Note struct {
	ID           int             `json:"id"`
	Type         *string         `json:"type"`
	Body         string          `json:"body"`
	Author       *User           `json:"author"`
	CreatedAt    time.Time       `json:"created_at"`
	UpdatedAt    time.Time       `json:"updated_at"`
	System       bool            `json:"system"`
	Internal     bool            `json:"internal"`
	Confidential bool            `json:"confidential"` // the older name of Internal
	ProjectID    int             `json:"project_id"`
	ParentID     int             `json:"noteable_id"`         //nolint:misspell // GitLab's spelling
	ParentIID    int             `json:"noteable_iid"`        //nolint:misspell // GitLab's spelling
	ParentType   string          `json:"noteable_type"`       //nolint:misspell // GitLab's spelling
	CommitID     json.RawMessage `json:"commit_id,omitempty"` // null on a diff note
	Position     *Position       `json:"position,omitempty"`
	Resolvable   bool            `json:"resolvable"`
	Resolved     *bool           `json:"resolved,omitempty"`
	*Resolution                  // nil unless it is resolvable
	Suggestions  []string        `json:"suggestions,omitzero"` // none are made
}

// Resolution says who resolved a note, and when.
type Resolution struct {
	ResolvedBy *User      `json:"resolved_by"`
	ResolvedAt *time.Time `json:"resolved_at"`
}

// AddComment adds a lone comment, without running quick actions.
func (it *Issuable) AddComment(author *User, body string) *Note {
	defer it.project.server.lock()()
	return it.newDiscussion(true).add(author, body, nil)
}

// AddSystemNote adds a note such as GitLab writes about an event.
func (it *Issuable) AddSystemNote(author *User, body string) {
	defer it.project.server.lock()()
	it.newDiscussion(true).add(author, body, nil).System = true
	it.NotesCount--
}

// AddThread starts a thread.
func (it *Issuable) AddThread(author *User, body string) *Discussion {
	defer it.project.server.lock()()
	d := it.newDiscussion(false)
	d.add(author, body, nil)
	return d
}

// AddDiffThread starts a thread on a line of a changed file's new side.
func (mr *MergeRequest) AddDiffThread(author *User, path string, line int, body string) *Discussion {
	defer mr.project.server.lock()()
	position := mr.positionAt(path, line)
	d := mr.newDiscussion(false)
	d.add(author, body, position)
	return d
}

// Discussions returns the threads and lone comments, oldest first.
func (it *Issuable) Discussions() []*Discussion {
	defer it.project.server.lock()()
	return slices.Clone(it.discussions)
}

// Reply adds a note to the thread.
func (d *Discussion) Reply(author *User, body string) *Discussion {
	defer d.owner.project.server.lock()()
	d.reply(author, body)
	return d
}

// Resolve resolves the thread.
func (d *Discussion) Resolve(by *User) {
	defer d.owner.project.server.lock()()
	d.setResolved(by, true)
}

// Resolved reports whether the thread is resolved.
func (d *Discussion) Resolved() bool {
	defer d.owner.project.server.lock()()
	return d.resolved()
}

func (d *Discussion) resolved() bool {
	return !slices.ContainsFunc(d.Notes, func(n *Note) bool { return !n.Resolvable || !*n.Resolved })
}

func (it *Issuable) newDiscussion(individual bool) *Discussion {
	d := &Discussion{ID: digest("discussion", it.project.server.nextID()), Individual: individual, owner: it}
	it.discussions = append(it.discussions, d)
	return d
}

func (it *Issuable) notes() []*Note {
	notes := slices.Concat(convert(it.discussions, func(d *Discussion) []*Note { return d.Notes })...)
	slices.SortFunc(notes, func(a, b *Note) int { return a.ID - b.ID })
	return notes
}

func (it *Issuable) typeName() string {
	if it.mr != nil {
		return "MergeRequest"
	}
	return "Issue"
}

func (d *Discussion) add(author *User, body string, position *Position) *Note {
	it, now := d.owner, d.owner.project.server.now()
	n := &Note{
		ID: it.project.server.nextID(), Body: body, Author: author, CreatedAt: now, UpdatedAt: now,
		ProjectID: it.ProjectID, ParentID: it.ID, ParentIID: it.IID, ParentType: it.typeName(), Position: position,
	}
	d.Notes = append(d.Notes, n)
	if !d.Individual {
		n.joinThread()
	}
	it.NotesCount++
	it.UpdatedAt = now
	return n
}

func (n *Note) joinThread() {
	n.Type, n.Resolvable, n.Resolved = new("DiscussionNote"), true, new(false)
	n.Resolution = &Resolution{}
	if n.ParentType == "MergeRequest" {
		n.Suggestions = []string{}
	}
	if n.Position != nil {
		n.Type, n.CommitID = new("DiffNote"), json.RawMessage("null")
	}
}

// reply turns a lone comment into a thread, and leaves a resolved thread resolved.
func (d *Discussion) reply(author *User, body string) *Note {
	first, wasResolved := d.Notes[0], d.resolved()
	if d.Individual {
		d.Individual = false
		first.joinThread()
	}
	n := d.add(author, body, first.Position)
	n.setInternal(first.Internal)
	if wasResolved {
		d.setResolved(first.ResolvedBy, true)
	}
	return n
}

func (d *Discussion) setResolved(by *User, resolved bool) {
	var resolution Resolution
	if resolved {
		resolution = Resolution{by, new(d.owner.project.server.now())}
	}
	for _, n := range d.Notes {
		n.Resolved, n.Resolution = new(resolved), &resolution
	}
}

// issuable is the route's issue or merge request.
func (c *call) issuable() *Issuable {
	if c.path["issue_iid"] != "" {
		return &c.issue().Issuable
	}
	return &c.mergeRequest().Issuable
}

func (it *Issuable) discussion(id string) *Discussion {
	return need("Discussion", it.discussions, func(d *Discussion) bool { return d.ID == id })
}

func (c *call) discussion() *Discussion { return c.issuable().discussion(c.path["discussion_id"]) }

func discussionRoutes(parent string) []route {
	thread := parent + "/discussions/:discussion_id"
	return []route{
		on("GET"+parent+"/notes", SignedIn, listNotes),
		on("POST"+parent+"/notes", SignedIn, createNote),
		on("GET"+parent+"/notes/:note_id", SignedIn, func(c *call) reply { return success(c.note()) }),
		on("PUT"+parent+"/notes/:note_id", SignedIn, updateNote),
		on("DELETE"+parent+"/notes/:note_id", SignedIn, deleteNote),
		on("GET"+parent+"/discussions", SignedIn, func(c *call) reply {
			return page(c, filter(c.issuable().discussions, func(d *Discussion) bool { return c.maySeeNote(d.Notes[0]) }))
		}),
		on("POST"+parent+"/discussions", SignedIn, createDiscussion),
		on("GET"+thread, SignedIn, func(c *call) reply { return success(c.discussion()) }),
		on("PUT"+thread, SignedIn, resolveDiscussion),
		on("POST"+thread+"/notes", SignedIn, func(c *call) reply {
			d := c.discussion()
			if d.Notes[0].System {
				return badRequest("400 Bad request - Replies to system notes are not allowed")
			}
			return created(d.reply(c.user, noteBody(c).text))
		}),
		on("PUT"+thread+"/notes/:note_id", SignedIn, updateNote),
		on("DELETE"+thread+"/notes/:note_id", SignedIn, deleteNote),
	}
}

func createDiscussion(c *call) reply {
	c.require("body")
	it := c.issuable()
	var position *Position
	if it.mr != nil {
		position = readPosition(c)
	}
	if position != nil && !it.mr.holds(position) {
		return badRequest(`400 Bad request - Note {:line_code=>["can't be blank", "must be a valid line code"]}`)
	}
	body := noteBody(c).text
	d := it.newDiscussion(false)
	d.add(c.user, body, position)
	return created(d)
}

func resolveDiscussion(c *call) reply {
	c.require("resolved")
	d := c.discussion()
	if d.Individual || !mayEdit(c, d.owner, Developer) {
		return forbidden()
	}
	d.setResolved(c.user, c.flag("resolved"))
	return success(d)
}
