package gitlabtest

import (
	"cmp"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Project is a project with everything in it.
type Project struct {
	ID            int       `json:"id"`
	Name          string    `json:"name"`
	Path          string    `json:"path"`
	FullPath      string    `json:"path_with_namespace"`
	Description   string    `json:"description"`
	DefaultBranch string    `json:"default_branch"`
	Visibility    string    `json:"visibility"`
	Archived      bool      `json:"archived"`
	WebURL        string    `json:"web_url"`
	CreatedAt     time.Time `json:"created_at"`

	MergeMethod           string `json:"merge_method"` // "ff" makes an outdated branch need a rebase
	PipelineMustSucceed   bool   `json:"only_allow_merge_if_pipeline_succeeds"`
	ThreadsMustBeResolved bool   `json:"only_allow_merge_if_all_discussions_are_resolved"`
	RunnersToken          string `json:"-"` // shown to maintainers, in lists too

	server        *Server
	group         *Group
	formerPaths   []string
	starrers      []*User
	labels        []*Label
	milestones    []*Milestone
	issues        []*Issue
	lastIID       map[string]int
	mergeRequests []*MergeRequest
	commits       []*Commit
	branches      map[string]*Commit
	tags          []*tag
	pipelines     []*Pipeline
	releases      []*release
	variables     []*Variable
	wiki          []*WikiPage
	uploads       map[string][]byte // by secret and file name
}

// AddProject adds an empty private project, and any groups that its path needs.
func (s *Server) AddProject(fullPath string) *Project {
	defer s.lock()()
	return s.addProject(fullPath)
}

func (s *Server) addProject(fullPath string) *Project {
	p := &Project{
		server: s, ID: s.nextID(), DefaultBranch: "main", Visibility: "private", MergeMethod: "merge",
		CreatedAt: s.now(), RunnersToken: "runners-" + digest(fullPath)[:20],
		lastIID: map[string]int{}, branches: map[string]*Commit{}, uploads: map[string][]byte{},
	}
	p.place(fullPath)
	s.projects = append(s.projects, p)
	return p
}

func (p *Project) place(fullPath string) {
	p.group = p.server.ensureGroup(path.Dir(fullPath))
	p.Name, p.Path, p.FullPath, p.WebURL = path.Base(fullPath), path.Base(fullPath), fullPath, p.server.URL+"/"+fullPath
}

// Move gives the project a new path. The old one redirects reads and refuses writes.
func (p *Project) Move(fullPath string) {
	defer p.server.lock()()
	p.formerPaths = append(p.formerPaths, p.FullPath)
	p.place(fullPath)
}

// visibleProjects gives the projects that the user can see within the route's scope.
func (c *call) visibleProjects() []*Project {
	return filter(c.server.projects, func(p *Project) bool {
		return (c.role() >= Guest || p.Visibility == "public") &&
			(c.project == nil || c.project == p) && (c.group == nil || c.group.holds(p))
	})
}

func (c *call) findProject(idOrPath string) *Project {
	visible := filter(c.server.projects, func(p *Project) bool { return c.role() >= Guest || p.Visibility == "public" })
	if p := find(visible, func(p *Project) bool { return isID(idOrPath, p.ID) || strings.EqualFold(idOrPath, p.FullPath) }); p != nil {
		return p
	}
	moved := need("Project", visible, func(p *Project) bool { return slices.Contains(p.formerPaths, idOrPath) })
	if !isRead(c.request.Method) {
		halt(message(http.StatusMethodNotAllowed, "Non GET methods are not allowed for moved projects"))
	}
	segments := strings.Split(c.request.URL.EscapedPath(), "/")
	segments[slices.Index(segments, "projects")+1] = strconv.Itoa(moved.ID)
	location := strings.TrimSuffix(c.server.URL+strings.Join(segments, "/")+"?"+c.request.URL.RawQuery, "?")
	c.header.Set("Location", location)
	halt(reply{http.StatusMovedPermanently, blob{"text/plain", []byte("This resource has been moved permanently to " + location + ".")}})
	return nil
}

type projectView struct {
	*Project
	Namespace    namespace `json:"namespace"`
	HTTPURL      string    `json:"http_url_to_repo"`
	SSHURL       string    `json:"ssh_url_to_repo"`
	StarCount    int       `json:"star_count"`
	RunnersToken string    `json:"runners_token,omitempty"`

	// The presence of these keys, not their value, tells the tier.
	MergePipelines *bool `json:"merge_pipelines_enabled,omitempty"`
	Mirror         *bool `json:"mirror,omitempty"`
	StatusChecks   *bool `json:"only_allow_merge_if_all_status_checks_passed,omitempty"`
}

func (c *call) viewProject(p *Project) projectView {
	view := projectView{
		Project: p, Namespace: p.group.namespace(), StarCount: len(p.starrers),
		HTTPURL: p.WebURL + ".git", SSHURL: "git@127.0.0.1:" + p.FullPath + ".git",
	}
	if c.role() >= Maintainer {
		view.RunnersToken = p.RunnersToken
	}
	if c.role() >= Guest && c.server.tier >= Premium {
		view.MergePipelines, view.Mirror = new(bool), new(bool)
	}
	if c.role() >= Guest && c.server.tier >= Ultimate {
		view.StatusChecks = new(bool)
	}
	return view
}

func projectRoutes() []route {
	archive := func(archived bool) func(*call) reply {
		return func(c *call) reply {
			c.project.Archived = archived
			return created(c.viewProject(c.project))
		}
	}
	star := func(wanted bool) func(*call) reply {
		return func(c *call) reply {
			if !toggle(&c.project.starrers, c.user, wanted) {
				return notModified()
			}
			return created(c.viewProject(c.project))
		}
	}
	return []route{
		on("GET /projects", Anyone, listProjects),
		on("POST /projects", SignedIn, createProject),
		on("GET /projects/:id", Anyone, func(c *call) reply { return success(c.viewProject(c.project)) }),
		on("PUT /projects/:id", Maintainer, func(c *call) reply {
			c.project.edit(c)
			return success(c.viewProject(c.project))
		}),
		on("DELETE /projects/:id", Owner, func(c *call) reply {
			c.server.projects = without(c.server.projects, c.project)
			return accepted()
		}),
		on("POST /projects/:id/archive", Owner, archive(true)),
		on("POST /projects/:id/unarchive", Owner, archive(false)),
		on("POST /projects/:id/star", SignedIn, star(true)),
		on("POST /projects/:id/unstar", SignedIn, star(false)),
	}
}

// toggle puts u into or takes u out of a set, and reports whether that changed it.
func toggle(set *[]*User, u *User, wanted bool) bool {
	if slices.Contains(*set, u) == wanted {
		return false
	}
	*set = without(*set, u)
	if wanted {
		*set = append(*set, u)
	}
	return true
}

func listProjects(c *call) reply {
	projects := filter(reversed(c.visibleProjects()), func(p *Project) bool {
		return containsFold(p.FullPath+" "+p.Description, c.text("search")) && c.allows("visibility", p.Visibility) &&
			(!c.has("archived") || c.flag("archived") == p.Archived) &&
			(!c.flag("starred") || slices.Contains(p.starrers, c.user)) &&
			(c.group == nil || c.group == p.group || c.flag("include_subgroups"))
	})
	return page(c, convert(projects, c.viewProject))
}

func createProject(c *call) reply {
	c.requireAny("name", "path")
	c.oneOf("visibility", "private", "internal", "public")
	parent, name := c.user.Username, cmp.Or(c.text("path"), slugify(strings.ToLower(c.text("name"))))
	if c.number("namespace_id") != 0 {
		parent = c.findGroup(c.text("namespace_id")).FullPath
	}
	if !validPathName(name) {
		return badRequest(fields{"path": []string{"is invalid"}})
	}
	if find(c.server.projects, func(p *Project) bool { return p.FullPath == parent+"/"+name }) != nil {
		return badRequest(fields{"path": []string{"has already been taken"}})
	}
	p := c.server.addProject(parent + "/" + name)
	p.edit(c)
	if c.flag("initialize_with_readme") {
		p.push(p.DefaultBranch, p.newCommit(c.user, "Initial commit", Files{"README.md": "# " + p.Name + "\n"}))
	}
	return created(c.viewProject(p))
}

func (p *Project) edit(c *call) {
	p.Visibility = cmp.Or(c.oneOf("visibility", "private", "internal", "public"), p.Visibility)
	p.MergeMethod = cmp.Or(c.oneOf("merge_method", "merge", "rebase_merge", "ff"), p.MergeMethod)
	c.set("name", &p.Name)
	c.set("description", &p.Description)
	c.set("default_branch", &p.DefaultBranch)
	c.setFlag("only_allow_merge_if_pipeline_succeeds", &p.PipelineMustSucceed)
	c.setFlag("only_allow_merge_if_all_discussions_are_resolved", &p.ThreadsMustBeResolved)
}

func slugify(title string) string { return strings.ReplaceAll(title, " ", "-") }
