package policy_test

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/policy"
)

// instance answers lookups from a fixed set of projects and groups.
type instance struct{ lookups int }

var (
	projectIDs   = map[int64]string{1: "Team/App", 2: "team/sub/lib", 3: "other/private", 4: "solo/tool"}
	namespaceIDs = map[string]string{"10": "Team", "11": "team/sub", "12": "other"}
)

func (i *instance) Project(_ context.Context, ref string) (int64, string, error) {
	i.lookups++
	for id, path := range projectIDs {
		if ref == strconv.FormatInt(id, 10) || strings.EqualFold(ref, path) {
			return id, path, nil
		}
	}
	return 0, "", errors.New("404 Project Not Found")
}

func (i *instance) Namespace(_ context.Context, ref string) (string, error) {
	i.lookups++
	if path, ok := namespaceIDs[ref]; ok {
		return path, nil
	}
	return "", errors.New("404 Namespace Not Found")
}

// callOf builds a call from an id and JSON parameters, among which extra and allow_quick_actions may be.
func callOf(t *testing.T, c *catalog.Catalog, id, params string) policy.Call {
	t.Helper()
	call := policy.Call{Action: c.Find(id)}
	if call.Action == nil {
		t.Fatalf("there is no action %s", id)
	}
	decoder := json.NewDecoder(strings.NewReader("{" + params + "}"))
	decoder.UseNumber()
	if err := decoder.Decode(&call.Values); err != nil {
		t.Fatalf("%s: %v", params, err)
	}
	call.Extra, _ = call.Values[catalog.OptionExtra].(map[string]any)
	call.AllowQuickActions, _ = call.Values[catalog.OptionAllowQuickActions].(bool)
	delete(call.Values, catalog.OptionExtra)
	delete(call.Values, catalog.OptionAllowQuickActions)
	if call.Action.Kind == catalog.KindGo || len(call.Action.Routes) == 0 {
		return call
	}
	// Only the scope chooses the route, so that cases need not spell out every iid.
	call.Route = &call.Action.Routes[0]
	for i, route := range slices.Backward(call.Action.Routes) {
		fits := func(scope string) bool { return !route.Scoped(scope) || call.Values[scope] != nil }
		if fits(catalog.ProjectID) && fits(catalog.GroupID) {
			call.Route = &call.Action.Routes[i]
		}
	}
	return call
}

// A judgement is a call and its outcome: an effect, "preview", or words of the refusal.
type judgement struct{ id, params, want string }

func newPolicy(t *testing.T, c *catalog.Catalog, rules policy.Rules) *policy.Policy {
	t.Helper()
	p, err := policy.New(c, rules)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func expect(t *testing.T, c *catalog.Catalog, rules policy.Rules, judgements ...judgement) {
	t.Helper()
	p := newPolicy(t, c, rules)
	for _, j := range judgements {
		verdict, err := p.Judge(t.Context(), callOf(t, c, j.id, j.params), &instance{})
		got := verdict.Effect.String()
		if verdict.PreviewOnly {
			got = "preview"
		}
		allowed := slices.Contains([]string{"read", "write", "destructive", "preview"}, j.want)
		if allowed && (err != nil || got != j.want) || !allowed && (err == nil || !strings.Contains(err.Error(), j.want)) {
			t.Errorf("%v: %s {%s}: got %s, %v; want %q", p.Restrictions(), j.id, j.params, got, err, j.want)
		}
	}
}

func deny(globs ...string) policy.Rules     { return policy.Rules{DenyActions: globs} }
func allow(entries ...string) policy.Rules  { return policy.Rules{AllowedProjects: entries} }
func toolsets(names ...string) policy.Rules { return policy.Rules{Toolsets: names} }

// rest makes an action from "METHOD /path" and its body fields; "labels=add_labels" is required and renamed.
func rest(id string, effect catalog.Effect, endpoint string, fields ...string) *catalog.Action {
	method, path, _ := strings.Cut(endpoint, " ")
	route := catalog.Route{Method: method, Path: path}
	for _, part := range strings.Split(path, "{")[1:] {
		name, _, _ := strings.Cut(part, "}")
		route.Fields = append(route.Fields, catalog.Field{Param: name, In: catalog.InPath, Required: true})
	}
	for _, field := range fields {
		name, wire, required := strings.Cut(field, "=")
		route.Fields = append(route.Fields, catalog.Field{Param: name, Wire: wire, In: catalog.InBody, Required: required})
	}
	a := &catalog.Action{ID: id, Effect: effect, Routes: []catalog.Route{route}}
	roles := map[string]catalog.Role{"description": catalog.RoleQuickActions, "namespace": catalog.RoleNamespace}
	for _, field := range route.Fields {
		a.Params = append(a.Params, catalog.Param{Name: field.Param, Role: roles[field.Param]})
	}
	return a
}

// small is a catalog with one action of each kind that the policy tells apart.
func small(t *testing.T) *catalog.Catalog {
	t.Helper()
	const issue = "/projects/{project_id}/issues/{issue_iid}"
	closing := rest("issue.close", catalog.Write, "PUT "+issue)
	closing.Routes[0].Fixed = []catalog.Value{{Name: "state_event", JSON: `"close"`}}
	remove := rest("issue.delete", catalog.Destructive, "DELETE "+issue)
	remove.FormerIDs = []string{"issue.destroy"}
	spread := rest("issue.spread", catalog.Write, "POST "+issue+"/spread", "targets")
	spread.Param("targets").Items = &catalog.Param{Properties: []catalog.Param{{Name: "to", Role: catalog.RoleProject}}}
	document := func(id, param string, role catalog.Role, reach catalog.Reach) *catalog.Action {
		return &catalog.Action{ID: id, Reach: reach, Params: []catalog.Param{{Name: param, Role: role}},
			Kind: catalog.KindGraphQL, GraphQL: &catalog.GraphQL{Variables: []catalog.Field{{Param: param}}}}
	}
	base := catalog.Catalog{QuickActions: []catalog.QuickAction{{Command: "close", Actions: []string{"*.close"}}}}
	c, err := base.With(closing, remove, spread,
		rest("issue.get", catalog.Read, "GET "+issue),
		rest("issue.update", catalog.Write, "PUT "+issue, "title", "description", "state_event", "add_labels"),
		rest("issue.add_label", catalog.Write, "PUT "+issue, "labels=add_labels"),
		rest("admin.purge", catalog.Write, "DELETE /projects/{project_id}/-/issues/{number}"),
		rest("admin.list", catalog.Read, "GET /everything", "project_id"),
		document("item.list", "namespace", catalog.RoleNamespace, ""),
		document("item.get", "id", "", ""),
		document("graphql.query", "project", catalog.RoleProject, catalog.ReachRaw),
		&catalog.Action{ID: "team.triage", Effect: catalog.Write, Kind: catalog.KindGo,
			Uses: []string{"issue.get", "issue.close", "issue.add_label"}},
	)
	if err != nil {
		t.Fatal(err)
	}
	return c
}
