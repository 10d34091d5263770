package oauth

import (
	"encoding/json"
	"html"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/gitlab/auth"
	"gitlab-mcp/internal/test/gitlabtest"
)

const (
	origin   = "https://mcp.example.com"
	back     = "https://client.example.com/back"
	verifier = "a-verifier-of-forty-three-characters-or-more"
	firstKey = "first-key-first-key-first-key-first-key"
)

// rig is a browser and a client in front of a server. Every request meets a new replica, so none can keep anything.
type rig struct {
	t           *testing.T
	gitlab      *gitlabtest.Server
	application *gitlabtest.Application
	options     Options
	later       time.Duration // how far the replicas' clock is ahead
	web         *http.Client  // for metadata documents
	cookie      string
	logs        strings.Builder
}

func newRig(t *testing.T) *rig {
	r := &rig{t: t, gitlab: gitlabtest.New(t)}
	r.application = r.gitlab.AddApplication(origin + CallbackPath)
	r.options = Options{
		Application: auth.Application{
			Client: must(gitlab.New(gitlab.Options{URL: r.gitlab.URL})),
			ID:     r.application.ID, Secret: r.application.Secret, Scopes: []string{"api"},
		},
		Origin: origin, MCPPath: "/mcp", Keys: []string{firstKey}, Log: slog.New(slog.NewTextHandler(&r.logs, nil)),
	}
	t.Cleanup(func() { r.checkNoSecret(r.logs.String()) })
	return r
}

func (r *rig) replica() *Server {
	s := New(r.options)
	s.now = func() time.Time { return time.Now().Add(r.later) }
	if r.web != nil {
		s.documents.client.Transport = r.web.Transport
	}
	return s
}

func (r *rig) checkNoSecret(text string) {
	r.t.Helper()
	secrets := []string{r.application.Secret, firstKey}
	for _, g := range r.gitlab.Grants() {
		secrets = append(secrets, g.Code, g.AccessToken, g.RefreshToken)
	}
	for _, secret := range secrets {
		if secret != "" && strings.Contains(text, secret) {
			r.t.Errorf("a secret shows in %s", text)
		}
	}
}

type answer struct {
	*httptest.ResponseRecorder
	t *testing.T
}

// send takes headers as pairs of name and value.
func (r *rig) send(method, target, body string, headers ...string) answer {
	r.t.Helper()
	request := httptest.NewRequest(method, target, strings.NewReader(body))
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	request.Header.Set("Cookie", r.cookie)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	mux, w := http.NewServeMux(), httptest.NewRecorder()
	r.replica().AddRoutes(mux)
	mux.ServeHTTP(w, request)
	if set := w.Header().Get("Set-Cookie"); set != "" {
		r.cookie, _, _ = strings.Cut(set, ";")
	}
	r.checkNoSecret(w.Body.String() + w.Header().Get("Location"))
	return answer{w, r.t}
}

func (a answer) expect(status int, phrases ...string) answer {
	a.t.Helper()
	if a.Code != status || status >= 400 && a.Header().Get("Location") != "" {
		a.t.Fatalf("got %d, want %d: %s %s", a.Code, status, a.Header().Get("Location"), a.Body)
	}
	for _, phrase := range phrases {
		if !strings.Contains(html.UnescapeString(a.Body.String()), phrase) {
			a.t.Errorf("%q is missing from %s", phrase, a.Body)
		}
	}
	return a
}

func (a answer) get(path string) string { return gjson.Get(a.Body.String(), path).String() }

func (a answer) location() *url.URL {
	a.t.Helper()
	return must(url.Parse(a.expect(http.StatusSeeOther).Header().Get("Location")))
}

func (r *rig) register(metadata clientMetadata) answer {
	return r.send(http.MethodPost, registerPath, string(must(json.Marshal(metadata))))
}

func (r *rig) newClient() string {
	return r.register(clientMetadata{Name: "A client", Redirects: []string{back}}).expect(http.StatusCreated).get("client_id")
}

// with lays changes, as pairs of name and value, over parameters. An empty value removes one.
func with(params url.Values, changes []string) string {
	for i := 0; i < len(changes); i += 2 {
		if params.Set(changes[i], changes[i+1]); changes[i+1] == "" {
			params.Del(changes[i])
		}
	}
	return params.Encode()
}

func (r *rig) authorize(id string, changes ...string) answer {
	return r.send(http.MethodGet, authorizePath+"?"+with(url.Values{
		"response_type": {"code"}, "client_id": {id}, "redirect_uri": {back}, "state": {"a b&c"},
		"code_challenge": {digest(verifier)}, "code_challenge_method": {"S256"}, "resource": {origin + "/mcp"},
	}, changes), "")
}

var requestField = regexp.MustCompile(`name="request" value="([^"]+)"`)

func (r *rig) decide(page answer, decision string, headers ...string) answer {
	r.t.Helper()
	form := url.Values{"request": {requestField.FindStringSubmatch(page.expect(http.StatusOK).Body.String())[1]}, "decision": {decision}}
	return r.send(http.MethodPost, authorizePath, form.Encode(), headers...)
}

// atGitLab answers GitLab's page, and returns the address to which GitLab sends the browser.
func (r *rig) atGitLab(page *url.URL, form string) string {
	request := must(http.NewRequestWithContext(r.t.Context(), http.MethodPost, page.String(), strings.NewReader(form)))
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		r.t.Fatal(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusFound {
		r.t.Fatalf("GitLab answered %s", must(io.ReadAll(response.Body)))
	}
	return response.Header.Get("Location")
}

// approve goes through both pages, and returns where the browser ends up.
func (r *rig) approve(id string, changes ...string) *url.URL {
	r.t.Helper()
	return r.send(http.MethodGet, r.atGitLab(r.decide(r.authorize(id, changes...), "allow").location(), ""), "").location()
}

func (r *rig) code(id string) string { return r.approve(id).Query().Get("code") }

func (r *rig) redeem(id, code string, changes ...string) answer {
	return r.send(http.MethodPost, tokenPath, with(url.Values{
		"grant_type": {"authorization_code"}, "client_id": {id}, "code": {code}, "code_verifier": {verifier}, "redirect_uri": {back},
	}, changes))
}

func (r *rig) signIn(id string) (access, refresh string) {
	r.t.Helper()
	issued := r.redeem(id, r.code(id)).expect(http.StatusOK)
	return issued.get("access_token"), issued.get("refresh_token")
}

func (r *rig) refresh(id, token string, changes ...string) answer {
	return r.send(http.MethodPost, tokenPath, with(url.Values{"grant_type": {"refresh_token"}, "client_id": {id}, "refresh_token": {token}}, changes))
}

func (r *rig) revoke(id, token string) answer {
	return r.send(http.MethodPost, revokePath, url.Values{"client_id": {id}, "token": {token}}.Encode())
}

// works reports whether the access token opens, and GitLab knows what is inside.
func (r *rig) works(access string) bool {
	token, err := r.replica().GitLabToken(access)
	if err != nil {
		return false
	}
	_, err = auth.Identify(r.t.Context(), r.options.Application.Client, token)
	return err == nil
}
