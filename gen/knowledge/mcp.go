package knowledge

import (
	"cmp"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/catalog/vocabulary"
	"gitlab-mcp/templates"
)

// uriVariable matches a segment of a URI template that is one variable, which is all that the server can read.
var uriVariable = regexp.MustCompile(`^\{\+?(\w+)\}$`)

func (c *checker) mcp(m *vocabulary.MCP) {
	var arguments []string
	seen := map[string]bool{}
	once := func(place string) string {
		if seen[place] {
			c.invalid(place, "it is declared twice: remove one")
		}
		seen[place] = true
		return place
	}
	for _, resource := range m.Resources {
		arguments = append(arguments, c.resource(once("mcp.resources."+resource.URI), resource)...)
	}
	for _, prompt := range m.Prompts {
		arguments = append(arguments, c.prompt(once("mcp.prompts."+prompt.Name), prompt)...)
	}
	for _, completion := range m.Completions {
		for _, argument := range completion.Arguments {
			once("mcp.completions." + argument)
		}
		c.completion("mcp.completions."+strings.Join(completion.Arguments, ","), completion, arguments)
	}
}

// resource checks a resource, and returns the variables of its URI.
func (c *checker) resource(place string, resource vocabulary.Resource) (variables []string) {
	if !strings.Contains(resource.URI, "://") || resource.Name == "" || resource.Type == "" {
		c.invalid(place, "a resource needs a uri with a scheme, a name and a type")
	}
	for segment := range strings.SplitSeq(resource.URI, "/") {
		if match := uriVariable.FindStringSubmatch(segment); match != nil {
			variables = append(variables, match[1])
		} else if strings.ContainsAny(segment, "{}+") {
			c.invalid(place, "a variable must be a whole segment, {name} or {+name}, and %q is not", segment)
		}
	}
	if resource.Roots && len(variables) > 0 {
		c.invalid(place, "a resource with roots can have no variables")
	}
	c.read(place, resource.Action, variables)
	return variables
}

// prompt checks a prompt, and returns the names of its arguments.
func (c *checker) prompt(place string, prompt vocabulary.Prompt) (names []string) {
	if _, err := fs.Stat(templates.Scripts, "prompts/"+prompt.Name+".md"); err != nil || prompt.Title == "" {
		c.invalid(place, "a prompt needs a title, and its text in templates/prompts/%s.md", prompt.Name)
	}
	var params []string
	for _, argument := range prompt.Arguments {
		names, params = append(names, argument.Name), append(params, cmp.Or(argument.After, argument.Name))
	}
	c.action(place, prompt.Needs, params)
	return names
}

// completion checks a completion against the arguments that resources and prompts have.
func (c *checker) completion(place string, completion vocabulary.Completion, arguments []string) {
	if len(completion.Arguments) == 0 || completion.Field == "" || len(completion.Folders) > 1 {
		c.invalid(place, "a completion needs arguments and a field, and takes at most one field in folders")
	}
	used, params := slices.Clone(completion.Arguments), slices.Sorted(maps.Keys(completion.Params))
	for _, param := range params {
		name, isVariable := strings.CutPrefix(completion.Params[param], "$")
		if isVariable && !slices.Contains([]string{"typed", "long", "words", "folder"}, name) {
			used = append(used, name)
		}
	}
	for _, name := range used {
		if !slices.Contains(arguments, name) {
			c.invalid(place, "no resource or prompt has an argument %s: correct or remove it", name)
		}
	}
	c.read(place, completion.Action, params)
}

// read is [checker.action] for an action that must not write.
func (c *checker) read(place, id string, params []string) {
	if action := c.action(place, id, params); action != nil && action.Effect != catalog.Read {
		c.invalid(place, "%s is not a read: name one", id)
	}
}

// action checks that an action exists and has the parameters. It returns the action, or nil.
func (c *checker) action(place, id string, params []string) *catalog.Action {
	action := c.known.Find(id)
	if action == nil {
		c.lacks(place, "there is no action %q", id)
		return nil
	}
	for _, name := range params {
		if action.Param(name) == nil {
			c.lacks(place, "%s has no parameter %s", id, name)
		}
	}
	return action
}
