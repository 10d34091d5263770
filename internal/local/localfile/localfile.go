// Package localfile confines uploads and downloads to the folders in GITLAB_FILE_DIRS.
package localfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

var errOff = errors.New("local files are off: set GITLAB_FILE_DIRS to the folders that this server may read and write")

// Sandbox reads and creates files inside a set of folders. A nil Sandbox refuses everything.
type Sandbox struct {
	dirs []string // absolute; a folder that is reached through a link is here under both names
}

// New returns a sandbox over dirs, which must exist. With no dirs it returns nil.
func New(dirs []string) (*Sandbox, error) {
	if len(dirs) == 0 {
		return nil, nil
	}
	s := &Sandbox{}
	for _, dir := range dirs {
		if err := s.add(dir); err != nil {
			return nil, fmt.Errorf("GITLAB_FILE_DIRS must list folders that exist: %w", err)
		}
	}
	return s, nil
}

func (s *Sandbox) add(dir string) error {
	if dir == "" {
		return errors.New("an entry is empty")
	}
	given, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	resolved, err := filepath.EvalSymlinks(given)
	if err != nil {
		return err
	}
	if info, err := os.Stat(resolved); err != nil || !info.IsDir() {
		return fmt.Errorf("%s is not a folder", dir)
	}
	s.dirs = slices.Compact(append(s.dirs, given, resolved))
	return nil
}

// Read returns the content of a regular file of at most limit bytes.
func (s *Sandbox) Read(path string, limit int64) ([]byte, error) {
	root, name, err := s.open(path)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	// Opening a pipe or a device could block, so look first.
	info, err := root.Stat(name)
	if err != nil {
		return nil, failure("read", path, err)
	}
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("cannot read %q: it is not a regular file", path)
	}
	tooLarge := fmt.Errorf("cannot read %q: it is larger than the limit of %d bytes", path, limit)
	if info.Size() > limit {
		return nil, tooLarge
	}
	file, err := root.Open(name)
	if err != nil {
		return nil, failure("read", path, err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, limit))
	if err != nil {
		return nil, failure("read", path, err)
	}
	if grown, _ := file.Read(make([]byte, 1)); grown > 0 {
		return nil, tooLarge
	}
	return data, nil
}

// open returns the folder that holds path, and the path within it. A relative path starts from the working directory
// if that puts it inside a folder, and else from the first folder. The Root keeps links from leading out.
func (s *Sandbox) open(path string) (*os.Root, string, error) {
	if s == nil {
		return nil, "", errOff
	}
	if path == "" {
		return nil, "", errors.New("the local path is empty: name a file inside GITLAB_FILE_DIRS")
	}
	if rest, found := strings.CutPrefix(filepath.ToSlash(path), "~/"); found {
		home, err := os.UserHomeDir()
		if err != nil {
			return nil, "", fmt.Errorf("%q starts with ~, and the home folder is unknown: give a full path", path)
		}
		path = filepath.Join(home, rest)
	}
	var candidates []string
	if absolute, err := filepath.Abs(path); err == nil {
		candidates = append(candidates, absolute)
	}
	if filepath.IsLocal(path) {
		candidates = append(candidates, filepath.Join(s.dirs[0], path))
	}
	for _, candidate := range candidates {
		if dir, name := s.nearest(candidate); dir != "" {
			root, err := os.OpenRoot(dir)
			if err != nil {
				return nil, "", fmt.Errorf("cannot open a folder of GITLAB_FILE_DIRS: %w", err)
			}
			return root, name, nil
		}
	}
	return nil, "", fmt.Errorf("%q is outside GITLAB_FILE_DIRS: use a path inside %s", path, strings.Join(s.dirs, " or "))
}

// nearest returns the innermost folder above an absolute path, or "".
func (s *Sandbox) nearest(path string) (dir, name string) {
	for _, candidate := range s.dirs {
		if rel, err := filepath.Rel(candidate, path); err == nil && filepath.IsLocal(rel) && len(candidate) > len(dir) {
			dir, name = candidate, rel
		}
	}
	return dir, name
}

func failure(verb, path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission) {
		return fmt.Errorf("cannot %s %q: %w", verb, path, err)
	}
	return fmt.Errorf("cannot %s %q: %w (links must be relative and stay inside their folder of GITLAB_FILE_DIRS)",
		verb, path, err)
}
