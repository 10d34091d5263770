package tier

import (
	"encoding/json"
	"os"
	"path/filepath"
	"time"

	"gitlab-mcp/internal/local/atomicfile"
)

const (
	// diskFolder names the version of the records; change it when their meaning does.
	diskFolder = "tiers-v1"
	// diskRetention bounds the files that rotated tokens leave behind.
	diskRetention = 30 * 24 * time.Hour
)

// record is a decision that expires.
type record struct {
	Decision
	Expires time.Time `json:"expires"`
}

// fresh distrusts an expiry that is too far off, as after the clock was set back.
func (r record) fresh(now time.Time) bool {
	left := r.Expires.Sub(now)
	return left > 0 && left <= r.lifetime()
}

// disk keeps one file per key, so that servers which run side by side need no lock. The zero value keeps nothing.
type disk struct{ dir string }

func newDisk(cacheDir string) disk {
	if cacheDir == "" {
		return disk{}
	}
	return disk{filepath.Join(cacheDir, diskFolder)}
}

func (d disk) path(key string) string { return filepath.Join(d.dir, key+".json") }

// read takes a damaged file for a missing one.
func (d disk) read(key string) (r record, ok bool) {
	if d.dir == "" {
		return r, false
	}
	data, err := os.ReadFile(d.path(key))
	ok = err == nil && json.Unmarshal(data, &r) == nil && r.Source != ""
	return r, ok
}

func (d disk) write(key string, r record) error {
	if d.dir == "" {
		return nil
	}
	if err := os.MkdirAll(d.dir, 0o700); err != nil {
		return err
	}
	d.prune()
	data, err := json.Marshal(r)
	if err != nil {
		return err
	}
	return atomicfile.Write(d.path(key), data, 0o600)
}

func (d disk) prune() {
	entries, _ := os.ReadDir(d.dir)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > diskRetention {
			_ = os.Remove(filepath.Join(d.dir, entry.Name())) // the next write tries again
		}
	}
}

func (d disk) clear() error {
	if d.dir == "" {
		return nil
	}
	return os.RemoveAll(d.dir)
}
