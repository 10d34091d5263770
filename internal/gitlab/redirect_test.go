package gitlab

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
)

const signedPath = "/bucket/signed-secret?X-Amz-Signature=signed-secret"

func redirect(status int, location string) http.HandlerFunc {
	return respond(status, "", "Location", location)
}

func echoCredentials(w http.ResponseWriter, r *http.Request) {
	fmt.Fprintf(w, "%s %s|%s|%s|%s", r.Method, r.RequestURI, r.Header.Get("Authorization"), r.Header.Get("X-Gate"), r.Header.Get("Referer"))
}

func TestCredentialsStayOnTheOrigin(t *testing.T) {
	s := serve(t, inTurn(redirect(302, "/next"), echoCredentials))
	wantBody(t, connect(t, s.URL), read, "GET /next|Bearer "+testToken+"|gate-secret|")

	storage := serve(t, echoCredentials) // the same host, on another port
	s = serve(t, redirect(302, strings.Replace(storage.URL, "://", "://user:password@", 1)+signedPath))
	wantBody(t, connect(t, s.URL), file, "GET "+signedPath+"|||")

	var bounce *server
	s = serve(t, inTurn(func(w http.ResponseWriter, r *http.Request) { redirect(302, bounce.URL)(w, r) }, echoCredentials))
	bounce = serve(t, redirect(302, s.URL+"/api/v4/user"))
	wantBody(t, connect(t, s.URL), file, "GET /api/v4/user|||")
}

func TestNoDowngradeWithCredentials(t *testing.T) {
	plain := serve(t, echoCredentials)
	s, ca := serveTLS(t, inTurn(redirect(301, plain.URL+restPrefix+read.Path), redirect(302, plain.URL+"/file")))
	c := connectWith(t, Options{URL: s.URL, CACertFile: ca, Token: StaticToken(testToken)})
	wantFailure(t, c, read, Redirected, "unencrypted")
	plain.wantHits(t, 0)
	wantBody(t, c, file, "GET /file|||")
}

func TestRedirectsKeepTheMethod(t *testing.T) {
	query := Request{Method: http.MethodPost, GraphQL: true, Read: true, Body: []byte("{}")}
	for status, kind := range map[int]ErrorKind{301: Redirected, 302: Redirected, 303: OutcomeUnknown, 307: Redirected, 308: Redirected} {
		s := serve(t, redirect(status, "/next"))
		wantFailure(t, connect(t, s.URL), write, kind)
		s.wantHits(t, 1)

		c := connect(t, serve(t, inTurn(redirect(status, "/next"), echoCredentials)).URL)
		if status >= 307 {
			wantBody(t, c, query, "POST /next|Bearer "+testToken+"|gate-secret|")
		} else {
			wantFailure(t, c, query, Redirected)
		}
	}
	other := serve(t, echoCredentials)
	wantFailure(t, connect(t, serve(t, redirect(307, other.URL)).URL), query, Redirected)
	other.wantHits(t, 0)
}

func TestRelocatedInstanceIsReported(t *testing.T) {
	other := serve(t, respond(200, "[]"))
	c := connect(t, serve(t, redirect(301, other.URL+"/gitlab"+restPrefix+read.Path)).URL)
	for _, r := range []Request{read, write} {
		wantFailure(t, c, r, Redirected, other.URL+"/gitlab,", "set GITLAB_URL")
	}
	other.wantHits(t, 0)
}

func TestMovedProject(t *testing.T) {
	configured := serve(t, respond(500, ""))
	s := serve(t, func(w http.ResponseWriter, r *http.Request) {
		rest, old := strings.CutPrefix(r.RequestURI, "/sub/api/v4/projects/g%2Fp")
		switch {
		case old && r.Method != http.MethodGet:
			respond(405, `{"message":"Non GET methods are not allowed for moved projects"}`)(w, r)
		case old:
			redirect(301, configured.URL+"/api/v4/projects/42"+rest)(w, r)
		case r.URL.Path == "/sub/api/v4/projects/42":
			respond(200, `{"id":42}`)(w, r)
		default:
			echoCredentials(w, r)
		}
	})
	c := connect(t, s.URL+"/sub")
	r := Request{Path: "/projects/g%2Fp/repository/files/a%2Fb", Query: url.Values{"ref": {"main"}}, Read: true}
	wantBody(t, c, r, "GET /sub/api/v4/projects/42/repository/files/a%2Fb?ref=main|Bearer "+testToken+"|gate-secret|")
	if response, err := c.Do(t.Context(), Request{Path: "/projects/g%2Fp", Read: true}); err != nil || response.MovedTo != 42 {
		t.Errorf("got %+v, %v", response, err)
	}
	_, err := fetch(t, c, write)
	wantError(t, err, Moved, "project_id 42", "Nothing was changed")
	if e, _ := errors.AsType[*Error](err); e.MovedTo != 42 {
		t.Errorf("MovedTo = %d", e.MovedTo)
	}
	configured.wantHits(t, 0)
}

func TestSignedURLsStayOutOfErrors(t *testing.T) {
	for name, test := range map[string]struct {
		location string
		kind     ErrorKind
	}{
		"refused":   {serve(t, respond(403, "<Error>signed-secret</Error>")).URL + signedPath, Redirected},
		"dropped":   {serve(t, drop).URL + signedPath, Unreachable},
		"malformed": {"/%zz" + signedPath, Redirected},
		"scheme":    {"file://" + signedPath, Redirected},
		"loop":      {signedPath, Redirected},
		"missing":   {"", Redirected},
		"sign-in":   {"/users/sign_in?to=signed-secret", SignInPage},
	} {
		t.Run(name, func(t *testing.T) {
			wantFailure(t, connect(t, serve(t, redirect(302, test.location)).URL), file, test.kind)
		})
	}
}

func TestRedirectsCannotReachLocalServices(t *testing.T) {
	// A proxy of the test's own plays a GitLab that is not on this machine.
	local := serve(t, respond(200, "private"))
	c := connect(t, "http://gitlab.test")
	useProxy(c, serve(t, redirect(302, local.URL)), "gitlab.test")
	wantFailure(t, c, file, Redirected, "local address")

	// The dialer stops a name that only turns out to be local once it is resolved.
	guarded := c.guard(context.Background(), &url.URL{Scheme: "http", Host: "storage.test"})
	if _, err := c.wire.pool.DialContext(guarded, "tcp", local.Listener.Addr().String()); !errors.Is(err, errLocalAddress) {
		t.Errorf("dial: %v", err)
	}
	local.wantHits(t, 0)

	for host, want := range map[string]bool{
		"LOCALHOST.": true, "[::ffff:127.0.0.1]": true, "0.0.0.0": true, "[fe80::1]": true,
		"10.0.0.5:9000": false, "storage.test": false, "gitlab.test:9000": false,
	} {
		if got := c.offLimits(&url.URL{Host: host}); got != want {
			t.Errorf("offLimits(%s) = %t", host, got)
		}
	}
}
