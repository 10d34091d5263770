package surface

import (
	"encoding/json"
	"fmt"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/catalog/search"
)

// maxSchema, in bytes, leaves room in one result for [search.MaxLimit] matches.
const maxSchema = 22000

const weakMatch = "No action fits well: these share only a few words with the request. Name a verb and a GitLab object; " +
	"if that finds nothing better, there may be no such action."

// Results is the JSON of gitlab_find_action and of the find command.
type Results struct {
	Results []Result `json:"results"`
	Hint    string   `json:"hint,omitempty"`
}

// Result is one action found. Only the first has the fields after Effect.
type Result struct {
	ID          string          `json:"id"`
	Summary     string          `json:"summary"`
	Required    []string        `json:"required"`
	Effect      catalog.Effect  `json:"effect"`
	Usage       string          `json:"usage,omitempty"`
	Related     []string        `json:"related,omitempty"`
	InputSchema json.RawMessage `json:"input_schema,omitempty"`
	Example     *Call           `json:"example,omitempty"`
	// Options says how the action does a whole job in one call.
	Options string `json:"options,omitempty"`
}

// Call is a tool call, ready to send.
type Call struct {
	Tool      string          `json:"tool"`
	Arguments json.RawMessage `json:"arguments"`
}

// Find answers a search with at most limit actions, best first.
func (s *Surface) Find(query string, limit int, offer catalog.Offer) Results {
	answer := Results{Results: []Result{}, Hint: "Nothing matches. Name a verb and a GitLab object, such as: list merge requests."}
	found := s.index.Search(query, min(limit, search.MaxLimit), offer)
	for i, action := range found.Actions {
		result := Result{ID: action.ID, Summary: action.Summary, Required: action.RequiredNames(), Effect: action.Effect}
		if i == 0 {
			result.Usage, result.Related, result.Example = action.Usage, related(action, offer), new(s.suggested(action))
			result.Options = wholeJobOptions(action)
			result.InputSchema, answer.Hint = boundedSchema(offer.Shown(action), offer.Tier)
		}
		answer.Results = append(answer.Results, result)
	}
	if found.Hidden != nil {
		answer.Hint = "The best match is not offered: " + notOffered(found.Hidden, offer) + "."
	} else if found.Weak && len(found.Actions) > 0 {
		answer.Hint = strings.TrimSpace(weakMatch + " " + answer.Hint)
	}
	return answer
}

func wholeJobOptions(action *catalog.Action) string {
	const many = `For many targets add each: [{params},…], or {"from":"group.projects","params":{…}} for every row of a list.`
	switch {
	case action.Local:
		return ""
	case action.Effect == catalog.Read && action.Reply == catalog.ReplyList:
		return `For a figure over all pages add jq, such as "length" or "count_by(.state)"; epoch and median exist too. ` + many
	}
	return many
}

// boundedSchema returns the action's schema within maxSchema, and a hint if it had to leave something out: first the
// help, then the last parameters.
func boundedSchema(action *catalog.Action, tier catalog.Tier) (schema json.RawMessage, hint string) {
	schema = action.Schema(catalog.SchemaStyle{Tier: tier})
	if len(schema) <= maxSchema {
		return schema, ""
	}
	cut, bare := *action, catalog.SchemaStyle{Tier: tier, Bare: true}
	cut.Params = action.ParamsAt(tier)
	all := len(cut.Params)
	for schema = cut.Schema(bare); len(schema) > maxSchema; schema = cut.Schema(bare) {
		cut.Params = cut.Params[:len(cut.Params)*9/10]
	}
	return schema, fmt.Sprintf("input_schema has only the names and types of %d of the %d parameters. The resource "+
		"gitlab://tools/%s has it whole, and a call with a misspelt parameter names the nearest.", len(cut.Params), all, action.ID)
}

// related returns the ids of the offered actions that go with this one.
func related(action *catalog.Action, offer catalog.Offer) []string {
	var ids []string
	for _, id := range action.Related {
		if other := offer.Catalog.Find(id); other != nil && offer.Includes(other) {
			ids = append(ids, id)
		}
	}
	return ids
}
