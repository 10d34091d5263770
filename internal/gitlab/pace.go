package gitlab

import (
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

const (
	// MaxOpen bounds the requests that one token has open at one GitLab.
	MaxOpen = 16

	maxTokens = 10_000
	// longestPause is when one request may test a longer Retry-After, since the limit may have been lifted.
	longestPause = time.Minute
	// fewLeft is the RateLimit-Remaining below which requests are spread over the rest of the window.
	fewLeft = 2 * MaxOpen
)

// paces holds a pace for each token. It forgets the token seen longest ago.
type paces struct {
	mu      sync.Mutex
	byToken *simplelru.LRU[[sha256.Size]byte, *pace]
}

func (all *paces) of(token string) *pace {
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.byToken == nil {
		all.byToken, _ = simplelru.NewLRU[[sha256.Size]byte, *pace](maxTokens, nil) // fails only for a size below one
	}
	key := sha256.Sum256([]byte(token))
	p, known := all.byToken.Get(key)
	if !known {
		p = &pace{open: make(chan struct{}, MaxOpen), pauses: map[string]pause{}}
		all.byToken.Add(key, p)
	}
	return p
}

// pace is what the requests of one token share.
type pace struct {
	open   chan struct{} // one for each open request
	parked atomic.Int32  // the open requests that wait for a seat in the [Room]

	mu       sync.Mutex
	pauses   map[string]pause // by endpoint; "" holds back all
	window   window
	lastSent time.Time
}

// pause follows a 429. It is kept until a later request has been answered otherwise.
type pause struct {
	began, until time.Time
	asked        time.Time // the end that GitLab named
	strikes      int
}

// window is what the RateLimit headers last said, less the requests sent since.
type window struct {
	id         string
	reset      time.Time
	size, left int
}

// turn is one request's leave to be open.
type turn struct {
	*pace
	endpoint string
	sent     time.Time
	end      func() // may be called again
}

// awaitTurn waits until the request may be sent, and takes that time out of its patience.
func (x *exchange) awaitTurn(ctx context.Context) (*turn, *Error) {
	arrived := time.Now()
	latest := arrived.Add(x.patience)
	if deadline, bounded := ctx.Deadline(); bounded && deadline.Before(latest) {
		latest = deadline
	}
	t := &turn{pace: x.wire.paces.of(x.bearer), endpoint: x.request.endpoint(), end: func() {}}
	failure := t.queue(ctx, x.limits.silence)
	for failure == nil {
		var wait time.Duration
		wait, failure = t.admit(time.Now(), latest, x.limits.backoff)
		if failure == nil && wait <= 0 {
			x.patience = max(0, x.patience-time.Since(arrived))
			return t, nil
		}
		if failure == nil {
			failure = sleep(ctx, min(wait, x.limits.backoff)) // a reply may shorten the wait
		}
	}
	t.end()
	if !x.request.Read {
		failure.next = "The write was not sent. " + failure.next
	}
	return nil, failure
}

// queue waits for one of the token's places.
func (t *turn) queue(ctx context.Context, limit time.Duration) *Error {
	giveUp, look := time.After(limit), time.Tick(100*time.Millisecond)
	for {
		select {
		case t.open <- struct{}{}:
			t.end = sync.OnceFunc(func() { <-t.open })
			return nil
		case <-look:
			// If every open request waits for a seat, none will end before the calls that have one do.
			if t.parked.Load() >= MaxOpen && stayOf(ctx).seated() {
				return nil
			}
		case <-giveUp:
			return &Error{
				Kind:  Timeout,
				cause: fmt.Sprintf("This token has %d requests open at GitLab, which is the limit, and this one got no turn in %s", MaxOpen, limit),
				next:  "Call again when some have finished.",
			}
		case <-ctx.Done():
			return interrupted(ctx.Err())
		}
	}
}

// admit counts the request as sent, or says how long it must still wait. A pause that lasts beyond latest refuses it.
// Mere caution does not: only GitLab knows which limit a request counts against.
func (t *turn) admit(now, latest time.Time, step time.Duration) (time.Duration, *Error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	var paused time.Time
	cautious := t.window.next(now, t.lastSent, 10*step)
	for _, endpoint := range []string{"", t.endpoint} {
		p, found := t.pauses[endpoint]
		if !found {
			continue
		}
		if p.until.After(now) && p.until.After(latest) {
			wait := p.asked.Sub(now)
			return 0, &Error{
				Kind: RateLimited, RetryAfter: wait,
				cause: "GitLab's rate limit was reached (HTTP 429), and this token's requests are held back", next: tryAgain(wait, "in a minute"),
			}
		}
		paused = later(paused, p.until)
		if !t.lastSent.Before(p.until) && now.Sub(p.until) < longestPause {
			cautious = later(cautious, t.lastSent.Add(step)) // one at a time, until one gets through
		}
	}
	if cautious.After(latest) {
		cautious = now
	}
	wait := later(paused, cautious).Sub(now)
	if wait <= 0 {
		t.sent, t.lastSent = now, now
		t.window.left--
	}
	return wait, nil
}

// next returns when a request may follow the one sent last.
func (w window) next(now, lastSent time.Time, widestGap time.Duration) time.Time {
	switch {
	case !w.reset.After(now) || w.left >= fewLeft || w.size > 0 && w.left > w.size/4:
		return now
	case w.left <= 0:
		return w.reset
	}
	return lastSent.Add(min(w.reset.Sub(lastSent)/time.Duration(w.left+1), widestGap))
}

// answered learns from a reply's headers.
func (t *turn) answered(now time.Time, status int, header http.Header) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, endpoint := range []string{"", t.endpoint} {
		if status != http.StatusTooManyRequests && !t.sent.Before(t.pauses[endpoint].until) {
			delete(t.pauses, endpoint)
		}
	}
	left, err := strconv.Atoi(header.Get("RateLimit-Remaining"))
	reset, _ := strconv.ParseInt(header.Get("RateLimit-Reset"), 10, 64)
	theirNow, undated := http.ParseTime(header.Get("Date"))
	if undated != nil {
		theirNow = now
	}
	lasts := time.Unix(reset, 0).Sub(theirNow)
	if err != nil || lasts <= 0 {
		return
	}
	id := header.Get("RateLimit-Name") + " " + header.Get("RateLimit-Reset")
	if id == t.window.id {
		t.window.left = min(t.window.left, left)
		return
	}
	// RateLimit-Limit is scaled to a minute, so it does not give the window's size.
	t.window = window{id: id, reset: now.Add(lasts), left: left - max(0, len(t.open)-1)}
	if used, err := strconv.Atoi(header.Get("RateLimit-Observed")); err == nil {
		t.window.size = used + left
	}
}

// limited starts a pause after a 429. An endpoint's own limit, such as that of search, holds back only that endpoint.
func (t *turn) limited(now time.Time, asked, step time.Duration, ownLimit bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	endpoint := ""
	if ownLimit {
		endpoint = t.endpoint
	}
	maps.DeleteFunc(t.pauses, func(_ string, p pause) bool { return now.Sub(p.until) > longestPause })
	p := t.pauses[endpoint]
	if !t.sent.Before(p.began) { // those that were already on their way count once
		p.began, p.strikes = now, p.strikes+1
	}
	if asked == 0 {
		asked = step << min(p.strikes, 4)
	}
	jitter := rand.N(min(asked/10, step) + 1) // so that replicas do not return together
	p.until, p.asked = later(p.until, now.Add(min(asked, longestPause)+jitter)), later(p.asked, now.Add(asked))
	t.pauses[endpoint] = p
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}

func sleep(ctx context.Context, d time.Duration) *Error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return interrupted(ctx.Err())
	}
}
