package emit

import (
	"strings"
	"testing"

	"gitlab-mcp/internal/catalog"
)

func TestReferenceKeepsTextAsText(t *testing.T) {
	line := catalog.Param{Name: "line_code", Type: catalog.Integer, Required: true, Tier: catalog.Ultimate}
	c := &catalog.Catalog{Domains: []catalog.Domain{{Name: "epic", Tier: catalog.Premium, Actions: []*catalog.Action{{
		ID: "epic.close", Effect: catalog.Write, Summary: "a|b\n<img> [c](d) __e__ *", Example: "{\"body\":\"`x`\"}",
		Routes: []catalog.Route{{Method: "PUT", Path: "/epics/{id}", Fixed: []catalog.Value{{Name: "state", JSON: `"close"`}}}},
		Params: []catalog.Param{
			{Name: "notes", Type: catalog.Array, Items: &catalog.Param{Type: catalog.Object, Properties: []catalog.Param{line}}},
			{Name: "sort", Type: catalog.String, Help: `Ends in \`, Enum: []string{"x|y", "z"}, Default: `"z"`},
		},
	}}}}}
	files := Files{}
	if err := files.addReference(c); err != nil {
		t.Fatal(err)
	}
	pages := string(files["reference/README.md"]) + string(files["reference/epic.md"])
	for _, want := range []string{
		`| [epic](epic.md) | 1 | premium |  |`,
		`| [close](#epicclose) | write | premium | a\|b \<img\> \[c\](d) \_\_e\_\_ \* |`,
		"- `PUT /epics/{id}`, with `state=\"close\"`",
		"- Example: `` {\"body\":\"`x`\"} ``",
		`| notes | array of object | |`,
		`| notes\[\].line_code | integer, required, ultimate | |`,
		`| sort | string | Ends in \\ Values: x\|y, z. Default: "z". |`,
	} {
		if !strings.Contains(pages, "\n"+want+"\n") {
			t.Errorf("no line %s in:\n%s", want, pages)
		}
	}
}
