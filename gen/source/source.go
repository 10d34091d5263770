// Package source finds GitLab's OpenAPI document: where the user points, in the cache, beside the checkout or online.
package source

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

// LockFile is the lock's name inside the spec folder.
const LockFile = "gitlab.lock"

const maxDocument = 64 << 20

// Options says which document is wanted.
type Options struct {
	Dir      string // holds the lock and cache/
	Spec     string // a file or URL that replaces the locked document
	Version  string // a GitLab release to move the lock to
	LocalDir string // searched for the locked document, by hash
}

// Document is the text of an OpenAPI document and its origin.
type Document struct {
	Data   []byte
	Origin string
	// Lock describes the document. It is nil for one that is not, and will not become, the locked one.
	Lock *Lock
}

// Fetch returns the document. It writes only to the cache: the caller saves the lock once the document proves usable.
func Fetch(ctx context.Context, o Options) (*Document, error) {
	lock, err := readLock(filepath.Join(o.Dir, LockFile))
	switch {
	case err != nil:
		return nil, err
	case o.Spec != "" && o.Version != "":
		return nil, errors.New("SPEC and GITLAB_VERSION both name a document: set only one")
	case o.Spec != "":
		return given(ctx, o.Spec, lock)
	case o.Version != "":
		return release(ctx, o, lock)
	}
	return locked(ctx, o, lock)
}

func given(ctx context.Context, spec string, lock Lock) (*Document, error) {
	document := &Document{Origin: spec}
	var err error
	if strings.HasPrefix(spec, "http://") || strings.HasPrefix(spec, "https://") {
		document.Data, err = download(ctx, spec)
	} else {
		document.Data, err = os.ReadFile(spec)
	}
	if err != nil {
		return nil, fmt.Errorf("SPEC: %w", err)
	}
	if hash(document.Data) == lock.SHA256 {
		document.Lock = &lock
	}
	return document, nil
}

var releaseNumber = regexp.MustCompile(`^v?(\d+\.\d+)(\.\d+)?(-ee)?$`)

func release(ctx context.Context, o Options, lock Lock) (*Document, error) {
	parts := releaseNumber.FindStringSubmatch(o.Version)
	if parts == nil {
		return nil, fmt.Errorf("GITLAB_VERSION %q is not a release number such as 19.4.0", o.Version)
	}
	if parts[2] == "" {
		parts[2] = ".0"
	}
	url := strings.ReplaceAll(lock.ReleaseURL, "{version}", parts[1]+parts[2])
	data, err := download(ctx, url)
	if err != nil {
		return nil, fmt.Errorf("GITLAB_VERSION %s: %w; check that this release exists", o.Version, err)
	}
	lock.Version, lock.SHA256, lock.URLs = parts[1], hash(data), []string{url}
	return &Document{Data: data, Origin: url, Lock: &lock}, store(o, data)
}

func locked(ctx context.Context, o Options, lock Lock) (*Document, error) {
	candidates := []string{cachePath(o, lock.SHA256)}
	entries, _ := os.ReadDir(o.LocalDir) // the folder is optional
	for _, entry := range entries {
		candidates = append(candidates, filepath.Join(o.LocalDir, entry.Name()))
	}
	for _, path := range candidates {
		if data, err := os.ReadFile(path); err == nil && hash(data) == lock.SHA256 {
			return &Document{Data: data, Origin: path, Lock: &lock}, nil
		}
	}
	failures := []error{fmt.Errorf("the GitLab %s document is not in the cache or in %s, and could not be downloaded; "+
		"pass a copy with SPEC=<file>", lock.Version, o.LocalDir)}
	for _, url := range lock.URLs {
		data, err := download(ctx, url)
		if err == nil && hash(data) != lock.SHA256 {
			err = fmt.Errorf("%s has sha256 %s, but the lock has %s", url, hash(data), lock.SHA256)
		}
		if err == nil {
			return &Document{Data: data, Origin: url, Lock: &lock}, store(o, data)
		}
		failures = append(failures, err)
	}
	return nil, errors.Join(failures...)
}

func cachePath(o Options, sha string) string { return filepath.Join(o.Dir, "cache", sha+".yaml") }

// store writes a document to the cache. It need not be atomic: a torn copy fails its hash and is fetched again.
func store(o Options, data []byte) error {
	path := cachePath(o, hash(data))
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}

func download(ctx context.Context, url string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	response, err := (&http.Client{Timeout: 2 * time.Minute}).Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s answered %s", url, response.Status)
	}
	data, err := io.ReadAll(io.LimitReader(response.Body, maxDocument+1))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", url, err)
	}
	if len(data) > maxDocument {
		return nil, fmt.Errorf("%s is larger than %d MiB", url, maxDocument>>20)
	}
	return data, nil
}
