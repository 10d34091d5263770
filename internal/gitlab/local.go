package gitlab

import (
	"context"
	"errors"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"syscall"
)

// A release asset redirects wherever its author likes, so a redirect may not reach this machine's own services or a
// link-local address, unless GitLab itself is there.

var errLocalAddress = errors.New("local address")

type guardKey struct{}

func isLocal(address netip.Addr) bool {
	address = address.Unmap()
	return address.IsLoopback() || address.IsLinkLocalUnicast() || address.IsUnspecified()
}

func isLoopbackName(host string) bool {
	address, _ := netip.ParseAddr(host)
	host = strings.TrimSuffix(strings.ToLower(host), ".")
	return address.Unmap().IsLoopback() || host == "localhost" || strings.HasSuffix(host, ".localhost")
}

func (c *Client) isNeighbour(u *url.URL) bool {
	return strings.EqualFold(u.Hostname(), c.base.Hostname()) || isLoopbackName(u.Hostname()) && isLoopbackName(c.base.Hostname())
}

func (c *Client) offLimits(u *url.URL) bool {
	address, _ := netip.ParseAddr(u.Hostname())
	return !c.isNeighbour(u) && (isLocal(address) || isLoopbackName(u.Hostname()))
}

// guard has the dialer check the address that u's name resolves to. A proxy resolves names itself, and may be local.
func (c *Client) guard(ctx context.Context, u *url.URL) context.Context {
	if c.isNeighbour(u) || c.proxyFor(u) != nil {
		return ctx
	}
	return context.WithValue(ctx, guardKey{}, true)
}

func (c *Client) proxyFor(u *url.URL) *url.URL {
	proxy, _ := c.wire.proxy(&http.Request{URL: u})
	return proxy
}

func guardDial(ctx context.Context, _, address string, _ syscall.RawConn) error {
	target, _ := netip.ParseAddrPort(address)
	if ctx.Value(guardKey{}) != nil && isLocal(target.Addr()) {
		return errLocalAddress
	}
	return nil
}

func localRedirect(location *url.URL) *Error {
	return &Error{
		Kind:  Redirected,
		cause: "GitLab redirected to " + origin(location) + ", a local address, which is not followed",
		next:  "If you trust the link, open it yourself.",
	}
}
