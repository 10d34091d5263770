package audit

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"gitlab-mcp/gen/english"
	"gitlab-mcp/internal/catalog"
)

// coreDomains are those in which every parameter must have help.
var coreDomains = strings.Fields(`project issue merge_request pipeline job branch commit tag release label milestone
	member group search user wiki todo`)

// plainShortWords are the words of up to three letters that need no explaining.
var plainShortWords = strings.Fields(`add ai all and any api app are as at ban bot by can cd ci day dns end env fix for git gpg
	has id ids iid in ip ips is job kb key log map max mb min mr ms new no non not of off old on one or out own per raw ref row run
	sec set sha ssh ssl tag tls to top ttl two ui up uri url use via web`)

// needsHelp reports whether -check requires help for a parameter. One word alone, or an abbreviation, explains nothing.
func needsHelp(action *catalog.Action, param *catalog.Param) bool {
	words := english.Words(param.Name)
	abbreviated := func(word string) bool { return len(word) <= 3 && !slices.Contains(plainShortWords, word) }
	return slices.Contains(coreDomains, action.Domain()) || param.Required ||
		len(words) < 2 || slices.ContainsFunc(words, abbreviated)
}

// walk visits parameters and their members, with dotted names.
func walk(prefix string, params []catalog.Param, visit func(dotted string, param *catalog.Param)) {
	for i := range params {
		param := &params[i]
		visit(prefix+param.Name, param)
		walk(prefix+param.Name+".", param.Properties, visit)
		if param.Items != nil {
			walk(prefix+param.Name+".", param.Items.Properties, visit)
		}
	}
}

// needsExample reports whether a call cannot be made without building a nested value.
func needsExample(action *catalog.Action) bool {
	return slices.ContainsFunc(action.Params, func(p catalog.Param) bool {
		return p.Required && (p.Type == catalog.Object || p.Items != nil && p.Items.Type == catalog.Object)
	})
}

// usageReason says why an action needs a usage note, or "" if it does not.
func usageReason(action *catalog.Action) string {
	verb, _, _ := strings.Cut(action.Name(), "_")
	switch {
	case action.MintsSecret:
		return "it returns a secret only once"
	case action.Effect == catalog.Destructive && verb != "delete" && verb != "remove":
		return "it destroys, and its name does not say so"
	case slices.ContainsFunc(action.Params, func(p catalog.Param) bool { return len(p.Quirks().Excludes) > 0 }):
		return "some parameters exclude each other"
	case needsExample(action):
		return "it takes a nested value"
	}
	return ""
}

// exampleFault says what is wrong with an action's example, or "". It may lack project_id, which the workspace supplies.
func exampleFault(action *catalog.Action) string {
	var values map[string]json.RawMessage
	if action.Example == "" {
		return "missing"
	}
	if json.Unmarshal([]byte(action.Example), &values) != nil || len(values) == 0 || placeholder.MatchString(action.Example) {
		return "not a filled JSON object"
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if action.Param(name) == nil && catalog.Option(name) == nil {
			return name + " is not a parameter"
		}
	}
	for _, param := range action.Params {
		if _, given := values[param.Name]; param.Required && !given && param.Name != catalog.ProjectID {
			return "lacks the required " + param.Name
		}
	}
	return ""
}
