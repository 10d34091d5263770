package bind

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
)

// Each says which targets a call has: those that it lists, or the rows of a read.
type Each struct {
	Targets []Values `json:"targets,omitempty"`
	From    string   `json:"from,omitempty"`
	Params  Values   `json:"params,omitempty"`
	// Digest is that of the targets which the caller was shown.
	Digest string `json:"digest,omitempty"`
}

const eachForms = `a list of objects, such as [{"issue_iid": 1}, {"issue_iid": 2}], or {"from": "group.projects", "params": {"group_id": "acme"}}`

// parseEach reads the option in either form, also when it is sent as text. An empty value is no option.
func parseEach(value any) (*Each, error) {
	if text, isText := value.(string); isText && strings.TrimSpace(text) != "" {
		decoded, err := decodeJSON([]byte(text))
		if err != nil {
			return nil, fmt.Errorf("each must be %s, but the text given is not valid JSON (%w)", eachForms, err)
		}
		return parseEach(decoded)
	}
	switch given := value.(type) {
	case nil, string:
		return nil, nil
	case []any:
		return parseTargets(given, "")
	case Values:
		if len(given) == 0 {
			return nil, nil
		}
		return parseSource(given)
	}
	return nil, errors.New("each must be " + eachForms)
}

// parseTargets keeps an empty list as one, so that a write on no targets is not taken for a write on the default project.
func parseTargets(list []any, digest string) (*Each, error) {
	each := &Each{Targets: []Values{}, Digest: digest}
	for _, item := range list {
		target, err := targetOf(item)
		if err != nil {
			return nil, err
		}
		each.Targets = append(each.Targets, target)
	}
	return each, nil
}

func parseSource(given Values) (*Each, error) {
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if !slices.Contains([]string{"from", "params", "digest", "targets"}, name) {
			return nil, fmt.Errorf("each has no key %q: it must be %s", clip(name), eachForms)
		}
	}
	from, _ := given["from"].(string)
	digest, _ := Text(given["digest"])
	if list, listed := given["targets"].([]any); listed && from == "" {
		return parseTargets(list, digest)
	}
	if strings.TrimSpace(from) == "" || given["targets"] != nil {
		return nil, errors.New("each must be " + eachForms)
	}
	params, err := objectOf("each.params", given["params"])
	return &Each{From: from, Params: params, Digest: strings.TrimSpace(digest)}, err
}

// Target reads one target from JSON.
func Target(raw json.RawMessage) (Values, error) {
	value, err := decodeJSON(raw)
	if err != nil {
		return nil, err
	}
	return targetOf(value)
}

// targetOf takes an object of parameters, or a page's address.
func targetOf(value any) (Values, error) {
	if address, _ := value.(string); strings.Contains(address, "://") {
		return Values{catalog.OptionWebURL: address}, nil
	}
	if target, _ := value.(Values); len(target) > 0 {
		return target, nil
	}
	return nil, fmt.Errorf(`a target of each must be an object of parameters, such as {"issue_iid": 1}, not %s or an empty one`, kindOf(value))
}

// Overlay lays a target over the call's other parameters. A target's project or group replaces either of the call's, unless
// it is null.
func Overlay(action *catalog.Action, shared, target Values) Values {
	given := maps.Clone(shared)
	if hasScopeTwins(action) && (target[catalog.ProjectID] != nil || target[catalog.GroupID] != nil) {
		delete(given, catalog.ProjectID)
		delete(given, catalog.GroupID)
	}
	for name, value := range target {
		if value != nil || name != catalog.ProjectID && name != catalog.GroupID {
			given[name] = value
		}
	}
	return given
}

// CheckTarget refuses, however it is spelt, an option that belongs to the whole call and would be ignored in a target.
// Like [Parse], it may change what it is given.
func CheckTarget(action *catalog.Action, target Values, alsoTakes []string) error {
	given, err := normalise(action, target)
	if err != nil {
		return nil //nolint:nilerr // Parse reports it, with the signature
	}
	takes := slices.Concat(TargetOptions, alsoTakes)
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if catalog.Option(name) != nil && action.Param(name) == nil && !slices.Contains(takes, name) && given[name] != nil {
			return errors.New(name + " applies to the whole call: put it beside each")
		}
	}
	return nil
}

// takeEach moves the option out of the arguments, and keeps the rest as given, for the targets to be laid over.
func (a *Arguments) takeEach(action *catalog.Action, given Values) (err error) {
	if action.Param(catalog.OptionEach) != nil {
		return nil
	}
	a.Options.Each, err = parseEach(given[catalog.OptionEach])
	delete(given, catalog.OptionEach)
	if a.Options.Each != nil {
		a.Shared = maps.Clone(given)
		maps.DeleteFunc(a.Shared, func(name string, _ any) bool {
			return action.Param(name) == nil && catalog.Option(name) != nil && !slices.Contains(TargetOptions, name)
		})
	}
	return err
}

// TargetOptions are the options that may differ between the targets of a call.
var TargetOptions = []string{catalog.OptionWebURL, catalog.OptionMaxItems, catalog.OptionExtra}

// SuggestEach returns advice for a call that gives a list where the action takes one value, or nil.
func SuggestEach(action *catalog.Action, given Values) error {
	for i := range action.Params {
		param := &action.Params[i]
		if list, _ := given[param.Name].([]any); len(list) > 1 && param.Type != catalog.Array && param.Type != catalog.Object {
			example, _ := json.Marshal([]Values{{param.Name: list[0]}, {param.Name: list[1]}}) // it was decoded from JSON
			return fmt.Errorf("to run it on several, use each: %.200s", example)
		}
	}
	return nil
}
