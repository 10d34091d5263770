package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/tiktoken-go/tokenizer"
)

const (
	mergeRequestsFile = "testdata/bench-merge-requests.json"
	callsPerRound     = 20
)

// subject is one server in one configuration, with what was measured of it.
type subject struct {
	name    string
	command []string
	env     []string
	call    string // the tools/call that lists 20 merge requests; empty if it is not measured

	starts, calls, memory  []float64 // in ms, ms and MiB
	hello, listing, answer []byte
}

const peerName = "zereight 2.1.64"

func absolute(path string) string { path, _ = filepath.Abs(path); return path }

func ourServer(name, binary, url, token string, env ...string) *subject {
	return &subject{name: name, command: []string{absolute(binary)}, env: append(env, "GITLAB_URL="+url, "GITLAB_TOKEN="+token)}
}

func peerServer(script, url, token string) *subject {
	return &subject{name: peerName, command: []string{"node", absolute(script)}, env: []string{
		"GITLAB_API_URL=" + url + "/api/v4", "GITLAB_PERSONAL_ACCESS_TOKEN=" + token, "GITLAB_DISABLE_VERSION_CHECK=true",
	}}
}

func compare(ours, bare, peer string, rounds int) error {
	reply, err := os.ReadFile(mergeRequestsFile)
	if err != nil {
		return err
	}
	gitlab := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		if strings.HasSuffix(r.URL.Path, "/merge_requests") {
			_, _ = w.Write(reply)
		} else {
			fmt.Fprint(w, `{"version":"19.3.0","enterprise":false}`)
		}
	}))
	defer gitlab.Close()
	home, err := os.MkdirTemp("", "bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(home)

	own := func(name string, env ...string) *subject { return ourServer(name, ours, gitlab.URL, "x", env...) }
	meta, individual := own("meta, Free"), own("individual, Free", "TOOL_SURFACE=individual")
	meta.call = `{"name":"gitlab_merge_request","arguments":{"action":"list","params":{"project_id":"1"}}}`
	floor := &subject{name: "bare mcp-go, 40 tools", command: []string{absolute(bare), "40"}}
	zereight := peerServer(peer, gitlab.URL, "x")
	zereight.call = `{"name":"list_merge_requests","arguments":{"project_id":"1"}}`
	subjects := []*subject{
		meta, own("meta, Ultimate", "GITLAB_TIER=ultimate"), own("dynamic", "TOOL_SURFACE=dynamic"), individual,
		floor, {name: "bare mcp-go, 1 tool", command: []string{absolute(bare), "1"}}, zereight,
	}
	for range rounds { // interleaved, so that a busy moment falls on all alike
		for _, s := range subjects {
			if err := s.measure(home); err != nil {
				return fmt.Errorf("%s: %w", s.name, err)
			}
		}
	}
	if err := printTable(subjects); err != nil {
		return err
	}
	binary, err := os.Stat(ours)
	if err != nil {
		return err
	}
	fmt.Println("\n| Target | Measured | |\n|---|--:|---|")
	atLeast("Start, meta: times faster than zereight", 50, median(zereight.starts)/median(meta.starts))
	atMost("Start, meta: times the bare server's (40 tools)", 1.5, median(meta.starts)/median(floor.starts))
	atLeast("Start, individual: times faster than zereight", 6, median(zereight.starts)/median(individual.starts))
	atMost("Memory after the listing, meta: MiB", 22, median(meta.memory))
	atLeast("20 merge requests: times faster than zereight", 3, median(zereight.calls)/median(meta.calls))
	atMost("Stripped binary: MB", 25, float64(binary.Size())/1e6)
	return nil
}

func (s *subject) measure(home string) error {
	p, hello, listing, took, err := start(s, home)
	if err != nil {
		return err
	}
	defer p.stop()
	s.hello, s.listing = hello, listing
	s.starts, s.memory = append(s.starts, milliseconds(took)), append(s.memory, p.residentMiB())
	for i := 0; i < callsPerRound && s.call != "" && err == nil; i++ {
		began := time.Now()
		s.answer, err = p.ask("tools/call", s.call)
		s.calls = append(s.calls, milliseconds(time.Since(began)))
	}
	return err
}

func printTable(subjects []*subject) error {
	fmt.Println("| Server | Tools | Start, ms | Memory, MiB | `tools/list`, tokens | Instructions, tokens | 20 merge requests |")
	fmt.Println("|---|--:|--:|--:|--:|--:|--:|")
	for _, s := range subjects {
		hello, _ := decode(s.hello)
		listing, err := decode(s.listing)
		if err != nil {
			return err
		}
		call := ""
		if s.call != "" {
			answer, err := decode(s.answer)
			if err != nil {
				return err
			}
			call = fmt.Sprintf("%.1f ms, %d tokens", median(s.calls), tokens(answer.Content[0].Text))
		}
		fmt.Printf("| %s | %d | %.1f | %.1f | %d | %d | %s |\n", s.name, len(listing.Tools), median(s.starts),
			median(s.memory), tokens(string(s.listing)), tokens(hello.Instructions), call)
	}
	return nil
}

var codec, _ = tokenizer.Get(tokenizer.O200kBase) // it is built in

func tokens(text string) int { n, _ := codec.Count(text); return n }

func atLeast(what string, target, got float64) { verdict(what, "at least", target, got, got >= target) }
func atMost(what string, target, got float64)  { verdict(what, "at most", target, got, got <= target) }

func verdict(what, bound string, target, got float64, met bool) {
	word := "missed"
	if met {
		word = "met"
	}
	fmt.Printf("| %s, %s %g | %.2f | %s |\n", what, bound, target, got, word)
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
