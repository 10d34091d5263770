// Package atomicfile replaces a file in one step, so that a reader sees the old content or the new.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"
)

// Write puts a new file with this mode, less the umask, in the place of path. A symbolic link there is replaced, not
// followed. After an error the folder is as it was.
func Write(path string, data []byte, mode fs.FileMode) error {
	staged := filepath.Join(filepath.Dir(path), ".new-"+rand.Text())
	file, err := os.OpenFile(staged, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	defer os.Remove(staged)
	_, err = file.Write(data)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	// Windows refuses to replace a file while another process reads it.
	for attempt := 1; ; attempt++ {
		if err := os.Rename(staged, path); err == nil || runtime.GOOS != "windows" || attempt == 20 {
			return err
		}
		time.Sleep(50 * time.Millisecond)
	}
}
