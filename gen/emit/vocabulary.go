package emit

import (
	"bytes"
	"fmt"
	"reflect"

	"github.com/dave/jennifer/jen"

	"gitlab-mcp/internal/catalog/vocabulary"
)

const (
	vocabDir          = "vocab"
	vocabularyPackage = "gitlab-mcp/internal/catalog/vocabulary"
)

// AddVocabulary adds the package generated/vocab. It imports only its types, so that any runtime package may use it.
func (f Files) AddVocabulary(words vocabulary.Words, mcp vocabulary.MCP) error {
	w, file := &writer{}, jen.NewFile(vocabDir)
	file.HeaderComment(header)
	file.PackageComment("Package vocab holds the overlay's sections vocabulary and mcp. They are shared: treat them as read-only.")
	file.ImportName(vocabularyPackage, "vocabulary")
	file.Comment("Words is the section vocabulary.")
	file.Var().Id("Words").Op("=").Add(w.literal(reflect.ValueOf(words), true))
	file.Comment("MCP is the section mcp.")
	file.Var().Id("MCP").Op("=").Add(w.literal(reflect.ValueOf(mcp), true))
	var text bytes.Buffer
	if err := file.Render(&text); err != nil {
		return fmt.Errorf("%s: %w", vocabDir, err)
	}
	f[vocabDir+"/vocab.go"] = text.Bytes()
	return nil
}

// mapLiteral writes a map whose keys are text. jennifer sorts them.
func (w *writer) mapLiteral(value reflect.Value) *jen.Statement {
	entries := jen.Dict{}
	for key, element := range value.Seq2() {
		entries[jen.Lit(key.String())] = w.literal(element, false)
	}
	return jen.Map(jen.String()).Add(typeName(value.Type().Elem())).Values(entries)
}
