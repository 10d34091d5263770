package resolve

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gitlab-mcp/generated/vocab"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/gitlab/weburl"
	"gitlab-mcp/internal/textutil"
)

// Locate works out where a draft runs: from its own values, then web_url, then the settings and the workspace.
func (r *Resolver) Locate(ctx context.Context, d *Draft) error {
	values := d.Args.Values
	for _, name := range []string{catalog.ProjectID, catalog.GroupID} {
		if address, _ := values[name].(string); strings.Contains(address, "://") {
			page, err := weburl.Parse(r.Connection.Instance.BaseURL(), address)
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			values[name] = page.Project + page.Group
		}
	}
	if values[catalog.ProjectID] == catalog.Everywhere {
		if !bind.RunsEverywhere(d.Action) {
			return fmt.Errorf(`%s cannot run everywhere: give one project instead of "*"`, d.Action.ID)
		}
		delete(values, catalog.ProjectID)
		d.Everywhere = true
	}
	if d.Step || d.Everywhere {
		return nil
	}
	if d.Args.Options.WebURL != "" {
		if err := r.applyWebURL(ctx, d); err != nil {
			return err
		}
	}
	if err := r.inferProject(ctx, d); err != nil {
		return err
	}
	return r.inferFromBranch(ctx, d)
}

// Route chooses the route that the draft's values address, and refuses one above the caller's tier.
func (r *Resolver) Route(ctx context.Context, d *Draft) error {
	route, err := bind.Route(d.Action, d.Args.Values)
	if err != nil {
		return &bind.InvalidError{Cause: errors.Join(err, d.noProject)}
	}
	if route == nil {
		return nil
	}
	d.Route = route
	d.noteScope()
	return r.Connection.Require(ctx, d.Action.ID+" on "+route.Path, catalog.Needs{Tier: route.Tier})
}

// noteScope says that the route is instance-wide, with its defaults, so that its answer is not taken for a project's.
func (d *Draft) noteScope() {
	ofProject := func(r catalog.Route) bool { return r.Scoped(catalog.ProjectID) }
	if d.Step || strings.Contains(d.Route.Path, "{") || !slices.ContainsFunc(d.Action.Routes, ofProject) {
		return
	}
	text, sent := "Not limited to a project or group", bind.WithConstants(d.Route, d.Args.Values)
	for _, constant := range d.Route.Defaults {
		if value, _ := bind.Text(sent[constant.Name]); value != "" {
			text += fmt.Sprintf("; %s is %.40q", constant.Name, value)
		}
	}
	d.Notices = append(d.Notices, text+".")
}

// applyWebURL fills the parameters that the call leaves out from the pasted page.
func (r *Resolver) applyWebURL(ctx context.Context, d *Draft) error {
	page, err := weburl.Parse(r.Connection.Instance.BaseURL(), d.Args.Options.WebURL)
	if err != nil {
		return err
	}
	values, found := d.Args.Values, bind.Values{}
	scope, owner := catalog.ProjectID, page.Project
	if page.Group != "" || page.Bare && d.Action.Param(catalog.GroupID) != nil &&
		(!bind.TakesProject(d.Action, bind.Values{}) || !strings.Contains(page.Project, "/")) {
		scope, owner = catalog.GroupID, page.Group+page.Project
	}
	named, _ := values[scope].(string)
	switch {
	case owner == "" && page.Params["snippet_id"] != "" && bind.TakesProject(d.Action, bind.Values{}):
		return fmt.Errorf("web_url is a personal snippet, and %s takes a project's: use the snippet action that has personal in its name", d.Action.ID)
	case owner == "":
	case d.Action.Param(scope) == nil && bind.TakesProject(d.Action, values):
		return fmt.Errorf("web_url is a group's page, and %s needs a project: give project_id", d.Action.ID)
	case isPath(named) && isPath(owner) && !strings.EqualFold(named, owner):
		return fmt.Errorf("web_url is in %s but %s is %s: give one of them", owner, scope, named)
	case named == "" && d.Action.Param(scope) != nil && (scope == catalog.GroupID || bind.TakesProject(d.Action, values)):
		found[scope] = owner
	}
	if page.RefAndPath != "" {
		page.SplitRef(r.refOf(ctx, page))
	}
	d.useQuery(page)
	for name, value := range page.Params {
		if _, given := values[name]; !given && fillable(d.Action, name, value) {
			found[name] = value
		}
	}
	return d.set(found)
}

// useQuery turns the page's filters into parameters, and names what a read leaves unused: its answer may then be more than
// the page shows.
func (d *Draft) useQuery(page *weburl.Page) {
	if d.Action.Effect != catalog.Read {
		return
	}
	var unused []string
	for _, key := range slices.Sorted(maps.Keys(page.Query)) {
		name := vocab.Words.QueryParams[key]
		if d.Action.Param(name) != nil && (page.List == "" || slices.Contains(vocab.Words.ListPages[page.List], d.Action.ID)) {
			page.Params[name] = page.Query[key]
		} else {
			unused = append(unused, fmt.Sprintf("%.40q", key))
		}
	}
	if file := page.Params["file_path"]; file != "" && page.RefAndPath == "" && d.Action.Param("file_path") == nil {
		unused = append(unused, fmt.Sprintf("the file %.80q", file))
	}
	if len(unused) > 0 {
		d.Assume("%s did not use these parts of web_url: %s.", d.Action.ID, textutil.List(unused, ", "))
	}
}

// fillable keeps a page from setting a write's optional parameter that merely shares a name, such as a project's path.
// A milestone's page has only its iid, which needs a lookup.
func fillable(action *catalog.Action, name, value string) bool {
	param := action.Param(name)
	if param != nil && param.Quirks().ByName == nil && strings.HasSuffix(name, "_id") && strings.HasPrefix(value, "%") {
		return false
	}
	if name == "user_id" { // any page of one word may be a group's
		return param != nil && param.Required && action.Param(catalog.GroupID) == nil && action.Param(catalog.ProjectID) == nil
	}
	return param != nil && (param.Required || action.Effect == catalog.Read || action.Kind == catalog.KindGo)
}

// refOf finds where the ref ends in "feature/x/docs/a.md" by asking for the branches and tags that start the same way.
// If GitLab cannot tell, the first segment is taken.
func (r *Resolver) refOf(ctx context.Context, page *weburl.Page) string {
	first, _, nested := strings.Cut(page.RefAndPath, "/")
	if !nested {
		return first
	}
	for _, list := range []string{"branch.list", "tag.list"} {
		var refs []struct {
			Name string `json:"name"`
		}
		params := bind.Values{catalog.ProjectID: page.Project, "search": "^" + first}
		if _, err := r.Reads.All(ctx, list, params, &refs); err != nil {
			break
		}
		for _, ref := range refs {
			if strings.HasPrefix(page.RefAndPath+"/", ref.Name+"/") {
				return ref.Name
			}
		}
	}
	return first
}
