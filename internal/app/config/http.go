package config

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/url"
	"strconv"
	"strings"

	"gitlab-mcp/internal/textutil"
)

// HTTP holds the settings of the HTTP mode.
type HTTP struct {
	Addr            string   // host and port; empty serves stdio
	Hosts           []string // names in lower case, without a port
	Origins         []string // as a browser sends them
	TLSCert, TLSKey string   // absolute
	RateLimit       *int     // requests a minute for each token; nil: the default; 0: no limit
}

func httpSettings() []setting {
	return []setting{
		{
			key: "http", env: "GITLAB_MCP_HTTP",
			help:  "serve Streamable HTTP at this `address`; a port alone binds 127.0.0.1",
			apply: into(parseAddress, func(c *Config) *string { return &c.HTTP.Addr }),
		},
		{
			key: "http_allowed_hosts", env: "GITLAB_MCP_HTTP_ALLOWED_HOSTS", shape: list,
			help:  "`names` by which callers reach the server, beside localhost and IP addresses",
			apply: into(each(parseHost), func(c *Config) *[]string { return &c.HTTP.Hosts }),
		},
		{
			key: "http_allowed_origins", env: "GITLAB_MCP_HTTP_ALLOWED_ORIGINS", shape: list,
			help:  "`origins` of web pages that may call the server",
			apply: into(each(parseOrigin), func(c *Config) *[]string { return &c.HTTP.Origins }),
		},
		{
			key: "http_tls_cert", env: "GITLAB_MCP_HTTP_TLS_CERT", guards: true,
			help:  "PEM `file` of the certificate chain, to serve HTTPS",
			apply: into(value.path, func(c *Config) *string { return &c.HTTP.TLSCert }),
		},
		{
			key: "http_tls_key", env: "GITLAB_MCP_HTTP_TLS_KEY", guards: true,
			help:  "PEM `file` of the certificate's private key",
			apply: into(value.path, func(c *Config) *string { return &c.HTTP.TLSKey }),
		},
		{
			key: "http_rate_limit", env: "GITLAB_MCP_HTTP_RATE_LIMIT",
			help:  "`requests` a minute for each token; 600 by default, 0 for no limit",
			apply: into(parseRate, func(c *Config) **int { return &c.HTTP.RateLimit }),
		},
	}
}

func each(parse func(string) (string, error)) func(value) ([]string, error) {
	return func(v value) ([]string, error) {
		entries, err := v.names()
		for i := 0; i < len(entries) && err == nil; i++ {
			entries[i], err = parse(entries[i])
		}
		return entries, err
	}
}

// parseAddress returns host:port. The host is loopback unless one is given, so that nothing is exposed by accident.
func parseAddress(v value) (string, error) {
	address := v.text()
	if !strings.Contains(address, ":") {
		address = ":" + address
	}
	host, port, err := net.SplitHostPort(address)
	if _, badPort := strconv.ParseUint(port, 10, 16); err != nil || badPort != nil {
		return "", fmt.Errorf("the value %s is not understood: give a port (8080), or a host and port (0.0.0.0:8080)", textutil.QuoteUnlessSecret(v.text()))
	}
	return net.JoinHostPort(cmp.Or(host, "127.0.0.1"), port), nil
}

func parseHost(entry string) (string, error) {
	parsed, err := url.Parse("//" + entry)
	if err != nil || parsed.Host != entry || parsed.Hostname() == "" || strings.Contains(entry, "*") {
		return "", fmt.Errorf("the entry %s is not understood: give whole host names, such as mcp.example.com", textutil.QuoteUnlessSecret(entry))
	}
	return strings.TrimSuffix(strings.ToLower(parsed.Hostname()), "."), nil
}

func parseOrigin(entry string) (string, error) {
	origin := strings.TrimSuffix(strings.ToLower(entry), "/")
	parsed, err := url.Parse(origin)
	if err != nil || parsed.Hostname() == "" || origin != parsed.Scheme+"://"+parsed.Host || strings.Contains(entry, "*") {
		return "", fmt.Errorf("the entry %s is not understood: give whole origins, such as https://chat.example.com", textutil.QuoteUnlessSecret(entry))
	}
	return strings.TrimSuffix(origin, map[string]string{"http": ":80", "https": ":443"}[parsed.Scheme]), nil
}

func parseRate(v value) (*int, error) {
	rate, err := strconv.ParseUint(v.text(), 10, 31)
	if err != nil {
		return nil, errors.New("the value is not understood: give a whole number of requests a minute, or 0 for no limit")
	}
	return new(int(rate)), nil
}
