package stdio

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/mark3labs/mcp-go/mcp"

	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/server/jsonrpc"
	"gitlab-mcp/internal/server/msglimit"
)

var errCancelled = errors.New("the client cancelled the request")

type request struct {
	id     any
	method mcp.MCPMethod
	cancel context.CancelCauseFunc
	watch  *gitlab.Watch
}

type envelope struct {
	ID     jsonrpc.ID      `json:"id"`
	Method mcp.MCPMethod   `json:"method"`
	Result json.RawMessage `json:"result"`
	Error  json.RawMessage `json:"error"`
}

// receive serves one line of input.
func (c *connection) receive(ctx context.Context, f *frame) {
	if f.size <= msglimit.MaxBytes && len(bytes.TrimSpace(f.data)) == 0 {
		return
	}
	if c.batches && f.nesting.Deepest <= msglimit.MaxDepth {
		if messages := jsonrpc.Batch(f.data); len(messages) > 0 {
			c.dispatchBatch(ctx, messages)
			return
		}
	}
	c.dispatch(ctx, f, c.reply)
}

// dispatch runs on the read loop, so only what must keep its order is handled in place. It calls answer once, with
// nil if the message gets no answer.
func (c *connection) dispatch(ctx context.Context, f *frame, answer func(mcp.JSONRPCMessage)) {
	var head envelope
	malformed := json.Unmarshal(f.outline, &head) != nil
	id := head.ID.RequestId
	switch {
	case !malformed && head.Method == "" && (head.Result != nil || head.Error != nil):
		if question := c.session.takeQuestion(id); question != nil {
			question <- f.data
		}
		answer(nil)
	case f.size > msglimit.MaxBytes:
		answer(refusal(id, "The message is %d bytes and the limit is %d (8 MiB). Send less at a time, or upload a file by its path.",
			f.size, msglimit.MaxBytes))
	case f.nesting.Deepest > msglimit.MaxDepth:
		answer(refusal(id, "The message is nested %d levels deep and the limit is %d. Flatten it.", f.nesting.Deepest, msglimit.MaxDepth))
	case !json.Valid(f.data):
		answer(mcp.NewJSONRPCError(id, mcp.PARSE_ERROR, "The line is not JSON. Send one JSON-RPC message per line.", nil))
	case malformed || head.Method == "" || head.ID.Invalid:
		answer(refusal(id, jsonrpc.NotOneMessage))
	case head.Method == mcp.MethodNotificationCancelled:
		c.cancel(f.data)
		answer(nil)
	case head.Method == mcp.MethodInitialize:
		answer(c.initialize(ctx, id, f.data))
	case id.IsNil():
		answer(c.handle(ctx, id, f.data))
	default:
		c.start(ctx, head, f.data, answer)
	}
}

func refusal(id mcp.RequestId, format string, arguments ...any) mcp.JSONRPCMessage {
	return mcp.NewJSONRPCError(id, mcp.INVALID_REQUEST, fmt.Sprintf(format, arguments...), nil)
}

func (c *connection) reply(response mcp.JSONRPCMessage) {
	if response != nil {
		c.session.send(response)
	}
}

func (c *connection) handle(ctx context.Context, id mcp.RequestId, message []byte) (response mcp.JSONRPCMessage) {
	defer func() {
		if cause := recover(); cause != nil {
			c.log.Error("panic in a request", "cause", cause, "stack", string(debug.Stack()))
			if !id.IsNil() {
				response = mcp.NewJSONRPCError(id, mcp.INTERNAL_ERROR, "Internal error: see the server's log.", nil)
			}
		}
	}()
	return c.server.HandleMessage(ctx, message)
}

// start answers a request on a goroutine of its own.
func (c *connection) start(ctx context.Context, head envelope, message []byte, answer func(mcp.JSONRPCMessage)) {
	key := head.ID.String()
	c.mu.Lock()
	_, taken := c.requests[key]
	c.mu.Unlock()
	if taken {
		// An answer under this id would pass for the first request's.
		answer(refusal(mcp.RequestId{}, "The request id is already in use. Give each request its own."))
		return
	}
	select {
	case c.slots <- struct{}{}:
	default:
		answer(refusal(head.ID.RequestId,
			"%d requests are unanswered, which is the limit. Send this one again when some have finished.", MaxRequests))
		return
	}
	ctx, cancel := context.WithCancelCause(ctx)
	ctx, watch := gitlab.WithWatch(ctx)
	c.mu.Lock()
	c.requests[key] = request{head.ID.Value(), head.Method, cancel, watch}
	if c.stopping {
		cancel(errCancelled)
	}
	c.mu.Unlock()
	c.running.Go(func() {
		defer cancel(nil)
		growStack()
		response := c.handle(ctx, head.ID.RequestId, message)
		c.mu.Lock()
		delete(c.requests, key)
		c.mu.Unlock()
		if errors.Is(context.Cause(ctx), errCancelled) {
			response = nil
		}
		answer(response)
		<-c.slots
	})
}

func (c *connection) cancel(message []byte) {
	var notification struct {
		Params struct {
			RequestID mcp.RequestId `json:"requestId"`
		} `json:"params"`
	}
	if json.Unmarshal(message, &notification) != nil {
		return // a notification is never answered
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if r, ok := c.requests[notification.Params.RequestID.String()]; ok {
		r.cancel(errCancelled)
	}
}

// endSubscriptions stops the only requests that would never finish by themselves.
func (c *connection) endSubscriptions() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, r := range c.requests {
		if r.method == mcp.MethodSubscriptionsListen {
			r.cancel(nil)
		}
	}
}

// growStack gives a new goroutine the stack that a call needs while there is little to copy. Growing it step by step,
// deep in the call, takes a twentieth of a read's time.
//
//go:noinline
func growStack() {
	var frame [16 << 10]byte
	runtime.KeepAlive(&frame)
}
