package gitlabtest

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Role is an access level.
type Role int

// The roles, with GitLab's numbers from Guest to Owner.
const (
	Anyone     Role = 0 // no token
	SignedIn   Role = 1 // a member of nothing
	Guest      Role = 10
	Planner    Role = 15
	Reporter   Role = 20
	Developer  Role = 30
	Maintainer Role = 40
	Owner      Role = 50
	Admin      Role = 60
)

var roleNames = map[Role]string{
	Guest: "Guest", Planner: "Planner", Reporter: "Reporter", 25: "Security Manager", Developer: "Developer", Maintainer: "Maintainer", Owner: "Owner",
}

// User is an account with one personal access token.
type User struct {
	ID        int       `json:"id"`
	Username  string    `json:"username"`
	Name      string    `json:"name"`
	State     string    `json:"state"`
	AvatarURL string    `json:"avatar_url"`
	WebURL    string    `json:"web_url"`
	CreatedAt time.Time `json:"created_at"`

	Role    Role     `json:"-"` // in every group and project that was not made through the API
	Token   string   `json:"-"`
	Scopes  []string `json:"-"` // api at first; without it the token only reads
	Expired bool     `json:"-"`
	Revoked bool     `json:"-"`

	address string
	tokens  []*accessToken
}

// AddUser adds a user with a token of their own.
func (s *Server) AddUser(username string, role Role) *User {
	defer s.lock()()
	return s.addUser(username, role)
}

func (s *Server) addUser(username string, role Role) *User {
	s.lastUserID++
	id := s.lastUserID
	u := &User{
		ID: id, Username: username, Name: strings.ToUpper(username[:1]) + username[1:], State: "active",
		AvatarURL: s.URL + "/uploads/-/system/user/avatar/" + strconv.Itoa(id) + "/avatar.png", WebURL: s.URL + "/" + username,
		CreatedAt: s.now(), Role: role, Token: "stand-in-token-of-" + username, Scopes: []string{"api"},
	}
	s.users = append(s.users, u)
	return u
}

// User returns the user with this username.
func (s *Server) User(username string) *User {
	defer s.lock()()
	return need("User", s.users, func(u *User) bool { return u.Username == username })
}

func (u *User) email() string { return cmp.Or(u.address, u.Username+"@example.com") }

func (u *User) isNamed(username string) bool { return strings.EqualFold(u.Username, username) }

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

// account is a user as they see themselves, and as an administrator does.
type account struct {
	*User
	Email     string `json:"email"`
	CreatedBy *User  `json:"created_by"`
	IsAdmin   *bool  `json:"is_admin,omitempty"`
}

func viewAccount(c *call, u *User) account {
	view := account{User: u, Email: u.email(), CreatedBy: c.user}
	if c.user.Role == Admin {
		view.IsAdmin = new(u.Role == Admin)
	}
	return view
}

func pathUser(c *call) *User {
	id := c.pathInt("user_id")
	return need("User", c.server.users, func(u *User) bool { return u.ID == id })
}

func userRoutes() []route {
	return []route{
		on("GET /user", SignedIn, func(c *call) reply { return success(viewAccount(c, c.user)) }),
		on("GET /users", SignedIn, listUsers),
		on("POST /users", Admin, createUser),
		on("GET /users/:user_id", SignedIn, func(c *call) reply { return success(pathUser(c)) }),
		on("DELETE /users/:user_id", Admin, deleteUser),
		on("GET /projects/:id/users", Anyone, listUsers),
	}
}

func listUsers(c *call) reply {
	return page(c, filter(c.server.users, func(u *User) bool {
		return containsFold(u.Username, c.text("search")) && (c.text("username") == "" || u.isNamed(c.text("username"))) &&
			(c.project == nil || c.project.bestMember(u) != nil)
	}))
}

func deleteUser(c *call) reply {
	u := pathUser(c)
	for _, g := range filter(c.server.groups, func(g *Group) bool { return g.group == nil && !g.personal }) {
		owners := filter(c.server.users, func(other *User) bool { return g.roleOf(other) == Owner })
		if slices.Equal(owners, []*User{u}) && !c.flag("hard_delete") {
			return message(http.StatusConflict, "User cannot be removed while is the sole-owner of a group")
		}
	}
	c.server.users = without(c.server.users, u)
	return noContent()
}

func createUser(c *call) reply {
	c.requireFilled("email", "name", "username")
	c.requireAny("password", "reset_password", "force_random_password")
	for _, u := range c.server.users {
		if u.email() == c.text("email") {
			return message(http.StatusConflict, "Email has already been taken")
		}
		if u.isNamed(c.text("username")) {
			return message(http.StatusConflict, "Username has already been taken")
		}
	}
	role := SignedIn
	if c.flag("admin") {
		role = Admin
	}
	u := c.server.addUser(c.text("username"), role)
	u.Name, u.address = c.text("name"), c.text("email")
	return created(viewAccount(c, u))
}
