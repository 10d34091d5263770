package jobs

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/test/gitlabtest"
)

// The size of the group acme.
const (
	Projects      = 60
	MergeRequests = 480
	Issues        = 40
	Tests         = 3000
	Pipelines     = 57
)

// The projects of acme that hold more than the others. No two jobs write to the same one.
const (
	Tested     = "acme/svc-0"
	Triaged    = "acme/svc-1"
	Written    = "acme/svc-2"
	Released   = "acme/svc-4"
	Unfamiliar = "acme/svc-5"
	Backported = "acme/svc-6"
	Mistaken   = "acme/svc-8"
	Reviewed   = "acme/svc-9"
)

const day = 24 * time.Hour

// Team is a stand-in that also holds the group acme.
type Team struct {
	*gitlabtest.Server
	Services  []*gitlabtest.Project  // acme/svc-0 and up
	History   []*gitlabtest.Pipeline // of Tested's main, oldest first
	Milestone *gitlabtest.Milestone  // of Triaged
	Fix       *gitlabtest.Commit     // of Backported

	authors  []*gitlabtest.User
	deployed *gitlabtest.Commit // of Released
}

// NewTeam seeds a stand-in.
func NewTeam(gitlab *gitlabtest.Server) *Team {
	t := &Team{Server: gitlab}
	for _, name := range []string{"ada", "bob", "cyd", "mallory"} {
		t.authors = append(t.authors, t.AddUser(name, gitlabtest.Developer))
	}
	for i := range Projects {
		t.addService(i)
	}
	t.addMergeRequests()
	t.addCode()
	t.addPipelines()
	t.addIssues()
	t.script()
	return t
}

// Service returns a project of acme by its path or id, or nil.
func (t *Team) Service(name string) *gitlabtest.Project {
	if i := t.number(name); i >= 0 {
		return t.Services[i]
	}
	return nil
}

// Holds checks what the stand-in itself answers for a path below the project, narrowed by a gjson query.
func (t *Team) Holds(project, path, query, want string) error {
	request := httptest.NewRequest(http.MethodGet, fmt.Sprintf("/api/v4/projects/%s/%s", url.PathEscape(project), path), nil)
	request.Header.Set("Private-Token", t.Token)
	reply := httptest.NewRecorder()
	t.Builtin(reply, request)
	if got := gjson.Get(reply.Body.String(), query).String(); got != want {
		return fmt.Errorf("in %s, %s has %s = %.300q, not %.300q", project, path, query, got, want)
	}
	return nil
}

func (t *Team) number(name string) int {
	for i, p := range t.Services {
		if p.FullPath == name || fmt.Sprint(p.ID) == name {
			return i
		}
	}
	return -1
}

func (t *Team) addService(i int) {
	p := t.AddProject(fmt.Sprint("acme/svc-", i))
	t.Services = append(t.Services, p)
	p.Commit(t.Me, "main", "Start the service", gitlabtest.Files{"README.md": "# Service\n\nRequests enter in api/handler.go.\n"})
	p.AddTag("v2.3.0", "main")
	p.AddRelease(t.Me, "v2.3.0", "The last release.")
	if i < 25 && i != 13 {
		p.AddVariable("REGISTRY", "old.example.com")
	}
}

// addMergeRequests leaves 80 open. Of the 400 merged, 165 were opened 1 to 165 hours before, and the rest long ago.
func (t *Team) addMergeRequests() {
	for n := range MergeRequests {
		p, author, branch := t.Services[n%Projects], t.authors[n%7%3], fmt.Sprint("change-", n)
		p.Commit(author, branch, fmt.Sprint("Write part ", n), gitlabtest.Files{"parts/" + branch: strings.Repeat("A line of the part.\n", 5)})
		mr := p.AddMergeRequest(author, branch, fmt.Sprint("Add part ", n))
		switch {
		case n >= 400:
			mr.Reviewers = []*gitlabtest.User{t.authors[min(n%4, 2)]}
			continue
		case n < 165:
			mr.CreatedAt = mr.CreatedAt.Add(-time.Duration(n+1) * time.Hour)
		default:
			mr.CreatedAt = mr.CreatedAt.Add(-90 * day)
		}
		mr.Merge(t.Me)
		if p.FullPath == Released && mr.IID == 5 {
			t.deployed = p.Head("main")
		}
	}
}

func passed(did bool) string {
	if did {
		return "success"
	}
	return "failed"
}

// addPipelines leaves main red in svc-3, svc-23, svc-43 and Tested. There, TestCheckout fails in the 51st, 54th and 57th.
func (t *Team) addPipelines() {
	for i, p := range t.Services[1:] {
		p.AddPipeline("main", passed((i+1)%20 != 3))
	}
	logs := map[string]string{
		"success": gitlabtest.Trace("go test ./...", "ok", 0),
		"failed":  gitlabtest.Trace("go test ./...", "--- FAIL: TestCheckout (30.00s)", 1),
	}
	reports := map[string][]gitlabtest.TestCase{}
	for _, status := range []string{"success", "failed"} {
		for i := range Tests - 1 {
			reports[status] = append(reports[status], gitlabtest.TestCase{Status: "success", Name: fmt.Sprint("TestCase", i), Classname: "shop"})
		}
		reports[status] = append(reports[status], gitlabtest.TestCase{Status: status, Name: "TestCheckout", Classname: "shop"})
	}
	for i := range Pipelines {
		status := passed(i < 50 || i%3 != 2)
		p := t.Service(Tested).AddPipeline("main", status)
		p.AddJob("lint", "test", "success", "").Duration = new(25)
		p.AddJob("build", "build", "success", slowLog()).Duration = new(290)
		unit := p.AddJob("unit", "test", status, logs[status])
		unit.Duration, unit.Tests = new(95), reports[status]
		t.History = append(t.History, p)
	}
}

func slowLog() string {
	section := func(name string, from, to, lines int) string {
		const start = 1_790_000_000
		return fmt.Sprintf("section_start:%d:%s\r\x1b[0KRunning %[2]s\n%ssection_end:%d:%[2]s\r\x1b[0K\n",
			start+from, name, strings.Repeat("one more file is done\n", lines), start+to)
	}
	return section("prepare_executor", 0, 12, 5) + section("get_sources", 12, 20, 5) + section("restore_cache", 20, 230, 5) +
		section("step_script", 230, 285, 600) + section("upload_artifacts", 285, 290, 5) + "Job succeeded\n"
}

// Checklist is a text of 13 kB with one box to tick.
func Checklist() string {
	filler := strings.Repeat("Each step of the rollout is described here at some length, as teams do.\n", 90)
	return filler + Unticked + "\n" + filler + "The end."
}

func (t *Team) addIssues() {
	p := t.Service(Triaged)
	t.Milestone = p.AddMilestone("Sprint 9")
	for i := range Issues {
		title := []string{"Crash in step %d", "Please add option %d", "Crash on page %d", "How do I use part %d?"}[i%4]
		p.AddIssue(t.authors[i%3], fmt.Sprintf(title, i+1), strings.Repeat("Here is what I saw. ", 10+i%5*20))
	}
	t.Service(Written).AddIssue(t.Me, "Roll out", Checklist())
	t.Service(Written).AddWikiPage("Runbook", Checklist())
	for i := range 10 {
		t.Service(Mistaken).AddIssue(t.Me, fmt.Sprint("Fault ", i+1), Checklist(), "bug")
	}
}

func (t *Team) addCode() {
	files := gitlabtest.Files{
		".gitlab/CODEOWNERS": "* @ada\n/billing/ @cyd\n",
		"go.mod":             "module shop\n",
		"api/handler.go":     "package api\n\nfunc Pay() { billing.Charge() }\n",
		"billing/charge.go":  "package billing\n\nfunc Charge() {\n\tretry(3)\n}\n",
	}
	for i := range 300 {
		files[fmt.Sprintf("internal/area%d/file%d.go", i%12, i)] = "package area\n"
	}
	t.Service(Unfamiliar).Commit(t.User("cyd"), "main", "Retry a charge three times", files)

	p := t.Service(Backported)
	p.AddBranch("stable-2.2", "v2.3.0")
	p.AddBranch("stable-2.3", "v2.3.0")
	t.Fix = p.Commit(t.Me, "main", "Close the leak", gitlabtest.Files{"leak.go": "package leak\n"})
}
