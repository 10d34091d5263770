package joblog

import (
	"fmt"
	"io"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

func excerptOf(r io.Reader, maxBytes int) (string, error) {
	failure, err := ReadFailure(r)
	if err != nil {
		return "", err
	}
	return failure.Excerpt(maxBytes), nil
}

func failureOf(t testing.TB, script string) *Failure {
	t.Helper()
	failure, err := ReadFailure(strings.NewReader(section("step_script", script) + "ERROR: Job failed: exit code 1\n"))
	if err != nil {
		t.Fatal(err)
	}
	return failure
}

func TestFailure(t *testing.T) {
	filler := strings.Repeat("ok pkg/errors 0 failed\n", 500)
	script := "$ make test\n" + filler + "compiling a.go\na.go:3: error: boom\n  detail\n" + filler + "make: exit 2"
	verdict := "\x1b[31;1mERROR: Job failed: exit code 2\n"
	for name, log := range map[string]string{
		"sections": section("restore_cache", "ERROR: noise") + section("step_script", script) +
			section("after_script", strings.Repeat("noise\n", 100)) + section("cleanup_file_variables", "noise") + verdict,
		"headings": script + "\nUploading artifacts for failed job\nERROR: noise\n" + verdict,
	} {
		got, err := excerptOf(strings.NewReader(log), 800)
		if err != nil || len(got) > 800 || strings.Contains(got, "noise") {
			t.Errorf("%s: %v\n%s", name, err, got)
		}
		for _, want := range []string{"compiling a.go", ": a.go:3: error: boom", "detail", "make: exit 2", "exit code 2"} {
			if !strings.Contains(got, want) {
				t.Errorf("%s lacks %q:\n%s", name, want, got)
			}
		}
	}
}

func TestFailureBeforeTheScript(t *testing.T) {
	got, err := excerptOf(strings.NewReader(section("get_sources", "fatal: no such ref")+"ERROR: Job failed\n"), 500)
	if err != nil || got != "1: fatal: no such ref\n2: ERROR: Job failed\n" {
		t.Errorf("%v\n%s", err, got)
	}
}

// expand returns the script of a case in toolchains.txt, and the lines that must be shown.
func expand(text string) (script string, wanted []string) {
	repeat := regexp.MustCompile(`^\{(\d+)\} (.*\n)`)
	var out strings.Builder
	for line := range strings.Lines(text) {
		if match := repeat.FindStringSubmatch(line); match != nil {
			count, _ := strconv.Atoi(match[1])
			for n := range count {
				out.WriteString(match[2][:1] + strings.ReplaceAll(match[2][1:], "#", strconv.Itoa(n+10)))
			}
			continue
		}
		line, marked := strings.CutPrefix(line, ">>")
		if marked {
			wanted = append(wanted, strings.TrimSpace(line))
		}
		out.WriteString(strings.Replace(line, "{long}\n", strings.Repeat("--extern a=b ", 9000), 1))
	}
	return out.String(), wanted
}

func TestFailureOfManyToolchains(t *testing.T) {
	cases, err := os.ReadFile("testdata/toolchains.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range regexp.MustCompile(`(?m)^=== `).Split(string(cases), -1)[1:] {
		name, body, _ := strings.Cut(text, "\n")
		script, wanted := expand(body)
		failure := failureOf(t, script)
		for _, size := range []int{700, 1400, 6000} {
			got := failure.Excerpt(size)
			for _, want := range append(wanted, "Job failed") {
				if !strings.Contains(got, want) || len(got) > size {
					t.Errorf("%s in %d bytes lacks %q:\n%s", name, size, want, got)
				}
			}
		}
	}
}

func TestFailureAmongMoreErrorsThanAreKept(t *testing.T) {
	var flood strings.Builder
	for n := range 2 * maxKept {
		fmt.Fprintf(&flood, "ERROR request %d was turned away\n", n)
	}
	failure := failureOf(t, "$ make\n"+flood.String()+"a.c:3:1: error: boom\n  detail\n"+strings.ReplaceAll(flood.String(), "request", "reply"))
	got := failure.Excerpt(700)
	if len(failure.lines) > maxKept || !strings.Contains(got, "$ make") || !strings.Contains(got, "boom\n4003-   detail") {
		t.Errorf("%d lines kept:\n%s", len(failure.lines), got)
	}
}

func TestRepeatedErrorIsShownOnce(t *testing.T) {
	got := failureOf(t, "$ make\n"+strings.Repeat("error: the disk is on fire\n", 30)).Excerpt(6000)
	if strings.Count(got, "on fire") != 1 {
		t.Error(got)
	}
}

func TestSignature(t *testing.T) {
	const script = "$ go test\n--- FAIL: TestTotal (0.31s)\n    cart_test.go:12: got 810\n    in the basket\nFAIL\tshop\t1.204s"
	want := failureOf(t, script).Signature()
	for _, c := range []struct {
		old, new string
		same     bool
	}{
		{"0.31s", "12.07s", true},
		{"$ go test\n", "$ go test\ngo: downloading a v1\n", true},
		{"810", "811", false},
		{"TestTotal", "TestSum", false},
		{"basket", "trolley", false},
		{"go test", "go test -race", false},
	} {
		if same := failureOf(t, strings.Replace(script, c.old, c.new, 1)).Signature() == want; same != c.same {
			t.Errorf("with %q for %q, same is %v", c.new, c.old, same)
		}
	}
}

func BenchmarkFailure(b *testing.B) {
	var log strings.Builder
	for n := range 10000 {
		fmt.Fprintf(&log, "building the next of very many packages, quietly\nsrc/a%d.c:3:1: error: it cannot be built\n", n)
	}
	b.SetBytes(int64(log.Len()))
	for b.Loop() {
		failureOf(b, log.String()).Excerpt(6000)
	}
}
