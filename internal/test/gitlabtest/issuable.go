package gitlabtest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
)

// The two kinds of Issuable, as they appear in routes.
const (
	issues        = "issues"
	mergeRequests = "merge_requests"
)

// The states of an Issuable.
const (
	opened = "opened"
	closed = "closed"
	merged = "merged"
)

// Issuable is what issues and merge requests share.
type Issuable struct {
	ID          int        `json:"id"`
	IID         int        `json:"iid"`
	ProjectID   int        `json:"project_id"`
	Title       string     `json:"title"`
	Description string     `json:"description"`
	State       string     `json:"state"`
	CreatedAt   time.Time  `json:"created_at"`
	UpdatedAt   time.Time  `json:"updated_at"`
	ClosedAt    *time.Time `json:"closed_at"`
	Labels      []string   `json:"labels"`
	Milestone   *Milestone `json:"milestone"`
	Author      *User      `json:"author"`
	Assignees   []*User    `json:"assignees"`
	Locked      *bool      `json:"discussion_locked"`
	DueDate     *string    `json:"due_date"` // of an issue
	NotesCount  int        `json:"user_notes_count"`
	WebURL      string     `json:"web_url"`
	References  references `json:"references"`

	project     *Project
	subscribers []*User
	discussions []*Discussion
	mr          *MergeRequest // nil for an issue
	issue       *Issue        // nil for a merge request
}

type references struct {
	Short    string `json:"short"`
	Relative string `json:"relative"`
	Full     string `json:"full"`
}

func (p *Project) nextIID(kind string) int {
	p.lastIID[kind]++
	return p.lastIID[kind]
}

func (p *Project) newIssuable(kind string, author *User, title string) Issuable {
	if strings.TrimSpace(title) == "" {
		halt(badRequest(fields{"title": []string{"can't be blank"}}))
	}
	if len([]rune(title)) > 255 {
		halt(badRequest(fields{"title": []string{"is too long (maximum is 255 characters)"}}))
	}
	iid, now := p.nextIID(kind), p.server.now()
	short := fmt.Sprint(map[string]string{issues: "#", mergeRequests: "!"}[kind], iid)
	return Issuable{
		project: p, ID: p.server.nextID(), IID: iid, ProjectID: p.ID, Title: title, State: opened,
		CreatedAt: now, UpdatedAt: now, Labels: []string{}, Author: author, Assignees: []*User{},
		WebURL: fmt.Sprintf("%s/-/%s/%d", p.WebURL, kind, iid), References: references{short, short, p.FullPath + short},
	}
}

func (p *Project) issuables() []*Issuable {
	return append(convert(p.issues, (*Issue).issuable), convert(p.mergeRequests, (*MergeRequest).issuable)...)
}

func (it *Issuable) issuable() *Issuable { return it }

// setLabels creates the labels that the project lacks.
func (it *Issuable) setLabels(names []string) {
	it.Labels = orEmpty(slices.Compact(slices.Sorted(slices.Values(names))))
	for _, name := range it.Labels {
		it.project.ensureLabel(name)
	}
}

func (it *Issuable) setState(state string) {
	if it.State == merged {
		return
	}
	it.State, it.ClosedAt = state, nil
	if state == closed {
		it.ClosedAt = new(it.project.server.now())
	}
}

// withinLicence silently keeps only the first of several people below Premium.
func (s *Server) withinLicence(users []*User) []*User {
	if s.tier < Premium {
		return users[:min(len(users), 1)]
	}
	return users
}

// people resolves ids to those who can be assigned. Naming only others changes nothing.
func (it *Issuable) people(ids []int, present []*User) []*User {
	s := it.project.server
	named := s.withinLicence(s.usersByID(ids))
	allowed := filter(named, func(u *User) bool { return it.project.roleOf(u) >= Guest || it.project.Visibility == "public" })
	if len(allowed) == 0 && len(without(ids, 0)) > 0 {
		return present
	}
	return allowed
}

// edit applies the parameters that issues and merge requests share.
func (it *Issuable) edit(c *call) {
	event := c.oneOf("state_event", "close", "reopen")
	if c.role() >= Planner { // from others these are dropped without a word
		it.plan(c)
	}
	it.Title = cmp.Or(strings.TrimSpace(c.text("title")), it.Title)
	if c.has("discussion_locked") {
		it.Locked = new(c.flag("discussion_locked"))
	}
	if event != "" {
		it.setState(map[string]string{"close": closed, "reopen": opened}[event])
	}
	if c.has("description") {
		it.Description = runQuickActions(c, it, c.text("description")).text
	}
	it.UpdatedAt = c.server.now()
}

// plan sets labels, assignees and the milestone. An unknown milestone, or an empty title, changes nothing.
func (it *Issuable) plan(c *call) {
	assignees, id := append(c.numbers("assignee_ids"), c.number("assignee_id")), c.number("milestone_id")
	labels := it.Labels
	if c.has("labels") {
		labels = c.list("labels")
	}
	it.setLabels(without(slices.Concat(labels, c.list("add_labels")), c.list("remove_labels")...))
	if c.has("assignee_ids") || c.has("assignee_id") {
		it.Assignees = it.people(assignees, it.Assignees)
	}
	m := find(it.project.milestones, func(m *Milestone) bool { return m.ID == id || m.Title == c.text("milestone") })
	if m != nil || c.has("milestone_id") && id == 0 {
		it.Milestone = m
	}
}

// mayEdit lets the author through, and others from a role up.
func mayEdit(c *call, it *Issuable, role Role) bool {
	return c.user == it.Author || it.project.roleOf(c.user) >= role
}

func subscription[T interface{ issuable() *Issuable }](get func(*call) T, wanted bool) func(*call) reply {
	return func(c *call) reply {
		if !toggle(&get(c).issuable().subscribers, c.user, wanted) {
			return notModified()
		}
		return created(get(c))
	}
}
