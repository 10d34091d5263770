package gen_test

import (
	"strings"
	"testing"

	"gitlab-mcp/generated"
)

func TestRelatedActionsAreDerived(t *testing.T) {
	t.Parallel()
	for id, first := range map[string]string{
		"issue.unsubscribe":           "issue.subscribe",                             // its opposite
		"merge_request.reopen":        "merge_request.close,merge_request.update",    // then a preset's base
		"environment.get_agent_token": "environment.agent_tokens,environment.agents", // the lists of its ids, innermost first
		"user.preferences":            "user.update_preferences",                     // the same path
	} {
		if got := strings.Join(generated.Catalog.Find(id).Related, ","); !strings.HasPrefix(got, first) {
			t.Errorf("%s is related to %s, want first %s", id, got, first)
		}
	}
}
