package oauth

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"
)

const (
	documentLifetime = 5 * time.Minute
	maxDocuments     = 256
)

// documents fetches the metadata of clients whose id is an https address. A stranger chooses that address, so only
// listed hosts are asked, at a bounded rate, and no redirect is followed.
type documents struct {
	hosts   []string // in lower case; one without a port stands for every port
	client  *http.Client
	fetches *rate.Limiter
	cache   *lru.Cache[string, cachedClient]
}

type cachedClient struct {
	client
	expires time.Time
}

func newDocuments(hosts []string) *documents {
	return &documents{
		hosts: hosts, fetches: rate.NewLimiter(5, 50), cache: must(lru.New[string, cachedClient](maxDocuments)),
		client: &http.Client{
			Timeout:       5 * time.Second,
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
	}
}

func isDocumentID(id string) bool { return strings.Contains(id, "://") }

// allows reports whether the id is the plain address of a document on a listed host.
func (d *documents) allows(id string) bool {
	u, err := url.Parse(id)
	if err != nil || len(id) > maxClientID || !isSafeRedirect(id) || u.Scheme != "https" ||
		strings.Trim(u.Path, "/") == "" || path.Clean(u.Path) != strings.TrimSuffix(u.Path, "/") {
		return false
	}
	return slices.Contains(d.hosts, strings.ToLower(u.Host)) || slices.Contains(d.hosts, strings.ToLower(u.Hostname()))
}

func (d *documents) get(ctx context.Context, id string) (client, *refusal) {
	if !d.allows(id) {
		return client{}, refuse("invalid_client", "The client's id is not the https address of a document on a host that this "+
			"server trusts. Ask the server's administrator to add the host to GITLAB_MCP_OAUTH_CLIENT_HOSTS.")
	}
	if cached, ok := d.cache.Get(id); ok && time.Now().Before(cached.expires) {
		return cached.client, nil
	}
	if !d.fetches.Allow() {
		return client{}, &refusal{http.StatusTooManyRequests, "temporarily_unavailable", "The server is busy. Reload this page in a moment."}
	}
	metadata, problem := d.fetch(ctx, id)
	if problem != "" {
		return client{}, refuse("invalid_client", "The client's metadata document "+problem+". Try again, or tell the client's maker.")
	}
	c, refused := metadata.client()
	if refused == nil {
		c.publisher = must(url.Parse(id)).Host
		d.cache.Add(id, cachedClient{c, time.Now().Add(documentLifetime)})
	}
	return c, refused
}

func (d *documents) fetch(ctx context.Context, id string) (metadata clientMetadata, problem string) {
	request := must(http.NewRequestWithContext(ctx, http.MethodGet, id, nil))
	request.Header.Set("Accept", "application/json")
	response, err := d.client.Do(request)
	if err != nil {
		return metadata, "could not be fetched: its host did not answer, or has a certificate that this server does not trust"
	}
	defer response.Body.Close()
	switch {
	case response.StatusCode != http.StatusOK:
		problem = fmt.Sprintf("could not be fetched: its host answered HTTP %d", response.StatusCode)
	case json.NewDecoder(io.LimitReader(response.Body, maxBody)).Decode(&metadata) != nil:
		problem = "is not a JSON object of at most 16 KiB"
	case metadata.ID != id:
		problem = "names another client_id than its own address"
	case metadata.Secret != "" || strings.HasPrefix(metadata.AuthMethod, "client_secret"):
		problem = "relies on a shared secret, which a published client cannot have"
	}
	return metadata, problem
}
