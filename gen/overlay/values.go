package overlay

import (
	"fmt"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/catalog/declare"
)

// NameLookup is a [catalog.NameLookup].
type NameLookup struct {
	List   *Pattern       `yaml:"list"`
	Filter string         `yaml:"filter"`
	Field  string         `yaml:"field"`
	With   declare.Values `yaml:"with"`
}

// Format is a [catalog.Param.Format].
type Format string

// UnmarshalText reads a format's name.
func (f *Format) UnmarshalText(text []byte) error {
	if *f = Format(text); *f != catalog.FormatDate && *f != catalog.FormatDateTime {
		return fmt.Errorf("unknown format %q: use date or date-time", text)
	}
	return nil
}
