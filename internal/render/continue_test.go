package render

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"gitlab-mcp/internal/render/joblog"
)

var printedOffset = regexp.MustCompile(`\{"offset":(\d+)\}(\]$|,"total")`)

// follow calls again with the parameters that each result prints.
func follow(t *testing.T, o Options, call func(Options) (Output, error)) []string {
	t.Helper()
	o.Resume = resume
	var pieces []string
	for seen := map[int]bool{}; !seen[o.Offset]; {
		seen[o.Offset] = true
		out, err := call(o)
		if err != nil || len(out.Text) > MaxChars || !utf8.ValidString(out.Text) {
			t.Fatalf("offset %d: %d bytes, %v", o.Offset, len(out.Text), err)
		}
		pieces = append(pieces, out.Text)
		match := printedOffset.FindStringSubmatch(out.Text[max(0, len(out.Text)-3000):])
		if match == nil {
			return pieces
		}
		o.Offset, _ = strconv.Atoi(match[1])
	}
	t.Fatalf("offset %d came twice", o.Offset)
	return nil
}

func followData(t *testing.T, data string, o Options) []string {
	t.Helper()
	return follow(t, o, func(o Options) (Output, error) { return Data([]byte(data), o) })
}

// fenced reads results as a Markdown reader would, and returns what is inside fences. No forged line may be outside.
func fenced(t *testing.T, pieces []string) string {
	t.Helper()
	var all strings.Builder
	for _, piece := range pieces {
		var fence string
		var body strings.Builder
		var bare bool
		for line := range strings.Lines(piece) {
			switch {
			case fence == "" && strings.HasPrefix(line, "```"):
				fence, bare = strings.CutSuffix(strings.TrimSpace(line), noFinalNewline)
			case fence == "" && strings.HasPrefix(line, "[forged"):
				t.Fatal("GitLab's text starts a line outside a fence")
			case fence == "":
			case !strings.HasPrefix(strings.TrimSpace(line), fence):
				body.WriteString(line)
			default:
				text := body.String()
				if bare {
					text = strings.TrimSuffix(text, "\n")
				}
				all.WriteString(text)
				body.Reset()
				fence = ""
			}
		}
		if fence != "" {
			t.Fatal("a fence is left open")
		}
	}
	return all.String()
}

func randomText(rng *rand.Rand) string {
	bits := []string{"word ", "\n", "\r\n", "é", "😀", "`", "\n```\n", "\n[forged]\n", `"\`, "|", "\x01", "\u2028", "<T>"}
	out := []byte("start\n")
	for size := []int{10, 10, 500, 9000, 70000}[rng.IntN(5)]; len(out) < size; {
		out = append(out, strings.Repeat(bits[rng.IntN(len(bits))], []int{1, 1, 1, 5, size / 4}[rng.IntN(5)])...)
	}
	return string(out)
}

func TestTextPiecesMakeTheWhole(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	for range 25 {
		a, b, c := randomText(rng), randomText(rng), randomText(rng)
		notes := marshal([]Params{{"id": 1, "body": a}, {"id": 2, "body": b}, {"id": 3, "body": c}})
		for name, check := range map[string]struct {
			pieces []string
			want   string
		}{
			"object": {followData(t, marshal(Params{"id": 1, "description": a}), Options{}), a},
			"list":   {followData(t, notes, Options{}), a + b + c},
			"nested": {followData(t, `{"notes":`+notes+`}`, Options{}), a + b + c},
			"file":   {follow(t, Options{}, func(o Options) (Output, error) { return File(strings.NewReader(a), "", o) }), a},
			"prose":  {follow(t, Options{}, func(o Options) (Output, error) { return Prose("A\n"+Quote(a)+"B\n"+Quote(b), o) }), a + b},
		} {
			if got := fenced(t, check.pieces); got != check.want {
				t.Fatalf("%s: pieces hold %d bytes, want %d", name, len(got), len(check.want))
			}
		}
	}
}

func TestEveryRowComesOnce(t *testing.T) {
	var items []Params
	var want, got []string
	for i := range 1000 {
		items = append(items, Params{"id": i, "title": strings.Repeat("é", 1+i%100)})
		want = append(want, fmt.Sprintf("| %d | %s |\n", i, items[i]["title"]))
	}
	for _, piece := range followData(t, marshal(items), Options{}) {
		lines := slices.Collect(strings.Lines(piece))
		got = append(got, lines[2:len(lines)-1]...)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %d rows", len(got))
	}
}

func randomValue(rng *rand.Rand, depth int) any {
	kind := rng.IntN(6)
	if depth == 0 || kind == 0 {
		return []any{nil, true, 1.5, "", randomText(rng), []any{}, slices.Repeat([]any{1.0}, 9000)}[rng.IntN(7)]
	}
	list, object := []any{}, map[string]any{}
	for i := range 1 + rng.IntN(4) {
		value := randomValue(rng, depth-1)
		list, object[fmt.Sprintf("k\",%d", i)] = append(list, value), value
	}
	if kind < 3 {
		return list
	}
	return object
}

// join adds a piece to what came before, as the manual says.
func join(before, piece any, path []any) any {
	switch before := before.(type) {
	case string:
		return before + piece.(string)
	case []any:
		rest := piece.([]any)
		if len(path) > 0 {
			before[len(before)-1], rest = join(before[len(before)-1], rest[0], path[1:]), rest[1:]
		}
		return append(before, rest...)
	case map[string]any:
		for key, value := range piece.(map[string]any) {
			if len(path) > 0 && path[0] == key {
				value = join(before[key], value, path[1:])
			}
			before[key] = value
		}
		return before
	}
	return piece
}

func joinJSON(t *testing.T, pieces []string) (whole any) {
	t.Helper()
	for _, piece := range pieces {
		var result struct {
			Data      any
			Continues []any
		}
		if err := json.Unmarshal([]byte(piece), &result); err != nil {
			t.Fatal(err)
		}
		whole = join(whole, result.Data, result.Continues)
	}
	return whole
}

func TestJSONPiecesMakeTheWhole(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	for i := range 40 {
		want := randomValue(rng, 3)
		data := strings.ReplaceAll(marshal(want), "😀", `\ud83d\ude00`)
		if got := joinJSON(t, followData(t, data, Options{JSON: true})); !reflect.DeepEqual(got, want) {
			t.Fatalf("value %d differs", i)
		}
		file := randomText(rng)
		pieces := follow(t, Options{JSON: true}, func(o Options) (Output, error) { return File(strings.NewReader(file), "", o) })
		if joinJSON(t, pieces) != file {
			t.Fatalf("file %d differs", i)
		}
	}
}

func TestShapesThatResistCutting(t *testing.T) {
	long := strings.Repeat("1", 70000)
	for _, data := range []string{`{"` + long + `":1}`, long, strings.Repeat(`{"deep":`, 5000) + "1" + strings.Repeat("}", 5000)} {
		if joinJSON(t, followData(t, data, Options{JSON: true})) != data {
			t.Errorf("%.20s differs", data)
		}
		if pieces := followData(t, "["+data+"]", Options{Select: []string{"*"}}); len(pieces) < 2 {
			t.Errorf("%.20s came in one piece", data)
		}
	}
}

func TestLogPiecesMakeTheWhole(t *testing.T) {
	log := strings.Repeat(strings.Repeat(`"`, 400)+"\n", 200) + strings.Repeat("`", 40000) + "\n"
	read := func(q joblog.Query, asJSON bool) []string {
		return follow(t, Options{JSON: asJSON}, func(o Options) (Output, error) { return Log(strings.NewReader(log), q, o) })
	}
	plain, encoded := read(joblog.Query{}, false), read(joblog.Query{}, true)
	slices.Reverse(plain)
	slices.Reverse(encoded)
	if fenced(t, plain) != log || joinJSON(t, encoded) != log {
		t.Error("the tail's pieces differ from the log")
	}
	found := fenced(t, read(joblog.Query{Search: `"`}, false))
	if strings.Count(found, "\n") != 200 || joinJSON(t, read(joblog.Query{Search: `"`}, true)) != found {
		t.Error("the search's pieces differ")
	}
}
