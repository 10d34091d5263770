package overlay

import "gitlab-mcp/internal/catalog/declare"

// SchemaFile is the slice of GitLab's GraphQL schema, inside the overlay's folder.
const SchemaFile = "gitlab.graphql"

// Derivation names what the generator writes an action's document from. spec/overlay/README.md describes it.
type Derivation struct {
	Mutation string `yaml:"mutation"`
	// Field is a dotted path from the query root, with | between alternatives.
	Field  string `yaml:"field"`
	Select string `yaml:"select"`
	// IDs maps a parameter to the name of its lookup.
	IDs map[string]string `yaml:"ids"`
	// ShowGIDs keeps the reply's global ids, for an action that was released with them.
	ShowGIDs bool `yaml:"show_gids"`

	Derived    bool `yaml:"-"`
	Enterprise bool `yaml:"-"` // Community Edition lacks the mutation or field
}

// Lookup says where an object's id is found. Beside Field and Take, it is a [declare.Lookup].
type Lookup struct {
	Field string            `yaml:"field"`
	Match string            `yaml:"match"`
	With  map[string]string `yaml:"with"`
	Known declare.Values    `yaml:"known"`
	// GID makes $value a global id of this model.
	GID string `yaml:"gid"`
	// Take is the field that the action is given, if that is not id.
	Take string `yaml:"take"`
}
