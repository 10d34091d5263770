package mcptest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// buildDir holds the binary while [Main] runs.
var buildDir string

// Main runs a package's tests, which then share one build of the binary. Call it from TestMain.
func Main(m *testing.M) {
	var err error
	if buildDir, err = os.MkdirTemp("", "gitlab-mcp-test"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(buildDir)
	m.Run()
}

var build = sync.OnceValues(func() (string, error) {
	path := filepath.Join(buildDir, "gitlab-mcp.exe") // Windows needs the suffix, and others do not mind
	output, err := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", path, "gitlab-mcp/cmd/gitlab-mcp").CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%w\n%s", err, output)
	}
	return path, nil
})

// Command returns the built binary, ready to run with only o.Env and a home of its own.
func Command(t testing.TB, o Options, args ...string) *exec.Cmd {
	t.Helper()
	requireURL(t, o)
	if buildDir == "" {
		t.Fatal("mcptest: call mcptest.Main from the package's TestMain")
	}
	path, err := build()
	if err != nil {
		t.Fatalf("build the binary: %v", err)
	}
	cmd := exec.Command(path, args...)
	if cmd.Dir = o.Dir; cmd.Dir == "" {
		cmd.Dir = t.TempDir()
	}
	cmd.Env = []string{"HOME=" + t.TempDir()}
	for name, value := range o.Env {
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	return cmd
}

// StartBinary runs the built binary and connects to it over stdio.
func StartBinary(t testing.TB, o Options, args ...string) *Session {
	t.Helper()
	cmd, log := Command(t, o, args...), &LogBuffer{}
	cmd.Stderr = log
	session := Connect(t, &mcp.CommandTransport{Command: cmd}, o)
	session.log = log
	return session
}
