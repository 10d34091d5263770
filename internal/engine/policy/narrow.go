package policy

import "slices"

// The HTTP headers in which a caller asks for a [Narrowing].
const (
	ToolsetsHeader = "X-MCP-Toolsets"
	ReadOnlyHeader = "X-MCP-Readonly"
)

// Narrowing is what one caller gives up, beyond the rules. The zero value gives up nothing.
type Narrowing struct {
	ReadOnly bool
	Toolsets []string // from [ParseToolsets]; nil for all
}

// Narrow returns the policy that allows only what both p and the narrowing allow.
func (p *Policy) Narrow(n Narrowing) *Policy {
	narrow := *p
	if n.ReadOnly && !p.rules.ReadOnly {
		narrow.rules.ReadOnly, narrow.readOnlyBy = true, ReadOnlyHeader
	}
	switch {
	case n.Toolsets == nil:
	case p.toolsets == nil:
		narrow.toolsets, narrow.toolsetsBy = n.Toolsets, ToolsetsHeader
	default: // an empty list is not nil, and offers no toolset
		narrow.toolsets = slices.DeleteFunc(slices.Clone(p.toolsets), func(name string) bool { return !slices.Contains(n.Toolsets, name) })
		narrow.toolsetsBy = "both " + p.toolsetsBy + " and " + ToolsetsHeader
	}
	return &narrow
}
