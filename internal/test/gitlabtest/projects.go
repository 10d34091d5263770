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
	place
	ID            int       `json:"id"`
	Name          string    `json:"name"`
	Path          string    `json:"path"`
	FullPath      string    `json:"path_with_namespace"`
	FullName      string    `json:"name_with_namespace"`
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

	server         *Server
	formerPaths    []string
	starrers       []*User
	awaitingRights []*User
	branchLists    map[branchListKey]branchList
	milestones     []*Milestone
	issues         []*Issue
	lastIID        map[string]int
	mergeRequests  []*MergeRequest
	commits        []*Commit
	branches       map[string]*Commit
	tags           []*tag
	pipelines      []*Pipeline
	releases       []*release
	variables      []*Variable
	wiki           []*WikiPage
	uploads        map[string][]byte // by secret and file name
}

// AddProject adds an empty private project, and any groups that its path needs.
func (s *Server) AddProject(fullPath string) *Project {
	defer s.lock()()
	return s.addProject(fullPath)
}

func (s *Server) addProject(fullPath string) *Project {
	p := &Project{
		place: newPlace(nil), Name: path.Base(fullPath), branchLists: map[branchListKey]branchList{},
		server: s, ID: s.nextID(), DefaultBranch: "main", Visibility: "private", MergeMethod: "merge",
		CreatedAt: s.now(), RunnersToken: "runners-" + digest(fullPath)[:20],
		lastIID: map[string]int{}, branches: map[string]*Commit{}, uploads: map[string][]byte{},
	}
	p.locate(fullPath)
	s.projects = append(s.projects, p)
	return p
}

func (p *Project) locate(fullPath string) {
	p.group = p.server.ensureGroup(path.Dir(fullPath))
	p.FullName = strings.ReplaceAll(fullPath, "/", " / ")
	p.Path, p.FullPath, p.WebURL = path.Base(fullPath), fullPath, p.server.URL+"/"+fullPath
}

// Move gives the project a new path. The old one redirects reads and refuses writes.
func (p *Project) Move(fullPath string) {
	defer p.server.lock()()
	p.Name = path.Base(fullPath)
	p.move(fullPath)
}

func (p *Project) move(fullPath string) {
	p.formerPaths = append(p.formerPaths, p.FullPath)
	p.locate(fullPath)
}

// refusesWrite makes the contents of an archived or deleted project read-only.
func (p *Project) refusesWrite(route pattern) bool {
	contents := []string{issues, mergeRequests, "repository", "labels", "milestones", "wikis", "releases", "pipeline"}
	return (p.Archived || p.DeletedOn != nil) && !isRead(route.method) && len(route.segments) > 3 && slices.Contains(contents, route.segments[3])
}

func (c *call) maySee(p *Project) bool { return p.roleOf(c.user) >= Guest || p.Visibility == "public" }

// visibleProjects gives the projects that the user can see within the route's scope.
func visibleProjects(c *call) []*Project {
	return filter(c.server.projects, func(p *Project) bool {
		return c.maySee(p) && (c.project == nil || c.project == p) && (c.group == nil || c.group.holds(p))
	})
}

func findProject(c *call, idOrPath string) *Project {
	visible := filter(c.server.projects, c.maySee)
	if p := find(visible, func(p *Project) bool { return isID(idOrPath, p.ID) || strings.EqualFold(idOrPath, p.FullPath) }); p != nil {
		return p
	}
	moved := need("Project", visible, func(p *Project) bool { return slices.Contains(p.formerPaths, idOrPath) })
	if !isRead(c.request.Method) {
		halt(message(http.StatusMethodNotAllowed, "Non GET methods are not allowed for moved projects"))
	}
	segments := strings.Split(c.request.URL.EscapedPath(), "/")
	// GitLab garbles the address in two ways: it keeps the old path from a plain dot on, and doubles a file's extension.
	i := slices.Index(segments, "projects") + 1
	beforeDot, _, _ := strings.Cut(segments[i], ".")
	segments[i] = strconv.Itoa(moved.ID) + strings.TrimPrefix(segments[i], beforeDot)
	if last := len(segments) - 1; segments[last-1] == "files" {
		segments[last] += path.Ext(segments[last])
	}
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
	Permissions  fields    `json:"permissions"`
	DeletedAt    *string   `json:"marked_for_deletion_at"`
	Empty        bool      `json:"empty_repo"`
	OpenIssues   int       `json:"open_issues_count"`

	// The presence of these keys, not their value, tells the tier.
	MergePipelines *bool `json:"merge_pipelines_enabled,omitempty"`
	Mirror         *bool `json:"mirror,omitempty"`
	SelfApproval   *bool `json:"allow_pipeline_trigger_approve_deployment,omitempty"`
	StatusChecks   *bool `json:"only_allow_merge_if_all_status_checks_passed,omitempty"`
}

func (c *call) viewProject(p *Project) projectView {
	view := projectView{
		Project: p, Namespace: p.group.namespace(), StarCount: len(p.starrers),
		HTTPURL: p.WebURL + ".git", SSHURL: "git@127.0.0.1:" + p.FullPath + ".git",
	}
	role := p.roleOf(c.user)
	view.Permissions = fields{"project_access": access(p.directMember, c.user), "group_access": access(p.group.bestMember, c.user)}
	view.DeletedAt, view.Empty = p.DeletedOn, len(p.branches) == 0
	view.OpenIssues = len(filter(p.issues, func(i *Issue) bool { return i.State == opened }))
	if role >= Maintainer {
		view.RunnersToken = p.RunnersToken
	}
	if role >= Guest && c.server.tier >= Premium {
		view.MergePipelines, view.Mirror, view.SelfApproval = new(bool), new(bool), new(bool)
	}
	if role >= Guest && c.server.tier >= Ultimate {
		view.StatusChecks = new(bool)
	}
	return view
}

// access describes a membership as a project's permissions do.
func access(lookUp func(*User) *member, u *User) fields {
	if u == nil || lookUp(u) == nil {
		return nil
	}
	return fields{"access_level": lookUp(u).Level, "notification_level": 3}
}

func projectRoutes() []route {
	archive := func(archived bool) func(*call) reply {
		return func(c *call) reply {
			if archived && c.project.Archived {
				return badRequest("Project is already archived.")
			}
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
	projects := filter(reversed(visibleProjects(c)), func(p *Project) bool {
		return containsFold(p.FullPath+" "+p.Description, c.text("search")) && c.allows("visibility", p.Visibility) &&
			(!c.has("archived") || c.flag("archived") == p.Archived) &&
			(!c.has("active") || c.flag("active") == (!p.Archived && p.DeletedOn == nil)) &&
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
		parent = findGroup(c, c.text("namespace_id")).FullPath
	}
	if !validPathName(name) {
		return badRequest(fields{"path": []string{"is invalid"}})
	}
	if c.server.pathTaken(parent + "/" + name) {
		return badRequest(fields{"path": []string{"has already been taken"}})
	}
	p := c.server.addProject(parent + "/" + name)
	p.foundedBy(c)
	if parent == c.user.Username {
		p.group.personal = true
		p.group.foundedBy(c)
	}
	if c.server.habits.LateRights {
		p.awaitingRights = slices.Clone(c.server.users)
	}
	p.edit(c)
	if c.flag("initialize_with_readme") {
		p.push(p.DefaultBranch, p.newCommit(c.user, "Initial commit", Files{"README.md": "# " + p.Name + "\n"}))
	}
	return created(c.viewProject(p))
}

func (p *Project) edit(c *call) {
	p.Visibility = cmp.Or(c.oneOf("visibility", "private", "internal", "public"), p.Visibility)
	p.MergeMethod = cmp.Or(c.oneOf("merge_method", "merge", "rebase_merge", "ff"), p.MergeMethod)
	if name := c.text("default_branch"); name != "" && len(p.branches) > 0 && p.branches[name] == nil {
		halt(badRequest(fields{"base": []string{"Could not change HEAD: branch '" + name + "' does not exist"}}))
	}
	c.set("name", &p.Name)
	c.set("description", &p.Description)
	c.set("default_branch", &p.DefaultBranch)
	c.setFlag("only_allow_merge_if_pipeline_succeeds", &p.PipelineMustSucceed)
	c.setFlag("only_allow_merge_if_all_discussions_are_resolved", &p.ThreadsMustBeResolved)
}

func slugify(title string) string { return strings.ReplaceAll(title, " ", "-") }
