package scope

import (
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"gitlab-mcp/generated"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/test/gitlabtest"
)

func TestScopesHideOnlyWhatCannotRun(t *testing.T) {
	const sample = "issue.list issue.create user.current ci.lint repository.get_blobs work_item.list work_item.update repository.raw_file"
	for scopes, want := range map[string]string{
		"": sample, "api": sample, "read_api api": sample, "granular": sample, "read_api a_future_scope": sample,
		"read_api":                "issue.list user.current work_item.list repository.raw_file",
		"read_api read_registry":  "issue.list user.current work_item.list repository.raw_file",
		"read_user":               "user.current",
		"read_repository profile": "repository.raw_file",
	} {
		listed := slices.DeleteFunc(strings.Fields(sample), func(id string) bool {
			action := generated.Catalog.Find(id)
			if action == nil {
				t.Fatalf("there is no %s", id)
			}
			return !Set(strings.Fields(scopes)).Permits(action)
		})
		if got := strings.Join(listed, " "); got != want {
			t.Errorf("%q lists %q, want %q", scopes, got, want)
		}
	}
}

func newClient(t *testing.T, server *gitlabtest.Server, token gitlab.TokenSource) *gitlab.Client {
	client, err := gitlab.New(gitlab.Options{URL: server.URL, Token: token})
	if err != nil {
		t.Fatal(err)
	}
	return client
}

var quiet = slog.New(slog.DiscardHandler)

func TestATokenIsAskedAboutOnce(t *testing.T) {
	server, dir := gitlabtest.New(t), t.TempDir()
	client := newClient(t, server, gitlab.StaticToken(server.Token))
	shared := NewDetector(nil, dir, time.Minute, quiet)
	for range 2 {
		local, remote := NewDetector(client, dir, time.Minute, quiet).Local(), shared.Remote(t.Context(), client, server.Token)
		if !slices.Equal(local, Set{"api"}) || !slices.Equal(remote, local) {
			t.Errorf("got %v and %v", local, remote)
		}
	}
	for _, token := range []gitlab.TokenSource{nil, gitlab.JobToken("job")} {
		NewDetector(newClient(t, server, token), dir, time.Minute, quiet).Local()
	}
	if asked := server.Requests(); len(asked) != 2 {
		t.Errorf("want one question for the local user and one for the remote caller: %v", asked)
	}
}

func TestALateAnswerChangesOnlyARemoteListing(t *testing.T) {
	server, release := gitlabtest.New(t), make(chan struct{})
	server.Handle("GET /personal_access_tokens/self", func(w http.ResponseWriter, r *http.Request) {
		<-release
		server.Builtin(w, r)
	})
	client := newClient(t, server, gitlab.StaticToken(server.Token))
	d := NewDetector(client, "", time.Millisecond, quiet)
	if d.Local() != nil || d.Remote(t.Context(), client, server.Token) != nil {
		t.Error("scopes came from nowhere")
	}
	close(release)
	q, _ := d.remotes.Get(keyOf(client, server.Token))
	<-q.done
	if local, remote := d.Local(), d.Remote(t.Context(), client, server.Token); local != nil || remote == nil {
		t.Errorf("got %v and %v", local, remote)
	}
}
