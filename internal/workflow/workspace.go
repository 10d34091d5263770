package workflow

import (
	"context"
	"fmt"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/local/workspace"
)

type remoteInput struct {
	// Its role keeps a password in it out of previews and errors.
	URL string `json:"remote_url" required:"true" role:"secret" help:"An SSH or HTTPS address from git remote -v."`
}

type remoteProject struct {
	ID            int64  `json:"id"`
	Path          string `json:"path_with_namespace"`
	Name          string `json:"name"`
	DefaultBranch string `json:"default_branch,omitempty"`
	Visibility    string `json:"visibility,omitempty"`
	Archived      bool   `json:"archived,omitempty"`
	WebURL        string `json:"web_url"`
	Instance      string `json:"instance"`
	ForkedFrom    *struct {
		ID   int64  `json:"id"`
		Path string `json:"path_with_namespace"`
	} `json:"forked_from_project,omitempty"`
	Description string `json:"description,omitempty"`
}

func resolveRemote(ctx context.Context, h engine.Host, in remoteInput) (engine.Answer, error) {
	named, err := h.Workspace.ProjectOf(in.URL)
	if err != nil {
		return engine.Answer{}, err
	}
	project := remoteProject{Instance: named.Instance}
	if err := h.Do(ctx, "project.get", engine.Params{catalog.ProjectID: named.Path}, &project); err != nil {
		return engine.Answer{}, fmt.Errorf("the remote names %s: %w", named.Path, err)
	}
	return engine.Answer{Data: project}, nil
}

type workspaceView struct {
	// The projects of a read and of a write that name none; null where the call would have to.
	ReadProject  *string `json:"read_project"`
	WriteProject *string `json:"write_project"`
	workspace.Workspace
}

func describeWorkspace(ctx context.Context, h engine.Host, _ struct{}) (engine.Answer, error) {
	found, err := h.Workspace.Search(ctx)
	if err != nil {
		return engine.Answer{}, err
	}
	shown := workspaceView{Workspace: *found}
	if project := h.Connection.Instance.Project; project != "" {
		shown.ReadProject, shown.WriteProject, shown.Source = &project, &project, "GITLAB_PROJECT"
		return engine.Answer{Data: shown}, nil
	}
	if chosen, ok := found.Choose(false); ok {
		shown.ReadProject = &chosen.Path
	}
	if chosen, ok := found.Choose(true); ok {
		shown.WriteProject = &chosen.Path
	}
	return engine.Answer{Data: shown}, nil
}
