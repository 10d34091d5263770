package pipeline

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/engine/resolve"
	"gitlab-mcp/internal/textutil"
	"gitlab-mcp/internal/workflow/compose"
)

const (
	maxHistories     = 5
	historyPipelines = 30
	historyTime      = 15 * time.Second
)

// history is how a job has fared in the latest pipelines of a branch.
type history struct {
	Branch    string `json:"branch"`
	Pipelines int    `json:"pipelines_read"`
	// Runs counts the pipelines in which the job passed or failed, and Failures those in which its last attempt failed.
	Runs     int `json:"runs"`
	Failures int `json:"failures"`
	// Flaky counts the runs that passed after a failed attempt.
	Flaky int `json:"passed_on_retry"`
	// Streak counts the failures since the last pass, the oldest of which is Since.
	Streak   int      `json:"failures_in_a_row"`
	Since    *pastRun `json:"failing_since,omitempty"`
	LastPass *pastRun `json:"last_passed,omitempty"`
}

type pastRun struct {
	PipelineID globalID `json:"pipeline_id"`
	SHA        string   `json:"sha"`
	CreatedAt  string   `json:"created_at"`
}

func (r *pastRun) String() string {
	return fmt.Sprintf("pipeline %d (%s, %s)", r.PipelineID, short(r.SHA), name(compose.Day(r.CreatedAt)))
}

// pastPipeline is a row of job.history.
type pastPipeline struct {
	ID        globalID  `json:"id"`
	SHA       string    `json:"sha"`
	Source    string    `json:"source"`
	CreatedAt string    `json:"created_at"`
	Job       attempt   `json:"job"`
	Retried   []attempt `json:"failed_attempts"`
}

type attempt struct {
	Name   string `json:"name"`
	Status string `json:"status"`
}

// readHistories gives the first failed jobs of the root's project their history on the target branch.
func (d *diagnosis) readHistories(ctx context.Context, s *engine.Call, root place, chosen resolve.Pipeline, gaps *compose.Gaps) {
	jobs := slices.DeleteFunc(slices.Clone(d.Failed), func(f *finding) bool { return f.Project != root.project })
	if len(jobs) == 0 {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, historyTime)
	defer cancel()
	const part = "the failed jobs' history"
	target := chosen.Target
	if target == "" {
		var err error
		target, err = d.Pipeline.target(ctx, s, root.project, chosen.NoRequest)
		if !gaps.Read(part, err) {
			return
		}
	}
	type key struct{ name, source string }
	keyOf := func(f *finding) key {
		if f.Via != "" { // GitLab lists child pipelines only by their source
			return key{f.Name, "parent_pipeline"}
		}
		return key{f.Name, ""}
	}
	var keys []key
	for _, f := range jobs {
		if len(keys) < maxHistories && !slices.Contains(keys, keyOf(f)) {
			keys = append(keys, keyOf(f))
		}
	}
	compose.Each(len(keys), func(i int) {
		var past []pastPipeline
		params := engine.Params{catalog.ProjectID: root.project, "ref": target, "name": keys[i].name, catalog.PerPage: historyPipelines}
		if keys[i].source != "" {
			params["source"] = keys[i].source
		}
		if !gaps.Read(part, s.Do(ctx, "job.history", params, &past)) {
			return
		}
		found := summarize(target, keys[i].name, past)
		for _, f := range jobs {
			if keyOf(f) == keys[i] && found.Pipelines > 0 {
				f.History = found
			}
		}
	})
}

// target returns the branch that the pipeline's work goes into: its merge request's target, or else the default branch.
func (p pipeline) target(ctx context.Context, s *engine.Call, project string, noRequest bool) (string, error) {
	type request struct {
		Branch string `json:"target_branch"`
		Source int64  `json:"source_project_id"`
		Target int64  `json:"target_project_id"`
	}
	if rest, proposed := strings.CutPrefix(p.Ref, "refs/merge-requests/"); proposed {
		var found request
		iid, _, _ := strings.Cut(rest, "/")
		err := s.Do(ctx, "merge_request.get", engine.Params{catalog.ProjectID: project, "merge_request_iid": iid}, &found)
		return found.Branch, err
	}
	branch, err := defaultBranch(ctx, s, project)
	if err != nil || branch == p.Ref || noRequest {
		return branch, err
	}
	var open []request // stays empty where merge requests are turned off
	_ = s.Do(ctx, "merge_request.list", engine.Params{catalog.ProjectID: project, "source_branch": p.Ref, "state": "opened"}, &open)
	if at := slices.IndexFunc(open, func(r request) bool { return r.Source == r.Target }); at >= 0 {
		return open[at].Branch, nil
	}
	return branch, nil
}

// summarize counts a job's runs in pipelines that come newest first.
func summarize(branch, job string, past []pastPipeline) *history {
	h := &history{Branch: branch}
	for _, p := range past {
		if p.Source == "merge_request_event" { // GitLab adds those of merge requests from the branch
			continue
		}
		h.Pipelines++
		this := &pastRun{p.ID, p.SHA, p.CreatedAt}
		switch strings.ToLower(p.Job.Status) {
		case failed:
			h.Runs, h.Failures = h.Runs+1, h.Failures+1
			if h.LastPass == nil {
				h.Streak, h.Since = h.Streak+1, this
			}
		case succeeded:
			h.Runs, h.LastPass = h.Runs+1, cmp.Or(h.LastPass, this)
			if slices.ContainsFunc(p.Retried, func(a attempt) bool { return a.Name == job }) {
				h.Flaky++
			}
		}
	}
	return h
}

// String words the history in one line.
func (h *history) String() string {
	text := "On " + name(h.Branch) + " it "
	switch {
	case h.Runs == 0:
		return text + "has neither passed nor failed lately (" + textutil.Count(h.Pipelines, "pipeline") + " read)."
	case h.Streak == 0:
		text += "passes, last in " + h.LastPass.String()
	case h.LastPass == nil:
		text += "fails, at least since " + h.Since.String()
	default:
		text += "fails since " + h.Since.String() + "; it last passed in " + h.LastPass.String()
	}
	text += fmt.Sprintf(". Lately it failed there in %d of %s", h.Failures, textutil.Count(h.Runs, "run"))
	if h.Flaky > 0 {
		text += ", and in " + strconv.Itoa(h.Flaky) + " more it passed only on a retry"
	}
	return text + "."
}
