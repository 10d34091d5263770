package gitlabtest

import (
	"cmp"
	"fmt"
	"net/http"
	"strings"
)

// Issue is an issue.
type Issue struct {
	Issuable
	Type         string  `json:"issue_type"`
	Confidential bool    `json:"confidential"`
	TypeName     string  `json:"type"`
	StartDate    *string `json:"start_date"`
	Weight       *int    `json:"weight,omitempty"`

	links []issueLink
}

// issueLink is a linked issue as seen from the other end.
type issueLink struct {
	*Issue
	LinkID   int    `json:"issue_link_id"`
	LinkType string `json:"link_type"`
}

// AddIssue adds an open issue.
func (p *Project) AddIssue(author *User, title, description string, labels ...string) *Issue {
	defer p.server.lock()()
	issue := p.newIssue(author, title)
	issue.Description = description
	issue.setLabels(labels)
	p.issues = append(p.issues, issue)
	return issue
}

// Issue returns the issue with this iid, or nil.
func (p *Project) Issue(iid int) *Issue {
	defer p.server.lock()()
	return find(p.issues, func(i *Issue) bool { return i.IID == iid })
}

// Link relates two issues.
func (i *Issue) Link(other *Issue) {
	defer i.project.server.lock()()
	i.link(other, "relates_to")
}

func (i *Issue) link(other *Issue, kind string) {
	id := i.project.server.nextID()
	opposite := map[string]string{"blocks": "is_blocked_by", "is_blocked_by": "blocks"}[kind]
	i.links = append(i.links, issueLink{other, id, kind})
	other.links = append(other.links, issueLink{i, id, cmp.Or(opposite, kind)})
}

func (c *call) issue() *Issue {
	iid := c.pathInt("issue_iid")
	return need("", c.project.issues, func(i *Issue) bool { return i.IID == iid && c.mayRead(i) })
}

func (c *call) mayRead(i *Issue) bool { return !i.Confidential || mayEdit(c, &i.Issuable, Planner) }

func visibleIssues(c *call) []*Issue {
	var all []*Issue
	for _, p := range visibleProjects(c) {
		all = append(all, filter(p.issues, c.mayRead)...)
	}
	return all
}

const oneIssue = " /projects/:id/issues/:issue_iid"

func issueRoutes() []route {
	return []route{
		on("GET /issues", SignedIn, listIssues),
		on("GET /groups/:id/issues", Anyone, listIssues),
		on("GET /projects/:id/issues", Anyone, listIssues),
		on("POST /projects/:id/issues", SignedIn, createIssue),
		on("GET"+oneIssue, Anyone, func(c *call) reply { return success(c.issue()) }),
		on("PUT"+oneIssue, SignedIn, updateIssue),
		on("DELETE"+oneIssue, Owner, func(c *call) reply {
			c.project.issues = without(c.project.issues, c.issue())
			return noContent()
		}),
		on("POST"+oneIssue+"/subscribe", SignedIn, subscription((*call).issue, true)).withDots(":id", ":issue_iid"),
		on("POST"+oneIssue+"/unsubscribe", SignedIn, subscription((*call).issue, false)).withDots(":id", ":issue_iid"),
		on("GET"+oneIssue+"/links", Anyone, func(c *call) reply { return success(orEmpty(c.issue().links)) }),
		on("POST"+oneIssue+"/links", Guest, createIssueLink),
		on("GET"+oneIssue+"/related_merge_requests", Anyone, func(c *call) reply {
			issue := c.issue()
			return page(c, convert(filter(c.project.mergeRequests, func(mr *MergeRequest) bool { return mr.names("", issue) }), c.viewMergeRequest))
		}),
		on("GET"+oneIssue+"/closed_by", Anyone, func(c *call) reply {
			issue := c.issue()
			return page(c, filter(c.project.mergeRequests, func(mr *MergeRequest) bool { return mr.closes(issue) }))
		}),
	}
}

func listIssues(c *call) reply {
	c.oneOf("state", opened, closed, "all")
	c.oneOf("milestone_id", "Any", "None", "Upcoming", "Started")
	return page(c, selectIssuables(c, visibleIssues(c), listScope(c)))
}

func createIssue(c *call) reply {
	c.require("title")
	issue := c.project.newIssue(c.user, c.text("title"))
	issue.Confidential = c.flag("confidential")
	issue.edit(c)
	c.project.issues = append(c.project.issues, issue)
	return created(issue)
}

func updateIssue(c *call) reply {
	c.requireAny("assignee_id", "assignee_ids", "confidential", "created_at", "description", "discussion_locked", "due_date",
		"labels", "add_labels", "remove_labels", "milestone_id", "state_event", "title", "issue_type", "weight", "milestone", "start_date")
	issue := c.issue()
	if !mayEdit(c, &issue.Issuable, Planner) {
		return forbidden()
	}
	issue.edit(c)
	return success(issue)
}

func (p *Project) newIssue(author *User, title string) *Issue {
	issue := &Issue{Issuable: p.newIssuable(issues, author, title)}
	issue.issue = issue
	issue.setType("issue")
	return issue
}

// setType also decides the address: only an incident keeps /issues.
func (i *Issue) setType(kind string) {
	folder := "work_items"
	if kind == "incident" {
		folder = issues
	}
	i.Type, i.TypeName, i.WebURL = kind, strings.ToUpper(kind), fmt.Sprintf("%s/-/%s/%d", i.project.WebURL, folder, i.IID)
}

// edit drops, without a word, what the role or the tier does not allow.
func (i *Issue) edit(c *call) {
	kind := c.oneOf("issue_type", "issue", "incident", "test_case", "task", "ticket")
	if i.Type == "task" && kind == "issue" {
		halt(badRequest(fields{"work_item_type_id": []string{"can not be changed to Issue"}}))
	}
	if c.role() >= Planner {
		if kind != "" && kind != "ticket" && (kind != "test_case" || c.server.tier == Ultimate) {
			i.setType(kind)
		}
		c.setFlag("confidential", &i.Confidential)
		c.setDate("due_date", &i.DueDate)
		c.setDate("start_date", &i.StartDate)
		if c.has("weight") && c.server.tier >= Premium {
			i.Weight = nullable(c.number("weight"))
		}
	}
	i.Issuable.edit(c)
}

func createIssueLink(c *call) reply {
	c.require("target_project_id", "target_issue_iid")
	if c.server.tier == Free {
		c.oneOf("link_type", "relates_to")
	}
	kind := cmp.Or(c.oneOf("link_type", "relates_to", "blocks", "is_blocked_by"), "relates_to")
	source, iid := c.issue(), c.number("target_issue_iid")
	target := need("", findProject(c, c.text("target_project_id")).issues, func(i *Issue) bool { return i.IID == iid })
	if len(filter(source.links, func(l issueLink) bool { return l.Issue == target })) > 0 {
		return message(http.StatusConflict, "Issue(s) already assigned")
	}
	source.link(target, kind)
	return created(fields{"id": source.links[len(source.links)-1].LinkID, "source_issue": source, "target_issue": target, "link_type": kind})
}
