package pipeline

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"gitlab-mcp/internal/gitlab"
)

// reading is one answer to a look. One with neither field hangs.
type reading struct {
	status string
	err    error
}

func TestPoll(t *testing.T) {
	fails := func(kind gitlab.ErrorKind) reading { return reading{err: &gitlab.Error{Kind: kind}} }
	running, passed := reading{status: "running"}, reading{status: succeeded}
	limited := reading{err: &gitlab.Error{Kind: gitlab.RateLimited, RetryAfter: 20 * time.Second}}
	for name, test := range map[string]struct {
		readings                []reading // the last one repeats
		took                    int
		timedOut, stale, failed bool
	}{
		"finished already":         {readings: []reading{passed}},
		"blocked":                  {readings: []reading{running, {status: manual}}, took: 5},
		"unknown status goes on":   {readings: []reading{{status: "canceling"}, {status: "new_one"}, {status: canceled}}, took: 10},
		"timeout":                  {readings: []reading{running}, took: 32, timedOut: true},
		"outage":                   {readings: []reading{fails(gitlab.ServerFailure), running, fails(gitlab.Unreachable), passed}, took: 15},
		"rate limit":               {readings: []reading{limited, passed}, took: 20},
		"outage until the timeout": {readings: []reading{running, fails(gitlab.ServerFailure)}, took: 32, timedOut: true, stale: true},
		"hung read":                {readings: []reading{running, {}}, took: 37, timedOut: true, stale: true},
		"never a status":           {readings: []reading{fails(gitlab.ServerFailure)}, took: 32, timedOut: true, stale: true, failed: true},
		"never reached":            {readings: []reading{fails(gitlab.Unreachable)}, failed: true},
		"deleted":                  {readings: []reading{running, fails(gitlab.NotFound)}, took: 5, failed: true},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				looks, reported := 0, -1.0
				got, err := waitOptions{Timeout: 32, Interval: 5}.poll(t.Context(), func(ctx context.Context) (string, error) {
					next := test.readings[min(looks, len(test.readings)-1)]
					if looks++; next == (reading{}) {
						<-ctx.Done()
						return "", ctx.Err()
					}
					return next.status, next.err
				}, func(done, total float64, _ string) {
					if done <= reported || total != 32 {
						t.Errorf("progress %v of %v after %v", done, total, reported)
					}
					reported = done
				})
				if got.Seconds != test.took || got.TimedOut != test.timedOut || (got.LastError != "") != test.stale || (err != nil) != test.failed {
					t.Errorf("got %+v, %v", got, err)
				}
			})
		})
	}
}

func TestPollAnswersBeforeAClientsLimit(t *testing.T) {
	for _, limit := range []int{60, 300} {
		synctest.Test(t, func(t *testing.T) {
			looks := 0
			got, err := waitOptions{Timeout: float64(limit), Interval: 5}.poll(t.Context(), func(ctx context.Context) (string, error) {
				if looks++; looks > 1 {
					<-ctx.Done()
				}
				return "running", ctx.Err()
			}, func(float64, float64, string) {})
			if err != nil || !got.TimedOut || got.Seconds >= limit || got.Seconds < limit-10 {
				t.Errorf("with a limit of %d s and a read that hangs: %+v, %v", limit, got, err)
			}
		})
	}
}

func TestPollStopsWhenCanceled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		time.AfterFunc(2500*time.Millisecond, cancel)
		looks := 0
		_, err := waitOptions{Timeout: 300}.poll(ctx, func(context.Context) (string, error) {
			looks++
			return "running", nil
		}, func(float64, float64, string) {})
		if !errors.Is(err, context.Canceled) || looks != 3 {
			t.Errorf("%d looks, then %v", looks, err)
		}
	})
}
