package doctor

import (
	"context"
	"encoding/pem"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gitlab-mcp/generated"
	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/test/gitlabtest"
	"gitlab-mcp/internal/test/gittest"
)

// proxyPassword is that of a proxy which has stopped. net/http reads the variable once, and never proxies loopback,
// so only the test that names another host meets it.
const proxyPassword = "proxy-password"

func TestMain(m *testing.M) {
	os.Setenv("HTTPS_PROXY", strings.Replace(stopped(), "//", "//user:"+proxyPassword+"@", 1))
	os.Unsetenv("NO_PROXY")
	os.Unsetenv("no_proxy")
	m.Run()
}

func stopped() string {
	server := httptest.NewServer(nil)
	server.Close()
	return server.URL
}

// scene is a healthy GitLab with its settings, for a case to spoil.
type scene struct {
	*testing.T
	gitlab  *gitlabtest.Server
	env     map[string]string
	dir     string
	timeout time.Duration
}

func (s *scene) serve(handler http.HandlerFunc) {
	server := httptest.NewServer(handler)
	s.Cleanup(server.Close)
	s.env["GITLAB_URL"] = server.URL
}

// servePrivately puts GitLab behind a private authority, and returns that authority's file.
func (s *scene) servePrivately() string {
	server := httptest.NewUnstartedServer(http.HandlerFunc(s.gitlab.Builtin))
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.StartTLS()
	s.Cleanup(server.Close)
	s.env["GITLAB_URL"] = server.URL
	return s.write("ca.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})))
}

func (s *scene) write(name, text string) string {
	path := filepath.Join(s.TempDir(), name)
	gittest.Write(s, path, text)
	return path
}

func (s *scene) owner(change func(*gitlabtest.User)) {
	owner := s.gitlab.User("owner")
	s.gitlab.Update(func() { change(owner) })
}

func (s *scene) scopes(scopes ...string) { s.owner(func(u *gitlabtest.User) { u.Scopes = scopes }) }

func (s *scene) examine() Report {
	getenv := func(name string) string { return s.env[name] }
	cfg, err := config.Load(nil, getenv)
	if err != nil {
		s.Fatal(err)
	}
	cfg.Machine.Dir = s.dir
	ctx, cancel := context.WithTimeout(s.Context(), s.timeout)
	defer cancel()
	return Run(ctx, cfg, getenv)
}

func TestFindings(t *testing.T) {
	const unreached = " skip skip skip skip skip"
	for _, c := range []struct {
		name  string
		spoil func(*scene)
		// results are those of url, tls, proxy, token, scopes, version, tier and project, on the last instance.
		results, says string
	}{
		{"healthy", func(*scene) {}, "ok ok ok ok ok ok ok ok", "owner, from GITLAB_TOKEN; it does not expire"},
		{"nothing listens", func(s *scene) { s.env["GITLAB_URL"] = stopped() }, "FAIL skip ok" + unreached, "VPN"},
		{"silence", func(s *scene) {
			s.timeout = 200 * time.Millisecond
			s.serve(func(http.ResponseWriter, *http.Request) { <-s.Context().Done() })
		}, "FAIL skip ok" + unreached, "Timed out"},
		{"private authority", func(s *scene) { s.servePrivately() }, "skip FAIL ok" + unreached, "set GITLAB_CA_CERT"},
		{"trusted authority", func(s *scene) { s.env["GITLAB_CA_CERT"] = s.servePrivately() }, "ok ok ok ok ok ok ok ok", "ca.pem"},
		{"dead proxy", func(s *scene) { s.env["GITLAB_URL"] = "https://gitlab.invalid" }, "skip skip FAIL" + unreached, "NO_PROXY"},
		{"sign-in page", func(s *scene) {
			s.serve(gitlabtest.Canned(200, "<html><title>Sign in</title></html>", "Content-Type", "text/html"))
		}, "FAIL ok ok" + unreached, "GITLAB_HEADERS"},
		{"another API", func(s *scene) { s.serve(gitlabtest.Canned(200, "{}")) }, "FAIL ok ok" + unreached, "GITLAB_URL"},
		{"wrong subpath", func(s *scene) { s.serve(http.NotFound) }, "FAIL ok ok" + unreached, "subpath"},
		{"a project's address", func(s *scene) { s.env["GITLAB_URL"] += "/my-group/my-project" }, "FAIL ok ok" + unreached, "but above it"},
		{"no token", func(s *scene) { delete(s.env, "GITLAB_TOKEN") }, "ok ok ok FAIL skip skip skip skip", "gitlab-mcp login"},
		{"wrong token", func(s *scene) {
			s.env["GITLAB_TOKEN"], s.env["GITLAB_ACCESS_TOKEN"] = "", "wrong"
		}, "ok ok ok FAIL skip skip skip skip", "from GITLAB_ACCESS_TOKEN is not accepted"},
		{"token that cannot be sent", func(s *scene) { s.env["GITLAB_TOKEN"] = "tökén" }, "skip skip skip FAIL skip skip skip skip", "ASCII"},
		{"expired token", func(s *scene) { s.owner(func(u *gitlabtest.User) { u.Expired = true }) }, "ok ok ok FAIL skip skip skip skip", "has expired"},
		{"expiring token", func(s *scene) {
			soon := time.Now().AddDate(0, 0, 3).Format(time.DateOnly)
			s.gitlab.Reply("GET /personal_access_tokens/self", 200, `{"scopes": ["api"], "expires_at": "`+soon+`"}`)
		}, "ok ok ok warn ok ok ok ok", "Replace it"},
		{"OAuth token", func(s *scene) { s.gitlab.Reply("GET /personal_access_tokens/self", 400, "{}") }, "ok ok ok ok skip ok ok ok", "OAuth"},
		{"read_api", func(s *scene) { s.scopes("read_api") }, "ok ok ok ok warn ok ok ok", "GITLAB_READ_ONLY"},
		{"read_api, read-only", func(s *scene) { s.scopes("read_api"); s.env["GITLAB_READ_ONLY"] = "1" }, "ok ok ok ok ok ok ok ok", "enough"},
		{"no API scope", func(s *scene) { s.scopes("read_user") }, "ok ok ok ok FAIL skip skip skip", "api scope"},
		{"old version", func(s *scene) { s.gitlab.SetVersion("15.11.0") }, "ok ok ok ok ok warn ok ok", "older than the catalog"},
		{"new version", func(s *scene) { s.gitlab.SetVersion("99.1.0") }, "ok ok ok ok ok warn ok ok", "GITLAB_VERSION=99.1.0"},
		{"token repeated by the server", func(s *scene) {
			s.gitlab.Reply("GET /user", 200, `{"username": "\u001b[2J\n`+s.gitlab.Token+`"}`)
		}, "ok ok ok ok ok ok ok ok", "REDACTED"},
		{"absent project", func(s *scene) { s.env["GITLAB_PROJECT"] = "no/such" }, "ok ok ok ok ok ok ok FAIL", "no/such"},
		{"project out of the toolsets", func(s *scene) { s.env["GITLAB_TOOLSETS"] = "issue" }, "ok ok ok ok ok ok ok skip", "project.get"},
		{"no project", func(s *scene) { delete(s.env, "GITLAB_PROJECT") }, "ok ok ok ok ok ok ok skip", "GITLAB_PROJECT"},
		{"checkout", func(s *scene) {
			delete(s.env, "GITLAB_PROJECT")
			s.dir = gittest.Init(s, gittest.Dir(s), "origin="+s.gitlab.URL+"/my-group/my-project.git")
		}, "ok ok ok ok ok ok ok ok", "my-group/my-project, from remote origin"},
		{"second instance", func(s *scene) {
			s.env["GITLAB_MCP_CONFIG"] = s.write("settings.yaml", fmt.Sprintf("instances: {work: {url: %q, token: wrong}}", gitlabtest.New(s).URL))
		}, "ok ok ok FAIL skip skip skip skip", "login --instance work"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			gitlab := gitlabtest.New(t)
			gitlab.SetVersion(generated.Catalog.GitLabVersion + ".0")
			s := &scene{T: t, gitlab: gitlab, timeout: time.Minute, env: map[string]string{
				"GITLAB_URL": gitlab.URL, "GITLAB_TOKEN": gitlab.Token, "GITLAB_PROJECT": "my-group/my-project",
			}}
			c.spoil(s)
			report := s.examine()
			var results []string
			for _, check := range report[len(report)-1].Checks {
				results = append(results, string(check.Result))
			}
			text := report.String()
			if strings.Join(results, " ") != c.results || !strings.Contains(text, c.says) || report.Failures() != strings.Count(c.results, "FAIL") {
				t.Errorf("want %s and %q:\n%s", c.results, c.says, text)
			}
			if strings.Contains(text, gitlab.Token) || strings.Contains(text, proxyPassword) || strings.Contains(text, "\x1b") {
				t.Errorf("shows a secret or a control character:\n%s", text)
			}
			if writes := gitlab.Writes(); len(writes) > 0 {
				t.Errorf("wrote %v", writes)
			}
		})
	}
}
