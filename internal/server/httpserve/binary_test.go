package httpserve

import (
	"bufio"
	"encoding/base64"
	"fmt"
	"io"
	"net/http"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/test/gitlabtest"
	"gitlab-mcp/internal/test/mcptest"
)

// startBinary returns a running server and its root URL.
func startBinary(t testing.TB, gitlab *gitlabtest.Server, args ...string) (*exec.Cmd, string) {
	t.Helper()
	cmd, root, log := startUnread(t, gitlab, args...)
	go func() { _, _ = io.Copy(io.Discard, log) }()
	return cmd, root
}

// startUnread is startBinary, and leaves the log to its caller.
func startUnread(t testing.TB, gitlab *gitlabtest.Server, args ...string) (*exec.Cmd, string, io.Reader) {
	t.Helper()
	cmd := mcptest.Command(t, mcptest.Options{Env: map[string]string{"GITLAB_URL": gitlab.URL}}, append(args, "--http", "0")...)
	stderr, err := cmd.StderrPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = cmd.Process.Kill(), cmd.Wait() })
	log := bufio.NewReader(stderr)
	line, _ := log.ReadString('\n')
	url := gjson.Get(line, "url").String()
	if !strings.HasPrefix(url, "http://127.0.0.1:") {
		t.Fatalf("the server started with: %s", line)
	}
	return cmd, strings.TrimSuffix(url, Path), log
}

func TestBinaryServesUntilASignal(t *testing.T) {
	gitlab := gitlabtest.New(t)
	cmd, root := startBinary(t, gitlab)
	send(t.Context(), http.MethodPost, root+Path, strings.NewReader(whoAmI), bearer(gitlab.Token)).expect(t, 200, "owner")
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no SIGTERM")
	}
	if err := cmd.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	if err := cmd.Wait(); err != nil {
		t.Errorf("after SIGTERM: %v", err)
	}
}

// BenchmarkCallers has 200 callers, each with a token of their own, use the built binary at once. An operation is one
// request of each. GitLab takes 50 ms to answer, so that calls overlap. The memory is the server's, and needs Linux.
func BenchmarkCallers(b *testing.B) {
	load(b, "meta", listTools, whoAmI, toolCall("issue.list", project),
		toolCall("merge_request.overview", project+`,"merge_request_iid":1`),
		toolCall("repository.raw_file", project+`,"file_path":"README.md"`),
		toolCall("issue.update", project+`,"issue_iid":2,"title":"Renamed"`),
		`{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"gitlab_find_action","arguments":{"query":"retry a job"}}}`)
}

// BenchmarkListings is the heaviest request: the individual surface's list, asked for by 200 callers at once.
func BenchmarkListings(b *testing.B) { load(b, "individual", listTools) }

func load(b *testing.B, surface string, work ...string) {
	const callers, memoryTarget = 200, 150
	gitlab := gitlabtest.New(b)
	gitlab.Handle("* /*path", func(w http.ResponseWriter, r *http.Request) {
		time.Sleep(50 * time.Millisecond)
		gitlab.Builtin(w, r)
	})
	_, root := startBinary(b, gitlab, "--tier", "ultimate", "--tool-surface", surface)
	var tokens []string
	for i := range callers {
		tokens = append(tokens, gitlab.AddUser(fmt.Sprint("caller-", i), gitlabtest.Developer).Token)
	}
	var failures atomic.Int64
	var resident []float64
	for b.Loop() {
		var round sync.WaitGroup
		for _, token := range tokens {
			body := work[len(resident)%len(work)] // all at once, which is the worst case for each kind
			round.Go(func() {
				got := send(b.Context(), http.MethodPost, root+Path, strings.NewReader(body), bearer(token))
				if !got.succeeded() && failures.Add(1) == 1 {
					b.Errorf("%s: %d, %v, %.300s", body, got.status, got.err, got.body)
				}
			})
		}
		round.Wait()
		gitlab.ClearRequests()
		resident = append(resident, mebibytes(b, root, "process_resident_memory_bytes"))
	}
	mean := func(samples []float64) (mean float64) {
		for _, sample := range samples {
			mean += sample / float64(len(samples))
		}
		return mean
	}
	peak, count := mebibytes(b, root, "process_resident_memory_peak_bytes"), len(resident)
	b.ReportMetric(float64(failures.Load()), "errors")
	b.ReportMetric(float64(callers*count)/b.Elapsed().Seconds(), "requests/s")
	b.ReportMetric(mean(resident[count/4:count/2]), "MiB-second-quarter")
	b.ReportMetric(mean(resident[count*3/4:]), "MiB-last-quarter")
	b.ReportMetric(peak, "MiB-peak")
	if peak > memoryTarget {
		b.Errorf("the server reached %.0f MiB, and the target is %d", peak, memoryTarget)
	}
}

func mebibytes(t testing.TB, root, metric string) float64 {
	_, rest, _ := strings.Cut(send(t.Context(), http.MethodGet, root+"/metrics", nil).body, "\n"+metric+" ")
	number, _, _ := strings.Cut(rest, "\n")
	bytes, err := strconv.ParseFloat(number, 64)
	if err != nil {
		t.Skipf("this system does not report %s", metric)
	}
	return bytes / (1 << 20)
}

// BenchmarkLargeReplies has 64 callers each fetch 8 MB at once.
func BenchmarkLargeReplies(b *testing.B) {
	const callers, memoryTarget = 64, 300
	issue := `{"id":1,"iid":1,"title":"T","state":"opened","description":"` + strings.Repeat("word ", 16_000) + `"}`
	tiny := `{"id":1,"iid":1,"title":"T","state":"opened","labels":["a","b"],"author":{"id":1,"username":"u"}}`
	list := func(item string) string { return "[" + strings.Repeat(item+",", 8_000_000/len(item)) + item + "]" }
	text := strings.Repeat("a line of the file\n", 6_000_000/19)
	file := fmt.Sprintf(`{"encoding":"base64","size":%d,"content":%q}`, len(text), base64.StdEncoding.EncodeToString([]byte(text)))
	for _, test := range []struct {
		name, call, reply string
		tokens            int
	}{
		{"one token", toolCall("issue.list", project), list(issue), 1},
		{"own tokens", toolCall("issue.list", project), list(issue), callers},
		{"small items", toolCall("issue.list", project), list(tiny), callers},
		{"file", toolCall("repository.read_file", project+`,"file_path":"a","ref":"main"`), file, callers},
	} {
		b.Run(test.name, func(b *testing.B) {
			gitlab := gitlabtest.New(b)
			gitlab.Reply("GET /projects/:id/issues", http.StatusOK, test.reply)
			gitlab.Reply("GET /projects/:id/repository/files/:path", http.StatusOK, test.reply)
			_, root := startBinary(b, gitlab, "--tier", "free")
			var tokens []string
			for i := range test.tokens {
				tokens = append(tokens, gitlab.AddUser(fmt.Sprint("caller-", i), gitlabtest.Developer).Token)
			}
			var toldToWait atomic.Int64
			for b.Loop() {
				var round sync.WaitGroup
				for i := range callers {
					round.Go(func() {
						got := send(b.Context(), http.MethodPost, root+Path, strings.NewReader(test.call), bearer(tokens[i%len(tokens)]))
						if strings.Contains(got.body, "Call again") {
							toldToWait.Add(1)
						} else if got.status != http.StatusOK || !strings.Contains(got.body, `"result"`) || strings.Contains(got.body, `"isError":true`) {
							b.Errorf("%d, %v, %.300s", got.status, got.err, got.body)
						}
					})
				}
				round.Wait()
			}
			peak := mebibytes(b, root, "process_resident_memory_peak_bytes")
			b.ReportMetric(float64(toldToWait.Load()), "told-to-wait")
			b.ReportMetric(peak, "MiB-peak")
			if peak > memoryTarget {
				b.Errorf("the server reached %.0f MiB, and the target is %d", peak, memoryTarget)
			}
		})
	}
}

func TestBinaryServesWhileNobodyReadsItsLog(t *testing.T) {
	_, root, _ := startUnread(t, gitlabtest.New(t))
	for range 1000 { // a pipe holds a few hundred lines
		send(t.Context(), http.MethodPost, root+Path, strings.NewReader(whoAmI)).expect(t, http.StatusUnauthorized)
	}
}
