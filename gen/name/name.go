// Package name gives every endpoint its action's id: the overlay's word first, then the lock's, then the rules'.
package name

import (
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gitlab-mcp/gen/english"
	"gitlab-mcp/gen/model"
	"gitlab-mcp/gen/overlay"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/catalog/declare"
)

var validID = regexp.MustCompile(`^[a-z][a-z_]*\.[a-z][a-z_]*$`)

func invalidID(id string) bool { return !validID.MatchString(id) }

// toolName returns the form of an id that must be unique: member.role_list and member_role.list are one tool.
func toolName(id string) string { return strings.Replace(id, ".", "_", 1) }

type namer struct {
	rules *overlay.Overlay
	old   Lock
	// holders lists the endpoints under each id.
	holders map[string][]*model.Endpoint
	// closed tool names are not for new routes: they are taken, were in the lock, or are a preset's or a workflow's.
	closed  map[string]bool
	byRoute map[string]*model.Endpoint
}

// Assign names the endpoints and returns the lock extended with them. reserved ids belong to other kinds of action.
// Routes that left the document stay in the lock, so that their ids are not given away.
func Assign(endpoints []*model.Endpoint, rules *overlay.Overlay, old Lock, reserved []string) (Lock, error) {
	n := &namer{rules, old, map[string][]*model.Endpoint{}, map[string]bool{}, map[string]*model.Endpoint{}}
	for _, id := range slices.Concat(append(slices.Collect(maps.Values(old)), reserved)...) {
		n.closed[toolName(id)] = true
	}
	for _, endpoint := range endpoints {
		n.byRoute[withoutDash(endpoint.Route)] = endpoint
	}
	// Project routes go first, so that they get the plain names and their group twins can follow.
	scopes := []declare.Scope{declare.Project, declare.Group, declare.Instance}
	ordered := slices.SortedStableFunc(slices.Values(endpoints), func(a, b *model.Endpoint) int {
		return slices.Index(scopes, a.Scope) - slices.Index(scopes, b.Scope)
	})
	for _, pass := range []func(*model.Endpoint) error{n.fromLock, n.fromOverlay, n.fromRules} {
		for _, endpoint := range ordered {
			if err := pass(endpoint); err != nil {
				return nil, err
			}
		}
	}
	return n.lock(ordered)
}

// overlayID returns the id that the overlay gives a route, and the rule that does.
func (n *namer) overlayID(endpoint *model.Endpoint) (id string, at *overlay.Pattern) {
	for _, domain := range n.rules.Domains {
		for _, entry := range domain.Value.Names {
			if entry.Key.MatchRoute(endpoint.Route) {
				id, at = domain.Key.Text+"."+entry.Value, entry.Key
			}
		}
	}
	if endpoint.Declared != nil {
		return endpoint.Declared.ID, endpoint.Declared.At
	}
	return id, at
}

func (n *namer) fromLock(endpoint *model.Endpoint) error {
	ids := n.old[endpoint.Route.String()]
	if id, _ := n.overlayID(endpoint); ids == nil || (id != "" && id != ids[0]) {
		return nil
	}
	if err := n.take(endpoint, ids[0]); err != nil {
		return fmt.Errorf("%s: %w", LockFile, err)
	}
	return nil
}

func (n *namer) fromOverlay(endpoint *model.Endpoint) error {
	id, at := n.overlayID(endpoint)
	if id == "" || endpoint.ID != "" {
		return nil
	}
	if err := n.take(endpoint, id); err != nil {
		return at.Errorf("%w", err)
	}
	return nil
}

func (n *namer) take(endpoint *model.Endpoint, id string) error {
	domain, _, _ := strings.Cut(id, ".")
	if _, found := n.rules.Domains.Get(domain); !found || invalidID(id) {
		return fmt.Errorf("%s must be one of the overlay's domains, a dot, and lower-case words", id)
	}
	if len(catalog.ToolPrefix+id) > catalog.MaxToolName {
		return fmt.Errorf("%s makes a tool name of more than %d characters: shorten it", id, catalog.MaxToolName)
	}
	for _, holder := range n.holders[id] {
		if !joinable(holder, endpoint) {
			return fmt.Errorf("%s cannot be both %s and %s: only project and group twins, or reads, share an action",
				id, holder.Route, endpoint.Route)
		}
	}
	endpoint.ID, n.holders[id] = id, append(n.holders[id], endpoint)
	n.closed[toolName(id)] = true
	return nil
}

// joinable reports whether a call's identifiers can choose between two routes, without a forgotten one widening a write.
func joinable(a, b *model.Endpoint) bool {
	if a.Route.Method != b.Route.Method {
		return false
	}
	if a.Route.Method == http.MethodGet {
		return a.Scope != b.Scope || len(a.Placeholders()) != len(b.Placeholders())
	}
	return a.Scope != b.Scope && a.Scope != declare.Instance && b.Scope != declare.Instance
}

func (n *namer) fromRules(endpoint *model.Endpoint) error {
	placed, found := findMount(endpoint.Route, n.rules)
	domain, _ := n.rules.Domains.Get(placed.domain)
	apart := domain.Apart.MatchRoute(endpoint.Route)
	defer func() {
		own := found && placed.steps[0].noun == "" && placed.steps[0].item
		endpoint.OfOwnObject = own && !placed.catchAll && strings.HasPrefix(endpoint.ID, placed.domain+".")
	}()
	if endpoint.ID != "" {
		return nil
	}
	if !found {
		return fmt.Errorf("no domain takes %s: add a mount or a name for it", endpoint.Route)
	}
	if twin := n.twin(endpoint); twin != nil && twin.ID != "" && !apart {
		theirs, _ := findMount(twin.Route, n.rules)
		together := strings.HasPrefix(twin.ID, placed.domain+".") || (placed.catchAll && !n.isApart(twin, theirs))
		if together && n.take(endpoint, twin.ID) == nil {
			return nil
		}
	}
	limit := catalog.MaxToolName - len(catalog.ToolPrefix+placed.domain+"_")
	plain := placed.name(endpoint.Route.Method, &n.rules.Words)
	for _, name := range candidates(endpoint, plain) {
		if id := placed.domain + "." + shorten(name, limit); !n.closed[toolName(id)] {
			return n.take(endpoint, id)
		}
	}
	// Routes that differ only in what shortening drops are told apart by counting.
	for count := 2; ; count++ {
		suffix := "_" + join(english.SpellDigits(strconv.Itoa(count)))
		if id := placed.domain + "." + shorten(plain, max(limit-len(suffix), 1)) + suffix; !n.closed[toolName(id)] {
			return n.take(endpoint, id)
		}
	}
}

func (n *namer) isApart(endpoint *model.Endpoint, placed placement) bool {
	domain, _ := n.rules.Domains.Get(placed.domain)
	return domain.Apart.MatchRoute(endpoint.Route)
}

// twin returns the group route of a project route and the reverse, or nil.
func (n *namer) twin(endpoint *model.Endpoint) *model.Endpoint {
	from, to := "/projects/{}", "/groups/{}"
	if endpoint.Scope == declare.Group {
		from, to = to, from
	} else if endpoint.Scope != declare.Project {
		return nil
	}
	return n.byRoute[strings.Replace(withoutDash(endpoint.Route), from, to, 1)]
}

// withoutDash drops the "-" segment that some group routes have and their project twins lack.
func withoutDash(route overlay.Route) string { return strings.Replace(route.String(), "/-/", "/", 1) }

// candidates lists the rule's name, then ever more particular ones for when it is taken.
func candidates(endpoint *model.Endpoint, name string) []string {
	scope, method := string(endpoint.Scope), strings.ToLower(endpoint.Route.Method)
	names := []string{name}
	if at := slices.IndexFunc(endpoint.Route.Segments, versionSegment.MatchString); at >= 0 {
		names = append(names, join(name, "version", english.SpellDigits(endpoint.Route.Segments[at][1:])))
	}
	if verb, object, found := strings.Cut(name, "_"); endpoint.Route.Method == http.MethodPatch && verb == "update" {
		names = append(names, join(method, object))
	} else if found && (endpoint.Route.Method != http.MethodGet || verb == "get") {
		names = append(names, join(verb, scope, object))
	}
	names = append(names, join(name, "for", scope))
	if placeholders := endpoint.Placeholders(); endpoint.IsItem() {
		names = append(names, join(name, "by", placeholders[len(placeholders)-1]))
	}
	return append(names, join(method, name), join(method, endpoint.Path))
}

func (n *namer) lock(endpoints []*model.Endpoint) (Lock, error) {
	lock := Lock{}
	maps.Copy(lock, n.old)
	for _, endpoint := range endpoints {
		route := endpoint.Route.String()
		for _, former := range n.old[route] {
			if former == endpoint.ID {
				continue
			}
			// A twin that leaves an action leaves the id behind.
			stays := func(holder *model.Endpoint) bool { return slices.Contains(n.old[holder.Route.String()], former) }
			if holders := n.holders[former]; holders == nil {
				endpoint.FormerIDs = append(endpoint.FormerIDs, former)
			} else if !slices.ContainsFunc(holders, stays) {
				return nil, fmt.Errorf("%s meant %s and cannot pass to %s: choose another name", former, route, holders[0].Route)
			}
		}
		lock[route] = append([]string{endpoint.ID}, endpoint.FormerIDs...)
	}
	return lock, nil
}
