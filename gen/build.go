// Package gen runs the generator's stages: source, load, overlay, repair, model, name, annotate and emit.
package gen

import (
	"fmt"
	"regexp"
	"slices"

	"gitlab-mcp/gen/annotate"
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
	// Extra actions are implemented in Go. They are listed in the JSON output, but not in the Go tables.
	Extra        []*catalog.Action
	UpstreamText bool
}

// Result is a catalog and what goes with it.
type Result struct {
	Static   *catalog.Catalog // without the extra actions
	Whole    *catalog.Catalog
	Document *repair.Document
	Names    name.Lock
	Tables   knowledge.Tables // set by [Run] only
	// Warnings name the overlay rules that matched nothing, by file and line, and the steps that workflows lost.
	Warnings []string
}

// Build makes a catalog in memory. It touches no file.
func Build(in Input) (*Result, error) {
	spec, err := load.Parse(in.Document)
	if err != nil {
		return nil, err
	}
	result := &Result{}
	result.Document, err = repair.Apply(spec, in.Overlay)
	if err != nil {
		return nil, err
	}
	endpoints, excluded := model.Select(result.Document, in.Overlay)
	var extraIDs []string
	for _, action := range in.Extra {
		extraIDs = append(extraIDs, action.ID)
	}
	reserved := slices.Clone(extraIDs)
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
	options := annotate.Options{Rules: in.Overlay, OtherIDs: extraIDs, UpstreamText: in.UpstreamText}
	result.Static, result.Warnings, err = annotate.Catalog(actions, options)
	if err != nil {
		return nil, err
	}
	if spec.Info != nil && in.Version == "" {
		in.Version = releaseIn(spec.Info.Version)
	}
	result.Static.GitLabVersion, result.Static.Excluded = in.Version, excluded
	result.Warnings = append(result.Warnings, in.Overlay.Unmatched()...)
	if err := checkToolNames(result.Static); err != nil {
		return nil, err
	}
	result.noteMissing(in.Extra, extraIDs)
	result.Whole, err = result.Static.With(in.Extra...)
	if err != nil {
		return nil, err
	}
	for i := range result.Static.Domains {
		domain := &result.Static.Domains[i]
		domain.Common = result.Whole.Domain(domain.Name).CommonParams()
	}
	return result, nil
}

// noteMissing lets a workflow outlive a route that it uses, with a warning.
func (r *Result) noteMissing(workflows []*catalog.Action, workflowIDs []string) {
	for _, workflow := range workflows {
		for _, id := range workflow.Uses {
			if r.Static.Find(id) == nil && !slices.Contains(workflowIDs, id) {
				r.Static.Missing = model.Union(r.Static.Missing, []string{id})
				r.Warnings = append(r.Warnings, fmt.Sprintf("workflow %s uses %s, which this document lacks: that step will fail", workflow.ID, id))
			}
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
