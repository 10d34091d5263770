// Package gittest makes real git repositories for tests, apart from the developer's own configuration.
package gittest

import (
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Dir returns a new folder whose path holds no symbolic link.
func Dir(t testing.TB) string {
	t.Helper()
	dir, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

// Git runs git in a folder and returns its output. It skips the test where git is not installed.
func Git(t testing.TB, dir string, args ...string) string {
	t.Helper()
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	settings := []string{"-c", "user.name=developer", "-c", "user.email=developer@example.com", "-c", "protocol.file.allow=always"}
	cmd := exec.CommandContext(t.Context(), "git", append(settings, args...)...) //nolint:gosec // the test's own arguments
	cmd.Dir, cmd.Env = dir, []string{"PATH=" + os.Getenv("PATH"), "GIT_CONFIG_NOSYSTEM=1", "GIT_CONFIG_GLOBAL=" + os.DevNull}
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("git %s: %v\n%s", strings.Join(args, " "), err, output)
	}
	return strings.TrimSpace(string(output))
}

// Init makes a repository with one commit on main, and returns dir. Remotes are written NAME=URL, and never contacted.
func Init(t testing.TB, dir string, remotes ...string) string {
	t.Helper()
	Write(t, filepath.Join(dir, "README.md"), "text\n")
	Git(t, dir, "init", "-q", "-b", "main")
	Git(t, dir, "commit", "-q", "--allow-empty", "-m", "Start")
	for _, remote := range remotes {
		name, address, _ := strings.Cut(remote, "=")
		Git(t, dir, "remote", "add", name, address)
	}
	return dir
}

// Write writes a file, and the folders above it.
func Write(t testing.TB, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// URI returns the root that a client sends for a folder.
func URI(dir string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(dir), "/")}).String()
}
