package gitlab

import (
	"fmt"
	"net/http"
	"net/http/httptrace"
	"sync/atomic"
	"time"
)

// OAuthClient returns a client for the OAuth endpoints under [Client.BaseURL], with the instance's authorities, proxy
// and headers. Its requests hold secrets that work once, so it repeats none, follows no redirect and reaches no other
// origin. It sends no token of its own.
func (c *Client) OAuthClient() *http.Client {
	transport := c.wire.writes.GetClient().Transport
	x := &exchange{Client: c}
	return &http.Client{Timeout: 30 * time.Second, Transport: roundTripper(func(r *http.Request) (*http.Response, error) {
		if origin(r.URL) != origin(c.base) {
			return nil, &Error{Kind: BadRequest, cause: origin(r.URL) + " is not the configured GitLab", next: "Nothing was sent."}
		}
		var connected atomic.Bool
		trace := &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { connected.Store(true) }}
		r = r.Clone(httptrace.WithClientTrace(r.Context(), trace))
		here := hop{url: r.URL}
		for name, values := range x.header(here) {
			r.Header[name] = values
		}
		response, err := transport.RoundTrip(r)
		if err != nil {
			if stopped := x.stopped(r.Context(), here); stopped != nil {
				return nil, stopped
			}
			return nil, x.connectionFailure(here, err, connected.Load())
		}
		if location, err := response.Location(); err == nil && response.StatusCode/100 == 3 {
			response.Body.Close()
			return nil, &Error{
				Kind: Redirected, Status: response.StatusCode,
				cause: fmt.Sprintf("The OAuth request was redirected to a page of %s, and secrets follow no redirect", origin(location)),
				next:  checkURL + " " + passProxy,
			}
		}
		return response, nil
	})}
}
