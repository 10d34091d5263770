package server

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"sync"

	"github.com/mark3labs/mcp-go/mcp"
	mcpserver "github.com/mark3labs/mcp-go/server"

	"gitlab-mcp/generated/vocab"
	"gitlab-mcp/internal/catalog/vocabulary"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/textutil"
	"gitlab-mcp/templates"
)

const markdownType = "text/markdown"

// fullCapabilities returns the options of CAPABILITY_SURFACE=full. Its resources and prompts are registered when a
// client first asks for either, so that they cost nothing at start.
func (s *Server) fullCapabilities(hooks *mcpserver.Hooks) []mcpserver.ServerOption {
	register := sync.OnceFunc(func() {
		s.addResources()
		s.addPrompts()
	})
	hooks.AddBeforeAny(func(_ context.Context, _ any, method mcp.MCPMethod, _ any) {
		if strings.HasPrefix(string(method), "resources/") || strings.HasPrefix(string(method), "prompts/") {
			register()
		}
	})
	hooks.AddAfterReadResource(askForRoots)
	hooks.AddOnRequestInitialization(refuseUnknownPrompt)
	return []mcpserver.ServerOption{
		mcpserver.WithPromptCapabilities(false), mcpserver.WithPromptFilter(s.offeredPrompts), mcpserver.WithCompletions(),
		mcpserver.WithResourceCompletionProvider(completer{s}), mcpserver.WithPromptCompletionProvider(completer{s}),
	}
}

func (s *Server) addResources() {
	for _, object := range vocab.MCP.Resources {
		read := func(ctx context.Context, request mcp.ReadResourceRequest) ([]mcp.ResourceContents, error) {
			if object.Roots {
				return s.readWithRoots(ctx, object, request)
			}
			params, err := variables(object.URI, request.Params.URI)
			if err != nil {
				return nil, resourceNotFound(ctx, request.Params.URI, err)
			}
			result, err := s.read(ctx, s.Caller(ctx), object.Action, params)
			if err == nil {
				result.Show.Unfenced = true
			}
			output, err := engine.Render(result, err)
			return contents(ctx, request.Params.URI, object.Type, output, err)
		}
		if strings.Contains(object.URI, "{") {
			s.mcp.AddResourceTemplate(mcp.NewResourceTemplate(object.URI, object.Name,
				mcp.WithTemplateMIMEType(object.Type), mcp.WithTemplateDescription(object.Description)), read)
		} else {
			s.mcp.AddResource(mcp.NewResource(object.URI, object.Name,
				mcp.WithMIMEType(object.Type), mcp.WithResourceDescription(object.Description)), read)
		}
	}
	s.addGuides()
}

func (s *Server) addGuides() {
	files, _ := templates.Scripts.ReadDir("guides") // embedded
	for _, file := range files {
		name, path := strings.TrimSuffix(file.Name(), ".md"), "guides/"+file.Name()
		text, _ := templates.Scripts.ReadFile(path)
		title, _, _ := strings.Cut(strings.TrimPrefix(string(text), "# "), "\n")
		s.mcp.AddResource(mcp.NewResource("gitlab://guides/"+name, "guide_"+name, mcp.WithMIMEType(markdownType),
			mcp.WithResourceDescription(title+": which calls to make.")),
			func(ctx context.Context, request mcp.ReadResourceRequest) ([]mcp.ResourceContents, error) {
				text, err := s.script(path, nil, s.offer(ctx))
				return contents(ctx, request.Params.URI, markdownType, render.Output{Text: text}, err)
			})
	}
}

// variables reads a URI that matches a template whose variables are whole segments. mcp-go's own reading splits a
// value at its commas.
func variables(template, uri string) (engine.Params, error) {
	params, names := engine.Params{}, strings.Split(template, "/")
	for i, segment := range strings.SplitN(uri, "/", len(names)) {
		if name := strings.Trim(names[i], "{+}"); name != names[i] {
			value, err := url.PathUnescape(segment)
			if err != nil || strings.TrimSpace(value) == "" {
				return nil, fmt.Errorf("%s is empty or wrongly encoded: the form is %s", name, template)
			}
			params[name] = value
		}
	}
	return params, nil
}

// read runs a read along the same path as a tool call.
func (s *Server) read(ctx context.Context, caller *engine.Caller, action string, params engine.Params) (*engine.Result, error) {
	arguments, err := textutil.JSON(params)
	if err != nil {
		return nil, err
	}
	return s.engine.Call(ctx, caller, engine.Request{Action: action, Arguments: arguments, ReadsOnly: true})
}

func contents(ctx context.Context, uri, mimeType string, output render.Output, err error) ([]mcp.ResourceContents, error) {
	failed, fromGitLab := errors.AsType[*gitlab.Error](err)
	_, malformed := errors.AsType[*bind.InvalidError](err)
	switch {
	case malformed || fromGitLab && failed.Status == http.StatusNotFound:
		return nil, resourceNotFound(ctx, uri, err)
	case err != nil && !fromGitLab: // refused here, so it may well exist
		return nil, mcpserver.NewHandlerError(resourceError{err, mcp.INVALID_REQUEST, uri})
	case err != nil:
		return nil, err
	case output.Image != nil:
		blob := base64.StdEncoding.EncodeToString(output.Image.Data)
		return []mcp.ResourceContents{mcp.BlobResourceContents{URI: uri, MIMEType: output.Image.MIMEType, Blob: blob}}, nil
	}
	return []mcp.ResourceContents{mcp.TextResourceContents{URI: uri, MIMEType: mimeType, Text: output.Text}}, nil
}

// readWithRoots reads a resource as JSON. It returns no contents when a modern client must first be asked for its
// roots: see [askForRoots].
func (s *Server) readWithRoots(ctx context.Context, object vocabulary.Resource, request mcp.ReadResourceRequest) ([]mcp.ResourceContents, error) {
	caller := s.Caller(ctx)
	roots := rootURIs(mcpserver.RootsResponse(request.Params.InputResponses, askRoots))
	giveModernRoots(ctx, caller, roots, request.Params.RequestState == askRoots)
	result, err := s.read(ctx, caller, object.Action, nil)
	if errors.Is(err, engine.ErrNeedsRoots) {
		return nil, nil
	}
	var output render.Output
	if err == nil {
		output.Text = string(result.Data)
		result.Close()
	}
	return contents(ctx, object.URI, object.Type, output, err)
}

// askForRoots makes the request for input that a resource handler of mcp-go cannot return.
func askForRoots(_ context.Context, _ any, _ *mcp.ReadResourceRequest, result *mcp.ReadResourceResult) {
	if len(result.Contents) == 0 {
		*result = *mcpserver.NewInputRequestBuilder(askRoots).Roots(askRoots).ResourceResult()
	}
}
