package cli

import (
	"slices"
	"strings"
	"testing"

	"gitlab-mcp/internal/test/gitlabtest"
)

func completions(env map[string]string, line string) []string {
	lines := strings.Fields(runIn(env, append([]string{"__completeNoDesc"}, strings.Split(line, " ")...)...).stdout)
	return lines[:len(lines)-1] // the last is the directive
}

func TestCompletionUsesNoNetwork(t *testing.T) {
	gitlab := gitlabtest.New(t)
	env := map[string]string{"GITLAB_URL": gitlab.URL, "GITLAB_TOKEN": gitlab.Token}
	for line, want := range map[string]string{
		"doc":                                 "doctor",
		"setup cl":                            "claude-desktop claude-code",
		"setup codex ":                        "",
		"completion p":                        "powershell",
		"describe merge_request.rebas":        "merge_request.rebase",
		"call --read-only merge_request.reba": "",
		"call --tier gold issue.reope":        "issue.reopen",
		"call issue.get issue_":               "issue_iid=",
		"call issue.get issue_iid=1 issue_":   "",
		"call issue.list state=":              "state=opened state=closed state=all",
		"call issue.list not.lab":             "not.labels=",
		"call branch.delete confirm=t":        "confirm=true",
		"call issue.list instance=":           "instance=default",
		"call nothing.here ":                  "",
		"--tool-surface d":                    "dynamic",
		"doctor --toolsets issue,wik":         "issue,wiki",
		"catalog --format ":                   "json openai",
		"logout --instance ":                  "default",
	} {
		if got := completions(env, line); !slices.Equal(got, strings.Fields(want)) {
			t.Errorf("%q: got %q, want %s", line, got, want)
		}
	}
	if requests := gitlab.Requests(); len(requests) > 0 {
		t.Errorf("asked GitLab: %v", requests)
	}
}

func TestCompletedFlagValuesAreAccepted(t *testing.T) {
	env := map[string]string{"GITLAB_URL": "127.0.0.1:1"}
	for _, flag := range []string{"--tool-surface", "--meta-param-schema", "--capability-surface", "--tier", "--credential-store"} {
		values := completions(env, flag+" ")
		if len(values) < 2 {
			t.Errorf("%s: %q", flag, values)
		}
		for _, value := range values {
			if got := runIn(env, "setup", "cursor", flag, value); got.status != 0 {
				t.Errorf("%s %s: %s", flag, value, got.stderr)
			}
		}
	}
}

func TestEveryCommandHasExamplesAndEveryShellAScript(t *testing.T) {
	for _, name := range completions(nil, "") {
		_, examples, _ := strings.Cut(runIn(nil, name, "--help").stdout, "Examples:")
		if !strings.Contains(examples, "gitlab-mcp "+name) {
			t.Errorf("%s has no example", name)
		}
	}
	for shell, want := range map[string]string{"bash": "complete -o", "zsh": "#compdef", "fish": "complete -c", "powershell": "Register-ArgumentCompleter"} {
		if got := runIn(nil, "completion", shell); !strings.Contains(got.stdout, want) {
			t.Errorf("%s: %s", shell, got.stderr)
		}
	}
}
