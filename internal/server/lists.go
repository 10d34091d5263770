package server

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"github.com/mark3labs/mcp-go/mcp"
	mcpserver "github.com/mark3labs/mcp-go/server"
	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/server/jsonrpc"
)

// listLifetime is how long a client may keep a list. It is short because a list follows the tier, which may be
// detected late.
const listLifetime = time.Minute

// listOptions sets the rules of every list: it comes whole, and may be kept for a while by the caller who asked.
func listOptions(hooks *mcpserver.Hooks) (options []mcpserver.ServerOption) {
	hooks.AddOnRequestInitialization(refuseCursor)
	for _, method := range []mcp.MCPMethod{mcp.MethodToolsList, mcp.MethodPromptsList, mcp.MethodResourcesList, mcp.MethodResourcesTemplatesList} {
		options = append(options, mcpserver.WithMethodCacheHints(method, listLifetime.Milliseconds(), mcp.CacheScopePrivate))
	}
	return options
}

func refuseCursor(_ context.Context, _, message any) error {
	request, _ := message.(json.RawMessage)
	if strings.HasSuffix(gjson.GetBytes(request, "method").Str, "/list") && gjson.GetBytes(request, "params.cursor").Str != "" {
		return errors.New(jsonrpc.InvalidParams + "this server gives out no cursors, since every list comes whole; leave cursor out")
	}
	return nil
}
