package config

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"gitlab-mcp/internal/textutil"
)

// value is a setting as one source gives it, not yet parsed.
type value struct {
	origin string   // for messages: a flag, a variable, or file, line and key
	items  []string // one text, or the entries of a YAML list or mapping
	listed bool     // items are entries
	folder string   // of the file that gave it; "" for a flag or variable
	getenv func(string) string

	// A section has these instead of items.
	file string
	node *yaml.Node
}

func (v value) text() string { return strings.Join(v.items, "\n") }

func isBlank(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

// tidy removes what copying and env files leave around a value: spaces, invisible marks and one pair of quotes.
func tidy(text string) string {
	text = strings.TrimFunc(text, isBlank)
	for _, pair := range [][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}, {"‘", "’"}} {
		inner, opened := strings.CutPrefix(text, pair[0])
		inner, closed := strings.CutSuffix(inner, pair[1])
		if opened && closed && !strings.Contains(inner, pair[1]) {
			return strings.TrimFunc(inner, isBlank)
		}
	}
	return text
}

func oneOf[T ~string](allowed ...T) func(value) (T, error) {
	return func(v value) (T, error) {
		if choice := T(strings.ToLower(v.text())); slices.Contains(allowed, choice) {
			return choice, nil
		}
		names := make([]string, len(allowed))
		for i, name := range allowed {
			names[i] = string(name)
		}
		last := len(names) - 1
		return "", fmt.Errorf("the value %s is not understood: use %s or %s", textutil.QuoteUnlessSecret(v.text()), strings.Join(names[:last], ", "), names[last])
	}
}

func (v value) boolean() (bool, error) {
	switch strings.ToLower(v.text()) {
	case "true", "1", "yes", "on":
		return true, nil
	case "false", "0", "no", "off":
		return false, nil
	}
	return false, fmt.Errorf("the value %s is not understood: use true or false", textutil.QuoteUnlessSecret(v.text()))
}

// either parses a boolean into one of two values.
func either[T any](ifTrue, ifFalse T) func(value) (T, error) {
	return func(v value) (T, error) {
		on, err := v.boolean()
		if on {
			return ifTrue, nil
		}
		return ifFalse, err
	}
}

func (v value) word() (string, error) {
	if strings.ContainsFunc(v.text(), func(r rune) bool { return isBlank(r) || unicode.IsControl(r) }) {
		return "", errors.New("the value holds a space, line break or invisible character: give it alone, in one piece")
	}
	return v.text(), nil
}

// split returns a list's entries without repeats. Text is a JSON array, or is cut at the separators.
func (v value) split(isSeparator func(rune) bool) []string {
	var entries []string
	for _, item := range v.items {
		var parts []string
		if json.Unmarshal([]byte(item), &parts) != nil || !strings.HasPrefix(item, "[") {
			parts = strings.FieldsFunc(item, isSeparator)
		}
		for _, part := range parts {
			part = tidy(part)
			if part != "" && !slices.Contains(entries, part) {
				entries = append(entries, part)
			}
		}
	}
	return entries
}

func (v value) names() ([]string, error) {
	names := v.split(func(r rune) bool { return r == ',' || r == ';' || isBlank(r) })
	for _, name := range names {
		if strings.ContainsAny(name, `"'“”‘’`) || strings.Count(name, "[") != strings.Count(name, "]") || name == "-" {
			return nil, fmt.Errorf("the entry %s is not understood: separate plain entries with commas", textutil.QuoteUnlessSecret(name))
		}
	}
	return names, nil
}

// allowlist returns the entries. It refuses an empty list, which could mean either nothing or everything.
func (v value) allowlist() ([]string, error) {
	names, err := v.names()
	if err == nil && len(names) == 0 {
		return nil, errors.New("the list has no entries: name what is allowed, or remove the setting to allow everything")
	}
	return names, err
}

func (v value) path() (string, error) { return v.absolute(v.text()) }

func (v value) paths() ([]string, error) {
	paths := v.split(func(r rune) bool { return !v.listed && (r == ',' || r == '\n' || r == filepath.ListSeparator) })
	for i, path := range paths {
		var err error
		if paths[i], err = v.absolute(path); err != nil {
			return nil, err
		}
	}
	return paths, nil
}

// absolute expands ~, and takes a relative path from the file that gave it or else from the working directory.
func (v value) absolute(path string) (string, error) {
	if rest, ok := strings.CutPrefix(filepath.ToSlash(path)+"/", "~/"); ok {
		home := cmp.Or(v.getenv("HOME"), v.getenv("USERPROFILE"))
		if home == "" {
			return "", errors.New("~ cannot be expanded because HOME is not set: give the full path")
		}
		path = filepath.Join(home, rest)
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(v.folder, path)
	}
	return filepath.Abs(path)
}
