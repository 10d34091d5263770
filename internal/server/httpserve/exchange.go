package httpserve

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/mark3labs/mcp-go/mcp"

	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/engine/policy"
	"gitlab-mcp/internal/instance"
	"gitlab-mcp/internal/server"
)

// maxDiscarded bounds how much of a refused body is read, in bytes.
const maxDiscarded = 32 << 20

// exchange is what has been learnt about one request.
type exchange struct {
	identity  instance.Principal
	narrowing policy.Narrowing
	caller    callerKey
	message   message
	scope     string // see [session]

	tool, action, outcome string // of a tool call
}

type exchangeKey struct{}

func exchangeOf(ctx context.Context) *exchange { return ctx.Value(exchangeKey{}).(*exchange) }

// refusal is why a request is not served. Nothing of it has reached GitLab.
type refusal struct {
	status  int
	message string
	code    int // of JSON-RPC
}

func refuse(status int, format string, arguments ...any) *refusal {
	return &refusal{status, fmt.Sprintf(format, arguments...), mcp.INVALID_REQUEST}
}

func (s *Server) serveMCP(w http.ResponseWriter, r *http.Request) {
	x, out, started := &exchange{}, newReply(w), time.Now()
	defer func() { s.observe(x, r, out.close(), time.Since(started)) }()
	if refused := s.admit(x, out, r); refused != nil {
		// A client that is still sending would see a broken connection instead of the reason.
		if r.Header.Get("Expect") == "" {
			_, _ = io.CopyN(io.Discard, r.Body, maxDiscarded)
		}
		out.fail(refused.status, x.message.ID.RequestId, refused.code, refused.message)
	}
}

// admit makes the checks, the cheapest first, and serves a request that passes them.
func (s *Server) admit(x *exchange, out *reply, r *http.Request) *refusal {
	if refused := s.checkSource(out.Header(), r); refused != nil {
		return refused
	}
	if r.Method == http.MethodOptions {
		allowPreflight(out, r)
		return nil
	}
	var refused *refusal
	x.identity, refused = s.identify(out.Header(), r.Header)
	if refused != nil {
		return refused
	}
	x.narrowing, refused = s.narrowingOf(r.Header)
	if refused != nil {
		return refused
	}
	x.caller = keyOf(x.identity)
	if r.Method != http.MethodPost {
		out.Header().Set("Allow", "POST, OPTIONS")
		return refuse(http.StatusMethodNotAllowed, "Send each message with POST. This server keeps no sessions or streams.")
	}
	quota := s.limits.quotaOf(x.caller)
	if refused := s.limits.spend(quota, out.Header()); refused != nil {
		return refused
	}
	body := s.limits.meter(r)
	defer body.release()
	if refused := x.message.read(body, r.Header.Get(mcp.HeaderProtocolVersion), out.Header()); refused != nil {
		return refused
	}
	if len(x.message.batch) > 0 {
		s.serveBatch(out, r, x.message.batch)
		return nil
	}
	if !x.message.ID.IsNil() { // a caller at the limit can still cancel
		defer s.limits.leave(quota)
		if refused := s.limits.enter(quota, out.Header()); refused != nil {
			return refused
		}
	}
	s.forward(x, out, r)
	return nil
}

// forward hands the message to mcp-go.
func (s *Server) forward(x *exchange, out *reply, r *http.Request) {
	ctx := server.WithCaller(context.WithValue(r.Context(), exchangeKey{}, x), engine.Caller{Principal: x.identity, Narrowing: x.narrowing})
	ctx, gate := s.guardToken(ctx, x, out)
	inner := r.Clone(ctx)
	inner.Body = x.message.reader()
	x.scope = scopeOf(x, r.Header, out.Header())
	for _, name := range []string{"Authorization", privateToken, mcp.HeaderSessionID} {
		inner.Header.Del(name)
	}
	var writer http.ResponseWriter = gate
	switch accept := strings.Join(r.Header.Values("Accept"), ","); {
	case strings.Contains(accept, eventStream):
		if !x.message.ID.IsNil() {
			out.keepAlive(s.heartbeat)
		}
	case accept != "" && !strings.Contains(accept, "/*"):
		writer = struct{ http.ResponseWriter }{gate} // without Flush, mcp-go drops progress instead of streaming it
	}
	if x.message.Method == mcp.MethodToolsList {
		// Any wait for the caller's tier and scopes is spent here, where it holds up nobody else.
		s.engine.Offer(ctx, &engine.Caller{Principal: x.identity, Browsing: true})
		defer s.limits.queueListing(ctx)()
	}
	s.transport.ServeHTTP(writer, inner)
	s.refuseToken(x, gate)
	if errors.Is(context.Cause(ctx), errShutdown) {
		// Not 503, after which a proxy may send a write to another replica.
		out.fail(http.StatusOK, x.message.ID.RequestId, mcp.INTERNAL_ERROR, "The server shut down during this call. If it was a "+
			"write, check whether it happened before calling again.")
	}
}
