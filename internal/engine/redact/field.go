package redact

import (
	"slices"

	"gitlab-mcp/internal/catalog"
)

// IsSecret reports whether text under this field name is masked in the action's replies.
func (r *Redactor) IsSecret(a *catalog.Action, name string) bool {
	own := ownNames(a)
	return !r.RevealReplies && (slices.Contains(a.SecretFields, WholeBody) || own.match([]byte(name)) || r.everywhere([]byte(name)))
}

// Field is [Redactor.Reply] for the JSON value of one named field.
func (r *Redactor) Field(a *catalog.Action, name, value string) string {
	if r.RevealReplies {
		return value
	}
	own, data := ownNames(a), []byte(value)
	if _, replacement := r.field(&own, []byte(name), data, 0); replacement != nil {
		data = replacement
	}
	return string(r.Reply(a, data))
}
