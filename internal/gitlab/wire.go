package gitlab

import (
	"bytes"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"sync"
	"time"

	"github.com/go-resty/resty/v2"
)

// wire holds the connections, which all clients of one instance share.
type wire struct {
	reads, writes *resty.Client
	pool          *http.Transport
	proxy         func(*http.Request) (*url.URL, error)
	paces         paces
}

func newWire(caFile string) (*wire, error) {
	authorities, err := readCertificates(caFile)
	if err != nil {
		return nil, err
	}
	w := &wire{proxy: http.ProxyFromEnvironment}
	w.pool = w.newTransport()
	w.pool.ForceAttemptHTTP2 = true

	// net/http may replay a request by itself on a reused or HTTP/2 connection, and an idle connection that the
	// server has just closed would leave a write's outcome unknown. So each write gets a new HTTP/1.1 connection.
	single := w.newTransport()
	single.DisableKeepAlives = true
	single.Protocols = new(http.Protocols)
	single.Protocols.SetHTTP1(true)

	trust := sync.OnceFunc(func() {
		if len(authorities) == 0 {
			return
		}
		roots, err := x509.SystemCertPool()
		if err != nil {
			roots = x509.NewCertPool()
		}
		for _, authority := range authorities {
			roots.AddCert(authority)
		}
		w.pool.TLSClientConfig.RootCAs = roots
		single.TLSClientConfig.RootCAs = roots
	})
	w.reads, w.writes = newResty(w.pool, trust), newResty(single, trust)
	return w, nil
}

func (w *wire) newTransport() *http.Transport {
	dialer := &net.Dialer{Timeout: 10 * time.Second, ControlContext: guardDial}
	return &http.Transport{
		Proxy:                  func(r *http.Request) (*url.URL, error) { return w.proxy(r) },
		DialContext:            dialer.DialContext,
		TLSClientConfig:        &tls.Config{MinVersion: tls.VersionTLS12, ClientSessionCache: tls.NewLRUClientSessionCache(4)},
		TLSHandshakeTimeout:    10 * time.Second,
		IdleConnTimeout:        90 * time.Second,
		MaxIdleConns:           64,
		MaxIdleConnsPerHost:    32,
		MaxResponseHeaderBytes: 1 << 20,
		// Pings find a connection that died while the machine slept or changed network.
		HTTP2: &http.HTTP2Config{SendPingTimeout: 15 * time.Second, PingTimeout: 10 * time.Second},
	}
}

// newResty returns a client without cookies, retries, redirects or buffering: this package decides those.
func newResty(transport *http.Transport, trust func()) *resty.Client {
	return resty.NewWithClient(&http.Client{
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: roundTripper(func(r *http.Request) (*http.Response, error) {
			trust()
			// resty wraps an empty body, which would be sent chunked; some proxies answer that with 411.
			if r.ContentLength == 0 && r.Body != nil {
				r = r.Clone(r.Context())
				r.Body, r.GetBody = nil, nil
			}
			response, err := transport.RoundTrip(r)
			if err != nil {
				return nil, err
			}
			// http.Client would quote a malformed Location, signature and all, in its error.
			if _, err := response.Location(); err != nil {
				response.Header.Del("Location")
			}
			return response, nil
		}),
	}).SetDoNotParseResponse(true).SetDisableWarn(true)
}

type roundTripper func(*http.Request) (*http.Response, error)

func (f roundTripper) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

// readCertificates reads a PEM bundle or a DER certificate, as Windows exports by default.
func readCertificates(file string) ([]*x509.Certificate, error) {
	if file == "" {
		return nil, nil
	}
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, fmt.Errorf("GITLAB_CA_CERT cannot be read: %w", err)
	}
	certificates, _ := x509.ParseCertificates(data)
	data = bytes.TrimPrefix(data, []byte(byteOrderMark))
	for block, rest := pem.Decode(data); block != nil; block, rest = pem.Decode(rest) {
		if certificate, err := x509.ParseCertificate(block.Bytes); err == nil {
			certificates = append(certificates, certificate)
		}
	}
	if len(certificates) == 0 {
		return nil, fmt.Errorf("GITLAB_CA_CERT: %s holds no certificate: give a PEM or DER file with your certificate authority", file)
	}
	return certificates, nil
}
