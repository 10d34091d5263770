package gitlabtest

import (
	"bytes"
	"cmp"
	_ "embed"
	"encoding/json"
	"regexp"
	"strings"
	"sync"

	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v3"
)

//go:embed entities.yaml
var entitiesFile []byte

// entity is the fields that GitLab shows of an object on some routes, in its order. entities.yaml explains the notation.
type entity []entityField

type entityField struct {
	name     string
	nested   string // the entity of its value
	source   string // the path of its value, if that is kept under another name
	fallback string // JSON for a field that the stand-in does not keep; empty leaves it out
}

type entityTable struct {
	byName  map[string]entity
	byRoute map[string]string
}

var entities = sync.OnceValue(func() entityTable {
	var file map[string]struct {
		Extends string
		Routes  []string
		Fields  yaml.Node
	}
	if err := yaml.Unmarshal(entitiesFile, &file); err != nil {
		panic(err)
	}
	table := entityTable{map[string]entity{}, map[string]string{}}
	for name, declared := range file {
		for _, route := range declared.Routes {
			table.byRoute[route] = name
		}
		for part := name; part != ""; part = file[part].Extends {
			table.byName[name] = append(parseFields(file[part].Fields.Content), table.byName[name]...)
		}
	}
	return table
})

func parseFields(pairs []*yaml.Node) (parsed entity) {
	for i := 0; i < len(pairs); i += 2 {
		field := entityField{name: pairs[i].Value}
		if nested, kept := strings.CutPrefix(pairs[i+1].Value, "$"); kept {
			field.nested, field.source, _ = strings.Cut(nested, " from ")
		} else {
			var value any
			if err := pairs[i+1].Decode(&value); err != nil {
				panic(err)
			}
			field.fallback = string(marshal(value))
		}
		parsed = append(parsed, field)
	}
	return parsed
}

func marshal(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}

// present gives a successful reply the fields that GitLab shows on its route.
func present(c *call, r route, answer reply) reply {
	key := r.pattern.String()
	if strings.HasSuffix(key, "/search") {
		key = "search " + c.text("scope")
	}
	name := entities().byRoute[key]
	if _, isBlob := answer.body.(blob); name == "" || isBlob || answer.body == nil || answer.status > 201 {
		return answer
	}
	return reply{answer.status, blob{"application/json", c.server.asEntity(name, answer.body)}}
}

func (s *Server) asEntity(name string, value any) json.RawMessage {
	var out bytes.Buffer
	s.writeEntity(&out, name, gjson.ParseBytes(marshal(value)))
	return out.Bytes()
}

var placeholder = regexp.MustCompile(`\{[a-z_]+\}`)

func (s *Server) writeEntity(out *bytes.Buffer, name string, value gjson.Result) {
	switch {
	case entities().byName[name] == nil || value.Type != gjson.JSON:
		out.WriteString(value.Raw)
	case value.IsArray():
		out.WriteByte('[')
		for i, item := range value.Array() {
			if i > 0 {
				out.WriteByte(',')
			}
			s.writeEntity(out, name, item)
		}
		out.WriteByte(']')
	default:
		s.writeObject(out, entities().byName[name], value)
	}
}

func (s *Server) writeObject(out *bytes.Buffer, shown entity, object gjson.Result) {
	kept := object.Map()
	fill := func(match string) string {
		if match == "{root}" {
			return s.URL
		}
		return strings.TrimSuffix(strings.TrimPrefix(kept[strings.Trim(match, "{}")].Raw, `"`), `"`)
	}
	separator := ""
	out.WriteByte('{')
	for _, field := range shown {
		value, ok := kept[field.name]
		if field.source != "" {
			value, ok = gjson.Parse(cmp.Or(object.Get(field.source).Raw, "null")), true
		}
		if !ok && field.fallback == "" {
			continue
		}
		out.WriteString(separator + `"` + field.name + `":`)
		separator = ","
		if ok {
			s.writeEntity(out, field.nested, value)
		} else {
			out.WriteString(placeholder.ReplaceAllStringFunc(field.fallback, fill))
		}
	}
	out.WriteByte('}')
}
