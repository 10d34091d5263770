package setup

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// bridge is the npm package that connects a client that only starts programs to an HTTP server.
const (
	bridge        = "mcp-remote"
	bridgeVersion = "0.15.1"
)

var (
	urlKeys   = []string{"url", "httpUrl", "serverUrl"}
	httpKeys  = append([]string{"headers", "http_headers", "env_http_headers", "bearer_token_env_var", "oauth"}, urlKeys...)
	stdioKeys = []string{"command", "args", "env", "environment", "env_vars", "envFile", "cwd", "settings"}
)

// Server is a team's HTTP server.
type Server struct {
	// OAuth leaves the token out, so that the client signs in through the server.
	OAuth bool
	// Npx is the path of npx, which runs the bridge; empty if there is none.
	Npx string

	url       string
	cleartext bool // the token would cross a network unencrypted
}

// NewServer reads a server's address. A bare host means https, and no path means /mcp.
func NewServer(address string) (*Server, error) {
	if address = strings.TrimSpace(address); !strings.Contains(address, "://") {
		address = "https://" + address
	}
	u, err := url.Parse(address)
	switch {
	case err != nil || u.Hostname() == "" || u.Scheme != "http" && u.Scheme != "https" || strings.ContainsAny(address, "${} "):
		return nil, errors.New("--server takes the address of a gitlab-mcp HTTP server, such as https://mcp.example.com/mcp")
	case u.User != nil || u.RawQuery != "" || u.Fragment != "":
		return nil, errors.New("--server takes no password, query or fragment: the token travels in a header")
	}
	u.Path, u.RawPath = cmp.Or(strings.TrimSuffix(u.Path, "/"), "/mcp"), ""
	ip, _ := netip.ParseAddr(u.Hostname()) // a name gives the zero address
	return &Server{url: u.String(), cleartext: u.Scheme == "http" && u.Hostname() != "localhost" && !ip.IsLoopback()}, nil
}

// setHTTP makes the entry connect to the team's server.
func (m *merge) setHTTP() error {
	server, fresh := m.entry.Server, !m.ours(m.old)
	headers, err := m.narrowingHeaders()
	if err != nil {
		return err
	}
	if fresh {
		m.remove(slices.Concat(stdioKeys, httpKeys)...)
	}
	if fresh && m.old.reachesServer() {
		m.note("Replaced another server, with its environment and headers: if they held a restriction, give that again.")
	}
	if server.cleartext {
		m.note("The address is plain HTTP, so your token crosses the network unencrypted.")
	}
	if m.client.urlKey == "" {
		return m.setBridge(headers, fresh)
	}
	m.setType(m.client.httpType, fresh)
	if fresh {
		m.doc.set(m.at(m.client.urlKey), server.url)
	}
	headersKey := cmp.Or(m.client.headersKey, "headers")
	expect[table](m.doc, "an object", m.at(headersKey)...)
	if fresh && !server.OAuth { // an entry that is there keeps its way of signing in
		m.sendToken(headersKey)
	}
	for _, name := range slices.Sorted(maps.Keys(headers)) {
		m.doc.set(m.at(headersKey, name), headers[name])
	}
	return nil
}

// narrowingHeaders returns the settings that a caller can ask the server for. The rest are the server's to choose,
// so a flag for one is refused, lest the user rely on it.
func (m *merge) narrowingHeaders() (map[string]string, error) {
	names := map[string]string{"GITLAB_READ_ONLY": "X-MCP-Readonly", "GITLAB_TOOLSETS": "X-MCP-Toolsets"}
	headers := map[string]string{}
	for _, v := range m.entry.Variables {
		switch header := names[v.Name]; {
		case header != "" && (v.ByFlag || !m.ours(m.old)):
			headers[header] = v.Value
		case v.ByFlag:
			return nil, fmt.Errorf("%s is up to whoever runs the team's server. With --server, setup takes only --read-only and --toolsets", v.Flag)
		case v.Restricts:
			m.note("This shell's %s was not carried over.", v.Name)
		}
	}
	return headers, nil
}

func (m *merge) sendToken(headersKey string) {
	client, header := m.client, m.at(headersKey, "Authorization")
	switch {
	case client.prompts:
		m.doc.set(header, "Bearer "+m.promptForToken("GitLab access token"))
		m.note("Token: %s asks for it at the first start, and stores it.", client.Title)
		return
	case client.tokenKey != "":
		m.doc.set(m.at(client.tokenKey), tokenVariable)
	case client.reference != "":
		m.doc.set(header, "Bearer "+fmt.Sprintf(client.reference, tokenVariable))
	default:
		m.note(`Token: %s's file cannot name a variable. Unless the server offers OAuth, add "headers": {"Authorization": "Bearer YOUR-TOKEN"} to the entry.`, client.Title)
		return
	}
	m.note("Token: export %s where %s starts. If the server offers OAuth, give --oauth instead.", tokenVariable, client.Title)
}

// setBridge reaches the server through a program that speaks stdio to the client.
func (m *merge) setBridge(headers map[string]string, fresh bool) error {
	server := m.entry.Server
	args := m.old.args
	if fresh {
		if server.Npx == "" {
			return fmt.Errorf("%s's file can only start programs, and the bridge to an HTTP server needs npx: install Node.js, or add the address as a connector in its settings", m.client.Title)
		}
		m.doc.set(m.at("command"), server.Npx)
		args = []string{"-y", bridge + "@" + bridgeVersion, server.url}
		if server.cleartext {
			args = append(args, "--allow-http")
		}
	}
	if fresh && !server.OAuth {
		// The bridge fills the variable in. The header has no space, which Windows would split at.
		args = append(args, "--header", "PRIVATE-TOKEN:${"+tokenVariable+"}")
		m.doc.set(m.inEnv(tokenVariable), "")
		m.note("Token: put it in the entry's %s. If the server offers OAuth, give --oauth instead.", tokenVariable)
	}
	args = slices.Clone(args)
	for _, name := range slices.Sorted(maps.Keys(headers)) {
		if i := slices.IndexFunc(args, func(arg string) bool { return strings.HasPrefix(arg, name+":") }); i >= 0 {
			args[i] = name + ":" + headers[name]
		} else {
			args = append(args, "--header", name+":"+headers[name])
		}
	}
	if !slices.Equal(args, m.old.args) {
		list := make([]any, len(args))
		for i, arg := range args {
			list[i] = arg
		}
		m.doc.set(m.at("args"), list)
	}
	return nil
}
