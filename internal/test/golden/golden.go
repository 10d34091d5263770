// Package golden compares a test's output with a checked-in file. To accept a change, run the package's tests with
// -update and review the diff.
//
// Its own tests record what users of the built binary see: the tools, the protocol, the daily tasks and the command.
package golden

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/aymanbagabas/go-udiff"
)

var update = flag.Bool("update", false, "rewrite the golden files with the tests' output")

// Check fails the test unless the file testdata/<name> holds got. With -update it writes the file instead.
func Check(t testing.TB, name, got string) {
	t.Helper()
	path := filepath.Join("testdata", filepath.FromSlash(name))
	if *update {
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Errorf("%v; run the test with -update to record it", err)
		return
	}
	if string(want) != got {
		t.Errorf("the output differs from %s; if that is meant, run the test with -update\n%s",
			path, udiff.Unified("recorded", "now", string(want), got))
	}
}
