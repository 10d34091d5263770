package auth

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"net/url"
	"testing"
	"time"
)

const anyPort = "http://127.0.0.1:0/callback"

func TestBrowserSignInChecksTheState(t *testing.T) {
	fake := NewFake(t)
	c, err := Application{Client: fake.Client(t), ID: ClientID}.Browser(t.Context(), anyPort, func(page, _ string) {
		for _, stray := range []url.Values{{"state": {"stale"}, "code": {"other"}}, {"state": nil, "error": {"access_denied"}}, {"code": nil}} {
			if status := fake.Approve(t, page, stray); status != http.StatusBadRequest {
				t.Errorf("%v got %d", stray, status)
			}
		}
		if status := fake.Approve(t, page, nil); status != http.StatusOK {
			t.Errorf("the real answer got %d", status)
		}
	})
	if err != nil || c.RefreshToken != Secret+"-refresh-1" || c.ClientID != ClientID || c.ExpiresAt.Sub(c.IssuedAt).Round(time.Minute) != 2*time.Hour {
		t.Errorf("got %+v, %v", c, err)
	}
}

func TestBrowserSignInFailures(t *testing.T) {
	fake := NewFake(t)
	application := Application{Client: fake.Client(t), ID: ClientID}
	for want, changes := range map[string]url.Values{
		"access_denied: No [2J": {"code": nil, "error": {"access_denied"}, "error_description": {"No\x1b[2J"}},
		"invalid_grant":         {"code": {Secret + "-wrong"}},
	} {
		_, err := application.Browser(t.Context(), anyPort, func(page, _ string) { fake.Approve(t, page, changes) })
		Says(t, err, want)
	}
	taken := httptest.NewServer(http.NotFoundHandler())
	defer taken.Close()
	for _, address := range []string{"http://0.0.0.0:0/", "https://127.0.0.1:0/", "http://127.0.0.1/", "%", taken.URL} {
		_, err := application.Browser(t.Context(), address, func(_, _ string) { t.Fatalf("%s was accepted", address) })
		Says(t, err, "--redirect-uri")
	}
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := application.Browser(ctx, anyPort, func(_, _ string) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("an interrupt gave %v", err)
	}
}

func TestDeviceSignInFailures(t *testing.T) {
	fake := NewFake(t)
	show := func(string, string) { t.Error("a code was shown") }
	_, err := Application{Client: fake.Client(t), ID: "unknown"}.Device(t.Context(), show)
	Says(t, err, "invalid_client", "Confidential", "Device authorization grant")
	for _, body := range []string{"null", "{}", "<html>" + Secret, `{"device_code":"x","interval":-1}`} {
		fake.Intercept(func(w http.ResponseWriter, _ *http.Request) bool { _, _ = w.Write([]byte(body)); return true })
		_, err = Application{Client: fake.Client(t), ID: ClientID}.Device(t.Context(), show)
		Says(t, err, "not an OAuth one")
	}
}

func TestSecretsFollowNoRedirect(t *testing.T) {
	fake, store := NewFake(t), NewStore(t.TempDir(), nil)
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("another origin was reached") }))
	defer elsewhere.Close()
	for _, target := range []string{elsewhere.URL, fake.Root} {
		fake.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
			if r.URL.Path == "/moved" {
				t.Error("the redirect was followed")
			}
			http.Redirect(w, r, target+"/moved?key="+Secret, http.StatusTemporaryRedirect)
			return true
		})
		Save(t, store, fake.Root, fake.Grant(-time.Minute))
		_, err := fake.source(t, store).Token(t.Context())
		Says(t, err, "redirected")
		f, err := SignOut(t.Context(), store, fake.Client(t))
		Must(t, err)
		Says(t, f.RevokeErr, "redirected")
		wantToken(t, fake.source(t, store), "")
	}
	response, err := fake.Client(t).OAuthClient().Get(elsewhere.URL)
	if err == nil {
		response.Body.Close()
	}
	Says(t, err, "not the configured GitLab")
}

func TestAnUntrustedCertificateNamesTheSetting(t *testing.T) {
	fake := NewFake(t)
	fake.CAFile = ""
	_, err := Application{Client: fake.Client(t), ID: ClientID}.Renew(t.Context(), fake.Grant(0))
	Says(t, err, "GITLAB_CA_CERT")
}

func TestSignOutRemovesAnEntryWhoseKeyringIsGone(t *testing.T) {
	fake, ring := NewFake(t), newKeyring()
	store := NewStore(t.TempDir(), ring)
	Save(t, store, fake.Root, fake.Grant(time.Hour))
	ring.trouble = func(string) error { return errors.New("no service") }
	if f, err := SignOut(t.Context(), store, fake.Client(t)); err != nil || f.RevokeErr == nil || f.KeyringErr == nil {
		t.Errorf("got %+v, %v", f, err)
	}
	wantToken(t, fake.source(t, store), "")
}
