package mergerequest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/workflow/compose"
)

// pinned is a call that may name the head which it means.
type pinned struct {
	target
	SHA string `json:"sha"`
}

// explainSHA adds to GitLab's 409 why the sha does not fit.
func (p pinned) explainSHA(err error, mr *mergeRequest) error {
	switch {
	case mr == nil || p.SHA == "":
		return err
	case mr.lags():
		return errors.Join(err, lagError(mr))
	case !mr.isAt(p.SHA):
		return errors.Join(err, movedError(mr.head(), p.SHA))
	case p.SHA != mr.head():
		return fmt.Errorf("%w\nThat sha is too short: the head is %s", err, render.Cell(mr.head()))
	}
	return err
}

// approve waits for a push to arrive, because until then GitLab approves the old head even with its sha.
func approve(ctx context.Context, s *engine.Call, in pinned, send engine.Send) (engine.Answer, error) {
	mr, _ := client{s, in.target}.current(ctx, nil) // if it cannot be read, the write's own answer says more
	if mr != nil && mr.lags() {
		return engine.Answer{}, fmt.Errorf("%w\nNothing was approved", lagError(mr))
	}
	err := send(ctx, nil, nil)
	if compose.Failed(err, gitlab.Conflict) {
		err = in.explainSHA(err, mr)
	}
	if err == nil && in.SHA == "" && mr != nil && mr.waited {
		s.Notice("A push had just arrived, so the approval is of the new head, %s.", render.Cell(mr.head()))
	}
	return engine.Answer{}, err
}

type mergeInput struct {
	pinned
	AutoMerge    bool `json:"auto_merge"`
	WhenSucceeds bool `json:"merge_when_pipeline_succeeds"`
}

func (in mergeInput) auto() bool { return in.AutoMerge || in.WhenSucceeds }

// merge reads the merge request first only for auto-merge. Otherwise GitLab's refusal comes first, and
// the merge is sent once more if that was only because GitLab was still at work.
func merge(ctx context.Context, s *engine.Call, in mergeInput, send engine.Send) (engine.Answer, error) {
	c := client{s, in.target}
	var mr *mergeRequest
	if in.auto() {
		mr, _ = c.current(ctx, nil) // if it cannot be read, the write's own answer says more
	}
	if mr != nil && mr.lags() {
		return engine.Answer{}, fmt.Errorf("%w\nNothing was merged", lagError(mr))
	}
	if mr != nil { // the new head's pipeline may be on its way
		mr = c.poll(ctx, mr, nil, func(now *mergeRequest) bool { return !c.pipelineIsEarlier(ctx, now) })
	}
	var reply json.RawMessage
	err := send(ctx, nil, &reply)
	if err != nil {
		err = c.afterRefusal(ctx, in, err, mr, func(now *mergeRequest) error {
			mr = now
			return send(ctx, nil, &reply)
		})
	}
	if err != nil {
		return engine.Answer{}, err
	}
	if !in.auto() {
		c.noteEarlierPipeline(ctx, reply)
		return engine.Answer{}, nil
	}
	untested := mr != nil && (mr.HeadPipeline == nil || c.pipelineIsEarlier(ctx, mr))
	switch merged := gjson.GetBytes(reply, "state").Str == "merged"; {
	case merged && untested:
		s.Notice("The head had no pipeline to wait for, so GitLab merged at once, untested.")
	case merged:
	case untested:
		s.Notice("Not merged yet. The head has no pipeline: if one is required, start it with merge_request.create_pipeline.")
	case mr != nil && mr.HeadPipeline.Status == "failed":
		s.Notice("Not merged: auto-merge is set, but pipeline %d has failed, and must pass first.", mr.HeadPipeline.ID)
	}
	return engine.Answer{}, nil
}

// afterRefusal explains why GitLab refused a merge, or tries again. mr is nil if it was not read before.
func (c client) afterRefusal(ctx context.Context, in mergeInput, err error, mr *mergeRequest, again func(*mergeRequest) error) error {
	failure, ok := errors.AsType[*gitlab.Error](err)
	switch {
	case !ok:
		return err
	case slices.Contains([]int{http.StatusMethodNotAllowed, http.StatusNotAcceptable, http.StatusUnprocessableEntity}, failure.Status):
		return c.explainRefusal(ctx, in, err, again)
	case failure.Status != http.StatusConflict && !strings.Contains(failure.Message, "SHA must be provided"):
		return err
	}
	if mr == nil {
		mr, _ = c.current(ctx, nil)
	} else {
		again = nil
	}
	switch {
	case in.SHA == "" && (mr == nil || mr.lags()):
		return fmt.Errorf("%w\nThis project needs sha: give the head that merge_request.diff shows", err)
	case in.SHA == "":
		return fmt.Errorf("%w\nThis project needs sha. The head is %s: if that is the commit to merge, repeat the call with it",
			err, render.Cell(mr.head()))
	case again == nil || mr == nil || mr.lags() || mr.head() != in.SHA:
		return in.explainSHA(err, mr)
	}
	mr = c.poll(ctx, mr, nil, func(mr *mergeRequest) bool { return !mr.settling() })
	return c.afterRefusal(ctx, in, again(mr), mr, nil)
}

// explainRefusal adds what is in the way, since GitLab gives no reason.
func (c client) explainRefusal(ctx context.Context, in mergeInput, err error, again func(*mergeRequest) error) error {
	f, readErr := c.facts(ctx, false)
	if readErr != nil {
		return fmt.Errorf("%w\nmerge_request.readiness says what is in the way", err)
	}
	view := f.view()
	switch {
	case f.mr.open() && !f.mr.lags() && !f.mr.isAt(in.SHA):
		return errors.Join(err, movedError(f.mr.head(), in.SHA))
	case !view.Mergeable:
	case in.auto() && f.pipeline != nil && !active(f.pipeline) && f.pipeline.Status != "success":
		view.headline = "Auto-merge needs a pipeline that can still pass. Mend the pipeline, or merge without auto_merge:"
	case again != nil && (f.mr.waited || f.settled) && (in.SHA != "" || !f.mr.waited):
		return c.afterRefusal(ctx, in, again(f.mr), f.mr, nil)
	default:
		view.headline = "GitLab refused the merge, yet now reports nothing that blocks it. It may have been checking: try once more."
	}
	var p compose.Text
	view.write(&p)
	return fmt.Errorf("%w\n%s", err, strings.TrimSpace(p.String()))
}
