package templates

import _ "embed" // for go:embed

// Reference defines the pages of the action reference, "index" and "domain". Only the generator uses it.
//
//go:embed reference.md.tmpl
var Reference string
