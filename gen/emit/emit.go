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

// Render returns Go tables for static, and the schemas, reference and catalog.json of whole, which may hold more.
func Render(static, whole *catalog.Catalog) (Files, error) {
	files, err := goFiles(static)
	if err != nil {
		return nil, err
	}
	if err := files.addTools(whole); err != nil {
		return nil, err
	}
	if err := files.addReference(whole); err != nil {
		return nil, err
	}
	return files, files.addJSON(catalogFile, catalog.Whole(whole).Export(), " ")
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
