//go:build unix

package cli

import (
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/creack/pty"

	"gitlab-mcp/internal/test/gitlabtest"
)

// onTerminal runs a command line on a terminal of 100 columns, where typed has been typed, and returns its screen.
func onTerminal(t *testing.T, gitlab *gitlabtest.Server, typed, line string) (status int, screen string) {
	t.Helper()
	keyboard, terminal, err := pty.Open()
	if err != nil {
		t.Skipf("no terminal can be opened: %v", err)
	}
	defer keyboard.Close()
	if err := pty.Setsize(terminal, &pty.Winsize{Rows: 40, Cols: 100}); err != nil {
		t.Fatal(err)
	}
	shown := make(chan []byte)
	go func() {
		all, _ := io.ReadAll(keyboard) // closing the terminal ends it with an error
		shown <- all
	}()
	if _, err := io.WriteString(keyboard, typed); err != nil {
		t.Fatal(err)
	}
	env := map[string]string{"GITLAB_URL": gitlab.URL, "GITLAB_TOKEN": gitlab.Token, "GITLAB_TIER": "free"}
	status = Run(strings.Fields(line), func(name string) string { return env[name] }, terminal, terminal, terminal)
	_ = terminal.Close()
	return status, strings.ReplaceAll(string(<-shown), "\r\n", "\n")
}

func TestATerminalGetsTextForAPerson(t *testing.T) {
	gitlab := gitlabtest.New(t)
	for line, want := range map[string]string{
		"issue list --select iid,title,state" + inProject: `(?m)^iid  title +state\n3    Empty cart has no total      closed$`,
		"issue list --per-page 1" + inProject:             `Continue with gitlab-mcp issue list --page 2 --per-page 1 --project-id my-group/my-project]`,
		"issue get 2 --output json" + inProject:           `^\{"data":\{`,
		"find close an issue":                             `^  issue close +Close`,
		"find close an issue --json":                      `"id": "issue.close"`,
		"describe issue.create":                           `(?m)^Required:\n  --title TEXT`,
		"describe label":                                  `(?m)^  delete +Delete .*\(destructive\)$`,
	} {
		if status, screen := onTerminal(t, gitlab, "", line); status != 0 || !regexp.MustCompile(want).MatchString(screen) {
			t.Errorf("%s: status %d, and %s is not in:\n%s", line, status, want, screen)
		}
	}
}

func TestATerminalAsksBeforeADestructiveCall(t *testing.T) {
	for _, c := range []struct {
		typed, flag   string
		asks, deletes bool
	}{
		{"y\n", "", true, true}, {" YES\n", "", true, true}, {"\n", "", true, false}, {"no\n", "", true, false}, {"\x04", "", true, false},
		{"", " --confirm", false, true}, {"", " --preview", false, false},
	} {
		gitlab := gitlabtest.New(t)
		status, screen := onTerminal(t, gitlab, c.typed, "issue delete 2"+inProject+c.flag)
		deleted := run(gitlab, "", strings.Fields("issue get 2"+inProject)...).status != 0
		if strings.Contains(screen, "[y/N]") != c.asks || deleted != c.deletes || (status != 0) != (c.asks && !c.deletes) {
			t.Errorf("%+v: deleted %v, status %d:\n%s", c, deleted, status, screen)
		}
	}
}

func TestProgressStaysOnOneLineOfATerminal(t *testing.T) {
	_, screen := onTerminal(t, gitlabtest.New(t), "", `issue get --each [{"issue_iid":1},{"issue_iid":2}] --select title`+inProject)
	if !regexp.MustCompile(`^(\r\d[^\r\n]*)+\r +\r[^\r]*Document the discount rules`).MatchString(screen) {
		t.Errorf("%q", screen)
	}
}
