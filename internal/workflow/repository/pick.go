package repository

import (
	"context"
	"fmt"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/workflow/compose"
)

type pickInput struct {
	Project     string `json:"project_id"`
	SHA         string `json:"sha"`
	Branch      string `json:"branch"`
	StartBranch string `json:"start_branch"`
	DryRun      bool   `json:"dry_run"`
}

// onNewBranch returns the wrapper of a cherry-pick or a revert, which first creates its branch from start_branch.
func onNewBranch(id string) engine.Wrapper[pickInput] {
	return func(ctx context.Context, s *engine.Call, in pickInput, send engine.Send) (engine.Answer, error) {
		if in.StartBranch == "" || in.StartBranch == in.Branch {
			return engine.Answer{}, send(ctx, nil, nil)
		}
		// A dry run finds a conflict before there is a branch to leave behind. GitLab refuses it to those who may not push.
		var tried map[string]any
		err := s.Do(ctx, id, engine.Params{catalog.ProjectID: in.Project, "sha": in.SHA, "branch": in.StartBranch, "dry_run": true}, &tried)
		switch {
		case err != nil && (in.DryRun || !compose.Failed(err, gitlab.Forbidden)):
			return engine.Answer{}, fmt.Errorf("%w\nThat was a dry run on start_branch. No branch was created", err)
		case in.DryRun:
			return engine.Answer{Data: tried}, nil
		}
		params := engine.Params{catalog.ProjectID: in.Project, "branch": in.Branch, "ref": in.StartBranch}
		if err := s.Do(ctx, "branch.create", params, nil); err != nil {
			return engine.Answer{}, fmt.Errorf("%w\nNothing was committed. If the branch exists, leave out start_branch", err)
		}
		if err := send(ctx, nil, nil); err != nil {
			delete(params, "ref")
			return engine.Answer{}, fmt.Errorf("%w\nThe branch %.200q was created first, and is still there. Repeat without start_branch, or remove it: %s",
				err, in.Branch, compose.Call(s, "branch.delete", params))
		}
		s.Notice("Created the branch %.200q from %.200q.", in.Branch, in.StartBranch)
		return engine.Answer{}, nil
	}
}
