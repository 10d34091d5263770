package repository

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/workflow/compose"
	"gitlab-mcp/internal/workflow/diffs"
)

// The ends of a range that are no refs. No ref has a colon or a space, so either may part the words.
const (
	latestRelease     = "release:latest"
	environmentPrefix = "environment:"
)

// resolveEnd turns the latest release or an environment into its commit, and says which that is.
func resolveEnd(ctx context.Context, s *engine.Call, end *diffs.Revision) (err error) {
	i := strings.IndexAny(end.Ref, ": ")
	if i < 0 {
		return nil
	}
	kind, name := strings.ToLower(end.Ref[:i])+":", strings.TrimSpace(end.Ref[i+1:])
	switch words := kind + strings.ToLower(name); {
	case words == latestRelease || words == "latest:release":
		end.Ref, err = releasedCommit(ctx, s, end.Project)
	case kind == environmentPrefix && name != "":
		end.Ref, err = deployedCommit(ctx, s, end.Project, name)
	}
	return err
}

// releasedCommit goes by the list, because GitLab's own "latest" can be a release that is still to come.
func releasedCommit(ctx context.Context, s *engine.Call, project string) (string, error) {
	var releases []struct {
		Tag      string      `json:"tag_name"`
		Upcoming bool        `json:"upcoming_release"`
		Commit   rangeCommit `json:"commit"`
	}
	if err := s.Do(ctx, "release.list", engine.Params{catalog.ProjectID: project, "per_page": 20}, &releases); err != nil {
		return "", err
	}
	for _, release := range releases {
		if !release.Upcoming && release.Commit.ID != "" {
			s.Notice("The latest release, by its date, is %s, at %.8s.", render.Cell(release.Tag), render.Cell(release.Commit.ID))
			return release.Commit.ID, nil
		}
	}
	return "", fmt.Errorf("%s has no published release: give a tag from tag.list instead", render.Cell(project))
}

func deployedCommit(ctx context.Context, s *engine.Call, project, environment string) (string, error) {
	var deployments []struct {
		ID  int64  `json:"id"`
		SHA string `json:"sha"`
	}
	err := s.Do(ctx, "environment.deployments", engine.Params{
		catalog.ProjectID: project, "environment": environment, "status": "success", "order_by": "finished_at", "sort": "desc", "per_page": 1,
	}, &deployments)
	if err != nil {
		return "", err
	}
	if len(deployments) == 0 || deployments[0].SHA == "" {
		return "", fmt.Errorf("no environment named %.100q has a successful deployment: environment.list shows the names", environment)
	}
	s.Notice("The environment %s is at %.8s, by deployment %d.", render.Cell(environment), render.Cell(deployments[0].SHA), deployments[0].ID)
	return deployments[0].SHA, nil
}

type rangeMergeRequest struct {
	IID       int64        `json:"iid"`
	Title     string       `json:"title"`
	Author    compose.User `json:"author"`
	Labels    []string     `json:"labels"`
	MergedAt  string       `json:"merged_at"`
	WebURL    string       `json:"web_url"`
	SHA       string       `json:"sha"`
	MergeSHA  string       `json:"merge_commit_sha,omitempty"`
	SquashSHA string       `json:"squash_commit_sha,omitempty"`
}

// writeMergeRequests lists the merged requests that brought the commits, and returns nil if they could not be read.
// A filter by target branch would lose those that were merged into another of them.
func writeMergeRequests(ctx context.Context, s *engine.Call, p *compose.Text, project string, commits []rangeCommit) []rangeMergeRequest {
	const maxRead = 500
	found := []rangeMergeRequest{}
	if len(commits) == 0 {
		return found
	}
	inRange := map[string]bool{}
	for _, commit := range commits {
		inRange[commit.ID] = commit.ID != ""
	}
	oldest := slices.MinFunc(commits, func(a, b rangeCommit) int { return a.CommittedAt.Compare(b.CommittedAt) }).CommittedAt
	more, err := s.All(ctx, "merge_request.list", engine.Params{
		catalog.ProjectID: project, "state": "merged", "merged_after": oldest.UTC().Truncate(24 * time.Hour).Format(time.RFC3339),
		"sort": "asc", catalog.OptionMaxItems: maxRead,
	}, &found)
	if err != nil {
		s.Notice("Not read: the range's merge requests: %s", compose.Line(err.Error(), 400))
		return nil
	}
	if more {
		s.Notice("Merge requests may be missing: only %d of those merged since the range began were read.", maxRead)
	}
	found = slices.DeleteFunc(found, func(mr rangeMergeRequest) bool {
		return !inRange[mr.SHA] && !inRange[mr.MergeSHA] && !inRange[mr.SquashSHA]
	})
	p.Linef("# Merged merge requests: %d", len(found))
	writeSome(p, "merge_requests", compose.Map(found, func(mr rangeMergeRequest) string {
		text := fmt.Sprintf("!%d %s (@%s)", mr.IID, compose.Line(mr.Title, 200), render.Cell(mr.Author.Username))
		if len(mr.Labels) > 0 {
			text += " labels: " + compose.Line(strings.Join(mr.Labels, ", "), 200)
		}
		return text
	}))
	return found
}
