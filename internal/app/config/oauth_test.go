package config

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func loadWith(base, changes map[string]string) (*Config, error) {
	env := map[string]string{}
	maps.Copy(env, base)
	maps.Copy(env, changes)
	return Load(nil, func(name string) string { return env[name] })
}

func TestOAuthSettings(t *testing.T) {
	newer, older := strings.Repeat("s3cret+/", 4), strings.Repeat("s3cret==", 5)
	whole := map[string]string{
		"GITLAB_MCP_HTTP": "8080", "GITLAB_MCP_OAUTH_CLIENT_ID": "id", "GITLAB_MCP_OAUTH_CLIENT_SECRET": "gloas-s3cret",
		"GITLAB_MCP_OAUTH_KEY": newer + ", " + older, "GITLAB_MCP_PUBLIC_URL": "https://MCP.example.com:443/mcp/",
	}
	cfg, err := loadWith(whole, nil)
	if err != nil || cfg.OAuth.PublicURL != "https://mcp.example.com" || !slices.Equal(cfg.OAuth.Keys, []string{newer, older}) {
		t.Fatalf("got %+v, %v", cfg, err)
	}
	for _, wrong := range [][3]string{
		{"GITLAB_MCP_OAUTH_KEY", newer + ",s3cret", "32 characters"},
		{"GITLAB_MCP_OAUTH_KEY", "${A_KEY_THAT_THE_SHELL_DID_NOT_FILL_IN}", "placeholder"},
		{"GITLAB_MCP_OAUTH_KEY", "", "also needs"},
		{"GITLAB_MCP_OAUTH_CLIENT_SECRET", "${SECRET}", "also needs"},
		{"GITLAB_MCP_OAUTH_CLIENT_ID", "gloas-s3cret", "give the Application ID"},
		{"GITLAB_MCP_PUBLIC_URL", "http://mcp.example.com", "https://"},
		{"GITLAB_MCP_PUBLIC_URL", "https://example.com/gitlab", "without a path"},
		{"GITLAB_MCP_PUBLIC_URL", "https://user:s3cret@example.com", "without a path"},
		{"GITLAB_MCP_OAUTH_CLIENT_HOSTS", "*.example.com", "whole host names"},
		{"GITLAB_MCP_OAUTH_SCOPE", "mcp", "api or read_api"},
	} {
		_, err := loadWith(whole, map[string]string{wrong[0]: wrong[1]})
		if text := fmt.Sprint(err); !strings.Contains(text, wrong[0]) || !strings.Contains(text, wrong[2]) || strings.Contains(text, "s3cret") {
			t.Errorf("%s=%s: %s", wrong[0], wrong[1], text)
		}
	}
}

func TestTokenCommandIsSplitWithoutAShell(t *testing.T) {
	for text, want := range map[string][]string{
		`op read "op://My Vault/token"`: {"op", "read", "op://My Vault/token"},
		`get --name='a b' "" C:\x`:      {"get", "--name=a b", "", `C:\x`},
		`echo $(id); true | cat`:        {"echo", "$(id);", "true", "|", "cat"},
		`["get", "a, b", "a, b"]`:       {"get", "a, b", "a, b"},
		`sh -c "cat ${HOME}/token"`:     {"sh", "-c", "cat ${HOME}/token"},
		`get "open`:                     nil,
		`[]`:                            nil,
		`[1]`:                           nil,
	} {
		cfg, err := loadWith(nil, map[string]string{"GITLAB_TOKEN_COMMAND": text})
		if (err != nil) != (want == nil) || err == nil && !slices.Equal(cfg.TokenCommand, want) {
			t.Errorf("%s: got %+v, %v", text, cfg, err)
		}
	}
}

func TestOneWayToGiveATokenWins(t *testing.T) {
	all := map[string]string{"GITLAB_TOKEN": "t", "GITLAB_TOKEN_COMMAND": "get", "GITLAB_JOB_TOKEN": "j"}
	for _, c := range []struct{ drop, want string }{
		{"", "t []  2"}, {"GITLAB_TOKEN", " [get]  1"}, {"GITLAB_TOKEN_COMMAND", " [] j 0"},
	} {
		delete(all, c.drop)
		cfg, err := loadWith(all, nil)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprintf("%s %v %s %d", cfg.Token, cfg.TokenCommand, cfg.JobToken, len(cfg.Warnings)); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestAFilesTokenCommandsStayWithTheirGitLab(t *testing.T) {
	dir := t.TempDir()
	env := map[string]string{"GITLAB_MCP_CONFIG": filepath.Join(dir, "settings.yaml"), "GITLAB_TOKEN_COMMAND": "${user_config.command}"}
	text := "url: home.example.com\ntoken_command: ./get home\ninstances:\n  work:\n    url: work.example.com\n    token_command: [get, 'a b', '{{.Token}}']\n"
	if err := os.WriteFile(env["GITLAB_MCP_CONFIG"], []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	cfg, err := loadWith(env, nil)
	if err != nil || !slices.Equal(cfg.TokenCommand, []string{filepath.Join(dir, "get"), "home"}) ||
		!slices.Equal(cfg.OtherInstances[0].TokenCommand, []string{"get", "a b", "{{.Token}}"}) {
		t.Fatalf("got %+v, %v", cfg, err)
	}
	if cfg, err := loadWith(env, map[string]string{"GITLAB_URL": "other.example.com"}); err != nil || cfg.TokenCommand != nil {
		t.Errorf("another GitLab got %+v, %v", cfg, err)
	}
}

func TestAClientsEntryGetsTheCommandAndNoSecret(t *testing.T) {
	env := map[string]string{
		"GITLAB_TOKEN_COMMAND": "get 'a b'", "GITLAB_JOB_TOKEN": "s3cret",
		"GITLAB_MCP_OAUTH_CLIENT_SECRET": "s3cret", "GITLAB_MCP_OAUTH_KEY": strings.Repeat("s3cret", 6),
	}
	variables, err := Variables(nil, func(name string) string { return env[name] })
	if err != nil || len(variables) != 1 || variables[0].Value != `["get","a b"]` {
		t.Errorf("got %+v, %v", variables, err)
	}
}
