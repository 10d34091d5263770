package gitlabtest

import (
	"path"
	"slices"
	"strings"
)

func searchRoutes() []route {
	return []route{
		on("GET /search", SignedIn, search),
		on("GET /groups/:id/search", SignedIn, search),
		on("GET /groups/:id/-/search", SignedIn, search),
		on("GET /projects/:id/search", SignedIn, search),
		on("GET /projects/:id/-/search", SignedIn, search),
	}
}

func search(c *call) reply {
	c.require("scope", "search")
	advanced := []string{"blobs", "commits", "notes", "wiki_blobs"}
	scopes := append([]string{issues, mergeRequests, "milestones", "users"}, advanced...)
	if c.project == nil {
		scopes = append(scopes, "projects")
	}
	if c.project == nil && c.group == nil {
		scopes = append(scopes, "snippet_titles")
	}
	scope := c.oneOf("scope", scopes...)
	switch {
	case slices.Contains(advanced, scope) && c.project == nil && c.server.tier < Premium:
		return invalid("scope does not have a valid value")
	case scope == "users":
		return listUsers(c)
	case scope == issues:
		return page(c, selectIssuables(c, visibleIssues(c), "all"))
	case scope == mergeRequests:
		return page(c, selectIssuables(c, visibleMergeRequests(c), "all"))
	}
	var results []any
	for _, p := range visibleProjects(c) {
		results = append(results, p.search(c, scope, c.text("search"))...)
	}
	return page(c, results)
}

func (p *Project) search(c *call, scope, text string) (results []any) {
	consider := func(result any, searched string) {
		if containsFold(searched, text) {
			results = append(results, result)
		}
	}
	ref := p.DefaultBranch
	c.set("ref", &ref)
	switch scope {
	case "projects":
		consider(c.viewProject(p), p.FullPath+" "+p.Description)
	case "milestones":
		for _, m := range p.milestones {
			consider(m, m.Title)
		}
	case "commits":
		for _, commit := range p.resolve(ref).history() {
			consider(struct {
				*Commit
				ProjectID int `json:"project_id"`
			}{commit, p.ID}, commit.Message)
		}
	case "notes":
		for _, it := range p.issuables() {
			for _, n := range it.notes() {
				consider(n, n.Body)
			}
		}
	case "blobs":
		return p.searchFiles(p.resolve(ref).tree(), ref, text)
	case "wiki_blobs":
		files := Files{}
		for _, w := range p.wiki {
			files[w.file()] = w.Content
		}
		return p.searchFiles(files, ref, text)
	}
	return results
}

// searchFiles gives each matching line with two lines either side.
func (p *Project) searchFiles(files Files, ref, text string) (results []any) {
	for _, name := range allPaths(files) {
		lines := splitLines(files[name])
		for i, line := range lines {
			if isBinary(files[name]) || !containsFold(line, text) {
				continue
			}
			first := max(i-2, 0)
			results = append(results, fields{
				"basename": strings.TrimSuffix(name, path.Ext(name)), "path": name, "filename": name, "id": nil, "ref": ref,
				"startline": first + 1, "data": strings.Join(lines[first:min(i+3, len(lines))], ""), "project_id": p.ID,
			})
		}
	}
	return results
}
