package oauth

import (
	"encoding/base64"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/test/gitlabtest"
)

func TestACodeWorksOnceAndOnlyForItsClient(t *testing.T) {
	r := newRig(t)
	id := r.newClient()
	code := r.code(id)
	for _, wrong := range [][3]string{
		{"code_verifier", verifier + "x", "invalid_grant"},
		{"code_verifier", "", "invalid_grant"},
		{"redirect_uri", back + "x", "invalid_grant"},
		{"client_id", r.newClient(), "another client"},
		{"code", id, "invalid_grant"},
		{"resource", "https://other.example.com/mcp", "invalid_target"},
		{"grant_type", "password", "unsupported_grant_type"},
	} {
		r.redeem(id, code, wrong[0], wrong[1]).expect(http.StatusBadRequest, wrong[2])
	}
	r.send(http.MethodPost, tokenPath, "{}", "Content-Type", "application/json").expect(http.StatusBadRequest, "x-www-form-urlencoded")
	r.later = codeLifetime
	r.redeem(id, code).expect(http.StatusBadRequest, "expired")
	if sent := r.gitlab.RequestsTo("POST /oauth/token"); len(sent) != 0 {
		t.Errorf("%d refused requests reached GitLab", len(sent))
	}
	r.later = 0
	access := r.redeem(id, code).expect(http.StatusOK, `"token_type":"Bearer"`, `"scope":"api"`).get("access_token")
	r.redeem(id, code).expect(http.StatusBadRequest, "invalid_grant")
	if !r.works(access) {
		t.Error("the token does not work")
	}
}

func TestAClientWithASecretMustGiveIt(t *testing.T) {
	r := newRig(t)
	registered := r.register(clientMetadata{Redirects: []string{back}, AuthMethod: authBasic}).expect(http.StatusCreated, `"client_secret_expires_at":0`)
	id, secret := registered.get("client_id"), registered.get("client_secret")
	code := r.code(id)
	r.redeem(id, code).expect(http.StatusUnauthorized, "invalid_client")
	refresh := r.redeem(id, code, "client_secret", secret).expect(http.StatusOK).get("refresh_token")
	r.refresh(id, refresh, "client_secret", "wrong").expect(http.StatusUnauthorized, "invalid_client")
	r.revoke(id, refresh).expect(http.StatusUnauthorized, "invalid_client")
	r.send(http.MethodPost, tokenPath, url.Values{"grant_type": {"refresh_token"}, "refresh_token": {refresh}}.Encode(),
		"Authorization", "Basic "+base64.StdEncoding.EncodeToString([]byte(id+":"+secret))).expect(http.StatusOK)
}

func TestARefreshReplacesBothTokens(t *testing.T) {
	r := newRig(t)
	id := r.newClient()
	access, refresh := r.signIn(id)
	r.later = 2*time.Hour - expiryMargin/2
	if r.works(access) {
		t.Error("the token was taken in GitLab's last minute")
	}
	r.refresh(r.newClient(), refresh).expect(http.StatusBadRequest, "another client")
	r.refresh(id, access).expect(http.StatusBadRequest, "invalid_grant")
	fresh := r.refresh(id, refresh).expect(http.StatusOK)
	r.refresh(id, refresh).expect(http.StatusBadRequest, "invalid_grant")
	r.later = 0
	if r.works(access) || !r.works(fresh.get("access_token")) || r.works(fresh.get("refresh_token")) {
		t.Error("only the new access token should work")
	}
}

func TestGitLabsTroubleSignsNobodyOut(t *testing.T) {
	r := newRig(t)
	id := r.newClient()
	_, refresh := r.signIn(id)
	r.gitlab.HandleTimes("POST /oauth/*rest", 2, gitlabtest.Canned(http.StatusBadGateway, "down"))
	r.refresh(id, refresh).expect(http.StatusServiceUnavailable, "temporarily_unavailable")
	r.revoke(id, refresh).expect(http.StatusServiceUnavailable)
	r.options.Application.Secret = "mistyped"
	r.refresh(id, refresh).expect(http.StatusServiceUnavailable)
	if !strings.Contains(r.logs.String(), "Check the Application ID and its secret") {
		t.Errorf("the log is %s", &r.logs)
	}
	r.options.Application.Secret = r.application.Secret
	r.refresh(id, refresh).expect(http.StatusOK)
}

func TestRevokingEitherTokenEndsBoth(t *testing.T) {
	r := newRig(t)
	id := r.newClient()
	for _, revoked := range []string{"access", "refresh", "expired access"} {
		access, refresh := r.signIn(id)
		token := map[bool]string{true: refresh, false: access}[revoked == "refresh"]
		r.revoke(r.newClient(), token).expect(http.StatusBadRequest, "another client")
		if grants := r.gitlab.Grants(); revoked == "expired access" {
			r.gitlab.Update(func() { grants[len(grants)-1].Expires = time.Now() })
			r.later = 2 * time.Hour
		}
		r.revoke(id, token).expect(http.StatusOK)
		r.refresh(id, refresh).expect(http.StatusBadRequest, "invalid_grant")
		if r.works(access) {
			t.Errorf("the access token outlived the %s token", revoked)
		}
	}
	r.gitlab.ClearRequests()
	if r.revoke(id, r.gitlab.Token).expect(http.StatusOK); len(r.gitlab.Requests()) != 0 {
		t.Error("a token that is not ours was passed on")
	}
}

func TestKeysRotate(t *testing.T) {
	const secondKey = "second-key-second-key-second-key"
	r := newRig(t)
	active, idle := r.newClient(), r.newClient()
	old, refresh := r.signIn(active)
	idleAccess, idleRefresh := r.signIn(idle)
	r.options.Keys = []string{secondKey, firstKey}
	if !r.works(old) {
		t.Error("the older key no longer opens")
	}
	fresh := r.refresh(active, refresh).expect(http.StatusOK)
	r.options.Keys = []string{secondKey}
	if !r.works(fresh.get("access_token")) || r.works(idleAccess) {
		t.Error("only what the newer key sealed should work")
	}
	r.refresh(active, fresh.get("refresh_token")).expect(http.StatusOK)
	r.refresh(idle, idleRefresh).expect(http.StatusUnauthorized, "invalid_client")
}

func TestATokenOpensOnlyWhereItWasIssued(t *testing.T) {
	r := newRig(t)
	access, refresh := r.signIn(r.newClient())
	for name, change := range map[string]func(*Options){
		"address":     func(o *Options) { o.Origin = "https://other.example.com" },
		"application": func(o *Options) { o.Application.ID = "another" },
		"GitLab": func(o *Options) {
			o.Application.Client = must(gitlab.New(gitlab.Options{URL: r.gitlab.URL + "/other"}))
		},
	} {
		other := r.options
		change(&other)
		if _, err := New(other).GitLabToken(access); err == nil {
			t.Errorf("it opened with the same key and another %s", name)
		}
	}
	damaged := []string{strings.Replace(refresh, forRefresh.prefix(), forAccess.prefix(), 1)}
	for i := range access {
		damaged = append(damaged, access[:i], access[:i]+string(access[i]^1)+access[i+1:])
	}
	replica := r.replica()
	for _, token := range damaged {
		if _, err := replica.GitLabToken(token); err == nil {
			t.Errorf("%s opened", token)
		}
	}
}
