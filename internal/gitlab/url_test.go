package gitlab

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strings"
	"testing"
)

var instanceURLs = map[string]string{
	"gitlab.test":                            "https://gitlab.test",
	"HTTPS://GitLab.Test:443/\r\n":           "https://gitlab.test",
	"gitlab.test:8443/gitlab/api/v4/":        "https://gitlab.test:8443/gitlab",
	"http://gitlab.test:80//api/v4/api/v4":   "http://gitlab.test",
	"http://gitlab.test:443/a/b/api/graphql": "http://gitlab.test:443/a/b",
	"http://[::1]:3000/api/v4/mcp":           "http://[::1]:3000",
	"https://gitlab.test/api":                "https://gitlab.test/api",
	"https://gitlab.test/my%20lab/":          "https://gitlab.test/my%20lab",
	"https://gitlab.com/api/v4":              "https://gitlab.com",
}

func TestParseURL(t *testing.T) {
	for raw, want := range instanceURLs {
		if got, err := ParseURL(raw); err != nil || got.String() != want {
			t.Errorf("%q: got %v, %v; want %s", raw, got, err, want)
		}
	}
	for _, raw := range []string{
		"", "https://", "https:/gitlab.test", "http//gitlab.test:x", "ftp://gitlab.test", "gitlab.test:99999", "git lab.test", "https://a.test,https://b.test",
		"https://user:hunter2@gitlab.test", "https://user:hunter2/x@gitlab.test", "user:hunter2", "git@gitlab.test:g/p.git",
		"https://gitlab.test?private_token=hunter2", "https://gitlab.test/g/p/-/issues", "https://gitlab.com/g/p", "https://gitlab.test/../x",
	} {
		if got, err := ParseURL(raw); err == nil || strings.Contains(err.Error(), "hunter2") || !strings.Contains(err.Error(), "GITLAB_URL") {
			t.Errorf("%q: got %v, %v", raw, got, err)
		}
	}
}

func FuzzParseURL(f *testing.F) {
	for raw := range instanceURLs {
		f.Add(raw)
	}
	f.Fuzz(func(t *testing.T, raw string) {
		root, err := ParseURL(raw)
		if err != nil {
			return
		}
		again, err := url.Parse(root.String())
		if err != nil || again.Host != root.Host || again.User != nil || again.RawQuery != "" || strings.HasSuffix(again.Path, "/") {
			t.Errorf("%q gave %q (%v)", raw, root, err)
		}
	})
}

func TestEscape(t *testing.T) {
	for value, want := range map[string]string{
		"g/sub/p": "g%2Fsub%2Fp", "docs/a b+c.md": "docs%2Fa%20b%2Bc.md", "100%.md": "100%25.md", "a%2Fb": "a%252Fb",
		"v1..v2": "v1..v2", ".gitignore": ".gitignore", "é?#": "%C3%A9%3F%23",
	} {
		if got, err := EscapeSegment(value); got != want || err != nil {
			t.Errorf("EscapeSegment(%q) = %q, %v", value, got, err)
		}
		if got, err := EscapeGlob(value); got != strings.ReplaceAll(want, "%2F", "/") || err != nil {
			t.Errorf("EscapeGlob(%q) = %q, %v", value, got, err)
		}
	}
	for _, value := range []string{"", ".", "..", "../x", "a/../b", `a\..\b`} {
		if got, err := EscapeSegment(value); err == nil {
			t.Errorf("EscapeSegment(%q) = %q", value, got)
		}
	}
	for _, value := range []string{"", "..", "/a", "a/", "a//b", "a/./b", "a/../b"} {
		if got, err := EscapeGlob(value); err == nil {
			t.Errorf("EscapeGlob(%q) = %q", value, got)
		}
	}
}

func awkwardText(random *rand.Rand) string {
	pieces := []string{"a", "/", ".", "%", "%2F", "+", " ", "?", "#", "&", "=", ";", ",", "{x}", "<", ">", `"`, `\`, "é", "日", "\n", "\x00", "\xff", `rel="next"`}
	var text strings.Builder
	for range 1 + random.IntN(6) {
		text.WriteString(pieces[random.IntN(len(pieces))])
	}
	return text.String()
}

func TestEscapedValuesArriveUnchanged(t *testing.T) {
	c := connect(t, serve(t, func(w http.ResponseWriter, r *http.Request) {
		path, _, _ := strings.Cut(r.RequestURI, "?")
		segments := strings.Split(path, "/")
		value, _ := url.QueryUnescape(segments[4]) // the harshest decoder: "+" becomes a space
		respond(200, fmt.Sprintf("%d %q %q", len(segments), value, r.URL.Query().Get("q")))(w, r)
	}).URL)
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		value := awkwardText(random)
		escaped, err := EscapeSegment(value)
		if err != nil {
			if value != "." && !strings.Contains(value, "..") {
				t.Fatalf("%q: %v", value, err)
			}
			continue
		}
		r := Request{Path: "/files/" + escaped + "/raw", Query: url.Values{"q": {value}}, Read: true}
		wantBody(t, c, r, fmt.Sprintf("6 %q %q", value, value))
	}
}

func FuzzEscape(f *testing.F) {
	f.Add("docs/a b+c%2F.md")
	f.Add("a/../b")
	c := &Client{base: &url.URL{Scheme: "https", Host: "gitlab.test"}}
	f.Fuzz(func(t *testing.T, value string) {
		for _, escape := range []func(string) (string, error){EscapeSegment, EscapeGlob} {
			if escaped, err := escape(value); err == nil {
				if u, err := c.locate(Request{Path: "/" + escaped}); err != nil || u.Path != "/api/v4/"+value {
					t.Errorf("%q became %v (%v)", value, u, err)
				}
			}
		}
	})
}
