package overlay

import "fmt"

// Limits is the part of an annotation that says where an action works, and what GitLab refuses of it.
type Limits struct {
	Enterprise       bool     `yaml:"enterprise"`
	EnterpriseParams Patterns `yaml:"enterprise_params"`
	// EnterpriseFilters are such parameters that choose what the action reads or acts on. Each has the one value that
	// changes the choice, or "*" if any does.
	EnterpriseFilters map[string]string `yaml:"enterprise_filters"`
	// FeatureFlag names a flag that the action needs and that is off by default.
	FeatureFlag string   `yaml:"feature_flag"`
	Offering    Offering `yaml:"offering"`
	Dead        string   `yaml:"dead"`
	Unpaged     bool     `yaml:"unpaged"`
	MaxPageSize int      `yaml:"max_page_size"`

	// Each of these holds sets of parameters, by name or dotted path.
	AtMostOne  []Patterns `yaml:"at_most_one"`
	AtLeastOne []Patterns `yaml:"at_least_one"`
	AllOrNone  []Patterns `yaml:"all_or_none"`
	// Compatible undoes an exclusion that the document claims and GitLab does not have.
	Compatible []Patterns `yaml:"compatible"`
}

// Offering is the one kind of GitLab that has an action, as a sentence calls it.
type Offering string

// UnmarshalText reads an offering's name.
func (o *Offering) UnmarshalText(text []byte) error {
	*o = map[string]Offering{"dot_com": "GitLab.com", "self_managed": "self-managed GitLab"}[string(text)]
	if *o == "" {
		return fmt.Errorf("unknown offering %q: use dot_com or self_managed", text)
	}
	return nil
}
