package emit

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"gitlab-mcp/internal/local/atomicfile"
)

// Diff lists the paths at which the folder differs from the files: changed, missing or left over.
func (f Files) Diff(dir string) ([]string, error) {
	var differing []string
	for name, want := range f {
		if have, err := os.ReadFile(filepath.Join(dir, filepath.FromSlash(name))); err != nil || !bytes.Equal(have, want) {
			differing = append(differing, name)
		}
	}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && f[name] == nil {
			differing = append(differing, name)
		}
		return err
	})
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: %w", dir, err)
	}
	slices.Sort(differing)
	return differing, nil
}

// Replace makes the folder hold exactly the files. It builds them beside it and swaps the two, so a failure leaves
// the folder as it was. It refuses a folder that holds anything but an earlier output.
func (f Files) Replace(dir string) error {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	if differing, err := f.Diff(dir); err != nil || len(differing) == 0 {
		return err
	}
	if err := checkReplaceable(dir); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(dir), 0o755); err != nil {
		return err
	}
	work, err := os.MkdirTemp(filepath.Dir(dir), ".generate-")
	if err != nil {
		return err
	}
	fresh, old := filepath.Join(work, "new"), filepath.Join(work, "old")
	if err := f.write(fresh); err != nil {
		return errors.Join(err, os.RemoveAll(work))
	}
	err = os.Rename(dir, old)
	hadOutput := err == nil
	if hadOutput || errors.Is(err, fs.ErrNotExist) {
		err = os.Rename(fresh, dir)
	}
	if err != nil && hadOutput && os.Rename(old, dir) != nil {
		return fmt.Errorf("%w; the previous output is in %s", err, old)
	}
	return errors.Join(err, os.RemoveAll(work))
}

func checkReplaceable(dir string) error {
	entries, _ := os.ReadDir(dir) // a missing folder is replaceable
	for _, entry := range entries {
		name := entry.Name()
		if name == catalogFile || name == schemasDir || name == toolsDir || name == referenceDir || name == vocabDir {
			continue
		}
		if text, _ := os.ReadFile(filepath.Join(dir, name)); !bytes.Contains(text, []byte(header)) {
			return fmt.Errorf("%s holds %s, which was not generated: move it away, or choose another folder", dir, name)
		}
	}
	return nil
}

func (f Files) write(dir string) error {
	for name, content := range f {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// ReplaceFile writes one file in one step, unless it already has this content.
func ReplaceFile(path string, content []byte) error {
	if have, err := os.ReadFile(path); err == nil && bytes.Equal(have, content) {
		return nil
	}
	return atomicfile.Write(path, content, 0o644)
}
