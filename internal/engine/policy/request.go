package policy

import (
	"fmt"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
)

// request is what sets an action's calls apart from the others on the same endpoint. With no marks, it is all of them.
type request struct {
	action string
	fixed  map[string]any // all of these are sent, as by issue.close
	anyOf  []string       // one of these is sent, as by issue.add_label
}

func (r request) matches(wire map[string]any) bool {
	for name, want := range r.fixed {
		if got, given := wire[name]; !given || canonical(got) != canonical(want) && !has(got, "", fmt.Sprint(want)) {
			return false
		}
	}
	return len(r.anyOf) == 0 || slices.ContainsFunc(r.anyOf, func(name string) bool { return has(wire, name, "") })
}

// deniedRequests returns the requests of the denied actions, by endpoint. A workflow has none of its own.
func deniedRequests(c *catalog.Catalog, denied map[string]string) map[string][]request {
	widest := map[string]int{}
	for a := range c.Actions() {
		for i := range a.Routes {
			if route := &a.Routes[i]; a.Kind != catalog.KindGo && !a.Custom {
				key := endpoint(route)
				widest[key] = max(widest[key], len(wireNames(route, false)))
			}
		}
	}
	requests := map[string][]request{}
	for a := range c.Actions() {
		if a.Kind == catalog.KindGo || denied[a.ID] == "" {
			continue
		}
		for i := range a.Routes {
			route := &a.Routes[i]
			key := endpoint(route)
			r := request{action: a.ID, fixed: fixedValues(route)}
			// A preset that fixes nothing is known by the few fields that it keeps of the route's.
			if kept := wireNames(route, false); len(r.fixed) == 0 && len(kept) < widest[key] {
				r.anyOf = wireNames(route, true)
				if len(r.anyOf) == 0 && a.Effect != catalog.Read {
					r.anyOf = kept
				}
			}
			requests[key] = append(requests[key], r)
		}
	}
	return requests
}

// wireNames returns the names of the fields that travel in the query or the body.
func wireNames(route *catalog.Route, onlyRequired bool) []string {
	var names []string
	for i := range route.Fields {
		if f := &route.Fields[i]; f.InPayload() && (f.Required || !onlyRequired) {
			names = append(names, f.WireName())
		}
	}
	return names
}

// fixedValues returns the route's fixed values under GitLab's names.
func fixedValues(route *catalog.Route) map[string]any {
	return bind.WithConstants(&catalog.Route{Fixed: route.Fixed}, nil)
}

// alwaysSent returns what every call on the route sends. A required field's value is unknown, and equals nothing.
func alwaysSent(route *catalog.Route) map[string]any {
	wire := fixedValues(route)
	for _, name := range wireNames(route, true) {
		wire[name] = struct{}{}
	}
	return wire
}

// endpoint identifies a route whatever its placeholders are called, and with or without GitLab's optional /-/.
func endpoint(route *catalog.Route) string {
	segments := slices.DeleteFunc(strings.Split(route.Path, "/"), func(segment string) bool { return segment == "-" })
	for i, segment := range segments {
		if strings.HasPrefix(segment, "{") && strings.HasSuffix(segment, "}") {
			segments[i] = "{}"
		}
	}
	return route.Method + " " + strings.Join(segments, "/")
}
