package pipeline

import (
	"context"
	"errors"
	"fmt"
	"time"

	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/workflow/compose"
)

const (
	defaultTimeout  = 300
	longestTimeout  = 3600
	defaultInterval = 5
	shortestPause   = 1
	// lastReadGrace is how long a read may run past the timeout.
	lastReadGrace = 5 * time.Second
)

type patience struct {
	Timeout  *float64 `json:"timeout_seconds" default:"300" help:"At most 3600; 0 looks once."`
	Interval *float64 `json:"interval_seconds" default:"5" help:"Pause between looks, at least 1."`
}

func seconds(given *float64, fallback, least float64) time.Duration {
	if given != nil {
		fallback = min(max(*given, least), longestTimeout)
	}
	return time.Duration(fallback * float64(time.Second))
}

// waited is the outcome of a wait.
type waited struct {
	TimedOut bool `json:"timed_out"`
	Seconds  int  `json:"waited_seconds"`
	// LastError is set if the last look failed, so that the status is an older one.
	LastError string `json:"last_error,omitempty"`
}

// poll looks until the status is finished or blocked, or time is up. It fails if it never learns a status.
func (p patience) poll(ctx context.Context, look func(context.Context) (status string, err error),
	progress func(done, total float64, message string),
) (waited, error) {
	if p.Timeout != nil && *p.Timeout < 0 || p.Interval != nil && *p.Interval < 0 {
		return waited{}, errors.New("timeout_seconds and interval_seconds cannot be negative")
	}
	timeout, interval := seconds(p.Timeout, defaultTimeout, 0), seconds(p.Interval, defaultInterval, shortestPause)
	started, known := time.Now(), false
	reads, cancel := context.WithTimeout(ctx, timeout+lastReadGrace)
	defer cancel()
	for {
		status, err := look(reads)
		elapsed, pause := time.Since(started), interval
		result := waited{Seconds: int(elapsed.Round(time.Second).Seconds())}
		switch {
		case ctx.Err() != nil:
			return result, stopped(ctx)
		case err == nil && status == "":
			return result, errors.New("GitLab's reply has no status, so there is nothing to wait for")
		case err == nil && (finished(status) || blocked(status)):
			return result, nil
		case err == nil:
			known = true
		case reads.Err() == nil && !mayPass(err, known):
			return result, err
		default:
			status, result.LastError = "GitLab did not answer; trying again", err.Error()
			if failure, ok := errors.AsType[*gitlab.Error](err); ok {
				pause = max(pause, failure.RetryAfter)
			}
		}
		if result.TimedOut = elapsed >= timeout; result.TimedOut {
			if !known {
				return result, fmt.Errorf("no status could be read in %d s: %w", result.Seconds, err)
			}
			return result, nil
		}
		progress(elapsed.Seconds(), timeout.Seconds(), compose.Line(status, nameSize))
		select {
		case <-ctx.Done():
			return result, stopped(ctx)
		case <-time.After(min(pause, timeout-elapsed)):
		}
	}
}

func stopped(ctx context.Context) error {
	return fmt.Errorf("the wait was stopped, which changes nothing in GitLab: %w", ctx.Err())
}

// mayPass reports whether a failure is worth outwaiting. A server that was never reached is more likely a wrong setting.
func mayPass(err error, reached bool) bool {
	return compose.Failed(err, gitlab.ServerFailure, gitlab.RateLimited, gitlab.Timeout) ||
		reached && compose.Failed(err, gitlab.Unreachable, gitlab.DNS, gitlab.WebPage)
}
