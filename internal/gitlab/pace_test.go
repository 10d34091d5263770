package gitlab

import (
	"net/http"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

func TestOneTokenKeepsFewRequestsOpen(t *testing.T) {
	var open atomic.Int32
	full, release := make(chan struct{}), make(chan struct{})
	fill := sync.OnceFunc(func() { close(full) })
	s := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.Header.Get("Authorization"), testToken) {
			switch now := open.Add(1); {
			case now == MaxOpen:
				fill()
			case now > MaxOpen:
				t.Errorf("%d requests are open", now)
			}
			<-release
			open.Add(-1)
		}
		respond(200, "{}")(w, r)
	})
	c := connect(t, s.URL)
	var calls sync.WaitGroup
	for range 100 {
		calls.Go(func() {
			if _, err := fetch(t, c.WithToken(CallerToken(testToken)), read); err != nil {
				t.Error(err)
			}
		})
	}
	<-full
	wantBody(t, c.WithToken(StaticToken("another")), read, "{}")
	impatient := *c
	impatient.limits.silence = 20 * time.Millisecond
	wantFailure(t, &impatient, write, Timeout, "16 requests open", "The write was not sent")
	close(release)
	calls.Wait()
	s.wantHits(t, 101)
}

func TestOneTokenSharesAPause(t *testing.T) {
	s := serve(t, inTurn(respond(429, "Retry later", "Retry-After", "60"), respond(200, "{}")))
	c := connect(t, s.URL)
	for range 50 {
		wantFailure(t, c, read, RateLimited, "HTTP 429", "Try again in")
	}
	wantFailure(t, c, write, RateLimited, "The write was not sent")
	s.wantHits(t, 1)
	wantBody(t, c.WithToken(StaticToken("another")), read, "{}")
}

func TestAnEndpointsLimitPausesOnlyThatEndpoint(t *testing.T) {
	const limited = `{"message":{"error":"This endpoint has been requested too many times."}}`
	s := serve(t, inTurn(respond(429, limited, "Retry-After", "60"), respond(200, "{}")))
	c := connect(t, s.URL)
	wantFailure(t, c, Request{Path: "/projects/7/issues/1/notes", Read: true}, RateLimited)
	wantBody(t, c, read, "{}")
	wantFailure(t, c, Request{Path: "/projects/7/issues/2/notes", Read: true}, RateLimited, "held back")
	wantBody(t, c, Request{Path: "/projects/8/issues/1/notes", Read: true}, "{}")
	s.wantHits(t, 3)
}

var noon = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)

// wantWait asks for a turn at a time after noon, with 15 s of patience.
func wantWait(t *testing.T, p *pace, at, want time.Duration) *turn {
	t.Helper()
	next := &turn{pace: p, endpoint: "GET issues"}
	got, failure := next.admit(noon.Add(at), noon.Add(at+15*time.Second), 200*time.Millisecond)
	if failure != nil || max(got, 0) != want {
		t.Fatalf("at %s: waits %s (%v), want %s", at, got, failure, want)
	}
	return next
}

func TestAPauseEndsWithOneRequest(t *testing.T) {
	p := new(paces).of("")
	first, slow := wantWait(t, p, 0, 0), wantWait(t, p, 0, 0)
	first.limited(noon, 2*time.Second, 0, false)
	slow.answered(noon.Add(time.Second), 200, nil) // sent before the pause, so it proves nothing
	wantWait(t, p, time.Second, time.Second)
	probe := wantWait(t, p, 2*time.Second, 0)
	wantWait(t, p, 2*time.Second, 200*time.Millisecond)
	probe.answered(noon.Add(2*time.Second), 200, nil)
	wantWait(t, p, 2*time.Second, 0)
}

func TestRequestsSlowDownBeforeTheLimit(t *testing.T) {
	for name, test := range map[string]struct {
		used, left int
		lasts      int64
		want       time.Duration
	}{
		"plenty":               {1000, 1000, 10, 0},
		"a small, new window":  {1, 11, 10, 0},
		"few":                  {91, 9, 10, time.Second},
		"few for a long time":  {91, 9, 3600, 2 * time.Second},
		"none":                 {100, 0, 10, 10 * time.Second},
		"none for a long time": {100, 0, 3600, 0},
		"over":                 {100, 0, -1, 0},
	} {
		t.Run(name, func(t *testing.T) {
			p, theirNow := new(paces).of(""), noon.Add(time.Hour)
			wantWait(t, p, 0, 0).answered(noon, 200, http.Header{
				"Date": {theirNow.Format(http.TimeFormat)}, "Ratelimit-Reset": {strconv.FormatInt(theirNow.Unix()+test.lasts, 10)},
				"Ratelimit-Observed": {strconv.Itoa(test.used)}, "Ratelimit-Remaining": {strconv.Itoa(test.left)},
			})
			wantWait(t, p, 0, test.want)
		})
	}
}
