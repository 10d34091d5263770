package httpserve

import (
	"crypto/rand"
	"net/http"

	"github.com/mark3labs/mcp-go/mcp"
	mcpserver "github.com/mark3labs/mcp-go/server"
)

// session stands in for mcp-go's stateless session, whose empty id all callers would share: one could cancel another's
// request, or set their log level. It declares no client capabilities, so a legacy client is never asked a question,
// whose answer could land on another replica.
type session struct {
	mcpserver.ClientSession
	scope string
}

func (s session) SessionID() string { return s.scope }

// SetLogLevel has nowhere to keep the level. The only messages are those that the client asks for with a call.
func (session) SetLogLevel(mcp.LoggingLevel)  {}
func (session) GetLogLevel() mcp.LoggingLevel { return mcp.LoggingLevelDebug }

// scopeOf names the requests that a cancellation may reach: those of one client with one token. The session id that
// tells a token's clients apart is only a label. It is stored nowhere, so it is good on every replica.
func scopeOf(x *exchange, request, reply http.Header) string {
	if mcp.IsModernProtocol(request.Get(mcp.HeaderProtocolVersion)) {
		return rand.Text()
	}
	if x.message.Method == mcp.MethodInitialize {
		reply.Set(mcp.HeaderSessionID, rand.Text())
	} else if label := request.Get(mcp.HeaderSessionID); label != "" {
		return string(x.caller[:]) + label
	}
	return rand.Text()
}
