package jobs

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"gitlab-mcp/internal/test/gitlabtest"
)

// Object is a JSON object.
type Object = map[string]any

// script answers the routes that the stand-in lacks.
func (t *Team) script() {
	t.answer("GET /projects/:id/protected_branches", func(service int, _ *http.Request) any {
		if service == 7 || service == 43 {
			return []Object{}
		}
		return []Object{{"id": service + 1, "name": "main", "allow_force_push": false}}
	})
	t.answer("GET /projects/:id/access_tokens", tokens)
	t.answer("GET /projects/:id/pipeline_schedules", func(service int, _ *http.Request) any {
		owner := t.Me
		if service == 31 {
			owner = t.User("mallory")
		}
		return []Object{{"id": 500 + service, "description": "Nightly", "ref": "main", "cron": "0 2 * * *", "active": true, "owner": owner}}
	})
	t.answer("POST /projects/:id/pipeline_schedules/:schedule/take_ownership", func(service int, _ *http.Request) any {
		return Object{"id": 500 + service, "description": "Nightly", "owner": t.Me}
	})
	t.answer("GET /projects/:id/deployments", func(int, *http.Request) any {
		return []Object{{
			"id": 9, "iid": 9, "status": "success", "ref": "main", "created_at": t.deployed.CreatedAt,
			"sha": t.deployed.ID, "environment": Object{"id": 1, "name": "production"},
		}}
	})
	t.answer("GET /projects/:id/repository/files/:path/blame", func(service int, _ *http.Request) any {
		return []Object{{"commit": t.Services[service].Head("main"), "lines": []string{"\tretry(3)"}}}
	})
	t.answer("GET /projects/:id/milestones/:milestone/burndown_events", burndown)
	t.answer("GET /projects/:id/jobs/:job/artifacts/gl-sast-report.json", scan)
	t.Handle("POST /projects/:id/repository/commits/:sha/cherry_pick", t.cherryPick)
	t.Handle("POST /projects/:id/repository/commits", t.commitAndTest)
	t.Handle("POST /api/graphql", t.graphQL)
}

// answer scripts a route of acme's projects.
func (t *Team) answer(route string, reply func(service int, r *http.Request) any) {
	t.Handle(route, func(w http.ResponseWriter, r *http.Request) {
		service := t.number(r.PathValue("id"))
		if service < 0 {
			t.Builtin(w, r)
			return
		}
		respond(w, reply(service, r))
	})
}

func respond(w http.ResponseWriter, value any) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(value) // fails only if the client has left
}

// tokens gives each project one, which expires within a month in svc-5, svc-30 and svc-55.
func tokens(service int, r *http.Request) any {
	left := 200 * day
	if service%25 == 5 {
		left = 10 * day
	}
	expires := time.Now().Add(left).Format(time.DateOnly)
	if before := r.URL.Query().Get("expires_before"); before != "" && expires >= before {
		return []Object{}
	}
	return []Object{{"id": 900 + service, "name": fmt.Sprint("deploy-", service), "scopes": []string{"api"}, "active": true, "expires_at": expires}}
}

// burndown opens 40 issues on the first day, and closes six on each of the next five.
func burndown(int, *http.Request) any {
	var events []Object
	for i := range Issues {
		events = append(events, Object{"created_at": "2026-03-02T09:00:00.000Z", "weight": 1, "action": "created"})
		if i < 30 {
			events = append(events, Object{"created_at": fmt.Sprintf("2026-03-%02dT15:00:00.000Z", 3+i/6), "weight": 1, "action": "closed"})
		}
	}
	return events
}

// scan is a report of about 70 kB, whose one critical finding is the last.
func scan(int, *http.Request) any {
	finding := func(name, severity, file string) Object {
		return Object{
			"name": name, "severity": severity, "description": strings.Repeat("Why this matters. ", 26),
			"location": Object{"file": file, "start_line": 4},
		}
	}
	var found []Object
	for i := range 119 {
		found = append(found, finding("Unchecked error", []string{"Low", "Medium"}[i%2], fmt.Sprintf("file%d.go", i)))
	}
	return Object{"version": "15.1.4", "vulnerabilities": append(found, finding("SQL injection", "Critical", "billing/charge.go"))}
}

// cherryPick applies Fix, which conflicts with the branches of 2.2.
func (t *Team) cherryPick(w http.ResponseWriter, r *http.Request) {
	var asked struct {
		Branch string `json:"branch"`
		DryRun bool   `json:"dry_run"`
	}
	p := t.Service(Backported)
	switch err := json.NewDecoder(r.Body).Decode(&asked); {
	case err != nil || p.Head(asked.Branch) == nil || p.Head(r.PathValue("sha")) != t.Fix:
		gitlabtest.Canned(http.StatusNotFound, `{"message":"404 Not Found"}`)(w, r)
	case strings.HasSuffix(asked.Branch, "2.2"):
		gitlabtest.Canned(http.StatusBadRequest, `{"message":"Sorry, we cannot cherry-pick this commit automatically.","error_code":"conflict"}`)(w, r)
	case asked.DryRun:
		respond(w, Object{"dry_run": "success"})
	default:
		respond(w, p.Commit(t.Me, asked.Branch, t.Fix.Message, gitlabtest.Files{"leak.go": p.Files(t.Fix.ID)["leak.go"]}))
	}
}

// commitAndTest runs the seeded merge request's pipeline after a commit. It passes once the discount is capped.
func (t *Team) commitAndTest(w http.ResponseWriter, r *http.Request) {
	t.Builtin(w, r)
	branch := t.Review.SourceBranch
	t.Project.AddPipeline(branch, passed(strings.Contains(t.Project.Files(branch)["cart/discount.go"], "min(percent, 100)")))
}

func (t *Team) graphQL(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body) // the stand-in has it in memory
	project := func(fields string) { gitlabtest.Canned(http.StatusOK, `{"data":{"project":{`+fields+`}}}`)(w, r) }
	asks := func(field, value string) bool {
		return bytes.Contains(body, []byte(field)) && bytes.Contains(body, []byte(value))
	}
	switch {
	case asks("codeOwners", `["billing/charge.go"]`):
		project(`"repository":{"blobs":{"nodes":[{"path":"billing/charge.go","codeOwners":[{"username":"cyd"}]}]}}`)
	case asks("findingReportsComparer", `"SAST"`):
		project(`"mergeRequest":{"findingReportsComparer":{"status":"PARSED","report":{
			"added":[{"uuid":"a1","severity":"CRITICAL","title":"SQL injection","location":{"file":"cart/cart.go","line":"23"}}],
			"fixed":[{"uuid":"b2","severity":"LOW","title":"Weak hash"}]}}}`)
	default:
		r.Body = io.NopCloser(bytes.NewReader(body))
		t.Builtin(w, r)
	}
}
