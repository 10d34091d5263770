package bind

import (
	"bufio"
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"

	"gitlab-mcp/generated"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/test/sharedtest"
)

// mounted is a route as a real GitLab's router describes it.
type mounted struct {
	Method, Path string
	Dots         map[string]string
	Params       map[string]struct{ Type string }
}

var (
	pathValue    = regexp.MustCompile(`[:*]\w+|\{\w+\}`)
	optionalPart = regexp.MustCompile(`\([^()]*\)`)
)

func mountedRoutes(t *testing.T) map[string]mounted {
	file, err := os.Open(sharedtest.Path(t, "data/routes-19.3-ce.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	routes := map[string]mounted{}
	for decoder := json.NewDecoder(bufio.NewReader(file)); decoder.More(); {
		var route mounted
		if err := decoder.Decode(&route); err != nil {
			t.Fatal(err)
		}
		route.Path = optionalPart.ReplaceAllString(route.Path, "")
		routes[route.Method+pathValue.ReplaceAllString(route.Path, "{}")] = route
	}
	return routes
}

func TestPathValuesTravelAsGitLabsRouterTakesThem(t *testing.T) {
	routes, compared := mountedRoutes(t), 0
	for action := range generated.Catalog.Actions() {
		for _, route := range action.Routes {
			theirs, found := routes[route.Method+pathValue.ReplaceAllString(route.Path, "{}")]
			if !found || action.Kind != catalog.KindREST {
				continue
			}
			wires := pathValue.FindAllString(theirs.Path, -1)
			for i, placeholder := range pathValue.FindAllString(route.Path, -1) {
				field, wire := route.Field(strings.Trim(placeholder, "{}")), wires[i][1:]
				param, dots := action.Param(field.Param), theirs.Dots[wire]
				if param.Type == catalog.Integer || field.Type == catalog.Integer || param.Role == catalog.RoleUser {
					continue // always sent as a number
				}
				compared++
				harmless := field.EscapeDots && dots != "plain" && !strings.HasSuffix(route.Path, placeholder)
				switch {
				case param.Role.IsPlace() && theirs.Params[wire].Type == "Integer":
					t.Errorf("%s %s: %s must be numeric", route.Method, route.Path, field.Param)
				case field.EscapeDots != strings.HasPrefix(dots, "escape") && !harmless:
					t.Errorf("%s %s: %s takes a dot %q, but EscapeDots is %t", route.Method, route.Path, field.Param, dots, field.EscapeDots)
				}
			}
		}
	}
	if t.Logf("%d path values compared", compared); compared < 1000 {
		t.Error("too few routes matched to prove anything")
	}
}
