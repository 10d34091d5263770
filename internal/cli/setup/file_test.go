package setup

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func content(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func TestWriteKeepsLinkModeAndEveryBackup(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs Unix modes and links")
	}
	dir, cursor := t.TempDir(), client(t, "cursor")
	link, target := filepath.Join(dir, "mcp.json"), filepath.Join(dir, "dotfiles", "cursor.json")
	must(t, os.Symlink("dotfiles/cursor.json", link))
	versions := []string{}
	for i, url := range []string{"a.test", "b.test", "c.test", "c.test"} {
		written, err := cursor.Write(link, entryWith(address(url, true)))
		must(t, err)
		if written.Changed != (i < 3) || (written.Backup != "") != (i == 1 || i == 2) {
			t.Errorf("write %d: %+v", i, written)
		}
		info, err := os.Stat(target)
		must(t, err)
		if want := []os.FileMode{0o600, 0o640}[min(i, 1)]; info.Mode() != want {
			t.Errorf("write %d: mode %v, want %v", i, info.Mode(), want)
		}
		must(t, os.Chmod(target, 0o640))
		versions = append(versions, content(t, target))
	}
	if to, _ := os.Readlink(link); to != "dotfiles/cursor.json" || !strings.Contains(versions[3], "c.test") {
		t.Errorf("the link leads to %q, which holds %s", to, versions[3])
	}
	if content(t, link+".bak") != versions[0] || content(t, link+".bak.2") != versions[1] {
		t.Error("a backup is not the file as it was")
	}
	if files, _ := os.ReadDir(filepath.Dir(target)); len(files) != 1 {
		t.Errorf("left beside the target: %v", files)
	}
}

func TestWriteLeavesABrokenFileAlone(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "mcp.json")
	must(t, os.WriteFile(path, []byte("{\n,"), 0o600))
	_, err := client(t, "cursor").Write(path, entryWith())
	files, _ := os.ReadDir(dir)
	if err == nil || !strings.Contains(err.Error(), path+" was not changed: line 2") || content(t, path) != "{\n," || len(files) != 1 {
		t.Errorf("error %v, files %v", err, files)
	}
	if _, err := client(t, "cursor").Write(dir, entryWith()); err == nil || !strings.Contains(err.Error(), "not a regular file") {
		t.Errorf("a folder: %v", err)
	}
}

func TestDefaultFiles(t *testing.T) {
	dir := t.TempDir()
	must(t, os.MkdirAll(filepath.Join(dir, "local/Packages/Claude_abc/LocalCache/Roaming/Claude"), 0o700))
	must(t, os.MkdirAll(filepath.Join(dir, "local/opencode"), 0o700))
	must(t, os.WriteFile(filepath.Join(dir, "local/opencode/opencode.jsonc"), nil, 0o600))
	for _, c := range []struct{ client, os, variable, want string }{
		{"claude-desktop", "darwin", "XDG_CONFIG_HOME", "home/Library/Application Support/Claude/claude_desktop_config.json"},
		{"claude-desktop", "linux", "", "home/.config/Claude/claude_desktop_config.json"},
		{"claude-desktop", "windows", "APPDATA", "local/Claude/claude_desktop_config.json"},
		{"claude-desktop", "windows", "LOCALAPPDATA", "local/Packages/Claude_abc/LocalCache/Roaming/Claude/claude_desktop_config.json"},
		{"claude-code", "linux", "", "home/.claude.json"},
		{"claude-code", "linux", "CLAUDE_CONFIG_DIR", "local/.claude.json"},
		{"vscode", "linux", "XDG_CONFIG_HOME", "local/Code/User/mcp.json"},
		{"vscode", "windows", "", "home/AppData/Roaming/Code/User/mcp.json"},
		{"vscode", "darwin", "VSCODE_PORTABLE", "local/user-data/User/mcp.json"},
		{"cursor", "windows", "USERPROFILE", "local/.cursor/mcp.json"},
		{"gemini", "linux", "", "home/.gemini/settings.json"},
		{"gemini", "linux", "GEMINI_CLI_HOME", "local/.gemini/settings.json"},
		{"opencode", "darwin", "", "home/.config/opencode/opencode.json"},
		{"opencode", "linux", "XDG_CONFIG_HOME", "local/opencode/opencode.jsonc"},
		{"qwen", "linux", "", "home/.qwen/settings.json"},
		{"qwen", "linux", "QWEN_HOME", "local/settings.json"},
		{"windsurf", "darwin", "", "home/.codeium/windsurf/mcp_config.json"},
		{"zed", "darwin", "XDG_CONFIG_HOME", "home/.config/zed/settings.json"},
		{"zed", "linux", "XDG_CONFIG_HOME", "local/zed/settings.json"},
		{"zed", "windows", "APPDATA", "local/Zed/settings.json"},
		{"codex", "linux", "", "home/.codex/config.toml"},
		{"codex", "linux", "CODEX_HOME", "local/config.toml"},
	} {
		env := map[string]string{"HOME": filepath.Join(dir, "home"), c.variable: filepath.Join(dir, "local")}
		got, err := client(t, c.client).File(Host{c.os, func(name string) string { return env[name] }})
		if got != filepath.Join(dir, c.want) {
			t.Errorf("%+v: got %s, %v", c, got, err)
		}
	}
	for _, c := range Clients() {
		if file, err := c.File(Host{"linux", func(string) string { return "" }}); err == nil {
			t.Errorf("%s without a home: %s", c.Name, file)
		}
	}
}
