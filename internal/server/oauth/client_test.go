package oauth

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
)

func TestRegistrationTakesOnlySafeRedirects(t *testing.T) {
	r := newRig(t)
	for _, uri := range []string{back, "http://127.0.0.1:33418", "http://[::1]/cb", "http://localhost:1/cb?a=b", "editor://mcp/callback", "com.example.app:/cb"} {
		id := r.register(clientMetadata{Redirects: []string{uri}}).expect(http.StatusCreated, `"token_endpoint_auth_method":"none"`).get("client_id")
		if end := r.approve(id, "redirect_uri", uri); !strings.HasPrefix(end.String(), uri) {
			t.Errorf("%s ended at %s", uri, end)
		}
	}
	for _, uri := range []string{
		"", "/back", "//example.com", "https:///back", "http://example.com/back", "http://localhost.example.com/", back + "#part",
		"https://user@example.com/", "https://*.example.com/", "https://exämple.com/", "https://ex%C3%A4mple.com/", `https://a.example.com\b`,
		"javascript:void(0)", "JavaScript://x/%0a1", "data:text/html,x", "file:///tmp/x",
	} {
		r.register(clientMetadata{Redirects: []string{back, uri}}).expect(http.StatusBadRequest, "invalid_redirect_uri")
	}
	r.register(clientMetadata{}).expect(http.StatusBadRequest, "invalid_redirect_uri")
	r.register(clientMetadata{Redirects: []string{back + strings.Repeat("/a", 2000)}}).expect(http.StatusBadRequest, "too long")
	for _, body := range []string{"", "[]", `{"redirect_uris":"` + back + `"}`, `{"client_name":"` + strings.Repeat("a", maxBody) + `"}`} {
		r.send(http.MethodPost, registerPath, body).expect(http.StatusBadRequest, "invalid_client_metadata")
	}
}

func TestALoopbackRedirectMayChangeOnlyItsPort(t *testing.T) {
	c := client{Redirects: []string{"http://127.0.0.1:1/cb", "http://localhost/cb"}}
	for uri, want := range map[string]bool{
		"http://127.0.0.1:2/cb": true, "http://127.0.0.1/cb": true, "http://localhost:3/cb": true,
		"http://127.0.0.2:1/cb": false, "http://127.0.0.1:1/other": false, "http://127.0.0.1:1@example.com/cb": false,
	} {
		if c.allowsRedirect(uri) != want {
			t.Errorf("%s: want %v", uri, want)
		}
	}
}

func TestMetadataDocumentsComeOnlyFromListedHosts(t *testing.T) {
	var fetches atomic.Int32
	publisher := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		fetches.Add(1)
		document := clientMetadata{ID: "https://" + request.Host + request.URL.Path, Name: "Editor", Redirects: []string{back}}
		switch request.URL.Path {
		case "/moved":
			http.Redirect(w, request, "/client.json", http.StatusFound)
			return
		case "/copied":
			document.ID = "https://other.example.com/client.json"
		case "/secret":
			document.AuthMethod = authBasic
		case "/large":
			document.Name = strings.Repeat("a", maxBody)
		}
		_ = json.NewEncoder(w).Encode(document)
	}))
	defer publisher.Close()
	r, host, id := newRig(t), strings.TrimPrefix(publisher.URL, "https://"), publisher.URL+"/client.json"
	r.web = publisher.Client()
	for _, hosts := range [][]string{nil, {"client.example.com"}, {"127.0.0.1:1"}} {
		r.options.ClientHosts = hosts
		r.authorize(id).expect(http.StatusBadRequest, "GITLAB_MCP_OAUTH_CLIENT_HOSTS")
	}
	r.options.ClientHosts = []string{host}
	for _, odd := range []string{"http://" + host + "/client.json", publisher.URL, publisher.URL + "/a/../client.json", "https://a@" + host + "/client.json", id + "#a"} {
		r.authorize(odd).expect(http.StatusBadRequest, "GITLAB_MCP_OAUTH_CLIENT_HOSTS")
	}
	if fetches.Load() != 0 {
		t.Fatal("a refused address was fetched")
	}
	for path, want := range map[string]string{"/moved": "HTTP 302", "/copied": "another client_id", "/secret": "shared secret", "/large": "16 KiB"} {
		r.authorize(publisher.URL+path).expect(http.StatusBadRequest, want)
	}
	replica := r.replica()
	for range 2 {
		if _, refused := replica.findClient(t.Context(), id); refused != nil || fetches.Load() != 5 {
			t.Errorf("%d fetches, %v", fetches.Load(), refused)
		}
	}
	r.authorize(id).expect(http.StatusOK, "Editor", "Published by "+host)
	r.authorize(id, "redirect_uri", "https://other.example.com/").expect(http.StatusBadRequest)
	access, refresh := r.signIn(id)
	if !r.works(access) {
		t.Error("the token does not work")
	}
	r.options.ClientHosts = nil
	r.refresh(id, refresh).expect(http.StatusUnauthorized, "invalid_client")
}
