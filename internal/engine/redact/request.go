package redact

import (
	"cmp"
	"encoding/json"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"

	"gitlab-mcp/generated/vocab"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/textutil"
)

// minSecretLength is the shortest value that is masked in a message. One such as "1" would mask every digit.
const minSecretLength = 4

// minFieldSecret is the shortest word after a secret field's name that is taken for its value.
const minFieldSecret = 6

var (
	urlPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[a-zA-Z][a-zA-Z0-9+]*://[^\s"<>]+`) })
	// fieldPattern matches a field of an error's body whose value is one word, and no word of a sentence.
	fieldPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`([\w.]+): ([^\s;]*[A-Z0-9_/+-][^\s;]*[^\s;.,])`) })
	tokenPattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\b(?:` + strings.Join(vocab.Words.TokenPrefixes, "|") + `)[\w.-]{7,}[\w-]`)
	})
)

// Values returns a copy of a call's parameters with the secret ones masked.
func (r *Redactor) Values(a *catalog.Action, values map[string]any) map[string]any {
	return r.maskValues(a, values, func(string) {})
}

// Message masks, in an error or a log line, the secrets among a call's parameters, the credentials in URLs and
// anything shaped like a GitLab token. The action and the values may be nil.
func (r *Redactor) Message(a *catalog.Action, values map[string]any, text string) string {
	var spellings []string
	r.maskValues(a, values, func(secret string) {
		if len(secret) >= minSecretLength {
			quoted, _ := json.Marshal(secret) // a string always encodes
			spellings = append(spellings,
				secret, url.QueryEscape(secret), url.PathEscape(secret), string(quoted[1:len(quoted)-1]))
			if folded := textutil.Fold(secret); len(folded) >= minSecretLength { // as GitLab's words are quoted
				spellings = append(spellings, folded)
			}
		}
	})
	if len(spellings) > 0 {
		// The longest first, so that a secret which starts with another is masked whole.
		slices.SortFunc(spellings, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
		pairs := []string{Mask, Mask}
		for _, spelling := range spellings {
			pairs = append(pairs, spelling, Mask)
		}
		text = strings.NewReplacer(pairs...).Replace(maskCut(text, spellings))
	}
	text = fieldPattern().ReplaceAllStringFunc(maskURLsIn(text), func(field string) string {
		name, value, _ := strings.Cut(field, ": ")
		isAction := strings.Contains(name, ".") // such as access.create_token
		if !isAction && len(value) >= minFieldSecret && r.everywhere([]byte(name)) && !strings.Contains(value, Mask) {
			return name + ": " + Mask
		}
		return field
	})
	return tokenPattern().ReplaceAllLiteralString(text, Mask)
}

// maskCut masks the start of a secret whose end was cut off at an ellipsis.
func maskCut(text string, secrets []string) string {
	pieces := strings.Split(text, "…")
	for i, piece := range pieces[:len(pieces)-1] {
		longest := 0
		for _, secret := range secrets {
			for n := min(len(secret), len(piece)); n > max(longest, minSecretLength-1); n-- {
				if strings.HasSuffix(piece, secret[:n]) {
					longest = n
				}
			}
		}
		if longest > 0 {
			pieces[i] = piece[:len(piece)-longest] + Mask
		}
	}
	return strings.Join(pieces, "…")
}

func (r *Redactor) maskValues(a *catalog.Action, values map[string]any, found func(string)) map[string]any {
	m := masker{Redactor: r, own: ownNames(a), found: found}
	root := &catalog.Param{}
	if a != nil {
		root.Properties = a.Params
	}
	return m.object(root, values, false)
}

// masker copies parameters, and calls found with each secret that it leaves out.
type masker struct {
	*Redactor
	own   names
	found func(secret string)
}

func (m *masker) object(param *catalog.Param, members map[string]any, secret bool) map[string]any {
	if members == nil {
		return nil
	}
	masked := make(map[string]any, len(members))
	for name, value := range members {
		masked[name] = m.value(name, param.Property(name), value, secret || m.own.match([]byte(name)))
	}
	return masked
}

func (m *masker) value(name string, param *catalog.Param, value any, secret bool) any {
	if param == nil {
		param = &catalog.Param{}
	}
	secret = secret || param.Role == catalog.RoleSecret
	switch value := value.(type) {
	case map[string]any:
		return m.object(param, value, secret)
	case []any:
		masked := make([]any, len(value))
		for i, item := range value {
			masked[i] = m.value(name, param.Items, item, secret)
		}
		return masked
	case json.Number:
		if secret {
			m.found(value.String())
			return Mask
		}
	case string:
		if value != "" && (secret || m.everywhere([]byte(name))) {
			m.found(value)
			return Mask
		}
		if holdsURL([]byte(name)) {
			return maskURL(value, m.found)
		}
	}
	return value
}
