package httpserve

import (
	"context"
	"crypto/sha256"
	"errors"
	"math"
	"net/http"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"

	"gitlab-mcp/internal/instance"
	"gitlab-mcp/internal/server"
	"gitlab-mcp/internal/server/msglimit"
)

const (
	defaultRate   = 600 // requests a minute
	maxCallers    = 10_000
	maxPerCaller  = 64 // requests at once
	smallBody     = 64 << 10
	largeBodyRoom = 32 << 20 // for the bytes past smallBody of all requests in flight
	maxListings   = 4
	listingTurn   = 2 * time.Second
)

var (
	errTooLarge = errors.New("the body is too large")
	errNoRoom   = errors.New("too many large bodies are in flight")
)

// callerKey stands for a token without revealing it.
type callerKey [sha256.Size]byte

func keyOf(identity instance.Principal) callerKey { return sha256.Sum256([]byte(identity.Token)) }

// quota is what one caller is using.
type quota struct {
	rate    *rate.Limiter // nil: no limit
	running atomic.Int64
}

// limits bound what callers can make one replica do and hold. The table forgets the caller seen longest ago.
type limits struct {
	perMinute  int
	running    atomic.Int64
	largeBytes atomic.Int64
	listings   chan struct{}

	mu      sync.Mutex
	callers *simplelru.LRU[callerKey, *quota]
}

func newLimits(perMinute *int) *limits {
	callers, _ := simplelru.NewLRU[callerKey, *quota](maxCallers, nil) // fails only for a size below one
	l := &limits{perMinute: defaultRate, callers: callers, listings: make(chan struct{}, maxListings)}
	if perMinute != nil {
		l.perMinute = *perMinute
	}
	return l
}

func (l *limits) quotaOf(caller callerKey) *quota {
	l.mu.Lock()
	defer l.mu.Unlock()
	q, known := l.callers.Get(caller)
	if !known {
		q = &quota{}
		if l.perMinute > 0 {
			q.rate = rate.NewLimiter(rate.Limit(l.perMinute)/60, l.perMinute)
		}
		l.callers.Add(caller, q)
	}
	return q
}

// spend counts a request against the caller's rate.
func (l *limits) spend(q *quota, reply http.Header) *refusal {
	if q.rate == nil || q.rate.Allow() {
		return nil
	}
	wait := max(1, int(math.Ceil((1-q.rate.Tokens())/float64(q.rate.Limit()))))
	reply.Set("Retry-After", strconv.Itoa(wait))
	return refuse(http.StatusTooManyRequests, "This token is over the limit of %d requests a minute (--http-rate-limit). "+
		"Nothing was sent: call again in %d s.", l.perMinute, wait)
}

// enter counts a request as running, even if it is refused, until leave.
func (l *limits) enter(q *quota, reply http.Header) *refusal {
	own, all := q.running.Add(1), l.running.Add(1)
	switch {
	case own > maxPerCaller:
		reply.Set("Retry-After", "1")
		return refuse(http.StatusTooManyRequests, "This token has %d requests running, which is the limit. Nothing was "+
			"sent: call again when some have finished.", maxPerCaller)
	case all > server.MaxRemoteCalls:
		return busy(reply)
	}
	return nil
}

func (l *limits) leave(q *quota) {
	q.running.Add(-1)
	l.running.Add(-1)
}

// queueListing waits for a turn to build a tool list, which can take megabytes: after a restart, every client asks at
// once. A turn also ends by itself, so that a slow reader cannot keep it.
func (l *limits) queueListing(ctx context.Context) (done func()) {
	select {
	case l.listings <- struct{}{}:
	case <-ctx.Done():
		return func() {}
	}
	end := func() { <-l.listings }
	turn := time.AfterFunc(listingTurn, end)
	return func() {
		if turn.Stop() {
			end()
		}
	}
}

func busy(reply http.Header) *refusal {
	reply.Set("Retry-After", "1")
	return refuse(http.StatusServiceUnavailable, "The server is busy. Nothing was sent: call again in a moment.")
}

// meteredBody takes room for a body as its bytes arrive, so that announcing a large one reserves nothing.
type meteredBody struct {
	request    *http.Request
	limits     *limits
	read, held int64
}

func (l *limits) meter(r *http.Request) *meteredBody { return &meteredBody{request: r, limits: l} }

func (b *meteredBody) Read(p []byte) (int, error) {
	if b.request.ContentLength > msglimit.MaxBytes {
		return 0, errTooLarge
	}
	n, err := b.request.Body.Read(p)
	b.read += int64(n)
	if b.read > msglimit.MaxBytes {
		return 0, errTooLarge
	}
	if more := b.read - smallBody - b.held; more > 0 {
		b.held += more
		if b.limits.largeBytes.Add(more) > largeBodyRoom {
			return 0, errNoRoom
		}
	}
	return n, err
}

func (b *meteredBody) release() { b.limits.largeBytes.Add(-b.held) }
