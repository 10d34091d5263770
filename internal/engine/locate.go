package engine

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/gitlab/weburl"
	"gitlab-mcp/internal/textutil"
)

// locate works out where a job runs: from its own values, then web_url, then the settings and the workspace. A step
// runs exactly where its workflow says.
func (s *Session) locate(ctx context.Context, j *job) error {
	values := j.args.Values
	for _, name := range []string{catalog.ProjectID, catalog.GroupID} {
		if address, _ := values[name].(string); strings.Contains(address, "://") {
			page, err := weburl.Parse(s.instance.Client.BaseURL(), address)
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			values[name] = page.Project + page.Group
		}
	}
	if values[catalog.ProjectID] == catalog.Everywhere {
		if !bind.RunsEverywhere(j.action) {
			return fmt.Errorf(`%s cannot run everywhere: give one project instead of "*"`, j.action.ID)
		}
		delete(values, catalog.ProjectID)
		j.everywhere = true
	}
	if j.step || j.everywhere {
		return nil
	}
	if j.args.Options.WebURL != "" {
		if err := s.applyWebURL(ctx, j); err != nil {
			return err
		}
	}
	if err := s.inferProject(ctx, j); err != nil {
		return err
	}
	return s.inferFromBranch(ctx, j)
}

// sayScope keeps the answer of an instance-wide twin from being taken for a project's, and states its defaults.
func (s *Session) sayScope(j *job) {
	ofProject := func(r catalog.Route) bool { return r.Scoped(catalog.ProjectID) }
	if j.step || strings.Contains(j.route.Path, "{") || !slices.ContainsFunc(j.action.Routes, ofProject) {
		return
	}
	text, sent := "Not limited to a project or group", bind.WithConstants(j.route, j.args.Values)
	for _, constant := range j.route.Defaults {
		if value, _ := bind.Text(sent[constant.Name]); value != "" {
			text += fmt.Sprintf("; %s is %.40q", constant.Name, value)
		}
	}
	s.Notice("%s.", text)
}

// setParams coerces values that the server found as if the caller had given them.
func setParams(j *job, found Params) error {
	parsed, err := bind.Parse(j.action, found)
	if err != nil {
		return err
	}
	for name, value := range parsed.Values {
		j.args.Values[name] = value
	}
	return nil
}

// applyWebURL fills the parameters that the call leaves out from the pasted page.
func (s *Session) applyWebURL(ctx context.Context, j *job) error {
	page, err := weburl.Parse(s.instance.Client.BaseURL(), j.args.Options.WebURL)
	if err != nil {
		return err
	}
	values, found := j.args.Values, Params{}
	scope, owner := catalog.ProjectID, page.Project
	if page.Group != "" || page.Bare && j.action.Param(catalog.GroupID) != nil &&
		(!bind.TakesProject(j.action, Params{}) || !strings.Contains(page.Project, "/")) {
		scope, owner = catalog.GroupID, page.Group+page.Project
	}
	named, _ := values[scope].(string)
	switch {
	case owner == "":
	case j.action.Param(scope) == nil && bind.TakesProject(j.action, values):
		return fmt.Errorf("web_url is a group's page, and %s needs a project: give project_id", j.action.ID)
	case isPath(named) && isPath(owner) && !strings.EqualFold(named, owner):
		return fmt.Errorf("web_url is in %s but %s is %s: give one of them", owner, scope, named)
	case named == "" && j.action.Param(scope) != nil && (scope == catalog.GroupID || bind.TakesProject(j.action, values)):
		found[scope] = owner
	}
	if page.RefAndPath != "" {
		page.SplitRef(s.refOf(ctx, page))
	}
	for name, value := range page.Params {
		if _, given := values[name]; !given && fillable(j.action, name) {
			found[name] = value
		}
	}
	return setParams(j, found)
}

func isPath(idOrPath string) bool { return !textutil.OnlyDigits(idOrPath) }

// fillable keeps a page from setting a write's optional parameter that merely shares a name, such as a project's path.
func fillable(action *catalog.Action, name string) bool {
	param := action.Param(name)
	return param != nil && (param.Required || action.Effect == catalog.Read || action.Workflow)
}

// refOf finds where the ref ends in "feature/x/docs/a.md" by asking for the branches and tags that start the same way.
// If GitLab cannot tell, the first segment is taken.
func (s *Session) refOf(ctx context.Context, page *weburl.Page) string {
	first, _, nested := strings.Cut(page.RefAndPath, "/")
	if !nested {
		return first
	}
	for _, list := range []string{"branch.list", "tag.list"} {
		var refs []struct {
			Name string `json:"name"`
		}
		params := Params{catalog.ProjectID: page.Project, "search": "^" + first}
		if _, err := s.All(ctx, list, params, &refs); err != nil {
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
