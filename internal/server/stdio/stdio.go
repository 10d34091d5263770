// Package stdio carries MCP over a pair of streams. It replaces mcp-go's own loop, which has no limits, runs five
// calls at a time, abandons them when the input closes and answers cancelled requests.
package stdio

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"sync"
	"time"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"gitlab-mcp/internal/server/jsonrpc"
)

// MaxRequests bounds the unanswered requests of any method. One more, like a message past the limits of [msglimit], gets
// a JSON-RPC error at once, and the connection carries on.
const MaxRequests = 512

type connection struct {
	server  *server.MCPServer
	session *session
	log     *slog.Logger
	batches bool // the revision has them; only the read loop uses this

	slots    chan struct{} // one for each unanswered request
	running  sync.WaitGroup
	mu       sync.Mutex
	requests map[string]request // by id
	stopping bool
}

// delivery is a message whose sender waits for it to be written.
type delivery struct {
	message any
	written chan struct{}
}

// Serve answers the messages of in on out. When in ends it finishes the requests in flight and returns nil. When ctx
// ends or out is closed, it cancels them, after a short grace for those that write; a read of in may then still be pending.
func Serve(ctx context.Context, s *server.MCPServer, in io.Reader, out io.Writer, log *slog.Logger) error {
	stopped := ctx.Done()
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer cancel()
	messages, mute := make(chan delivery), make(chan struct{})
	c := &connection{
		server: s, log: log, slots: make(chan struct{}, MaxRequests), requests: map[string]request{},
		session: &session{
			notifications: make(chan mcp.JSONRPCNotification, 64),
			inputClosed:   make(chan struct{}),
			level:         mcp.LoggingLevelInfo,
			questions:     map[string]chan<- []byte{},
			send: func(message any) {
				d := delivery{message, make(chan struct{})}
				select {
				case messages <- d:
					<-d.written
				case <-mute:
				}
			},
		},
	}
	if err := s.RegisterSession(ctx, c.session); err != nil {
		return fmt.Errorf("start the stdio session: %w", err)
	}
	defer s.UnregisterSession(ctx, c.session.SessionID())

	finished, written := make(chan error, 1), make(chan error, 1)
	go func() { finished <- c.read(s.WithContext(ctx, c.session), in) }()
	go func() {
		defer close(mute)
		written <- c.write(ctx, out, messages, finished)
	}()
	defer c.stop()
	select {
	case err := <-written:
		return err
	case <-stopped:
		return nil
	}
}

// read dispatches every message, then waits for the requests that they started.
func (c *connection) read(ctx context.Context, in io.Reader) error {
	reader := bufio.NewReaderSize(in, 32<<10)
	for {
		f, err := readFrame(reader)
		c.receive(ctx, f)
		if err == nil {
			continue
		}
		close(c.session.inputClosed)
		c.endSubscriptions()
		c.running.Wait()
		if errors.Is(err, io.EOF) {
			return nil
		}
		return fmt.Errorf("read from the client: %w", err)
	}
}

// amending is a writer that is given one whole message at a time.
type amending struct{ out io.Writer }

func (a amending) Write(message []byte) (int, error) {
	_, err := a.out.Write(jsonrpc.Amend(message))
	return len(message), err
}

// write is the only writer of out. Queued notifications go first, so progress never follows its result.
func (c *connection) write(ctx context.Context, out io.Writer, messages <-chan delivery, finished <-chan error) error {
	encoder := json.NewEncoder(amending{out})
	encoder.SetEscapeHTML(false)
	notifications := c.session.notifications
	inputClosed := c.session.inputClosed
	var probe <-chan time.Time
	var err error
	for err == nil {
		select {
		case <-inputClosed:
			inputClosed, probe = nil, time.Tick(time.Second)
		case <-probe:
			// Only writing tells a client that has gone from one that waits for its answers. JSON may begin with spaces.
			if _, err := io.WriteString(out, " "); err != nil {
				return nil //nolint:nilerr // a client that has closed both ends has left in order
			}
		case notification := <-notifications:
			err = encoder.Encode(notification)
		case d := <-messages:
			for err == nil && len(notifications) > 0 {
				err = encoder.Encode(<-notifications)
			}
			if err == nil {
				err = encoder.Encode(d.message)
			}
			close(d.written)
		case readErr := <-finished:
			return readErr
		case <-ctx.Done():
			return nil
		}
	}
	return fmt.Errorf("write to the client: %w", err)
}
