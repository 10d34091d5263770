package oauth

import (
	"net/http"
	"strings"
	"testing"
)

func TestMetadataLeadsToTheEndpoints(t *testing.T) {
	r := newRig(t)
	for _, path := range []string{resourceMetadataPath, resourceMetadataPath + "/mcp"} {
		r.send(http.MethodGet, "https://other.example.com"+path, "").expect(http.StatusOK,
			`"resource":"`+origin+`/mcp"`, `"authorization_servers":["`+origin+`"]`, `"scopes_supported":["api"]`)
	}
	r.send(http.MethodGet, serverMetadataPath, "").expect(http.StatusOK, `"issuer":"`+origin+`"`, origin+tokenPath,
		`"code_challenge_methods_supported":["S256"]`, `"client_id_metadata_document_supported":false`)
	preflight := r.send(http.MethodOptions, tokenPath, "", "Access-Control-Request-Headers", "authorization").expect(http.StatusNoContent)
	if h := preflight.Header(); h.Get("Access-Control-Allow-Origin") != "*" || h.Get("Access-Control-Allow-Headers") != "authorization" {
		t.Errorf("a web client's preflight got %v", h)
	}
	r.send(http.MethodGet, tokenPath, "").expect(http.StatusMethodNotAllowed)
}

func TestTheConsentPageNamesTheClientAsText(t *testing.T) {
	r := newRig(t)
	id := r.register(clientMetadata{Name: "<img src=x>\u202e\nEditor", Redirects: []string{back}}).get("client_id")
	page := r.authorize(id).expect(http.StatusOK, "<img src=x> Editor", "client.example.com", back, "read and change", "nobody has checked")
	if strings.Contains(page.Body.String(), "<img") {
		t.Error("the name became markup")
	}
	for name, want := range map[string]string{
		"X-Frame-Options": "DENY", "Content-Security-Policy": "frame-ancestors 'none'", "Cache-Control": "no-store",
		"Set-Cookie": "HttpOnly; Secure; SameSite=Lax",
	} {
		if got := page.Header().Get(name); !strings.Contains(got, want) {
			t.Errorf("%s is %q", name, got)
		}
	}
	if len(r.gitlab.Requests()) != 0 {
		t.Error("GitLab was asked before the user")
	}
}

func TestGitLabGetsOurParametersAndTheClientItsOwn(t *testing.T) {
	r := newRig(t)
	id := r.register(clientMetadata{Redirects: []string{back + "?tab=1"}}).get("client_id")
	changes := []string{"redirect_uri", "", "scope", "mcp openid"}
	asked := r.decide(r.authorize(id, changes...), "allow").location().Query()
	if asked.Get("scope") != "api" || asked.Has("resource") || asked.Get("code_challenge_method") != "S256" || asked.Get("code_challenge") == digest(verifier) {
		t.Errorf("GitLab was asked for %v", asked)
	}
	end := r.approve(id, changes...)
	if got := end.Query(); !strings.HasPrefix(end.String(), back+"?") || got.Get("tab") != "1" || got.Get("state") != "a b&c" || got.Get("iss") != origin {
		t.Errorf("the browser ended at %s", end)
	}
}

func TestABadRequestGetsAPageAndNoRedirect(t *testing.T) {
	r := newRig(t)
	id := r.newClient()
	for _, wrong := range [][3]string{
		{"redirect_uri", "https://other.example.com/back", "not one that the client has registered"},
		{"redirect_uri", back + "?next=1", "not one"},
		{"redirect_uri", back + "/../other", "not one"},
		{"redirect_uri", "https://client.example.com:8443/back", "not one"},
		{"client_id", id[:len(id)-4], "does not know the client"},
		{"client_id", "", "does not know the client"},
		{"code_challenge", "", "PKCE"},
		{"code_challenge", "short", "PKCE"},
		{"code_challenge_method", "plain", "PKCE"},
		{"response_type", "token", "response_type=code"},
		{"resource", "https://other.example.com/mcp", "invalid_target"},
		{"state", strings.Repeat("s", 4000), "too long"},
		{"state", "\xff", "not text"},
	} {
		r.authorize(id, wrong[0], wrong[1]).expect(http.StatusBadRequest, wrong[2])
	}
	r.send(http.MethodGet, authorizePath+"?state=1&state=2", "").expect(http.StatusBadRequest, "more than once")
	if long := strings.Repeat("s", 2400); r.approve(id, "state", long).Query().Get("state") != long {
		t.Error("a long state did not come back")
	}
}

func TestDenialReachesTheClient(t *testing.T) {
	r := newRig(t)
	id := r.newClient()
	here := r.decide(r.authorize(id), "deny")
	there := r.send(http.MethodGet, r.atGitLab(r.decide(r.authorize(id), "allow").location(), "deny=1"), "")
	for _, denied := range []answer{here, there} {
		if end := denied.location(); end.Host != "client.example.com" || end.Query().Get("error") != "access_denied" ||
			end.Query().Get("state") != "a b&c" || end.Query().Has("code") {
			t.Errorf("the browser ended at %s", end)
		}
	}
}

func TestASignInStaysInItsBrowser(t *testing.T) {
	r := newRig(t)
	id := r.newClient()
	page := r.authorize(id)
	r.authorize(id) // a second tab
	r.decide(page, "allow", "Cookie", "").expect(http.StatusForbidden, "another browser")
	r.decide(page, "allow", "Origin", "https://other.example.com").expect(http.StatusForbidden, "consent page")
	toGitLab := r.decide(page, "allow", "Origin", origin).location()
	callback := r.atGitLab(toGitLab, "")
	r.send(http.MethodGet, callback, "", "Cookie", "__Host-gitlab-mcp=another").expect(http.StatusForbidden, "another browser")

	// The form's value cannot stand in for a consent that was never given.
	unanswered := requestField.FindStringSubmatch(page.Body.String())[1]
	for _, state := range []string{unanswered, strings.Replace(unanswered, forConsent.prefix(), forState.prefix(), 1)} {
		r.send(http.MethodGet, CallbackPath+"?code=1&state="+state, "").expect(http.StatusBadRequest, "did not begin here")
	}
	r.later = stepLifetime
	r.decide(page, "allow").expect(http.StatusBadRequest, "expired")
	r.send(http.MethodGet, callback, "").expect(http.StatusBadRequest, "expired")
}
