package gitlabtest

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"
)

// place is what groups and projects share: members, labels and a delayed deletion.
type place struct {
	DeletedOn *string `json:"marked_for_deletion_on"`

	group    *Group // the one it is in; nil for a top-level group
	arranged bool   // made by a method and not through the API, so that each User.Role holds in it
	members  map[*User]*member
	labels   []*Label
}

type member struct {
	*User
	CreatedBy *User     `json:"created_by,omitempty"`
	Level     Role      `json:"access_level"`
	CreatedAt time.Time `json:"created_at"`
	ExpiresAt *string   `json:"expires_at"`
}

func newPlace(parent *Group) place {
	return place{group: parent, arranged: true, members: map[*User]*member{}}
}

// foundedBy makes a place that was created through the API, where only memberships count.
func (p *place) foundedBy(c *call) {
	p.arranged = false
	p.members[c.user] = &member{User: c.user, CreatedBy: c.user, Level: Owner, CreatedAt: c.server.now()}
}

// lineage is the place and the groups above it, nearest first.
func (p *place) lineage() []*place {
	if p.group == nil {
		return []*place{p}
	}
	return append([]*place{p}, p.group.lineage()...)
}

func (p *place) directMember(u *User) *member {
	m, recorded := p.members[u]
	if !recorded && p.arranged && u.Role >= Guest && u.Role <= Owner {
		return &member{User: u, Level: u.Role, CreatedAt: u.CreatedAt, CreatedBy: u}
	}
	return m
}

// bestMember is the membership with the highest role, direct or inherited.
func (p *place) bestMember(u *User) (best *member) {
	for _, above := range p.lineage() {
		if m := above.directMember(u); m != nil && (best == nil || m.Level > best.Level) {
			best = m
		}
	}
	return best
}

func (p *place) roleOf(u *User) Role {
	switch {
	case u == nil:
		return Anyone
	case u.Role == Admin:
		return Admin
	case p.bestMember(u) != nil:
		return p.bestMember(u).Level
	}
	return SignedIn
}

func (p *Project) roleOf(u *User) Role {
	if slices.Contains(p.awaitingRights, u) && u.Role != Admin && p.directMember(u) == nil {
		return SignedIn
	}
	return p.place.roleOf(u)
}

// place is the route's project or group.
func (c *call) place() *place {
	if c.project != nil {
		return &c.project.place
	}
	return &c.group.place
}

func memberRoutes(parent string, manager Role) []route {
	members, direct, all := parent+"/members", (*place).directMember, (*place).bestMember
	return []route{
		on("GET"+members, SignedIn, func(c *call) reply { return listMembers(c, direct) }),
		on("GET"+members+"/all", SignedIn, func(c *call) reply { return listMembers(c, all) }),
		on("GET"+members+"/all/:user_id", SignedIn, func(c *call) reply { return success(c.member(all)) }),
		on("GET"+members+"/:user_id", SignedIn, func(c *call) reply { return success(c.member(direct)) }),
		on("POST"+members, SignedIn, func(c *call) reply { return addMembers(c, manager) }),
		on("PUT"+members+"/:user_id", manager, func(c *call) reply {
			c.require("access_level")
			m := c.member(direct)
			keepAnOwner(c, m, Role(c.number("access_level")))
			return success(mustSaveMember(c, *m))
		}),
		on("DELETE"+members+"/:user_id", manager, func(c *call) reply {
			m := c.member(direct)
			keepAnOwner(c, m, Anyone)
			c.place().members[m.User] = nil
			return noContent()
		}),
	}
}

func (c *call) members(lookUp func(*place, *User) *member) []*member {
	return without(convert(c.server.users, func(u *User) *member { return lookUp(c.place(), u) }), nil)
}

func (c *call) member(lookUp func(*place, *User) *member) *member {
	id := c.pathInt("user_id")
	return need("", c.members(lookUp), func(m *member) bool { return m.ID == id })
}

func listMembers(c *call, lookUp func(*place, *User) *member) reply {
	ids := c.numbers("user_ids")
	return page(c, filter(c.members(lookUp), func(m *member) bool {
		return containsFold(m.Username, c.text("query")) && (len(ids) == 0 || slices.Contains(ids, m.ID))
	}))
}

// keepAnOwner protects owners from those below them, and a top-level group from losing its last one.
func keepAnOwner(c *call, m *member, level Role) {
	owners := filter(c.members((*place).directMember), func(m *member) bool { return m.Level == Owner })
	if m.Level > c.role() || m.Level == Owner && level < Owner && c.place().group == nil && len(owners) == 1 {
		halt(forbidden())
	}
}

// addMembers adds one person or refuses. With a comma it adds or updates, skips unknown names, and always answers 201.
func addMembers(c *call, manager Role) reply {
	c.require("access_level")
	c.requireAny("user_id", "username")
	names, ids := c.list("username"), c.list("user_id")
	users := filter(c.server.users, func(u *User) bool {
		return slices.ContainsFunc(names, u.isNamed) || slices.Contains(ids, fmt.Sprint(u.ID))
	})
	if strings.Contains(c.text("username")+c.text("user_id"), ",") {
		return created(blob{"application/json", marshal(addSeveral(c, users, manager))})
	}
	switch {
	case c.role() < manager:
		return forbidden()
	case len(users) == 0:
		return notFound("User")
	case c.place().directMember(users[0]) != nil:
		return message(http.StatusConflict, "Member already exists")
	}
	return created(mustSaveMember(c, member{User: users[0]}))
}

func addSeveral(c *call, users []*User, manager Role) fields {
	var problems []string
	if len(users) == 0 {
		problems = []string{"No users specified."}
	}
	for _, u := range users {
		if c.role() < manager {
			problems = append(problems, u.Username+": not authorized to create member and Access level is not included in the list")
		} else if _, problem := saveMember(c, member{User: u}); problem != nil {
			problems = append(problems, u.Username+": "+problem.sentence())
		}
	}
	if len(problems) > 0 {
		return fields{"status": "error", "message": strings.Join(problems, " and ")}
	}
	return fields{"status": "success"}
}

// fieldProblem is a failed validation of one field.
type fieldProblem struct{ field, text string }

func (p *fieldProblem) sentence() string {
	return strings.ToUpper(p.field[:1]) + strings.ReplaceAll(p.field[1:], "_", " ") + " " + p.text
}

func mustSaveMember(c *call, m member) *member {
	saved, problem := saveMember(c, m)
	if problem != nil {
		halt(badRequest(fields{problem.field: []string{problem.text}}))
	}
	return saved
}

func saveMember(c *call, m member) (*member, *fieldProblem) {
	m.Level, m.CreatedAt = Role(c.number("access_level")), cmp.Or(m.CreatedAt, c.server.now())
	m.CreatedBy = cmp.Or(m.CreatedBy, c.user)
	c.setDate("expires_at", &m.ExpiresAt)
	switch {
	case roleNames[m.Level] == "":
		return nil, &fieldProblem{"access_level", "is not included in the list"}
	case m.Level > c.role():
		halt(forbidden())
	case m.ExpiresAt != nil && *m.ExpiresAt < c.server.today():
		return nil, &fieldProblem{"expires_at", "cannot be a date in the past"}
	}
	for g := c.place().group; g != nil; g = g.group {
		if above := g.members[m.User]; above != nil && above.Level > m.Level {
			return nil, &fieldProblem{"access_level", fmt.Sprintf(
				"should be greater than or equal to %s inherited membership from group %s", roleNames[above.Level], g.Name)}
		}
	}
	for _, p := range c.server.projects {
		if c.server.habits.LateRights && c.group != nil && c.group.holds(p) && p.bestMember(m.User) == nil {
			p.awaitingRights = append(p.awaitingRights, m.User)
		}
	}
	c.place().members[m.User] = &m
	return &m, nil
}
