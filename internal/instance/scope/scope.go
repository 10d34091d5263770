// Package scope finds out a token's scopes, and which actions they leave no chance of running.
package scope

import (
	"net/http"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
)

// Set is a token's scopes. An empty one is unknown.
type Set []string

// opening is what a scope lets through, by method and by the catalog's form of a path.
type opening func(method, path string) bool

func fetches(method string) bool { return method == http.MethodGet || method == http.MethodHead }

func below(path string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return strings.HasPrefix(path+"/", root+"/") })
}

// openingOf returns nil for api, and for a scope whose reach is not known here, such as granular or mcp.
func openingOf(scope string) opening {
	switch scope {
	case "read_api":
		return func(method, path string) bool { return fetches(method) || below(path, "/markdown", "/glql", "/orbit") }
	case "read_user":
		return func(method, path string) bool {
			return fetches(method) && below(path, "/user", "/users", "/events", "/version", "/metadata")
		}
	case "read_repository", "write_repository":
		return func(method, path string) bool { return fetches(method) && strings.Contains(path, "/repository/files/") }
	case "self_rotate":
		return func(_, path string) bool { return strings.HasSuffix(path, "/self/rotate") }
	case "create_runner", "manage_runner":
		return func(_, path string) bool { return strings.Contains(path, "/runners") }
	case "read_registry", "write_registry", "k8s_proxy", "openid", "profile", "email", "sudo", "admin_mode":
		return func(string, string) bool { return false }
	}
	return nil
}

// Permits reports whether GitLab may let the action through. When in doubt, it says yes.
func (s Set) Permits(action *catalog.Action) bool {
	return len(s) == 0 || action.Local || slices.ContainsFunc(s, func(scope string) bool { return opens(scope, action) })
}

func opens(scope string, action *catalog.Action) bool {
	open, workflow := openingOf(scope), action.Kind == catalog.KindGo
	switch {
	case open == nil:
		return true
	case action.Effect != catalog.Read && (workflow || scope == "read_api"):
		return false // a workflow's routes include the reads that prepare its write
	case scope == "read_api" && (workflow || action.Kind == catalog.KindGraphQL):
		return true
	}
	return slices.ContainsFunc(action.Routes, func(route catalog.Route) bool {
		return open(route.Method, route.Path) || route.Path == "/personal_access_tokens/self" // which takes any scope
	})
}
