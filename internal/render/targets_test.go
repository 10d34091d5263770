package render_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
	"github.com/tiktoken-go/tokenizer"

	"gitlab-mcp/generated"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/test/sharedtest"
)

var placeholder = regexp.MustCompile(`\{[^}]*\}`)

// viewsByRoute maps "METHOD /path/{}" to the view of the first action that serves it.
func viewsByRoute() map[string]*catalog.View {
	views := map[string]*catalog.View{}
	for action := range generated.Catalog.Actions() {
		for _, route := range action.Routes {
			key := route.Method + " " + placeholder.ReplaceAllString(route.Path, "{}")
			if action.Kind != catalog.KindGo && views[key] == nil {
				views[key] = action.View
			}
		}
	}
	return views
}

func readFile(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func bench(t testing.TB, name string) []byte {
	t.Helper()
	return readFile(t, filepath.Join(sharedtest.Root(t), "testdata", name))
}

func show(t testing.TB, data []byte, view *catalog.View) string {
	t.Helper()
	out, err := render.Data(data, render.Options{View: view})
	if err != nil || out.Text == "" {
		t.Fatalf("%.100s gave %q, %v", data, out.Text, err)
	}
	return out.Text
}

func tokenCounter(t *testing.T) func(string) int {
	t.Helper()
	codec, err := tokenizer.Get(tokenizer.O200kBase)
	if err != nil {
		t.Fatal(err)
	}
	return func(text string) int {
		n, err := codec.Count(text)
		if err != nil {
			t.Fatal(err)
		}
		return n
	}
}

func TestTargetMergeRequestList(t *testing.T) {
	data, tokens := bench(t, "bench-merge-requests.json"), tokenCounter(t)
	text := show(t, data, viewsByRoute()["GET /projects/{}/merge_requests"])
	t.Logf("%d tokens, raw %d", tokens(text), tokens(string(data)))
	if tokens(text) > 1900 {
		t.Errorf("%d tokens, want at most 1900", tokens(text))
	}
	for _, mr := range gjson.ParseBytes(data).Array() {
		_, row, _ := strings.Cut(text, "\n| "+mr.Get("iid").Raw+" |")
		row, _, _ = strings.Cut(row, "\n")
		wanted := []string{mr.Get("updated_at").Str[:len("2006-01-02T15:04:05")]}
		for _, value := range mr.Get("[title,state,draft,author.username,source_branch,target_branch,labels,detailed_merge_status]|@flatten").Array() {
			wanted = append(wanted, value.String())
		}
		for _, want := range wanted {
			if !strings.Contains(row, want) {
				t.Errorf("the row of !%s lacks %q", mr.Get("iid"), want)
			}
		}
	}
}

func TestTargetIssueKeepsItsDescription(t *testing.T) {
	data, tokens := bench(t, "bench-issue.json"), tokenCounter(t)
	text := show(t, data, viewsByRoute()["GET /projects/{}/issues/{}"])
	t.Logf("%d tokens, raw %d", tokens(text), tokens(string(data)))
	if !strings.Contains(text, render.Quote(gjson.GetBytes(data, "description").Str)) {
		t.Errorf("the description is not whole:\n%s", text)
	}
}

func TestTargetRecordedReplies(t *testing.T) {
	views, tokens := viewsByRoute(), tokenCounter(t)
	var replies, rawTokens, shownTokens, rawBytes, shownBytes int
	for line := range bytes.Lines(readFile(t, sharedtest.Path(t, "data/recorded.jsonl"))) {
		var reply struct {
			Method, Route string
			Body          json.RawMessage
		}
		var raw bytes.Buffer
		if err := json.Unmarshal(line, &reply); err != nil {
			t.Fatal(err)
		}
		if err := json.Compact(&raw, reply.Body); err != nil {
			t.Fatal(err)
		}
		text := show(t, raw.Bytes(), views[reply.Method+" "+placeholder.ReplaceAllString(reply.Route, "{}")])
		replies++
		rawTokens, shownTokens = rawTokens+tokens(raw.String()), shownTokens+tokens(text)
		rawBytes, shownBytes = rawBytes+raw.Len(), shownBytes+len(text)
	}
	t.Logf("%d replies: %d tokens, raw %d; %d bytes, raw %d", replies, shownTokens, rawTokens, shownBytes, rawBytes)
	if replies == 0 || shownTokens*5 > rawTokens || shownBytes*5 > rawBytes {
		t.Error("want results at least 5 times smaller than raw")
	}
}

func BenchmarkMergeRequestList(b *testing.B) {
	data, view := bench(b, "bench-merge-requests.json"), viewsByRoute()["GET /projects/{}/merge_requests"]
	b.ReportAllocs()
	for b.Loop() {
		show(b, data, view)
	}
}
