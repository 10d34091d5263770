package bind

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/textutil/suggest"
)

// Arguments are one call's coerced input.
type Arguments struct {
	Values  Values // the action's parameters
	Options Options
	// Paging holds the [PagingKeys] given to a list that does not declare them.
	Paging url.Values
	// PathIDs holds the id that fills a path in place of a parameter's value, which stays as the caller knows it.
	PathIDs map[string]string
	// Shared holds, for a call with each, the other parameters as they were given.
	Shared Values
}

// Options are the values of [catalog.Options].
type Options struct {
	WebURL            string   `json:"web_url"`
	Select            []string `json:"select"`
	Output            string   `json:"output"`
	MaxItems          int      `json:"max_items"`
	Offset            int      `json:"offset"`
	Confirm           bool     `json:"confirm"`
	Preview           bool     `json:"preview"`
	AllowQuickActions bool     `json:"allow_quick_actions"`
	Extra             Values   `json:"extra"`
	Instance          string   `json:"instance"`
	JQ                string   `json:"jq"`
	Each              *Each    `json:"-"`
}

// JSON reports whether JSON output was asked for.
func (o Options) JSON() bool { return o.Output == "json" }

// PagingKeys say which page of a list is wanted. Every list takes them, because GitLab's document often omits them.
var PagingKeys = []string{"page", "per_page", "pagination", "cursor", "page_token", "id_after", "id_before"}

// Parse coerces the arguments of a call and refuses unknown ones, reporting every fault at once. Whether the required
// ones are there depends on the route: see [Route].
func Parse(action *catalog.Action, given Values) (*Arguments, error) {
	given, err := normalise(action, given)
	if err != nil {
		return nil, err
	}
	args := &Arguments{Values: Values{}, Paging: url.Values{}}
	if err := args.takeEach(action, given); err != nil {
		return nil, err
	}
	options, empty := Values{}, emptyPolicyOf(action)
	var faults []error
	for _, name := range slices.Sorted(maps.Keys(given)) {
		value := given[name]
		switch param, option := action.Param(name), catalog.Option(name); {
		case param != nil && inSomePath(action, name):
			err = setIdentifier(args.Values, action, param, value, given)
		case param != nil:
			err = empty.set(args.Values, name, param, value)
		case option != nil:
			err = filtering.set(options, name, option, value)
		case action.Reply == catalog.ReplyList && action.Kind != catalog.KindGo && slices.Contains(PagingKeys, name):
			err = setPaging(args.Paging, name, value)
		default:
			err = unknownParameter(action, name, given)
		}
		if err != nil && len(faults) < maxFaults {
			faults = append(faults, err)
		}
	}
	if len(faults) > 0 {
		return nil, errors.Join(faults...)
	}
	if empty == updating {
		clearFields(action, given, args.Values)
	}
	return args, args.Options.read(options)
}

const maxFaults = 10

func normalise(action *catalog.Action, given Values) (Values, error) {
	if _, wrapped := given[paramsKey]; wrapped && action.Param(paramsKey) == nil {
		var err error
		if given, err = unwrapParams(given); err != nil {
			return nil, err
		}
	}
	given, err := nestKeys(action, given)
	if err != nil {
		return nil, err
	}
	useFormerNames(action, given)
	dropFillers(action, given)
	useOwnNames(action, given)
	useBranch(action, given)
	return given, splitReferences(action, given)
}

func inSomePath(action *catalog.Action, name string) bool {
	if action.Kind != catalog.KindREST {
		return name == catalog.ProjectID || name == catalog.GroupID
	}
	return slices.ContainsFunc(action.Routes, func(r catalog.Route) bool { return r.Scoped(name) })
}

// setIdentifier stores a path parameter. An empty project or group on a write is refused rather than dropped, or the write
// would go to the default project.
func setIdentifier(values Values, action *catalog.Action, param *catalog.Param, value any, given Values) error {
	if err := filtering.set(values, param.Name, param, value); err != nil {
		return err
	}
	if text, isText := values[param.Name].(string); isText && param.Type != catalog.String && !param.Role.TakesNames() && !isName(param, text) {
		return mismatch(param.Name, "a whole number", param, text)
	}
	_, stored := values[param.Name]
	twin := map[string]string{catalog.ProjectID: catalog.GroupID, catalog.GroupID: catalog.ProjectID}[param.Name]
	if !stored && value != nil && twin != "" && action.Effect != catalog.Read && isEmpty(param, given[twin]) {
		return fmt.Errorf("%s is empty: give the full path or numeric id", param.Name)
	}
	return nil
}

func setPaging(paging url.Values, name string, value any) error {
	text, ok := Text(value)
	if !ok {
		return fmt.Errorf("%s must be text or a number, not %s", name, kindOf(value))
	}
	if text != "" {
		paging.Set(name, text)
	}
	return nil
}

// unknownParameter suggests a name that is near and not given yet. Of equally near ones, a required one wins.
func unknownParameter(action *catalog.Action, name string, given Values) error {
	names := slices.Concat(action.RequiredNames(), namesOf(action.Params), namesOf(catalog.Options))
	for _, param := range action.Params {
		// A member of "not" would mean the opposite.
		if param.Name != "not" || strings.HasPrefix(name, "not") {
			for _, member := range param.Properties {
				names = append(names, param.Name+"."+member.Name)
			}
		}
	}
	names = slices.DeleteFunc(names, func(name string) bool { return given[name] != nil })
	// A word that only identifies something stands for the one required value that is missing.
	missing := slices.DeleteFunc(action.RequiredNames(), func(name string) bool { return given[name] != nil || name == catalog.ProjectID })
	if len(missing) == 1 && slices.Contains([]string{"id", "name", action.Domain() + "_id"}, name) {
		return fmt.Errorf("unknown parameter %q; did you mean %q?", name, missing[0])
	}
	advice := suggest.Question(name, names)
	if name == catalog.GroupID && slices.Contains(names, catalog.ProjectID) && given[catalog.OptionEach] == nil {
		advice += "\n" + `For every project of a group, give each: {"from":"group.projects","params":{"group_id":…,"include_subgroups":true}}`
	}
	return fmt.Errorf("unknown parameter %q%s", clip(name), advice)
}

func (o *Options) read(options Values) error {
	if err := Into(options, o); err != nil {
		return errors.New("max_items or offset is too large")
	}
	switch {
	case o.MaxItems < 0 || o.MaxItems > catalog.MaxItems:
		return fmt.Errorf("max_items must be between 1 and %d; continue a longer list with the parameters that its "+
			"result gives", catalog.MaxItems)
	case o.Offset < 0:
		return errors.New("offset cannot be negative")
	}
	return nil
}

// Into copies values into a struct by its JSON tags, keeping free-form numbers exact.
func Into(values Values, target any) error {
	if len(values) == 0 {
		return nil
	}
	encoded, err := json.Marshal(values)
	if err != nil {
		return err
	}
	decoder := json.NewDecoder(strings.NewReader(string(encoded)))
	decoder.UseNumber()
	return decoder.Decode(target)
}

// InvalidError is a fault in a call's arguments. The engine adds the action's signature to it.
type InvalidError struct{ Cause error }

func (e *InvalidError) Error() string { return e.Cause.Error() }

// WithDefaults returns the value with the declared default of every member that it leaves out, at any depth.
func WithDefaults(params []catalog.Param, value any) any {
	switch given := value.(type) {
	case []any:
		filled := make([]any, len(given))
		for i, item := range given {
			filled[i] = WithDefaults(params, item)
		}
		return filled
	case Values:
		filled := maps.Clone(given)
		for i := range params {
			switch param := &params[i]; {
			case given[param.Name] != nil:
				filled[param.Name] = WithDefaults(cmp.Or(param.Items, param).Properties, given[param.Name])
			case param.Default != "":
				filled[param.Name] = json.RawMessage(param.Default)
			}
		}
		return filled
	}
	return value
}
