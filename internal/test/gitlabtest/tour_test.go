package gitlabtest_test

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/test/gitlabtest"
)

const formerProject = "/projects/my-group%2Fformer"

// step is a request of testdata/tour.txt.
type step struct{ user, request, body string }

// tour sends the requests of testdata/tour.txt to a stand-in.
type tour struct {
	t      *testing.T
	server *gitlabtest.Server
	values map[string]any
}

func newTour(t *testing.T) *tour {
	s := gitlabtest.New(t)
	s.Project.Move("my-group/former")
	s.Project.Move(gitlabtest.ProjectPath)
	s.AddUser("outsider", gitlabtest.SignedIn)
	s.AddUser("revoked", gitlabtest.Owner).Revoked = true
	s.AddUser("expired", gitlabtest.Owner).Expired = true
	s.AddUser("blocked", gitlabtest.Owner).State = "blocked"
	s.AddUser("unscoped", gitlabtest.Owner).Scopes = []string{"k8s_proxy"}
	return &tour{t, s, map[string]any{
		"P": project, "R": project + "/repository", "M": project + "/merge_requests/1", "long": strings.Repeat("x", 256),
		"project": s.Project.ID, "group": s.Group("my-group").ID, "head": s.Project.Head("feature/discounts").ID,
		"red": s.RedPipeline.ID, "failed": s.RedPipeline.Job("unit-tests").ID, "manual": s.RedPipeline.Job("deploy").ID,
	}}
}

func (r *tour) send(s step) answer {
	token := "unknown"
	if s.user != "" {
		token = r.server.User(s.user).Token
	}
	if strings.HasSuffix(s.request, "/uploads") {
		form := "--x\r\nContent-Disposition: form-data; name=\"file\"; filename=\"a.txt\"\r\n\r\nText\r\n--x--\r\n"
		return sendAs(r.t, r.server, token, s.request, "multipart/form-data; boundary=x", form)
	}
	return send(r.t, r.server, token, s.request, s.body)
}

// run calls after with each answer.
func (r *tour) run(after func(step, answer)) {
	for _, line := range dataLines(r.t, "testdata/tour.txt") {
		line, kept, _ := strings.Cut(os.Expand(line, func(name string) string { return fmt.Sprint(r.values[name]) }), " -> ")
		words := append(strings.SplitN(line, " ", 5), "")
		s := step{words[0], words[2] + " " + words[3], words[4]}
		got := r.send(s)
		if strconv.Itoa(got.status) != words[1] {
			r.t.Errorf("%s: got %d %s", line, got.status, got.body)
		}
		after(s, got)
		for pair := range strings.FieldsSeq(kept) {
			name, path, _ := strings.Cut(pair, "=")
			r.values[name] = gjson.Get(got.body, path).String()
		}
	}
}

// dataLines returns a file's lines without blank ones and comments.
func dataLines(t *testing.T, name string) (lines []string) {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			lines = append(lines, line)
		}
	}
	return lines
}
