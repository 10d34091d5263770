package httpserve

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/server/jsonrpc"
	"gitlab-mcp/internal/server/msglimit"
)

// message is a request's body, within the same limits as a line on stdio.
type message struct {
	ID     jsonrpc.ID    `json:"id"`
	Method mcp.MCPMethod `json:"method"`
	data   []byte
	batch  []json.RawMessage // in place of an id and a method
}

func (m *message) reader() io.ReadCloser { return io.NopCloser(bytes.NewReader(m.data)) }

func (m *message) read(body io.Reader, revision string, reply http.Header) *refusal {
	var err error
	m.data, err = io.ReadAll(body)
	switch {
	case errors.Is(err, errTooLarge):
		return refuse(http.StatusRequestEntityTooLarge, "The message is over the limit of %d bytes (8 MiB). Send less at a time.",
			msglimit.MaxBytes)
	case errors.Is(err, errNoRoom):
		return busy(reply)
	case err != nil:
		return refuse(http.StatusBadRequest, "The message did not arrive whole. Send it again.")
	case msglimit.Depth(m.data) > msglimit.MaxDepth:
		return refuse(http.StatusBadRequest, "The message is nested more than %d levels deep. Flatten it.", msglimit.MaxDepth)
	}
	if revision == "" || revision == jsonrpc.BatchRevision {
		if m.batch = jsonrpc.Batch(m.data); len(m.batch) > 0 {
			return nil
		}
	}
	err = json.Unmarshal(m.data, m)
	if _, malformed := errors.AsType[*json.SyntaxError](err); malformed {
		return &refusal{http.StatusBadRequest, "The body is not JSON. Send one JSON-RPC message.", mcp.PARSE_ERROR}
	}
	if err != nil || m.Method == "" || m.ID.Invalid {
		return refuse(http.StatusBadRequest, "%s This server sends no requests to answer.", jsonrpc.NotOneMessage)
	}
	// mcp-go takes any revision that sorts late for a modern one, and would complain of the missing _meta instead.
	if mcp.IsModernProtocol(revision) && !mcp.IsValidProtocolVersion(revision) &&
		!gjson.GetBytes(m.data, "params._meta."+gjson.Escape(mcp.MetaKeyProtocolVersion)).Exists() {
		return refuse(http.StatusBadRequest, "%s names no revision that this server speaks. Send one of %s.",
			mcp.HeaderProtocolVersion, strings.Join(mcp.ValidProtocolVersions, ", "))
	}
	return nil
}
