package annotate

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"gitlab-mcp/gen/english"
	"gitlab-mcp/gen/model"
	"gitlab-mcp/gen/overlay"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/declare"
)

func readsByRoute(actions []*model.Action) map[string]*model.Action {
	reads := map[string]*model.Action{}
	for _, action := range actions {
		for _, endpoint := range action.Endpoints {
			if action.Effect == catalog.Read && action.Reply != catalog.ReplyFile {
				reads[endpoint.Route.String()] = action
			}
		}
	}
	return reads
}

// readBack finds the nearest read in the same domain: of the thing created, else of the path, else of what owns it.
func readBack(action *model.Action, reads map[string]*model.Action) string {
	segments := slices.Clone(action.Endpoints[0].Route.Segments)
	if strings.HasPrefix(action.Name(), "create") {
		segments = append(segments, "{}")
	}
	for ; len(segments) > 0; segments = segments[:len(segments)-1] {
		read := reads[overlay.Route{Method: http.MethodGet, Segments: segments}.String()]
		if read != nil && read.Domain() == action.Domain() {
			return read.ID
		}
	}
	return ""
}

// summary composes a sentence from the action's verb, its object and what that belongs to.
func summary(action *model.Action, rules *overlay.Overlay) string {
	domain, _ := rules.Domains.Get(action.Domain())
	if written, found := domain.Summaries.Get(action.Name()); found {
		return written
	}
	own := cmp.Or(domain.Noun, spell(action.Domain(), &rules.Words))
	first := action.Endpoints[0]
	verb, object, _ := strings.Cut(action.Name(), "_")
	if !rules.Words.IsVerb(verb) || (action.Effect == catalog.Read && object != "" && verb != "get" && verb != "download") {
		verb, object = "get", action.Name()
		switch {
		case action.Effect != catalog.Read:
			verb = "update"
		case action.Reply == catalog.ReplyList:
			verb = "list"
		}
	}
	object = spell(object, &rules.Words)
	owner, preposition := scopePhrase(action), cmp.Or(prepositions[verb], "of")
	switch {
	case object == "" && verb == "list":
		object = english.Plural(own)
	case object == "":
		object = english.WithArticle(own)
		if own == string(first.Scope) || (len(action.Routes) == 1 && verb != "create") {
			owner = ""
		}
	case verb == "set" && !first.OfOwnObject && !first.IsItem():
		verb, object = "set up", "the "+object+" "+own // a member of a family: the Jira integration
	default:
		countable := first.IsItem() || verb == "create" || verb == "add" ||
			(!first.OfOwnObject && len(first.Placeholders()) > 0 && action.Effect != catalog.Read && !isSetting(first))
		if countable && !english.IsPlural(object) {
			object = english.WithArticle(object)
		} else {
			object = "the " + object
		}
		if first.OfOwnObject {
			owner = english.WithArticle(own)
			preposition = strings.Replace(preposition, "in", "on", 1)
		}
	}
	sentence := strings.ToUpper(verb[:1]) + verb[1:] + " " + object
	if owner != "" {
		sentence += " " + preposition + " " + owner
	}
	return sentence + "."
}

// isSetting reports whether a write is to something that its project or group has only one of.
func isSetting(endpoint *model.Endpoint) bool {
	return endpoint.Scope != declare.Instance && len(endpoint.Placeholders()) == 1
}

var prepositions = map[string]string{"create": "in", "add": "to", "upload": "to", "remove": "from", "set": "for"}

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

// keywords is the sorted set of words from the routes, tags and upstream summary that our id and summary lack.
func keywords(action *model.Action, words *overlay.Words) string {
	seen := map[string]bool{}
	for _, word := range slices.Concat(english.Words(action.ID+" "+action.Summary), words.Common) {
		seen[english.Singular(word)] = true
	}
	var found []string
	for _, endpoint := range action.Endpoints {
		path := endpoint.Route.Segments
		if endpoint.Scope != declare.Instance {
			path = path[2:]
		}
		texts := slices.Concat(path, endpoint.Tags)
		if len(action.Routes[0].Fixed) == 0 {
			texts = append(texts, endpoint.Summary)
		}
		for _, word := range english.Words(strings.Join(texts, " ")) {
			if stem := english.Singular(word); len(word) > 1 && !seen[stem] {
				found, seen[stem] = append(found, word), true
			}
		}
	}
	slices.Sort(found)
	return strings.Join(found, " ")
}

// glossary indexes parameter help by domain ("" for all) and name.
type glossary map[[2]string][]overlay.Entry[string]

func newGlossary(rules *overlay.Overlay) glossary {
	g := glossary{}
	add := func(domain string, entries overlay.Table[string]) {
		for _, entry := range entries {
			key := [2]string{domain, entry.Key.Text}
			g[key] = append(g[key], entry)
		}
	}
	add("", rules.Glossary)
	for _, section := range rules.DomainGlossary {
		section.Key.Use() // each of its entries answers for itself
		add(section.Key.Text, section.Value)
	}
	return g
}

const maxUpstreamHelp = 500

// explain gives help to the parameters that have none, from the most particular entry.
func (g glossary) explain(action *model.Action, upstream bool) {
	domain := action.Domain()
	model.Walk(action.Params, func(dotted string, param *catalog.Param) {
		for _, key := range [][2]string{{domain, dotted}, {"", dotted}, {domain, param.Name}, {"", param.Name}} {
			for _, entry := range slices.Backward(g[key]) {
				entry.Key.Use()
				param.Help = cmp.Or(param.Help, entry.Value)
			}
		}
		if text := []rune(strings.Join(strings.Fields(action.Upstream[dotted]), " ")); upstream && param.Help == "" {
			param.Help = string(text[:min(len(text), maxUpstreamHelp)])
		}
	})
}
