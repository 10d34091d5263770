package pipeline

import (
	"context"
	"errors"
	"fmt"
	"time"

	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/render/joblog"
	"gitlab-mcp/internal/workflow/compose"
)

// These shares keep the answer for a very red pipeline within one result.
const (
	failedLogsSize  = 14000
	maxExcerptBytes = 6000
	maxFailedLogs   = 10
	allowedLogSize  = 700
	maxAllowedLogs  = 3
	// repeatedLogSize is for the JSON of a job that failed as another did. The text only names the other.
	repeatedLogSize = 700
)

// logsTime bounds the reading of all logs, as many clients give up on a call after a minute.
const logsTime = 35 * time.Second

// readLogs gives the first failed jobs and allowed failures their excerpts.
func (d *diagnosis) readLogs(ctx context.Context, s *engine.Call, gaps *compose.Gaps) {
	ctx, cancel := context.WithTimeout(ctx, logsTime)
	defer cancel()
	required := d.Failed[:min(len(d.Failed), maxFailedLogs)]
	allowed := d.AllowedFailures[:min(len(d.AllowedFailures), maxAllowedLogs)]
	read := func(jobs []*finding) []*joblog.Failure {
		failures := make([]*joblog.Failure, len(jobs))
		compose.Each(len(jobs), func(i int) {
			if jobs[i].Trigger {
				return
			}
			failure, err := jobs[i].readLog(ctx, s)
			if err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
				err = errors.New("GitLab was too slow to send it; job.trace waits longer")
			}
			failures[i] = failure
			gaps.Check(fmt.Sprintf("the log of job %d", jobs[i].ID), false, err)
		})
		return failures
	}
	compose.Together(
		func() { shareRoom(required, read(required), failedLogsSize, maxExcerptBytes) },
		func() { shareRoom(allowed, read(allowed), maxAllowedLogs*allowedLogSize, allowedLogSize) },
	)
}

func (f *finding) readLog(ctx context.Context, s *engine.Call) (*joblog.Failure, error) {
	log, err := s.Open(ctx, "job.trace", f.params())
	if err != nil {
		return nil, err
	}
	defer log.Close()
	return joblog.ReadFailure(log)
}

// shareRoom divides room among the different failures, each of which gets at most largest. A failure is nil if its
// job's log was not read.
func shareRoom(jobs []*finding, failures []*joblog.Failure, room, largest int) {
	first := map[string]int64{}
	for i, failure := range failures {
		if failure == nil {
			continue
		}
		signature := failure.Signature()
		if id, seen := first[signature]; !seen {
			first[signature] = jobs[i].ID
		} else if signature != "" {
			jobs[i].SameAs = id
		}
	}
	for i, failure := range failures {
		if jobs[i].SameAs != 0 {
			jobs[i].Log = new(failure.Excerpt(repeatedLogSize))
		} else if failure != nil {
			jobs[i].Log = new(failure.Excerpt(min(largest, room/len(first))))
		}
	}
}
