//go:build replicas

package httpserve

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/test/gitlabtest"
)

// nginxConfig leaves proxy_next_upstream alone: by default a POST moves to another replica only if it was never sent.
const nginxConfig = `daemon off; master_process off; pid nginx.pid; error_log error.log;
events {}
http {
	access_log off;
	client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
	upstream replicas { server %s; server %s; }
	server {
		listen %s;
		location = /mcp {
			proxy_pass http://replicas;
			proxy_http_version 1.1;
			proxy_set_header Host $host;
			client_max_body_size 8m;
		}
	}
}`

func startNginx(t *testing.T, first, second string) (url string) {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	address, prefix := free.Addr().String(), t.TempDir()
	_ = free.Close()
	text := fmt.Sprintf(nginxConfig, strings.TrimPrefix(first, "http://"), strings.TrimPrefix(second, "http://"), address)
	nginx := exec.Command(os.Getenv("NGINX_BIN"), "-p", prefix, "-c", "nginx.conf", "-e", "error.log")
	nginx.Stderr = os.Stderr
	if err = os.WriteFile(filepath.Join(prefix, "nginx.conf"), []byte(text), 0o600); err == nil {
		err = nginx.Start()
	}
	if err != nil {
		t.Fatalf("start nginx (scripts/check-replicas finds it): %v", err)
	}
	t.Cleanup(func() { _, _ = nginx.Process.Kill(), nginx.Wait() })
	url = "http://" + address + Path
	for tries := 0; send(t.Context(), http.MethodGet, url, nil).status != http.StatusUnauthorized; tries++ {
		if tries == 500 {
			t.Fatal("nginx does not answer")
		}
		time.Sleep(20 * time.Millisecond)
	}
	return url
}

// TestReplicas kills a replica at the worst moment: GitLab has the writes of every caller, and has answered none.
func TestReplicas(t *testing.T) {
	const callers, before, after = 20, 15, 25
	gitlab := gitlabtest.New(t)
	victim, first := startBinary(t, gitlab, "--tier", "free")
	_, second := startBinary(t, gitlab, "--tier", "free")
	url := startNginx(t, first, second)

	var held sync.WaitGroup
	held.Add(callers)
	killed := make(chan struct{})
	go func() {
		held.Wait()
		_, _ = victim.Process.Kill(), victim.Wait()
		close(killed)
	}()
	gitlab.Handle("POST /projects/:id/labels", func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-killed:
		default:
			held.Done()
			<-killed
		}
		gitlab.Builtin(w, r)
	})

	var load sync.WaitGroup
	var lost atomic.Int64
	for caller := range callers {
		token := bearer(gitlab.AddUser(fmt.Sprint("caller-", caller), gitlabtest.Developer).Token)
		load.Go(func() {
			post := func(body string, headers ...string) answer {
				return send(t.Context(), http.MethodPost, url, strings.NewReader(body), append(headers, token)...)
			}
			opened := post(`{"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":"2025-11-25"}}`)
			session := "Mcp-Session-Id: " + opened.header.Get("Mcp-Session-Id")
			for i := range before + 1 + after {
				body := toolCall("issue.create", fmt.Sprintf(`%s,"title":"%d-%d"`, project, caller, i))
				if i == before {
					body = toolCall("label.create", fmt.Sprintf(`%s,"name":"%d-%d","color":"#ff0000"`, project, caller, i))
				}
				if got := post(body, session); i == before && got.status == http.StatusBadGateway {
					lost.Add(1)
				} else if !got.succeeded() {
					t.Errorf("call %d of caller %d: %d, %v, %.300s", i, caller, got.status, got.err, got.body)
				}
			}
		})
	}
	load.Wait()

	writes := map[string]int{}
	for _, write := range gitlab.Writes() {
		writes[gjson.GetBytes(write.Body, "title").String()+gjson.GetBytes(write.Body, "name").String()]++
	}
	sent := callers * (before + 1 + after)
	if len(writes) != sent || len(gitlab.Writes()) != sent {
		t.Errorf("%d writes were sent, and GitLab got %d, of which %d differ", sent, len(gitlab.Writes()), len(writes))
	}
	if lost.Load() == 0 {
		t.Error("the killed replica held no call, so nothing was shown")
	}
	t.Logf("%d writes, %d duplicated; %d lost their answer with the replica; %d were made after its end",
		sent, len(gitlab.Writes())-len(writes), lost.Load(), callers*after)
}
