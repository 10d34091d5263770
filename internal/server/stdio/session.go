package stdio

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"

	"github.com/mark3labs/mcp-go/mcp"
)

// session is what mcp-go knows of the client, and the way to ask a client of a legacy revision a question.
type session struct {
	notifications chan mcp.JSONRPCNotification
	send          func(message any)
	inputClosed   chan struct{}

	mu           sync.Mutex
	initialized  bool
	version      string
	level        mcp.LoggingLevel
	info         mcp.Implementation
	capabilities mcp.ClientCapabilities
	lastQuestion int64
	questions    map[string]chan<- []byte // by id
}

func locked[T any](s *session, field *T) T {
	s.mu.Lock()
	defer s.mu.Unlock()
	return *field
}

func setLocked[T any](s *session, field *T, value T) {
	s.mu.Lock()
	defer s.mu.Unlock()
	*field = value
}

func (s *session) SessionID() string                                   { return "stdio" }
func (s *session) NotificationChannel() chan<- mcp.JSONRPCNotification { return s.notifications }

func (s *session) Initialize()                                    { setLocked(s, &s.initialized, true) }
func (s *session) Initialized() bool                              { return locked(s, &s.initialized) }
func (s *session) SetProtocolVersion(version string)              { setLocked(s, &s.version, version) }
func (s *session) ProtocolVersion() string                        { return locked(s, &s.version) }
func (s *session) SetLogLevel(level mcp.LoggingLevel)             { setLocked(s, &s.level, level) }
func (s *session) GetLogLevel() mcp.LoggingLevel                  { return locked(s, &s.level) }
func (s *session) SetClientInfo(info mcp.Implementation)          { setLocked(s, &s.info, info) }
func (s *session) GetClientInfo() mcp.Implementation              { return locked(s, &s.info) }
func (s *session) SetClientCapabilities(c mcp.ClientCapabilities) { setLocked(s, &s.capabilities, c) }
func (s *session) GetClientCapabilities() mcp.ClientCapabilities  { return locked(s, &s.capabilities) }

func (s *session) RequestElicitation(ctx context.Context, request mcp.ElicitationRequest) (*mcp.ElicitationResult, error) {
	return ask[mcp.ElicitationResult](ctx, s, mcp.MethodElicitationCreate, request.Params)
}

func (s *session) ListRoots(ctx context.Context, _ mcp.ListRootsRequest) (*mcp.ListRootsResult, error) {
	return ask[mcp.ListRootsResult](ctx, s, mcp.MethodListRoots, nil)
}

// outgoing is a request to the client, or a notification if it has no id.
type outgoing struct {
	JSONRPC string        `json:"jsonrpc"`
	ID      int64         `json:"id,omitempty"`
	Method  mcp.MCPMethod `json:"method"`
	Params  any           `json:"params,omitempty"`
}

func ask[T any](ctx context.Context, s *session, method mcp.MCPMethod, params any) (*T, error) {
	answer := make(chan []byte, 1)
	s.mu.Lock()
	s.lastQuestion++
	id := s.lastQuestion
	s.questions[mcp.NewRequestId(id).String()] = answer
	s.mu.Unlock()
	defer s.takeQuestion(mcp.NewRequestId(id))

	s.send(outgoing{mcp.JSONRPC_VERSION, id, method, params})
	select {
	case message := <-answer:
		return decodeAnswer[T](message)
	case <-ctx.Done():
		// Lets the client close a dialog whose answer no longer counts.
		s.send(outgoing{mcp.JSONRPC_VERSION, 0, mcp.MethodNotificationCancelled, map[string]int64{"requestId": id}})
		return nil, ctx.Err()
	case <-s.inputClosed:
		if len(answer) > 0 {
			return decodeAnswer[T](<-answer)
		}
		return nil, errors.New("the client closed its input without answering")
	}
}

// takeQuestion returns where the answer with this id goes, once, or nil if nobody waits for it.
func (s *session) takeQuestion(id mcp.RequestId) chan<- []byte {
	s.mu.Lock()
	defer s.mu.Unlock()
	answer := s.questions[id.String()]
	delete(s.questions, id.String())
	return answer
}

func decodeAnswer[T any](message []byte) (*T, error) {
	var answer struct {
		Result *T                       `json:"result"`
		Error  *mcp.JSONRPCErrorDetails `json:"error"`
	}
	switch err := json.Unmarshal(message, &answer); {
	case err != nil:
		return nil, fmt.Errorf("the client's answer is malformed: %w", err)
	case answer.Error != nil:
		return nil, fmt.Errorf("the client answered with an error: %s", answer.Error.Message)
	case answer.Result == nil:
		return nil, errors.New("the client's answer is empty")
	}
	return answer.Result, nil
}
