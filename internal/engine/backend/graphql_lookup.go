package backend

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/gitlab/graphql"
	"gitlab-mcp/internal/textutil"
)

func lookupVariables(l *catalog.Lookup, shared, values bind.Values, wanted string) bind.Values {
	variables := maps.Clone(shared)
	variables[catalog.VariableValue] = wanted
	for _, field := range l.With {
		if value := values[field.Param]; value != nil && value != "" {
			variables[field.Wire] = value
		}
	}
	return variables
}

// lookUpID prefers the exact name, and otherwise takes the only one that differs in case or has spaces for underscores.
func (f *fitter) lookUpID(ctx context.Context, l *catalog.Lookup, variables bind.Values) (any, error) {
	document, err := graphql.Parse(l.Document)
	if err != nil {
		return nil, err
	}
	wanted, _ := variables[catalog.VariableValue].(string)
	spaced := strings.NewReplacer("_", " ")
	isAlike := func(name string) bool { return strings.EqualFold(spaced.Replace(name), spaced.Replace(wanted)) }
	var names, alike, alikeNames []string
	for cursor, pages := "", 0; pages < catalog.MaxItems/maxPageSize; pages++ {
		data, err := f.send(ctx, operation{document: document, variables: variables}.at(maxPageSize, cursor), l.Result)
		if err != nil {
			return nil, err
		}
		found, missing := graphql.Find(data, l.Result)
		if missing != "" {
			return nil, fmt.Errorf("%s not found while looking up %.80q: it does not exist, or the token cannot see it. "+
				"Check it and the project or group. Nothing was changed", missing, wanted)
		}
		flat, _ := graphql.Flatten(found, nil)
		if flat == "[]" && f.narrow {
			flat = knownIDs(l)
		}
		for _, candidate := range gjson.Parse(flat).Array() {
			known, id := namesOf(candidate, l.Match), candidate.Get("id").Str
			switch {
			case id == "":
				continue
			case l.Match == "" || known[0] == wanted:
				return id, nil
			case slices.ContainsFunc(known, isAlike):
				alike, alikeNames = append(alike, id), append(alikeNames, describe(known))
			}
			names = append(names, describe(known))
		}
		cursor = graphql.NextCursor(found)
		if cursor == "" {
			break
		}
	}
	switch {
	case len(alike) == 1:
		return alike[0], nil
	case len(alike) > 1:
		return nil, fmt.Errorf("%.80q fits several: choose among %s. Nothing was changed", wanted, textutil.List(alikeNames, ", "))
	case names == nil:
		return nil, fmt.Errorf("%.80q not found here: check its spelling, or create it first. Nothing was changed", wanted)
	}
	return nil, fmt.Errorf("%.80q not found here: choose among %s. Nothing was changed", wanted, textutil.List(names, ", "))
}

// namesOf returns what a candidate has in each field that a lookup matches, with an id as its number.
func namesOf(candidate gjson.Result, match string) (names []string) {
	for field := range strings.SplitSeq(match, "|") {
		names = append(names, gjson.Parse(plainID("", field, candidate.Get(field).Raw)).String())
	}
	return names
}

// describe quotes the name that is always taken, and adds the others.
func describe(names []string) string {
	text := fmt.Sprintf("%.80q", names[0])
	if others := strings.TrimSpace(strings.Join(names[1:], " ")); others != "" {
		text += fmt.Sprintf(" (%.80q)", others)
	}
	return text
}

// knownIDs returns the lookup's known ids as the list that GitLab would have sent.
func knownIDs(l *catalog.Lookup) string {
	items := make([]string, len(l.Known))
	for i, known := range l.Known {
		items[i] = fmt.Sprintf(`{"id":%s,%q:%q}`, known.JSON, l.Match, known.Name)
	}
	return "[" + strings.Join(items, ",") + "]"
}
