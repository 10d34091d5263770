package oauth

import (
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// browserSchemes are handled by a browser itself, so none of them belongs to an application.
var browserSchemes = []string{"about", "blob", "data", "file", "filesystem", "ftp", "javascript", "vbscript", "view-source", "ws", "wss"}

// isSafeRedirect reports whether a code that is sent to the address stays off the network or travels encrypted.
func isSafeRedirect(uri string) bool {
	u, err := url.Parse(uri)
	// A browser and this server could read these characters differently, and so disagree on the host.
	ambiguous := func(r rune) bool { return r <= ' ' || r > '~' || r == '\\' || r == '#' }
	switch {
	case err != nil || strings.ContainsFunc(uri+u.Host, ambiguous) || u.User != nil || u.Opaque != "" || strings.Contains(u.Host, "*"):
		return false
	case u.Scheme == "https":
		return u.Hostname() != ""
	case u.Scheme == "http":
		return isLoopback(u)
	}
	return u.Scheme != "" && !slices.Contains(browserSchemes, u.Scheme)
}

func isLoopback(u *url.URL) bool {
	address, err := netip.ParseAddr(u.Hostname())
	return u.Hostname() == "localhost" || err == nil && address.IsLoopback()
}

// allowsRedirect compares exactly, but for a loopback address's port, which a program picks anew at each sign-in.
func (c client) allowsRedirect(uri string) bool {
	return isSafeRedirect(uri) && slices.ContainsFunc(c.Redirects, func(registered string) bool {
		return withoutLoopbackPort(registered) == withoutLoopbackPort(uri)
	})
}

func withoutLoopbackPort(uri string) string {
	if u, err := url.Parse(uri); err == nil && u.Scheme == "http" && u.Port() != "" {
		return strings.Replace(uri, u.Host, strings.TrimSuffix(u.Host, ":"+u.Port()), 1)
	}
	return uri
}

// destination says in a few words where a redirect URI leads.
func destination(uri string) string {
	u := must(url.Parse(uri))
	switch {
	case u.Scheme != "http" && u.Scheme != "https":
		return "the program that opens " + u.Scheme + ": links"
	case isLoopback(u):
		return "a program on this computer"
	}
	return u.Host
}
