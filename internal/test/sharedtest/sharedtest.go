// Package sharedtest finds the test data that lives beside the checkout, because its licence keeps it out of it.
package sharedtest

import (
	"os"
	"path/filepath"
	"testing"
)

// Root returns the checkout's top folder.
func Root(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	for {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
		if filepath.Dir(dir) == dir {
			t.Fatal("no go.mod above the test's folder")
		}
		dir = filepath.Dir(dir)
	}
}

// Path returns the path of a file under ../shared. Without the file the test is skipped, except under CI when
// ../shared itself exists: then it fails.
func Path(t testing.TB, name string) string {
	t.Helper()
	shared := filepath.Join(Root(t), "..", "shared")
	path := filepath.Join(shared, filepath.FromSlash(name))
	if _, err := os.Stat(path); err == nil {
		return path
	}
	if _, err := os.Stat(shared); err == nil && os.Getenv("CI") != "" {
		t.Fatalf("../shared exists but has no %s", name)
	}
	t.Skipf("needs ../shared/%s", name)
	return ""
}
