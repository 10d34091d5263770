package golden_test

import (
	"strings"
	"testing"

	"gitlab-mcp/internal/test/mcptest"
)

func TestCommand(t *testing.T) {
	r := newRecord(t)
	for _, line := range []string{
		"--help",
		"call --help",
		"find retry a failed job --limit 3",
		"describe issue.add_label",
		"describe merge_request.reply",
		"call merge_request.list state=opened",
		`call issue.get {"issue_iid":2,"select":"iid,title","output":"json"}`,
		"call issue.create title=Rounding labels=bug",
		"call issue.get issue_iid=99",
		"call issue.delete issue_iid=3",
		"call issue.delete issue_iid=3 preview=true",
		"call issue.delete issue_iid=3 confirm=true",
		"call issue.create title=No --read-only",
		"call issue.lsit",
		"--no-such-flag",
	} {
		env := r.Env("GITLAB_TIER=free", "GITLAB_PROJECT=my-group/my-project")
		cmd := mcptest.Command(t, mcptest.Options{Env: env}, strings.Fields(line)...)
		var stdout, stderr strings.Builder
		cmd.Stdout, cmd.Stderr = &stdout, &stderr
		if err := cmd.Run(); cmd.ProcessState == nil {
			t.Fatal(err)
		}
		r.printf("=== gitlab-mcp %s\n", line)
		r.requests()
		r.printf("--- exit %d\n%s", cmd.ProcessState.ExitCode(), &stdout)
		if stderr.Len() > 0 {
			r.printf("--- stderr\n%s", &stderr)
		}
		r.printf("\n")
	}
	r.check("command")
}
