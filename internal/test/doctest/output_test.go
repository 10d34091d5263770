package doctest

import (
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/creack/pty"
)

var update = flag.Bool("update", false, "rewrite the outputs that the manual shows")

const (
	elision     = "…"
	shownHost   = "https://gitlab.example.com"
	shownWidth  = 120
	outputShell = "DOCTEST_OUTPUT_%d"
)

var (
	standInHost = regexp.MustCompile(`(http://)?127\.0\.0\.1:\d+`)
	// varying matches what differs from run to run: dates, times, durations, hashes and the journal's ids.
	varying = regexp.MustCompile(`\d{4}-\d\d-\d\d(T[\d:.]+Z)?|\b\d+ s\b|\b[0-9a-f]{8,40}\b|(--id |"id":"|entry )[a-z0-9]{8}\b`)
)

func (b block) isOutput() bool { return b.language == "text" && b.followsCode }

// captured returns an example that prints to the place of its output block.
func captured(code string, output block) string {
	target := fmt.Sprintf(`>"$`+outputShell+`"`, output.line)
	if slices.Contains(output.marks, "fails") {
		return fmt.Sprintf("if (export DOCTEST_FAILURES=/dev/null\n%s) %s 2>&1; then echo 'it did not fail'; exit 1; fi\n", code, target)
	}
	return fmt.Sprintf("{\n%s} %s\n", code, target)
}

// receiver returns a path to write an example's output to, and a function that returns what was written.
func receiver(t *testing.T, output block) (path string, read func() string) {
	if !slices.Contains(output.marks, "terminal") {
		path = filepath.Join(t.TempDir(), "output")
		return path, func() string {
			written, _ := os.ReadFile(path) // absent if the example did not run, which then shows as a difference
			return string(written)
		}
	}
	screen, terminal, err := pty.Open()
	if err == nil {
		err = pty.Setsize(terminal, &pty.Winsize{Rows: 50, Cols: shownWidth})
	}
	if err != nil {
		t.Skipf("no terminal can be opened: %v", err)
	}
	shown := make(chan []byte, 1)
	go func() {
		defer screen.Close()
		all, _ := io.ReadAll(screen) // closing the terminal ends it with an error
		shown <- all
	}()
	return terminal.Name(), func() string {
		_ = terminal.Close()
		return strings.ReplaceAll(string(<-shown), "\r\n", "\n")
	}
}

// runAndCompare runs a page's examples, and holds each output block to what its example printed.
func runAndCompare(t *testing.T, p page, examples string) error {
	var variables []string
	outputs, reads := slices.DeleteFunc(slices.Clone(p.blocks), func(b block) bool { return !b.isOutput() }), map[int]func() string{}
	for _, output := range outputs {
		var path string
		path, reads[output.line] = receiver(t, output)
		variables = append(variables, fmt.Sprintf(outputShell+"=%s", output.line, path))
	}
	failure := runScript(t, examples, variables...)
	source, err := os.ReadFile(p.path)
	if err != nil {
		return err
	}
	for _, output := range slices.Backward(outputs) {
		printed := standInHost.ReplaceAllStringFunc(reads[output.line](), func(address string) string {
			if strings.HasPrefix(address, "http") {
				return shownHost
			}
			return strings.TrimPrefix(shownHost, "https://")
		})
		switch {
		case shows(output.code, printed):
		case *update && failure == nil:
			source = slices.Concat(source[:output.start], []byte(printed), source[output.end:])
		default:
			t.Errorf("line %d is not what its example prints; if that is meant, run the test with -update:\n%s", output.line, printed)
		}
	}
	if *update && failure == nil {
		return os.WriteFile(p.path, source, 0o644)
	}
	return failure
}

// shows reports whether a block is the printed text, apart from what varies and what it marks as left out.
func shows(shown, printed string) bool {
	pattern, stable := "", func(text string) string { return varying.ReplaceAllString(text, "~") }
	for line := range strings.Lines(stable(shown)) {
		if line == elision+"\n" {
			pattern += `(.*\n)+`
		} else {
			pattern += regexp.QuoteMeta(line)
		}
	}
	return strings.Trim(shown, elision+"\n") != "" && regexp.MustCompile(`^`+pattern+`$`).MatchString(stable(printed))
}

func TestWhatAnOutputBlockMayLeaveOut(t *testing.T) {
	const printed = "one 2026-01-02\ntwo\nthree\n"
	for shown, want := range map[string]bool{
		printed: true, "one 2030-05-06\n…\n": true, "…\nthree\n": true,
		"two\n": false, "…\n": false, "…\ntwo\n": false, printed + "…\n": false, "one 2026-01-02\n…\nfour\n": false,
	} {
		if shows(shown, printed) != want {
			t.Errorf("%q: want %v", shown, want)
		}
	}
}
