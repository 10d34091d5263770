package declare

import (
	"encoding/json"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"sync"

	"go.yaml.in/yaml/v3"

	"gitlab-mcp/internal/catalog"
)

// Param declares one input. Its zero value is an optional string.
type Param struct {
	Name     string       `yaml:"-"`
	Type     catalog.Type `yaml:"type"`
	Help     string       `yaml:"help"`
	Required bool         `yaml:"required"`
	Tier     catalog.Tier `yaml:"tier"`
	Role     catalog.Role `yaml:"role"`
	Enum     []string     `yaml:"enum"`
	// In is query or body. It defaults to the body where the method has one.
	In catalog.Location `yaml:"in"`
	// Wire is GitLab's name for the parameter, when it differs.
	Wire       string `yaml:"wire"`
	Items      *Param `yaml:"items"`
	Properties Params `yaml:"properties"`
	Format     string `yaml:"format"` // date or date-time
	// GID and Lookup turn the value into a global id for a GraphQL document, as in [catalog.GlobalID].
	GID string `yaml:"gid"`
	// InProject says that the document finds this id only inside the project that it names.
	InProject bool    `yaml:"in_project"`
	Lookup    *Lookup `yaml:"lookup"`
}

// Params is a YAML mapping from names to parameters, in the order written.
type Params []Param

// ValueType makes Params a [Mapping].
func (Params) ValueType() reflect.Type { return reflect.TypeFor[Param]() }

// UnmarshalYAML has the callback form, which keeps the decoder's refusal of an alias that contains itself.
func (p *Params) UnmarshalYAML(decode func(any) error) error {
	var byName map[string]Param
	if err := decode(&byName); err != nil {
		return err
	}
	var mapping Node
	if err := decode(&mapping); err != nil {
		return err
	}
	for pair := range slices.Chunk(mapping.Content, 2) {
		param := byName[pair[0].Value]
		param.Name = pair[0].Value
		*p = append(*p, param)
	}
	return nil
}

// Node captures a YAML node from inside a callback-form unmarshaler.
type Node struct{ *yaml.Node }

// UnmarshalYAML keeps the node.
func (n *Node) UnmarshalYAML(node *yaml.Node) error {
	n.Node = node
	return nil
}

var validName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[a-zA-Z0-9_.-]{1,64}$`) })

// ValidName reports whether every MCP client accepts the name as a property key.
func ValidName(name string) bool { return validName().MatchString(name) }

// CheckRole refuses a role that the call path does not know. The empty role is valid.
func CheckRole(role catalog.Role) error {
	roles := []catalog.Role{
		catalog.RoleProject, catalog.RoleNamespace, catalog.RoleUser,
		catalog.RoleQuickActions, catalog.RoleSecret, catalog.RoleDraft,
		catalog.RoleUsername, catalog.RoleAccessLevel, catalog.RolePageTitle, catalog.RoleResent,
	}
	if role != "" && !slices.Contains(roles, role) {
		return fmt.Errorf("unknown role %q: use one of %v", role, roles)
	}
	return nil
}

// Build converts the parameters.
func (p Params) Build() ([]catalog.Param, error) {
	var built []catalog.Param
	for i := range p {
		if !ValidName(p[i].Name) {
			return nil, fmt.Errorf("parameter name %q must be 1 to 64 letters, digits, _, . or -", p[i].Name)
		}
		param, err := p[i].build()
		if err != nil {
			return nil, fmt.Errorf("parameter %s: %w", p[i].Name, err)
		}
		built = append(built, param)
	}
	return built, nil
}

func (p *Param) build() (param catalog.Param, err error) {
	param = catalog.Param{
		Name: p.Name, Type: p.kind(), Help: p.Help, Required: p.Required, Tier: p.Tier, Role: p.Role, Enum: p.Enum,
		Format: p.Format,
	}
	types := []catalog.Type{
		catalog.String, catalog.Integer, catalog.Number, catalog.Boolean, catalog.Array, catalog.Object, catalog.File,
	}
	switch {
	case !slices.Contains(types, param.Type):
		return param, fmt.Errorf("unknown type %q: use one of %v", param.Type, types)
	case p.Items != nil && param.Type != catalog.Array:
		return param, fmt.Errorf("items needs type array, not %s", param.Type)
	case p.Properties != nil && param.Type != catalog.Object:
		return param, fmt.Errorf("properties needs type object, not %s", param.Type)
	case p.Format != "" && p.Format != "date" && p.Format != "date-time":
		return param, fmt.Errorf("unknown format %q: use date or date-time", p.Format)
	case p.In != "" && p.In != catalog.InQuery && p.In != catalog.InBody:
		return param, fmt.Errorf("unknown location %q: use query or body", p.In)
	}
	if err := CheckRole(p.Role); err != nil {
		return param, err
	}
	if param.Type == catalog.Array {
		param.Items = &catalog.Param{Type: catalog.String}
		if p.Items != nil {
			*param.Items, err = p.Items.build()
		}
		return param, err
	}
	param.Properties, err = p.Properties.Build()
	return param, err
}

func (p *Param) kind() catalog.Type {
	switch {
	case p.Type != "":
		return p.Type
	case p.Items != nil:
		return catalog.Array
	case p.Properties != nil:
		return catalog.Object
	}
	return catalog.String
}

// Values is a YAML mapping of constants by wire name, in the order written.
type Values []catalog.Value

// UnmarshalYAML stores each value as JSON.
func (v *Values) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind != yaml.MappingNode {
		return fmt.Errorf("line %d: expected a mapping of names to values", node.Line)
	}
	for pair := range slices.Chunk(node.Content, 2) {
		var value JSON
		if err := value.UnmarshalYAML(pair[1]); err != nil {
			return err
		}
		*v = append(*v, catalog.Value{Name: pair[0].Value, JSON: string(value)})
	}
	return nil
}

// Over returns base with these values added, replacing those of the same name.
func (v Values) Over(base []catalog.Value) []catalog.Value {
	kept := slices.DeleteFunc(slices.Clone(base), func(old catalog.Value) bool { return v.has(old.Name) })
	return append(kept, v...)
}

func (v Values) has(name string) bool {
	return slices.ContainsFunc(v, func(value catalog.Value) bool { return value.Name == name })
}

// JSON is any YAML value as JSON text. Mappings keep their order and dates stay as written.
type JSON string

// UnmarshalYAML converts the value.
func (j *JSON) UnmarshalYAML(node *yaml.Node) error {
	text, err := appendJSON(nil, node)
	*j = JSON(text)
	return err
}

func appendJSON(out []byte, node *yaml.Node) (_ []byte, err error) {
	if node.Kind == yaml.AliasNode {
		return nil, fmt.Errorf("line %d: write the value out: an alias is not allowed here", node.Line)
	}
	if node.Kind == yaml.ScalarNode {
		return appendScalar(out, node)
	}
	brackets := "[]"
	if node.Kind == yaml.MappingNode {
		brackets = "{}"
	}
	out = append(out, brackets[0])
	for i, child := range node.Content {
		if node.Kind == yaml.MappingNode && i%2 == 1 {
			out = append(out, ':')
		} else if i > 0 {
			out = append(out, ',')
		}
		if node.Kind == yaml.MappingNode && i%2 == 0 {
			child = &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: child.Value}
		}
		if out, err = appendJSON(out, child); err != nil {
			return nil, err
		}
	}
	return append(out, brackets[1]), nil
}

func appendScalar(out []byte, node *yaml.Node) ([]byte, error) {
	var value any = node.Value
	if tag := node.ShortTag(); tag != "!!str" && tag != "!!timestamp" {
		if err := node.Decode(&value); err != nil {
			return nil, err
		}
	}
	text, err := json.Marshal(value)
	if err != nil {
		return nil, fmt.Errorf("line %d: %s has no JSON form", node.Line, node.Value)
	}
	return append(out, text...), nil
}
