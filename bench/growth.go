package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"runtime"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"gitlab-mcp/gen"
	"gitlab-mcp/gen/emit"
	"gitlab-mcp/gen/overlay"
	"gitlab-mcp/internal/app"
	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/workflow"
)

// workload prepares a job whose input is the usual one times the factor.
type workload struct {
	name    string
	runs    int
	prepare func(factor int) (job func() error, err error)
}

// growth prints how time and allocated memory grow with ten times the input.
func growth(document string) error {
	list, err := os.ReadFile(mergeRequestsFile)
	if err != nil {
		return err
	}
	items := bytes.Trim(bytes.TrimSpace(list), "[]")
	gitlab := httptest.NewServer(repeating(items))
	defer gitlab.Close()
	eng, err := app.New(&config.Config{URL: gitlab.URL}, nil)
	if err != nil {
		return err
	}
	listing := func(arguments func(factor int) string) func(int) (func() error, error) {
		return func(factor int) (func() error, error) {
			request := engine.Request{Action: "merge_request.list", Arguments: json.RawMessage(arguments(factor))}
			return func() error { _, err := engine.Render(eng.Call(context.Background(), nil, request)); return err }, nil
		}
	}
	workloads := []workload{
		{"Reply: 20 and 200 merge requests", 41, listing(func(n int) string { return fmt.Sprintf(`{"project_id":%d}`, n) })},
		{"Pages: 5 and 50", 11, listing(func(n int) string { return fmt.Sprintf(`{"project_id":1,"max_items":%d}`, 100*n) })},
	}
	if _, err := os.Stat(document); err == nil {
		workloads = append(workloads, workload{"Generator: the document and ten times its operations", 1, generating(document)})
	} else {
		fmt.Fprintln(os.Stderr, "bench: without GitLab's document, the generator is not measured")
	}
	fmt.Println("\n| Usual and tenfold input | Time, ms | Ratio | Allocated, MiB | Ratio |\n|---|--:|--:|--:|--:|")
	for _, w := range workloads {
		var took, allocated [2]float64
		for i, factor := range []int{1, 10} {
			if took[i], allocated[i], err = w.measure(factor); err != nil {
				return fmt.Errorf("%s: %w", w.name, err)
			}
		}
		fmt.Printf("| %s | %.1f, %.1f | %.1f | %.1f, %.1f | %.1f |\n", w.name,
			took[0], took[1], took[1]/took[0], allocated[0], allocated[1], allocated[1]/allocated[0])
	}
	return nil
}

func (w workload) measure(factor int) (ms, mib float64, err error) {
	job, err := w.prepare(factor)
	var times []float64
	var before, after runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	for i := 0; i < w.runs && err == nil; i++ {
		began := time.Now()
		err = job()
		times = append(times, milliseconds(time.Since(began)))
	}
	if err != nil {
		return 0, 0, err
	}
	runtime.ReadMemStats(&after)
	return median(times), float64(after.TotalAlloc-before.TotalAlloc) / float64(w.runs) / (1 << 20), nil
}

// repeating serves endless pages, each with the items as many times over as the project's id says.
func repeating(items []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		copies, _ := strconv.Atoi(strings.Split(r.URL.Path, "/")[4])
		page, _ := strconv.Atoi(r.URL.Query().Get("page"))
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("X-Next-Page", strconv.Itoa(max(page, 1)+1))
		separator := "["
		for range copies {
			fmt.Fprint(w, separator)
			_, _ = w.Write(items)
			separator = ","
		}
		fmt.Fprint(w, "]")
	}
}

func generating(document string) func(int) (func() error, error) {
	return func(factor int) (func() error, error) {
		data, err := enlarged(document, factor)
		return func() error {
			rules, err := overlay.Read("spec/overlay")
			if err != nil {
				return err
			}
			result, err := gen.Build(gen.Input{Document: data, Overlay: rules, Handlers: workflow.Inputs()})
			if err == nil {
				_, err = emit.Render(result.Catalog)
			}
			return err
		}, err
	}
}

// enlarged multiplies the document's operations by adding copies of the milestone routes under invented names.
func enlarged(document string, factor int) ([]byte, error) {
	data, err := os.ReadFile(document)
	var spec map[string]any
	if err == nil {
		err = yaml.Unmarshal(data, &spec)
	}
	if err != nil {
		return nil, err
	}
	const model, modelOperations = "/api/v4/projects/{id}/milestones", 5
	paths, _ := spec["paths"].(map[string]any)
	operations := 0
	for item := range maps.Values(paths) {
		methods, _ := item.(map[string]any)
		operations += len(methods)
	}
	for i := range operations * (factor - 1) / modelOperations {
		name := fmt.Sprintf("/api/v4/projects/{id}/%c%c%c_things", 'a'+i%26, 'a'+i/26%26, 'a'+i/676%26)
		paths[name], paths[name+"/{milestone_id}"] = paths[model], paths[model+"/{milestone_id}"]
	}
	return yaml.Marshal(spec)
}
