//go:build unix

package server_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/test/gitlabtest"
	"gitlab-mcp/internal/test/mcptest"
)

// calling is the built server, in the middle of one call.
type calling struct {
	*exec.Cmd
	in       io.Closer
	out, log io.ReadCloser
}

// startCall returns once GitLab has the call's request on that route, which then goes on to the handler.
func startCall(t *testing.T, tool, arguments, route string, handler func(*gitlabtest.Server, http.ResponseWriter, *http.Request), dirs string) calling {
	t.Helper()
	gitlab, arrived := gitlabtest.New(t), make(chan struct{})
	arrive := sync.OnceFunc(func() { close(arrived) })
	gitlab.Handle(route, func(w http.ResponseWriter, r *http.Request) {
		arrive()
		handler(gitlab, w, r)
	})
	cmd := mcptest.Command(t, on(gitlab, "", map[string]string{"GITLAB_FILE_DIRS": dirs}))
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	log, logErr := cmd.StderrPipe()
	if err := errors.Join(inErr, outErr, logErr, cmd.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Process.Kill() })
	fmt.Fprintf(in, `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":%q,"arguments":%s}}`+"\n", tool, arguments)
	<-arrived
	return calling{cmd, in, out, log}
}

func TestAWriteOutlivesASignalOrIsLoggedAsUncertain(t *testing.T) {
	for want, answers := range map[string]bool{"documentation": true, "outcome is unknown": false} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			release := make(chan struct{})
			c := startCall(t, "gitlab_issue", createIssue, "POST /projects/:id/issues", func(g *gitlabtest.Server, w http.ResponseWriter, r *http.Request) {
				select {
				case <-release:
					g.Builtin(w, r)
				case <-r.Context().Done():
				}
			}, "")
			_ = c.Process.Signal(syscall.SIGTERM)
			log := bufio.NewReader(c.log)
			for line, err := "", error(nil); !strings.Contains(line, "uncertain"); line, err = log.ReadString('\n') {
				if err != nil {
					t.Fatal("the log does not mention the write")
				}
			}
			if answers {
				close(release)
			}
			out, _ := io.ReadAll(c.out)
			rest, _ := io.ReadAll(log)
			if !strings.Contains(gjson.GetBytes(out, "result.content.0.text").Str, want) || strings.Contains(string(rest), "issue.create") == answers {
				t.Errorf("answered %s and logged %s", out, rest)
			}
			if err := c.Wait(); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestAWaitEndsWhenItsClientHasGone(t *testing.T) {
	c := startCall(t, "gitlab_job", `{"action":"wait","params":{"project_id":1,"job_id":1,"timeout_seconds":3600}}`,
		"GET /projects/:id/jobs/:job", func(_ *gitlabtest.Server, w http.ResponseWriter, r *http.Request) {
			gitlabtest.Canned(200, `{"id":1,"status":"running"}`, "Content-Type", "application/json")(w, r)
		}, "")
	if err := errors.Join(c.in.Close(), c.out.Close(), c.log.Close(), c.Wait()); err != nil {
		t.Error(err)
	}
}

func TestASignalLeavesNothingOfADownload(t *testing.T) {
	signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP) // or a server started under nohup would inherit its deafness
	for _, stop := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP} {
		dir, begun := t.TempDir(), make(chan struct{})
		c := startCall(t, "gitlab_repository", `{"action":"raw_file","params":{"project_id":1,"file_path":"a","ref":"main","save_to":"new/a"}}`,
			"GET /projects/:id/repository/files/:path/raw", func(_ *gitlabtest.Server, w http.ResponseWriter, r *http.Request) {
				_, _ = w.Write(make([]byte, 32<<20)) // more than a socket holds, so the file has been begun
				close(begun)
				<-r.Context().Done()
			}, dir)
		<-begun
		if entries, _ := os.ReadDir(filepath.Join(dir, "new")); len(entries) != 1 || entries[0].Name() == "a" {
			t.Errorf("half way, the folder holds %v", entries)
		}
		if err := errors.Join(c.Process.Signal(stop), c.Wait()); err != nil {
			t.Error(err)
		}
		if entries, _ := os.ReadDir(dir); len(entries) > 0 {
			t.Errorf("%v left %v", stop, entries)
		}
	}
}
