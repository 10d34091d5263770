// Package weburl reads the address of a GitLab page as the parameters that it stands for.
package weburl

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"gitlab-mcp/generated/vocab"
	"gitlab-mcp/internal/textutil"
)

// Page is what an address says.
type Page struct {
	Project string // a full path, or the numeric id
	Group   string
	// Bare is set when the address is only a path, which may be a project's, a group's or a user's.
	Bare bool
	// Params holds the identifiers in the address, under every parameter name that means them.
	Params map[string]string
	// RefAndPath is the rest of a file's or folder's address. A ref may hold slashes, so only GitLab can split it.
	RefAndPath string
	// List is the section, if the address names nothing in it.
	List string
	// Query holds the keys that narrow or change what the page shows, each with its values joined by commas.
	Query map[string]string
}

// On reports whether the address is on the instance whose root is base.
func On(base *url.URL, address string) bool {
	_, _, ok := relative(base, address)
	return ok
}

// relative returns the path of an address below the instance's root, and whether it is there.
func relative(base *url.URL, address string) (page *url.URL, path string, ok bool) {
	address = strings.TrimSpace(address)
	if !strings.Contains(address, "://") {
		address = base.Scheme + "://" + address
	}
	page, err := url.Parse(address)
	if err != nil || !strings.EqualFold(hostOf(page), hostOf(base)) {
		return nil, "", false
	}
	path, ok = strings.CutPrefix(page.Path, strings.TrimSuffix(base.Path, "/")+"/")
	return page, strings.Trim(path, "/"), ok
}

func hostOf(address *url.URL) string {
	return strings.TrimSuffix(strings.TrimSuffix(address.Host, ":443"), ":80")
}

// absolute completes a link that starts with a slash, with or without the instance's subpath.
func absolute(base *url.URL, link string) string {
	link = strings.TrimSpace(link)
	if !strings.HasPrefix(link, "/") || strings.HasPrefix(link, "//") {
		return link
	}
	root := strings.TrimSuffix(base.Path, "/")
	return base.Scheme + "://" + base.Host + root + "/" + strings.TrimPrefix(strings.TrimPrefix(link, root+"/"), "/")
}

// Parse reads an address on the instance whose root is base. An upload's link may name no project or group.
func Parse(base *url.URL, address string) (*Page, error) {
	parsed, path, ok := relative(base, absolute(base, address))
	if !ok || path == "" {
		return nil, fmt.Errorf("web_url is not a project's or group's page on %s: paste a page of that GitLab, "+
			"or give project_id", base)
	}
	page := &Page{Params: map[string]string{}, Query: map[string]string{}}
	owner, rest := splitOwner(path)
	if group, isGroup := strings.CutPrefix(owner, "groups/"); isGroup {
		page.Group = group
	} else {
		page.Project, page.Bare = strings.TrimSuffix(owner, ".git"), rest == ""
	}
	page.readSection(rest)
	if page.Params["secret"] != "" {
		page.Params["link"] = address
	}
	if page.Bare && !strings.Contains(owner, "/") {
		page.Params["user_id"] = "@" + owner
	}
	page.readQuery(parsed.Query())
	page.readFragment(parsed.Fragment)
	return page, nil
}

// splitOwner separates the project or group from the section within it.
func splitOwner(path string) (owner, rest string) {
	if parts := strings.SplitN(path, "/", 3); len(parts) == 3 && parts[0] == "o" && !strings.HasPrefix(parts[2], "-/") {
		path = parts[2] // below an organization
	}
	if after, ok := strings.CutPrefix(path, "-/project/"); ok { // uploads, addressed by project id
		owner, rest, _ = strings.Cut(after, "/")
		return owner, rest
	}
	if after, ok := strings.CutPrefix(path, "-/group/"); ok {
		owner, rest, _ = strings.Cut(after, "/")
		return "groups/" + owner, rest
	}
	if strings.HasPrefix(path, "uploads/") && strings.Count(path, "/") == 2 { // as Markdown has it; no group may have this name
		return "", path
	}
	if owner, rest, ok := strings.Cut("/"+path, "/-/"); ok {
		return strings.TrimPrefix(owner, "/"), rest
	}
	// Older addresses, and those of uploads, have no dash.
	segments := strings.Split(path, "/")
	if last := len(segments) - 1; last > 1 && vocab.Words.ProjectPages.Match(segments[last]) && !slices.ContainsFunc(segments[2:last], vocab.Words.FilePages.Match) {
		return strings.Join(segments[:last], "/"), segments[last]
	}
	for i := 2; i < len(segments)-1; i++ {
		section, next := segments[i], segments[i+1]
		if vocab.Words.NumberedPages[section] != nil && isNumber(next) || section == "uploads" && len(segments) == i+3 ||
			vocab.Words.FilePages.Match(section) {
			return strings.Join(segments[:i], "/"), strings.Join(segments[i:], "/")
		}
	}
	return path, ""
}

// SplitRef fills the ref and the path, given the ref that RefAndPath starts with.
func (p *Page) SplitRef(ref string) {
	p.fill(vocab.Words.RefParams, ref)
	if path := strings.TrimPrefix(strings.TrimPrefix(p.RefAndPath, ref), "/"); path != "" {
		p.fill(vocab.Words.PathParams, path)
	}
}

func (p *Page) fill(names []string, value string) {
	for _, name := range names {
		p.Params[name] = value
	}
}

func isNumber(text string) bool { return text != "" && textutil.OnlyDigits(text) }
