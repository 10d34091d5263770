package config

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"gitlab-mcp/internal/textutil"
	"gitlab-mcp/internal/textutil/suggest"
)

const (
	maxFileBytes = 1 << 20
	versionKey   = "version"
)

// readStart reads just enough to tell whether a file is too large.
func readStart(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, maxFileBytes+1))
}

func readFile(path string, table []setting) (map[string]value, error) {
	data, err := readStart(path)
	if err != nil {
		return nil, fmt.Errorf("the settings file (--config, GITLAB_MCP_CONFIG) cannot be read: %w", err)
	}
	if len(data) > maxFileBytes {
		return nil, fmt.Errorf("%s is larger than 1 MiB: point GITLAB_MCP_CONFIG at a YAML file of settings", path)
	}
	return parseFile(path, data, table)
}

// parseFile returns the file's values by key. Keys without a value are left out.
func parseFile(path string, data []byte, table []setting) (map[string]value, error) {
	root, err := parseYAML(decode(data))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if root == nil {
		return nil, nil
	}
	if root.Kind != yaml.MappingNode {
		return nil, fmt.Errorf(`%s:%d: expected lines such as "read_only: true", with a space after the colon`, path, root.Line)
	}
	return parseMapping(path, root, table)
}

func parseMapping(path string, root *yaml.Node, table []setting) (map[string]value, error) {
	keys := []string{versionKey}
	for _, s := range table {
		keys = append(keys, s.key)
	}
	values, lines := map[string]value{}, map[string]int{}
	var problems []error
	for pair := range slices.Chunk(root.Content, 2) {
		key, node, place := pair[0].Value, pair[1], fmt.Sprintf("%s:%d", path, pair[0].Line)
		v := value{origin: place + ": " + key, folder: filepath.Dir(path)}
		switch i := slices.Index(keys, key); {
		case i < 0 && !slices.Contains(keys, instancesKey) && slices.ContainsFunc(settings(), func(s setting) bool { return s.key == key }):
			problems = append(problems, fmt.Errorf("%s holds for every instance: move it to the top level", v.origin))
		case i < 0 && (key == "token_env" || key == "token_file"):
			problems = append(problems, fmt.Errorf("%s belongs to an entry of instances: move it there, or set GITLAB_TOKEN", v.origin))
		case i < 0:
			nearest := suggest.Nearest(strings.TrimPrefix(strings.ToLower(key), "gitlab_"), keys)
			problems = append(problems, fmt.Errorf("%s: unknown key %s: did you mean %q?", place, textutil.QuoteUnlessSecret(key), nearest))
		case lines[key] != 0:
			problems = append(problems, fmt.Errorf("%s is already set on line %d: keep one", v.origin, lines[key]))
		case key == versionKey:
			if version := tidy(node.Value); node.Kind != yaml.ScalarNode || version != "1" && version != "1.0" && !isEmpty(node) {
				problems = append(problems, fmt.Errorf("%s: only version 1 is understood: correct it, or upgrade gitlab-mcp", v.origin))
			}
		case table[i-1].shape == section:
			v.file, v.node = path, target(node)
			if !isEmpty(v.node) {
				values[key] = v
			}
		case (key == "allowed_projects" || key == "toolsets") && isEmpty(node) && node.Value == "":
			problems = append(problems, fmt.Errorf("%s has no entries, which would allow everything: add one, or remove the key", v.origin))
		default:
			if err := v.fill(node, table[i-1].shape); err != nil {
				problems = append(problems, fmt.Errorf("%s: %w", v.origin, err))
			} else if v.listed || v.text() != "" {
				values[key] = v
			}
		}
		lines[key] = pair[0].Line
	}
	return values, errors.Join(problems...)
}

// decode returns UTF-8 text with plain line ends, from UTF-8 or UTF-16. Bytes of another encoding become U+FFFD,
// which is harmless in a comment and refused in a value.
func decode(data []byte) string {
	var order binary.ByteOrder
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}) || len(data) > 1 && data[0] != 0 && data[1] == 0:
		order = binary.LittleEndian
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}) || len(data) > 1 && data[0] == 0:
		order = binary.BigEndian
	}
	text := strings.ToValidUTF8(string(data), string(utf8.RuneError))
	if order != nil {
		units := make([]uint16, len(data)/2)
		for i := range units {
			units[i] = order.Uint16(data[2*i:])
		}
		text = string(utf16.Decode(units))
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\uFEFF", "", "\u00A0", " ").Replace(text)
	lines := strings.Split(strings.TrimRight(text, "\x1a"), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \t") // YAML rejects a tab on an otherwise empty line
		if strings.HasPrefix(line, "```") {       // copied along from a page or chat
			lines[i] = ""
		}
	}
	return strings.Join(lines, "\n")
}

// parseYAML returns the one document in text, or nil if there is none.
func parseYAML(text string) (*yaml.Node, error) {
	var root *yaml.Node
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		var document yaml.Node
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			return root, nil
		}
		if err != nil {
			// What the parser quotes is the file's own text, perhaps the token.
			problem, _, _ := strings.Cut(strings.TrimPrefix(err.Error(), "yaml: "), "anchor '")
			if strings.TrimSpace(problem) == "unknown" {
				problem = "a value starts with *"
			}
			return nil, fmt.Errorf(`not valid YAML: %s. Indent with spaces, put a space after each colon, and put 'single quotes' around a value that starts with * or holds \ or ": "`, problem)
		}
		if len(document.Content) == 0 || isEmpty(document.Content[0]) {
			continue
		}
		if root != nil {
			return nil, fmt.Errorf("line %d starts a second YAML document: remove the ---", document.Line)
		}
		root = document.Content[0]
	}
}

func isEmpty(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.Tag == "!!null" }

func target(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

// fill takes a node's text as it was typed, so that 007 or 1e3 is not read as a number.
func (v *value) fill(node *yaml.Node, s shape) error {
	node = target(node)
	entries, perEntry := []*yaml.Node{node}, 1
	switch {
	case isEmpty(node):
		return nil
	case node.Kind == yaml.ScalarNode:
	case node.Kind == yaml.SequenceNode && (s == list || s == mapping):
		entries, v.listed = node.Content, true
	case node.Kind == yaml.MappingNode && s == mapping:
		entries, perEntry, v.listed = node.Content, 2, true
	case s == list:
		return errors.New("expected a list, or entries separated by commas")
	default:
		return errors.New("expected a single value")
	}
	for entry := range slices.Chunk(entries, perEntry) {
		// An unquoted "- Name: value" is a mapping of one pair.
		if first := target(entry[0]); s == mapping && perEntry == 1 && first.Kind == yaml.MappingNode && len(first.Content) == 2 {
			entry = first.Content
		}
		texts := make([]string, len(entry))
		for i, part := range entry {
			part = target(part)
			switch {
			case part.Kind != yaml.ScalarNode || isEmpty(part) || part.Style&yaml.TaggedStyle != 0 && part.Tag != "!!str":
				return fmt.Errorf("line %d is empty or not plain text: put the value in quotes", part.Line)
			case strings.ContainsRune(part.Value, utf8.RuneError):
				return fmt.Errorf("line %d is not UTF-8: save the file as UTF-8", part.Line)
			}
			texts[i] = tidy(part.Value)
		}
		v.items = append(v.items, strings.Join(texts, ": "))
	}
	return nil
}
