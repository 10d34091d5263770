package stdio

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/mark3labs/mcp-go/mcp"

	"gitlab-mcp/internal/server/msglimit"
)

var errCancelled = errors.New("the client cancelled the request")

type request struct {
	method mcp.MCPMethod
	cancel context.CancelCauseFunc
}

type envelope struct {
	ID     mcp.RequestId   `json:"id"`
	Method mcp.MCPMethod   `json:"method"`
	Result json.RawMessage `json:"result"`
	Error  json.RawMessage `json:"error"`
}

// dispatch runs on the read loop, so only what must keep its order is handled in place.
func (c *connection) dispatch(ctx context.Context, f *frame) {
	if f.size <= msglimit.MaxBytes && len(bytes.TrimSpace(f.data)) == 0 {
		return
	}
	var head envelope
	malformed := json.Unmarshal(f.outline, &head) != nil
	switch {
	case !malformed && head.Method == "" && (head.Result != nil || head.Error != nil):
		if answer := c.session.takeQuestion(head.ID); answer != nil {
			answer <- f.data
		}
	case f.size > msglimit.MaxBytes:
		c.refuse(head.ID, mcp.INVALID_REQUEST, fmt.Sprintf(
			"The message is %d bytes and the limit is %d (8 MiB). Send less at a time, or upload a file by its path.",
			f.size, msglimit.MaxBytes))
	case f.nesting.Deepest > msglimit.MaxDepth:
		c.refuse(head.ID, mcp.INVALID_REQUEST, fmt.Sprintf(
			"The message is nested %d levels deep and the limit is %d. Flatten it.", f.nesting.Deepest, msglimit.MaxDepth))
	case !json.Valid(f.data):
		c.refuse(head.ID, mcp.PARSE_ERROR, "The line is not JSON. Send one JSON-RPC message per line.")
	case malformed || head.Method == "":
		c.refuse(head.ID, mcp.INVALID_REQUEST,
			"Send one JSON-RPC object per line, with a method and a string or integer id. Batches are not supported.")
	case head.Method == mcp.MethodNotificationCancelled:
		c.cancel(f.data)
	case head.ID.IsNil() || head.Method == mcp.MethodInitialize:
		c.reply(c.handle(ctx, head.ID, f.data))
	default:
		c.start(ctx, head, f.data)
	}
}

func (c *connection) refuse(id mcp.RequestId, code int, message string) {
	c.reply(mcp.NewJSONRPCError(id, code, message, nil))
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
func (c *connection) start(ctx context.Context, head envelope, message []byte) {
	key := head.ID.String()
	c.mu.Lock()
	_, taken := c.requests[key]
	c.mu.Unlock()
	if taken {
		// An answer under this id would pass for the first request's.
		c.refuse(mcp.RequestId{}, mcp.INVALID_REQUEST, "The request id is already in use. Give each request its own.")
		return
	}
	select {
	case c.slots <- struct{}{}:
	default:
		c.refuse(head.ID, mcp.INVALID_REQUEST, fmt.Sprintf(
			"%d requests are unanswered, which is the limit. Send this one again when some have finished.", MaxRequests))
		return
	}
	ctx, cancel := context.WithCancelCause(ctx)
	c.mu.Lock()
	c.requests[key] = request{head.Method, cancel}
	c.mu.Unlock()
	c.running.Go(func() {
		defer cancel(nil)
		response := c.handle(ctx, head.ID, message)
		c.mu.Lock()
		delete(c.requests, key)
		c.mu.Unlock()
		if !errors.Is(context.Cause(ctx), errCancelled) {
			c.reply(response)
		}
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
