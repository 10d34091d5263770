package gitlabtest

import (
	"cmp"
	"encoding/json"
	"net/http"
	"regexp"
)

var variableKey = regexp.MustCompile(`^\w+$`)

// Variable is a CI/CD variable. The API shows its value even when it is masked.
type Variable struct {
	Key       string `json:"key"`
	Value     string `json:"value"`
	Type      string `json:"variable_type"`
	Protected bool   `json:"protected"`
	Masked    bool   `json:"masked"`
	Hidden    bool   `json:"hidden"`
	Scope     string `json:"environment_scope,omitempty"`
}

// MarshalJSON shows null for a hidden value, even on creation.
func (v Variable) MarshalJSON() ([]byte, error) {
	type plain Variable
	value := &v.Value
	if v.Hidden {
		value = nil
	}
	return json.Marshal(struct {
		plain
		Value *string `json:"value"`
	}{plain(v), value})
}

// AddVariable adds a variable for all environments.
func (p *Project) AddVariable(key, value string) *Variable {
	defer p.server.lock()()
	v := &Variable{Key: key, Value: value, Type: "env_var", Scope: "*"}
	p.variables = append(p.variables, v)
	return v
}

func (c *call) variable() *Variable {
	matches := filter(c.project.variables, func(v *Variable) bool {
		return v.Key == c.path["key"] && c.object("filter").allows("environment_scope", v.Scope)
	})
	switch {
	case len(matches) == 0:
		halt(notFound("Variable"))
	case len(matches) > 1:
		halt(message(http.StatusConflict, "There are multiple variables with provided parameters. Please use 'filter[environment_scope]'"))
	}
	return matches[0]
}

func variableRoutes() []route {
	const variables = " /projects/:id/variables"
	return []route{
		on("GET"+variables, Maintainer, func(c *call) reply { return page(c, c.project.variables) }),
		on("POST"+variables, Maintainer, func(c *call) reply {
			c.require("key", "value")
			v := Variable{Key: c.text("key"), Type: "env_var", Scope: "*", Hidden: c.flag("masked_and_hidden"), Masked: c.flag("masked_and_hidden")}.edited(c)
			if find(c.project.variables, func(other *Variable) bool { return other.Key == v.Key && other.Scope == v.Scope }) != nil {
				return badRequest(fields{"key": []string{"(" + v.Key + ") has already been taken"}})
			}
			c.project.variables = append(c.project.variables, &v)
			return created(v)
		}),
		on("GET"+variables+"/:key", Maintainer, func(c *call) reply { return success(c.variable()) }),
		on("PUT"+variables+"/:key", Maintainer, func(c *call) reply {
			v := c.variable()
			*v = v.edited(c)
			return success(v)
		}),
		on("DELETE"+variables+"/:key", Maintainer, func(c *call) reply {
			c.project.variables = without(c.project.variables, c.variable())
			return noContent()
		}),
	}
}

func (v Variable) edited(c *call) Variable {
	v.Type = cmp.Or(c.oneOf("variable_type", "env_var", "file"), v.Type)
	c.set("value", &v.Value)
	c.set("environment_scope", &v.Scope)
	c.setFlag("protected", &v.Protected)
	c.setFlag("masked", &v.Masked)
	if v.Hidden && !v.Masked {
		halt(badRequest(fields{"base": []string{"The visibility setting cannot be changed for masked and hidden variables."}}))
	}
	if !variableKey.MatchString(v.Key) {
		halt(badRequest(fields{"key": []string{"can contain only letters, digits and '_'."}}))
	}
	if v.Masked && len(v.Value) < 8 {
		halt(badRequest(fields{"value": []string{"is invalid"}}))
	}
	return v
}
