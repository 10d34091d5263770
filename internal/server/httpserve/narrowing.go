package httpserve

import (
	"net/http"
	"strings"

	"gitlab-mcp/internal/engine/policy"
)

// narrowingOf reads what the caller gives up. A value that is not understood is refused, since ignoring it would leave
// the caller with more than they asked for.
func (s *Server) narrowingOf(request http.Header) (policy.Narrowing, *refusal) {
	var n policy.Narrowing
	for _, value := range entries(request, policy.ReadOnlyHeader) {
		switch strings.ToLower(value) {
		case "true", "1", "yes", "on":
			n.ReadOnly = true
		case "false", "0", "no", "off":
		default:
			return n, refuse(http.StatusBadRequest, "%s must be true or false.", policy.ReadOnlyHeader)
		}
	}
	var err error
	n.Toolsets, err = policy.ParseToolsets(s.engine.Catalog(), entries(request, policy.ToolsetsHeader))
	if err != nil {
		return n, refuse(http.StatusBadRequest, "%s: %v.", policy.ToolsetsHeader, err)
	}
	return n, nil
}

// entries returns the comma-separated values of every header of that name.
func entries(request http.Header, name string) []string {
	return strings.Fields(strings.ReplaceAll(strings.Join(request.Values(name), " "), ",", " "))
}
