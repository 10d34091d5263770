package gitlabtest

import (
	"net/http"
	"slices"
)

// Label is a project's label.
type Label struct {
	ID          int    `json:"id"`
	Name        string `json:"name"`
	Color       string `json:"color"`
	Description string `json:"description"`
	Priority    *int   `json:"priority"`

	subscribers []*User
}

func (p *Project) findLabel(name string) *Label {
	return find(p.labels, func(l *Label) bool { return l.Name == name })
}

func (p *Project) ensureLabel(name string) *Label {
	l := p.findLabel(name)
	if l == nil {
		l = &Label{ID: p.server.nextID(), Name: name, Color: "#6699cc"}
		p.labels = append(p.labels, l)
	}
	return l
}

func (c *call) projectLabel() *Label {
	return need("Label", c.project.labels, func(l *Label) bool { return l.Name == c.path["label"] || isID(c.path["label"], l.ID) })
}

func labelRoutes() []route {
	subscribe := func(wanted bool) func(*call) reply {
		return func(c *call) reply {
			if !toggle(&c.projectLabel().subscribers, c.user, wanted) {
				return notModified()
			}
			return created(c.projectLabel())
		}
	}
	return []route{
		on("GET /projects/:id/labels", Anyone, func(c *call) reply {
			return page(c, filter(c.project.labels, func(l *Label) bool { return containsFold(l.Name, c.text("search")) }))
		}),
		// Labels belong to projects here, so a group has none of its own.
		on("GET /groups/:id/labels", Anyone, func(c *call) reply { return page(c, []*Label{}) }),
		on("POST /projects/:id/labels", Reporter, createLabel),
		on("GET /projects/:id/labels/:label", Anyone, func(c *call) reply { return success(c.projectLabel()) }),
		on("PUT /projects/:id/labels/:label", Reporter, updateLabel),
		on("DELETE /projects/:id/labels/:label", Reporter, func(c *call) reply {
			l := c.projectLabel()
			c.project.labels = without(c.project.labels, l)
			c.project.relabel(l.Name)
			return noContent()
		}),
		on("POST /projects/:id/labels/:label/subscribe", SignedIn, subscribe(true)),
		on("POST /projects/:id/labels/:label/unsubscribe", SignedIn, subscribe(false)),
	}
}

func createLabel(c *call) reply {
	c.require("name", "color")
	if c.project.findLabel(c.text("name")) != nil {
		return message(http.StatusConflict, "Label already exists")
	}
	l := c.project.ensureLabel(c.text("name"))
	l.edit(c)
	return created(l)
}

func updateLabel(c *call) reply {
	c.requireAny("new_name", "color", "description", "priority")
	l := c.projectLabel()
	l.edit(c)
	if former, name := l.Name, c.text("new_name"); name != "" {
		l.Name = name
		c.project.relabel(former, name)
	}
	return success(l)
}

func (l *Label) edit(c *call) {
	c.set("color", &l.Color)
	c.set("description", &l.Description)
	if c.text("priority") != "" {
		l.Priority = new(c.number("priority"))
	} else if c.has("priority") {
		l.Priority = nil
	}
}

// relabel replaces a label wherever it is used.
func (p *Project) relabel(former string, names ...string) {
	for _, it := range p.issuables() {
		if slices.Contains(it.Labels, former) {
			it.setLabels(append(without(it.Labels, former), names...))
		}
	}
}
