// Package emit turns a catalog into the files of generated/, and replaces that folder in one step.
package emit

import (
	"bytes"
	"encoding/json"

	"gitlab-mcp/internal/catalog"
)

// catalogFile is the public JSON form of the catalog.
const catalogFile = "catalog.json"

// Files maps slash-separated paths to their content.
type Files map[string][]byte

// Render returns the Go tables, the tools, the schemas, the reference and catalog.json.
func Render(c *catalog.Catalog) (Files, error) {
	files, err := goFiles(c)
	if err != nil {
		return nil, err
	}
	if err := files.addTools(c); err != nil {
		return nil, err
	}
	if err := files.addReference(c); err != nil {
		return nil, err
	}
	return files, files.addJSON(catalogFile, catalog.Whole(c).Export(), " ")
}

func (f Files) addJSON(file string, value any, indent string) error {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", indent)
	err := encoder.Encode(value)
	f[file] = text.Bytes()
	return err
}
