package catalog

import (
	"fmt"
	"slices"
	"strings"
)

// Tier is a GitLab subscription level. Higher tiers include lower ones.
type Tier uint8

// The tiers.
const (
	Free Tier = iota
	Premium
	Ultimate
)

var tierNames = []string{"free", "premium", "ultimate"}

func (t Tier) String() string { return tierNames[t] }

// MarshalText writes the tier's name.
func (t Tier) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads a tier's name in any case; "ce" means free.
func (t *Tier) UnmarshalText(text []byte) error {
	name := strings.ToLower(string(text))
	if name == "ce" {
		name = Free.String()
	}
	i := slices.Index(tierNames, name)
	if i < 0 {
		return fmt.Errorf("unknown tier %q: use free, ce, premium or ultimate", text)
	}
	*t = Tier(i)
	return nil
}

// Effect is what an action does to GitLab, in rising order of harm.
type Effect uint8

// The effects.
const (
	Read Effect = iota
	Write
	Destructive
)

var effectNames = []string{"read", "write", "destructive"}

func (e Effect) String() string { return effectNames[e] }

// MarshalText writes the effect's name.
func (e Effect) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText reads an effect's name.
func (e *Effect) UnmarshalText(text []byte) error {
	i := slices.Index(effectNames, string(text))
	if i < 0 {
		return fmt.Errorf("unknown effect %q: use read, write or destructive", text)
	}
	*e = Effect(i)
	return nil
}
