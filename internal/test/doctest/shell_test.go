package doctest

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"gitlab-mcp/internal/test/gitlabtest"
	"gitlab-mcp/internal/test/mcptest"
)

var (
	comment     = regexp.MustCompile(`(?m)(^|\s)#.*$`)
	callsServer = regexp.MustCompile(`(?m)(^|[|;&(])\s*((env|exec|time|do|then|if|\w+=('[^']*'|"[^"]*"|\S*))\s+)*(\S*/)?gitlab-mcp(\s|$)`)
	// leavesStandIn matches what picks another GitLab, falls back to the default one, serves, or opens a browser.
	leavesStandIn = regexp.MustCompile(`\b(GITLAB_(API_)?(URL|URI|HOST)|GL_HOST|GITLAB_MCP_HTTP)=|--(url|http|client-id)\b|\bunset\s|\benv\s+-`)
	namesInstance = regexp.MustCompile(`\burl["']?\s*:`)
)

// wrapper notes a failure that a pipeline would hide from sh -e. 141 only means that the reader had enough.
const wrapper = `#!/bin/sh
"$DOCTEST_BINARY" "$@"
status=$?
case $status in 0 | 141) ;; *) echo "exit $status: gitlab-mcp $*" >>"$DOCTEST_FAILURES" ;; esac
exit $status
`

// script joins a page's examples. A YAML block is config.yaml for the examples below it, unless it names a GitLab.
func script(blocks []block) (string, error) {
	var joined, settings string
	for i, b := range blocks {
		switch {
		case b.language == "yaml" && !namesInstance.MatchString(b.code):
			settings = "cat >config.yaml <<'END-OF-SETTINGS'\n" + b.code + "END-OF-SETTINGS\n"
		case b.language != "sh" && b.language != "bash" || !callsServer.MatchString(comment.ReplaceAllString(b.code, "")):
		case leavesStandIn.MatchString(b.code):
			return "", fmt.Errorf("line %d: %q cannot run against the stand-in: make it a console block", b.line, leavesStandIn.FindString(b.code))
		default:
			code := b.code
			if i+1 < len(blocks) && blocks[i+1].isOutput() {
				code = captured(code, blocks[i+1])
			}
			joined += fmt.Sprintf("%secho '--- the block at line %d'\n%s", settings, b.line, code)
			settings = ""
		}
	}
	return joined, nil
}

// runScript runs it in an empty folder, against a fresh stand-in.
func runScript(t *testing.T, script string, variables ...string) error {
	gitlab, home, bin := gitlabtest.New(t), t.TempDir(), t.TempDir()
	elsewhere := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		t.Errorf("an example tried to reach %s", r.Host)
		w.WriteHeader(http.StatusForbidden)
	}))
	defer elsewhere.Close()
	if err := os.WriteFile(filepath.Join(bin, "gitlab-mcp"), []byte(wrapper), 0o755); err != nil {
		return err
	}
	binary := mcptest.Command(t, mcptest.Options{Env: map[string]string{"GITLAB_URL": gitlab.URL}}).Path
	failures := filepath.Join(bin, "failures")

	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	defer cancel()
	shell := exec.CommandContext(ctx, "sh", "-euc", script)
	shell.Dir, shell.WaitDelay = home, 10*time.Second
	shell.Env = []string{
		"PATH=" + bin + string(os.PathListSeparator) + os.Getenv("PATH"), "HOME=" + home,
		"GITLAB_URL=" + gitlab.URL, "GITLAB_TOKEN=" + gitlab.Token, "GITLAB_MCP_CREDENTIAL_STORE=file",
		"HTTP_PROXY=" + elsewhere.URL, "HTTPS_PROXY=" + elsewhere.URL,
		"DOCTEST_BINARY=" + binary, "DOCTEST_FAILURES=" + failures,
	}
	shell.Env = append(shell.Env, variables...)
	output, err := shell.CombinedOutput()
	failed, _ := os.ReadFile(failures) // absent when all went well
	if err != nil || len(failed) > 0 {
		return fmt.Errorf("%s: %s%s", shell.ProcessState, failed, output[max(0, len(output)-2000):])
	}
	return nil
}

func TestShellExamplesRun(t *testing.T) {
	pages := 0
	eachPage(t, func(t *testing.T, p page) {
		examples, err := script(p.blocks)
		if examples != "" {
			pages++
			err = runAndCompare(t, p, examples)
		}
		if err != nil {
			t.Error(err)
		}
	})
	t.Logf("ran the examples of %d pages", pages)
}

func TestWhichBlocksRun(t *testing.T) {
	for code, want := range map[string]string{
		"gitlab-mcp version":                           "run",
		"id=$(gitlab-mcp call user.current)":           "run",
		"A='b c' TOOL_SURFACE=meta gitlab-mcp catalog": "run",
		"make install # then; gitlab-mcp version":      "skip",
		"cd gitlab-mcp":                                "skip",
		"GITLAB_URL=example.com gitlab-mcp doctor":     "refuse",
		"export GITLAB_URL=\ngitlab-mcp doctor":        "refuse",
		"gitlab-mcp doctor --url example.com":          "refuse",
		"gitlab-mcp --http 8080":                       "refuse",
	} {
		got := "skip"
		if examples, err := script([]block{{language: "sh", code: code + "\n"}}); err != nil {
			got = "refuse"
		} else if examples != "" {
			got = "run"
		}
		if got != want {
			t.Errorf("%q: %s, want %s", code, got, want)
		}
	}
}

func TestFailureInsideAPipelineIsSeen(t *testing.T) {
	if err := runScript(t, "gitlab-mcp call issue.lst | cat"); err == nil || !strings.Contains(err.Error(), "issue.lst") {
		t.Errorf("got %v", err)
	}
}
