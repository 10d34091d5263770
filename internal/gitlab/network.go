package gitlab

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"
)

// sizeError is the limit, in bytes, that a body passed.
type sizeError int64

func (e sizeError) Error() string { return fmt.Sprintf("larger than the limit of %d MiB", e>>20) }

// networkFailure explains a request that got no reply. Until there was a connection, nothing can have arrived.
func (x *exchange) networkFailure(ctx context.Context, h hop, err error, connected bool) *Error {
	// A url.Error quotes the whole URL, whose query may be a signature or a secret.
	if wrapper, ok := errors.AsType[*url.Error](err); ok {
		err = wrapper.Err
	}
	e := x.stopped(ctx, h)
	if e == nil {
		e = x.connectionFailure(h, err, connected)
	}
	switch {
	case x.request.Read:
	case connected && e.Kind != TLS:
		return unknownOutcome(e)
	default:
		e.next = strings.TrimSpace("The write was not sent. " + e.next)
	}
	return e
}

// bodyFailure explains a reply that began and did not end.
func (x *exchange) bodyFailure(ctx context.Context, answer *reply, err error) *Error {
	e := x.stopped(ctx, answer.hop)
	if size, ok := errors.AsType[sizeError](err); ok {
		e = &Error{Kind: TooLarge, cause: "The reply is " + size.Error(), next: "Ask for less: a smaller per_page, a filter or a single file."}
	} else if errors.Is(err, errNoRoom) {
		e = &Error{Kind: Timeout, cause: "The server is busy with other large replies", next: "Call again in a moment, or ask for less at once."}
	} else if e == nil {
		e = x.broken(answer.hop, err)
	}
	if !x.request.Read {
		e.Kind, e.Status = ReplyLost, answer.status
		e.next = "GitLab had already accepted the write, so do not repeat it: read the object to see the outcome."
	}
	return e
}

// stopped explains a request that was ended from this side, or returns nil.
func (x *exchange) stopped(ctx context.Context, h hop) *Error {
	switch {
	case errors.Is(context.Cause(ctx), errSilence):
		return &Error{
			Kind:  Timeout,
			cause: fmt.Sprintf("The request to %s timed out: it made too little progress for %s", origin(h.url), x.limits.silence),
			next:  "Try again, asking for less at once if you can.",
		}
	case errors.Is(context.Cause(ctx), errTrickle):
		return &Error{
			Kind:  Timeout,
			cause: fmt.Sprintf("The request to %s timed out: its reply kept arriving, but too slowly to wait for", origin(h.url)),
			next:  "Try again, asking for less at once if you can.",
		}
	case ctx.Err() != nil:
		return interrupted(ctx.Err())
	}
	return nil
}

func (x *exchange) broken(h hop, err error) *Error {
	return &Error{
		Kind:      Unreachable,
		cause:     fmt.Sprintf("The connection to %s broke before the reply was complete (%s)", origin(h.url), x.quote(err.Error())),
		next:      "Try again; if it recurs, check the network and any proxy.",
		transient: true,
		err:       err,
	}
}

func (x *exchange) connectionFailure(h hop, err error, connected bool) *Error {
	place, check := origin(h.url), "Check GITLAB_URL, your network or VPN, and HTTPS_PROXY if you need a proxy."
	if h.foreign {
		place, check = place+", to which GitLab redirected", "Check that this machine can reach that host, and HTTPS_PROXY if you need a proxy."
	}
	if proxy := x.proxyFor(h.url); proxy != nil {
		place, check = place+" through the proxy "+proxy.Host, "Check HTTPS_PROXY and HTTP_PROXY, or list the host in NO_PROXY."
	}
	detail := x.quote(err.Error())
	failure := func(kind ErrorKind, what, next string) *Error {
		return &Error{Kind: kind, cause: fmt.Sprintf("%s %s (%s)", what, place, detail), next: next, err: err}
	}
	lookup, isLookup := errors.AsType[*net.DNSError](err)
	network, isNetwork := errors.AsType[net.Error](err)
	switch {
	case errors.Is(err, errLocalAddress):
		return localRedirect(h.url)
	case isLookup:
		e := failure(DNS, "DNS cannot resolve", check)
		e.transient = lookup.IsTemporary && !lookup.IsTimeout
		return e
	case is[x509.HostnameError](err):
		return failure(TLS, "The TLS certificate is for another name than", "Use a name that the certificate lists in GITLAB_URL.")
	case is[x509.CertificateInvalidError](err):
		return failure(TLS, "An expired or invalid TLS certificate came from", "Check this machine's clock, then ask the administrator to renew the certificate.")
	case is[*tls.CertificateVerificationError](err):
		return failure(TLS, "An untrusted TLS certificate came from", "If it is signed by a private authority, set GITLAB_CA_CERT to that authority's PEM file.")
	case is[tls.RecordHeaderError](err) && !connected || errors.Is(err, http.ErrSchemeMismatch):
		return failure(TLS, "TLS is not spoken at", "Check the port, or start GITLAB_URL with http:// if the server has no TLS.")
	// In TLS 1.3 the demand for a client certificate arrives after the connection seems ready.
	case strings.Contains(detail, "tls: certificate required") || strings.Contains(detail, "tls:") && !connected:
		return failure(TLS, "The TLS handshake failed with", "The server needs TLS 1.2 or later, and must not demand a client certificate.")
	case connected:
		return x.broken(h, err)
	case isNetwork && network.Timeout():
		return failure(Timeout, "Timed out connecting to", check)
	}
	e := failure(Unreachable, "Cannot connect to", check)
	e.transient = true
	return e
}

func is[T error](err error) bool {
	_, ok := errors.AsType[T](err)
	return ok
}
