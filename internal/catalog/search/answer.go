package search

import (
	"encoding/json"
	"fmt"

	"gitlab-mcp/internal/catalog"
)

// The number of results of a search.
const (
	DefaultLimit = 5
	MaxLimit     = 20
)

// maxSchema, in bytes, leaves room in one result for MaxLimit matches.
const maxSchema = 22000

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
}

// Call is a tool call, ready to send.
type Call struct {
	Tool      string          `json:"tool"`
	Arguments json.RawMessage `json:"arguments"`
}

// Answer describes the actions found, best first. example shows how the caller's surface calls an action.
func Answer(found []*catalog.Action, offer catalog.Offer, example func(*catalog.Action) Call) Results {
	if len(found) == 0 {
		return Results{Results: []Result{}, Hint: "Nothing matches. Name a verb and a GitLab object, such as: list merge requests."}
	}
	results := make([]Result, len(found))
	for i, action := range found {
		results[i] = Result{ID: action.ID, Summary: action.Summary, Required: action.RequiredNames(), Effect: action.Effect}
	}
	best, call := found[0], example(found[0])
	results[0].Usage, results[0].Related, results[0].Example = best.Usage, Related(best, offer), &call
	schema, hint := boundedSchema(best, offer.Tier)
	results[0].InputSchema = schema
	return Results{Results: results, Hint: hint}
}

// boundedSchema returns the action's schema within maxSchema, and a hint if it had to leave something out: first the
// help, then the last parameters.
func boundedSchema(action *catalog.Action, tier catalog.Tier) (schema json.RawMessage, hint string) {
	if schema = action.Schema(catalog.SchemaStyle{Tier: tier}); len(schema) <= maxSchema {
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

// Related returns the ids of the offered actions that go with this one.
func Related(action *catalog.Action, offer catalog.Offer) []string {
	var ids []string
	for _, id := range action.Related {
		if related := offer.Catalog.Find(id); related != nil && offer.Includes(related) {
			ids = append(ids, id)
		}
	}
	return ids
}
