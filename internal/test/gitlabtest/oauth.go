package gitlabtest

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"html"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"
)

const (
	codeLifetime  = 10 * time.Minute
	maxOAuthState = 10_000
)

// Application is a registered OAuth application.
type Application struct {
	ID          string
	Secret      string // empty for a public application
	RedirectURI string
	Scopes      []string      // api at first
	Lifetime    time.Duration // of an access token; two hours at first
	User        *User         // whoever is signed in in the browser; the owner at first
}

// Grant is one approval: a code at first, and a pair of tokens once that is redeemed. A refresh makes a new Grant.
type Grant struct {
	Code, AccessToken, RefreshToken string
	Expires                         time.Time // of the code, then of the access token
	Revoked                         bool

	application         *Application
	user                *User
	scopes              []string
	redirect, challenge string
}

// oauthState is what the OAuth endpoints keep.
type oauthState struct {
	applications []*Application
	grants       []*Grant
}

// AddApplication registers a confidential application, and turns on the endpoints below /oauth.
func (s *Server) AddApplication(redirectURI string) *Application {
	for pattern, answer := range map[string]func(http.Header, *http.Request) reply{
		"* /oauth/authorize": s.oauthAuthorize, "POST /oauth/token": s.oauthToken,
		"POST /oauth/revoke": s.oauthRevoke, "GET /oauth/token/info": s.oauthTokenInfo,
	} {
		s.Handle(pattern, func(w http.ResponseWriter, r *http.Request) {
			unlock := s.lock()
			status, body := answer(w.Header(), r).encode(w.Header())
			unlock()
			w.WriteHeader(status)
			_, _ = w.Write(body)
		})
	}
	a := &Application{
		ID: randomHex(), Secret: "gloas-" + randomHex(), RedirectURI: redirectURI,
		Scopes: []string{"api"}, Lifetime: 2 * time.Hour, User: s.User("owner"),
	}
	defer s.lock()()
	s.oauth.applications = append(s.oauth.applications, a)
	return a
}

// Grants returns every grant so far, oldest first.
func (s *Server) Grants() []*Grant {
	defer s.lock()()
	return slices.Clone(s.oauth.grants)
}

// IssueTokens gives the application's user a pair of tokens, as if they had signed in.
func (s *Server) IssueTokens(a *Application) *Grant {
	defer s.lock()()
	return s.issueTokens(&Grant{application: a, user: a.User, scopes: a.Scopes})
}

func (s *Server) issueTokens(from *Grant) *Grant {
	g := &Grant{
		AccessToken: randomHex(), RefreshToken: randomHex(), Expires: time.Now().Add(from.application.Lifetime),
		application: from.application, user: from.user, scopes: from.scopes,
	}
	s.oauth.grants = append(s.oauth.grants, g)
	return g
}

func randomHex() string { return fmt.Sprintf("%x", sha256.Sum256([]byte(rand.Text()))) }

func (g *Grant) expired() bool { return !time.Now().Before(g.Expires) }

func (s *Server) application(id string) *Application {
	return find(s.oauth.applications, func(a *Application) bool { return a.ID == id })
}

// allowsRedirect lets an address gain a query, and one on 127.0.0.1 change its port.
func (a *Application) allowsRedirect(uri string) bool {
	got, err := url.Parse(uri)
	want, _ := url.Parse(a.RedirectURI)
	return err == nil && got.Scheme == want.Scheme && got.Path == want.Path &&
		(got.Host == want.Host || got.Hostname() == "127.0.0.1" && want.Hostname() == "127.0.0.1")
}

func oauthPage(body string) reply {
	return success(blob{"text/html; charset=utf-8", []byte("<!DOCTYPE html><title>GitLab stand-in</title>" + body)})
}

// oauthAuthorize shows a form that posts to its own address. Only a denial is reported to the redirect URI.
func (s *Server) oauthAuthorize(header http.Header, r *http.Request) reply {
	query := r.URL.Query()
	a, scopes := s.application(query.Get("client_id")), strings.Fields(cmp.Or(query.Get("scope"), "api"))
	switch {
	case len(query.Get("state")) > maxOAuthState:
		return reply{status: http.StatusBadRequest}
	case a == nil || !a.allowsRedirect(query.Get("redirect_uri")) || len(without(scopes, a.Scopes...)) > 0 ||
		query.Get("response_type") != "code" || !slices.Contains([]string{"", "S256"}, query.Get("code_challenge_method")):
		return oauthPage("<h1>An error has occurred</h1>")
	}
	approved := a.Secret != "" && slices.ContainsFunc(s.oauth.grants, func(g *Grant) bool {
		return g.application == a && g.user == a.User && g.AccessToken != "" && !g.Revoked
	})
	if r.Method == http.MethodGet && !approved {
		return oauthPage(`<form method="post"><button>Authorize</button><button name="deny" value="1">Cancel</button></form>`)
	}
	back, _ := url.Parse(query.Get("redirect_uri"))
	answer := back.Query()
	answer.Set("state", query.Get("state"))
	if r.PostFormValue("deny") != "" {
		answer.Set("error", "access_denied")
		answer.Set("error_description", "The resource owner or authorization server denied the request.")
	} else {
		g := &Grant{
			Code: randomHex(), Expires: time.Now().Add(codeLifetime), application: a, user: a.User, scopes: scopes,
			redirect: query.Get("redirect_uri"), challenge: query.Get("code_challenge"),
		}
		s.oauth.grants = append(s.oauth.grants, g)
		answer.Set("code", g.Code)
	}
	back.RawQuery = answer.Encode()
	if r.Method == http.MethodGet {
		return oauthPage(`<a href="` + html.EscapeString(back.String()) + `">Redirecting</a><script>location = document.links[0].href</script>`)
	}
	header.Set("Location", back.String())
	return reply{status: http.StatusFound}
}

func oauthError(header http.Header, status int, code, description string) reply {
	header.Set("WWW-Authenticate", fmt.Sprintf(`Bearer realm="Doorkeeper", error=%q, error_description=%q`, code, description))
	return reply{status, fields{"error": code, "error_description": description}}
}

func (s *Server) callingApplication(r *http.Request) *Application {
	if a := s.application(r.PostFormValue("client_id")); a != nil && a.Secret == r.PostFormValue("client_secret") {
		return a
	}
	return nil
}

// oauthToken spends a code or refresh token only when it succeeds. Reusing one revokes nothing.
func (s *Server) oauthToken(header http.Header, r *http.Request) reply {
	a := s.callingApplication(r)
	if a == nil {
		return oauthError(header, http.StatusUnauthorized, "invalid_client", "Client authentication failed.")
	}
	redeems, verifier := r.PostFormValue("grant_type") == "authorization_code", r.PostFormValue("code_verifier")
	g := find(s.oauth.grants, func(g *Grant) bool {
		if redeems {
			return g.Code != "" && g.Code == r.PostFormValue("code") && !g.expired() && g.redirect == r.PostFormValue("redirect_uri")
		}
		return g.RefreshToken != "" && g.RefreshToken == r.PostFormValue("refresh_token")
	})
	sum := sha256.Sum256([]byte(verifier))
	switch {
	case g != nil && g.challenge != "" && verifier == "":
		return oauthError(header, http.StatusBadRequest, "invalid_request", "Missing required parameter: code_verifier.")
	case g == nil || g.Revoked || g.application != a || g.challenge != "" && g.challenge != base64.RawURLEncoding.EncodeToString(sum[:]):
		return oauthError(header, http.StatusBadRequest, "invalid_grant", "The provided authorization grant is invalid.")
	}
	g.Revoked = true
	fresh := s.issueTokens(g)
	return success(fields{
		"access_token": fresh.AccessToken, "token_type": "Bearer", "expires_in": int(a.Lifetime.Seconds()),
		"refresh_token": fresh.RefreshToken, "scope": strings.Join(fresh.scopes, " "), "created_at": time.Now().Unix(),
	})
}

// oauthRevoke ends both tokens, except that an expired access token leaves its refresh token working.
func (s *Server) oauthRevoke(_ http.Header, r *http.Request) reply {
	a, token := s.callingApplication(r), r.PostFormValue("token")
	g := find(s.oauth.grants, func(g *Grant) bool {
		return token != "" && (g.RefreshToken == token || g.AccessToken == token && !g.expired())
	})
	if a == nil || g != nil && g.application != a {
		return reply{http.StatusForbidden, fields{"error": "unauthorized_client", "error_description": "You are not authorized to revoke this token"}}
	}
	if g != nil {
		g.Revoked = true
	}
	return success(fields{})
}

func (s *Server) bearerGrant(r *http.Request) *Grant {
	return find(s.oauth.grants, func(g *Grant) bool {
		return g.AccessToken != "" && r.Header.Get("Authorization") == "Bearer "+g.AccessToken
	})
}

func (s *Server) oauthTokenInfo(header http.Header, r *http.Request) reply {
	g := s.bearerGrant(r)
	if g == nil || g.Revoked || g.expired() {
		refusal := oauthError(header, http.StatusUnauthorized, "invalid_token", "The access token is invalid")
		refusal.body.(fields)["state"] = "unauthorized"
		return refusal
	}
	left := int(time.Until(g.Expires).Seconds())
	return success(fields{
		"resource_owner_id": g.user.ID, "scope": g.scopes, "scopes": g.scopes, "expires_in": left, "expires_in_seconds": left,
		"created_at": g.Expires.Add(-g.application.Lifetime).Unix(), "application": fields{"uid": g.application.ID},
	})
}

// oauthAccount returns a copy of the user whose OAuth token the request bears, with that token in place of their own.
func (s *Server) oauthAccount(r *http.Request) *User {
	g := s.bearerGrant(r)
	if g == nil {
		return nil
	}
	if r.URL.Path == apiRoot+"/personal_access_tokens/self" && !g.Revoked && !g.expired() {
		halt(badRequest("400 Bad request - This endpoint requires token type to be a personal access token"))
	}
	account := *g.user
	account.Token, account.Scopes, account.Expired, account.Revoked = g.AccessToken, g.scopes, g.expired(), g.Revoked
	return &account
}
