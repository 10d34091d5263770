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

	"gitlab-mcp/internal/catalog"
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
	if list, isList := value.([]any); isList && (len(list) <= 1 || !isProse(param)) {
		text, ok = joinScalars(list)
	}
	switch {
	case !ok:
		return nil, fmt.Errorf("%s must be text, not %s", name, kindOf(value))
	case (text == "true" || text == "false") && slices.Contains(param.Enum, "yes"):
		text = map[string]string{"true": "yes", "false": "no"}[text]
	case param.Role.IsPlace():
		return fullPath(text), nil
	}
	return matchEnum(name, param, text)
}

// isProse reports whether a parameter holds one text, which joining a list with commas would damage.
func isProse(param *catalog.Param) bool {
	lastWord := param.Name[strings.LastIndexByte(param.Name, '_')+1:]
	return param.Role == catalog.RoleQuickActions || param.Role == catalog.RoleSecret ||
		slices.Contains([]string{"content", "body", "description", "message", "note", "text", "title", "value"}, lastWord)
}

func joinScalars(list []any) (string, bool) {
	texts := make([]string, len(list))
	for i, item := range list {
		var ok bool
		if texts[i], ok = Text(item); !ok {
			return "", false
		}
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
	return "", fmt.Errorf("%s cannot be %q; did you mean %q? It is one of %s",
		name, clip(text), suggest.Nearest(text, param.Enum), strings.Join(param.Enum, ", "))
}

// longestNumber keeps absurd digit strings away from exact arithmetic.
const longestNumber = 40

func coerceInteger(name string, param *catalog.Param, value any) (any, error) {
	text, _ := Text(value)
	digits := strings.TrimSpace(text)
	// GitLab's references. A milestone's %3 and an epic's &3 are iids: as an id they would name another object.
	sigils := "#!$"
	if strings.Contains(name, "iid") {
		sigils += "&%"
	}
	if strings.HasPrefix(digits, "!") && strings.Contains(name, "issue") {
		return nil, fmt.Errorf("%s cannot be %q, which is a merge request: use a merge_request action", name, clip(digits))
	}
	if len(digits) > 1 && strings.ContainsRune(sigils, rune(digits[0])) {
		digits = digits[1:]
	}
	if param.Role == catalog.RoleAccessLevel {
		digits = accessLevel(digits)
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

// accessLevel returns the number of a named role, and any other text as it is.
func accessLevel(text string) string {
	levels := map[string]string{
		"no_access": "0", "minimal_access": "5", "guest": "10", "planner": "15", "reporter": "20", "developer": "30",
		"maintainer": "40", "owner": "50", "admin": "60",
	}
	return cmp.Or(levels[strings.ReplaceAll(strings.ToLower(text), " ", "_")], text)
}

// wholeNumber returns the plain digits of 7, 007, 7.0 or 1e3, without passing through a float.
func wholeNumber(text string) (string, bool) {
	if len(text) > longestNumber {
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
	if text = strings.TrimSpace(text); !isJSONNumber(text) {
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
