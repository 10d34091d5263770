package bind

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"gitlab-mcp/generated/vocab"
	"gitlab-mcp/internal/catalog"
)

// dropFillers removes what a client that fills every declared property sends for those it does not mean.
func dropFillers(action *catalog.Action, given Values) {
	maps.DeleteFunc(given, func(name string, value any) bool {
		text, scalar := Text(value)
		param := action.Param(name)
		switch {
		case !scalar || text != "" && text != "0":
			return false
		case name == "page" || name == "per_page":
			return action.Effect == catalog.Read
		case param == nil: // a meta-tool declares its domain's usual ids for all its actions
			return strings.HasSuffix(name, "_id") || strings.HasSuffix(name, "_iid")
		}
		return strings.HasSuffix(name, "_id") && slices.ContainsFunc(param.Quirks().Excludes, func(other string) bool {
			return !isEmpty(param, given[other])
		})
	})
}

// useOwnNames accepts GitLab's name for a parameter that the action renamed. Path names are left out: id is ambiguous.
func useOwnNames(action *catalog.Action, given Values) {
	if action.Kind == catalog.KindGo || len(action.Routes) == 0 {
		return
	}
	route := &action.Routes[0]
	for _, field := range route.Fields {
		value, used := given[field.Wire]
		if used && field.Wire != "" && given[field.Param] == nil && !route.Scoped(field.Param) && field.Wire != "id" &&
			action.Param(field.Wire) == nil && catalog.Option(field.Wire) == nil {
			given[field.Param] = value
			delete(given, field.Wire)
		}
	}
}

// useFormerNames accepts a parameter where a release took it: under another name, or in extra.
func useFormerNames(action *catalog.Action, given Values) {
	for i := range action.Params {
		param := &action.Params[i]
		if param.Quirks().FormerName == "" || given[param.Name] != nil {
			continue
		}
		holder, name := given, param.Quirks().FormerName
		if extra, isObject := given[name].(map[string]any); isObject && name == catalog.OptionExtra {
			holder, name = maps.Clone(extra), param.Name
			given[catalog.OptionExtra] = holder
		}
		if value, used := holder[name]; used && name != catalog.OptionExtra {
			given[param.Name] = value
			delete(holder, name)
		}
	}
}

// BranchPrefix marks a merge request's branch, which might otherwise be read as its number.
const BranchPrefix = "refs/heads/"

// useBranch accepts the source branch in place of a merge request's iid, where the action has no such parameter.
func useBranch(action *catalog.Action, given Values) {
	for _, name := range []string{"source_branch", "branch"} {
		branch, _ := given[name].(string)
		if iid := action.Param(catalog.MergeRequestIID); branch != "" && iid != nil && action.Param(name) == nil && isEmpty(iid, given[iid.Name]) {
			given[iid.Name] = BranchPrefix + strings.TrimPrefix(branch, BranchPrefix)
			delete(given, name)
		}
	}
}

// splitReferences reads an object's address, or a full reference such as group/project#12, given as its iid.
func splitReferences(action *catalog.Action, given Values) error {
	for _, name := range vocab.Words.ReferenceParams {
		text, _ := given[name].(string)
		if param := action.Param(name); param == nil || !param.Required || !strings.Contains(text, "/") {
			continue
		}
		if strings.Contains(text, "://") {
			if given[catalog.OptionWebURL] == nil {
				given[catalog.OptionWebURL] = text
				delete(given, name)
			}
			continue
		}
		at := strings.LastIndexAny(text, "#!")
		if at < 0 || strings.HasPrefix(text, BranchPrefix) {
			continue
		}
		project := fullPath(text[:at])
		if named, _ := Text(given[catalog.ProjectID]); named != "" && !strings.EqualFold(fullPath(named), project) {
			return fmt.Errorf("%s is in %s but project_id is %s: give one of them", name, clip(project), clip(named))
		}
		given[catalog.ProjectID], given[name] = project, text[at:]
	}
	return nil
}
