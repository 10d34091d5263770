// Package gitlab is the only code that speaks HTTP to GitLab. It retries reads, never repeats a write, keeps
// credentials on the configured origin, and turns every failure into an [Error] that names its cause and next step.
package gitlab

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"net/http"
	"net/url"
	"path"
	"strings"
	"time"
)

// Options configure a [Client].
type Options struct {
	URL        string // see [ParseURL]
	CACertFile string // certificates to trust beside the system's
	UserAgent  string
	Headers    http.Header // sent to GitLab's origin only
	Token      TokenSource // nil for anonymous access
}

// Request is one call to GitLab's API.
type Request struct {
	Method      string
	Path        string // already escaped, relative to /api/v4, starts with "/"
	GraphQL     bool   // goes to <root>/api/graphql instead of Path
	FromRoot    bool   // Path is relative to the instance's root
	Query       url.Values
	Body        []byte
	ContentType string // of Body; JSON if empty
	Read        bool   // safe to send again, whatever the method
	Raw         bool   // a file or log is expected: it streams, and HTML is content unless it is a sign-in page
	Use         Use
}

// Use says what becomes of a reply's body.
type Use int

// The uses of a body.
const (
	Kept    Use = iota // in memory, where it counts against the [Room]
	Scanned            // as it arrives, for a caller who waits; it may not trickle
	Saved              // to a file, for as long as it keeps moving
)

// endpoint names what a limit of GitLab's is likely to apply to: the method, the project or group, and the last
// word of the path.
func (r Request) endpoint() string {
	segments := strings.Split(r.Path, "/")
	return r.Method + " " + path.Join(segments[:min(3, len(segments))]...) + " " + path.Base(strings.TrimRight(r.Path, "/0123456789"))
}

type limits struct {
	attempts    int           // tries of a read
	backoff     time.Duration // the first pause; it doubles
	totalWait   time.Duration // all pauses of one request together
	silence     time.Duration // how long GitLab may send nothing; below the minute after which MCP clients give up
	replyBytes  int64         // a body held in memory
	streamBytes int64         // a body that is streamed
}

// Client talks to one GitLab instance. It is safe for concurrent use.
type Client struct {
	base      *url.URL
	headers   http.Header
	userAgent string
	token     TokenSource
	wire      *wire
	limits    limits
}

// New checks the options. It uses no network and leaves the system's certificates unread until the first request.
func New(o Options) (*Client, error) {
	base, err := ParseURL(o.URL)
	if err != nil {
		return nil, err
	}
	w, err := newWire(o.CACertFile)
	if err != nil {
		return nil, err
	}
	return &Client{
		base:      base,
		headers:   o.Headers.Clone(),
		userAgent: cmp.Or(o.UserAgent, "gitlab-mcp"),
		token:     o.Token,
		wire:      w,
		limits: limits{
			attempts:    4,
			backoff:     200 * time.Millisecond,
			totalWait:   15 * time.Second,
			silence:     50 * time.Second,
			replyBytes:  32 << 20,
			streamBytes: 2 << 30,
		},
	}, nil
}

// WithToken returns a client that acts with another token over the same connections.
func (c *Client) WithToken(token TokenSource) *Client {
	other := *c
	other.token = token
	return &other
}

// BaseURL returns a copy of the instance's root, with its subpath and without /api/v4 or a trailing slash.
func (c *Client) BaseURL() *url.URL {
	base := *c.base
	return &base
}

// CloseIdleConnections closes the connections that no request is using.
func (c *Client) CloseIdleConnections() { c.wire.pool.CloseIdleConnections() }

// Do sends the request. A 2xx or 304 succeeds, and the caller closes its Body. Every error is an [*Error].
func (c *Client) Do(ctx context.Context, r Request) (*Response, error) {
	r.Method = cmp.Or(r.Method, http.MethodGet)
	target, err := c.locate(r)
	if err != nil {
		return nil, &Error{Kind: BadRequest, cause: err.Error(), next: "Nothing was sent."}
	}
	x := &exchange{Client: c, request: r, target: target}
	if r.GraphQL && c.UsesJobToken() {
		return nil, &Error{Kind: WrongTokenKind, cause: "This call uses GraphQL, which takes no job token", next: JobTokenReach}
	}
	if failure := x.useToken(c.Token(ctx)); failure != nil {
		return nil, failure
	}
	response, failure := x.retry(ctx)
	if refresher, ok := c.token.(Refresher); ok && failure != nil && failure.RejectsToken() {
		rejected := Rejection{Token: x.bearer, Kind: failure.Kind, Doubtful: !failure.tokenEnded && !r.Read && !r.GraphQL}
		if failure := x.useToken(refresher.Refresh(ctx, rejected)); failure != nil {
			return nil, failure
		}
		// GitLab did nothing with a request that it answered with 401, so even a write may go again.
		if x.bearer != rejected.Token && x.bearer != "" {
			response, failure = x.retry(ctx)
		}
	}
	note(ctx, r, failure)
	if failure != nil {
		return nil, failure
	}
	return response, nil
}

// exchange is one request on its way, through all its retries and redirects.
type exchange struct {
	*Client
	request  Request
	target   *url.URL
	bearer   string
	patience time.Duration // what is left of the time for pauses
}

func (x *exchange) useToken(token string, err error) *Error {
	if err != nil {
		return &Error{Kind: Unauthorized, cause: "No usable token was found: " + err.Error(), err: err}
	}
	x.bearer = strings.TrimSpace(token)
	if strings.ContainsFunc(x.bearer, func(r rune) bool { return r < ' ' || r > '~' }) {
		return &Error{
			Kind:  Unauthorized,
			cause: "The token holds a line break or a character that is not ASCII",
			next:  "Copy it into GITLAB_TOKEN again. Nothing was sent.",
		}
	}
	return nil
}

// retry repeats a read while its failure may pass and the wait stays within bounds.
func (x *exchange) retry(ctx context.Context) (*Response, *Error) {
	x.patience = x.limits.totalWait
	for attempt := 1; ; attempt++ {
		response, failure := x.follow(ctx)
		if failure == nil {
			return response, nil
		}
		failure.attempts = attempt
		slowAgain := failure.Status == http.StatusRequestTimeout && attempt > 1 // each try costs GitLab its whole time limit
		if !x.request.Read || !failure.transient || slowAgain || attempt == x.limits.attempts {
			return nil, failure
		}
		backoff := x.limits.backoff << (attempt - 1)
		pause := max(failure.RetryAfter, backoff/2+rand.N(backoff/2+1))
		if deadline, ok := ctx.Deadline(); pause > x.patience || ok && pause > time.Until(deadline) {
			return nil, failure
		}
		x.patience -= pause
		if failure := sleep(ctx, pause); failure != nil {
			return nil, failure
		}
	}
}

func interrupted(err error) *Error {
	if errors.Is(err, context.DeadlineExceeded) {
		return &Error{Kind: Timeout, cause: "The call's deadline passed before GitLab finished answering", next: "Try again.", err: err}
	}
	return &Error{Kind: Canceled, cause: "The call was cancelled", err: err}
}
