package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"gitlab-mcp/internal/test/gitlabtest"
	"gitlab-mcp/internal/test/jobs"
)

const (
	// distance is how long GitLab takes over any request. A real one takes far longer over a full page.
	distance     = 50 * time.Millisecond
	distanceRuns = 5
)

// oneCall is a call that is measured as the first of a new server.
type oneCall struct {
	name, tool string
	server     *subject
	arguments  jobs.Object
	want       string

	ms, mib float64
	tokens  int
}

// atDistance prints what each and jq cost with GitLab some way off.
func atDistance(ours string) error {
	team, err := distantTeam()
	if err != nil {
		return err
	}
	defer team.Close()
	lists, err := longLists(10_000)
	if err != nil {
		return err
	}
	gitlab := httptest.NewServer(lists)
	defer gitlab.Close()

	figure := func(items int) *oneCall {
		return &oneCall{
			name: fmt.Sprintf("A figure over %d merge requests", items), tool: "gitlab_merge_request", server: ourServer("", ours, gitlab.URL, "x"),
			arguments: jobs.Object{"action": "list", "params": jobs.Object{"project_id": items, "jq": `{all: length, by_author: count_by(.author.username),` +
				` median_hours: (map(((.updated_at | epoch) - (.created_at | epoch)) / 3600) | median)}`}},
			want: fmt.Sprintf("all: %d\n", items),
		}
	}
	fleet := &oneCall{
		name: "The latest pipeline of 60 projects", tool: "gitlab_pipeline", server: ourServer("", ours, team.URL, team.Token),
		arguments: jobs.Object{"action": "latest", "params": jobs.Object{"each": jobs.EveryProject()}}, want: "60 of 60 targets done",
	}
	small, usual, large := figure(1000), figure(2000), figure(10_000)
	fmt.Printf("\n| GitLab %v away | Time, ms | Tokens | Peak memory with jq's process, MiB |\n|---|--:|--:|--:|\n", distance)
	for _, c := range []*oneCall{fleet, small, usual, large} {
		if err := c.measure(); err != nil {
			return fmt.Errorf("%s: %w", c.name, err)
		}
		fmt.Printf("| %s | %.0f | %d | %.0f |\n", c.name, c.ms, c.tokens, c.mib)
	}
	fmt.Println("\n| Target | Measured | |\n|---|--:|---|")
	atMost("One read over 60 projects: s", 0.6, fleet.ms/1000)
	atMost("A figure over 2,000 merge requests: s", 1, usual.ms/1000)
	atMost("The same: tokens of the call and its answer", 200, float64(usual.tokens))
	atMost("10,000 items: times the time of 1,000", 10, large.ms/small.ms)
	atMost("10,000 items: times the memory of 1,000", 10, large.mib/small.mib)
	return nil
}

func distantTeam() (*jobs.Team, error) {
	gitlab, err := gitlabtest.Start()
	if err != nil {
		return nil, err
	}
	gitlab.SetHabits(gitlabtest.Habits{Distance: distance})
	return jobs.NewTeam(gitlab), nil
}

// measure takes the median time, and then the memory in a run of its own, since watching costs time.
func (c *oneCall) measure() error {
	arguments, err := json.Marshal(c.arguments)
	if err != nil {
		return err
	}
	var times []float64
	timed := func(p *process) error {
		began := time.Now()
		text, err := p.call(c.tool, arguments)
		times, c.tokens = append(times, milliseconds(time.Since(began))), tokens(string(arguments)+text)
		if err == nil && (!strings.Contains(text, c.want) || strings.Contains(text, "PARTIAL")) {
			return fmt.Errorf("unexpected answer: %.300s", text)
		}
		return err
	}
	for range distanceRuns {
		if err := withServer(c.server, timed); err != nil {
			return err
		}
	}
	c.ms = median(times)
	return withServer(c.server, func(p *process) error {
		done := make(chan error, 1)
		go func() { done <- timed(p) }()
		for {
			select {
			case err := <-done:
				c.mib = max(c.mib, p.peakMiB())
				return err
			case <-time.After(2 * time.Millisecond):
				c.mib = max(c.mib, p.peakMiB())
			}
		}
	})
}

// longLists serves as many different merge requests as the project's id says, each with all of GitLab's fields.
func longLists(most int) (http.HandlerFunc, error) {
	data, err := os.ReadFile(mergeRequestsFile)
	if err != nil {
		return nil, err
	}
	var samples []jobs.Object
	if err := json.Unmarshal(data, &samples); err != nil {
		return nil, err
	}
	items := make([][]byte, most)
	for i := range items {
		item := maps.Clone(samples[i%len(samples)])
		item["id"], item["iid"] = 100_000+i, i+1
		items[i], _ = json.Marshal(item) // it was JSON
	}
	mux := http.NewServeMux()
	mux.Handle("/", gitlabtest.Canned(http.StatusOK, `{"version":"19.3.0","enterprise":false}`))
	mux.HandleFunc("/api/v4/projects/{total}/merge_requests", func(w http.ResponseWriter, r *http.Request) {
		total, _ := strconv.Atoi(r.PathValue("total"))
		page, _ := strconv.Atoi(r.FormValue("page"))
		size, _ := strconv.Atoi(r.FormValue("per_page"))
		page, size = max(page, 1), min(max(size, 20), 100)
		pages := slices.Collect(slices.Chunk(items[:total], size))
		for name, value := range map[string]int{"X-Page": page, "X-Per-Page": size, "X-Total": total, "X-Total-Pages": len(pages)} {
			w.Header().Set(name, strconv.Itoa(value))
		}
		w.Header().Set("X-Next-Page", "")
		if page < len(pages) {
			w.Header().Set("X-Next-Page", strconv.Itoa(page+1))
		}
		w.Header().Set("Content-Type", "application/json")
		fmt.Fprintf(w, "[%s]", bytes.Join(append(pages, nil)[min(page-1, len(pages))], []byte(",")))
	})
	return func(w http.ResponseWriter, r *http.Request) {
		time.Sleep(distance)
		mux.ServeHTTP(w, r)
	}, nil
}
