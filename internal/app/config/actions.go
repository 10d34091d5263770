package config

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"gitlab-mcp/internal/catalog/declare"
	"gitlab-mcp/internal/textutil/suggest"
)

// Declaration is one entry of the file's actions. Only its form has been checked.
type Declaration struct {
	declare.Action
	Place string // file:line
}

func (l *loader) readActions(section value) error {
	if section.node == nil {
		return nil
	}
	if section.node.Kind != yaml.SequenceNode {
		return fmt.Errorf(`%s: expected a list, each entry starting with "- id: domain.name"`, section.origin)
	}
	var problems []error
	for _, entry := range section.node.Content {
		declared := Declaration{Place: fmt.Sprintf("%s:%d", section.file, entry.Line)}
		if line, err := decodeAction(target(entry), &declared.Action); err != nil {
			problems = append(problems, fmt.Errorf("%s:%d: %w", section.file, line, err))
		}
		l.Actions = append(l.Actions, declared)
	}
	return errors.Join(problems...)
}

// decodeAction takes one key at a time, because not every error of the decoder has a line.
func decodeAction(entry *yaml.Node, action *declare.Action) (line int, err error) {
	if entry.Kind != yaml.MappingNode {
		return entry.Line, errors.New(`expected an action, starting with "- id: domain.name"`)
	}
	for pair := range slices.Chunk(entry.Content, 2) {
		if err := (&yaml.Node{Kind: yaml.MappingNode, Content: pair}).Decode(action); err != nil {
			if wrong, ok := errors.AsType[*yaml.TypeError](err); ok {
				err = errors.New(rewordTypeError(wrong.Errors[0]))
			}
			return pair[0].Line, fmt.Errorf("%s: %w", pair[0].Value, err)
		}
	}
	return checkNode(entry, reflect.TypeFor[declare.Action]())
}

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
	}
	return place + "expected a single value: put text that starts with { or [ in quotes"
}

// checkNode refuses what decoding a node lets pass: unknown and repeated keys, and damaged text. The node must have
// been decoded first, which rules out an alias that contains itself.
func checkNode(node *yaml.Node, kind reflect.Type) (line int, err error) {
	if strings.ContainsRune(node.Value, utf8.RuneError) {
		return node.Line, errors.New("the line is not UTF-8: save the file as UTF-8")
	}
	if kind.Kind() == reflect.Pointer {
		kind = kind.Elem()
	}
	if node.Kind == yaml.AliasNode && (kind.Kind() == reflect.Struct || kind == reflect.TypeFor[declare.Params]()) {
		node = node.Alias
	}
	seen := map[string]bool{}
	for i, child := range node.Content {
		inner := reflect.TypeFor[string]()
		if node.Kind == yaml.MappingNode && i%2 == 1 {
			key := node.Content[i-1]
			if seen[key.Value] {
				return key.Line, fmt.Errorf("%s is set twice: keep one", key.Value)
			}
			seen[key.Value] = true
			if inner, err = memberType(kind, key.Value); err != nil {
				return key.Line, err
			}
		}
		if line, err := checkNode(child, inner); err != nil {
			return line, err
		}
	}
	return 0, nil
}

func memberType(kind reflect.Type, key string) (reflect.Type, error) {
	if kind == reflect.TypeFor[declare.Params]() {
		return kind.Elem(), nil
	}
	if kind.Kind() != reflect.Struct {
		return reflect.TypeFor[string](), nil
	}
	var keys []string
	for field := range kind.Fields() {
		switch name, _, _ := strings.Cut(field.Tag.Get("yaml"), ","); name {
		case "-":
		case key:
			return field.Type, nil
		default:
			keys = append(keys, name)
		}
	}
	return nil, fmt.Errorf("unknown key %s: did you mean %q? The keys here are %s",
		shown(key), suggest.Nearest(key, keys), strings.Join(keys, ", "))
}
