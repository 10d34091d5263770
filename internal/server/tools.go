package server

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/catalog/search"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/server/jsonrpc"
	"gitlab-mcp/internal/textutil"
)

// maxQuery bounds the work spent on a search, in bytes.
const maxQuery = 1000

// listTools replaces mcp-go's listing, which knows only the tools called so far, with the caller's own.
func (s *Server) listTools(ctx context.Context, _ any, _ *mcp.ListToolsRequest, result *mcp.ListToolsResult) {
	result.Tools = s.surface.Tools(s.offer(ctx))
}

// registerTool tells mcp-go of a tool when it is first called. Adding them all at start would parse every schema.
func (s *Server) registerTool(_ context.Context, _ any, request *mcp.CallToolRequest) {
	if name := request.Params.Name; s.mcp.GetTool(name) == nil && s.surface.Has(name) {
		s.mcp.AddTool(mcp.NewToolWithRawSchema(name, "", json.RawMessage(`{"type":"object"}`)), s.callTool)
	}
}

// callTool reports every failure as a tool error, which the model sees, and never as a protocol error.
func (s *Server) callTool(ctx context.Context, request mcp.CallToolRequest) (result *mcp.CallToolResult, _ error) {
	select {
	case s.calls <- struct{}{}:
		defer func() { <-s.calls }()
	default:
		return failure(fmt.Sprintf("%d calls are running, which is the limit. Nothing was sent: call again when some "+
			"have finished.", cap(s.calls))), nil
	}
	defer func() {
		if cause := recover(); cause != nil {
			s.log.Error("panic in a tool call", "tool", request.Params.Name, "cause", cause, "stack", string(debug.Stack()))
			result = failure("The server failed with an internal error; its log has the details. If this was a write, " +
				"check whether it happened before calling again.")
		}
	}()
	arguments := request.Params.RawArguments
	if len(arguments) == 0 || string(arguments) == "null" {
		arguments = json.RawMessage("{}")
	}
	// Gemini CLI adds this to every tool to order its own calls, and passes it on.
	arguments = jsonrpc.Without(arguments, "wait_for_previous")
	action, runs := s.surface.Request(request.Params.Name, arguments)
	if !runs {
		return s.find(ctx, arguments), nil
	}
	caller := s.Caller(ctx)
	caller.Progress = s.progress(ctx, request.Params.Meta)
	if isModern(ctx) {
		return s.runModern(ctx, caller, action, request.Params), nil
	}
	return s.runLegacy(ctx, caller, action), nil
}

// call runs an action and renders its result.
func (s *Server) call(ctx context.Context, caller *engine.Caller, request engine.Request) (render.Output, error) {
	result, err := s.engine.Call(ctx, caller, request)
	var ran *catalog.Action
	if failed, ok := errors.AsType[*engine.Error](err); ok {
		ran = failed.Action
	} else if err == nil {
		ran = result.Action
	}
	if observe, observed := ctx.Value(observerKey{}).(func(string)); observed && ran != nil {
		observe(ran.ID)
	}
	if errors.Is(err, engine.ErrNotARead) {
		err = fmt.Errorf("%w: call it with %s", err, s.surface.Example(ran).Tool)
	}
	return engine.Render(result, err)
}

func (s *Server) find(ctx context.Context, arguments json.RawMessage) *mcp.CallToolResult {
	query := gjson.GetBytes(arguments, "query").String()
	if strings.TrimSpace(query) == "" || len(query) > maxQuery {
		return failure(fmt.Sprintf(`gitlab_find_action needs a query of a few words or an action's id, in at most %d `+
			`bytes, such as {"query": "retry failed job"}.`, maxQuery))
	}
	limit := search.DefaultLimit
	if given := gjson.GetBytes(arguments, "limit"); given.String() != "" && given.String() != "0" {
		limit = int(given.Int())
		if limit < 1 {
			return failure(fmt.Sprintf("limit must be a number from 1 to %d.", search.MaxLimit))
		}
	}
	encoded, err := textutil.JSON(s.surface.Find(query, limit, s.offer(ctx)))
	return toolResult(render.Output{Text: string(encoded)}, err)
}

func toolResult(output render.Output, err error) *mcp.CallToolResult {
	switch {
	case err != nil:
		return failure(err.Error())
	case output.Image != nil:
		return mcp.NewToolResultImage(output.Text, base64.StdEncoding.EncodeToString(output.Image.Data), output.Image.MIMEType)
	}
	return mcp.NewToolResultText(output.Text)
}

func failure(message string) *mcp.CallToolResult { return mcp.NewToolResultError(message) }
