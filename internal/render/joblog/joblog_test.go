package joblog

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"reflect"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"gitlab-mcp/internal/engine/redact"
)

const stamp = "2026-01-02T03:04:05.123456Z 00O"

func read(t testing.TB, log string, q Query, offset, size int) Excerpt {
	t.Helper()
	excerpt, err := Read(strings.NewReader(log), q, offset, size)
	if err != nil {
		t.Fatal(err)
	}
	return excerpt
}

func TestCleaning(t *testing.T) {
	for name, c := range map[string]struct{ raw, want string }{
		"empty":           {"", ""},
		"colours":         {"\x1b[32;1mok\x1b[0;m \x1b(Bdone", "ok done\n"},
		"hyperlink":       {"\x1b]8;;http://x\x1b\\link\x1b]8;;\a\n", "link\n"},
		"unended escape":  {"a\x1b]title\nb\n", "a\nb\n"},
		"progress":        {"10%\r50%\r100%\r\x1b[K\nnext\r\n", "100%\nnext\n"},
		"blank lines":     {"a\n\n\tb\n", "a\n\n\tb\n"},
		"sections":        {"section_start:1:s[collapsed=true]\r\x1b[0KTitle\nx\nsection_end:2:s\r\x1b[0K\ny\n", "Title\nx\ny\n"},
		"text at marker":  {"no newlinesection_end:2:s\r\x1b[0Ksection_start:2:t\r\x1b[0KNext\n", "no newline\nNext\n"},
		"timestamps":      {stamp + " a\n" + stamp + "+b\n" + stamp + " \n" + stamp + " c\n", "ab\n\nc\n"},
		"joined progress": {stamp + " 1%\r\n" + stamp + "+2%\n", "2%\n"},
		"late timestamp":  {"a\n" + stamp + " b\n", "a\n" + stamp + " b\n"},
		"invalid bytes":   {"a\xff\x00b\n", "a\uFFFDb\n"},
	} {
		if got := read(t, c.raw, Query{}, 0, 1000).Text; got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestTailNamesItsRange(t *testing.T) {
	got := read(t, "a\nb\nc\nd\n", Query{TailLines: 2}, 0, 100)
	if want := (Excerpt{Text: "c\nd\n", FirstLine: 3, LastLine: 4, Next: 4}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	got = read(t, "a\nb\nc\nd\nwritten since\n", Query{TailLines: 2}, got.Next, 100)
	if want := (Excerpt{Text: "a\nb\n", FirstLine: 1, LastLine: 2}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func randomLog(rng *rand.Rand) string {
	var log strings.Builder
	for range rng.IntN(60) {
		size := []int{0, 1, 10, 40, 40, 40, 40, 900, 30000}[rng.IntN(9)]
		log.WriteString(strings.Repeat([]string{"x", "é", "😀 ", "hit "}[rng.IntN(4)], size) + "\n")
	}
	return log.String()
}

func TestTailPiecesMakeTheLog(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 15 {
		log, got := randomLog(rng), ""
		q, size := Query{TailLines: 1 + rng.IntN(20)}, 10000+rng.IntN(20000)
		for offset := 0; ; {
			piece := read(t, log, q, offset, size)
			if len(piece.Text) > size || !utf8.ValidString(piece.Text) || offset > 0 && piece.Next >= offset {
				t.Fatalf("from %d: %d bytes, next %d", offset, len(piece.Text), piece.Next)
			}
			if want := 1 + strings.Count(log[:piece.Next], "\n"); log != "" && piece.FirstLine != want {
				t.Fatalf("first line %d, want %d", piece.FirstLine, want)
			}
			if got, offset = piece.Text+got, piece.Next; offset == 0 {
				break
			}
		}
		if got != log {
			t.Fatalf("pieces hold %d bytes of %d", len(got), len(log))
		}
	}
}

func TestSearchPiecesMakeTheWholeSearch(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for range 15 {
		log, got := randomLog(rng), ""
		q := Query{Search: "HIT", ContextLines: rng.IntN(4)}
		for offset := 0; ; {
			piece := read(t, log, q, offset, 1500)
			if got, offset = got+piece.Text, piece.Next; offset == 0 {
				break
			}
		}
		if want := read(t, log, q, 0, 1<<20).Text; got != want {
			t.Fatalf("pieces hold %d bytes of %d", len(got), len(want))
		}
	}
}

func TestSearch(t *testing.T) {
	const log = "a\nb\nError 1\nc\nd\ne\nFAIL\n"
	for _, pattern := range []string{"error|fail", `^(error \d|fail)$`} {
		got := read(t, log, Query{Search: pattern, ContextLines: 1}, 0, 1000)
		if got.Text != "2- b\n3: Error 1\n4- c\n6- e\n7: FAIL\n" || got.Matches != 2 {
			t.Errorf("%s: %+v", pattern, got)
		}
	}
	if _, err := Read(strings.NewReader(log), Query{Search: "a("}, 0, 100); err == nil {
		t.Error("a bad expression was accepted")
	}
}

func TestSearchInOneHugeLine(t *testing.T) {
	for _, at := range []int{chunkSize - 3, 2*chunkSize - markerRoom - 3, 10 << 20} {
		got := read(t, strings.Repeat("x", at)+"needle"+strings.Repeat("y", 200000), Query{Search: "needle"}, 0, 5000)
		if !strings.Contains(got.Text, "xneedley") || !got.Shortened || got.Matches != 1 {
			t.Errorf("at %d: %+v", at, got)
		}
	}
}

func TestTokensAreMasked(t *testing.T) {
	token := "glpat-" + strings.Repeat("Zq", 10)
	for name, log := range map[string]string{
		"plain":         "error: " + token + "\n",
		"coloured":      "error: " + token[:9] + "\x1b[1m" + token[9:] + "\n",
		"continued":     stamp + " error: " + token[:9] + "\n" + stamp + "+" + token[9:] + "\n",
		"across chunks": strings.Repeat("x", 2*chunkSize-markerRoom-10) + " " + token + " " + strings.Repeat("y", 2000),
	} {
		failure, _ := excerptOf(strings.NewReader(log), 1000)
		tail := read(t, log, Query{}, 0, 1<<20).Text
		if strings.Contains(tail+failure, "ZqZq") || !strings.Contains(tail, redact.Mask) {
			t.Errorf("%s: the token is shown", name)
		}
		if read(t, log, Query{Search: "Zq"}, 0, 1000).Matches > 0 {
			t.Errorf("%s: a search finds the token", name)
		}
		if !strings.Contains(read(t, log, Query{RevealSecrets: true}, 0, 1<<20).Text, token) {
			t.Errorf("%s: the token is not revealed", name)
		}
	}
}

func TestSectionTimes(t *testing.T) {
	marker := func(edge string, second int, name string) string {
		return fmt.Sprintf("section_%s:%d:%s\r\x1b[0Ktext\n", edge, second, name)
	}
	log := marker("start", 100, "cache") + marker("end", 310, "cache") + marker("end", 310, "stray") + marker("start", 310, "script")
	for n := range 100 {
		log += marker("start", 400, fmt.Sprint("quick", n)) + marker("end", 400, fmt.Sprint("quick", n))
	}
	log += marker("start", 400, "tests[collapsed=true]") + marker("end", 405, "tests")
	for _, q := range []Query{{}, {Search: "nothing"}} {
		var got []string
		sections := read(t, log, q, 0, 100).Sections
		for _, s := range sections {
			if !strings.HasPrefix(s.Name, "quick") {
				got = append(got, fmt.Sprint(s.Name, " ", s.Took, " ", s.Open))
			}
		}
		if want := "cache 3m30s false, script 0s true, tests 5s false"; strings.Join(got, ", ") != want || len(sections) > 2*maxSections {
			t.Errorf("%d sections, among them %q", len(sections), got)
		}
	}
}

func TestBrokenStreamIsAnError(t *testing.T) {
	broken := errors.New("reset")
	if _, err := Read(io.MultiReader(strings.NewReader("a\n"), iotest.ErrReader(broken)), Query{}, 0, 100); !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
}

func repeated(unit string, size int) io.Reader {
	block := strings.Repeat(unit, 1<<20/len(unit)+1)
	readers := make([]io.Reader, size>>20)
	for i := range readers {
		readers[i] = strings.NewReader(block)
	}
	return io.MultiReader(readers...)
}

// heapWatch is a reader that notes the most live heap after any MiB that was read through it.
type heapWatch struct {
	io.Reader
	unwatched int
	peak      uint64
}

func (w *heapWatch) Read(p []byte) (int, error) {
	n, err := w.Reader.Read(p)
	w.unwatched += n
	if w.unwatched >= 1<<20 || err != nil {
		var now runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&now)
		w.unwatched, w.peak = 0, max(w.peak, now.HeapAlloc)
	}
	return n, err
}

// All that is ever allocated bounds the heap's peak. Under the race detector sync.Pool drops what regexp would reuse,
// so there the ranking of a failure's lines is held to its live heap instead.
func TestHugeLogsNeedLittleMemory(t *testing.T) {
	build, _ := debug.ReadBuildInfo()
	racing := slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
	const line = stamp + " \x1b[32mcompiling the next of very many packages, quietly\x1b[0m\n"
	tail := func(r io.Reader) (string, error) { e, err := Read(r, Query{}, 0, 27000); return e.Text, err }
	find := func(r io.Reader) (string, error) {
		e, err := Read(r, Query{Search: "the end", ContextLines: 2}, 0, 27000)
		return e.Text, err
	}
	failure := func(r io.Reader) (string, error) { return excerptOf(r, 4000) }
	for name, c := range map[string]struct {
		unit string
		size int
		read func(io.Reader) (string, error)
	}{
		"tail": {line, 200 << 20, tail}, "one line": {"x", 60 << 20, tail},
		"search": {line, 60 << 20, find}, "failure": {line, 20 << 20, failure},
	} {
		log := io.MultiReader(repeated(c.unit, c.size), strings.NewReader("the end\n"))
		watch := &heapWatch{Reader: log}
		if racing && name == "failure" {
			log = watch
		}
		var before, after runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&before)
		text, err := c.read(log)
		runtime.ReadMemStats(&after)
		used := after.TotalAlloc - before.TotalAlloc
		if watch.peak > 0 {
			used = watch.peak - min(watch.peak, before.HeapAlloc)
		}
		t.Logf("%s: %d KiB allocated", name, used>>10)
		if err != nil || !strings.HasSuffix(text, "the end\n") || used > 4<<20 {
			t.Errorf("%s: %d bytes allocated, error %v", name, used, err)
		}
	}
}

func section(name, body string) string {
	return fmt.Sprintf("section_start:1:%s\r\x1b[0K%s\nsection_end:2:%[1]s\r\x1b[0K", name, body)
}

func FuzzLog(f *testing.F) {
	f.Add(stamp+" a\x1b[1m\r\n"+stamp+"+"+section("s", "error é\xff"), 3)
	f.Fuzz(func(t *testing.T, log string, offset int) {
		text := read(t, log, Query{}, offset, 50).Text
		failure, _ := excerptOf(strings.NewReader(log), 80)
		if len(text) > 50 || len(failure) > 80 || !utf8.ValidString(text+failure) || strings.ContainsAny(text+failure, "\x1b\r") {
			t.Errorf("%q and %q", text, failure)
		}
	})
}

func BenchmarkTail(b *testing.B) {
	log := strings.Repeat(stamp+" \x1b[32mcompiling the next of very many packages\x1b[0m\n", 50000)
	b.SetBytes(int64(len(log)))
	for b.Loop() {
		read(b, log, Query{}, 0, 27000)
	}
}
