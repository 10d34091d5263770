package server

import (
	"context"
	"strings"

	"github.com/mark3labs/mcp-go/mcp"
	mcpserver "github.com/mark3labs/mcp-go/server"

	"gitlab-mcp/internal/server/surface"
	"gitlab-mcp/internal/textutil"
)

const (
	detailTemplate = surface.ManifestURI + "/{id}"
	jsonType       = "application/json"
	// maxCompletions is MCP's limit on one answer.
	maxCompletions = 100
)

func (s *Server) addManifest() {
	s.mcp.AddResource(
		mcp.NewResource(surface.ManifestURI, "tools", mcp.WithMIMEType(jsonType),
			mcp.WithResourceDescription("Every tool and action on offer.")),
		func(ctx context.Context, request mcp.ReadResourceRequest) ([]mcp.ResourceContents, error) {
			return jsonResource(request.Params.URI, s.surface.Manifest(s.offer(ctx)))
		})
	s.mcp.AddResourceTemplate(
		mcp.NewResourceTemplate(detailTemplate, "tool", mcp.WithTemplateMIMEType(jsonType),
			mcp.WithTemplateDescription("The schema and an example call of one action, such as issue.create.")),
		func(ctx context.Context, request mcp.ReadResourceRequest) ([]mcp.ResourceContents, error) {
			id, _ := request.Params.Arguments["id"].([]string)
			detail, err := s.surface.Describe(strings.Join(id, ","), s.offer(ctx))
			if err != nil {
				return nil, resourceNotFound(ctx, request.Params.URI, err)
			}
			return jsonResource(request.Params.URI, detail)
		})
}

func jsonResource(uri string, value any) ([]mcp.ResourceContents, error) {
	encoded, err := textutil.JSON(value)
	return []mcp.ResourceContents{mcp.TextResourceContents{URI: uri, MIMEType: jsonType, Text: string(encoded)}}, err
}

// resourceNotFound returns the error of that name in the request's revision. A plain error would be an internal one.
func resourceNotFound(ctx context.Context, uri string, cause error) error {
	code := mcp.RESOURCE_NOT_FOUND
	if isModern(ctx) {
		code = mcp.INVALID_PARAMS
	}
	return mcpserver.NewHandlerError(resourceError{cause, code, uri})
}

type resourceError struct {
	error
	code int
	uri  string
}

func (e resourceError) JSONRPCError() mcp.JSONRPCError {
	return mcp.NewJSONRPCError(mcp.RequestId{}, e.code, e.Error(), map[string]string{"uri": e.uri})
}

// completer completes the variables of resource templates and the arguments of prompts.
type completer struct{ *Server }

func (c completer) CompleteResourceArgument(
	ctx context.Context, uri string, argument mcp.CompleteArgument, others mcp.CompleteContext,
) (*mcp.Completion, error) {
	if uri != detailTemplate {
		return c.complete(ctx, argument, others.Arguments), nil
	}
	ids := []string{}
	for action := range c.offer(ctx).Actions() {
		if strings.HasPrefix(action.ID, argument.Value) {
			ids = append(ids, action.ID)
		}
	}
	return &mcp.Completion{Values: ids[:min(len(ids), maxCompletions)], Total: len(ids), HasMore: len(ids) > maxCompletions}, nil
}
