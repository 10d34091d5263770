// Package emit turns a catalog into the files of generated/, and replaces that folder in one step.
package emit

import (
	"bytes"
	"encoding/json"
	"fmt"

	"gitlab-mcp/internal/catalog"
)

// catalogFile is the public JSON form of the catalog.
const catalogFile = "catalog.json"

// Files maps slash-separated paths to their content.
type Files map[string][]byte

// Render returns Go tables for static, and the schemas, reference and catalog.json of whole, which may hold more.
func Render(static, whole *catalog.Catalog) (Files, error) {
	files, err := goFiles(static)
	if err != nil {
		return nil, err
	}
	for action := range whole.Actions() {
		var schema bytes.Buffer
		if err := json.Indent(&schema, action.Schema(catalog.SchemaStyle{Tier: catalog.Ultimate}), "", "  "); err != nil {
			return nil, fmt.Errorf("schema of %s: %w", action.ID, err)
		}
		files["schemas/"+action.Domain()+"/"+action.Name()+".json"] = append(schema.Bytes(), '\n')
	}
	if err := files.addReference(whole); err != nil {
		return nil, err
	}
	files[catalogFile], err = catalogJSON(catalog.Whole(whole).Export())
	return files, err
}

func catalogJSON(export catalog.Export) ([]byte, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	err := encoder.Encode(export)
	return text.Bytes(), err
}
