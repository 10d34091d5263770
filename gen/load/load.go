// Package load parses an OpenAPI document, mending only what would stop kin-openapi from reading it.
package load

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
	"go.yaml.in/yaml/v3"
)

// orderKey records the order in which a schema's properties were written, which kin-openapi's maps lose.
const orderKey = "x-property-order"

// Parse reads a YAML or JSON document and resolves its references. It never follows one to another file.
func Parse(data []byte) (*openapi3.T, error) {
	var root yaml.Node
	if err := yaml.Unmarshal(withoutJSONEscapes(data), &root); err != nil {
		return nil, fmt.Errorf("not YAML or JSON: %w", err)
	}
	if len(root.Content) == 0 {
		return nil, errors.New("the document is empty")
	}
	converter := converter{budget: 10*len(data) + 1000}
	tree, err := converter.value(root.Content[0], false, 0)
	if err != nil {
		return nil, err
	}
	top, _ := tree.(map[string]any)
	if version, _ := top["openapi"].(string); !strings.HasPrefix(version, "3.") {
		return nil, errors.New("not an OpenAPI 3 document: GitLab's is doc/api/openapi/openapi_v3.yaml")
	}
	text, err := json.Marshal(tree)
	if err != nil {
		return nil, err
	}
	document, err := openapi3.NewLoader().LoadFromData(text)
	if err != nil {
		return nil, fmt.Errorf("not a readable OpenAPI document: %w", err)
	}
	for _, item := range document.Paths.Map() {
		if item != nil && len(item.Operations()) > 0 {
			return document, nil
		}
	}
	return nil, errors.New("the document has no paths with an operation: it may be cut short")
}

var jsonEscape = regexp.MustCompile(`\\[\\/]|(?:\\u[dD][89a-fA-F][0-9a-fA-F]{2})+`)

// withoutJSONEscapes decodes the escapes that JSON has and the YAML parser refuses: of a slash and of an emoji.
func withoutJSONEscapes(data []byte) []byte {
	if !json.Valid(data) {
		return data
	}
	return jsonEscape.ReplaceAllFunc(data, func(escape []byte) []byte {
		var text string
		if escape[1] == '\\' || json.Unmarshal([]byte(`"`+string(escape)+`"`), &text) != nil {
			return escape
		}
		return []byte(text)
	})
}

// PropertyNames returns a schema's property names in the document's order, then any added since.
func PropertyNames(schema *openapi3.Schema) []string {
	var names []string
	written, _ := schema.Extensions[orderKey].([]any)
	for _, entry := range written {
		if name, _ := entry.(string); schema.Properties[name] != nil && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(schema.Properties)) {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// SetProperty adds or replaces a property; a new one comes last in [PropertyNames].
func SetProperty(schema *openapi3.Schema, name string, property *openapi3.Schema) {
	var order []any
	for _, known := range append(PropertyNames(schema), name) {
		order = append(order, known)
	}
	extensions := map[string]any{}
	maps.Copy(extensions, schema.Extensions)
	extensions[orderKey] = order
	schema.Extensions = extensions
	schema.WithProperty(name, property)
}

// converter turns YAML nodes into JSON values. Its budget bounds what aliases can expand to.
type converter struct{ budget int }

func (c *converter) value(node *yaml.Node, isProperties bool, depth int) (any, error) {
	c.budget--
	if c.budget < 0 || depth > 200 {
		return nil, fmt.Errorf("line %d: aliases or nesting expand without end", node.Line)
	}
	switch node.Kind {
	case yaml.AliasNode:
		return c.value(node.Alias, isProperties, depth+1)
	case yaml.MappingNode:
		return c.mapping(node, isProperties, depth)
	case yaml.SequenceNode:
		list := make([]any, len(node.Content))
		for i, child := range node.Content {
			var err error
			list[i], err = c.value(child, false, depth+1)
			if err != nil {
				return nil, err
			}
		}
		return list, nil
	}
	switch node.ShortTag() {
	case "!!int", "!!float", "!!bool", "!!null":
		var scalar any
		err := node.Decode(&scalar)
		return scalar, err
	}
	return node.Value, nil
}

func (c *converter) mapping(node *yaml.Node, isProperties bool, depth int) (map[string]any, error) {
	object := make(map[string]any, len(node.Content)/2)
	for pair := range slices.Chunk(node.Content, 2) {
		key, child := pair[0].Value, pair[1]
		nested := !isProperties && child.Kind == yaml.MappingNode
		if nested && key == "format" {
			continue // GitLab 18.9 has schemas with a map where the format's name belongs
		}
		if nested && key == "properties" {
			var order []string
			for property := range slices.Chunk(child.Content, 2) {
				order = append(order, property[0].Value)
			}
			object[orderKey] = order
		}
		var err error
		object[key], err = c.value(child, nested && key == "properties", depth+1)
		if err != nil {
			return nil, err
		}
	}
	return object, nil
}
