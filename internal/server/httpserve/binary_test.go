package httpserve

import (
	"bufio"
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
	go func() { _, _ = io.Copy(io.Discard, log) }()
	return cmd, strings.TrimSuffix(url, Path)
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
	mebibytes := func(metric string) float64 {
		_, rest, _ := strings.Cut(send(b.Context(), http.MethodGet, root+"/metrics", nil).body, "\n"+metric+" ")
		number, _, _ := strings.Cut(rest, "\n")
		bytes, err := strconv.ParseFloat(number, 64)
		if err != nil {
			b.Skipf("this system does not report %s", metric)
		}
		return bytes / (1 << 20)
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
		resident = append(resident, mebibytes("process_resident_memory_bytes"))
	}
	mean := func(samples []float64) (mean float64) {
		for _, sample := range samples {
			mean += sample / float64(len(samples))
		}
		return mean
	}
	peak, count := mebibytes("process_resident_memory_peak_bytes"), len(resident)
	b.ReportMetric(float64(failures.Load()), "errors")
	b.ReportMetric(float64(callers*count)/b.Elapsed().Seconds(), "requests/s")
	b.ReportMetric(mean(resident[count/4:count/2]), "MiB-second-quarter")
	b.ReportMetric(mean(resident[count*3/4:]), "MiB-last-quarter")
	b.ReportMetric(peak, "MiB-peak")
	if peak > memoryTarget {
		b.Errorf("the server reached %.0f MiB, and the target is %d", peak, memoryTarget)
	}
}
