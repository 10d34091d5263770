package gitlab

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"sync"
	"sync/atomic"
	"time"
)

// minUploadRate, in bytes a second, sets the extra time that a large request body gets.
const minUploadRate = 64 << 10

// minScanRate, in bytes a second, is the slowest that a [Scanned] body may arrive.
const minScanRate = 1 << 10

var (
	errSilence = errors.New("no progress")
	errTrickle = errors.New("too slow")
)

// hop is one address on the way to a reply.
type hop struct {
	url *url.URL
	// foreign is set once a redirect has left GitLab's origin, and stays set: a later address was chosen by a stranger.
	foreign bool
}

// reply is an answer whose body is still unread.
type reply struct {
	hop
	status int
	header http.Header
	body   *stream
	turn   *turn
}

// send makes exactly one HTTP request.
func (x *exchange) send(ctx context.Context, h hop) (*reply, *Error) {
	t := &turn{pace: &pace{}, end: func() {}} // another origin's limits are not the token's
	if !h.foreign {
		var failure *Error
		t, failure = x.awaitTurn(ctx)
		if failure != nil {
			return nil, failure
		}
	}
	ctx, cancel := context.WithCancelCause(ctx)
	context.AfterFunc(ctx, t.end)
	upload := time.Duration(len(x.request.Body)/minUploadRate) * time.Second
	watchdog := time.AfterFunc(x.limits.silence+upload, func() { cancel(errSilence) })
	defer watchdog.Stop()

	var connected atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { connected.Store(true) }})
	if h.foreign {
		ctx = x.guard(ctx, h.url)
	}
	client := x.wire.writes
	if x.request.Read {
		client = x.wire.reads
	}
	r := client.R().SetContext(ctx)
	r.Header = x.header(h)
	if len(x.request.Body) > 0 {
		r.SetHeader("Content-Type", cmp.Or(x.request.ContentType, "application/json")).SetBody(bytes.NewReader(x.request.Body))
	}
	noteSending(ctx, x.request)
	response, err := r.Execute(x.request.Method, h.url.String())
	if err != nil {
		failure := x.networkFailure(ctx, h, err, connected.Load())
		cancel(nil)
		return nil, failure
	}
	t.answered(time.Now(), response.StatusCode(), response.Header())
	answer := &reply{hop: h, turn: t, status: response.StatusCode(), header: response.Header()}
	answer.body = &stream{
		source:   response.RawBody(),
		watchdog: watchdog,
		limits:   x.limits,
		cancel:   cancel,
		explain:  func(err error) *Error { return x.bodyFailure(ctx, answer, err) },
		scanned:  x.request.Use == Scanned,
	}
	if s := stayOf(ctx); s != nil && x.request.Use == Kept && x.request.Read { // a write's reply cannot be asked for again
		answer.body.keep = func(bytes int) error { return s.keep(ctx, bytes, &t.parked) }
	}
	return answer, nil
}

func (x *exchange) header(h hop) http.Header {
	header := http.Header{"User-Agent": {x.userAgent}, "Accept": {"application/json"}}
	if x.request.Raw {
		header.Set("Accept", "*/*")
	}
	if h.foreign {
		return header
	}
	for name, values := range x.headers {
		header[http.CanonicalHeaderKey(name)] = values
	}
	if x.UsesJobToken() {
		header.Set("Job-Token", x.bearer)
	} else if x.bearer != "" {
		header.Set("Authorization", "Bearer "+x.bearer)
	}
	return header
}

// stream is a response body that fails when it stalls or passes the size limit, however long it takes otherwise.
type stream struct {
	source   io.ReadCloser
	watchdog *time.Timer
	limits   limits
	cancel   context.CancelCauseFunc
	explain  func(error) *Error
	keep     func(bytes int) error // may be nil
	scanned  bool
	read     int64
	waited   time.Duration
}

func (s *stream) Read(p []byte) (int, error) {
	// Only time spent waiting for the network counts, so a slow consumer is not taken for a stall.
	s.watchdog.Reset(s.limits.silence)
	began := time.Now()
	n, err := s.source.Read(p[:min(len(p), 256<<10)]) // in steps, since what is read is counted afterwards
	s.watchdog.Stop()
	s.read, s.waited = s.read+int64(n), s.waited+time.Since(began)
	if s.scanned && err == nil && s.waited > s.limits.silence && float64(s.read) < s.waited.Seconds()*minScanRate {
		s.cancel(errTrickle)
		return 0, s.explain(errTrickle)
	}
	if s.keep != nil && n > 0 {
		if err := s.keep(n); err != nil {
			return 0, s.explain(err)
		}
	}
	if s.read > s.limits.streamBytes {
		return 0, s.explain(sizeError(s.limits.streamBytes))
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return n, s.explain(err)
	}
	return n, err
}

func (s *stream) Close() error {
	defer s.cancel(nil)
	return s.source.Close()
}

// take reads up to limit bytes into memory. A reply that only trickles gets three times the silence limit in all.
func (s *stream) take(limit int64) ([]byte, *Error) {
	defer time.AfterFunc(3*s.limits.silence, func() { s.cancel(errTrickle) }).Stop()
	source, scratch := io.LimitReader(s, limit), scratches.Get().(*[scratchBytes]byte)
	defer scratches.Put(scratch)
	n, err := io.ReadFull(source, scratch[:])
	var data []byte
	if err == nil {
		data, err = io.ReadAll(io.MultiReader(bytes.NewReader(scratch[:]), source))
	} else {
		data = bytes.Clone(scratch[:n])
	}
	failure, _ := errors.AsType[*Error](err)
	return data, failure
}

// scratchBytes holds a usual reply, which is then allocated once, at its size.
const scratchBytes = 96 << 10

var scratches = sync.Pool{New: func() any { return new([scratchBytes]byte) }}
