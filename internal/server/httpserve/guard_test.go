package httpserve

import (
	"encoding/json"
	"io"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"gitlab-mcp/internal/server/msglimit"
	"gitlab-mcp/internal/test/gitlabtest"
)

func TestRefusedRequestsNeverReachGitLab(t *testing.T) {
	gitlab := gitlabtest.New(t)
	r, token := prepare(t, gitlab).start(), bearer(gitlab.Token)
	for name, c := range map[string]struct {
		body    string
		headers []string
		status  int
		want    string
	}{
		"no token":         {whoAmI, nil, 401, "PRIVATE-TOKEN"},
		"empty token":      {whoAmI, []string{"Authorization: Bearer"}, 401, "PRIVATE-TOKEN"},
		"other scheme":     {whoAmI, []string{"Authorization: Basic YTpi"}, 401, "Bearer"},
		"two tokens":       {whoAmI, []string{token, bearer("other")}, 401, "one GitLab token"},
		"placeholder":      {whoAmI, []string{bearer("${TOKEN}")}, 401, "one GitLab token"},
		"foreign host":     {whoAmI, []string{token, "Host: other.test"}, 403, "--http-allowed-hosts"},
		"rebound page":     {whoAmI, []string{token, "Host: other.test", "Origin: http://other.test"}, 403, "host"},
		"foreign origin":   {whoAmI, []string{token, "Origin: https://other.test"}, 403, "--http-allowed-origins"},
		"other local port": {whoAmI, []string{token, "Origin: http://127.0.0.1:1"}, 403, "origin"},
		"opaque origin":    {whoAmI, []string{token, "Origin: null"}, 403, "origin"},
		"unknown instance": {whoAmI, []string{token, "GitLab-Instance: other"}, 400, "one of: default"},
		"blank instance":   {whoAmI, []string{token, "GitLab-Instance: "}, 400, "one of: default"},
		"chosen URL":       {whoAmI, []string{token, "X-GitLab-API-URL: " + gitlab.URL}, 400, "cannot choose a URL"},
		"empty body":       {"", []string{token}, 400, "-32700"},
		"cut body":         {whoAmI[:40], []string{token}, 400, "-32700"},
		"batch":            {"[" + whoAmI + "]", []string{token, "MCP-Protocol-Version: 2025-06-18"}, 400, "Batches"},
		"an answer":        {`{"jsonrpc":"2.0","id":1,"result":{"roots":[]}}`, []string{token}, 400, "no requests"},
		"deep":             {toolCall("user.current", `"x":`+strings.Repeat("[", 70)+strings.Repeat("]", 70)), []string{token}, 400, "nested"},
	} {
		t.Run(name, func(t *testing.T) {
			got := r.post(c.body, c.headers...).expect(t, c.status, c.want)
			if challenged := got.header.Get("WWW-Authenticate") != ""; challenged != (c.status == 401) {
				t.Errorf("headers: %v", got.header)
			}
		})
	}
	r.get(Path, token).expect(t, 405, "POST")
	r.get("/.well-known/oauth-protected-resource").expect(t, 404, "no OAuth")
	r.get("/metrics", "Host: other.test").expect(t, 403)
	r.get("/healthz", "Host: other.test").expect(t, 200, "ok")
	if requests := gitlab.Requests(); len(requests) > 0 {
		t.Errorf("GitLab got %v", requests)
	}
}

func TestAllowedHostsAndOrigins(t *testing.T) {
	gitlab := gitlabtest.New(t)
	r := prepare(t, gitlab, "GITLAB_MCP_HTTP_ALLOWED_HOSTS=MCP.test:8443", "GITLAB_MCP_HTTP_ALLOWED_ORIGINS=https://Chat.test:443/").start()
	token, page := bearer(gitlab.Token), "Origin: https://chat.test"
	for _, header := range []string{"Host: mcp.test", "Host: MCP.test.:1", "Host: localhost:1", "Host: [::1]:1", "Origin: " + r.root} {
		r.post(ping, token, header).expect(t, 200, "result")
	}
	r.post(ping, token, "Host: mcp.test.other.test").expect(t, 403)
	r.post(ping, token, "Origin: http://chat.test").expect(t, 403)
	preflight := send(t.Context(), http.MethodOptions, r.root+Path, nil, page, "Access-Control-Request-Headers: authorization")
	for _, got := range []answer{preflight.expect(t, 204), r.post(ping, token, page).expect(t, 200), r.post(ping, page).expect(t, 401)} {
		if got.header.Get("Access-Control-Allow-Origin") != "https://chat.test" || got.header.Get("Cache-Control") != "no-store" {
			t.Errorf("headers of %d: %v", got.status, got.header)
		}
	}
}

func TestBodyLimits(t *testing.T) {
	gitlab := gitlabtest.New(t)
	r, token := prepare(t, gitlab).start(), bearer(gitlab.Token)
	padded := func(size int) string { return ping + strings.Repeat(" ", size-len(ping)) }
	r.post(padded(msglimit.MaxBytes), token).expect(t, 200, "result")
	r.post(padded(msglimit.MaxBytes+1), token).expect(t, 413, "8 MiB")
	chunked := io.MultiReader(strings.NewReader(padded(msglimit.MaxBytes + 1)))
	send(t.Context(), http.MethodPost, r.root+Path, chunked, token).expect(t, 413, "8 MiB")

	r.limits.largeBytes.Add(largeBodyRoom)
	r.post(padded(2*smallBody), token).expect(t, 503, "busy")
	r.post(ping, token).expect(t, 200)
	if err := r.stop(); err != nil || r.limits.largeBytes.Load() != largeBodyRoom {
		t.Errorf("%v; %d bytes were not given back", err, r.limits.largeBytes.Load()-largeBodyRoom)
	}
}

func TestRateLimitIsPerToken(t *testing.T) {
	r := prepare(t, gitlabtest.New(t), "GITLAB_MCP_HTTP_RATE_LIMIT=2").start()
	r.post(ping, bearer("first")).expect(t, 200)
	r.post(ping, "PRIVATE-TOKEN: first").expect(t, 200)
	got := r.post(ping, bearer("first")).expect(t, 429, "2 requests a minute")
	if wait, _ := strconv.Atoi(got.header.Get("Retry-After")); wait < 1 || wait > 30 {
		t.Errorf("Retry-After: %q", got.header.Get("Retry-After"))
	}
	r.post(ping, bearer("second")).expect(t, 200)
	for i := range 2 * maxCallers {
		r.limits.quotaOf(callerKey{byte(i), byte(i >> 8)})
	}
	if size := r.limits.callers.Len(); size != maxCallers {
		t.Errorf("the table holds %d callers", size)
	}
}

func TestOneTokenCannotFillTheServer(t *testing.T) {
	gitlab := gitlabtest.New(t)
	r, token := prepare(t, gitlab, "GITLAB_TIER=free").start(), bearer(gitlab.Token)
	arrived, release := hold(t, gitlab)
	var calls []func() answer
	for range maxPerCaller {
		calls = append(calls, r.postLater(slowProject, token))
	}
	<-arrived
	for r.limits.running.Load() < maxPerCaller { // most wait for their turn at GitLab
		time.Sleep(time.Millisecond)
	}
	r.post(ping, token).expect(t, 429, "64 requests running")
	r.post(ping, bearer("other")).expect(t, 200)
	release()
	for _, call := range calls {
		call().expect(t, 200, gitlabtest.ProjectPath)
	}
	r.post(ping, token).expect(t, 200)
}

func FuzzDepth(f *testing.F) {
	for _, seed := range []string{whoAmI, `["[[\"[",{"a\\":[]}]`, `1`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		got := msglimit.Depth([]byte(text))
		if !json.Valid([]byte(text)) {
			return
		}
		decoder, level, want := json.NewDecoder(strings.NewReader(text)), 0, 0
		decoder.UseNumber()
		for token, err := decoder.Token(); err == nil; token, err = decoder.Token() {
			switch token {
			case json.Delim('['), json.Delim('{'):
				level++
				want = max(want, level)
			case json.Delim(']'), json.Delim('}'):
				level--
			}
		}
		if got != want {
			t.Errorf("depth(%q) = %d, want %d", text, got, want)
		}
	})
}
