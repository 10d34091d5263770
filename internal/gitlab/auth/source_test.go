package auth

import (
	"context"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	"gitlab-mcp/internal/gitlab"
)

func wantToken(t *testing.T, source *Source, want string) {
	t.Helper()
	if got, err := source.Token(t.Context()); got != want || err != nil {
		t.Fatalf("got %q, %v; want %q", got, err, want)
	}
}

func TestSourceIsLazyAndFollowsOtherProcesses(t *testing.T) {
	fake, ring := NewFake(t), newKeyring()
	dir := filepath.Join(t.TempDir(), "unmade")
	source, other := fake.source(t, NewStore(dir, ring)), NewStore(dir, ring)
	wantToken(t, source, "")
	if _, err := os.Stat(dir); err == nil || ring.calls != 0 {
		t.Error("a user who never signed in had a folder made or the keyring opened")
	}
	Save(t, other, fake.Root+"/elsewhere", Credential{Token: "another instance's"})
	ring.calls = 0
	wantToken(t, source, "")
	Save(t, other, fake.Root, Credential{Token: PastedToken})
	wantToken(t, source, PastedToken)
	wantToken(t, source, PastedToken)
	if ring.calls != 2 {
		t.Errorf("%d keyring calls, want one write and one read", ring.calls)
	}
	ring.items[fake.Root] = `{"token":"edited"}`
	wantToken(t, fake.source(t, source.store), "edited")
	_, err := SignOut(t.Context(), other, fake.Client(t))
	Must(t, err)
	wantToken(t, source, "")
	if _, kept := ring.items[fake.Root]; kept || len(ring.items) != 1 {
		t.Errorf("the keyring holds %v", ring.items)
	}
}

func TestRenewalComesBeforeExpiryAndStaysInPlace(t *testing.T) {
	for left, want := range map[time.Duration]string{time.Hour: "-access-1", time.Minute: "-access-2", -time.Hour: "-access-2"} {
		for _, inKeyring := range []bool{true, false} {
			fake, ring := NewFake(t), newKeyring()
			store := NewStore(t.TempDir(), ring)
			if inKeyring {
				Save(t, store, fake.Root, fake.Grant(left))
			} else {
				Save(t, NewStore(store.dir, nil), fake.Root, fake.Grant(left))
			}
			wantToken(t, fake.source(t, store), Secret+want)
			wantToken(t, fake.source(t, store), Secret+want)
			if inKeyring {
				Says(t, contents(t, store.path()))
			} else if ring.calls != 0 {
				t.Error("the keyring was opened for a sign-in in the file")
			}
		}
	}
}

func TestAShortLivedTokenIsNotRenewedAtOnce(t *testing.T) {
	if (Credential{IssuedAt: time.Now(), ExpiresAt: time.Now().Add(time.Minute)}).due() {
		t.Error("a new one-minute token is due")
	}
}

func TestFailedRenewalKeepsTheSignIn(t *testing.T) {
	fake, store := NewFake(t), NewStore(t.TempDir(), nil)
	outage := func(w http.ResponseWriter, r *http.Request) bool {
		http.Error(w, "<p>"+r.PostForm.Encode(), http.StatusBadGateway)
		return true
	}
	fake.Intercept(outage)
	nearlyOver := fake.Grant(time.Minute)
	Save(t, store, fake.Root, nearlyOver)
	source := fake.source(t, store)
	wantToken(t, source, nearlyOver.Token)

	Save(t, store, fake.Root, fake.Grant(-time.Minute))
	_, err := source.Token(t.Context())
	Says(t, err, "HTTP 502", "gitlab-mcp login")
	fake.Intercept(nil)
	wantToken(t, source, Secret+"-access-3")

	nearlyOver.ExpiresAt = time.Now().Add(-time.Minute)
	Save(t, store, fake.Root, nearlyOver)
	_, err = source.Token(t.Context())
	Says(t, err, "invalid_grant", "Run `gitlab-mcp login --client-id "+ClientID+" --url "+fake.Root+"`")
	if _, refused := fake.Counts(); refused != 1 {
		t.Errorf("the spent token was sent %d times", refused)
	}

	nearlyOver.RefreshToken = ""
	Save(t, store, fake.Root, nearlyOver)
	_, err = source.Token(t.Context())
	Says(t, err, "has expired", "gitlab-mcp login")
}

func TestACancelledCallDoesNotAbandonTheRenewal(t *testing.T) {
	fake, store := NewFake(t), NewStore(t.TempDir(), nil)
	Save(t, store, fake.Root, fake.Grant(-time.Minute))
	ctx, cancel := context.WithCancel(t.Context())
	returned := make(chan struct{})
	fake.Intercept(func(http.ResponseWriter, *http.Request) bool {
		cancel()
		<-returned
		return false
	})
	_, err := fake.source(t, store).Token(ctx)
	close(returned)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	Settle()
	if stored, err := store.load(fake.Root); stored.RefreshToken != Secret+"-refresh-2" {
		t.Errorf("stored %+v, %v", stored, err)
	}
}

func TestARenewedTokenSurvivesAKeyringThatRefusesIt(t *testing.T) {
	fake, ring := NewFake(t), newKeyring()
	store := NewStore(t.TempDir(), ring)
	Save(t, store, fake.Root, fake.Grant(-time.Minute))
	ring.trouble = func(operation string) error { return map[string]error{"set": errors.New("locked")}[operation] }
	wantToken(t, fake.source(t, store), Secret+"-access-2")
	wantToken(t, fake.source(t, store), Secret+"-access-2")
	if f, err := SignOut(t.Context(), store, fake.Client(t)); !f.Revoked || len(ring.items) != 0 {
		t.Errorf("%+v, %v; the keyring holds %v", f, err, ring.items)
	}
}

func TestARenewedTokenSurvivesAFileThatCannotBeWritten(t *testing.T) {
	fake, store := NewFake(t), NewStore(t.TempDir(), nil)
	Save(t, store, fake.Root, fake.Grant(-time.Minute))
	source, path, aside := fake.source(t, store), store.path(), store.path()+".aside"
	fake.Intercept(func(http.ResponseWriter, *http.Request) bool { // a folder takes the file's place after it was read
		if err := errors.Join(os.Rename(path, aside), os.Mkdir(path, 0o700)); err != nil {
			t.Error(err)
		}
		return false
	})
	token := ""
	for _, want := range []string{"-access-2", "-access-3"} {
		var err error
		if token, err = source.Refresh(t.Context(), gitlab.Rejection{Token: token}); token != Secret+want {
			t.Fatalf("got %q, %v", token, err)
		}
		Must(t, errors.Join(os.Remove(path), os.Rename(aside, path)))
		wantToken(t, source, token)
	}
}
