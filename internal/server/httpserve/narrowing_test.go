package httpserve

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gitlab-mcp/internal/test/gitlabtest"
)

func writeSettings(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "settings.yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// offered names those of a few sample tools that are listed.
func (r *replica) offered(headers ...string) string {
	r.t.Helper()
	list := r.post(listTools, headers...).expect(r.t, http.StatusOK).body
	var found []string
	for _, tool := range []string{"issue_list", "issue_create", "label_list", "wiki_list"} {
		if strings.Contains(list, `"name":"gitlab_`+tool+`"`) {
			found = append(found, tool)
		}
	}
	return strings.Join(found, " ")
}

func TestHeadersNarrowAndNeverWiden(t *testing.T) {
	gitlab := gitlabtest.New(t)
	r, token := prepare(t, gitlab, "TOOL_SURFACE=individual", "GITLAB_TOOLSETS=issue,label").start(), bearer(gitlab.Token)
	for _, c := range [][2]string{
		{"X-MCP-Readonly: TRUE", "issue_list label_list"},
		{"X-MCP-Readonly: false, true", "issue_list label_list"},
		{"X-MCP-Toolsets: issue, wiki", "issue_list issue_create"},
		{"X-MCP-Toolsets: wiki", ""},
		{"X-MCP-Toolsets: all", "issue_list issue_create label_list"},
		{"X-MCP-Readonly: false", "issue_list issue_create label_list"},
	} {
		if got := r.offered(token, c[0]); got != c[1] {
			t.Errorf("%s: got %q, want %q", c[0], got, c[1])
		}
	}
	r.post(listTools, token, "X-MCP-Readonly: maybe").expect(t, http.StatusBadRequest, "true or false")
	r.post(listTools, token, "X-MCP-Toolsets: issues").expect(t, http.StatusBadRequest, "X-MCP-Toolsets", "the nearest is issue")

	open, create := prepare(t, gitlab).start(), toolCall("issue.create", project+`,"title":"A"`)
	open.post(create, token, "X-MCP-Readonly: 1").expect(t, http.StatusOK, "read-only (X-MCP-Readonly)")
	open.post(create, token, "X-MCP-Toolsets: label").expect(t, http.StatusOK, "not in X-MCP-Toolsets")
	open.post(toolCall("server.status", ""), token, "X-MCP-Toolsets: label").expect(t, http.StatusOK, "X-MCP-Toolsets")
	prepare(t, gitlab, "GITLAB_READ_ONLY=true").start().post(create, token, "X-MCP-Readonly: false").expect(t, http.StatusOK, "GITLAB_READ_ONLY")
	if writes := gitlab.Writes(); len(writes) > 0 {
		t.Errorf("wrote %v", writes)
	}
	if created := open.post(create, token); !created.succeeded() {
		t.Errorf("a header outlived its request: %s", created.body)
	}
}

func TestEachCallersListingFollowsTheirScopes(t *testing.T) {
	gitlab := gitlabtest.New(t)
	r := prepare(t, gitlab, "TOOL_SURFACE=individual", "GITLAB_TOOLSETS=issue").start()
	reader, application := gitlab.AddUser("reader", gitlabtest.Developer), gitlab.AddApplication(publicURL)
	gitlab.Update(func() { reader.Scopes, application.Scopes = []string{"read_api"}, []string{"read_api"} })
	for token, want := range map[string]string{
		reader.Token: "issue_list", gitlab.IssueTokens(application).AccessToken: "issue_list",
		gitlab.Token: "issue_list issue_create", "unknown": "issue_list issue_create",
	} {
		if got := r.offered(bearer(token)); got != want {
			t.Errorf("%s: got %q, want %q", token, got, want)
		}
	}
}
