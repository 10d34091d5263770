package annotate

import (
	"strings"
	"testing"

	"gitlab-mcp/gen/overlay"
)

func TestFamilyHelp(t *testing.T) {
	rules, err := overlay.Parse("help.yaml", []byte(`
words: {spellings: {api: API}}
glossary:
  "throttle_*_enabled": Limit {} traffic.
  "*_enabled": Switch for {}.
  "*_unheard_of": Never.
domain_glossary:
  chat: {"*_enabled": "Chat about {}.", "*_channel": "Room for {}."}
`))
	if err != nil {
		t.Fatal(err)
	}
	f := newFamilies(rules)
	for _, c := range []struct{ domain, name, want string }{
		{"admin", "shared_runners_enabled", "Switch for shared runners."},
		{"admin", "throttle_files_api_enabled", "Limit files API traffic."},
		{"admin", "throttle_enabled", "Switch for throttle."}, // the ends of a key may not overlap
		{"chat", "throttle_web_enabled", "Chat about throttle web."},
		{"chat", "push_channel", "Room for push."},
		{"admin", "_enabled", ""},
		{"admin", "enabled_protocol", ""},
	} {
		if got := f.help(c.domain, c.name); got != c.want {
			t.Errorf("help(%s, %s) = %q, want %q", c.domain, c.name, got, c.want)
		}
	}
	unmatched := strings.Join(rules.Unmatched(), "\n")
	if !strings.Contains(unmatched, "*_unheard_of") || strings.Contains(unmatched, "_enabled") {
		t.Errorf("only the families that fit nothing should be reported, got:\n%s", unmatched)
	}
}
