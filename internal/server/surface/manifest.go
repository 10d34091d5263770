package surface

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/textutil/suggest"
)

// ManifestURI names the manifest. One action's [Detail] is at ManifestURI/{id}.
const ManifestURI = "gitlab://tools"

// Manifest lists what a caller can run.
type Manifest struct {
	Surface      config.Surface `json:"surface"`
	Tier         catalog.Tier   `json:"tier"`
	URITemplate  string         `json:"uri_template"`
	VisibleTools []string       `json:"visible_tools"`
	Entries      []Entry        `json:"entries"`
}

// Entry is one action of a [Manifest].
type Entry struct {
	ID      string         `json:"id"`
	Tool    string         `json:"tool"`
	Action  string         `json:"action,omitempty"` // the tool's action argument
	Summary string         `json:"summary"`
	Effect  catalog.Effect `json:"effect"`
}

// Detail says all that is needed to call one action.
type Detail struct {
	Entry
	Tier        catalog.Tier    `json:"tier"`
	Usage       string          `json:"usage,omitempty"`
	Related     []string        `json:"related,omitempty"`
	Signature   string          `json:"signature"`
	Call        Call            `json:"call"`
	InputSchema json.RawMessage `json:"input_schema"`
}

// Manifest returns the offered tools and actions.
func (s *Surface) Manifest(offer catalog.Offer) Manifest {
	manifest := Manifest{
		Surface: s.kind, Tier: offer.Tier, URITemplate: ManifestURI + "/{id}", VisibleTools: s.Names(offer),
		Entries: []Entry{},
	}
	for action := range offer.Actions() {
		manifest.Entries = append(manifest.Entries, s.entry(action))
	}
	return manifest
}

func (s *Surface) entry(action *catalog.Action) Entry {
	entry := Entry{ID: action.ID, Summary: action.Summary, Effect: action.Effect}
	switch {
	case s.kind == config.SurfaceIndividual:
		entry.Tool = action.ToolName()
	case s.kind != config.SurfaceDynamic:
		entry.Tool, entry.Action = catalog.ToolPrefix+action.Domain(), action.Name()
	case action.Effect == catalog.Read:
		entry.Tool, entry.Action = ReadTool, action.ID
	default:
		entry.Tool, entry.Action = ExecuteTool, action.ID
	}
	return entry
}

// Describe returns the detail of the action known as issue.create, gitlab_issue.create or gitlab_issue_create.
func (s *Surface) Describe(id string, offer catalog.Offer) (Detail, error) {
	if id == ResolveTool {
		id = resolveAction
	}
	action := s.catalog.Find(id)
	if action == nil {
		var ids []string
		for offered := range offer.Actions() {
			ids = append(ids, offered.ID)
		}
		question := suggest.Question(strings.TrimPrefix(id, catalog.ToolPrefix), ids)
		return Detail{}, fmt.Errorf("there is no action %.100q%s", id, cmp.Or(question, "; gitlab_find_action finds one"))
	}
	if !offer.Includes(action) {
		return Detail{}, errors.New(notOffered(action, offer))
	}
	action = offer.Shown(action)
	return Detail{
		Entry: s.entry(action), Tier: action.Tier, Usage: action.Usage, Related: related(action, offer),
		Signature: action.Signature(offer.Tier), Call: s.Example(action),
		InputSchema: action.Schema(catalog.SchemaStyle{Tier: offer.Tier}),
	}, nil
}

func notOffered(action *catalog.Action, offer catalog.Offer) string {
	switch needs := offer.Catalog.Domain(action.Domain()).Needs(action); {
	case needs.Enterprise && offer.Community:
		return needs.NotInCommunity(action.ID).Error()
	case needs.Tier > offer.Tier:
		return fmt.Sprintf("%s needs GitLab %s and this instance counts as %s; set GITLAB_TIER if that is wrong",
			action.ID, needs.Tier, offer.Tier)
	case needs.DotCom && !offer.DotCom:
		return action.ID + " exists only on GitLab.com"
	}
	return action.ID + " is turned off by this server's settings; calling it names the one responsible"
}
