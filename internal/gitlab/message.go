package gitlab

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/textutil"
)

const (
	maxMessageBytes = 2000 // bytes
	maxMessageDepth = 8
	// minSecretBytes keeps a value such as "1" from being blanked wherever it occurs.
	minSecretBytes = 6
)

// flatten returns the words of an error body in any of GitLab's shapes: a message that is text, a list or a map from
// field to problems; an OAuth error; GraphQL errors; or plain text.
func flatten(body []byte) string {
	if !gjson.ValidBytes(body) {
		return string(body)
	}
	root := gjson.ParseBytes(body)
	for _, path := range []string{"message", "error_description", "error", "errors.#.message", "errors"} {
		if parts := collect(nil, "", root.Get(path), 0); len(parts) > 0 {
			return shortenNames(strings.Join(slices.Compact(parts), "; "))
		}
	}
	return strings.Join(collect(nil, "", root, 0), "; ")
}

// shortenNames cuts the list in "a, b, … are missing", which can name hundreds of settings before it gives the reason.
func shortenNames(message string) string {
	const shown, reason = 8, " are missing, at least one"
	list, rest, found := strings.Cut(message, reason)
	names := strings.Split(list, ", ")
	if !found || len(names) <= 3*shown {
		return message
	}
	return fmt.Sprintf("%s (and %d more)%s%s", strings.Join(names[:shown], ", "), len(names)-shown, reason, rest)
}

func collect(parts []string, field string, value gjson.Result, depth int) []string {
	if value.Type == gjson.JSON && depth < maxMessageDepth {
		isObject := value.IsObject()
		value.ForEach(func(key, member gjson.Result) bool {
			name := field
			// Problems under these keys are about the whole object, not a field.
			if isObject && key.Str != "base" && key.Str != "error" {
				name = strings.TrimPrefix(field+"."+key.Str, ".")
			}
			parts = collect(parts, name, member, depth+1)
			return true
		})
		return parts
	}
	switch text := value.String(); {
	case text == "":
		return parts
	case field == "":
		return append(parts, text)
	default:
		return append(parts, field+": "+text)
	}
}

// quote makes a server's words fit for an error: without the credentials that it may have echoed, and on one line.
func (x *exchange) quote(text string) string {
	secrets := []string{x.bearer, url.QueryEscape(x.bearer)}
	for _, values := range x.headers {
		secrets = append(secrets, values...)
	}
	for _, secret := range secrets {
		if len(secret) >= minSecretBytes {
			text = strings.ReplaceAll(text, secret, "[hidden]")
		}
	}
	return oneLine(text)
}

func oneLine(text string) string {
	text = textutil.Fold(text)
	if len(text) > maxMessageBytes {
		return textutil.Head(text, maxMessageBytes) + "… (cut)"
	}
	return text
}
