package server_test

import (
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"gitlab-mcp/internal/test/gitlabtest"
	"gitlab-mcp/internal/test/gittest"
	"gitlab-mcp/internal/test/mcptest"
)

func TestTheBinaryReadsItsDirectoryAndHome(t *testing.T) {
	server, home := gitlabtest.New(t), gittest.Dir(t)
	base, _ := url.Parse(server.URL)
	gittest.Write(t, filepath.Join(home, ".ssh", "config"), "Host work\n  HostName "+base.Hostname()+"\n")
	repo := gittest.Init(t, gittest.Dir(t), "origin=ssh://git@work:5022/my-group/platform/library.git")
	tree := filepath.Join(gittest.Dir(t), "tree")
	gittest.Git(t, repo, "worktree", "add", "-q", tree)
	env := server.Env("GITLAB_TIER=free", "HOME="+home)
	shown := mcptest.StartBinary(t, mcptest.Options{Env: env, Dir: tree}).MustCall("gitlab_project", `{"action":"get"}`)
	if !strings.Contains(shown, "Project my-group/platform/library, from remote origin of "+tree+" (the working directory)") {
		t.Error(shown)
	}
}
