package redact

import (
	"bytes"
	"encoding/json"
	"slices"

	"gitlab-mcp/internal/catalog"
)

const quotedMask = `"` + Mask + `"`

// Reply masks the secret fields of a JSON reply, at any depth, and the credentials in its URL fields. All other bytes
// stay as they are; with nothing to mask, the result is data itself. Null, empty and boolean values tell no secret
// and are kept.
func (r *Redactor) Reply(a *catalog.Action, data []byte) []byte {
	if r.RevealReplies {
		return data
	}
	if a != nil && slices.Contains(a.SecretFields, WholeBody) {
		return []byte(quotedMask)
	}
	if masked := r.scan(ownNames(a), data); masked != nil {
		return masked
	}
	return data
}

// scan returns data with its secrets masked, or nil if it has none.
func (r *Redactor) scan(own names, data []byte) (masked []byte) {
	copied := 0
	for at := 0; at < len(data); {
		quote := bytes.IndexByte(data[at:], '"')
		if quote < 0 {
			break
		}
		keyStart := at + quote
		at = stringEnd(data, keyStart)
		colon := skipSpace(data, at)
		if colon == len(data) || data[colon] != ':' {
			continue
		}
		start := skipSpace(data, colon+1)
		if start == len(data) {
			break
		}
		end, replacement := r.field(&own, unquote(data[keyStart:at]), data, start)
		if replacement != nil {
			masked = append(append(masked, data[copied:start]...), replacement...)
			copied = end
		}
		at = end
	}
	if masked == nil {
		return nil
	}
	return append(masked, data[copied:]...)
}

// field judges the value at data[start]. It returns where to scan on, and what replaces the bytes up to there, if
// anything. An action's own secret fields are masked whatever they hold, the catalog's only when they hold text.
func (r *Redactor) field(own *names, key, data []byte, start int) (end int, replacement []byte) {
	switch data[start] {
	case 'n', 't', 'f':
		return start, nil
	case '"':
		end = stringEnd(data, start)
		switch {
		case end-start <= len(`""`):
		case own.match(key) || r.everywhere(key):
			replacement = []byte(quotedMask)
		case (holdsURL(key) || holdsError(key)) && mayHoldCredentials(data[start:end]):
			text := string(unquote(data[start:end]))
			safe := maskURL(text, nil)
			if holdsError(key) {
				safe = maskURLsIn(text)
			}
			if safe != text {
				replacement, _ = json.Marshal(safe) // a string always encodes
			}
		}
		return end, replacement
	}
	if !own.match(key) {
		return r.members(own, key, data, start)
	}
	end = valueEnd(data, start)
	if value := string(data[start:end]); value == "[]" || value == "{}" {
		return end, nil
	}
	return end, []byte(quotedMask)
}

// members masks inside an object or list whose key says that its members may be secret. It returns what field does.
func (r *Redactor) members(own *names, key, data []byte, start int) (end int, replacement []byte) {
	if data[start] != '[' && data[start] != '{' {
		return start, nil
	}
	for i := range r.held {
		if held := &r.held[i]; held.holders.match(key) && !slices.Contains(own.exact, held.name) {
			wider := *own
			wider.exact = append(slices.Clip(own.exact), held.name)
			end = valueEnd(data, start)
			return end, r.scan(wider, data[start:end])
		}
	}
	first := skipSpace(data, start+1)
	if data[start] != '[' || first == len(data) || data[first] != '"' || !holdsURL(key) {
		return start, nil
	}
	end = valueEnd(data, start)
	replacement = maskURLs(data[start:end])
	if replacement == nil {
		return start, nil
	}
	return end, replacement
}

// maskURLs returns a JSON array of URLs with their credentials masked, or nil if there are none.
func maskURLs(array []byte) []byte {
	if !mayHoldCredentials(array) {
		return nil
	}
	var urls []string
	if json.Unmarshal(array, &urls) != nil {
		return nil
	}
	safe := make([]string, len(urls))
	for i, url := range urls {
		safe[i] = maskURL(url, nil)
	}
	if slices.Equal(safe, urls) {
		return nil
	}
	masked, _ := json.Marshal(safe) // strings always encode
	return masked
}

// stringEnd returns the index after the string that opens at data[start], or len(data) if it is not closed.
func stringEnd(data []byte, start int) int {
	for at := start + 1; ; at++ {
		quote := bytes.IndexByte(data[at:], '"')
		if quote < 0 {
			return len(data)
		}
		at += quote
		backslashes := 0
		for data[at-1-backslashes] == '\\' {
			backslashes++
		}
		if backslashes%2 == 0 {
			return at + 1
		}
	}
}

// valueEnd returns the index after the number, object or array that starts at data[start].
func valueEnd(data []byte, start int) int {
	depth := 0
	for at := start; at < len(data); at++ {
		switch data[at] {
		case '"':
			at = stringEnd(data, at) - 1
		case '{', '[':
			depth++
		case '}', ']':
			if depth == 0 {
				return at
			}
			depth--
			if depth == 0 {
				return at + 1
			}
		case ',', ' ', '\n', '\r', '\t':
			if depth == 0 {
				return at
			}
		}
	}
	return len(data)
}

func skipSpace(data []byte, at int) int {
	for at < len(data) && data[at] <= ' ' {
		at++
	}
	return at
}

// unquote returns the text of a JSON string, without a copy unless it has escapes.
func unquote(quoted []byte) []byte {
	if bytes.IndexByte(quoted, '\\') >= 0 {
		var text string
		if json.Unmarshal(quoted, &text) == nil {
			return []byte(text)
		}
	}
	return quoted[1 : len(quoted)-1]
}
