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
	maxTimeout  = 3600
	minInterval = 1
	// lastReadGrace is how long a read may run past the timeout.
	lastReadGrace = 5 * time.Second
	// A wait of a minute or more ends this much early. Clients give up at round limits such as 60 and 300 seconds,
	// and the answer has to reach them first, even after a last read that hangs.
	earlyBy = lastReadGrace + 2*time.Second
)

// waitOptions are the parameters that every wait takes.
type waitOptions struct {
	Timeout  float64 `json:"timeout_seconds" default:"300" help:"At most 3600; 0 looks once. Many clients give up after 60."`
	Interval float64 `json:"interval_seconds" default:"5" help:"Pause between looks, at least 1."`
}

// seconds returns a number of seconds as a duration, between least and maxTimeout.
func seconds(given, least float64) time.Duration {
	return time.Duration(min(max(given, least), maxTimeout) * float64(time.Second))
}

// waited is the outcome of a wait.
type waited struct {
	TimedOut bool `json:"timed_out"`
	Seconds  int  `json:"waited_seconds"`
	// LastError is set if the last look failed, so that the status is an older one.
	LastError string `json:"last_error,omitempty"`
}

// poll looks until the status is finished or blocked, or time is up. It fails if it never learns a status.
func (p waitOptions) poll(ctx context.Context, look func(context.Context) (status string, err error),
	progress func(done, total float64, message string),
) (waited, error) {
	if p.Timeout < 0 || p.Interval < 0 {
		return waited{}, errors.New("timeout_seconds and interval_seconds cannot be negative")
	}
	timeout, interval := seconds(p.Timeout, 0), seconds(p.Interval, minInterval)
	if timeout >= time.Minute {
		timeout -= earlyBy
	}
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
		case reads.Err() == nil && !worthRetrying(err, known):
			return result, err
		default:
			status, result.LastError = "GitLab did not answer; trying again", err.Error()
			if failure, ok := errors.AsType[*gitlab.Error](err); ok {
				pause = max(pause, failure.RetryAfter)
			}
		}
		result.TimedOut = elapsed >= timeout
		if result.TimedOut {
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

// worthRetrying reports whether a failure is worth outwaiting. A server that was never reached is more likely a wrong setting.
func worthRetrying(err error, reached bool) bool {
	return compose.Transient(err) || reached && compose.Failed(err, gitlab.Unreachable, gitlab.DNS, gitlab.WebPage, gitlab.Malformed)
}
