// Package redact masks secrets by the name of the field that holds them. It never looks inside files or descriptions.
package redact

import (
	"path"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
)

// Mask stands in for a secret. Writes that contain it are refused, so it is nothing that people type by chance.
const Mask = "[REDACTED:" + "gitlab-mcp]"

// WholeBody is the secret field which says that all of the reply is secret.
const WholeBody = "*"

// Redactor masks the secrets that a catalog declares. It is safe for concurrent use.
type Redactor struct {
	// RevealReplies leaves replies as they are. Previews, errors and logs are masked all the same.
	RevealReplies bool

	secret, exempt names
	held           []heldField
}

// heldField is a field that is secret only inside certain others, declared as "variables.value".
type heldField struct {
	holders names
	name    string
}

// New returns a redactor for the catalog.
func New(c *catalog.Catalog) *Redactor {
	r := &Redactor{}
	for _, glob := range c.SecretFields {
		if exception, ok := strings.CutPrefix(glob, "!"); ok {
			r.exempt.add(exception)
		} else {
			r.secret.add(glob)
			if holder, name, dotted := strings.Cut(glob, "."); dotted {
				field := heldField{name: name}
				field.holders.add(holder)
				r.held = append(r.held, field)
			}
		}
	}
	return r
}

// everywhere reports whether text under this field name is secret for every action.
func (r *Redactor) everywhere(name []byte) bool { return r.secret.match(name) && !r.exempt.match(name) }

// names is a set of globs, sorted by kind because every key of every reply is matched against it.
type names struct {
	exact, suffixes, globs []string
}

func ownNames(a *catalog.Action) names {
	var own names
	if a != nil {
		for _, glob := range a.SecretFields {
			if glob != WholeBody {
				own.add(glob)
			}
		}
	}
	return own
}

func (n *names) add(glob string) {
	suffix, starred := strings.CutPrefix(glob, "*")
	switch {
	case strings.ContainsAny(suffix, "*?["):
		n.globs = append(n.globs, glob)
	case starred:
		n.suffixes = append(n.suffixes, suffix)
	default:
		n.exact = append(n.exact, glob)
	}
}

func (n *names) match(name []byte) bool {
	for _, exact := range n.exact {
		if string(name) == exact {
			return true
		}
	}
	for _, suffix := range n.suffixes {
		if len(name) >= len(suffix) && string(name[len(name)-len(suffix):]) == suffix {
			return true
		}
	}
	return slices.ContainsFunc(n.globs, func(glob string) bool {
		matched, _ := path.Match(glob, string(name))
		return matched
	})
}
