package pipeline

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/workflow/compose"
)

// globalID is the number at the end of a GraphQL id.
type globalID int64

func (id *globalID) UnmarshalText(text []byte) error {
	number, err := strconv.ParseInt(path.Base(string(text)), 10, 64)
	*id = globalID(number)
	return err
}

// anyJob is a job of either kind.
type anyJob struct {
	job
	Pipeline struct {
		ID int64 `json:"id"`
	} `json:"pipeline"`
	trigger bool
}

// readJob reads a job. REST answers 404 for a trigger job, so GraphQL is asked then, or at once if it is known to be one.
func readJob(ctx context.Context, s *engine.Call, project string, id int64, isTrigger bool) (found anyJob, err error) {
	params := engine.Params{catalog.ProjectID: project, "job_id": id}
	if !isTrigger {
		err = s.Do(ctx, "job.get", params, &found)
		if !compose.Failed(err, gitlab.NotFound) {
			return found, err
		}
	}
	var trigger struct {
		Name         string `json:"name"`
		Status       string `json:"status"`
		Stage        string `json:"stage"`
		AllowFailure bool   `json:"allow_failure"`
		Pipeline     struct {
			ID globalID `json:"id"`
		} `json:"pipeline"`
	}
	if failure := s.Do(ctx, "job.get_trigger", params, &trigger); failure != nil {
		return found, cmp.Or(err, failure)
	}
	found.job = job{run: run{ID: id, Name: trigger.Name, Status: strings.ToLower(trigger.Status)}, Stage: trigger.Stage, AllowFailure: trigger.AllowFailure}
	found.Pipeline.ID, found.trigger = int64(trigger.Pipeline.ID), true
	return found, nil
}

// hasOwnReason reports whether a trigger job failed by itself, and not by mirroring its pipeline.
func (t trigger) hasOwnReason() bool {
	return t.Status == failed && (t.Downstream == nil || t.FailureReason == "downstream_pipeline_creation_failed")
}

// readErrors asks why the pipeline or its trigger jobs failed, which REST does not tell.
func (n *node) readErrors(ctx context.Context, s *engine.Call, gaps *compose.Gaps) bool {
	var found struct {
		Reason   string   `json:"failure_reason"`
		Messages []string `json:"messages"`
		Triggers []struct {
			ID      globalID `json:"id"`
			Tooltip string   `json:"tooltip"`
		} `json:"failed_trigger_jobs"`
	}
	err := s.Do(ctx, "pipeline.errors", engine.Params{catalog.ProjectID: n.place.project, "pipeline_iid": n.IID}, &found)
	if !gaps.Read(fmt.Sprintf("the errors of pipeline %d", n.ID), err) {
		return false
	}
	if messages := strings.Join(found.Messages, "\n"); messages != "" && (found.Reason == "" || strings.Contains(found.Reason, "configuration")) {
		n.YAMLErrors = messages
	} else {
		n.FailureReason = cmp.Or(strings.TrimSpace(found.Reason+"\n"+messages), n.FailureReason)
	}
	for _, told := range found.Triggers {
		if at := slices.IndexFunc(n.triggers, func(t trigger) bool { return t.ID == int64(told.ID) }); at >= 0 {
			n.triggers[at].Cause = strings.TrimSuffix(strings.TrimPrefix(told.Tooltip, "Failed - ("), ")")
		}
	}
	return true
}
