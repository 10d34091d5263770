package workspace

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
)

// GitLab is one configured instance.
type GitLab struct {
	Name string
	URL  *url.URL // its root, with any subpath
}

// Project is a project on a configured GitLab.
type Project struct {
	Path     string `json:"project_id"`
	Instance string `json:"instance"`
}

// Is reports whether both are the same project. GitLab ignores the case of paths.
func (p Project) Is(other Project) bool {
	return p.Instance == other.Instance && strings.EqualFold(p.Path, other.Path)
}

// address is a remote's URL without its user and password, which are dropped here so that nothing can show them.
type address struct {
	web        bool // HTTP, whose port and subpath are the instance's; otherwise SSH
	host, port string
	path       string
}

var errNoAddress = errors.New("is not an SSH or HTTP address")

func parseAddress(text string) (address, error) {
	var a address
	scheme, rest, isURL := strings.Cut(strings.TrimSpace(text), "://")
	if !isURL {
		return parseSCP(scheme)
	}
	switch strings.TrimPrefix(strings.ToLower(scheme), "git+") {
	case "http", "https":
		a.web = true
	case "ssh", "ssh+git", "git":
	default:
		return a, errNoAddress
	}
	authority, path, _ := strings.Cut(rest, "/")
	if strings.Contains(path, "@") { // a password with a slash: what looks like the host is a part of it
		return a, errNoAddress
	}
	parsed, err := url.Parse("//" + authority[strings.LastIndexByte(authority, '@')+1:] + "/" + path)
	if err != nil || parsed.Hostname() == "" {
		return a, errNoAddress
	}
	a.host, a.port, a.path = plainHost(parsed.Hostname()), webPort(parsed), parsed.Path
	return a, nil
}

// parseSCP reads user@host:path and [user@host:port]:path.
func parseSCP(text string) (address, error) {
	user, text := text[:strings.LastIndexByte(text, '@')+1], text[strings.LastIndexByte(text, '@')+1:]
	host, path, ok := strings.Cut(text, "]:")
	if !ok {
		host, path, ok = strings.Cut(text, ":")
	}
	host = strings.TrimPrefix(host, "[")
	if strings.Count(host, ":") == 1 {
		host, _, _ = strings.Cut(host, ":")
	}
	isDrive := user == "" && len(host) == 1 && strings.IndexAny(path, `/\`) == 0
	if !ok || host == "" || isDrive || strings.ContainsAny(user+host, "/\\ \t\n") {
		return address{}, errNoAddress
	}
	return address{host: plainHost(host), path: path}, nil
}

func plainHost(host string) string { return strings.TrimSuffix(strings.ToLower(host), ".") }

// webPort returns the URL's port, or nothing for 80 and 443, because an http remote is redirected to an https instance.
func webPort(u *url.URL) string {
	if port := u.Port(); port != "80" && port != "443" {
		return port
	}
	return ""
}

// pathOn returns the address's path below the instance, if it is on it.
func (a address) pathOn(base *url.URL) (string, bool) {
	host := plainHost(base.Hostname())
	if !a.web {
		// SSH has a port of its own, knows no subpath, and often has a name beside the web's.
		return a.path, slices.Contains([]string{host, "ssh." + host, "altssh." + host}, a.host)
	}
	path, below := strings.CutPrefix(a.path, strings.TrimSuffix(base.Path, "/")+"/")
	return path, below && a.port == webPort(base) && (a.host == host || a.host == "www."+host)
}

// projects returns the project that the address names, once for each instance that it may be on.
func (a address) projects(gitlabs []GitLab) (found []Project, err error) {
	depth := 0
	for _, gitlab := range gitlabs {
		path, on := a.pathOn(gitlab.URL)
		if !on || a.web && len(gitlab.URL.Path) < depth {
			continue
		}
		if a.web && len(gitlab.URL.Path) > depth {
			found, depth = nil, len(gitlab.URL.Path)
		}
		path = projectPath(path)
		if path == "" {
			return nil, errors.New("names no project: its path must be like group/project.git")
		}
		found = append(found, Project{Path: path, Instance: gitlab.Name})
	}
	return found, nil
}

// projectPath returns the full path of the project that a repository, its wiki or a page belongs to, or nothing.
func projectPath(path string) string {
	path, _, _ = strings.Cut(path, "/-/")
	path = strings.TrimSuffix(strings.TrimSuffix(strings.Trim(path, "/"), ".git"), ".wiki")
	segments := strings.Split(path, "/")
	odd := func(segment string) bool {
		return strings.Trim(segment, ".") == "" || strings.ContainsFunc(segment, func(r rune) bool {
			return !strings.ContainsRune("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.+-", r)
		})
	}
	if len(segments) < 2 || slices.ContainsFunc(segments, odd) {
		return ""
	}
	return path
}

// Resolve returns the project that a remote's URL names, after the user's insteadOf rules and SSH aliases. There are
// several only if it fits several instances. The error continues a sentence about the remote, and shows no password.
func (m Machine) Resolve(remoteURL string, gitlabs []GitLab) ([]Project, error) {
	config, _ := m.gitConfig("", "") // only a repository's own files can fail
	return m.match(config, strings.TrimSpace(remoteURL), gitlabs)
}

// match tries the address that git would reach, and then the one written, which a rule may send through a proxy.
func (m Machine) match(config *gitConfig, remoteURL string, gitlabs []GitLab) ([]Project, error) {
	var tried []address
	for _, text := range slices.Compact([]string{config.rewrite(remoteURL), remoteURL}) {
		written, err := parseAddress(text)
		if err != nil {
			continue
		}
		reached := written
		if !written.web {
			reached.host = m.sshHost(written.host)
		}
		tried = append(tried, reached, written)
	}
	if len(tried) == 0 {
		return nil, errNoAddress
	}
	for _, candidate := range tried {
		if found, err := candidate.projects(gitlabs); len(found) > 0 || err != nil {
			return found, err
		}
	}
	where := tried[0].host
	if tried[0].web && tried[0].port != "" {
		where += ":" + tried[0].port
	}
	var roots []string
	for _, gitlab := range gitlabs {
		roots = append(roots, gitlab.URL.Host+gitlab.URL.Path)
	}
	return nil, fmt.Errorf("is on %.100s, outside the configured GitLab (%s)", where, strings.Join(roots, ", "))
}
