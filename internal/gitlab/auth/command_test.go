package auth_test

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"gitlab-mcp/internal/cli"
	"gitlab-mcp/internal/gitlab/auth"
)

// TestMain lets the test binary stand in for the command.
func TestMain(m *testing.M) {
	if os.Getenv("RUN_AS_GITLAB_MCP") != "" {
		os.Exit(cli.Run(os.Args[1:], os.Getenv, os.Stdin, os.Stdout, os.Stderr))
	}
	m.Run()
}

// user runs the command as real processes, with a home of their own and no keyring.
type user struct {
	*auth.Fake
	t     *testing.T
	home  string
	env   []string
	store *auth.Store
}

func newUser(t *testing.T) *user {
	fake, home := auth.NewFake(t), t.TempDir()
	return &user{Fake: fake, t: t, home: home, store: auth.NewStore(filepath.Join(home, "gitlab-mcp"), nil), env: []string{
		"RUN_AS_GITLAB_MCP=1", "HOME=" + home, "XDG_CONFIG_HOME=" + home, "GITLAB_MCP_CREDENTIAL_STORE=file",
		"GITLAB_URL=" + fake.Root + "/api/v4/", "GITLAB_CA_CERT=" + fake.CAFile, "GITLAB_HEADERS=X-Gate: open", "GITLAB_TIER=free",
	}}
}

func (u *user) command(line string) *exec.Cmd {
	binary, _ := os.Executable()
	cmd := exec.CommandContext(u.t.Context(), binary, strings.Fields(line)...)
	cmd.Dir, cmd.Env = u.home, u.env
	return cmd
}

func (u *user) run(line, stdin string, succeeds bool, phrases ...string) {
	u.t.Helper()
	cmd := u.command(line)
	cmd.Stdin = strings.NewReader(stdin)
	output, err := cmd.CombinedOutput()
	if (err == nil) != succeeds {
		u.t.Errorf("%s: %v: %s", line, err, output)
	}
	auth.Says(u.t, string(output), phrases...)
}

func TestPastedToken(t *testing.T) {
	u := newUser(t)
	u.run("logout", "", true, "No sign-in")
	u.run("login", "\uFEFF\"Bearer "+auth.PastedToken+"\"\r\n", true, "Signed in to "+u.Root+" as @maintainer", "credentials.json")
	u.run("login", auth.Secret+"-wrong", false, "nothing was stored", "did not accept")
	u.run("login", "", false, "no token was given")
	u.run("login", auth.PastedToken+"\n"+auth.PastedToken, false, "not one token")
	u.run("login "+auth.PastedToken, "", false, "takes no arguments")
	u.run("login --token="+auth.PastedToken, "", false, "unknown flag")
	u.run("login --device", "", false, "--client-id")
	u.run("login --client-id gloas-"+auth.Secret, "", false, "holds a secret")
	u.run("call user.current", "", true, "maintainer")
	u.run("call user.current --url "+u.Root+"/other", "", false)
	u.run("logout", "", true, "stays valid")
	u.run("call user.current", "", false, "none is set")
}

func TestANarrowTokenIsStoredWithAWarning(t *testing.T) {
	u := newUser(t)
	u.Intercept(func(w http.ResponseWriter, _ *http.Request) bool {
		auth.Reply(w, 403, map[string]any{"error": "insufficient_granular_scope"})
		return true
	})
	u.run("login", auth.PastedToken, true, "may not read its own user", "Signed in")
}

func TestTheSignInYieldsToAConfiguredTokenAndToHTTPMode(t *testing.T) {
	u := newUser(t)
	u.run("login", auth.PastedToken, true)
	u.run("call user.current --http 0", "", false, "none is set")
	u.env = append(u.env, "GITLAB_TOKEN=configured")
	u.run("login", auth.PastedToken, true, "it wins")
	u.run("call user.current", "", false, "did not accept")
}

func TestANamedInstanceHasItsOwnSignIn(t *testing.T) {
	u, work := newUser(t), auth.NewFake(t)
	settings := filepath.Join(u.home, "settings.yaml")
	text := "instances:\n  work:\n    url: " + work.Root + "\n    ca_cert: " + work.CAFile + "\n    headers: {X-Gate: open}\n"
	auth.Must(t, os.WriteFile(settings, []byte(text), 0o600))
	u.env = append(u.env, "GITLAB_MCP_CONFIG="+settings)
	u.run("login --instance home", auth.PastedToken, false, "default, work")
	u.run("login --instance work --url "+u.Root, auth.PastedToken, false, "not both")
	u.run("login --instance work", auth.PastedToken, true, "Signed in to "+work.Root)
	u.run("call user.current instance=work", "", true, "maintainer")
	u.run("call user.current", "", false, "none is set")
	u.run("logout --instance work", "", true, "Signed out of "+work.Root)
}

func TestBrowserLoginAndLogout(t *testing.T) {
	u := newUser(t)
	cmd := u.command("login --client-id " + auth.ClientID + " --scopes read_api --redirect-uri http://127.0.0.1:0/back")
	pipe, err := cmd.StderrPipe()
	auth.Must(t, err)
	auth.Must(t, cmd.Start())
	var said strings.Builder
	for lines := bufio.NewScanner(io.TeeReader(pipe, &said)); lines.Scan(); {
		if page := strings.TrimSpace(lines.Text()); strings.HasPrefix(page, u.Root) {
			u.Approve(t, page, nil)
		}
	}
	auth.Says(t, said.String(), "scope=read_api", "as @maintainer", "the Application ID", "has the scope read_api", "redirect URI is http://127.0.0.1:")
	auth.Must(t, cmd.Wait())
	u.run("call user.current", "", true, "maintainer")
	u.run("logout", "", true, "is revoked")
	if _, err := auth.Identify(t.Context(), u.Client(t), auth.Secret+"-access-1"); err == nil {
		t.Error("the token still works")
	}
}

func TestDeviceLogin(t *testing.T) {
	u := newUser(t)
	u.run("login --device --client-id "+auth.ClientID, "", true, "ABCD1234", u.Root+"/oauth/device", "as @maintainer")
	u.Intercept(func(w http.ResponseWriter, _ *http.Request) bool { w.WriteHeader(http.StatusBadGateway); return true })
	u.run("logout", "", true, "was not revoked", "502")
	u.run("logout", "", true, "No sign-in")
}

func TestProcessesSpendARefreshTokenOnce(t *testing.T) {
	const processes = 6
	for name, left := range map[string]time.Duration{"at expiry": -time.Minute, "after a 401": time.Hour} {
		t.Run(name, func(t *testing.T) {
			u := newUser(t)
			first := u.Grant(left)
			auth.Save(t, u.store, u.Root, first)
			u.ExpireAccess()
			// All are rejected together, and the renewal is slow, so that each process finds the old token stored.
			var mu sync.Mutex
			rejected, together := 0, make(chan struct{})
			u.Intercept(func(_ http.ResponseWriter, r *http.Request) bool {
				if r.URL.Path == "/oauth/token" {
					time.Sleep(500 * time.Millisecond)
				} else if slices.Contains(r.Header["Authorization"], "Bearer "+first.Token) {
					mu.Lock()
					if rejected++; rejected == processes {
						close(together)
					}
					mu.Unlock()
					select {
					case <-together:
					case <-r.Context().Done():
					}
				}
				return false
			})
			var group sync.WaitGroup
			for range processes {
				group.Go(func() { u.run("call user.current", "", true, "maintainer") })
			}
			group.Wait()
			if issued, refused := u.Counts(); issued != 2 || refused != 0 {
				t.Errorf("%d renewals and %d refusals, want 1 and 0", issued-1, refused)
			}
		})
	}
}
