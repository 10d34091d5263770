package auth

import (
	"encoding/json"
	"encoding/pem"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/zalando/go-keyring"
	"golang.org/x/oauth2"

	"gitlab-mcp/internal/gitlab"
)

// Every secret of the fake starts with Secret, so that a test can look for a leak.
const (
	Secret      = "s3cret"
	PastedToken = Secret + ".pasted"
	ClientID    = "application"
)

// Fake is a GitLab with a private authority, a subpath and a proxy header, whose refresh tokens work once.
type Fake struct {
	Root, CAFile string

	mu                     sync.Mutex
	access, refresh        string // the pair that is valid
	issued, refused, polls int
	challenge, redirect    string
	intercept              func(http.ResponseWriter, *http.Request) (handled bool)
}

func NewFake(t *testing.T) *Fake {
	f := &Fake{CAFile: filepath.Join(t.TempDir(), "ca.pem")}
	server := httptest.NewTLSServer(http.StripPrefix("/gitlab", f))
	t.Cleanup(server.Close)
	f.Root = server.URL + "/gitlab"
	Must(t, os.WriteFile(f.CAFile, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}), 0o600))
	return f
}

func (f *Fake) Client(t *testing.T) *gitlab.Client {
	client, err := gitlab.New(gitlab.Options{URL: f.Root, CACertFile: f.CAFile, Headers: http.Header{"X-Gate": {"open"}}})
	Must(t, err)
	return client
}

// Intercept sees each request first.
func (f *Fake) Intercept(intercept func(http.ResponseWriter, *http.Request) bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.intercept = intercept
}

// Counts returns how many token pairs were issued and how many grants were refused.
func (f *Fake) Counts() (issued, refused int) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.issued, f.refused
}

// Grant issues a two-hour token of which this much time is left.
func (f *Fake) Grant(left time.Duration) Credential {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.rotate()
	expiry := time.Now().Add(left).UTC()
	return Credential{Token: f.access, RefreshToken: f.refresh, ClientID: ClientID, IssuedAt: expiry.Add(-2 * time.Hour), ExpiresAt: expiry}
}

// ExpireAccess makes the API reject the access token, whatever its holder believes.
func (f *Fake) ExpireAccess() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.access = ""
}

func (f *Fake) rotate() {
	f.issued++
	f.access, f.refresh = fmt.Sprint(Secret, "-access-", f.issued), fmt.Sprint(Secret, "-refresh-", f.issued)
}

func Reply(w http.ResponseWriter, status int, body map[string]any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body)
}

func (f *Fake) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	_ = r.ParseForm()
	f.mu.Lock()
	intercept := f.intercept
	f.mu.Unlock()
	if intercept != nil && intercept(w, r) {
		return
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	bearer := strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
	switch route := r.Method + " " + r.URL.Path; {
	case r.Header.Get("X-Gate") != "open":
		w.WriteHeader(http.StatusForbidden)
	case route == "GET /api/v4/user" && bearer != "" && (bearer == f.access || bearer == PastedToken):
		Reply(w, 200, map[string]any{"id": 1, "username": "maintainer"})
	case strings.HasPrefix(r.URL.Path, "/api/"):
		Reply(w, 401, map[string]any{"message": "401 Unauthorized"})
	case r.PostForm.Get("client_id") != ClientID:
		Reply(w, 401, map[string]any{"error": "invalid_client"})
	case route == "POST /oauth/authorize_device":
		Reply(w, 200, map[string]any{
			"device_code": Secret + "-device", "user_code": "ABCD1234", "verification_uri": f.Root + "/oauth/device", "expires_in": 300, "interval": 1,
		})
	case route == "POST /oauth/revoke":
		if r.PostForm.Get("token") == f.refresh {
			f.access, f.refresh = "", ""
		}
	case route == "POST /oauth/token":
		f.token(w, r.PostForm)
	default:
		w.WriteHeader(http.StatusNotFound)
	}
}

func (f *Fake) token(w http.ResponseWriter, form url.Values) {
	var valid bool
	switch form.Get("grant_type") {
	case "refresh_token":
		valid = f.refresh != "" && form.Get("refresh_token") == f.refresh
	case "authorization_code":
		valid = form.Get("code") == Secret+"-code" && form.Get("redirect_uri") == f.redirect &&
			oauth2.S256ChallengeFromVerifier(form.Get("code_verifier")) == f.challenge
	case "urn:ietf:params:oauth:grant-type:device_code":
		if f.polls++; f.polls == 1 {
			Reply(w, 400, map[string]any{"error": "authorization_pending"})
			return
		}
		valid = form.Get("device_code") == Secret+"-device"
	}
	if !valid {
		f.refused++
		Reply(w, 400, map[string]any{"error": "invalid_grant", "error_description": "Unknown: " + form.Get("refresh_token") + form.Get("code")})
		return
	}
	f.rotate()
	Reply(w, 200, map[string]any{"access_token": f.access, "refresh_token": f.refresh, "token_type": "Bearer", "expires_in": 7200})
}

// Approve plays the user at the authorization page, whose browser then returns with these changes to the usual query.
func (f *Fake) Approve(t *testing.T, page string, changes url.Values) (status int) {
	address, query, _ := strings.Cut(page, "?")
	asked, err := url.ParseQuery(query)
	Must(t, err)
	if address != f.Root+"/oauth/authorize" || asked.Get("client_id") != ClientID || asked.Get("code_challenge_method") != "S256" {
		t.Fatalf("the page is %s", page)
	}
	f.mu.Lock()
	f.challenge, f.redirect = asked.Get("code_challenge"), asked.Get("redirect_uri")
	f.mu.Unlock()
	answer := url.Values{"code": {Secret + "-code"}, "state": asked["state"]}
	for name, values := range changes {
		answer[name] = values
	}
	response, err := http.Get(asked.Get("redirect_uri") + "?" + answer.Encode())
	Must(t, err)
	defer response.Body.Close()
	return response.StatusCode
}

// memoryKeyring counts its calls, and runs trouble before each.
type memoryKeyring struct {
	items   map[string]string
	calls   int
	trouble func(operation string) error
}

func newKeyring() *memoryKeyring {
	return &memoryKeyring{items: map[string]string{}, trouble: func(string) error { return nil }}
}

func (m *memoryKeyring) do(operation string, change func() bool) error {
	m.calls++
	if err := m.trouble(operation); err != nil {
		return err
	}
	if !change() {
		return keyring.ErrNotFound
	}
	return nil
}

func (m *memoryKeyring) Get(root string) (secret string, err error) {
	err = m.do("get", func() (found bool) { secret, found = m.items[root]; return found })
	return secret, err
}

func (m *memoryKeyring) Set(root, secret string) error {
	return m.do("set", func() bool { m.items[root] = secret; return true })
}

func (m *memoryKeyring) Delete(root string) error {
	return m.do("delete", func() bool { _, found := m.items[root]; delete(m.items, root); return found })
}

func (f *Fake) source(t *testing.T, store *Store) *Source {
	var log strings.Builder
	t.Cleanup(func() { Says(t, log.String()) })
	return NewSource(store, f.Client(t), slog.New(slog.NewTextHandler(&log, nil)))
}

func Save(t *testing.T, store *Store, root string, c Credential) Place {
	t.Helper()
	place, err := store.Save(t.Context(), root, c)
	Must(t, err)
	return place
}

func Must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Says checks that a text or error has every phrase and no secret.
func Says(t *testing.T, said any, phrases ...string) {
	t.Helper()
	text := fmt.Sprint(said)
	if strings.Contains(text, Secret) {
		t.Errorf("a secret shows in %q", text)
	}
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("%q is missing from %q", phrase, text)
		}
	}
}
