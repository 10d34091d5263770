package golden

import (
	"os"
	"testing"
)

// verdict notes a failure instead of failing the test.
type verdict struct {
	testing.TB
	failed bool
}

func (v *verdict) Errorf(string, ...any) { v.failed = true }

func TestCheckPassesOnlyWhatWasRecorded(t *testing.T) {
	t.Chdir(t.TempDir())
	defer func(was bool) { *update = was }(*update)
	fails := func(updating bool, got string) bool {
		*update = updating
		v := &verdict{TB: t}
		Check(v, "a/b.txt", got)
		return v.failed
	}
	if !fails(false, "") {
		t.Error("a missing file passed")
	}
	if fails(true, "one\n") || fails(false, "one\n") {
		t.Error("the recorded text failed")
	}
	if !fails(false, "one") {
		t.Error("another text passed")
	}
	if kept, _ := os.ReadFile("testdata/a/b.txt"); string(kept) != "one\n" {
		t.Errorf("the file holds %q", kept)
	}
}
