package httpserve

import (
	"bytes"
	"encoding/json"
	"maps"
	"net/http"
	"sync"
	"time"

	"github.com/mark3labs/mcp-go/mcp"

	"gitlab-mcp/internal/server/jsonrpc"
)

const (
	eventStream = "text/event-stream"
	// statusGone is nginx's number for a client that left before any answer. It is only logged.
	statusGone = 499
)

// reply is the writer of one response. It limits the time of each write instead of the whole, and can turn a slow
// answer into a stream with a heartbeat, so that proxies do not take a long wait for a dead server. Each Write must be
// one whole message or event, as mcp-go's are.
type reply struct {
	header http.Header // the handler's own, since the heartbeat may send the real ones at any time

	mu                sync.Mutex
	w                 http.ResponseWriter
	control           *http.ResponseController
	status            int // 0 until it is sent
	streaming, closed bool
	beat              *time.Timer
}

func newReply(w http.ResponseWriter) *reply {
	r := &reply{header: http.Header{}, w: w, control: http.NewResponseController(w)}
	r.allow(0)
	return r
}

// allow sets the time that writing may take from now; 0 lifts the limit. Only a broken connection refuses it.
func (r *reply) allow(wait time.Duration) {
	var deadline time.Time
	if wait > 0 {
		deadline = time.Now().Add(wait)
	}
	_ = r.control.SetWriteDeadline(deadline)
}

func (r *reply) Header() http.Header { return r.header }

func (r *reply) WriteHeader(status int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.start(status, r.header)
}

func (r *reply) start(status int, header http.Header) {
	if r.status != 0 {
		return
	}
	r.status, r.streaming = status, header.Get("Content-Type") == eventStream
	maps.Copy(r.w.Header(), header)
	r.w.Header().Set("Cache-Control", "no-store")
	r.w.Header().Set("X-Content-Type-Options", "nosniff")
	if r.streaming {
		r.w.Header().Set("X-Accel-Buffering", "no")
	}
	r.w.WriteHeader(status)
}

func (r *reply) Write(p []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.start(http.StatusOK, r.header)
	switch {
	case !bytes.HasPrefix(p, []byte("{")):
		return len(p), r.send(p)
	case r.streaming:
		return len(p), r.send([]byte("event: message\ndata: "), bytes.TrimSpace(jsonrpc.Amend(p)), []byte("\n\n"))
	}
	return len(p), r.send(jsonrpc.Amend(p))
}

// Flush tells mcp-go that it can stream. Events are flushed as they are written.
func (*reply) Flush() {}

func (r *reply) send(parts ...[]byte) error {
	r.allow(writeWait)
	defer r.allow(0)
	for _, part := range parts {
		if _, err := r.w.Write(part); err != nil {
			return err
		}
	}
	if r.streaming {
		return r.control.Flush()
	}
	return nil
}

// keepAlive sends a comment at every interval until the response is closed.
func (r *reply) keepAlive(interval time.Duration) {
	header := r.header.Clone()
	header.Set("Content-Type", eventStream)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.beat = time.AfterFunc(interval, func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		if r.closed {
			return
		}
		r.start(http.StatusOK, header)
		if r.streaming && r.send([]byte(": waiting\n\n")) == nil {
			r.beat.Reset(interval)
		}
	})
}

// fail sends a JSON-RPC error, unless a whole answer has gone out.
func (r *reply) fail(status int, id mcp.RequestId, code int, message string) {
	r.mu.Lock()
	answered := r.status != 0 && !r.streaming
	r.mu.Unlock()
	if !answered {
		r.header.Set("Content-Type", "application/json")
		r.WriteHeader(status)
		_ = json.NewEncoder(r).Encode(mcp.NewJSONRPCError(id, code, message, nil)) // fails only if the client has left
	}
}

// close ends the heartbeat and returns the status that was sent.
func (r *reply) close() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.closed = true
	if r.beat != nil {
		r.beat.Stop()
	}
	r.allow(writeWait)
	if r.status == 0 {
		return statusGone
	}
	return r.status
}
