package live

import (
	"crypto/rand"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"time"
)

// Role is an access level.
type Role int

// The roles. An Outsider is a member of nothing.
const (
	Outsider   Role = 0
	Guest      Role = 10
	Planner    Role = 15
	Reporter   Role = 20
	Developer  Role = 30
	Maintainer Role = 40
	Owner      Role = 50
)

// NewGroup makes a private subgroup. Make it below w.Group, so that it is deleted with that.
func (w *World) NewGroup(parent Place, name string) Place {
	w.t.Helper()
	body := Fields{"name": name, "path": name, "visibility": "private"}
	if parent.ID != 0 {
		body["parent_id"] = parent.ID
	}
	status, group := w.Try("POST /groups", body)
	if status != http.StatusCreated {
		w.t.Fatalf("create a group: %d %s\nIf the token may not create top-level groups, set GITLAB_TEST_GROUP to one that it owns.", status, group.Raw)
	}
	return Place{group.Get("id").Int(), group.Get("full_path").Str}
}

// NewProject makes a private project with a README on main, and waits until its creator's rights have arrived.
func (w *World) NewProject(group Place, name string) Place {
	w.t.Helper()
	created := w.API("POST /projects", Fields{
		"path": name, "namespace_id": group.ID, "visibility": "private", "initialize_with_readme": true, "default_branch": "main",
		"auto_devops_enabled": false, "shared_runners_enabled": false, "group_runners_enabled": false,
	})
	project := Place{created.Get("id").Int(), created.Get("path_with_namespace").Str}
	w.In(project).awaitRights()
	w.In(project).Expect("$P/repository/branches/main", "name", "main")
	return project
}

func (w *World) awaitRights() {
	w.t.Helper()
	w.Expect("$P/users?search="+w.Username, fmt.Sprintf("#(id==%d).id", w.UserID), w.UserID)
}

// NeedAdmin skips the test unless GITLAB_TEST_TOKEN is an administrator's.
func (w *World) NeedAdmin(reason string) {
	w.t.Helper()
	if !w.gitlab.isAdmin {
		w.t.Skipf("needs an administrator's token, %s", reason)
	}
}

// Member makes a user with this role in the group, and returns their view. It skips the test without an administrator.
func (w *World) Member(role Role) *World {
	w.t.Helper()
	w.NeedAdmin("to create a user")
	admin, member := w.With(), w.With()
	admin.token, member.Username = w.gitlab.token, uniqueName()
	member.UserID = admin.API("POST /users", Fields{
		"username": member.Username, "name": member.Username, "email": member.Username + "@example.test",
		"password": rand.Text() + "z1!", "skip_confirmation": true,
	}).Get("id").Int()
	admin.deleteAtEnd("/users/%d?hard_delete=true", member.UserID)
	member.token = admin.API(fmt.Sprintf("POST /users/%d/personal_access_tokens", member.UserID), Fields{
		"name": "test", "scopes": []string{"api"}, "expires_at": time.Now().AddDate(0, 0, 2).Format(time.DateOnly),
	}).Get("token").Str
	if role != Outsider {
		admin.API("POST $G/members", Fields{"user_id": member.UserID, "access_level": role})
		member.awaitRights()
	}
	return member
}

// Commit writes files to a branch, which starts from main if it is new, and returns the sha. It does not wait.
func (w *World) Commit(branch string, files map[string]string) string {
	w.t.Helper()
	body, ref := Fields{"branch": branch, "commit_message": "Change " + branch}, branch
	if status, _ := w.Try("GET $P/repository/branches/"+Escape(branch), nil); status == http.StatusNotFound {
		body["start_branch"], ref = "main", "main"
	}
	var actions []Fields
	for _, path := range slices.Sorted(maps.Keys(files)) {
		action := "update"
		if status, _ := w.Try("GET $P/repository/files/"+Escape(path)+"?ref="+Escape(ref), nil); status == http.StatusNotFound {
			action = "create"
		}
		actions = append(actions, Fields{"action": action, "file_path": path, "content": files[path]})
	}
	body["actions"] = actions
	return w.API("POST $P/repository/commits", body).Get("id").Str
}

// MergeRequest opens one from a branch into main, with any more fields, waits for it and returns its iid.
func (w *World) MergeRequest(branch string, more Fields) int64 {
	w.t.Helper()
	body := Fields{"source_branch": branch, "target_branch": "main", "title": "Merge " + branch}
	maps.Copy(body, more)
	iid := w.API("POST $P/merge_requests", body).Get("iid").Int()
	w.Settle(iid)
	return iid
}

// Settle waits until a merge request shows its branch's tip, and has been checked. It needs a Developer or above.
func (w *World) Settle(iid int64) {
	w.t.Helper()
	w.Await(func() string {
		mr := w.API(fmt.Sprint("GET $P/merge_requests/", iid), nil)
		tip := w.API("GET $P/repository/branches/"+Escape(mr.Get("source_branch").Str), nil).Get("commit.id").Str
		status, head := mr.Get("detailed_merge_status").Str, mr.Get("diff_refs.head_sha").Str
		busy := slices.Contains([]string{"preparing", "unchecked", "checking", "approvals_syncing"}, status)
		return problemIf(busy || head != tip, "!%d is %s at %q, and its branch at %s", iid, status, head, tip)
	})
}
