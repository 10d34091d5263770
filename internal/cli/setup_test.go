package cli

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/cli/setup"
)

func runIn(env map[string]string, args ...string) outcome {
	var stdout, stderr strings.Builder
	status := Run(args, func(name string) string { return env[name] }, strings.NewReader(""), &stdout, &stderr)
	return outcome{status, stdout.String(), stderr.String()}
}

func TestSetupCarriesEverySettingToAnotherFolder(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	if err := os.Mkdir("files", 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile("settings.yaml", []byte("safe_mode: true"), 0o600); err != nil {
		t.Fatal(err)
	}
	got := runIn(map[string]string{
		"GITLAB_HOST": "127.0.0.1:1", "GITLAB_READ_ONLY_MODE": "true", "GITLAB_ALLOWED_PROJECT_IDS": "a/b,a/c",
		"GITLAB_TOOLSETS": `["issue", "job"]`, "META_TOOLS": "false",
	}, "setup", "claude-desktop", "--deny-actions", "*.delete", "--deny-actions", "job.play", "--file-dirs", "files", "--config", "settings.yaml")
	entry := gjson.Get(got.stdout, "mcpServers.gitlab")
	if got.status != 0 || !filepath.IsAbs(entry.Get("command").Str) {
		t.Fatalf("%+v", got)
	}
	t.Chdir(t.TempDir())
	cfg, err := config.Load(nil, func(name string) string { return entry.Get("env." + name).Str })
	if err != nil {
		t.Fatal(err)
	}
	have := []any{cfg.URL, cfg.ReadOnly, cfg.SafeMode, cfg.AllowedProjects, cfg.Toolsets, cfg.DenyActions, cfg.FileDirs, cfg.ToolSurface}
	want := []any{
		"127.0.0.1:1", true, true, []string{"a/b", "a/c"}, []string{"issue", "job"}, []string{"*.delete", "job.play"},
		[]string{filepath.Join(dir, "files")}, config.SurfaceIndividual,
	}
	if !reflect.DeepEqual(have, want) {
		t.Errorf("got %v, want %v", have, want)
	}
}

func TestSetupShowsAndWritesNoSecret(t *testing.T) {
	for _, client := range setup.Clients() {
		home := t.TempDir()
		settings := filepath.Join(home, "settings.yaml")
		if err := os.WriteFile(settings, []byte("instances: {work: {url: '127.0.0.1:2', token_env: WORK_TOKEN}}"), 0o600); err != nil {
			t.Fatal(err)
		}
		env := map[string]string{
			"HOME": home, "GITLAB_URL": "127.0.0.1:1", "GITLAB_MCP_CONFIG": settings, "GITLAB_TOKEN": "hush1", "WORK_TOKEN": "hush2",
			"GITLAB_HEADERS": "Cookie: hush3", "HTTPS_PROXY": "http://user:hush4@127.0.0.1:3",
		}
		file := filepath.Join(home, "client")
		printed, written := runIn(env, "setup", client.Name), runIn(env, "setup", client.Name, "--write", "--file", file)
		data, err := os.ReadFile(file)
		if err != nil || string(data) != printed.stdout || written.stdout != "" {
			t.Errorf("%s printed %+v, but wrote %s (%v, %+v)", client.Name, printed, data, err, written)
		}
		all := printed.stdout + printed.stderr + written.stderr
		for _, name := range []string{"WORK_TOKEN", "GITLAB_HEADERS", "HTTPS_PROXY", "gitlab-mcp login"} {
			if !strings.Contains(all, name) || strings.Contains(all, "hush") {
				t.Errorf("%s should name %s and show no secret:\n%s", client.Name, name, all)
			}
		}
	}
}

func TestSetupAndDoctorRefuseBadInput(t *testing.T) {
	env := map[string]string{"HOME": t.TempDir(), "GITLAB_URL": "127.0.0.1:1"}
	for line, want := range map[string]string{
		"setup vscod":                                     "did you mean vscode",
		"setup cursor --write --toolsets isu":             "issue",
		"setup cursor --write --http 8080":                "stdio",
		"setup cursor --write --file=":                    "--file is empty",
		"setup codex --write --name a.b":                  "--name",
		"setup emacs":                                     "unknown client. The clients are",
		"setup zed --write --oauth":                       "needs --server",
		"setup zed --write --server ftp://x":              "--server takes",
		"setup zed --write --server mcp.test --safe-mode": "--safe-mode is up to whoever runs",
		"doctor --tier gold":                              "FAIL  settings  --tier",
		"doctor --ca-cert absent.pem":                     "FAIL  settings  GITLAB_CA_CERT",
		"doctor --timeout 0":                              "--timeout",
		"completion tcsh":                                 "bash|zsh",
	} {
		if got := runIn(env, strings.Fields(line)...); got.status != 1 || !strings.Contains(got.stdout+got.stderr, want) {
			t.Errorf("%s: %+v", line, got)
		}
	}
	if files, _ := os.ReadDir(env["HOME"]); len(files) > 0 {
		t.Errorf("wrote %v", files)
	}
}

func TestSetupLeavesAFileWhoseEntryWouldNotStart(t *testing.T) {
	const before = `{"mcpServers": {"gitlab": {"command": "gitlab-mcp", "args": ["--toolsets", "isu"]}}}`
	file := filepath.Join(t.TempDir(), "settings.json")
	if err := os.WriteFile(file, []byte(before), 0o600); err != nil {
		t.Fatal(err)
	}
	got := runIn(map[string]string{"GITLAB_URL": "127.0.0.1:1"}, "setup", "gemini-cli", "--write", "--file", file)
	if after, _ := os.ReadFile(file); got.status != 1 || string(after) != before || !strings.Contains(got.stderr, "would not start") {
		t.Errorf("%+v left %s", got, after)
	}
}
