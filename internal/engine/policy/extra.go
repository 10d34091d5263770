package policy

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/gitlab"
)

// checkExtra refuses undeclared parameters that could change who asks, what is asked, or anything that was judged.
func (p *Policy) checkExtra(c *Call) error {
	if len(c.Extra) == 0 {
		return nil
	}
	if restrictions := p.Restrictions(); len(restrictions) > 0 {
		return fmt.Errorf("extra cannot be checked against this server's restrictions: %s. Use declared parameters only",
			strings.Join(restrictions, "; "))
	}
	for _, key := range slices.Sorted(maps.Keys(c.Extra)) {
		name := rootName(key)
		switch {
		case name == "":
			return fmt.Errorf("extra has the key %q: use letters, digits, _ - . and brackets", key)
		case setsIdentityOrRoute(name):
			return fmt.Errorf("extra may not set %q, which says who is asking or which route answers: remove it", key)
		case declares(c.Action, name):
			return fmt.Errorf("extra may not set %q, which the action declares or sets itself: "+
				"give it as an ordinary parameter if the action's signature has it, and otherwise remove it", key)
		}
	}
	return nil
}

// rootName returns the top-level parameter that Rack would file a key under ("[Sudo][]" is sudo), or "" for a key
// that is not plain enough to tell.
func rootName(key string) string {
	if strings.ContainsFunc(key, func(r rune) bool { return !isWordChar(r) && !strings.ContainsRune("-.[]", r) }) {
		return ""
	}
	parts := strings.FieldsFunc(key, func(r rune) bool { return strings.ContainsRune(".[]", r) })
	if len(parts) == 0 {
		return ""
	}
	return strings.ReplaceAll(strings.ToLower(parts[0]), "-", "_")
}

func isWordChar(r rune) bool {
	return r == '_' || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9'
}

// Reserved reports whether a parameter that GitLab's document lacks may not have this name.
func Reserved(key string) bool { return rootName(key) == "" || setsIdentityOrRoute(rootName(key)) }

// setsIdentityOrRoute reports whether GitLab could read the name as a credential or as a part of the route.
func setsIdentityOrRoute(name string) bool {
	return gitlab.SetsIdentity(name) || strings.HasSuffix(name, "_token") ||
		slices.Contains([]string{"token", "_json", "id", "format", "route_info"}, name)
}

func declares(a *catalog.Action, name string) bool {
	same := func(declared string) bool { return rootName(declared) == name }
	if slices.ContainsFunc(a.Params, func(p catalog.Param) bool { return same(p.Name) }) {
		return true
	}
	if a.SendsGraphQL() && (name == "query" || name == "variables" || name == "operationname" ||
		slices.ContainsFunc(a.GraphQL.Variables, func(f catalog.Field) bool { return same(f.WireName()) })) {
		return true
	}
	return a.Kind != catalog.KindGo && slices.ContainsFunc(a.Routes, func(r catalog.Route) bool {
		return slices.ContainsFunc(r.Fields, func(f catalog.Field) bool { return same(f.WireName()) }) ||
			slices.ContainsFunc(r.Fixed, func(v catalog.Value) bool { return same(v.Name) })
	})
}
