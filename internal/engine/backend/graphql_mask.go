package backend

import (
	"strings"
	"unicode"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/redact"
	"gitlab-mcp/internal/gitlab/graphql"
)

// mask redacts a reply by the schema's names for its fields, since its keys are the caller's choice. A field is judged
// as written, as REST would spell it (api_token), and after its holder (ci_variables.value).
func (b Backend) mask(action *catalog.Action, document *graphql.Document, data gjson.Result) gjson.Result {
	secret := map[[2]string]bool{}
	return document.Rewrite(data, func(holder, name, raw string) string {
		key := [2]string{holder, name}
		if _, judged := secret[key]; !judged {
			for _, spelling := range []string{name, snakeCase(name), snakeCase(holder + "." + name)} {
				secret[key] = secret[key] || b.Redactor.IsSecret(action, spelling)
			}
		}
		switch {
		case raw == "null" || raw == "true" || raw == "false" || raw == `""`:
			return raw
		case secret[key]:
			return `"` + redact.Mask + `"`
		}
		return b.Redactor.Field(action, snakeCase(name), raw) // credentials in a URL, or inside a JSON scalar
	})
}

// snakeCase spells a GraphQL name as REST would, dropping what could not be in a field's name.
func snakeCase(name string) string {
	var snake strings.Builder
	for _, r := range name {
		switch {
		case unicode.IsUpper(r):
			snake.WriteString("_" + string(unicode.ToLower(r)))
		case r == '_' || r == '.' || unicode.IsLetter(r) || unicode.IsDigit(r):
			snake.WriteRune(r)
		}
	}
	return snake.String()
}
