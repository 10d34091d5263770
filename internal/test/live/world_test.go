package live

import (
	"fmt"
	"net/http"
	"testing"

	"gitlab-mcp/internal/test/gitlabtest"
)

// These tests of the harness always use the stand-in.

func TestWorldIsDeletedAtTheEnd(t *testing.T) {
	gitlab := standIn(gitlabtest.New(t), "admin")
	var member *World
	t.Run("scenario", func(t *testing.T) { member = newWorld(t, gitlab, "my-group").Member(Guest) })
	admin := &World{t: t, gitlab: gitlab, token: gitlab.token}
	if status, _ := admin.Try(fmt.Sprint("GET /users/", member.UserID), nil); status != http.StatusNotFound {
		t.Errorf("reading the user gives %d", status)
	}
	admin.Expect(fmt.Sprint("/groups/", member.Group.ID), "full_path", fmt.Sprint(member.Group.Path, "-deletion_scheduled-", member.Group.ID))
}

// skipWatcher notes a skip instead of making it.
type skipWatcher struct {
	testing.TB
	message string
}

func (s *skipWatcher) Skipf(format string, arguments ...any) {
	s.message = fmt.Sprintf(format, arguments...)
	panic(s)
}

func TestMemberSkipsWithoutAnAdministrator(t *testing.T) {
	watcher := &skipWatcher{TB: t}
	w := newWorld(watcher, standIn(gitlabtest.New(t), "owner"), "")
	defer func() {
		if recover() != watcher || watcher.message != "needs an administrator's token, to create a user" {
			t.Errorf("the skip's message is %q", watcher.message)
		}
	}()
	w.Member(Guest)
}
