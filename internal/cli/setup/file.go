package setup

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Written is what [Client.Write] did.
type Written struct {
	Changed bool
	Backup  string // empty if the file is new or unchanged
	Notes   []string
}

// Write merges the entry into the client's file. After an error the file is as it was.
func (c Client) Write(path string, entry Entry) (Written, error) {
	written, err := c.write(path, entry)
	if err != nil {
		return Written{}, fmt.Errorf("%s was not changed: %w", path, err)
	}
	return written, nil
}

func (c Client) write(path string, entry Entry) (w Written, err error) {
	target := followLinks(path)
	old, info, err := read(target)
	if err != nil {
		return w, err
	}
	var merged string
	if merged, w.Notes, err = c.Merge(old, entry); err != nil || merged == old {
		return w, err
	}
	if err := checkWritable(target, info); err != nil {
		return w, err
	}
	staged, err := stage(target, merged, info)
	if err != nil {
		return w, err
	}
	defer os.Remove(staged)
	if info != nil {
		// Beside the link, not its target, which may be in a repository of dotfiles.
		if w.Backup, err = backUp(path, old); err != nil {
			return w, fmt.Errorf("no backup could be made: %w", err)
		}
	}
	if now, _, err := read(target); err != nil || now != old {
		return w, fmt.Errorf("another program is writing it: quit %s and run setup again", c.Title)
	}
	w.Changed = true
	return w, os.Rename(staged, target)
}

// followLinks returns the file that a path leads to, which need not exist. A loop is left for reading to report.
func followLinks(path string) string {
	const mostLinks = 40
	for range mostLinks {
		if folder, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil {
			path = filepath.Join(folder, filepath.Base(path))
		}
		next, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(next) {
			next = filepath.Join(filepath.Dir(path), next)
		}
		path = next
	}
	return path
}

// read returns no info for a file that does not exist.
func read(path string) (string, fs.FileInfo, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", nil, nil
	case err != nil:
		return "", nil, err
	case !info.Mode().IsRegular():
		return "", nil, errors.New("it is not a regular file: give --file the client's configuration file")
	}
	data, err := os.ReadFile(path)
	return string(data), info, err
}

// checkWritable respects a read-only file, which a rename would replace.
func checkWritable(path string, info fs.FileInfo) error {
	if info == nil {
		return os.MkdirAll(filepath.Dir(path), 0o700)
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return fmt.Errorf("%w. Make it writable, or paste in what setup prints without --write", err)
	}
	return file.Close()
}

// stage writes the new content beside the file, with its mode and owner. A new file is private.
func stage(path, content string, old fs.FileInfo) (string, error) {
	file, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*")
	if err != nil {
		return "", err
	}
	if old != nil {
		keepOwner(file, old)
		err = file.Chmod(old.Mode().Perm())
	}
	return file.Name(), fill(file, content, err)
}

// backUp writes a private copy under the first name that is free.
func backUp(path, content string) (string, error) {
	name := path + ".bak"
	for n := 2; ; n++ {
		file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if err == nil {
			return name, fill(file, content, nil)
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
		name = fmt.Sprintf("%s.bak.%d", path, n)
	}
}

// fill completes a new file, or removes it if that or an earlier step failed.
func fill(file *os.File, content string, earlier error) error {
	_, err := file.WriteString(content)
	if err = errors.Join(earlier, err, file.Sync(), file.Close()); err != nil {
		_ = os.Remove(file.Name())
	}
	return err
}
