// Package diskcache keeps small JSON values between runs, one file for each key, so that processes which run side by
// side need no lock.
package diskcache

import (
	"encoding/json"
	"os"
	"path/filepath"
	"time"

	"gitlab-mcp/internal/local/atomicfile"
)

// Retention bounds the files that keys no longer in use leave behind.
const Retention = 30 * 24 * time.Hour

// Folder holds values of one kind. The zero value keeps nothing.
type Folder struct{ dir string }

// New returns the folder of that name below cacheDir, which is empty if the user has none. The name carries the version
// of the values: change it when their meaning does.
func New(cacheDir, name string) Folder {
	if cacheDir == "" {
		return Folder{}
	}
	return Folder{filepath.Join(cacheDir, name)}
}

// Path returns the file of a key.
func (f Folder) Path(key string) string { return filepath.Join(f.dir, key+".json") }

// Read reports whether it found the value. It takes a damaged file for a missing one.
func (f Folder) Read(key string, value any) bool {
	if f.dir == "" {
		return false
	}
	data, err := os.ReadFile(f.Path(key))
	return err == nil && json.Unmarshal(data, value) == nil
}

// Write stores the value, and removes those that are older than [Retention].
func (f Folder) Write(key string, value any) error {
	if f.dir == "" {
		return nil
	}
	if err := os.MkdirAll(f.dir, 0o700); err != nil {
		return err
	}
	f.prune()
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return atomicfile.Write(f.Path(key), data, 0o600)
}

func (f Folder) prune() {
	entries, _ := os.ReadDir(f.dir)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > Retention {
			_ = os.Remove(filepath.Join(f.dir, entry.Name())) // the next write tries again
		}
	}
}

// Clear removes every value.
func (f Folder) Clear() error {
	if f.dir == "" {
		return nil
	}
	return os.RemoveAll(f.dir)
}
