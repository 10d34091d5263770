package bind

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/big"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"gitlab-mcp/generated/vocab"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/textutil"
	"gitlab-mcp/internal/textutil/suggest"
)

// Text returns a scalar as it is written in a path, query or form. Null is empty.
func Text(value any) (string, bool) {
	switch v := value.(type) {
	case string:
		return v, true
	case json.Number:
		return v.String(), true
	case bool:
		return strconv.FormatBool(v), true
	}
	return "", value == nil
}

func coerceString(name string, param *catalog.Param, value any) (any, error) {
	text, ok := Text(value)
	list, isList := value.([]any)
	if isList {
		text, ok = joinScalars(list)
	}
	switch {
	case isList && param.Quirks().List == catalog.ListJSON:
		return list, nil
	case len(list) > 1 && param.Quirks().List == "":
		return nil, fmt.Errorf("%s must be text, not a list: give one value", name)
	case ok && param.Quirks().List == catalog.ListSpaces:
		return strings.Join(strings.Fields(strings.ReplaceAll(text, ",", " ")), " "), nil
	case !ok:
		return nil, fmt.Errorf("%s must be text, not %s", name, kindOf(value))
	case (text == "true" || text == "false") && slices.Contains(param.Enum, "yes"):
		text = map[string]string{"true": "yes", "false": "no"}[text]
	case param.Role.IsPlace():
		return fullPath(text), nil
	}
	return matchEnum(name, param, text)
}

// isName reports whether text, given for a number, is a name by which the object can be looked up. The title 1.0 is not
// the id 1.
func isName(param *catalog.Param, text string) bool {
	text = strings.TrimSpace(text)
	if param.Quirks().ByName != nil {
		return !textutil.OnlyDigits(strings.TrimPrefix(text, "#"))
	}
	return param.Name == catalog.MergeRequestIID && text != "" && !isJSONNumber(text) && !textutil.OnlyDigits(text) &&
		!strings.ContainsAny(text[:1], "#!$&%+") && !strings.ContainsAny(text, " :[")
}

func joinScalars(list []any) (string, bool) {
	texts := make([]string, len(list))
	for i, item := range list {
		text, ok := Text(item)
		if !ok {
			return "", false
		}
		texts[i] = text
	}
	return strings.Join(texts, ","), true
}

// fullPath returns a project's or group's path unescaped. Unlike a file's name, it cannot hold a percent sign.
func fullPath(text string) string {
	text = strings.TrimSpace(text)
	if strings.Contains(text, "://") {
		return text
	}
	for strings.Contains(text, "%") {
		unescaped, err := url.PathUnescape(text)
		if err != nil {
			break
		}
		text = unescaped
	}
	return strings.TrimSuffix(strings.Trim(text, "/"), ".git")
}

func matchEnum(name string, param *catalog.Param, text string) (string, error) {
	if len(param.Enum) == 0 || slices.Contains(param.Enum, text) {
		return text, nil
	}
	loose := strings.NewReplacer("-", "_", " ", "_")
	for _, allowed := range param.Enum {
		if strings.EqualFold(loose.Replace(allowed), loose.Replace(strings.TrimSpace(text))) {
			return allowed, nil
		}
	}
	return "", fmt.Errorf("%s cannot be %q%s It is one of %s",
		name, clip(text), cmp.Or(suggest.Question(text, param.Enum), "."), strings.Join(param.Enum, ", "))
}

// maxNumberLength bounds a number's text, because exact arithmetic on a long one is slow.
const maxNumberLength = 40

func coerceInteger(name string, param *catalog.Param, value any) (any, error) {
	text, _ := Text(value)
	digits, err := trimSigil(name, strings.TrimSpace(text))
	if err != nil {
		return nil, err
	}
	if param.Role == catalog.RoleAccessLevel {
		digits = cmp.Or(vocab.Words.AccessLevels[strings.ReplaceAll(strings.ToLower(digits), " ", "_")], digits)
	}
	whole, ok := wholeNumber(digits)
	if !ok {
		return nil, mismatch(name, "a whole number", param, value)
	}
	if _, err := matchEnum(name, param, whole); err != nil {
		return nil, err
	}
	return json.Number(whole), nil
}

// trimSigil removes the mark of a reference such as #12. It refuses a mark that belongs to another kind of object.
func trimSigil(name, text string) (string, error) {
	for _, sigil := range vocab.Words.Sigils {
		number, marked := strings.CutPrefix(text, sigil.Mark)
		switch {
		case marked && sigil.RefusedIn != "" && strings.Contains(name, sigil.RefusedIn):
			return "", fmt.Errorf("%s cannot be %q, which is a %s: use a %s action",
				name, clip(text), strings.ReplaceAll(sigil.Domain, "_", " "), sigil.Domain)
		case marked && strings.Contains(name, sigil.OnlyIn):
			return number, nil
		}
	}
	return text, nil
}

// wholeNumber returns the plain digits of 7, 007, 7.0 or 1e3, without passing through a float.
func wholeNumber(text string) (string, bool) {
	if len(text) > maxNumberLength {
		return "", false
	}
	if n, ok := new(big.Int).SetString(text, 10); ok {
		return n.String(), true
	}
	if _, exponent, _ := strings.Cut(strings.ToLower(text), "e"); len(exponent) > 3 || !isJSONNumber(text) {
		return "", false
	}
	if exact, ok := new(big.Rat).SetString(text); ok && exact.IsInt() {
		return exact.Num().String(), true
	}
	return "", false
}

func isJSONNumber(text string) bool {
	return text != "" && strings.ContainsRune("-0123456789", rune(text[0])) && json.Valid([]byte(text))
}

func coerceNumber(name string, param *catalog.Param, value any) (any, error) {
	text, _ := Text(value)
	text = strings.TrimSpace(text)
	if !isJSONNumber(text) {
		return nil, mismatch(name, "a number", param, value)
	}
	return json.Number(text), nil
}

func coerceBoolean(name string, param *catalog.Param, value any) (any, error) {
	text, _ := Text(value)
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "true", "yes", "1":
		return true, nil
	case "false", "no", "0":
		return false, nil
	}
	return nil, mismatch(name, "true or false", param, value)
}

func mismatch(name, wanted string, param *catalog.Param, value any) error {
	got := kindOf(value)
	if text, ok := Text(value); ok && value != nil && param.Role != catalog.RoleSecret {
		got = strconv.Quote(clip(text))
	}
	return fmt.Errorf("%s must be %s, not %s", name, wanted, got)
}
