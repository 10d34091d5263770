package config

import (
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"strings"

	"gitlab-mcp/internal/textutil"
)

const shortestKey = 32

// OAuth holds the settings of the sign-in that the HTTP mode offers to MCP clients.
type OAuth struct {
	ClientID, ClientSecret string   // of the GitLab application
	Keys                   []string // newest first
	PublicURL              string   // an origin
	Scope                  string   // empty: api
	ClientHosts            []string // in lower case, each with or without a port
}

// Enabled reports whether all that the sign-in needs is set.
func (o OAuth) Enabled() bool {
	return o.ClientID != "" && o.ClientSecret != "" && len(o.Keys) > 0 && o.PublicURL != ""
}

// requiredOAuthSettings turn OAuth on together.
func requiredOAuthSettings() []setting {
	return []setting{
		{
			key: "oauth_client_id", env: "GITLAB_MCP_OAUTH_CLIENT_ID",
			help:  "Application `ID` of the GitLab application through which HTTP callers sign in",
			apply: into(parseApplicationID, func(c *Config) *string { return &c.OAuth.ClientID }),
		},
		{
			key: "oauth_client_secret", env: "GITLAB_MCP_OAUTH_CLIENT_SECRET", noFlag: true,
			help:  "the secret of that application",
			apply: into(value.word, func(c *Config) *string { return &c.OAuth.ClientSecret }),
		},
		{
			key: "oauth_key", env: "GITLAB_MCP_OAUTH_KEY", shape: list, noFlag: true, guards: true,
			help:  "random keys of 32 characters or more that seal sign-ins, newest first",
			apply: into(parseKeys, func(c *Config) *[]string { return &c.OAuth.Keys }),
		},
		{
			key: "public_url", env: "GITLAB_MCP_PUBLIC_URL",
			help:  "`address` at which HTTP callers reach this server, for their sign-in",
			apply: into(parsePublicURL, func(c *Config) *string { return &c.OAuth.PublicURL }),
		},
	}
}

func oauthSettings() []setting {
	return append(requiredOAuthSettings(),
		setting{
			key: "oauth_scope", env: "GITLAB_MCP_OAUTH_SCOPE", guards: true,
			help:  "`scope` that HTTP callers sign in with: api (default) or read_api",
			apply: into(oneOf("api", "read_api"), func(c *Config) *string { return &c.OAuth.Scope }),
		},
		setting{
			key: "oauth_client_hosts", env: "GITLAB_MCP_OAUTH_CLIENT_HOSTS", shape: list,
			help:  "the only `hosts` from which a client's metadata document is fetched",
			apply: into(each(parseClientHost), func(c *Config) *[]string { return &c.OAuth.ClientHosts }),
		})
}

// checkOAuth refuses half of a set-up, with which the server would start and nobody could sign in.
func (l *loader) checkOAuth() error {
	var missing []string
	for _, s := range requiredOAuthSettings() {
		if given := l.given(s); len(given) == 0 || given[0].isPlaceholder() {
			missing = append(missing, s.env)
		}
	}
	if l.HTTP.Addr == "" || len(missing) == 0 || len(missing) == len(requiredOAuthSettings()) {
		return nil
	}
	return fmt.Errorf("OAuth over HTTP also needs %s: set them all, or none", strings.Join(missing, ", "))
}

func parseApplicationID(v value) (string, error) {
	if strings.HasPrefix(v.text(), "gloas-") {
		return "", errors.New("it holds the application's secret, which browsers would be shown: give the Application ID")
	}
	return v.word()
}

func parseKeys(v value) ([]string, error) {
	keys := v.split(func(r rune) bool { return r == ',' || r == '\n' })
	short := len(keys) == 0
	for _, key := range keys {
		short = short || len(key) < shortestKey
	}
	if short {
		return nil, fmt.Errorf("each key needs %d characters or more: make one with `openssl rand -hex 32`, and separate "+
			"several with commas, newest first", shortestKey)
	}
	return keys, nil
}

// parsePublicURL also takes the address that clients are given, which ends in /mcp.
func parsePublicURL(v value) (string, error) {
	origin, err := parseOrigin(strings.TrimSuffix(strings.TrimSuffix(v.text(), "/"), "/mcp"))
	if err != nil {
		return "", errors.New("give the server's address without a path, such as https://mcp.example.com")
	}
	parsed, _ := url.Parse(origin) // parseOrigin has parsed it
	address, _ := netip.ParseAddr(parsed.Hostname())
	if parsed.Scheme != "https" && (parsed.Scheme != "http" || parsed.Hostname() != "localhost" && !address.IsLoopback()) {
		return "", errors.New("clients sign in only over https, or over http on localhost: give an address that starts with https://")
	}
	return origin, nil
}

func parseClientHost(entry string) (string, error) {
	if _, err := parseHost(entry); err != nil {
		return "", fmt.Errorf("the entry %s is not understood: give whole host names, such as client.example.com", textutil.QuoteUnlessSecret(entry))
	}
	return strings.ToLower(entry), nil
}
