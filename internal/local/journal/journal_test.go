package journal

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"
)

func add(t *testing.T, j *Journal, record Record) {
	t.Helper()
	if record.Time.IsZero() {
		record.Time = time.Now()
	}
	if err := j.Append(record); err != nil {
		t.Error(err)
	}
}

func ids(t *testing.T, j *Journal) string {
	t.Helper()
	entries, err := j.Entries()
	if err != nil {
		t.Fatal(err)
	}
	var all []string
	for _, entry := range entries {
		all = append(all, entry.ID)
	}
	return strings.Join(all, " ")
}

func TestATornOrNewerLineCostsNoOtherEntry(t *testing.T) {
	j := In(filepath.Join(t.TempDir(), "state"))
	add(t, j, Record{Entry: "a", Outcome: Uncertain})
	add(t, j, Record{Entry: "a", Outcome: Done})
	content, _ := os.ReadFile(j.path)
	newer := fmt.Sprintf(`{"version":2,"entry":"newer","time":%q}`, time.Now().Format(time.RFC3339))
	if err := os.WriteFile(j.path, fmt.Appendf(content, "%s\n%s", newer, content[:40]), 0o600); err != nil {
		t.Fatal(err)
	}
	add(t, j, Record{Entry: "b"})
	entries, _ := j.Entries()
	if got := ids(t, j); got != "b a" || len(entries[1].Writes) != 1 || entries[1].Writes[0].Outcome != Done {
		t.Errorf("got %+v", entries)
	}
	if err := j.compact(); err != nil {
		t.Fatal(err)
	}
	content, _ = os.ReadFile(j.path)
	if info, _ := os.Stat(j.path); !strings.Contains(string(content), newer) || info.Mode().Perm() != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("the file has mode %s and holds:\n%s", info.Mode(), content)
	}
}

func TestTheFileIsBoundedInAgeAndSize(t *testing.T) {
	j := In(t.TempDir())
	add(t, j, Record{Entry: "old", Time: time.Now().Add(-2 * MaxAge)})
	add(t, j, Record{Entry: "new"})
	if content, _ := os.ReadFile(j.path); strings.Contains(string(content), `"old"`) {
		t.Errorf("the file holds:\n%s", content)
	}
	for i := range 7 {
		add(t, j, Record{Entry: fmt.Sprint(i), Summary: strings.Repeat("x", 3<<20)})
	}
	if got := ids(t, j); got != "6 5" {
		t.Errorf("it keeps %s", got)
	}
}

// Each Journal takes the file's lock by itself, as another process's would.
func TestSeveralWritersShareTheFile(t *testing.T) {
	dir := t.TempDir()
	var writers sync.WaitGroup
	for writer := range 4 {
		writers.Go(func() {
			for i := range 10 {
				add(t, In(dir), Record{Entry: fmt.Sprint(writer, "-", i), Summary: strings.Repeat("x", 10_000)})
			}
		})
	}
	writers.Wait()
	if got := strings.Fields(ids(t, In(dir))); len(got) != 40 {
		t.Errorf("it has %d entries", len(got))
	}
}
