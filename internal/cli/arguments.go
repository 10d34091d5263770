package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"gitlab-mcp/internal/server/msglimit"
)

// parseArguments turns the words after an action's id into its JSON parameters. Values stay text: the engine knows
// their types.
func parseArguments(words []string, stdin io.Reader) (json.RawMessage, error) {
	switch {
	case len(words) == 1 && words[0] == "-":
		text, err := io.ReadAll(io.LimitReader(stdin, msglimit.MaxBytes+1))
		if err != nil {
			return nil, fmt.Errorf("read stdin: %w", err)
		}
		if len(text) > msglimit.MaxBytes {
			return nil, fmt.Errorf("stdin holds more than the limit of %d bytes; upload a file by its path", msglimit.MaxBytes)
		}
		return jsonObject(text)
	case len(words) == 1 && strings.HasPrefix(strings.TrimSpace(words[0]), "{"):
		return jsonObject([]byte(words[0]))
	}
	params := map[string]any{}
	for _, word := range words {
		key, value, found := strings.Cut(word, "=")
		path := strings.Split(key, ".")
		switch {
		case !found || slices.Contains(path, "") || strings.HasPrefix(key, "{"):
			return nil, fmt.Errorf("%.100q is not key=value; give such pairs, or one JSON object, or - for stdin", word)
		case !utf8.ValidString(word):
			return nil, fmt.Errorf("the value of %q is not UTF-8 text; encode bytes as base64", key)
		case !assign(params, path, value):
			return nil, fmt.Errorf("%s is given both as a value and as an object; keep one", path[0])
		}
	}
	return json.Marshal(params)
}

func jsonObject(text []byte) (json.RawMessage, error) {
	var members map[string]json.RawMessage
	err := json.Unmarshal(text, &members)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, fmt.Errorf("the parameters are not valid JSON at byte %d: %w", syntax.Offset, err)
	}
	if err != nil || members == nil || !utf8.Valid(text) {
		return nil, errors.New(`the parameters must be one JSON object in UTF-8, such as {"project_id": 42}`)
	}
	return text, nil
}

// assign sets the member at a path, or adds to it. It fails if the path crosses a value or ends at an object.
func assign(object map[string]any, path []string, value string) bool {
	key := path[0]
	if len(path) > 1 {
		if object[key] == nil {
			object[key] = map[string]any{}
		}
		member, ok := object[key].(map[string]any)
		return ok && assign(member, path[1:], value)
	}
	switch earlier := object[key].(type) {
	case nil:
		object[key] = value
	case string:
		object[key] = []string{earlier, value}
	case []string:
		object[key] = append(earlier, value)
	default:
		return false
	}
	return true
}
