package gitlabtest

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"time"
)

// Group is a group or subgroup.
type Group struct {
	place
	ID          int       `json:"id"`
	Name        string    `json:"name"`
	Path        string    `json:"path"`
	FullPath    string    `json:"full_path"`
	ParentID    *int      `json:"parent_id"`
	Visibility  string    `json:"visibility"`
	WebURL      string    `json:"web_url"`
	Description string    `json:"description"`
	CreatedAt   time.Time `json:"created_at"`

	// Plan is "default", as on a self-managed instance. Set it to act as GitLab.com.
	Plan string `json:"-"`
	// MergeNeedsSHA refuses a merge without sha in its projects. It is on in a group made through the API.
	MergeNeedsSHA bool `json:"-"`

	personal bool // a user's namespace
}

type namespace struct {
	*Group
	Kind string `json:"kind"`
}

func (g *Group) namespace() namespace {
	if g.personal {
		return namespace{g, "user"}
	}
	return namespace{g, "group"}
}

func (g *Group) is(idOrPath string) bool {
	return isID(idOrPath, g.ID) || strings.EqualFold(idOrPath, g.FullPath)
}

func (g *Group) holds(p *Project) bool { return strings.HasPrefix(p.FullPath, g.FullPath+"/") }

// Group returns the group with this full path, adding it and its parents if need be.
func (s *Server) Group(fullPath string) *Group {
	defer s.lock()()
	return s.ensureGroup(fullPath)
}

func (s *Server) ensureGroup(fullPath string) *Group {
	if g := find(s.groups, func(g *Group) bool { return g.FullPath == fullPath }); g != nil {
		return g
	}
	name := path.Base(fullPath)
	g := &Group{place: newPlace(nil), Name: name, Visibility: "private", Plan: "default", CreatedAt: s.now()}
	g.locate(s.URL, fullPath)
	if name != fullPath {
		g.group = s.ensureGroup(path.Dir(fullPath))
		g.ParentID = &g.group.ID
	}
	g.ID = s.nextID()
	s.groups = append(s.groups, g)
	return g
}

func (g *Group) locate(serverURL, fullPath string) {
	g.Path, g.FullPath, g.WebURL = path.Base(fullPath), fullPath, serverURL+"/groups/"+fullPath
}

// moveGroup leaves redirects for the projects below the group, but none for groups.
func (s *Server) moveGroup(g *Group, fullPath string) {
	former, projects := g.FullPath, filter(s.projects, g.holds)
	for _, other := range s.groups {
		if strings.HasPrefix(other.FullPath+"/", former+"/") {
			other.locate(s.URL, fullPath+strings.TrimPrefix(other.FullPath, former))
		}
	}
	for _, p := range projects {
		p.move(fullPath + strings.TrimPrefix(p.FullPath, former))
	}
}

func (s *Server) pathTaken(fullPath string) bool {
	return find(s.groups, func(g *Group) bool { return strings.EqualFold(g.FullPath, fullPath) }) != nil ||
		find(s.projects, func(p *Project) bool { return strings.EqualFold(p.FullPath, fullPath) }) != nil
}

func visibleGroups(c *call) []*Group {
	return filter(c.server.groups, func(g *Group) bool { return !g.personal && (g.roleOf(c.user) >= Guest || g.Visibility == "public") })
}

func findGroup(c *call, idOrPath string) *Group {
	return need("Group", visibleGroups(c), func(g *Group) bool { return g.is(idOrPath) })
}

func groupRoutes() []route {
	return []route{
		on("GET /groups", Anyone, listGroups),
		on("POST /groups", SignedIn, createGroup),
		on("GET /groups/:id", Anyone, func(c *call) reply { return success(c.group) }),
		on("GET /groups/:id/subgroups", Anyone, listGroups),
		on("GET /groups/:id/projects", Anyone, listProjects),
	}
}

func listGroups(c *call) reply {
	return page(c, filter(visibleGroups(c), func(g *Group) bool {
		return containsFold(g.FullPath, c.text("search")) && (c.group == nil || g.group == c.group) &&
			(!c.has("active") || c.flag("active") == (g.DeletedOn == nil))
	}))
}

func createGroup(c *call) reply {
	c.require("name", "path")
	fullPath, visibility := c.text("path"), cmp.Or(c.oneOf("visibility", "private", "internal", "public"), "private")
	if c.number("parent_id") != 0 {
		parent := findGroup(c, c.text("parent_id"))
		if parent.roleOf(c.user) < Maintainer {
			return forbidden()
		}
		if order := []string{"private", "internal", "public"}; slices.Index(order, visibility) > slices.Index(order, parent.Visibility) {
			return badRequest(`Failed to save group {:visibility_level=>["` + visibility + " is not allowed since the parent group has a " + parent.Visibility + ` visibility."]}`)
		}
		fullPath = parent.FullPath + "/" + fullPath
	}
	switch {
	case !validPathName(c.text("path")):
		return badRequest(`Failed to save group {:path=>["is invalid"]}`)
	case c.server.pathTaken(fullPath):
		return badRequest(`Failed to save group {:path=>["has already been taken"]}`)
	}
	g := c.server.ensureGroup(fullPath)
	g.Name, g.Description, g.Visibility, g.MergeNeedsSHA = c.text("name"), c.text("description"), visibility, true
	g.foundedBy(c)
	return created(g)
}

func validPathName(name string) bool {
	return name != "" && name[0] != '.' && !strings.ContainsAny(name, "/ ")
}
