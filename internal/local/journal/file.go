package journal

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"
	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/local/atomicfile"
	"gitlab-mcp/internal/textutil"
)

// The journal's bounds. A file that outgrows maxBytes keeps its newest half.
const (
	MaxAge   = 30 * 24 * time.Hour
	maxBytes = 16 << 20
	lockWait = 2 * time.Second
)

// Journal is the file in one folder. It is safe for concurrent use, also by other processes.
type Journal struct{ path string }

// In returns the journal in a folder, which is made when it is first written.
func In(dir string) *Journal { return &Journal{path: filepath.Join(dir, "journal.jsonl")} }

// Append adds a record. A failure loses no other.
func (j *Journal) Append(record Record) error {
	record.Version = Version
	line, err := textutil.JSON(record)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(j.path), 0o700); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	lock := flock.New(j.path + ".lock")
	if locked, err := lock.TryLockContext(ctx, 2*time.Millisecond); !locked {
		return fmt.Errorf("%s could not be locked: %w", j.path, err)
	}
	defer lock.Close()
	due, err := j.appendLine(line)
	if due {
		_ = j.compact() // the record is in, and the next one tries again
	}
	return err
}

// appendLine writes at the end of the file, on a line of its own even if the last one was torn. It reports whether the
// file has passed a bound.
func (j *Journal) appendLine(line []byte) (due bool, err error) {
	file, err := os.OpenFile(j.path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return false, err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	info, err := file.Stat()
	if err != nil {
		return false, err
	}
	last, start := []byte{'\n'}, make([]byte, 256)
	_, _ = file.ReadAt(last, info.Size()-1) // an empty file has neither
	_, _ = file.ReadAt(start, 0)
	if last[0] != '\n' {
		line = append([]byte{'\n'}, line...)
	}
	_, err = file.Write(append(line, '\n'))
	// A day's slack keeps a steady stream of writes from rewriting the file each time.
	return info.Size() > maxBytes || info.Size() > 0 && age(start) > MaxAge+24*time.Hour, err
}

// age returns how old the record is that a line starts. One without a time is older than any.
func age(line []byte) time.Duration { return time.Since(gjson.GetBytes(line, "time").Time()) }

// compact drops the records that are too old, and then the oldest until half the room is free.
func (j *Journal) compact() error {
	content, err := os.ReadFile(j.path)
	if err != nil {
		return err
	}
	lines := slices.DeleteFunc(slices.Collect(bytes.Lines(content)), func(line []byte) bool { return age(line) > MaxAge })
	first, size := len(lines), 0
	for first > 0 && (len(content) <= maxBytes || size+len(lines[first-1]) <= maxBytes/2) {
		first--
		size += len(lines[first])
	}
	return atomicfile.Write(j.path, slices.Concat(lines[first:]...), 0o600)
}

// Entries returns the entries, newest first. A line that is torn, or of another version, is passed over.
func (j *Journal) Entries() ([]Entry, error) {
	content, err := os.ReadFile(j.path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("the journal cannot be read: %w", err)
	}
	var entries []Entry
	places := map[string]int{}
	for line := range bytes.Lines(content) {
		var record Record
		decoder := json.NewDecoder(bytes.NewReader(line))
		decoder.UseNumber()
		if decoder.Decode(&record) != nil || record.Version != Version || time.Since(record.Time) > MaxAge {
			continue
		}
		if _, known := places[record.Entry]; !known {
			places[record.Entry], entries = len(entries), append(entries, Entry{ID: record.Entry})
		}
		entry := &entries[places[record.Entry]]
		if i := slices.IndexFunc(entry.Writes, func(r Record) bool { return r.Number == record.Number }); i >= 0 {
			entry.Writes[i] = record
		} else {
			entry.Writes = append(entry.Writes, record)
		}
	}
	slices.Reverse(entries)
	return entries, nil
}
