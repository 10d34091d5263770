package doctor

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/netip"
	"strings"

	"gitlab-mcp/internal/gitlab"
)

// checkConnection blames the URL, TLS or the proxy for a request that GitLab's API did not answer. It reports
// whether the token can be judged.
func (x *examination) checkConnection(ctx context.Context) bool {
	p := x.probe("user")
	if p == nil && x.status.User == "" {
		p = &problem{message: "The reply is JSON but names no user. Check that GITLAB_URL is the root of a GitLab instance."}
	}
	p = cmp.Or(p, &problem{kind: answered})
	if p.kind == gitlab.Unauthorized && p.status == 0 {
		x.skip("nothing was sent, because the token cannot be used", "url", "tls", "proxy")
		return true
	}
	proxy := x.proxy()
	url, tls, via := Check{"url", OK, "GitLab's API answers"}, x.encryption(), x.route(proxy)
	switch p.kind {
	case answered, gitlab.NoToken, gitlab.Unauthorized, gitlab.TokenExpired, gitlab.TokenRevoked,
		gitlab.MissingScope, gitlab.MissingPermission, gitlab.Forbidden, gitlab.WrongTokenKind:
	case gitlab.TLS:
		url, tls = Check{"url", Skipped, "needs TLS to work"}, Check{"tls", Failed, p.message}
	case gitlab.DNS, gitlab.Unreachable, gitlab.Timeout, gitlab.Canceled:
		if p.kind == gitlab.Timeout {
			p.message = "Timed out without an answer. Check GITLAB_URL, your network or VPN, and HTTPS_PROXY and NO_PROXY."
		}
		url, tls = Check{"url", Failed, p.message}, Check{"tls", Skipped, "needs a connection"}
		if proxy != "" {
			url, via = Check{"url", Skipped, "needs the proxy to work"}, Check{"proxy", Failed, proxy + ": " + p.message}
		}
	case gitlab.NoRoute, gitlab.NotFound:
		url = Check{"url", Failed, "GitLab's API is not there (HTTP 404). Set GITLAB_URL to the instance's root, with its subpath if it has one."}
	default:
		url = Check{"url", Failed, p.message}
	}
	if url.Result == Failed && p.status != 0 {
		url = cmp.Or(x.findRoot(ctx), url)
	}
	x.Checks = append(x.Checks, url, tls, via)
	return url.Result == OK
}

// findRoot looks for GitLab's API above the configured path, which may be a project's. It sends no token, and returns
// the zero Check if it finds nothing.
func (x *examination) findRoot(ctx context.Context) Check {
	for root := *x.gitlab.URL; root.Path != ""; {
		root.Path = root.Path[:max(strings.LastIndexByte(root.Path, '/'), 0)]
		client, err := gitlab.New(gitlab.Options{URL: root.String(), CACertFile: x.instance.CACert, Headers: x.instance.Headers})
		if err == nil {
			_, err = client.Do(ctx, gitlab.Request{Method: http.MethodGet, Path: "/user"})
		}
		if failure, ok := errors.AsType[*gitlab.Error](err); ok && failure.Status == http.StatusUnauthorized {
			return Check{"url", Failed, "GitLab's API is not there, but above it. Set GITLAB_URL to " + root.String() +
				". A project's path goes in GITLAB_PROJECT."}
		}
	}
	return Check{}
}

// answered stands for no failure at all.
const answered gitlab.ErrorKind = "answered"

// proxy returns the proxy that requests go through, without its password, or nothing.
func (x *examination) proxy() string {
	proxy, err := http.ProxyFromEnvironment(&http.Request{URL: x.gitlab.URL})
	if err != nil || proxy == nil {
		return ""
	}
	return proxy.Scheme + "://" + proxy.Host
}

func (x *examination) route(proxy string) Check {
	variable := x.gitlab.URL.Scheme + "_proxy"
	switch {
	case proxy != "":
		return Check{"proxy", OK, "through " + proxy}
	case cmp.Or(x.getenv(strings.ToUpper(variable)), x.getenv(variable)) != "":
		return Check{"proxy", OK, "direct: " + strings.ToUpper(variable) + " is set, but is not an address, or the host is local or in NO_PROXY"}
	}
	return Check{"proxy", OK, "direct"}
}

func (x *examination) encryption() Check {
	host := x.gitlab.URL.Hostname()
	address, _ := netip.ParseAddr(host)
	switch {
	case x.gitlab.URL.Scheme == "https" && x.instance.CACert != "":
		return Check{"tls", OK, "the certificate is trusted, with the authorities of " + x.instance.CACert + " added"}
	case x.gitlab.URL.Scheme == "https":
		return Check{"tls", OK, "the certificate is trusted"}
	case host == "localhost" || address.IsLoopback():
		return Check{"tls", OK, "not used, on this machine"}
	}
	return Check{"tls", Warning, "not used, so the token travels unencrypted. Start GITLAB_URL with https:// if the server has it."}
}
