package redact

import (
	"strings"
	"testing"
)

func TestTokens(t *testing.T) {
	random := strings.Repeat("A1b2", 9)
	for _, c := range [][3]string{
		{"TOKEN=", "glpat-" + random + ".01.abc", " is set"},
		{"", "glrt-" + random, ""},
		{`{"t":"`, "ghp_" + random, `"}`},
		{"id ", "AKIA" + strings.Repeat("A1", 8), "."},
		{"", "xoxb-" + random, ""},
		{"jwt: ", "eyJ" + random + ".eyJ" + random + "." + random, ""},
		{"fetching https://bot:", "hunter2", "@git.example/a.git"},
		{"redis://:", "hunter2", "@cache:6379"},
		{"> Authorization: Bearer ", random, ""},
		{`curl -H "PRIVATE-TOKEN: `, random, `"`},
	} {
		if got := string(Tokens([]byte(c[0] + c[1] + c[2]))); got != c[0]+Mask+c[2] {
			t.Errorf("%q became %q", c, got)
		}
	}
	for _, line := range []string{
		"https://gitlab-ci-token:[MASKED]@git.example/a.git", "https://bot:${TOKEN}@git.example", "http://host:8080/@scope/name",
		`curl -H "PRIVATE-TOKEN: $GITLAB_API_TOKEN"`, "npm_config_cache=/tmp", "global glibc-2.36", "ssh://git@host:22/a.git",
	} {
		if got := string(Tokens([]byte(line))); got != line {
			t.Errorf("%q became %q", line, got)
		}
	}
}
