package policy

import (
	"context"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/textutil"
)

// allowList confines calls to some projects. A nil list admits everything.
type allowList struct {
	setting       string // the setting and its entries, for refusals
	ids           []int64
	paths, groups []string // in lower case
}

func newAllowList(entries []string) (*allowList, error) {
	if len(entries) == 0 {
		return nil, nil
	}
	l := &allowList{setting: "GITLAB_ALLOWED_PROJECTS (" + strings.Join(entries, ", ") + ")"}
	for _, entry := range entries {
		text := strings.Trim(strings.TrimSpace(entry), "/")
		if unescaped, err := url.PathUnescape(text); err == nil {
			text = unescaped
		}
		text, isGroup := strings.CutSuffix(strings.Replace(text, "/**", "/*", 1), "/*")
		id, path := parseRef(text)
		switch {
		case isGroup && path != "":
			l.groups = append(l.groups, path)
		case !isGroup && id != 0:
			l.ids = append(l.ids, id)
		case strings.Contains(path, "/"):
			l.paths = append(l.paths, path)
		default:
			return nil, fmt.Errorf("GITLAB_ALLOWED_PROJECTS: %q is not a project's id, a path such as group/project, "+
				"or a group's path followed by /*", entry)
		}
	}
	return l, nil
}

// parseRef returns an id or a lower-case path, and neither for text that GitLab might read differently than we do.
func parseRef(text string) (id int64, path string) {
	if textutil.OnlyDigits(text) {
		id, err := strconv.ParseInt(text, 10, 64)
		if err != nil {
			return 0, ""
		}
		return id, ""
	}
	for segment := range strings.SplitSeq(text, "/") {
		odd := strings.ContainsFunc(segment, func(r rune) bool { return !isWordChar(r) && !strings.ContainsRune("-.+", r) })
		if odd || strings.Trim(segment, ".") == "" {
			return 0, ""
		}
	}
	return 0, strings.ToLower(text)
}

// canAdmit reports whether some call of the action could be shown to stay inside.
func (l *allowList) canAdmit(a *catalog.Action) bool {
	switch {
	case l == nil || a.Reach == catalog.ReachNone:
		return true
	case a.Reach != "":
		return false
	case a.Kind == catalog.KindGo:
		return true
	case a.Kind == catalog.KindGraphQL:
		return slices.ContainsFunc(a.GraphQL.Variables, func(f catalog.Field) bool { return fieldRole(a, &f).IsPlace() })
	}
	return slices.ContainsFunc(a.Routes, func(r catalog.Route) bool {
		return slices.ContainsFunc(scopeFields(a, &r), func(f catalog.Field) bool {
			return fieldRole(a, &f) == catalog.RoleProject || len(l.groups) > 0
		})
	})
}

func fieldRole(a *catalog.Action, f *catalog.Field) catalog.Role {
	judged := catalog.Param{Properties: judgedParams(a)}
	return roleOf(f.Param, judged.Property(f.Param))
}

// scopeFields returns the fields of which a call must give one to show where it runs. A project or group that is
// merely a filter or a source shows nothing, so outside the path only the action's ConfinedBy count.
func scopeFields(a *catalog.Action, route *catalog.Route) []catalog.Field {
	var fields []catalog.Field
	switch {
	case route != nil:
		fields = route.Fields
	case a.Kind == catalog.KindGraphQL:
		fields = a.GraphQL.Variables
	}
	return slices.DeleteFunc(slices.Clone(fields), func(f catalog.Field) bool {
		switch {
		case !fieldRole(a, &f).IsPlace():
			return true
		case len(a.ConfinedBy) > 0:
			return !slices.Contains(a.ConfinedBy, f.Param)
		}
		return route != nil && !f.InPath()
	})
}

func (l *allowList) check(ctx context.Context, c *Call, projects Projects) error {
	if l == nil {
		return nil
	}
	a := c.Action
	if a.Reach != "" && a.Reach != catalog.ReachNone {
		return fmt.Errorf("it can reach projects that its parameters do not name, so it cannot be shown to stay inside %s",
			l.setting)
	}
	if c.OtherGitLab && len(l.ids) > 0 {
		l = &allowList{setting: l.setting + ", whose ids count only on the default instance", paths: l.paths, groups: l.groups}
	}
	var places []leaf
	for place := range leaves(judgedParams(a), c.Values) {
		if place.role.IsPlace() && place.value != nil && place.value != "" {
			places = append(places, place)
		}
	}
	// A workflow needs no scope of its own, because each of its steps is judged.
	if a.Reach != catalog.ReachNone && a.Kind != catalog.KindGo {
		if err := l.checkScope(c, places); err != nil {
			return err
		}
	}
	for _, place := range places {
		if err := l.checkPlace(ctx, c, place, projects); err != nil {
			return err
		}
	}
	return nil
}

func (l *allowList) checkScope(c *Call, places []leaf) error {
	var wanted []string
	for _, field := range scopeFields(c.Action, c.Route) {
		if slices.ContainsFunc(places, func(place leaf) bool { return place.path == field.Param }) {
			return nil
		}
		wanted = append(wanted, field.Param)
	}
	for i := range c.Action.Routes {
		for _, field := range scopeFields(c.Action, &c.Action.Routes[i]) {
			if !slices.Contains(wanted, field.Param) {
				wanted = append(wanted, field.Param)
			}
		}
	}
	if len(wanted) == 0 {
		return fmt.Errorf("it names no project, so it cannot be shown to stay inside %s", l.setting)
	}
	if !l.canAdmit(c.Action) {
		return fmt.Errorf("it acts on a group, and %s has no entry of the form group/*", l.setting)
	}
	return fmt.Errorf("it cannot be shown to stay inside %s: give %s", l.setting, strings.Join(wanted, " or "))
}

func (l *allowList) checkPlace(ctx context.Context, c *Call, place leaf, projects Projects) error {
	ref := fmt.Sprint(place.value)
	admits, rule := l.admitsProject, ""
	if place.role == catalog.RoleNamespace {
		admits, rule = l.admitsNamespace, ". A group must lie within an entry of the form group/*"
	}
	inside, err := admits(ctx, ref, projects)
	if !inside && place.role == catalog.RoleNamespace && c.Action.Kind == catalog.KindGraphQL && strings.Contains(ref, "/") {
		// GraphQL takes a project's path for a namespace. Only the lookup shows that it is not a subgroup's.
		inside, _ = l.admitsFound(ctx, ref, projects)
	}
	switch {
	case inside:
		return nil
	case err != nil:
		return fmt.Errorf("%s %q could not be checked against %s: %w", place.path, ref, l.setting, err)
	case place.role == catalog.RoleProject && textutil.OnlyDigits(ref) && len(l.paths)+len(l.groups) > 0:
		rule = ". If it is a listed project that was moved or deleted, the user has to add this id to the setting"
	}
	return fmt.Errorf("%s %q is outside %s%s", place.path, ref, l.setting, rule)
}

func (l *allowList) admitsProject(ctx context.Context, ref string, projects Projects) (bool, error) {
	id, path := parseRef(ref)
	switch {
	case l.lists(id, path):
		return true, nil
	case id != 0 && len(l.paths)+len(l.groups) > 0, path != "" && len(l.ids) > 0:
		return l.admitsFound(ctx, ref, projects)
	}
	return false, nil
}

func (l *allowList) admitsFound(ctx context.Context, ref string, projects Projects) (bool, error) {
	id, path, err := projects.Project(ctx, ref)
	return err == nil && l.lists(id, strings.ToLower(path)), err
}

func (l *allowList) lists(id int64, path string) bool {
	return slices.Contains(l.ids, id) || slices.Contains(l.paths, path) || l.below(path)
}

func (l *allowList) below(path string) bool {
	return slices.ContainsFunc(l.groups, func(group string) bool { return strings.HasPrefix(path, group+"/") })
}

func (l *allowList) admitsNamespace(ctx context.Context, ref string, projects Projects) (bool, error) {
	id, path := parseRef(ref)
	if id != 0 && len(l.groups) > 0 {
		found, err := projects.Namespace(ctx, ref)
		if err != nil {
			return false, err
		}
		path = strings.ToLower(found)
	}
	return l.below(path + "/"), nil
}
