package gitlabtest

import (
	"cmp"
	"net/http"
	"slices"
	"strings"
	"time"
)

// accessToken is a personal access token.
type accessToken struct {
	ID        int       `json:"id"`
	Name      string    `json:"name"`
	Scopes    []string  `json:"scopes"`
	UserID    int       `json:"user_id"`
	CreatedAt time.Time `json:"created_at"`
	ExpiresAt *string   `json:"expires_at"`

	secret string
}

// token finds one of the user's tokens: User.Token, or one made through the API.
func (u *User) token(secret string) *accessToken {
	if secret == u.Token {
		return &accessToken{ID: u.ID, Name: "stand-in", Scopes: u.Scopes, UserID: u.ID, CreatedAt: u.CreatedAt}
	}
	return find(u.tokens, func(t *accessToken) bool { return t.secret == secret })
}

func sentToken(r *http.Request) string {
	bearer, _ := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer ")
	return cmp.Or(r.URL.Query().Get("private_token"), r.Header.Get("Private-Token"), bearer)
}

func (s *Server) authenticate(r *http.Request, route route) *User {
	secret := sentToken(r)
	if secret == "" {
		return nil
	}
	refuse := func(status int, code, description string) reply {
		return reply{status, fields{"error": code, "error_description": description}}
	}
	u := cmp.Or(s.oauthAccount(r), find(s.users, func(u *User) bool { return u.token(secret) != nil }))
	switch {
	case u == nil:
		halt(unauthorized())
	case u.Expired:
		halt(refuse(http.StatusUnauthorized, "invalid_token", "Token is expired. You can either do re-authorization or token refresh."))
	case u.Revoked:
		halt(refuse(http.StatusUnauthorized, "invalid_token", "Token was revoked. You have to re-authorize from the user."))
	case u.State == "blocked":
		halt(message(http.StatusForbidden, "403 Forbidden - Your account has been blocked."))
	}
	named := namedScopes(route.pattern.path())
	accepted := strings.Fields(named)
	if !isRead(r.Method) {
		accepted = []string{"api"} // although the refusal names the others too
	}
	if named != "" && !slices.ContainsFunc(u.token(secret).Scopes, func(scope string) bool { return slices.Contains(accepted, scope) }) {
		refusal := refuse(http.StatusForbidden, "insufficient_scope", "The request requires higher privileges than provided by the access token.")
		refusal.body.(fields)["scope"] = named
		halt(refusal)
	}
	return find(s.users, func(own *User) bool { return own.ID == u.ID })
}

// namedScopes is what a refusal lists, repeats included. It is empty where any scope will do.
func namedScopes(path string) string {
	switch {
	case path == "/personal_access_tokens/self":
		return ""
	case path == "/metadata" || path == "/version":
		return "read_user ai_features ai_workflows api read_api"
	case strings.HasPrefix(path, "/user"):
		return "read_user ai_workflows api read_api"
	case strings.Contains(path, "/repository/files/"):
		return "read_repository ai_workflows api read_api"
	case strings.HasSuffix(path, "/issues") || strings.HasSuffix(path, "/:issue_iid"):
		return "ai_workflows mcp mcp api read_api"
	}
	return "ai_workflows api read_api"
}

func tokenRoutes() []route {
	return []route{
		on("GET /personal_access_tokens/self", SignedIn, func(c *call) reply { return success(c.user.token(sentToken(c.request))) }),
		on("POST /users/:user_id/personal_access_tokens", Admin, createToken),
	}
}

func createToken(c *call) reply {
	c.require("name", "scopes")
	u, id, now := pathUser(c), c.server.nextID(), c.server.now()
	t := &accessToken{
		ID: id, Name: c.text("name"), Scopes: c.list("scopes"), UserID: u.ID, CreatedAt: now,
		ExpiresAt: new(now.AddDate(1, 0, 0).Format(time.DateOnly)), secret: "stand-in-token-" + digest(id)[:20],
	}
	c.setDate("expires_at", &t.ExpiresAt)
	u.tokens = append(u.tokens, t)
	return created(struct {
		*accessToken
		Token string `json:"token"`
	}{t, t.secret})
}
