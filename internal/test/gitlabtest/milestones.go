package gitlabtest

import (
	"fmt"
	"slices"
	"time"
)

// Milestone is a project's milestone.
type Milestone struct {
	ID          int       `json:"id"`
	IID         int       `json:"iid"`
	ProjectID   int       `json:"project_id"`
	Title       string    `json:"title"`
	Description string    `json:"description"`
	State       string    `json:"state"`
	DueDate     *string   `json:"due_date"`
	StartDate   *string   `json:"start_date"`
	CreatedAt   time.Time `json:"created_at"`
	WebURL      string    `json:"web_url"`
}

// AddMilestone adds an active milestone.
func (p *Project) AddMilestone(title string) *Milestone {
	defer p.server.lock()()
	return p.addMilestone(title)
}

func (p *Project) addMilestone(title string) *Milestone {
	iid := p.nextIID("milestones")
	m := &Milestone{
		ID: p.server.nextID(), IID: iid, ProjectID: p.ID, Title: title, State: "active", CreatedAt: p.server.now(),
		WebURL: fmt.Sprintf("%s/-/milestones/%d", p.WebURL, iid),
	}
	p.milestones = append(p.milestones, m)
	return m
}

func (c *call) milestone() *Milestone {
	id := c.pathInt("milestone_id")
	return need("", c.project.milestones, func(m *Milestone) bool { return m.ID == id })
}

func milestoneRoutes() []route {
	return []route{
		on("GET /projects/:id/milestones", Anyone, listMilestones),
		on("POST /projects/:id/milestones", Planner, func(c *call) reply {
			c.require("title")
			if find(c.project.milestones, func(m *Milestone) bool { return m.Title == c.text("title") }) != nil {
				return badRequest(`Failed to create milestone {:title=>["already being used for another group or project milestone."]}`)
			}
			if dates := new(Milestone).edit(c); dates.StartDate != nil && dates.DueDate != nil && *dates.DueDate <= *dates.StartDate {
				return badRequest(`Failed to create milestone {:due_date=>["must be greater than start date"]}`)
			}
			return created(c.project.addMilestone(c.text("title")).edit(c))
		}),
		on("GET /projects/:id/milestones/:milestone_id", Anyone, func(c *call) reply { return success(c.milestone()) }),
		on("PUT /projects/:id/milestones/:milestone_id", Planner, func(c *call) reply { return success(c.milestone().edit(c)) }),
		on("DELETE /projects/:id/milestones/:milestone_id", Planner, func(c *call) reply {
			m := c.milestone()
			c.project.milestones = without(c.project.milestones, m)
			for _, it := range c.project.issuables() {
				if it.Milestone == m {
					it.Milestone = nil
				}
			}
			return noContent()
		}),
		on("GET /projects/:id/milestones/:milestone_id/issues", Anyone, func(c *call) reply {
			m := c.milestone()
			return page(c, filter(c.project.issues, func(i *Issue) bool { return i.Milestone == m }))
		}),
		on("GET /projects/:id/milestones/:milestone_id/merge_requests", Anyone, func(c *call) reply {
			m := c.milestone()
			return page(c, filter(c.project.mergeRequests, func(mr *MergeRequest) bool { return mr.Milestone == m }))
		}),
	}
}

func listMilestones(c *call) reply {
	state, iids := c.oneOf("state", "active", "closed", "all"), c.numbers("iids")
	return page(c, filter(reversed(c.project.milestones), func(m *Milestone) bool {
		return (state == "all" || c.allows("state", m.State)) && c.allows("title", m.Title) &&
			containsFold(m.Title, c.text("search")) && (len(iids) == 0 || slices.Contains(iids, m.IID))
	}))
}

func (m *Milestone) edit(c *call) *Milestone {
	switch c.oneOf("state_event", "close", "activate") {
	case "close":
		m.State = "closed"
	case "activate":
		m.State = "active"
	}
	c.set("title", &m.Title)
	c.set("description", &m.Description)
	c.setDate("due_date", &m.DueDate)
	c.setDate("start_date", &m.StartDate)
	return m
}
