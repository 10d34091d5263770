package declare

import (
	"cmp"
	"encoding"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"gitlab-mcp/internal/textutil"
	"gitlab-mcp/internal/textutil/suggest"
)

// Mapping is a type that decodes a YAML mapping with keys of the writer's choice. [Decode] checks each of its values
// against ValueType.
type Mapping interface{ ValueType() reflect.Type }

// Decode fills a struct from a YAML mapping, and returns the first fault with its line. Unknown and repeated keys and
// damaged text are faults too. It takes one key at a time, because not every error of the decoder has a line.
func Decode[T any](mapping *yaml.Node, into *T) (line int, err error) {
	for pair := range slices.Chunk(mapping.Content, 2) {
		single := &yaml.Node{Kind: yaml.MappingNode, Content: pair}
		err := single.Decode(into)
		if wrong, ok := errors.AsType[*yaml.TypeError](err); ok {
			return pair[0].Line, fmt.Errorf("%s: %s", pair[0].Value, rewordTypeError(wrong.Errors[0]))
		}
		if err != nil {
			line, found := checkNode(single, reflect.TypeFor[T](), false)
			return cmp.Or(line, pair[0].Line), fmt.Errorf("%s: %w", pair[0].Value, cmp.Or(found, err))
		}
	}
	return checkNode(mapping, reflect.TypeFor[T](), true)
}

// rewordTypeError says what was expected in YAML's terms instead of Go's.
func rewordTypeError(problem string) string {
	place, rest, mistyped := strings.Cut(problem, "cannot unmarshal")
	switch _, wanted, _ := strings.Cut(rest, " into "); {
	case !mistyped:
		return problem
	case strings.HasPrefix(wanted, "[]"):
		return place + "expected a list, such as [a, b]"
	case strings.HasPrefix(wanted, "map["), wanted == "declare.Param", wanted == "declare.Lookup":
		return place + "expected a mapping, such as {name: value}"
	case wanted == "bool":
		return place + "expected true or false"
	case wanted != "string" && !strings.HasPrefix(wanted, "catalog.") && !strings.HasPrefix(wanted, "declare."):
		return problem // a type of the generator's
	}
	return place + "expected a single value: put text that starts with { or [ in quotes"
}

// checkNode finds what decoding lets pass or reports without a line. It follows aliases only in a node that was decoded,
// which rules out one that contains itself.
func checkNode(node *yaml.Node, kind reflect.Type, decoded bool) (line int, err error) {
	if strings.ContainsRune(node.Value, utf8.RuneError) {
		return node.Line, errors.New("the line is not UTF-8: save the file as UTF-8")
	}
	if kind.Kind() == reflect.Pointer {
		kind = kind.Elem()
	}
	if text, ok := reflect.New(kind).Interface().(encoding.TextUnmarshaler); ok && node.Tag == "!!str" {
		return node.Line, text.UnmarshalText([]byte(node.Value))
	}
	if decoded && node.Kind == yaml.AliasNode && (kind.Kind() == reflect.Struct || kind.Implements(reflect.TypeFor[Mapping]())) {
		node = node.Alias
	}
	seen := map[string]bool{}
	for i, child := range node.Content {
		inner := reflect.TypeFor[string]()
		if node.Kind == yaml.SequenceNode && kind.Kind() == reflect.Slice {
			inner = kind.Elem()
		} else if node.Kind == yaml.MappingNode && i%2 == 1 {
			key := node.Content[i-1]
			if seen[key.Value] {
				return key.Line, fmt.Errorf("%s is set twice: keep one", key.Value)
			}
			seen[key.Value] = true
			inner, err = memberType(kind, key.Value)
			if err != nil {
				return key.Line, err
			}
		}
		if line, err := checkNode(child, inner, decoded); err != nil {
			return line, err
		}
	}
	return 0, nil
}

// memberType returns the type of the value under a key, or an error that names the nearest key of a struct.
func memberType(kind reflect.Type, key string) (reflect.Type, error) {
	if mapping, ok := reflect.New(kind).Interface().(Mapping); ok {
		return mapping.ValueType(), nil
	}
	if kind.Kind() == reflect.Map {
		return kind.Elem(), nil
	}
	if kind.Kind() != reflect.Struct {
		return reflect.TypeFor[string](), nil
	}
	var keys []string
	for _, field := range reflect.VisibleFields(kind) {
		tag, _, _ := strings.Cut(field.Tag.Get("yaml"), ",")
		switch name := cmp.Or(tag, strings.ToLower(field.Name)); {
		case name == "-" || field.Anonymous || !field.IsExported():
		case name == key:
			return field.Type, nil
		default:
			keys = append(keys, name)
		}
	}
	return nil, fmt.Errorf("unknown key %s: did you mean %q? The keys here are %s",
		textutil.QuoteUnlessSecret(key), suggest.Nearest(key, keys), strings.Join(keys, ", "))
}
