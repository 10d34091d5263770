package gen

import (
	"errors"

	"gitlab-mcp/gen/knowledge"
	"gitlab-mcp/gen/overlay"
)

// addTables reads the overlay's sections vocabulary and mcp. A name that the catalog lacks is an error for the locked
// document, and a warning for another, which may be of an older or newer GitLab.
func (r *Result) addTables(rules *overlay.Overlay, locked bool) error {
	tables, missing, err := knowledge.Read(rules, r.Catalog)
	if err != nil {
		return err
	}
	r.Tables = tables
	if locked {
		return errors.Join(missing...)
	}
	for _, problem := range missing {
		r.Warnings = append(r.Warnings, problem.Error())
	}
	return nil
}
