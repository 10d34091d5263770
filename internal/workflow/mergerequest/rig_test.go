package mergerequest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"gitlab-mcp/generated"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/engine/policy"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/instance"
	"gitlab-mcp/internal/instance/tier"
	"gitlab-mcp/internal/test/gitlabtest"
)

// one is the stand-in's pattern for a merge request.
const one = " /projects/:id/merge_requests/:iid"

const noRoute = `{"error":"404 Not Found"}`

// rig calls the workflows on one merge request of its own stand-in.
type rig struct {
	*gitlabtest.Server
	t      *testing.T
	engine *engine.Engine
	mr     *gitlabtest.MergeRequest
}

func newRig(t *testing.T, rules policy.Rules) *rig {
	t.Helper()
	server, registry := gitlabtest.New(t), &engine.Registry{}
	server.SetHabits(gitlabtest.Habits{PushLag: 2})
	Register(registry)
	client, err := gitlab.New(gitlab.Options{URL: server.URL, Token: gitlab.StaticToken(server.Token)})
	if err != nil {
		t.Fatal(err)
	}
	eng, err := engine.New(engine.Setup{
		Catalog: &generated.Catalog, Registry: registry, Rules: rules,
		Instances: instance.Set{{Name: "default", Client: client, Tiers: tier.New(tier.Options{Client: client, Fixed: new(catalog.Ultimate)})}},
	})
	if err != nil {
		t.Fatal(err)
	}
	return &rig{server, t, eng, server.Review}
}

// open makes the rig's merge request one that turns before into after.
func (r *rig) open(before, after gitlabtest.Files) {
	if before != nil {
		r.Project.Commit(r.Me, "main", "Prepare", before)
	}
	r.Project.Commit(r.Me, "topic", "Change", after)
	r.mr = r.Project.AddMergeRequest(r.User("developer"), "topic", "Change")
}

func (r *rig) call(name, params string) (string, error) {
	arguments := strings.TrimSuffix(fmt.Sprintf(`{"project_id":%q,"merge_request_iid":%d,%s`, gitlabtest.ProjectPath, r.mr.IID, params), ",") + "}"
	output, err := engine.Render(r.engine.Call(r.t.Context(), nil, engine.Request{Action: "merge_request." + name, Arguments: json.RawMessage(arguments)}))
	return output.Text, err
}

func (r *rig) ok(name, params string, wanted ...string) string {
	r.t.Helper()
	text, err := r.call(name, params)
	if err != nil {
		r.t.Fatalf("%s %s: %v", name, params, err)
	}
	r.expect(text, wanted...)
	return text
}

func (r *rig) fails(name, params string, wanted ...string) {
	r.t.Helper()
	text, err := r.call(name, params)
	if err == nil {
		r.t.Fatalf("%s %s succeeded: %s", name, params, text)
	}
	r.expect(err.Error(), wanted...)
}

// refused is fails for a call that must also write nothing.
func (r *rig) refused(name, params string, wanted ...string) {
	r.t.Helper()
	r.ClearRequests()
	r.fails(name, params, wanted...)
	if writes := r.Writes(); len(writes) > 0 {
		r.t.Errorf("%s %s was refused, but sent %v", name, params, writes)
	}
}

// expect checks for each text, or for its absence if it starts with "not:".
func (r *rig) expect(text string, wanted ...string) {
	r.t.Helper()
	for _, want := range wanted {
		if sought, absent := strings.CutPrefix(want, "not:"); strings.Contains(text, sought) == absent {
			r.t.Errorf("want %q in:\n%.3000s", want, text)
		}
	}
}

// once checks that each body is published exactly once.
func (r *rig) once(bodies ...string) {
	r.t.Helper()
	times := map[string]int{}
	for _, d := range r.mr.Discussions() {
		for _, n := range d.Notes {
			times[n.Body]++
		}
	}
	for _, body := range bodies {
		if times[body] != 1 {
			r.t.Errorf("%q is published %d times", body, times[body])
		}
	}
}

// loseReply applies a request and answers 502.
func (r *rig) loseReply(w http.ResponseWriter, request *http.Request) {
	r.Builtin(httptest.NewRecorder(), request)
	w.WriteHeader(http.StatusBadGateway)
}

// edit changes the object, or each object of the list, that a route answers with.
func (r *rig) edit(pattern string, change func(map[string]any)) {
	r.Handle(pattern, func(w http.ResponseWriter, request *http.Request) {
		recorder := httptest.NewRecorder()
		r.Builtin(recorder, request)
		var reply any
		_ = json.Unmarshal(recorder.Body.Bytes(), &reply)
		objects, isList := reply.([]any)
		if !isList {
			objects = []any{reply}
		}
		for _, object := range objects {
			change(object.(map[string]any))
		}
		body, _ := json.Marshal(reply)
		gitlabtest.Canned(recorder.Code, string(body))(w, request)
	})
}

// push adds a commit to the source branch, and returns its sha. The merge request shows it after a few reads.
func (r *rig) push(files gitlabtest.Files) string {
	return r.Project.Commit(r.User("developer"), r.mr.SourceBranch, "More", files).ID
}

func (r *rig) head() string { return r.Project.Head(r.mr.SourceBranch).ID }

// follow calls an action and each continuation, and returns the answers.
func (r *rig) follow(name, params string) []string {
	r.t.Helper()
	next, own := regexp.MustCompile(`Continue with \{(.*)\}\]$`), regexp.MustCompile(`"(project_id|merge_request_iid)":[^,]*,?`)
	pages := []string{r.ok(name, params)}
	for more := next.FindStringSubmatch(pages[0]); more != nil && len(pages) < 200; more = next.FindStringSubmatch(pages[len(pages)-1]) {
		pages = append(pages, r.ok(name, own.ReplaceAllString(more[1], "")))
	}
	return pages
}

// serve answers a list's route with pages of at most so many items.
func (r *rig) serve(route string, items []string, most int) {
	r.Handle(route, func(w http.ResponseWriter, request *http.Request) {
		page, _ := strconv.Atoi(request.FormValue("page"))
		size, _ := strconv.Atoi(request.FormValue("per_page"))
		page, size = max(page, 1), min(size, most)
		next := ""
		if page*size < len(items) {
			next = strconv.Itoa(page + 1)
		}
		body := strings.Join(items[min((page-1)*size, len(items)):min(page*size, len(items))], ",")
		gitlabtest.Canned(200, "["+body+"]", "X-Next-Page", next)(w, request)
	})
}

// impatient shortens the waits for a test in which GitLab never catches up.
func impatient(t *testing.T) {
	push, check := pushPatience, checkPatience
	pushPatience, checkPatience = 10*time.Millisecond, 10*time.Millisecond
	t.Cleanup(func() { pushPatience, checkPatience = push, check })
}

func numbered(prefix string, lines int) string {
	var text strings.Builder
	for i := range lines {
		fmt.Fprintf(&text, "%s %d\n", prefix, i+1)
	}
	return text.String()
}
