package gitlabtest

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
	"strings"
)

// Role is an access level. A user has the same one in every group and project.
type Role int

// The roles, with GitLab's numbers from Guest to Owner.
const (
	Anyone     Role = 0 // no token
	SignedIn   Role = 1 // a member of nothing
	Guest      Role = 10
	Reporter   Role = 20
	Developer  Role = 30
	Maintainer Role = 40
	Owner      Role = 50
	Admin      Role = 60
)

// User is an account with one personal access token.
type User struct {
	ID        int    `json:"id"`
	Username  string `json:"username"`
	Name      string `json:"name"`
	State     string `json:"state"`
	AvatarURL string `json:"avatar_url"`
	WebURL    string `json:"web_url"`

	Role    Role     `json:"-"`
	Token   string   `json:"-"`
	Scopes  []string `json:"-"` // api at first; without it the token only reads
	Expired bool     `json:"-"`
	Revoked bool     `json:"-"`
}

// AddUser adds a user with a token of their own.
func (s *Server) AddUser(username string, role Role) *User {
	defer s.lock()()
	id := len(s.users) + 1
	u := &User{
		ID: id, Username: username, Name: strings.ToUpper(username[:1]) + username[1:], State: "active",
		AvatarURL: s.URL + "/uploads/-/system/user/avatar/" + strconv.Itoa(id) + "/avatar.png", WebURL: s.URL + "/" + username,
		Role: role, Token: "stand-in-token-of-" + username, Scopes: []string{"api"},
	}
	s.users = append(s.users, u)
	return u
}

// User returns the user with this username.
func (s *Server) User(username string) *User {
	defer s.lock()()
	return need("User", s.users, func(u *User) bool { return u.Username == username })
}

func (u *User) email() string { return u.Username + "@example.com" }

func (s *Server) authenticate(r *http.Request) *User {
	bearer, _ := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer ")
	token := cmp.Or(r.URL.Query().Get("private_token"), r.Header.Get("Private-Token"), bearer)
	if token == "" {
		return nil
	}
	refuse := func(status int, code, description string) reply {
		return reply{status, fields{"error": code, "error_description": description}}
	}
	u := find(s.users, func(u *User) bool { return u.Token == token })
	switch {
	case u == nil:
		halt(unauthorized())
	case u.Expired:
		halt(refuse(http.StatusUnauthorized, "invalid_token", "Token is expired. You can either do re-authorization or token refresh."))
	case u.Revoked:
		halt(refuse(http.StatusUnauthorized, "invalid_token", "Token was revoked. You have to re-authorize from the user."))
	}
	if scopes := acceptedScopes(r); len(scopes) > 0 && len(without(scopes, u.Scopes...)) == len(scopes) {
		refusal := refuse(http.StatusForbidden, "insufficient_scope", "The request requires higher privileges than provided by the access token.")
		refusal.body.(fields)["scope"] = strings.Join(scopes, " ")
		halt(refusal)
	}
	return u
}

// acceptedScopes is empty where any scope will do.
func acceptedScopes(r *http.Request) []string {
	switch path := strings.TrimPrefix(r.URL.Path, apiRoot); {
	case !isRead(r.Method):
		return []string{"api"}
	case path == "/personal_access_tokens/self":
		return nil
	case strings.HasPrefix(path, "/user") || path == "/metadata" || path == "/version":
		return []string{"api", "read_api", "read_user"}
	case strings.Contains(path, "/repository/files/"):
		return []string{"api", "read_api", "read_repository"}
	}
	return []string{"api", "read_api"}
}

// usersByID drops unknown ids silently, as GitLab does.
func (s *Server) usersByID(ids []int) []*User {
	users := []*User{}
	for _, id := range ids {
		if u := find(s.users, func(u *User) bool { return u.ID == id }); u != nil && !slices.Contains(users, u) {
			users = append(users, u)
		}
	}
	return users
}

func userRoutes() []route {
	return []route{
		on("GET /user", SignedIn, func(c *call) reply {
			return success(struct {
				*User
				Email   string `json:"email"`
				IsAdmin bool   `json:"is_admin,omitempty"`
			}{c.user, c.user.email(), c.role() == Admin})
		}),
		on("GET /users", SignedIn, listUsers),
		on("GET /users/:user_id", SignedIn, func(c *call) reply {
			id := c.pathInt("user_id")
			return success(need("User", c.server.users, func(u *User) bool { return u.ID == id }))
		}),
		on("GET /projects/:id/users", Anyone, listUsers),
		on("GET /projects/:id/members", SignedIn, listMembers),
		on("GET /projects/:id/members/all", SignedIn, listMembers),
		on("GET /groups/:id/members", SignedIn, listMembers),
		on("GET /groups/:id/members/all", SignedIn, listMembers),
	}
}

func listUsers(c *call) reply {
	return page(c, filter(c.server.users, func(u *User) bool {
		return containsFold(u.Username, c.text("search")) && (c.text("username") == "" || strings.EqualFold(c.text("username"), u.Username))
	}))
}

func listMembers(c *call) reply {
	type member struct {
		*User
		AccessLevel Role `json:"access_level"`
	}
	members := filter(c.server.users, func(u *User) bool {
		return u.Role >= Guest && u.Role <= Owner && containsFold(u.Username, c.text("query"))
	})
	return page(c, convert(members, func(u *User) member { return member{u, u.Role} }))
}
