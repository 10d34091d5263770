package httpserve

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"

	"github.com/mark3labs/mcp-go/mcp"

	"gitlab-mcp/internal/server/msglimit"
)

// message is a request's body, within the same limits as a line on stdio.
type message struct {
	ID     mcp.RequestId `json:"id"`
	Method mcp.MCPMethod `json:"method"`
	data   []byte
}

func (m *message) reader() io.ReadCloser { return io.NopCloser(bytes.NewReader(m.data)) }

func (m *message) read(body io.Reader, reply http.Header) *refusal {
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
	err = json.Unmarshal(m.data, m)
	if _, malformed := errors.AsType[*json.SyntaxError](err); malformed {
		return &refusal{http.StatusBadRequest, "The body is not JSON. Send one JSON-RPC message.", mcp.PARSE_ERROR}
	}
	if err != nil || m.Method == "" {
		return refuse(http.StatusBadRequest, "Send one JSON-RPC object, with a method and a string or integer id. Batches "+
			"are not supported, and this server sends no requests to answer.")
	}
	return nil
}
