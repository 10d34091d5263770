package gitlab

import (
	"context"
	"crypto/tls"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func saved(t *testing.T, data []byte) string {
	path := filepath.Join(t.TempDir(), "ca")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// serveTLS returns a server that offers HTTP/2, and the PEM file of its authority.
func serveTLS(t *testing.T, handler http.HandlerFunc) (*server, string) {
	s := unstarted(t, handler)
	s.TLS = &tls.Config{NextProtos: []string{"h2", "http/1.1"}}
	s.EnableHTTP2 = true
	s.StartTLS()
	return s, saved(t, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: s.Certificate().Raw}))
}

func useProxy(c *Client, proxy *server, host string) {
	c.wire.proxy = func(r *http.Request) (*url.URL, error) {
		if r.URL.Hostname() != host {
			return nil, nil
		}
		return &url.URL{Scheme: "http", Host: proxy.Listener.Addr().String(), User: url.UserPassword("user", "gate-secret")}, nil
	}
}

func TestPrivateAuthority(t *testing.T) {
	s, ca := serveTLS(t, func(w http.ResponseWriter, r *http.Request) { fmt.Fprint(w, r.Proto) })
	wantFailure(t, connect(t, s.URL), read, TLS, "GITLAB_CA_CERT")
	wantFailure(t, connect(t, s.URL), write, TLS, "was not sent")

	text, _ := os.ReadFile(ca)
	fromWindows := saved(t, []byte(byteOrderMark+strings.ReplaceAll(string(text), "\n", "\r\n")))
	for _, path := range []string{ca, fromWindows, saved(t, s.Certificate().Raw)} {
		c := connectWith(t, Options{URL: s.URL, CACertFile: path})
		wantBody(t, c, read, "HTTP/2.0")
		wantBody(t, c, write, "HTTP/1.1")
	}
	otherName := strings.Replace(s.URL, "127.0.0.1", "localhost", 1)
	wantFailure(t, connectWith(t, Options{URL: otherName, CACertFile: ca}), read, TLS, "another name")

	for _, path := range []string{saved(t, []byte("not a certificate")), saved(t, nil), filepath.Join(t.TempDir(), "missing")} {
		if _, err := New(Options{URL: s.URL, CACertFile: path}); err == nil || !strings.Contains(err.Error(), "GITLAB_CA_CERT") {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func TestHTTPSToAPlainPort(t *testing.T) {
	wantFailure(t, connect(t, serve(t, respond(200, "")).Listener.Addr().String()), read, TLS, "http://")
}

func TestFailedDials(t *testing.T) {
	for name, test := range map[string]struct {
		err   error
		kind  ErrorKind
		dials int
	}{
		"refused":     {syscall.ECONNREFUSED, Unreachable, 4},
		"unknown":     {&net.DNSError{Err: "no such host", IsNotFound: true}, DNS, 1},
		"dns failing": {&net.DNSError{Err: "server misbehaving", IsTemporary: true}, DNS, 4},
		"timed out":   {os.ErrDeadlineExceeded, Timeout, 1},
	} {
		t.Run(name, func(t *testing.T) {
			c, dials := connect(t, "gitlab.test"), 0
			c.wire.pool.DialContext = func(context.Context, string, string) (net.Conn, error) {
				dials++
				return nil, &net.OpError{Op: "dial", Err: test.err}
			}
			if wantFailure(t, c, read, test.kind, "gitlab.test", "VPN"); dials != test.dials {
				t.Errorf("dialled %d times, want %d", dials, test.dials)
			}
		})
	}
	s := serve(t, respond(200, ""))
	s.Close()
	wantFailure(t, connect(t, s.URL), write, Unreachable, "refused", "was not sent")
}

func TestProxyFailureNamesTheProxy(t *testing.T) {
	proxy := serve(t, respond(403, ""))
	c := connect(t, "gitlab.test")
	useProxy(c, proxy, "gitlab.test")
	wantFailure(t, c, write, Unreachable, "through the proxy "+proxy.Listener.Addr().String(), "was not sent", "NO_PROXY")
}

// net/http reads the proxy variables once per process, so the checks run in a child.
func TestProxyVariables(t *testing.T) {
	if os.Getenv("IN_PROXY_CHILD") == "" {
		proxy := serve(t, func(w http.ResponseWriter, r *http.Request) { fmt.Fprint(w, r.URL.Host) })
		child := exec.Command(os.Args[0], "-test.run=^TestProxyVariables$")
		child.Env = append(os.Environ(), "IN_PROXY_CHILD=1", "HTTP_PROXY="+proxy.URL, "NO_PROXY=direct.test")
		if output, err := child.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
		proxy.wantHits(t, 2)
		return
	}
	c, err := New(Options{URL: "http://gitlab.test"})
	if err != nil || c.proxyFor(c.base) == nil || c.proxyFor(&url.URL{Scheme: "http", Host: "direct.test"}) != nil {
		t.Fatalf("the proxy variables are not used (%v)", err)
	}
	wantBody(t, c, read, "gitlab.test")
	wantBody(t, c, write, "gitlab.test")
}
