package localfile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Create copies r to a new file that only the user can read, making the folders above it. It never overwrites. The
// file gets its name only when it is whole, and a failure leaves neither it nor those folders behind.
func (s *Sandbox) Create(path string, r io.Reader) (written int64, err error) {
	root, name, err := s.open(path)
	if err != nil {
		return 0, err
	}
	defer root.Close()
	taken := fmt.Errorf("%q already exists and is never overwritten: choose another name, or remove it first", path)
	if _, err := root.Lstat(name); err == nil {
		return 0, taken
	}
	folder := filepath.Dir(name)
	made := missingFolders(root, folder)
	defer func() {
		for i := 0; err != nil && i < len(made); i++ {
			_ = root.Remove(made[i]) // fails if another download is using it
		}
	}()
	if err := root.MkdirAll(folder, 0o700); err != nil {
		return 0, failure("create the folder of", path, err)
	}
	partial := filepath.Join(folder, ".gitlab-mcp-"+rand.Text()+".part")
	file, err := root.OpenFile(partial, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return 0, failure("create", path, err)
	}
	defer func() { _ = root.Remove(partial) }() // it is gone if it was renamed
	written, err = io.Copy(file, r)
	err = errors.Join(err, file.Close())
	if err == nil {
		err = publish(root, partial, name)
	}
	switch {
	case errors.Is(err, fs.ErrExist):
		return 0, taken
	case err != nil:
		return 0, fmt.Errorf("%q was not saved: %w", path, err)
	}
	return written, nil
}

// missingFolders returns folder and those above it that do not exist, the innermost first.
func missingFolders(root *os.Root, folder string) (missing []string) {
	for ; folder != "."; folder = filepath.Dir(folder) {
		if _, err := root.Lstat(folder); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		missing = append(missing, folder)
	}
	return missing
}

// publish gives a file its name. A hard link cannot replace another file, as renaming can, but not every disk has them.
func publish(root *os.Root, partial, name string) error {
	if root.Link(partial, name) == nil {
		return nil
	}
	if _, err := root.Lstat(name); err == nil {
		return fs.ErrExist
	}
	return root.Rename(partial, name)
}
