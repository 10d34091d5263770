// Package model turns repaired operations into endpoints, and named endpoints into catalog actions.
package model

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"gitlab-mcp/gen/english"
	"gitlab-mcp/gen/overlay"
	"gitlab-mcp/gen/repair"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/catalog/declare"
)

// Endpoint is an operation that is served.
type Endpoint struct {
	*repair.Operation
	Scope declare.Scope

	// The naming stage fills these in.
	ID        string
	FormerIDs []string
	// OfOwnObject says that the path goes through one of the domain's own objects, as an issue's notes do.
	OfOwnObject bool
}

// Select splits the document's operations into those served and those excluded.
func Select(document *repair.Document, rules *overlay.Overlay) (served []*Endpoint, excluded []catalog.Exclusion) {
	for _, operation := range document.Operations {
		reason := ""
		for _, exclusion := range rules.Exclude {
			if operation.Declared == nil && exclusion.Routes.MatchRoute(operation.Route) {
				reason = cmp.Or(reason, exclusion.Reason)
			}
		}
		reason = cmp.Or(reason, operation.Unusable)
		if reason != "" {
			excluded = append(excluded, catalog.Exclusion{Method: operation.Route.Method, Path: operation.Written, Reason: reason})
		} else {
			served = append(served, &Endpoint{Operation: operation, Scope: declare.ScopeOf(operation.Path)})
		}
	}
	return served, excluded
}

// IsItem reports whether the path ends in a placeholder.
func (e *Endpoint) IsItem() bool { return strings.HasSuffix(e.Path, "}") }

// Entity returns the name of the successful response's schema, or of its items, or "".
func (e *Endpoint) Entity() string {
	ref := e.response()
	if items := repair.Resolved(ref).Items; items != nil && ref.Ref == "" {
		ref = items
	}
	if ref == nil || ref.Ref == "" {
		return ""
	}
	return path.Base(ref.Ref)
}

func (e *Endpoint) response() *openapi3.SchemaRef {
	responses := e.Responses.Map()
	for _, status := range slices.Sorted(maps.Keys(responses)) {
		if ref := responses[status]; strings.HasPrefix(status, "2") && ref != nil && ref.Value != nil {
			if media := ref.Value.Content["application/json"]; media != nil {
				return media.Schema
			}
		}
	}
	return nil
}

// reply returns the kind of the endpoint's reply. It trusts paging and the path over the response schema, which types
// many lists as one object.
func (e *Endpoint) reply(words *overlay.Words) catalog.Reply {
	last := path.Base(e.Path)
	singleton := func(word string) bool { return last == word || strings.HasSuffix(last, "_"+word) }
	switch {
	case e.Route.Method != http.MethodGet:
		return ""
	case last == "download" || last == "raw":
		return catalog.ReplyFile
	case e.Parameters.GetByInAndName(openapi3.ParameterInQuery, "page") != nil,
		repair.Resolved(e.response()).Type.Is(openapi3.TypeArray) && !e.IsItem(),
		english.IsPlural(last) && !slices.ContainsFunc(words.Singletons, singleton):
		return catalog.ReplyList
	}
	return ""
}

// tier is the document's own mark, else the overlay's last word, else the domain's.
func (e *Endpoint) tier(rules *overlay.Overlay, domain catalog.Tier) (catalog.Tier, error) {
	tier := domain
	for _, rule := range rules.Tiers {
		if rule.Params == nil && rule.Routes.MatchRoute(e.Route) {
			tier = max(rule.Tier, domain)
		}
	}
	if mark, marked := e.Extensions["x-gitlab-tier"]; marked {
		if err := tier.UnmarshalText(fmt.Append(nil, mark)); err != nil {
			return tier, fmt.Errorf("%s: x-gitlab-tier: %w", e.Route, err)
		}
	}
	return tier, nil
}

var parentAndPlaceholder = regexp.MustCompile(`([^/{}]*)/?\{([^{}/]*)\}`)

// pathNames maps each placeholder to a name that says what it is.
func (e *Endpoint) pathNames(rules *overlay.Overlay) map[string]string {
	names := map[string]string{}
	for i, match := range parentAndPlaceholder.FindAllStringSubmatch(e.Path, -1) {
		parent, wire := match[1], match[2]
		name, given := rules.PathNames.Get(parent + "/" + wire)
		switch {
		case i == 0 && e.Scope != declare.Instance:
			name = scopeParams[e.Scope]
		case given:
		case (wire == "id" || wire == "iid") && parent != "":
			name = english.Singular(strings.Join(english.Words(parent), "_")) + "_" + wire
		default:
			name = wire
		}
		names[wire] = name
	}
	return names
}

// scopeParams names the parameter that identifies a scope. The instance has none.
var scopeParams = map[declare.Scope]string{declare.Project: catalog.ProjectID, declare.Group: catalog.GroupID}
