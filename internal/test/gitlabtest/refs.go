package gitlabtest

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

type branch struct {
	Name      string  `json:"name"`
	Commit    *Commit `json:"commit"`
	Merged    bool    `json:"merged"`
	Protected bool    `json:"protected"`
	Default   bool    `json:"default"`
	CanPush   bool    `json:"can_push"`
	WebURL    string  `json:"web_url"`
}

type tag struct {
	Name    string  `json:"name"`
	Message string  `json:"message"`
	Target  string  `json:"target"`
	Commit  *Commit `json:"commit"`
}

// AddBranch points a branch at a ref.
func (p *Project) AddBranch(name, ref string) {
	defer p.server.lock()()
	p.push(name, p.needRef("Ref", ref))
}

// AddTag tags a ref.
func (p *Project) AddTag(name, ref string) {
	defer p.server.lock()()
	p.addTag(name, "", p.needRef("Ref", ref))
}

func (p *Project) addTag(name, message string, commit *Commit) *tag {
	t := &tag{name, message, commit.ID, commit}
	p.tags = append(p.tags, t)
	return t
}

func (p *Project) findTag(name string) *tag {
	return find(p.tags, func(t *tag) bool { return t.Name == name })
}

// branch describes a branch. Only the default one is protected, and one that
// merely points at its head does not count as merged.
func (p *Project) branch(name string) branch {
	head, trunk := p.branches[name], p.branches[p.DefaultBranch]
	if head == nil {
		halt(notFound("Branch"))
	}
	isDefault := name == p.DefaultBranch
	return branch{name, head, head != trunk && trunk.contains(head), isDefault, isDefault, true, p.WebURL + "/-/tree/" + name}
}

func (c *call) viewBranch(name string) branch {
	b := c.project.branch(name)
	b.CanPush = mayPush(c, name)
	return b
}

func mayPush(c *call, branch string) bool {
	return c.role() >= Maintainer || c.role() >= Developer && branch != c.project.DefaultBranch
}

func (c *call) tag() *tag {
	return need("Tag", c.project.tags, func(t *tag) bool { return t.Name == c.path["tag"] })
}

func refRoutes() []route {
	const repository = " /projects/:id/repository"
	return []route{
		on("GET"+repository+"/branches", Anyone, listBranches),
		on("POST"+repository+"/branches", Developer, createBranch),
		on("GET"+repository+"/branches/:branch", Anyone, func(c *call) reply { return success(c.viewBranch(c.path["branch"])) }),
		on("DELETE"+repository+"/branches/:branch", Developer, func(c *call) reply {
			if c.project.branch(c.path["branch"]).Default {
				return badRequest("7:deletion denied by access checks: running pre-receive hooks: GitLab: The default branch of a project cannot be deleted..")
			}
			delete(c.project.branches, c.path["branch"])
			return noContent()
		}),
		on("DELETE"+repository+"/merged_branches", Developer, func(c *call) reply {
			maps.DeleteFunc(c.project.branches, func(name string, _ *Commit) bool { return c.project.branch(name).Merged })
			return accepted()
		}),
		on("GET"+repository+"/tags", Anyone, func(c *call) reply {
			tags := filter(c.project.tags, func(t *tag) bool { return matchesRef(t.Name, c.text("search")) })
			if c.oneOf("sort", "asc", "desc") != "asc" {
				slices.Reverse(tags)
			}
			return page(c, tags)
		}),
		on("POST"+repository+"/tags", Developer, createTag),
		on("GET"+repository+"/tags/:tag", Anyone, func(c *call) reply { return success(c.tag()) }),
		on("DELETE"+repository+"/tags/:tag", Developer, func(c *call) reply {
			c.project.releases = filter(c.project.releases, func(r *release) bool { return r.TagName != c.path["tag"] })
			c.project.tags = without(c.project.tags, c.tag())
			return noContent()
		}),
	}
}

func listBranches(c *call) reply {
	wanted, err := regexp.Compile(c.text("regex"))
	if err != nil {
		c.reject("regex")
	}
	return page(c, cachedBranches(c, filter(convert(slices.Sorted(maps.Keys(c.project.branches)), c.viewBranch), func(b branch) bool {
		return matchesRef(b.Name, c.text("search")) && wanted.MatchString(b.Name)
	})))
}

// matchesRef understands the anchors ^ and $.
func matchesRef(name, search string) bool { return containsFold("^"+name+"$", search) }

func validRefName(name string) bool {
	return name != "" && name != "HEAD" && !strings.ContainsAny(name, " ~^:?*[\\") && !strings.Contains(name, "..")
}

func createBranch(c *call) reply {
	c.require("branch", "ref")
	name, start := c.text("branch"), c.project.resolve(c.text("ref"))
	switch {
	case !validRefName(name):
		return badRequest("Branch name is invalid")
	case c.project.branches[name] != nil:
		return badRequest("Branch already exists")
	case start == nil:
		return badRequest("Failed to create branch '" + name + "': invalid reference name '" + c.text("ref") + "'")
	}
	c.project.push(name, start)
	return created(c.viewBranch(name))
}

func createTag(c *call) reply {
	c.require("tag_name", "ref")
	name, target := c.text("tag_name"), c.project.resolve(c.text("ref"))
	switch {
	case !validRefName(name):
		return badRequest("Tag name invalid")
	case c.project.findTag(name) != nil:
		return badRequest("Tag " + name + " already exists")
	case target == nil:
		return badRequest("Target " + c.text("ref") + " is invalid")
	}
	return created(c.project.addTag(name, c.text("message"), target))
}
