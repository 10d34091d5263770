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
	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/textutil"
	"gitlab-mcp/templates"
)

const (
	workspaceURI    = "gitlab://workspace/roots"
	projectTemplate = "gitlab://project/{project_id}"
	markdownType    = "text/markdown"
)

// objects are the resources that one read answers. The variables of a template are that action's parameters. No two
// templates match one URI, because {project_id} holds no slash and a different word follows it in each.
var objects = []struct{ uri, name, action, mimeType, description string }{
	{"gitlab://user/current", "current_user", "user.current", markdownType, "The user whose token is in use."},
	{projectTemplate, "project", "project.get", markdownType, "A project, by id or by URL-encoded path: group%2Fproject."},
	{projectTemplate + "/issue/{issue_iid}", "issue", "issue.overview", markdownType, "An issue with its discussion."},
	{
		projectTemplate + "/merge_request/{merge_request_iid}", "merge_request", "merge_request.overview", markdownType,
		"A merge request with its approvals, pipeline and open threads.",
	},
	{projectTemplate + "/pipeline/{pipeline_id}", "pipeline", "pipeline.get", markdownType, "A pipeline."},
	{
		projectTemplate + "/file/{ref}/{+file_path}", "file", "repository.raw_file", "text/plain",
		"A file at a branch, tag or commit; HEAD is the default branch.",
	},
	{projectTemplate + "/wiki/{+slug}", "wiki_page", "wiki.get", markdownType, "A wiki page."},
}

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
	return []mcpserver.ServerOption{
		mcpserver.WithPromptCapabilities(false), mcpserver.WithPromptFilter(s.offeredPrompts), mcpserver.WithCompletions(),
		mcpserver.WithResourceCompletionProvider(completer{s}), mcpserver.WithPromptCompletionProvider(completer{s}),
	}
}

func (s *Server) addResources() {
	for _, object := range objects {
		read := func(ctx context.Context, request mcp.ReadResourceRequest) ([]mcp.ResourceContents, error) {
			params, err := variables(object.uri, request.Params.URI)
			if err != nil {
				return nil, resourceNotFound(ctx, request.Params.URI, err)
			}
			output, err := s.read(ctx, s.Caller(ctx), object.action, params)
			if file, whole := render.Unquote(output.Text); whole {
				output.Text = file
			}
			return contents(ctx, request.Params.URI, object.mimeType, output, err)
		}
		if strings.Contains(object.uri, "{") {
			s.mcp.AddResourceTemplate(mcp.NewResourceTemplate(object.uri, object.name,
				mcp.WithTemplateMIMEType(object.mimeType), mcp.WithTemplateDescription(object.description)), read)
		} else {
			s.mcp.AddResource(mcp.NewResource(object.uri, object.name,
				mcp.WithMIMEType(object.mimeType), mcp.WithResourceDescription(object.description)), read)
		}
	}
	s.mcp.AddResource(mcp.NewResource(workspaceURI, "workspace_roots", mcp.WithMIMEType(jsonType),
		mcp.WithResourceDescription("The local checkouts, and the project used when a call names none.")), s.readWorkspace)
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
func (s *Server) read(ctx context.Context, caller *engine.Caller, action string, params engine.Params) (render.Output, error) {
	arguments, err := textutil.JSON(params)
	if err != nil {
		return render.Output{}, err
	}
	return s.engine.Call(ctx, caller, engine.Request{Action: action, Arguments: arguments, ReadsOnly: true})
}

func contents(ctx context.Context, uri, mimeType string, output render.Output, err error) ([]mcp.ResourceContents, error) {
	failed, fromGitLab := errors.AsType[*gitlab.Error](err)
	switch {
	case err != nil && (!fromGitLab || failed.Status == http.StatusNotFound):
		return nil, resourceNotFound(ctx, uri, err)
	case err != nil:
		return nil, err
	case output.Image != nil:
		blob := base64.StdEncoding.EncodeToString(output.Image.Data)
		return []mcp.ResourceContents{mcp.BlobResourceContents{URI: uri, MIMEType: output.Image.MIMEType, Blob: blob}}, nil
	}
	return []mcp.ResourceContents{mcp.TextResourceContents{URI: uri, MIMEType: mimeType, Text: output.Text}}, nil
}

// readWorkspace returns no contents when a modern client must first be asked for its roots: see [askForRoots].
func (s *Server) readWorkspace(ctx context.Context, request mcp.ReadResourceRequest) ([]mcp.ResourceContents, error) {
	caller := s.Caller(ctx)
	if isModern(ctx) && capabilities(ctx).Roots != nil {
		caller.Roots = func(context.Context) ([]string, error) {
			if request.Params.RequestState != askRoots {
				return nil, engine.ErrNeedsRoots
			}
			return rootURIs(mcpserver.RootsResponse(request.Params.InputResponses, askRoots)), nil
		}
	}
	output, err := s.read(ctx, caller, "project.workspace", engine.Params{catalog.OptionOutput: "json"})
	if errors.Is(err, engine.ErrNeedsRoots) {
		return nil, nil
	}
	if !gjson.Get(output.Text, "next").IsObject() { // a cut answer keeps the envelope that says so
		output.Text = gjson.Get(output.Text, "data").Raw
	}
	return contents(ctx, workspaceURI, jsonType, output, err)
}

// askForRoots makes the request for input that a resource handler of mcp-go cannot return.
func askForRoots(_ context.Context, _ any, request *mcp.ReadResourceRequest, result *mcp.ReadResourceResult) {
	if request.Params.URI == workspaceURI && len(result.Contents) == 0 {
		*result = *mcpserver.NewInputRequestBuilder(askRoots).Roots(askRoots).ResourceResult()
	}
}
