package overlay

import (
	"fmt"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"gitlab-mcp/internal/catalog/declare"
)

// Pattern is a name, glob or route in the overlay that should match something. It remembers whether it did.
type Pattern struct {
	Text string
	File string
	Line int

	used  bool
	route *routePattern
}

// UnmarshalYAML reads the text and its line.
func (p *Pattern) UnmarshalYAML(node *yaml.Node) error {
	p.Line = node.Line
	return node.Decode(&p.Text)
}

// Errorf returns an error that starts with the pattern's file and line.
func (p *Pattern) Errorf(format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", p.File, p.Line, fmt.Errorf(format, args...))
}

// Use records that the pattern had an effect.
func (p *Pattern) Use() { p.used = true }

// Match reports whether the pattern, as a glob, matches the name.
func (p *Pattern) Match(name string) bool {
	matched := glob(p.Text, name)
	p.used = p.used || matched
	return matched
}

// MatchRoute reports whether the pattern, as a route, matches.
func (p *Pattern) MatchRoute(route Route) bool {
	pattern := p.compiled()
	matched := glob(pattern.method, route.Method) && matchSegments(pattern.segments, route.Segments)
	p.used = p.used || matched
	return matched
}

// PrefixOf returns how many of the route's segments the pattern covers as a path prefix, or -1. It records no use.
func (p *Pattern) PrefixOf(route Route) int {
	segments := p.compiled().segments
	if len(segments) > len(route.Segments) || !matchSegments(segments, route.Segments[:len(segments)]) {
		return -1
	}
	return len(segments)
}

// Patterns matches what any of its members does. Every member that matches is recorded as used.
type Patterns []*Pattern

// Match is [Pattern.Match] for any member.
func (ps Patterns) Match(name string) (matched bool) {
	for _, p := range ps {
		matched = p.Match(name) || matched
	}
	return matched
}

// MatchRoute is [Pattern.MatchRoute] for any member.
func (ps Patterns) MatchRoute(route Route) (matched bool) {
	for _, p := range ps {
		matched = p.MatchRoute(route) || matched
	}
	return matched
}

// Route is a method and a path whose placeholders have lost their names.
type Route struct {
	Method   string
	Segments []string
}

// Placeholder matches a path's placeholders.
var Placeholder = regexp.MustCompile(`\{[^{}/]*\}`)

// NewRoute takes a path relative to /api/v4.
func NewRoute(method, path string) Route {
	anonymous := Placeholder.ReplaceAllString(path, "{}")
	return Route{Method: method, Segments: strings.FieldsFunc(anonymous, func(r rune) bool { return r == '/' })}
}

// String returns the route's identity, such as "GET /projects/{}/issues".
func (r Route) String() string { return r.Method + " /" + strings.Join(r.Segments, "/") }

type routePattern struct {
	method   string
	segments []string
}

var scopeShorthands = map[string]string{"P": "projects", "G": "groups", "PG": "projects|groups"}

func (p *Pattern) compiled() *routePattern {
	if p.route == nil {
		method, path, found := strings.Cut(p.Text, " ")
		if !found {
			method, path = "*", p.Text
		}
		segments := NewRoute(method, path).Segments
		if len(segments) > 0 && scopeShorthands[segments[0]] != "" {
			segments = append([]string{scopeShorthands[segments[0]], "{}"}, segments[1:]...)
		}
		p.route = &routePattern{method: method, segments: segments}
	}
	return p.route
}

func matchSegments(pattern, segments []string) bool {
	switch {
	case len(pattern) == 0:
		return len(segments) == 0
	case pattern[0] == "**":
		return matchSegments(pattern[1:], segments) || (len(segments) > 0 && matchSegments(pattern, segments[1:]))
	}
	return len(segments) > 0 && glob(pattern[0], segments[0]) && matchSegments(pattern[1:], segments[1:])
}

// glob matches alternatives separated by "|". A malformed glob matches nothing, and so is reported.
func glob(pattern, name string) bool {
	if !strings.ContainsAny(pattern, "*?[|") {
		return pattern == name
	}
	for alternative := range strings.SplitSeq(pattern, "|") {
		if matched, _ := path.Match(alternative, name); matched {
			return true
		}
	}
	return false
}

// Table is a YAML mapping whose keys are patterns, in the order written.
type Table[T any] []Entry[T]

// Entry is one pair of a [Table].
type Entry[T any] struct {
	Key   *Pattern
	Value T
}

// ValueType makes a Table a [declare.Mapping].
func (Table[T]) ValueType() reflect.Type { return reflect.TypeFor[T]() }

// UnmarshalYAML reads the pairs, each key with its line.
func (t *Table[T]) UnmarshalYAML(decode func(any) error) error {
	var values map[string]T
	if err := decode(&values); err != nil {
		return err
	}
	var mapping declare.Node
	if err := decode(&mapping); err != nil {
		return err
	}
	for pair := range slices.Chunk(mapping.Content, 2) {
		*t = append(*t, Entry[T]{Key: &Pattern{Text: pair[0].Value, Line: pair[0].Line}, Value: values[pair[0].Value]})
	}
	return nil
}

// Get returns the last value under exactly this key, and records the use of every such entry.
func (t Table[T]) Get(key string) (value T, found bool) {
	for i := range t {
		if t[i].Key.Text == key {
			t[i].Key.Use()
			value, found = t[i].Value, true
		}
	}
	return value, found
}
