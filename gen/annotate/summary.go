package annotate

import (
	"cmp"
	"regexp"
	"strings"

	"gitlab-mcp/gen/english"
	"gitlab-mcp/gen/model"
	"gitlab-mcp/gen/overlay"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/catalog/declare"
)

// summary returns the overlay's sentence for the action, or composes one from its verb, its object and their owner.
func summary(action *model.Action, rules *overlay.Overlay) string {
	domain, _ := rules.Domains.Get(action.Domain())
	for _, id := range append([]string{action.ID}, action.FormerIDs...) {
		if written, found := domain.Summaries.Get(strings.TrimPrefix(id, action.Domain()+".")); found {
			return written
		}
	}
	own := cmp.Or(domain.Noun, spell(action.Domain(), &rules.Words))
	first := action.Endpoints[0]
	if first.OfOwnObject {
		if shared, found := rules.Words.Sentences.Get(action.Name()); found {
			return strings.ReplaceAll(shared, "{}", english.WithArticle(own))
		}
	}
	plain, manner := splitQualifier(action.Name())
	verb, name := verbAndObject(action, plain, &rules.Words)
	object, namedOwner := noun(name, &domain, &rules.Words)
	owner, preposition := cmp.Or(namedOwner, scopePhrase(action)), cmp.Or(prepositions[verb], "of")
	switch {
	case object == "" && verb == "list" && owner == "":
		object = english.Plural(own)
	case object == "" && (verb == "list" || manner == " in bulk"):
		object = "the " + english.Plural(own)
	case object == "":
		object = english.WithArticle(own)
		if own == string(first.Scope) || (len(action.Routes) == 1 && verb != "create") {
			owner = ""
		}
	case verb == "set" && !first.OfOwnObject && !first.IsItem():
		verb, object = "set up", "the "+object+" "+own // a member of a family: the Jira integration
	default:
		if isCountable(action, verb) && !english.IsPlural(object) {
			object = english.WithArticle(object)
		} else {
			object = "the " + object
		}
		if first.OfOwnObject && namedOwner == "" {
			owner = english.WithArticle(own)
		}
		if verb == "create" && (first.OfOwnObject || namedOwner != "") {
			preposition = "for"
		}
	}
	sentence := strings.ToUpper(verb[:1]) + verb[1:] + " " + object
	if owner != "" {
		sentence += " " + preposition + " " + owner
	}
	return sentence + manner + "."
}

var qualifier = regexp.MustCompile(`_(?:for_(?:project|group|instance)|(in_bulk|by_force|permanently))$`)

// splitQualifier takes off what the naming rules put after the object. A scope is dropped: the sentence has it already.
func splitQualifier(name string) (plain, manner string) {
	match := qualifier.FindStringSubmatch(name)
	if match == nil {
		return name, ""
	}
	if match[1] != "" {
		manner = " " + strings.ReplaceAll(match[1], "_", " ")
	}
	return strings.TrimSuffix(name, match[0]), manner
}

// verbAndObject splits an action's name, and supplies the verb of one that is only a noun.
func verbAndObject(action *model.Action, name string, words *overlay.Words) (verb, object string) {
	verb, object, _ = strings.Cut(name, "_")
	switch {
	case words.IsVerb(verb) && (action.Effect != catalog.Read || object == "" || verb == "get" || verb == "download"):
		return verb, object
	case action.Effect != catalog.Read:
		return "update", name
	case action.Reply == catalog.ReplyList:
		return "list", name
	}
	return "get", name
}

// noun returns the words for the object of a name, in the same number, and its owner if the domain names one.
func noun(name string, domain *overlay.Domain, words *overlay.Words) (object, owner string) {
	phrase, found := domain.Nouns.Get(english.Singular(name))
	if !found {
		return spell(name, words), ""
	}
	object, owner, _ = strings.Cut(phrase, " of ")
	if english.IsPlural(name) {
		object = english.Plural(object)
	}
	return object, owner
}

// isCountable reports whether the action is on one of several such objects, and so takes "a" rather than "the".
func isCountable(action *model.Action, verb string) bool {
	first := action.Endpoints[0]
	switch {
	case first.IsItem() || verb == "create" || verb == "add":
		return true
	case action.Effect == catalog.Read && verb != "download":
		return false
	case first.OfOwnObject && first.Scope != declare.Instance:
		return len(first.Placeholders()) > 2 // beside the scope and the owner
	case first.OfOwnObject:
		return len(first.Placeholders()) > 1
	}
	return len(first.Placeholders()) > 0 && !isSetting(first)
}

// isSetting reports whether a write is to something that its project or group has only one of.
func isSetting(endpoint *model.Endpoint) bool {
	return endpoint.Scope != declare.Instance && len(endpoint.Placeholders()) == 1
}

var prepositions = map[string]string{
	"create": "in", "add": "to", "upload": "to", "delete": "from", "remove": "from", "set": "for",
}

func scopePhrase(action *model.Action) string {
	var scopes []declare.Scope
	for _, endpoint := range action.Endpoints {
		scopes = model.Union(scopes, []declare.Scope{endpoint.Scope})
	}
	switch {
	case len(scopes) == 3:
		return "a project, a group or the instance"
	case scopes[0] == declare.Instance:
		return ""
	case len(scopes) == 1:
		return "a " + string(scopes[0])
	case scopes[1] == declare.Instance:
		return "a " + string(scopes[0]) + " or the instance"
	}
	return "a project or group"
}

func spell(name string, words *overlay.Words) string {
	parts := english.Words(name)
	for i, word := range parts {
		if spelled, found := words.Spellings.Get(word); found {
			parts[i] = spelled
		}
	}
	return strings.Join(parts, " ")
}
