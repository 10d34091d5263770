package gitlabtest_test

import (
	"io"
	"net/http"
	"reflect"
	"strings"
	"testing"

	"gitlab-mcp/internal/test/gitlabtest"
)

const project = "/projects/my-group%2Fmy-project"

type answer struct {
	status int
	header http.Header
	body   string
}

// send makes a request such as "GET /user" and follows no redirect.
func send(t *testing.T, s *gitlabtest.Server, token, request, body string) answer {
	t.Helper()
	return sendAs(t, s, token, request, "application/json", body)
}

func sendAs(t *testing.T, s *gitlabtest.Server, token, request, contentType, body string) answer {
	t.Helper()
	method, path, _ := strings.Cut(request, " ")
	r, err := http.NewRequestWithContext(t.Context(), method, s.URL+"/api/v4"+path, strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	r.Header.Set("Content-Type", contentType)
	if token != "" {
		r.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := http.DefaultTransport.RoundTrip(r)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return answer{response.StatusCode, response.Header, string(data)}
}

func (a answer) expect(t *testing.T, status int, part string) {
	t.Helper()
	if a.status != status || !strings.Contains(a.body, part) {
		t.Errorf("got %d %s\nwant %d with %s", a.status, a.body, status, part)
	}
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestAnswers(t *testing.T) {
	const mr = project + "/merge_requests/1"
	for _, c := range []struct {
		request, body string
		status        int
		want          string
	}{
		{"GET /projects/my-group/my-project", "", 404, `{"error":"404 Not Found"}`},
		{"GET /projects/my-group%252Fmy-project", "", 404, `{"message":"404 Project Not Found"}`},
		{"GET " + project + "/issues/99", "", 404, `{"message":"404 Not found"}`},
		{"GET " + project + "/issues/one", "", 400, `{"error":"issue_iid is invalid"}`},
		{"GET " + project + "/repository/files/..%2Fx/raw", "", 400, "traversal"},
		{"GET " + project + "/issues?per_page=0", "", 400, "per_page"},
		{"GET " + project + "/issues?state=open", "", 400, "state does not have a valid value"},
		{"GET " + project + "/issues?iids=1&iids=9", "", 200, "[]"},
		{"GET " + project + "/issues?iids[]=1&iids[]=9", "", 200, `"iid":1,`},
		{"GET " + project + "/issues?iids[]=1&not[labels]=bug", "", 200, "[]"},
		{"GET /merge_requests?reviewer_username=owner", "", 200, "[]"},
		{"GET /merge_requests?reviewer_username=owner&scope=all", "", 200, "feature/discounts"},
		{"POST " + project + "/issues", `{}`, 400, `{"error":"title is missing"}`},
		{"POST " + project + "/issues", `{"title":`, 400, "does not match"},
		{"POST " + project + "/issues", `{"title":"T","assignee_ids":["me"]}`, 400, "assignee_ids is invalid"},
		{"POST " + project + "/issues", `{"title":"T","description":"a\n/close"}`, 201, `"description":"a","state":"closed"`},
		{"POST " + project + "/issues/1/notes", `{"body":"/close"}`, 202, "commands_changes"},
		{"POST " + project + "/issues/1/notes", `{"body":"/reopen"}`, 202, "Could not apply reopen command."},
		{"POST " + project + "/issues/1/notes", "{\"body\":\"```\\n/close\\n```\"}", 201, "/close"},
		{"POST " + project + "/unstar", "", 304, ""},
		{"DELETE " + project, "", 202, "202 Accepted"},
		{"DELETE " + project + "/issues/1", "", 204, ""},
		{"GET " + project + "/repository/files/README.md", "", 400, "ref is missing"},
		{"GET " + project + "/repository/files/README.md?ref=no", "", 404, "404 Commit Not Found"},
		{"GET " + project + "/repository/files/no?ref=HEAD", "", 404, "404 File Not Found"},
		{"GET " + project + "/pipelines/latest?ref=docs%2Fusage", "", 403, "403 Forbidden"},
		{"GET " + project + "/pipelines/1/bridges", "", 404, `{"message":"404 Not found"}`},
		{"GET /search?scope=blobs&search=Cart", "", 400, "scope does not have a valid value"},
		{"GET " + project + "/search?scope=wiki_blobs&search=README", "", 200, "home.md"},
		{"GET " + mr + "/raw_diffs", "", 200, "rename from docs/setup.md\nrename to docs/install.md\n"},
		{"PUT " + mr + "/merge", "", 405, "405 Method Not Allowed"},
		{"POST " + mr + "/approve", `{"sha":"stale"}`, 409, "SHA does not match"},
		{"POST " + mr + "/unapprove", "", 404, "message"},
		{"POST " + mr + "/discussions", `{"body":"x","position":{"new_line":1}}`, 400, "position[base_sha] is missing"},
		{"POST " + project + "/merge_requests", `{"title":"T","source_branch":"fix/readme","target_branch":"main"}`, 409, "!2"},
		{"GET " + project + "/variables/DEPLOY_KEY", "", 200, gitlabtest.SecretValue},
	} {
		t.Run(c.request, func(t *testing.T) {
			s := gitlabtest.New(t)
			send(t, s, s.Token, c.request, c.body).expect(t, c.status, c.want)
		})
	}
}

func TestAuthentication(t *testing.T) {
	s := gitlabtest.New(t)
	send(t, s, "", "GET /user", "").expect(t, 401, "401 Unauthorized")
	send(t, s, "", "GET "+project, "").expect(t, 404, "Project Not Found")
	s.Project.Visibility = "public"
	send(t, s, "", "GET "+project, "").expect(t, 200, gitlabtest.ProjectPath)
	send(t, s, "unknown", "GET "+project, "").expect(t, 401, "401 Unauthorized")
	send(t, s, s.User("guest").Token, "GET "+project+"/variables", "").expect(t, 403, "403 Forbidden")
	send(t, s, s.User("developer").Token, "PUT "+project+"/merge_requests/2/merge", "").expect(t, 401, "401 Unauthorized")
	s.Me.Scopes = []string{"read_api"}
	send(t, s, s.Token, "GET /personal_access_tokens/self", "").expect(t, 200, `["read_api"]`)
	send(t, s, s.Token, "POST "+project+"/ci/lint", `{"content":""}`).expect(t, 403, "insufficient_scope")
	s.Me.Expired = true
	send(t, s, s.Token, "GET /user", "").expect(t, 401, "Token is expired")
}

func TestTierProbes(t *testing.T) {
	s := gitlabtest.New(t)
	shows := func(key string) bool { return strings.Contains(send(t, s, s.Token, "GET "+project, "").body, key) }
	send(t, s, s.Token, "GET /license", "").expect(t, 404, `"error"`)
	equal(t, "Premium key on Free", shows("merge_pipelines_enabled"), false)

	s.SetTier(gitlabtest.Premium)
	s.SetVersion("18.9.0")
	send(t, s, s.Token, "GET /metadata", "").expect(t, 200, `"18.9.0-ee"`)
	send(t, s, s.Token, "GET /license", "").expect(t, 403, "")
	send(t, s, s.User("admin").Token, "GET /license", "").expect(t, 200, `"plan":"premium"`)
	send(t, s, s.Token, "GET /namespaces/my-group", "").expect(t, 200, `"plan":"default"`)
	equal(t, "Premium key", shows("merge_pipelines_enabled"), true)
	equal(t, "Ultimate key", shows("status_checks_passed"), false)
}

func TestPagesAreClamped(t *testing.T) {
	s := gitlabtest.New(t)
	for range 120 {
		s.Project.AddIssue(s.Me, "One of many", "")
	}
	first := send(t, s, s.Token, "GET "+project+"/issues?per_page=500", "")
	equal(t, "items", strings.Count(first.body, "One of many"), 100)
	equal(t, "total", first.header.Get("X-Total"), "123")
	equal(t, "next", first.header.Get("X-Next-Page"), "2")
	equal(t, "next on the last page", send(t, s, s.Token, "GET "+project+"/issues?per_page=100&page=2", "").header["X-Next-Page"], []string{""})
	equal(t, "total of commits", send(t, s, s.Token, "GET "+project+"/repository/commits", "").header.Get("X-Total"), "")
}

func TestMovedProject(t *testing.T) {
	s := gitlabtest.New(t)
	s.Project.Move("elsewhere/my-project")
	moved := send(t, s, s.Token, "GET "+project+"/issues?iids[]=2", "")
	equal(t, "status", moved.status, 301)
	send(t, s, s.Token, "GET "+strings.TrimPrefix(moved.header.Get("Location"), s.URL+"/api/v4"), "").expect(t, 200, "discount rules")
	send(t, s, s.Token, "POST "+project+"/issues", `{"title":"T"}`).expect(t, 405, "moved projects")
}

func TestOverridesAndLog(t *testing.T) {
	s := gitlabtest.New(t)
	s.HandleTimes("GET /user", 1, gitlabtest.Canned(429, "Retry later", "Retry-After", "1"))
	s.Handle("PUT /things/:name", func(w http.ResponseWriter, r *http.Request) { _, _ = io.WriteString(w, r.PathValue("name")) })
	equal(t, "Retry-After", send(t, s, s.Token, "GET /user", "").header.Get("Retry-After"), "1")
	send(t, s, s.Token, "GET /user", "").expect(t, 200, "owner")
	send(t, s, s.Token, "PUT /things/a%2Fb?x[]=1", `{"k":1}`).expect(t, 200, "a/b")

	equal(t, "reads", len(s.RequestsTo("GET /user")), 2)
	write := s.Writes()[0]
	equal(t, "logged", []string{write.String(), write.Query.Get("x[]"), string(write.Body), write.Header.Get("Authorization")},
		[]string{"PUT /things/a%2Fb", "1", `{"k":1}`, "Bearer " + s.Token})
}
