// Package jsonrpc holds the rules about messages that both transports share, where mcp-go departs from MCP's schema.
package jsonrpc

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/tidwall/gjson"
)

// ID is a request's id. The zero value is that of a notification.
type ID struct {
	mcp.RequestId
	// Invalid is set, and the id left nil, for what MCP does not allow: anything but a string or an integer.
	Invalid bool
}

// UnmarshalJSON takes any value.
func (id *ID) UnmarshalJSON(data []byte) error {
	var read mcp.RequestId
	err := read.UnmarshalJSON(data)
	_, fraction := read.Value().(float64)
	*id = ID{RequestId: read}
	if err != nil || fraction || read.IsNil() {
		*id = ID{Invalid: true}
	}
	return nil
}

// BatchRevision is the one revision of MCP that has batches. It is also what an HTTP request that names none means.
const BatchRevision = "2025-03-26"

// MaxBatch is the most messages in one batch.
const MaxBatch = 100

// NotOneMessage is the refusal of anything but a request, a notification or a batch that the revision allows.
const NotOneMessage = "Send one JSON-RPC object at a time, with a method and a string or integer id. Batches, of 1 to 100 " +
	"such objects, belong to revision " + BatchRevision + " only."

// Batch returns the messages of a batch, or nothing if data is not one that can be served.
func Batch(data []byte) []json.RawMessage {
	var messages []json.RawMessage
	if !bytes.HasPrefix(bytes.TrimSpace(data), []byte("[")) || gjson.GetBytes(data, "#").Int() > MaxBatch ||
		json.Unmarshal(data, &messages) != nil {
		return nil
	}
	for i, message := range messages {
		if message[0] == '[' || gjson.GetBytes(message, "method").Str == string(mcp.MethodInitialize) {
			messages[i] = json.RawMessage("{}") // neither may stand in a batch, so it is refused as an empty object is
		}
	}
	return messages
}

// InvalidParams starts the message of an error that mcp-go can only report as an invalid request, and that [Amend]
// gives its proper code.
const InvalidParams = "invalid params: "

// maxAmended is the size past which an answer is not examined. Those that need amending are short.
const maxAmended = 16 << 10

// Amend corrects one encoded answer, since mcp-go has no hook for that.
func Amend(encoded []byte) []byte {
	if len(encoded) > maxAmended {
		return encoded
	}
	answer := gjson.ParseBytes(encoded)
	if failure := answer.Get("error"); failure.IsObject() {
		if answer.Get("id").Type == gjson.Null { // the schema allows no id, but not null
			encoded = Without(encoded, "id")
		}
		message := failure.Get("message").Str
		if failure.Get("code").Int() == mcp.INVALID_REQUEST && (strings.HasPrefix(message, "unparsable ") || strings.HasPrefix(message, InvalidParams)) {
			encoded = bytes.Replace(encoded, fmt.Appendf(nil, `"code":%d`, mcp.INVALID_REQUEST), fmt.Appendf(nil, `"code":%d`, mcp.INVALID_PARAMS), 1)
		}
	} else if result := answer.Get("result"); result.Get("resultType").Str == string(mcp.ResultTypeInputRequired) {
		// A request for input is not a resource, so it has neither contents nor a time to live.
		encoded = bytes.Replace(encoded, []byte(result.Raw), Without([]byte(result.Raw), "contents", "ttlMs", "cacheScope"), 1)
	}
	return encoded
}

// Without returns a JSON object without some of its own members. The rest, and what follows it, stay byte for byte.
func Without(object []byte, keys ...string) []byte {
	parsed, removed := gjson.ParseBytes(object), false
	var kept []string
	parsed.ForEach(func(key, value gjson.Result) bool {
		if slices.Contains(keys, key.Str) {
			removed = true
		} else {
			kept = append(kept, key.Raw+":"+value.Raw)
		}
		return true
	})
	if !removed || !parsed.IsObject() {
		return object
	}
	return append([]byte("{"+strings.Join(kept, ",")), object[bytes.LastIndexByte(object, '}'):]...)
}
