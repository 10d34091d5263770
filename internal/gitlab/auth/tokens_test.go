package auth_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gitlab-mcp/internal/gitlab/auth"
	"gitlab-mcp/internal/test/gitlabtest"
)

// newStandInUser is a user of the stand-in, whose answers about tokens are those of a real GitLab.
func newStandInUser(t *testing.T) (*user, *gitlabtest.Server) {
	u, gitlab := newUser(t), gitlabtest.New(t)
	u.env = append(u.env, "GITLAB_URL="+gitlab.URL, "GITLAB_PROJECT="+gitlabtest.ProjectPath)
	return u, gitlab
}

// signIn stores an OAuth sign-in of a public application.
func (u *user) signIn(gitlab *gitlabtest.Server, scope string) (*gitlabtest.Application, *gitlabtest.Grant) {
	application := gitlab.AddApplication(auth.DefaultRedirectURI)
	gitlab.Update(func() { application.Secret, application.Scopes = "", []string{scope} })
	grant := gitlab.IssueTokens(application)
	auth.Save(u.t, u.store, gitlab.URL, auth.Credential{
		Token: grant.AccessToken, RefreshToken: grant.RefreshToken, ClientID: application.ID, IssuedAt: time.Now(), ExpiresAt: grant.Expires,
	})
	return application, grant
}

func TestARefusedApprovalSpendsNoRefreshToken(t *testing.T) {
	u, gitlab := newStandInUser(t)
	_, grant := u.signIn(gitlab, "api")
	const approve = "POST /projects/:id/merge_requests/:iid/approve"
	gitlab.Reply(approve, http.StatusUnauthorized, `{"message":"401 Unauthorized"}`)
	u.run("call merge_request.approve merge_request_iid=1", "", false, "may not approve this")
	if renewals, writes := gitlab.RequestsTo("POST /oauth/token"), gitlab.RequestsTo(approve); len(renewals) != 0 || len(writes) != 1 {
		t.Errorf("%d renewals and %d writes", len(renewals), len(writes))
	}
	gitlab.Update(func() { grant.Expires = time.Now() })
	u.run("call issue.create title=Renewed", "", true, "Renewed")
}

func TestADeadSignInNamesItsApplication(t *testing.T) {
	u, gitlab := newStandInUser(t)
	application, grant := u.signIn(gitlab, "api")
	gitlab.Update(func() { grant.Revoked = true })
	for _, command := range []string{"call user.current", "doctor"} {
		u.run(command, "", false, "gitlab-mcp login --client-id "+application.ID)
	}
}

func TestASecondLoginRevokesTheFirst(t *testing.T) {
	u, gitlab := newStandInUser(t)
	_, grant := u.signIn(gitlab, "api")
	revoked := func() (yes bool) { gitlab.Update(func() { yes = grant.Revoked }); return yes }
	if u.run("login", "mistyped", false, "nothing was stored"); revoked() {
		t.Error("a failed login ended the sign-in")
	}
	if u.run("login", gitlab.Token, true, "earlier OAuth sign-in is revoked"); !revoked() {
		t.Error("the sign-in lives on")
	}
	u.run("call user.current", "", true, "owner")
}

func TestTheScopesOfAnOAuthTokenAreTold(t *testing.T) {
	u, gitlab := newStandInUser(t)
	_, grant := u.signIn(gitlab, "read_api")
	u.run("doctor", "", true, "read_api, so GitLab will refuse every write")
	u.run("call server.status", "", true, "read_api")
	u.run("login", grant.AccessToken, true, "can only read")
	_, grant = u.signIn(gitlab, "read_user")
	u.run("doctor", "", false, "read_user cannot read the API", "--scopes api")
	u.run("login", grant.AccessToken, true, "read_user", "Most actions need")
}

func TestAdviceFitsTheAccountAndTheKindOfToken(t *testing.T) {
	u, gitlab := newStandInUser(t)
	u.run("login", "gldt-deploy", false, "deploy token cannot use this API")
	u.env = append(u.env, "GITLAB_TOKEN=gldt-deploy")
	u.run("doctor", "", false, "deploy token cannot use this API")

	u.env = append(u.env, "GITLAB_TOKEN="+gitlab.AddUser("project_7_bot_0a1b", gitlabtest.Developer).Token)
	gitlab.Reply("GET /personal_access_tokens/self", http.StatusOK, `{"scopes":["api"],"expires_at":"`+time.Now().AddDate(0, 0, 3).Format(time.DateOnly)+`"}`)
	u.run("doctor", "", true, "Access tokens of the project with id 7")

	gitlab.Reply("GET /*any", http.StatusForbidden, `{"message":"403 Forbidden - Your account has been blocked."}`)
	for _, command := range []string{"doctor", "login", "call issue.list"} {
		cmd := u.command(command)
		cmd.Stdin = strings.NewReader(gitlab.Token)
		if said, err := cmd.CombinedOutput(); err == nil || !strings.Contains(string(said), "has been blocked") || strings.Contains(string(said), "role") {
			t.Errorf("%s: %v: %s", command, err, said)
		}
	}
}

func TestATokenCommandRunsAgainAfterA401(t *testing.T) {
	u, gitlab := newStandInUser(t)
	script := filepath.Join(u.home, "print token")
	// Each run prints what is left of the list, and drops its first line.
	auth.Must(t, os.WriteFile(script, []byte("#!/bin/sh\ncat \"$1\" && sed 1d \"$1\" >rest && mv rest \"$1\"\n"), 0o700))
	tokens := func(lines ...string) {
		auth.Must(t, os.WriteFile(filepath.Join(u.home, "$list;"), []byte(strings.Join(lines, "\r\n")), 0o600))
	}
	u.env = append(u.env, "PATH="+os.Getenv("PATH"), "GITLAB_TOKEN_COMMAND='"+script+"' $list;")
	u.run("call user.current", "", false, "GITLAB_TOKEN_COMMAND failed (exit status 1)")
	tokens(auth.Secret, gitlab.Token)
	u.run("call issue.create title=Once", "", true, "Once")
	if writes := gitlab.Writes(); len(writes) != 2 || writes[1].Header.Get("Authorization") != "Bearer "+gitlab.Token {
		t.Errorf("want a refused write and an accepted one: %v", writes)
	}
	tokens(gitlab.Token)
	u.run("doctor", "", true, "owner, from GITLAB_TOKEN_COMMAND")
	tokens(auth.Secret, auth.Secret)
	u.run("call user.current", "", false, "printed the same token")
	tokens("token: " + auth.Secret)
	u.run("call user.current", "", false, "did not print a token")
	u.env = append(u.env, "GITLAB_TOKEN_COMMAND="+auth.Secret+"-is-no-program")
	u.run("call user.current", "", false, "could not be started")
}

func TestAJobTokensRefusalsSayWhatItReaches(t *testing.T) {
	u, gitlab := newStandInUser(t)
	u.env = append(u.env, "GITLAB_JOB_TOKEN="+auth.Secret)
	gitlab.Reply("GET /job", http.StatusOK, `{"id":7,"name":"deploy","user":{"username":"owner"}}`)
	u.run("call job.current", "", true, "deploy")
	u.run("doctor", "", true, "owner, from GITLAB_JOB_TOKEN", "It reaches releases")
	for _, refused := range []string{"user.current", "issue.list", "work_item.list"} {
		u.run("call "+refused, "", false, "It reaches releases")
	}
	for _, request := range gitlab.Requests() {
		if request.Header.Get("Job-Token") != auth.Secret || request.Header.Get("Authorization") != "" {
			t.Errorf("%s had the headers %v", request, request.Header)
		}
	}
}
