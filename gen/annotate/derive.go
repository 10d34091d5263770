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

// keywords is the sorted set of words from the routes, tags and upstream summary that our id and summary lack.
func keywords(action *model.Action, words *overlay.Words) string {
	seen := map[string]bool{}
	for _, word := range slices.Concat(english.Words(action.ID+" "+action.Summary), words.Common) {
		seen[english.Singular(word)] = true
	}
	var found []string
	for _, endpoint := range action.Endpoints {
		texts := slices.Concat(belowScope(endpoint), endpoint.Tags)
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

// addHelp gives help to the parameters that have none, from the most particular entry.
func (g glossary) addHelp(action *model.Action, families families, upstream bool) {
	domain := action.Domain()
	model.Walk(action.Params, func(dotted string, param *catalog.Param) {
		for _, key := range [][2]string{{domain, dotted}, {"", dotted}, {domain, param.Name}, {"", param.Name}} {
			for _, entry := range slices.Backward(g[key]) {
				entry.Key.Use()
				param.Help = cmp.Or(param.Help, entry.Value)
			}
		}
		param.Help = cmp.Or(param.Help, families.help(domain, param.Name))
		if text := []rune(strings.Join(strings.Fields(action.Upstream[dotted]), " ")); upstream && param.Help == "" {
			param.Help = string(text[:min(len(text), maxUpstreamHelp)])
		}
	})
}
