// Package declare is the YAML vocabulary for actions that GitLab's document does not describe, and its conversion to
// catalog actions. The generator's overlay uses it, and it links nothing that the server does not.
package declare

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
)

// Action declares one action: a REST route, a GraphQL document or a preset of an existing action.
type Action struct {
	ID        string          `yaml:"id"`
	FormerIDs []string        `yaml:"former_ids"`
	Summary   string          `yaml:"summary"`
	Usage     string          `yaml:"usage"`
	Example   JSON            `yaml:"example"`
	Aliases   []string        `yaml:"aliases"`
	Tier      catalog.Tier    `yaml:"tier"`
	Effect    *catalog.Effect `yaml:"effect"` // by default, the method's or the base action's
	Reply     Reply           `yaml:"reply"`
	Fixed     Values          `yaml:"fixed"`
	Defaults  Values          `yaml:"defaults"`

	// Route is "METHOD /path", relative to /api/v4. {name} is one segment; {*name} keeps its slashes.
	Route  string       `yaml:"route"`
	Body   catalog.Body `yaml:"body"`
	Params Params       `yaml:"params"`

	// GraphQL is a document with one operation. Its variables become parameters, which Params refines.
	GraphQL string `yaml:"graphql"`
	// Result and Lift shape its answer, as in [catalog.GraphQL].
	Result string   `yaml:"result"`
	Lift   []string `yaml:"lift"`
	// WithoutErrors lets a mutation leave out its payload's errors, for one in which GitLab never fills them.
	WithoutErrors bool `yaml:"without_errors"`
	// PlainIDs and Pending are those of [catalog.GraphQL].
	PlainIDs bool `yaml:"plain_ids"`
	Pending  bool `yaml:"pending"`

	// Preset is the id of the action that this one narrows.
	Preset string `yaml:"preset"`
	// Keep lists the parameters that stay beside those of the path. Without it, all stay.
	Keep    []string          `yaml:"keep"`
	Require []string          `yaml:"require"`
	Rename  map[string]string `yaml:"rename"` // the base action's name to the preset's
	Scopes  []Scope           `yaml:"scopes"` // the routes that stay. Without it, all stay.
}

// Reply is the YAML name of a [catalog.Reply]: object, list, file or log.
type Reply string

// UnmarshalText refuses an unknown name.
func (r *Reply) UnmarshalText(text []byte) error {
	switch catalog.Reply(text) {
	case "object", catalog.ReplyList, catalog.ReplyFile, catalog.ReplyLog:
		*r = Reply(text)
		return nil
	}
	return fmt.Errorf("unknown reply %q: use object, list, file or log", text)
}

// Or returns the declared reply, or the fallback if none was declared.
func (r Reply) Or(fallback catalog.Reply) catalog.Reply {
	switch r {
	case "":
		return fallback
	case "object":
		return ""
	}
	return catalog.Reply(r)
}

// Build converts the declaration. find returns the action with an id, or nil; only a preset calls it.
func (d *Action) Build(find func(id string) *catalog.Action) (*catalog.Action, error) {
	action, err := d.build(find)
	if err != nil {
		return nil, fmt.Errorf("action %s: %w", d.ID, err)
	}
	d.Describe(action)
	AddReplyParams(action)
	return action, nil
}

func (d *Action) build(find func(id string) *catalog.Action) (*catalog.Action, error) {
	narrows := d.Keep != nil || d.Require != nil || d.Rename != nil || d.Scopes != nil
	switch {
	case !strings.Contains(d.ID, "."):
		return nil, errors.New("its id must be domain.name, such as team.standup")
	case d.Summary == "":
		return nil, errors.New("it needs a summary")
	case d.Example != "" && d.Example[0] != '{':
		return nil, errors.New("its example must be a mapping of parameters")
	case (d.Route == "") == (d.Preset == "") && d.GraphQL == "", d.GraphQL != "" && d.Route+d.Preset != "":
		return nil, errors.New("give it exactly one of route, graphql and preset")
	case d.Preset == "" && narrows:
		return nil, errors.New("keep, require, rename and scopes belong to a preset")
	case d.GraphQL != "":
		return d.buildGraphQL()
	case d.Result != "" || d.Lift != nil || slices.ContainsFunc(d.Params, Param.isGlobalID):
		return nil, errors.New("result, lift, gid and lookup belong to a graphql document")
	case d.Route != "":
		return d.buildRoute()
	case d.Params != nil || d.Body != "":
		return nil, errors.New("params and body belong to a route")
	}
	base := find(d.Preset)
	if base == nil {
		return nil, fmt.Errorf("its preset names %s: %w", d.Preset, ErrMissing)
	}
	return d.buildPreset(base)
}

// Describe gives an action the declaration's identity, words and constants.
func (d *Action) Describe(action *catalog.Action) {
	action.ID, action.FormerIDs = d.ID, d.FormerIDs
	action.Summary, action.Usage, action.Example, action.Aliases = d.Summary, d.Usage, string(d.Example), d.Aliases
	action.Reply = d.Reply.Or(action.Reply)
	if d.Effect != nil {
		action.Effect = *d.Effect
	}
	action.Tier = max(action.Tier, d.Tier)
	for i := range action.Routes {
		route := &action.Routes[i]
		route.Tier = max(route.Tier, d.Tier)
		route.Fixed, route.Defaults = d.Fixed.Over(route.Fixed), d.Defaults.Over(route.Defaults)
	}
}

// AddReplyParams adds the parameters that follow from the action's reply: paging, or a place to save to.
func AddReplyParams(action *catalog.Action) {
	saveTo := catalog.Param{
		Name: catalog.SaveTo, Type: catalog.String, Help: "Write it to this new local file, inside GITLAB_FILE_DIRS.",
	}
	switch action.Reply {
	case catalog.ReplyList:
		if action.Effect == catalog.Read && action.Kind != catalog.KindGraphQL {
			AddParams(action, catalog.InQuery,
				catalog.Param{Name: "page", Type: catalog.Integer}, catalog.Param{Name: "per_page", Type: catalog.Integer})
		}
	case catalog.ReplyFile:
		AddParams(action, catalog.InLocal, saveTo)
	case catalog.ReplyLog:
		AddParams(action, catalog.InLocal,
			catalog.Param{Name: catalog.LogSearch, Type: catalog.String, Help: "Show only lines matching this regular expression."},
			catalog.Param{Name: catalog.LogTailLines, Type: catalog.Integer, Help: "Show this many lines from the end."},
			catalog.Param{Name: catalog.LogContextLines, Type: catalog.Integer, Help: "Lines to show around each match."},
			saveTo)
	}
}

// AddParams adds optional parameters to the action and to each of its routes that lacks them.
func AddParams(action *catalog.Action, in catalog.Location, params ...catalog.Param) {
	for _, param := range params {
		if action.Param(param.Name) == nil {
			action.Params = append(action.Params, param)
		}
		for i := range action.Routes {
			route := &action.Routes[i]
			if route.Field(param.Name) == nil && !Values(route.Fixed).has(param.Name) {
				route.Fields = append(route.Fields, catalog.Field{Param: param.Name, In: in})
			}
		}
	}
}
