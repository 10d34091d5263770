package auth

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"gitlab-mcp/internal/local/atomicfile"
)

const fileVersion = 1

// document is the credentials file. It lists every sign-in, also those whose secret is in the keyring, so that the
// keyring, which may prompt for a password, is opened only when it holds something.
type document struct {
	Version   int              `json:"version"`
	Instances map[string]entry `json:"instances"` // by root URL
}

type entry struct {
	Keyring    bool        `json:"keyring,omitempty"`    // the keyring has an item, which is outdated if Credential is set
	Credential *Credential `json:"credential,omitempty"` // nil if it is in the keyring
}

// readDocument takes a missing file for an empty one. It refuses whatever a rewrite would not keep.
func readDocument(path string) (document, error) {
	doc := document{Version: fileVersion, Instances: map[string]entry{}}
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return doc, nil
	}
	if err != nil {
		return doc, fmt.Errorf("the stored sign-ins cannot be read: %w", err)
	}
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	// The decoder's own errors quote the file, so they are left out.
	damaged := fmt.Errorf("%s is damaged, and was left as it is: repair it, or move it away and run `gitlab-mcp login`", path)
	var head struct{ Version int }
	if json.Unmarshal(data, &head) != nil || head.Version < 1 {
		return doc, damaged
	}
	if head.Version > fileVersion {
		return doc, fmt.Errorf("%s has format %d and this gitlab-mcp knows only format %d, so it was left as it is: "+
			"upgrade gitlab-mcp, or set GITLAB_TOKEN", path, head.Version, fileVersion)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if decoder.Decode(&doc) != nil || doc.Instances == nil {
		return doc, damaged
	}
	for _, e := range doc.Instances {
		if e.Credential == nil && !e.Keyring || e.Credential != nil && e.Credential.Token == "" {
			return doc, damaged
		}
	}
	return doc, nil
}

// write replaces the file in one step, with mode 0600.
func (d document) write(path string) error {
	data, err := json.MarshalIndent(d, "", "  ")
	if err != nil {
		return err
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := atomicfile.Write(path, append(data, '\n'), 0o600); err != nil {
		return fmt.Errorf("%s cannot be written: %w", path, err)
	}
	return nil
}

// sameRevision reports whether two looks at the file, nil where it was missing, saw the same contents.
func sameRevision(a, b fs.FileInfo) bool {
	if a == nil || b == nil {
		return a == nil && b == nil
	}
	return os.SameFile(a, b) && a.ModTime().Equal(b.ModTime()) && a.Size() == b.Size()
}
