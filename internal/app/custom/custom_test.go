package custom

import (
	"slices"
	"strings"
	"testing"

	"gitlab-mcp/generated"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/catalog/declare"
)

// Whatever built-in route is declared again, it is judged no more lightly than the action that owns it.
func TestEveryBuiltInRouteKeepsItsPolicy(t *testing.T) {
	known := &generated.Catalog
	for action := range known.Actions() {
		if action.Kind == catalog.KindGo {
			continue // its routes are those of its steps, and each step is judged
		}
		for _, route := range action.Routes {
			path := route.Path
			for _, field := range route.Fields {
				if field.In == catalog.InGlob {
					path = strings.Replace(path, "{"+field.Param+"}", "{*"+field.Param+"}", 1)
				}
			}
			d := declare.Action{ID: "team.again", Summary: "Again.", Route: route.Method + " " + path, Fixed: route.Fixed}
			again, err := build(known, d)
			if err != nil {
				t.Errorf("%s: %v", d.Route, err)
				continue
			}
			effect := again.Effect
			for _, implied := range again.Implies {
				effect = max(effect, implied.Effect)
			}
			if effect < action.Effect || again.MintsSecret != action.MintsSecret || again.Reach != action.Reach ||
				!slices.Equal(again.SecretFields, action.SecretFields) {
				t.Errorf("%s is judged as %v, not as %s", d.Route, again.Related, action.ID)
			}
		}
	}
}
