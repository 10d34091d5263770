package gitlabtest

import (
	"path"
	"strings"
)

// Group is a private group or subgroup.
type Group struct {
	ID         int    `json:"id"`
	Name       string `json:"name"`
	Path       string `json:"path"`
	FullPath   string `json:"full_path"`
	ParentID   *int   `json:"parent_id"`
	Visibility string `json:"visibility"`
	WebURL     string `json:"web_url"`

	// Plan is "default", as on a self-managed instance. Set it to act as GitLab.com.
	Plan string `json:"-"`
}

type namespace struct {
	*Group
	Kind string `json:"kind"`
}

func (g *Group) namespace() namespace { return namespace{g, "group"} }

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
	g := &Group{Name: name, Path: name, FullPath: fullPath, Visibility: "private", WebURL: s.URL + "/groups/" + fullPath, Plan: "default"}
	if name != fullPath {
		g.ParentID = &s.ensureGroup(path.Dir(fullPath)).ID
	}
	g.ID = s.nextID()
	s.groups = append(s.groups, g)
	return g
}

func (c *call) findGroup(idOrPath string) *Group {
	return need("Group", c.server.groups, func(g *Group) bool { return c.role() >= Guest && g.is(idOrPath) })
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
	return page(c, filter(c.server.groups, func(g *Group) bool {
		return c.role() >= Guest && containsFold(g.FullPath, c.text("search")) &&
			(c.group == nil || path.Dir(g.FullPath) == c.group.FullPath)
	}))
}

func createGroup(c *call) reply {
	c.require("name", "path")
	fullPath := c.text("path")
	if c.number("parent_id") != 0 {
		fullPath = c.findGroup(c.text("parent_id")).FullPath + "/" + fullPath
	}
	if !validPathName(c.text("path")) || find(c.server.groups, func(g *Group) bool { return g.is(fullPath) }) != nil {
		return badRequest(`Failed to save group {:path=>["is invalid or has already been taken"]}`)
	}
	g := c.server.ensureGroup(fullPath)
	g.Name = c.text("name")
	return created(g)
}

func validPathName(name string) bool {
	return name != "" && name[0] != '.' && !strings.ContainsAny(name, "/ ")
}
