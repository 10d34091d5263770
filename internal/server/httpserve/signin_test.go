package httpserve

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
	"golang.org/x/oauth2"

	"gitlab-mcp/internal/test/gitlabtest"
)

const publicURL = "https://mcp.example.com"

func withOAuth(t *testing.T, gitlab *gitlabtest.Server, settings ...string) *replica {
	application := gitlab.AddApplication(publicURL + "/oauth/callback")
	return prepare(t, gitlab, append(settings, "GITLAB_MCP_PUBLIC_URL="+publicURL, "GITLAB_MCP_OAUTH_KEY="+strings.Repeat("k", 32),
		"GITLAB_MCP_OAUTH_CLIENT_ID="+application.ID, "GITLAB_MCP_OAUTH_CLIENT_SECRET="+application.Secret)...).start()
}

// accessToken plays a client and its user's browser.
func (r *replica) accessToken() string {
	r.t.Helper()
	var cookie string
	visit := func(method, address, body string) *httptest.ResponseRecorder {
		request, w := httptest.NewRequest(method, address, strings.NewReader(body)), httptest.NewRecorder()
		request.Header = http.Header{"Content-Type": {"application/x-www-form-urlencoded"}, "Cookie": {cookie}}
		r.Handler().ServeHTTP(w, request)
		if set := w.Header().Get("Set-Cookie"); set != "" {
			cookie, _, _ = strings.Cut(set, ";")
		}
		return w
	}
	id := gjson.Get(visit("POST", "/oauth/register", `{"redirect_uris":["editor://back"]}`).Body.String(), "client_id").String()
	page := visit("GET", "/oauth/authorize?response_type=code&code_challenge_method=S256&client_id="+id+
		"&code_challenge="+oauth2.S256ChallengeFromVerifier("verifier"), "")
	form := "decision=allow&request=" + regexp.MustCompile(`glmcp[\w-]+`).FindString(page.Body.String())
	approval, _ := http.NewRequestWithContext(r.t.Context(), http.MethodPost, visit("POST", "/oauth/authorize", form).Header().Get("Location"), nil)
	approved, err := client.Transport.RoundTrip(approval)
	if err != nil {
		r.t.Fatal(err)
	}
	defer approved.Body.Close()
	back, _ := url.Parse(visit("GET", approved.Header.Get("Location"), "").Header().Get("Location"))
	issued := visit("POST", "/oauth/token", "grant_type=authorization_code&code_verifier=verifier&client_id="+id+"&code="+back.Query().Get("code"))
	return gjson.Get(issued.Body.String(), "access_token").String()
}

func (a answer) expectChallenge(t *testing.T, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if got := a.expect(t, http.StatusUnauthorized).header.Get("WWW-Authenticate"); !strings.Contains(got, want) {
			t.Errorf("%s is not in the challenge %s", want, got)
		}
	}
}

func TestASignInAndAPlainTokenWorkSideBySide(t *testing.T) {
	gitlab := gitlabtest.New(t)
	r := withOAuth(t, gitlab)
	const metadata = `resource_metadata="` + publicURL + `/.well-known/oauth-protected-resource/mcp", scope="api"`
	r.post(listTools).expectChallenge(t, metadata)
	token := r.accessToken()
	r.post(whoAmI, bearer(token), "Host: mcp.example.com").expect(t, http.StatusOK, "owner")
	r.post(whoAmI, bearer(gitlab.AddUser("colleague", gitlabtest.Developer).Token)).expect(t, http.StatusOK, "colleague")
	for _, message := range []string{listTools, whoAmI} {
		r.post(message, bearer("unknown")).expectChallenge(t, `error="invalid_token"`, metadata)
		r.post(message, bearer(token+"A")).expectChallenge(t, `error="invalid_token"`, metadata)
	}
	prepare(t, gitlab).start().post(whoAmI, bearer(token)).expect(t, http.StatusUnauthorized, "this server has none")

	issued := gitlab.Grants()[1]
	gitlab.Update(func() { issued.Revoked = true })
	for _, message := range []string{ping, listTools, whoAmI} {
		r.post(message, bearer(token)).expect(t, http.StatusUnauthorized, "revoked").expectChallenge(t, `error="invalid_token"`, metadata)
	}
	for _, request := range gitlab.Requests() {
		if strings.Contains(request.Header.Get("Authorization"), "glmcp") {
			t.Errorf("%s passed the client's token on", request)
		}
	}
	if logs := r.logs.String(); strings.Contains(logs, token) || strings.Contains(logs, issued.AccessToken) {
		t.Errorf("the log has a token: %s", logs)
	}
}

func TestASignInIsForTheDefaultInstance(t *testing.T) {
	gitlab, other := gitlabtest.New(t), gitlabtest.New(t)
	r := withOAuth(t, gitlab, "GITLAB_MCP_CONFIG="+writeSettings(t, "instances: {other: {url: '"+other.URL+"'}}"))
	r.post(whoAmI, bearer(r.accessToken()), "GitLab-Instance: other").expect(t, http.StatusBadRequest, "for the instance default")
	if sent := other.Requests(); len(sent) > 0 {
		t.Errorf("the other GitLab got %v", sent)
	}
}

func TestOnlyADeadTokenGets401(t *testing.T) {
	gitlab := gitlabtest.New(t)
	r, user := prepare(t, gitlab).start(), gitlab.AddUser("colleague", gitlabtest.Maintainer)
	graphQL := toolCall("graphql.query", `"query":"{ currentUser { id } }"`)
	gitlab.Reply("POST /api/graphql", http.StatusUnauthorized, `{"errors":[{"message":"Invalid token"}]}`)
	gitlab.Reply("POST /projects/:id/merge_requests/:iid/approve", http.StatusUnauthorized, `{"message":"401 Unauthorized"}`)
	for _, server := range []*replica{r, withOAuth(t, gitlab)} {
		server.post(toolCall("merge_request.approve", project+`,"merge_request_iid":1`), bearer(user.Token)).expect(t, http.StatusOK, "The token is valid", "may not approve this")
		server.post(graphQL, bearer(user.Token)).expect(t, http.StatusOK, "isError")
	}
	gitlab.Update(func() { user.Expired = true })
	for _, message := range []string{whoAmI, graphQL, toolCall("issue.create", project+`,"title":"A"`)} {
		refused := r.post(message, bearer(user.Token)).expect(t, http.StatusUnauthorized, "has expired", "Authorization")
		refused.expectChallenge(t, `error="invalid_token"`)
		if strings.Contains(refused.body, "GITLAB_TOKEN") {
			t.Errorf("a remote caller is told of the server's setting: %s", refused.body)
		}
	}
}

// After a 401 a client sends the call again, which would repeat the write.
func TestATokenThatDiesAfterAWriteGetsNo401(t *testing.T) {
	gitlab := gitlabtest.New(t)
	r, user := prepare(t, gitlab).start(), gitlab.AddUser("colleague", gitlabtest.Maintainer)
	gitlab.Handle("POST /projects/:id/merge_requests/*rest", func(w http.ResponseWriter, request *http.Request) {
		gitlab.Builtin(w, request)
		gitlab.Update(func() { user.Revoked = true })
	})
	r.post(toolCall("merge_request.submit_review", project+`,"merge_request_iid":1,"summary":"Fine.","approve":true`), bearer(user.Token)).expect(t, http.StatusOK, "revoked")
	r.post(whoAmI, bearer(user.Token)).expect(t, http.StatusUnauthorized)
}
