package surface

import (
	"strings"
	"testing"

	"gitlab-mcp/generated"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/catalog/search"
)

func TestFindSaysWhatItCannotOffer(t *testing.T) {
	c := &generated.Catalog
	s := &Surface{catalog: c, index: search.New(c)}
	free := catalog.Offer{Catalog: c, Tier: catalog.Free}
	readOnly := catalog.Whole(c)
	readOnly.Permits = func(a *catalog.Action) bool { return a.Effect == catalog.Read }
	for _, test := range []struct {
		query string
		offer catalog.Offer
		hint  string
	}{
		{"vulnerabilities", free, "vulnerability.list needs GitLab"},
		{"milestone burndown", free, "milestone.burndown_events needs GitLab"},
		{"epic.list", free, "epic.list needs GitLab"},
		{"delete a branch", readOnly, "branch.delete is turned off"},
		{"book a flight to Paris", free, "No action fits well"},
		{"zzzqqq", free, "Nothing matches"},
		{"list issues", free, ""},
		{"list branches", readOnly, ""},
	} {
		if hint := s.Find(test.query, 5, test.offer).Hint; !strings.Contains(hint, test.hint) || test.hint == "" && hint != "" {
			t.Errorf("%q has the hint %q, want %q", test.query, hint, test.hint)
		}
	}
}
