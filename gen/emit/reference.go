package emit

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"text/template"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/templates"
)

const referenceDir = "reference"

// addReference adds the action reference: an index, and a page for each domain.
func (f Files) addReference(c *catalog.Catalog) error {
	pages, err := template.New("").Funcs(template.FuncMap{
		"text": markdownText, "code": markdownCode, "flatten": flatten, "join": strings.Join,
		"higher": func(a, b catalog.Tier) catalog.Tier { return max(a, b) },
	}).Parse(templates.Reference)
	if err != nil {
		return err
	}
	add := func(file, page string, data any) error {
		text := bytes.NewBufferString("<!-- " + header + " -->\n\n")
		if err := pages.ExecuteTemplate(text, page, data); err != nil {
			return fmt.Errorf("reference page %s: %w", file, err)
		}
		f[referenceDir+"/"+file+".md"] = text.Bytes()
		return nil
	}
	for i := range c.Domains {
		if err := add(c.Domains[i].Name, "domain", &c.Domains[i]); err != nil {
			return err
		}
	}
	return add("README", "index", c)
}

// flatten puts an object's members after it, under dotted names. An array is shown with its items' values.
func flatten(params []catalog.Param) []catalog.Param {
	var rows []catalog.Param
	for _, param := range params {
		prefix, members := param.Name+".", param.Properties
		switch {
		case param.Type == catalog.File:
			members = catalog.FileProperties
		case param.Items != nil:
			prefix, members, param.Enum = param.Name+"[].", param.Items.Properties, param.Items.Enum
		}
		rows = append(rows, param)
		for _, member := range flatten(members) {
			member.Name = prefix + member.Name
			rows = append(rows, member)
		}
	}
	return rows
}

// markup matches what Markdown could read as more than text. An underscore inside a word is never emphasis.
var markup = regexp.MustCompile("[\\\\`*\\[\\]<>|~&$]|\\b_+|_+\\b|^[#+-]")

// markdownText returns one line that shows as the text, in a table's cell too.
func markdownText(text string) string {
	return markup.ReplaceAllStringFunc(strings.Join(strings.Fields(text), " "), func(marks string) string {
		return strings.Repeat(`\`+marks[:1], len(marks))
	})
}

// markdownCode returns a code span, for use outside tables.
func markdownCode(code string) string {
	fence, pad := "`", ""
	for strings.Contains(code, fence) {
		fence, pad = fence+"`", " "
	}
	return fence + pad + strings.ReplaceAll(code, "\n", " ") + pad + fence
}
