package gitlabtest

import (
	"cmp"
	"net/http"
	"regexp"
	"slices"
	"strings"
)

// Label is a label of a project or a group.
type Label struct {
	ID          int     `json:"id"`
	Name        string  `json:"name"`
	Color       string  `json:"color"`
	Description *string `json:"description"`

	owner       *place
	subscribers []*User
	priorities  map[*Project]*int
}

var (
	hexColor    = regexp.MustCompile(`^#([0-9a-fA-F]{3}){1,2}$`)
	namedColors = map[string]string{"red": "#FF0000", "green": "#008000", "blue": "#0000FF", "black": "#000000", "orange": "#FFA500"}
)

// availableLabels are the place's own and those that it inherits.
func (p *place) availableLabels() []*Label {
	return slices.Concat(convert(p.lineage(), func(p *place) []*Label { return p.labels })...)
}

func (p *place) findLabel(name string) *Label {
	return find(p.availableLabels(), func(l *Label) bool { return l.Name == name })
}

func (s *Server) newLabel(owner *place, name string) *Label {
	return &Label{ID: s.nextID(), Name: name, Color: "#6699cc", owner: owner, priorities: map[*Project]*int{}}
}

func (p *Project) ensureLabel(name string) {
	if p.findLabel(name) == nil {
		p.labels = append(p.labels, p.server.newLabel(&p.place, name))
	}
}

// label tries the name's leading digits as an id first, so "119 days" finds label 119.
// A project's writes reach the labels of its own group, but not of those above.
func (c *call) label() *Label {
	name, here := c.path["label"], c.place()
	labels := filter(here.availableLabels(), func(l *Label) bool {
		return isRead(c.request.Method) || c.request.Method == http.MethodPost ||
			l.owner == here || c.project != nil && l.owner == &here.group.place
	})
	digits := strings.TrimSuffix(name, strings.TrimLeft(name, "0123456789"))
	if l := find(labels, func(l *Label) bool { return isID(digits, l.ID) }); l != nil {
		return l
	}
	return need("Label", labels, func(l *Label) bool { return l.Name == name })
}

func (c *call) viewLabel(l *Label) any {
	return struct {
		*Label
		Subscribed     bool `json:"subscribed"`
		Priority       *int `json:"priority"`
		IsProjectLabel bool `json:"is_project_label"`
	}{l, slices.Contains(l.subscribers, c.user), l.priorities[c.project], l.owner == c.place()}
}

func labelRoutes(parent string) []route {
	labels := parent + "/labels"
	subscribe := func(wanted bool) func(*call) reply {
		return func(c *call) reply {
			if !toggle(&c.label().subscribers, c.user, wanted) {
				return notModified()
			}
			return created(c.viewLabel(c.label()))
		}
	}
	return []route{
		on("GET"+labels, Anyone, listLabels),
		on("POST"+labels, Planner, createLabel),
		on("GET"+labels+"/:label", Anyone, func(c *call) reply { return success(c.viewLabel(c.label())) }),
		on("PUT"+labels+"/:label", Planner, updateLabel),
		on("DELETE"+labels+"/:label", Planner, func(c *call) reply {
			l := ownLabel(c)
			c.server.relabel(l)
			l.owner.labels = without(l.owner.labels, l)
			return noContent()
		}),
		on("POST"+labels+"/:label/subscribe", SignedIn, subscribe(true)),
		on("POST"+labels+"/:label/unsubscribe", SignedIn, subscribe(false)),
	}
}

func ownLabel(c *call) *Label {
	l := c.label()
	if l.owner.roleOf(c.user) < Planner {
		halt(forbidden())
	}
	return l
}

// listLabels shows a project its own group's labels even without include_ancestor_groups.
func listLabels(c *call) reply {
	here, ancestors := c.place(), true
	c.setFlag("include_ancestor_groups", &ancestors)
	labels := filter(here.availableLabels(), func(l *Label) bool {
		return containsFold(l.Name, c.text("search")) && (ancestors || l.owner == here || c.project != nil && l.owner == &here.group.place)
	})
	slices.SortStableFunc(labels, func(a, b *Label) int { return cmp.Compare(a.Name, b.Name) })
	return page(c, convert(labels, c.viewLabel))
}

func createLabel(c *call) reply {
	c.require("name", "color")
	here := c.place()
	if here.findLabel(c.text("name")) != nil {
		return message(http.StatusConflict, "Label already exists")
	}
	l := c.server.newLabel(here, c.text("name"))
	l.edit(c, l.Name)
	here.labels = append(here.labels, l)
	return created(c.viewLabel(l))
}

func updateLabel(c *call) reply {
	c.requireAny("new_name", "color", "description", "priority")
	l := ownLabel(c)
	l.edit(c, cmp.Or(c.text("new_name"), l.Name))
	return success(c.viewLabel(l))
}

func (l *Label) edit(c *call, name string) {
	color, problems := cmp.Or(namedColors[strings.ToLower(c.text("color"))], c.text("color"), l.Color), fields{}
	if !hexColor.MatchString(color) {
		problems["color"] = []string{"must be a valid color code"}
	}
	if strings.Contains(name, ",") {
		problems["title"] = []string{"is invalid"}
	}
	if len(problems) > 0 {
		halt(badRequest(problems))
	}
	if name != l.Name {
		c.server.relabel(l, name)
	}
	l.Name, l.Color = name, color
	if c.has("description") {
		l.Description = nullable(c.text("description"))
	}
	if c.has("priority") {
		l.priorities[c.project] = optionalNumber(c.params, "priority")
	}
}

// relabel replaces a label wherever it is used.
func (s *Server) relabel(l *Label, names ...string) {
	for _, p := range filter(s.projects, func(p *Project) bool { return p.findLabel(l.Name) == l }) {
		for _, it := range filter(p.issuables(), func(it *Issuable) bool { return slices.Contains(it.Labels, l.Name) }) {
			it.Labels = orEmpty(slices.Sorted(slices.Values(append(without(it.Labels, l.Name), names...))))
		}
	}
}
