// Package surface presents a catalog as MCP tools and as the gitlab://tools manifest. Everything is built when it is
// asked for, from the offer of the caller who asks.
package surface

import (
	"encoding/json"
	"strings"

	"github.com/mark3labs/mcp-go/mcp"

	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/catalog/search"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/templates"
)

// The tools that are neither a domain nor an action.
const (
	FindTool    = "gitlab_find_action"
	ReadTool    = "gitlab_read_action"
	ExecuteTool = "gitlab_execute_action"
	ResolveTool = catalog.ResolveTool
)

// resolveAction is the action that [ResolveTool] runs.
const resolveAction = catalog.ResolveAction

// Surface is one way to present a catalog.
type Surface struct {
	kind    config.Surface
	params  config.ParamSchema
	catalog *catalog.Catalog
	index   *search.Index
}

// New returns the configured surface of a catalog.
func New(cfg *config.Config, c *catalog.Catalog) *Surface {
	return &Surface{kind: cfg.ToolSurface, params: cfg.MetaParamSchema, catalog: c, index: search.New(c)}
}

// Instructions returns what the server tells a model about all its tools.
func (s *Surface) Instructions() string {
	opening := templates.MetaInstructions
	switch s.kind {
	case config.SurfaceIndividual:
		opening = templates.IndividualInstructions
	case config.SurfaceDynamic:
		opening = templates.DynamicInstructions
	}
	return templates.Purpose + "\n" + opening + "\n" + strings.TrimSpace(templates.Instructions)
}

// tool is a tool's name, and the way to build the rest of it.
type tool struct {
	name  string
	build func() mcp.Tool
}

func (s *Surface) tools(offer catalog.Offer) []tool {
	var tools []tool
	add := func(name string, build func() mcp.Tool) { tools = append(tools, tool{name, build}) }
	if s.kind != config.SurfaceIndividual {
		add(FindTool, findTool)
		add(ReadTool, readTool)
	}
	if s.kind == config.SurfaceDynamic {
		add(ExecuteTool, func() mcp.Tool { return executeTool(offer) })
		return tools
	}
	for _, domain := range offer.Domains() {
		if s.kind != config.SurfaceIndividual {
			add(domain.ToolName(), func() mcp.Tool { return metaTool(domain, offer, s.params) })
			continue
		}
		for _, action := range domain.Actions {
			add(action.ToolName(), func() mcp.Tool { return actionTool(offer.Shown(action), offer.Tier) })
		}
	}
	if action := s.catalog.Find(resolveAction); action != nil && offer.Includes(action) {
		add(ResolveTool, func() mcp.Tool { return actionTool(action, offer.Tier) })
	}
	return tools
}

// Tools returns the offered tools, in a fixed order.
func (s *Surface) Tools(offer catalog.Offer) []mcp.Tool {
	tools := s.tools(offer)
	built := make([]mcp.Tool, len(tools))
	for i, t := range tools {
		built[i] = t.build()
		built[i].Name = t.name
	}
	return built
}

// Names returns the names of the offered tools, without building them.
func (s *Surface) Names(offer catalog.Offer) []string {
	names := []string{}
	for _, t := range s.tools(offer) {
		names = append(names, t.name)
	}
	return names
}

// Has reports whether the surface has this tool at any tier and under any policy. Calling one that is not offered
// reaches the engine, which says why not.
func (s *Surface) Has(name string) bool {
	_, runs := s.Request(name, nil)
	return runs || (name == FindTool && s.kind != config.SurfaceIndividual)
}

// Request returns what a call of the tool asks of the engine, or false if the tool runs no action.
func (s *Surface) Request(name string, arguments json.RawMessage) (engine.Request, bool) {
	request := engine.Request{Arguments: arguments}
	rest, prefixed := strings.CutPrefix(name, catalog.ToolPrefix)
	switch {
	case name == ReadTool && s.kind != config.SurfaceIndividual:
		request.ReadsOnly = true
		return request, true
	case s.kind == config.SurfaceDynamic:
		return request, name == ExecuteTool
	case name == ResolveTool:
		request.Action = resolveAction
		return request, s.catalog.Find(resolveAction) != nil
	case s.kind == config.SurfaceIndividual:
		request.Action = name
		isToolName := prefixed && name == strings.TrimSpace(name) && !strings.Contains(name, ".")
		return request, isToolName && s.catalog.Find(name) != nil
	default:
		request.Domain = rest
		return request, prefixed && s.catalog.Domain(rest) != nil
	}
}
