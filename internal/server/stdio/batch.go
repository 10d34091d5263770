package stdio

import (
	"context"
	"encoding/json"
	"slices"
	"sync"

	"github.com/mark3labs/mcp-go/mcp"

	"gitlab-mcp/internal/server/jsonrpc"
	"gitlab-mcp/internal/textutil"
)

// initialize answers in place, and notes whether the revision that it agreed on has batches.
func (c *connection) initialize(ctx context.Context, id mcp.RequestId, message []byte) mcp.JSONRPCMessage {
	response := c.handle(ctx, id, message)
	answer, _ := response.(mcp.JSONRPCResponse)
	if result, ok := answer.Result.(mcp.InitializeResult); ok {
		c.batches = result.ProtocolVersion == jsonrpc.BatchRevision
	}
	return response
}

// dispatchBatch serves each message as if it had come alone, and sends their answers as one list.
func (c *connection) dispatchBatch(ctx context.Context, messages []json.RawMessage) {
	var unanswered sync.WaitGroup
	answers := make([]json.RawMessage, len(messages))
	unanswered.Add(len(messages))
	for i, message := range messages {
		f := &frame{}
		f.add(message)
		c.dispatch(ctx, f, func(answer mcp.JSONRPCMessage) {
			if answer != nil {
				encoded, _ := textutil.JSON(answer) // an answer that cannot be encoded is left out
				answers[i] = jsonrpc.Amend(encoded)
			}
			unanswered.Done()
		})
	}
	send := func() {
		unanswered.Wait()
		if given := slices.DeleteFunc(answers, func(answer json.RawMessage) bool { return len(answer) == 0 }); len(given) > 0 {
			c.reply(given)
		}
	}
	select {
	case c.slots <- struct{}{}: // held until the list is written, so that a client which does not read is held up
		c.running.Go(func() {
			send()
			<-c.slots
		})
	default:
		send()
	}
}
