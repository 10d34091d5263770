// Package live runs scenarios on the GitLab that GITLAB_TEST_URL and GITLAB_TEST_TOKEN name, and without them on the
// stand-in with all its habits. A scenario is a test of this package:
//
//	w := live.New(t)                                    // a new group and project, deleted at the end
//	w.API("POST $P/issues", live.Fields{"title": "T"})  // arrange, past the product
//	w.Member(live.Guest).Do("issue.create_note", live.Fields{"issue_iid": 1, "body": "Hi"})
//	w.Expect("$P/issues/1/notes", "0.body", "Hi")       // check the truth, waiting for background jobs
//
// A scenario never sees the stand-in itself, so whatever it does can be done on a real GitLab.
package live

import (
	"crypto/rand"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"gitlab-mcp/internal/test/gitlabtest"
	"gitlab-mcp/internal/test/mcptest"
)

// Fields are the parameters of a call or a request.
type Fields = map[string]any

// Place is a group or a project.
type Place struct {
	ID   int64
	Path string // the full path
}

// World is one user's view of a scenario's group and project.
type World struct {
	Group    Place // $G in a request
	Project  Place // $P in a request, and the default project_id of a call
	UserID   int64
	Username string

	t        testing.TB
	gitlab   *instance
	token    string
	settings []string
	session  *mcptest.Session // started by the first call
}

// instance is the GitLab of a scenario.
type instance struct {
	url     string
	token   string // the configured one
	isAdmin bool
	client  *http.Client
	pause   func(time.Duration)
}

// New makes a private group with the project shop.app, whose branch main has a README. The token's user owns them.
// The group is made in the one that GITLAB_TEST_GROUP names, or else at the top. The test runs in parallel.
func New(t *testing.T) *World {
	t.Helper()
	t.Parallel()
	address, token := os.Getenv("GITLAB_TEST_URL"), os.Getenv("GITLAB_TEST_TOKEN")
	if (address == "") != (token == "") {
		t.Fatal("set both GITLAB_TEST_URL and GITLAB_TEST_TOKEN, or neither")
	}
	if address == "" {
		return newWorld(t, standIn(gitlabtest.New(t), "admin"), "")
	}
	address = strings.TrimSuffix(strings.TrimRight(address, "/"), "/api/v4")
	return newWorld(t, &instance{url: address, token: token, client: newClient(t), pause: time.Sleep}, os.Getenv("GITLAB_TEST_GROUP"))
}

func standIn(server *gitlabtest.Server, username string) *instance {
	server.SetHabits(gitlabtest.AllHabits())
	return &instance{url: server.URL, token: server.User(username).Token, client: &http.Client{}, pause: server.Wait}
}

func newWorld(t testing.TB, gitlab *instance, parent string) *World {
	t.Helper()
	w := &World{t: t, gitlab: gitlab, token: gitlab.token}
	me := w.API("GET /user", nil)
	w.UserID, w.Username, gitlab.isAdmin = me.Get("id").Int(), me.Get("username").Str, me.Get("is_admin").Bool()

	var above Place
	if parent != "" {
		above.ID = w.API("GET /groups/"+Escape(parent), nil).Get("id").Int()
	}
	w.Group = w.NewGroup(above, uniqueName())
	w.deleteAtEnd("/groups/%d", w.Group.ID)
	w.Project = w.NewProject(w.Group, "shop.app")
	return w
}

func uniqueName() string { return "gitlab-mcp-test-" + strings.ToLower(rand.Text()[:10]) }

// In returns the same user in another project. With the zero Place, calls get no project_id.
func (w *World) In(project Place) *World {
	other := *w
	other.Project = project
	return &other
}

// With returns the same user with a server that has more settings, written NAME=value.
func (w *World) With(settings ...string) *World {
	other := *w
	other.settings, other.session = slices.Concat(w.settings, settings), nil
	return &other
}
