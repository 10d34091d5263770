package auth

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"golang.org/x/oauth2"
)

// DefaultRedirectURI is the address to register in the application.
const DefaultRedirectURI = "http://127.0.0.1:7172/callback"

const approvalTimeout = 10 * time.Minute

// Browser signs in by an authorization code with PKCE. show sends the user to GitLab's page, from which the browser
// returns to redirectURI, a loopback address. Port 0 there means any free port. show also gets the reasons for which
// the browser may never return.
func (a Application) Browser(ctx context.Context, redirectURI string, show func(page, causes string)) (Credential, error) {
	listener, callback, err := listen(redirectURI)
	if err != nil {
		return Credential{}, err
	}
	state, verifier := rand.Text(), oauth2.GenerateVerifier()
	answers := make(chan url.Values, 1)
	server := &http.Server{Handler: receive(callback.Path, state, answers), ReadHeaderTimeout: 10 * time.Second}
	go func() { _ = server.Serve(listener) }()
	defer server.Close()

	causes := a.errorPageCauses(callback)
	ctx, cancel := context.WithTimeoutCause(ctx, approvalTimeout, errors.New("the browser did not come back. "+causes))
	defer cancel()
	show(a.AuthorizeURL(callback.String(), state, verifier), causes)

	var answer url.Values
	select {
	case answer = <-answers:
	case <-ctx.Done():
		return Credential{}, context.Cause(ctx)
	}
	if answer.Has("error") {
		return Credential{}, a.refused(answer.Get("error"), answer.Get("error_description"))
	}
	return a.Exchange(ctx, callback.String(), answer.Get("code"), verifier)
}

// errorPageCauses lists the mistakes that GitLab shows on a page of its own, without calling back.
func (a Application) errorPageCauses(callback *url.URL) string {
	return fmt.Sprintf(`If GitLab shows an error page, check that:
  - --client-id is the Application ID of an application on %s;
  - the application has the scope %s (--scopes asks for another);
  - the application's redirect URI is %s`, a.Client.BaseURL().Host, strings.Join(a.Scopes, " and "), callback)
}

func listen(redirectURI string) (net.Listener, *url.URL, error) {
	wrong := errors.New("--redirect-uri must be an http address on this machine with a port, such as " + DefaultRedirectURI)
	callback, err := url.Parse(redirectURI)
	if err != nil || callback.Scheme != "http" || callback.Port() == "" {
		return nil, nil, wrong
	}
	host := callback.Hostname()
	if host == "localhost" {
		host = "127.0.0.1"
	}
	if !net.ParseIP(host).IsLoopback() {
		return nil, nil, wrong
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, callback.Port()))
	if err != nil {
		return nil, nil, fmt.Errorf("%w: end the other login, give another --redirect-uri, or use --device", err)
	}
	callback.Host = net.JoinHostPort(callback.Hostname(), strconv.Itoa(listener.Addr().(*net.TCPAddr).Port))
	return listener, callback, nil
}

// receive passes on the first answer that has the right state. Other requests do not end the wait.
func receive(path, state string, answers chan<- url.Values) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		query := r.URL.Query()
		if strings.Trim(r.URL.Path, "/") != strings.Trim(path, "/") ||
			subtle.ConstantTimeCompare([]byte(query.Get("state")), []byte(state)) != 1 ||
			query.Get("code") == "" && !query.Has("error") {
			http.Error(w, "This is not the sign-in that gitlab-mcp is waiting for. Open the address shown in the terminal.", http.StatusBadRequest)
			return
		}
		// The page is sent whole before the answer is passed on, because the server may then close at once.
		const page = "gitlab-mcp has GitLab's answer. Close this tab and return to the terminal.\n"
		w.Header().Set("Content-Length", strconv.Itoa(len(page)))
		w.Header().Set("Cache-Control", "no-store")
		fmt.Fprint(w, page)
		_ = http.NewResponseController(w).Flush()
		select {
		case answers <- query:
		default:
		}
	}
}
