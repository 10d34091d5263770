package gitlabtest

import (
	"fmt"
	"strings"
)

// GitLab deletes a project or group later, and renames it at once.

func deletionSuffix(id int) string { return fmt.Sprint("-deletion_scheduled-", id) }

func deletionRoutes() []route {
	return []route{
		on("DELETE /projects/:id", Owner, deleteProject),
		on("POST /projects/:id/restore", Owner, func(c *call) reply {
			p := c.project
			if p.DeletedOn == nil {
				return badRequest("Project has not been marked for deletion")
			}
			p.DeletedOn, p.Name = nil, strings.TrimSuffix(p.Name, deletionSuffix(p.ID))
			p.move(c.server.freePath(strings.TrimSuffix(p.FullPath, deletionSuffix(p.ID))))
			return created(c.viewProject(p))
		}).withDots(),
		on("DELETE /groups/:id", Owner, deleteGroup),
		on("POST /groups/:id/restore", Owner, func(c *call) reply {
			g := c.group
			if g.DeletedOn == nil {
				return badRequest("Group has not been marked for deletion")
			}
			g.DeletedOn, g.Name = nil, strings.TrimSuffix(g.Name, deletionSuffix(g.ID))
			c.server.moveGroup(g, c.server.freePath(strings.TrimSuffix(g.FullPath, deletionSuffix(g.ID))))
			return created(g)
		}),
	}
}

// freePath adds a suffix to a path that has been taken meanwhile.
func (s *Server) freePath(fullPath string) string {
	if s.pathTaken(fullPath) {
		return fullPath + "-" + digest(s.nextID())[:5]
	}
	return fullPath
}

func deleteProject(c *call) reply {
	p := c.project
	switch {
	case c.flag("permanently_remove"):
		checkRemoval(c, "Project", p.FullPath)
		c.server.projects = without(c.server.projects, p)
	case p.DeletedOn != nil:
		return badRequest("Project has already been marked for deletion")
	default:
		p.DeletedOn, p.Name = new(c.server.today()), p.Name+deletionSuffix(p.ID)
		p.move(p.FullPath + deletionSuffix(p.ID))
	}
	return accepted()
}

func deleteGroup(c *call) reply {
	g, s := c.group, c.server
	switch {
	case c.flag("permanently_remove") && g.group == nil:
		return badRequest("`permanently_remove` option is only available for subgroups.")
	case c.flag("permanently_remove"):
		checkRemoval(c, "Group", g.FullPath)
		s.projects = filter(s.projects, func(p *Project) bool { return !g.holds(p) })
		s.groups = filter(s.groups, func(other *Group) bool { return !strings.HasPrefix(other.FullPath+"/", g.FullPath+"/") })
	case g.DeletedOn != nil:
		return badRequest("Group has already been marked for deletion")
	default:
		g.DeletedOn, g.Name = new(s.today()), g.Name+deletionSuffix(g.ID)
		s.moveGroup(g, g.FullPath+deletionSuffix(g.ID))
	}
	return accepted()
}

func checkRemoval(c *call, kind, fullPath string) {
	if c.place().DeletedOn == nil {
		halt(badRequest(kind + " must be marked for deletion first."))
	}
	if c.text("full_path") != fullPath {
		halt(badRequest("`full_path` is incorrect. You must enter the complete path for the " + strings.ToLower(kind) + "."))
	}
}
