// Package gen runs the generator's stages: source, load, overlay, derive, repair, model, name, annotate and emit.
package gen

import (
	"fmt"
	"maps"
	"regexp"
	"slices"

	"gitlab-mcp/gen/annotate"
	"gitlab-mcp/gen/derive"
	"gitlab-mcp/gen/knowledge"
	"gitlab-mcp/gen/load"
	"gitlab-mcp/gen/model"
	"gitlab-mcp/gen/name"
	"gitlab-mcp/gen/overlay"
	"gitlab-mcp/gen/repair"
	"gitlab-mcp/internal/catalog"
)

// Input is everything that a catalog is made from.
type Input struct {
	Document []byte
	// Version is the GitLab release. If it is empty, the document's own is used.
	Version string
	Overlay *overlay.Overlay
	Names   name.Lock
	// Handlers holds the parameters of each workflow's handler, by id.
	Handlers     map[string][]catalog.Param
	UpstreamText bool
}

// Result is a catalog and what goes with it.
type Result struct {
	Catalog  *catalog.Catalog
	Document *repair.Document
	Names    name.Lock
	Tables   knowledge.Tables // set by [Run] only
	Slice    []byte           // of the GraphQL schema, if [Run] cut it anew
	// Warnings name the overlay rules that matched nothing, by file and line, and the steps that workflows lost.
	Warnings []string
}

// Build makes a catalog in memory. It touches no file.
func Build(in Input) (*Result, error) {
	spec, err := load.Parse(in.Document)
	if err != nil {
		return nil, err
	}
	if err := derive.Actions(in.Overlay); err != nil {
		return nil, err
	}
	result := &Result{}
	result.Document, err = repair.Apply(spec, in.Overlay)
	if err != nil {
		return nil, err
	}
	endpoints, excluded := model.Select(result.Document, in.Overlay)
	reserved := slices.Collect(maps.Keys(in.Handlers))
	for _, declared := range in.Overlay.Actions {
		reserved = append(append(reserved, declared.ID), declared.FormerIDs...)
	}
	result.Names, err = name.Assign(endpoints, in.Overlay, in.Names, reserved)
	if err != nil {
		return nil, err
	}
	actions, err := model.Actions(endpoints, in.Overlay)
	if err != nil {
		return nil, err
	}
	options := annotate.Options{Rules: in.Overlay, Handlers: in.Handlers, UpstreamText: in.UpstreamText}
	result.Catalog, result.Warnings, err = annotate.Catalog(actions, options)
	if err != nil {
		return nil, err
	}
	if spec.Info != nil && in.Version == "" {
		in.Version = releaseIn(spec.Info.Version)
	}
	result.Catalog.GitLabVersion, result.Catalog.Excluded = in.Version, excluded
	result.Warnings = append(result.Warnings, in.Overlay.Unmatched()...)
	if err := checkToolNames(result.Catalog); err != nil {
		return nil, err
	}
	setCommonParams(result.Catalog)
	return result, nil
}

// setCommonParams works out the parameters that each meta-tool declares, to spare the server that at its start.
// The domain of the server's own actions is small, so it is left to follow what each caller is offered.
func setCommonParams(c *catalog.Catalog) {
	for i := range c.Domains {
		domain := &c.Domains[i]
		if slices.ContainsFunc(domain.Actions, func(action *catalog.Action) bool { return !action.Local }) {
			domain.Common = domain.CommonParams()
		}
	}
}

func checkToolNames(c *catalog.Catalog) error {
	ids := map[string]string{}
	for action := range c.Actions() {
		tool := action.ToolName()
		if len(tool) > catalog.MaxToolName || !validTool.MatchString(tool) {
			return fmt.Errorf("tool name %s must be at most %d lower-case letters and _", tool, catalog.MaxToolName)
		}
		if ids[tool] != "" {
			return fmt.Errorf("%s and %s would both be the tool %s: rename one", ids[tool], action.ID, tool)
		}
		ids[tool] = action.ID
	}
	return nil
}

var (
	validTool     = regexp.MustCompile(`^[a-z_]+$`)
	releaseNumber = regexp.MustCompile(`\d+\.\d+`)
)

// releaseIn finds a release such as 19.3 in a text, or returns "".
func releaseIn(text string) string { return releaseNumber.FindString(text) }
