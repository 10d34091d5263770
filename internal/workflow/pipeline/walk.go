package pipeline

import (
	"context"
	"fmt"
	"slices"

	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/textutil"
	"gitlab-mcp/internal/workflow/compose"
)

const (
	maxPipelines = 50
	maxLevels    = 6
)

// node is one pipeline of the tree that trigger jobs make.
type node struct {
	pipeline
	// Via holds the names of the trigger jobs that lead here.
	Via string `json:"via,omitempty"`

	place       place
	allowed     bool // a trigger job above it may fail
	jobs        []job
	triggers    []trigger
	report      testReport
	unexplained bool // it failed without a failed job, and its errors could not be read
}

// walk reads the root and the pipelines below it, level by level, up to limit. It follows green ones too, because a
// trigger job passes as soon as it has started its pipeline unless it is told to wait.
func walk(ctx context.Context, s *engine.Call, root *node, limit int, gaps *compose.Gaps,
	read func(*node, context.Context, *engine.Call, *compose.Gaps),
) []*node {
	var nodes []*node
	seen := map[int64]bool{root.ID: true}
	for level, depth := []*node{root}, 0; len(level) > 0; depth++ {
		room := limit - len(nodes)
		if depth == maxLevels {
			room = 0
		}
		if len(level) > room {
			slices.SortStableFunc(level, func(a, b *node) int { return urgency(b.Status) - urgency(a.Status) })
			gaps.Add(fmt.Sprintf("%s on level %d", textutil.Count(len(level)-room, "downstream pipeline"), depth),
				"one call follows at most %d pipelines on %d levels. The first: %s", limit, maxLevels,
				compose.Call(s, "pipeline.diagnose", level[room].place.params()))
			level = level[:room]
		}
		compose.Each(len(level), func(i int) { read(level[i], ctx, s, gaps) })
		nodes = append(nodes, level...)
		level = below(level, seen)
	}
	return nodes
}

// Summary is a pipeline as a merge request's answers show it.
type Summary struct {
	ID        int64  `json:"id"`
	ProjectID int64  `json:"project_id"`
	Status    string `json:"status"`
}

// FailedBelow returns the topmost failed pipelines under one that was reached from a project.
func FailedBelow(ctx context.Context, s *engine.Call, top Summary, project string, projectID int64, limit int, gaps *compose.Gaps) (found []Summary) {
	root := &node{pipeline: pipeline{run: run{ID: top.ID}, ProjectID: top.ProjectID}}
	root.place = placeOf(&root.pipeline, project, projectID)
	nodes := walk(ctx, s, root, limit, gaps, func(n *node, ctx context.Context, s *engine.Call, gaps *compose.Gaps) {
		if n.Status != failed {
			n.readTriggers(ctx, s, gaps)
		}
	})
	for _, n := range below(nodes, map[int64]bool{}) {
		if n.Status == failed {
			found = append(found, Summary{n.ID, n.ProjectID, n.Status})
		}
	}
	return found
}

func urgency(status string) int {
	switch status {
	case failed:
		return 2
	case succeeded:
		return 0
	}
	return 1
}

func below(level []*node, seen map[int64]bool) (next []*node) {
	for _, parent := range level {
		for _, t := range parent.triggers {
			if t.Downstream == nil || seen[t.Downstream.ID] {
				continue
			}
			seen[t.Downstream.ID] = true
			child := &node{
				pipeline: *t.Downstream, Via: t.Name, allowed: parent.allowed || t.AllowFailure,
				place: placeOf(t.Downstream, parent.place.project, parent.ProjectID),
			}
			if parent.Via != "" {
				child.Via = parent.Via + " > " + t.Name
			}
			next = append(next, child)
		}
	}
	return next
}

// notPassed are the statuses of the jobs that a diagnosis may show.
var notPassed = []string{
	failed, canceled, manual, scheduled, "running", "pending", "preparing", "waiting_for_resource", "waiting_for_callback", "canceling",
}

func (n *node) read(ctx context.Context, s *engine.Call, gaps *compose.Gaps) {
	of := fmt.Sprintf(" of pipeline %d", n.ID)
	noJobFailed := false
	compose.Together(func() {
		params := n.place.params()
		params["scope"] = notPassed
		more, err := s.All(ctx, "pipeline.jobs", params, &n.jobs)
		if compose.Failed(err, gitlab.Invalid) { // an older GitLab lacks some of the statuses
			more, err = s.All(ctx, "pipeline.jobs", n.place.params(), &n.jobs)
		}
		gaps.Check("the jobs"+of, more, err)
		slices.SortFunc(n.jobs, func(a, b job) int { return int(a.ID - b.ID) })
		if slices.ContainsFunc(n.jobs, func(j job) bool { return j.Status == failed }) {
			gaps.Read("the test report"+of, s.Do(ctx, "pipeline.test_report", n.place.params(), &n.report))
		} else {
			noJobFailed = err == nil
		}
	}, func() { n.readTriggers(ctx, s, gaps) })
	causeless := noJobFailed && n.Status == failed && !slices.ContainsFunc(n.triggers, func(t trigger) bool { return t.Status == failed })
	if causeless && n.Via != "" { // an older GitLab has the configuration's errors here, and not on the trigger job
		gaps.Read("the details"+of, s.Do(ctx, "pipeline.get", n.place.params(), &n.pipeline))
	}
	if causeless && n.YAMLErrors == "" || slices.ContainsFunc(n.triggers, trigger.hasOwnReason) {
		n.unexplained = !n.readErrors(ctx, s, gaps) && causeless
	}
}

func (n *node) readTriggers(ctx context.Context, s *engine.Call, gaps *compose.Gaps) {
	more, err := s.All(ctx, "pipeline.bridges", n.place.params(), &n.triggers)
	gaps.Check(fmt.Sprintf("the trigger jobs of pipeline %d", n.ID), more, err)
	slices.SortFunc(n.triggers, func(a, b trigger) int { return int(a.ID - b.ID) })
}
