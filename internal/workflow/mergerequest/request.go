package mergerequest

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/workflow/compose"
)

// target names the merge request in every workflow's input.
type target struct {
	Project string `json:"project_id" required:"true" role:"project"`
	IID     int    `json:"merge_request_iid" required:"true" help:"The number after ! in the project."`
}

// client makes calls about one merge request.
type client struct {
	*engine.Call
	target
}

func (c client) params(more engine.Params) engine.Params {
	params := engine.Params{catalog.ProjectID: c.Project, "merge_request_iid": c.IID}
	maps.Copy(params, more)
	return params
}

func (c client) do(ctx context.Context, id string, more engine.Params, into any) error {
	return c.Do(ctx, id, c.params(more), into)
}

// maxListed bounds a list. GitLab's own limits on files and comments are lower.
const maxListed = 10 * catalog.MaxItems

// listAll reads a list to its end.
func listAll[T any](ctx context.Context, c client, id string) (all []T, err error) {
	more, err := c.All(ctx, id, c.params(engine.Params{catalog.OptionMaxItems: maxListed}), &all)
	if more {
		return nil, fmt.Errorf("there are more than %d items: page through %s instead", len(all), id)
	}
	return all, err
}

type user struct {
	ID       int64  `json:"id"`
	Username string `json:"username"`
}

type diffRefs struct {
	BaseSHA  string `json:"base_sha"`
	StartSHA string `json:"start_sha"`
	HeadSHA  string `json:"head_sha"`
}

type mergeRequest struct {
	IID             int           `json:"iid"`
	Title           string        `json:"title"`
	Description     string        `json:"description"`
	State           string        `json:"state"`
	Draft           bool          `json:"draft"`
	WorkInProgress  bool          `json:"work_in_progress"`
	Author          user          `json:"author"`
	Assignees       []user        `json:"assignees"`
	Reviewers       []user        `json:"reviewers"`
	Labels          []string      `json:"labels"`
	SourceBranch    string        `json:"source_branch"`
	TargetBranch    string        `json:"target_branch"`
	SourceProjectID int64         `json:"source_project_id"`
	TargetProjectID int64         `json:"target_project_id"`
	SHA             string        `json:"sha"`
	WebURL          string        `json:"web_url"`
	DiffRefs        diffRefs      `json:"diff_refs"`
	ChangesCount    string        `json:"changes_count"`
	HeadPipeline    *headPipeline `json:"head_pipeline"`
	DetailedStatus  string        `json:"detailed_merge_status"`
	MergeStatus     string        `json:"merge_status"`
	MergeError      string        `json:"merge_error"`
	HasConflicts    bool          `json:"has_conflicts"`
	ThreadsResolved *bool         `json:"blocking_discussions_resolved"`
	AutoMerge       bool          `json:"merge_when_pipeline_succeeds"`
	Rebasing        bool          `json:"rebase_in_progress"`
	Behind          int           `json:"diverged_commits_count"`
	User            struct {
		CanMerge *bool `json:"can_merge"`
	} `json:"user"`

	tip        string // of the source branch; empty if it is not known
	sourceGone bool
	waited     bool // GitLab was still preparing the diff when the call began
}

func (mr *mergeRequest) open() bool    { return mr.State == "opened" }
func (mr *mergeRequest) hasDiff() bool { return mr.DiffRefs.HeadSHA != "" }

// overflows reports whether GitLab stopped collecting files at its limit.
func (mr *mergeRequest) overflows() bool { return strings.HasSuffix(mr.ChangesCount, "+") }

// mendable returns the first failure that a later try may not meet. A write stops for such a failure of the read that
// guards it against a repeat, and goes on without a read that GitLab or the policy will always refuse.
func mendable(errs ...error) error {
	for _, err := range errs {
		if _, fromGitLab := errors.AsType[*gitlab.Error](err); fromGitLab &&
			!compose.Failed(err, gitlab.Unauthorized, gitlab.Forbidden, gitlab.MissingScope, gitlab.MissingPermission, gitlab.NoRoute, gitlab.NotFound) {
			return err
		}
	}
	return nil
}

// mayHaveWritten reports whether a failed write may have been applied all the same.
func mayHaveWritten(err error) bool {
	return compose.Failed(err, gitlab.OutcomeUnknown, gitlab.ReplyLost)
}
