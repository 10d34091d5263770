package catalog

import (
	"fmt"
	"iter"
	"slices"
	"strings"
)

// ToolPrefix starts every tool's name.
const ToolPrefix = "gitlab_"

// MaxToolName leaves room for the prefixes that clients add.
const MaxToolName = 52

// Catalog is the whole set of actions, with the facts about GitLab that apply across them.
type Catalog struct {
	GitLabVersion string
	Domains       []Domain // sorted by name
	Excluded      []Exclusion
	// SecretFields are globs on the names of reply fields that are masked everywhere. A leading "!" makes an exception.
	SecretFields []string
	QuickActions []QuickAction
	// Outcomes apply to every write, after its own.
	Outcomes []Outcome
	// Synonyms are groups of search terms; each term in a group also finds the first.
	Synonyms [][]string
	// ProjectHelp is the glossary's help for project_id, which [Catalog.With] gives to actions that have none.
	ProjectHelp string
}

// Domain is the dispatch table of one meta-tool.
type Domain struct {
	Name       string
	Summary    string
	Tier       Tier
	DotComOnly bool
	Actions    []*Action // sorted by id
	// Common is [Domain.CommonParams], worked out by the generator so that a listing reads no action's parameters.
	Common []Param
}

// ToolName returns the name of the domain's meta-tool.
func (d *Domain) ToolName() string { return ToolPrefix + d.Name }

// Action returns the action with this name or former name, or nil.
func (d *Domain) Action(name string) *Action {
	id := d.Name + "." + name
	if i, found := slices.BinarySearchFunc(d.Actions, id, compareID); found {
		return d.Actions[i]
	}
	for _, action := range d.Actions {
		if slices.Contains(action.FormerIDs, id) {
			return action
		}
	}
	return nil
}

func compareID(a *Action, id string) int { return strings.Compare(a.ID, id) }

// Exclusion is an operation of GitLab's document that is not served.
type Exclusion struct {
	Method string `json:"method"`
	Path   string `json:"path"`
	Reason string `json:"reason"`
}

// QuickAction is a slash command that GitLab runs from text.
type QuickAction struct {
	Command string   // without the slash
	Actions []string // globs on the ids of the actions that do the same
	// Own are ids of actions that do the same only where the text is of their own domain.
	Own    []string
	Effect Effect
	Risk   Risk
	// Leaves marks a command that can reach another project or group.
	Leaves bool
}

// Actions yields every action in order.
func (c *Catalog) Actions() iter.Seq[*Action] {
	return func(yield func(*Action) bool) {
		for i := range c.Domains {
			for _, action := range c.Domains[i].Actions {
				if !yield(action) {
					return
				}
			}
		}
	}
}

// Domain returns the named domain, or nil.
func (c *Catalog) Domain(name string) *Domain {
	for i := range c.Domains {
		if c.Domains[i].Name == name {
			return &c.Domains[i]
		}
	}
	return nil
}

// Find returns the action known as issue.create, gitlab_issue.create or gitlab_issue_create, now or formerly.
// It returns nil if there is none.
func (c *Catalog) Find(name string) *Action {
	name = strings.TrimPrefix(strings.TrimSpace(name), ToolPrefix)
	for i := range c.Domains {
		domain := &c.Domains[i]
		rest, ok := strings.CutPrefix(name, domain.Name)
		if !ok || rest == "" || (rest[0] != '.' && rest[0] != '_') {
			continue
		}
		if action := domain.Action(rest[1:]); action != nil {
			return action
		}
	}
	for action := range c.Actions() {
		for _, former := range action.FormerIDs {
			if former == name || strings.Replace(former, ".", "_", 1) == name {
				return action
			}
		}
	}
	return nil
}

func validIDPart(part string) bool {
	return part != "" && part[0] >= 'a' && strings.Trim(part, "abcdefghijklmnopqrstuvwxyz0123456789_") == ""
}

// With returns a catalog that also holds the given actions, adding their domains where needed. An action that names
// others in Uses is given their routes. The receiver is unchanged.
func (c *Catalog) With(actions ...*Action) (*Catalog, error) {
	extended := *c
	extended.Domains = slices.Clone(c.Domains)
	added := make([]*Action, len(actions))
	for i, action := range actions {
		own := *action
		added[i] = &own
		if project := own.Param(ProjectID); project != nil && project.Help == "" {
			own.Params = slices.Clone(own.Params)
			own.Param(ProjectID).Help = c.ProjectHelp
		}
		if err := extended.add(&own, actions); err != nil {
			return nil, err
		}
	}
	for _, action := range added {
		if err := extended.InheritRoutes(action); err != nil {
			return nil, err
		}
	}
	return &extended, nil
}

// add inserts one of the added actions, and its domain if that is new.
func (c *Catalog) add(action *Action, added []*Action) error {
	switch {
	case !validIDPart(action.Domain()) || !validIDPart(action.Name()):
		return fmt.Errorf("action id %q must be domain.name in lower case, such as team.standup", action.ID)
	case len(action.ToolName()) > MaxToolName:
		return fmt.Errorf("tool name %s is longer than %d characters: shorten the id", action.ToolName(), MaxToolName)
	}
	if taken := c.Find(action.ToolName()); taken != nil {
		return fmt.Errorf("action %s clashes with %s: choose another id", action.ID, taken.ID)
	}
	if c.Domain(action.Domain()) == nil {
		c.Domains = append(c.Domains, Domain{Name: action.Domain(), Summary: domainSummary(action.Domain(), added)})
		slices.SortFunc(c.Domains, func(a, b Domain) int { return strings.Compare(a.Name, b.Name) })
	}
	domain := c.Domain(action.Domain())
	domain.Common = nil // the generator did not know of this action
	at, _ := slices.BinarySearchFunc(domain.Actions, action.ID, compareID)
	domain.Actions = slices.Insert(slices.Clip(domain.Actions), at, action)
	return nil
}

// domainSummary describes a new domain by the words of its actions, which no model has seen before.
func domainSummary(domain string, actions []*Action) string {
	summary := "Custom actions."
	for _, action := range actions {
		if action.Domain() == domain {
			summary += fmt.Sprintf(" %s: %s.", action.Name(), strings.TrimRight(action.Summary, ". \n"))
		}
	}
	return summary
}

// InheritRoutes gives an action the routes of those that it names in Uses, and replaces former ids there with today's.
func (c *Catalog) InheritRoutes(action *Action) error {
	action.Routes = slices.Clip(action.Routes)
	written := action.Uses
	action.Uses = nil
	for _, id := range written {
		used := c.Find(id)
		if used == nil {
			return fmt.Errorf("action %s uses %s, which does not exist", action.ID, id)
		}
		action.Uses = append(action.Uses, used.ID) // id may be a former one
		for _, route := range used.Routes {
			same := func(r Route) bool { return r.Method == route.Method && r.Path == route.Path }
			if !slices.ContainsFunc(action.Routes, same) {
				action.Routes = append(action.Routes, route)
			}
		}
	}
	return nil
}

// ReadAt returns the action that reads a path, or nil.
func (c *Catalog) ReadAt(path string) *Action {
	reads := func(r Route) bool { return r.Method == "GET" && r.Path == path && r.Fixed == nil } //nolint:usestdlibvars // the catalog needs no net/http
	for action := range c.Actions() {
		if action.Kind == KindREST && slices.ContainsFunc(action.Routes, reads) {
			return action
		}
	}
	return nil
}
