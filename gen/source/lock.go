package source

import (
	"crypto/sha256"
	"fmt"
	"os"
	"regexp"

	"go.yaml.in/yaml/v3"
)

// Lock pins the document that generated/ is made from.
type Lock struct {
	Version string   `yaml:"version"`
	SHA256  string   `yaml:"sha256"`
	URLs    []string `yaml:"urls"`
	// ReleaseURL is where a release's document is, with {version} for its number.
	ReleaseURL string `yaml:"release_url"`
}

var validHash = regexp.MustCompile(`^[0-9a-f]{64}$`)

func readLock(path string) (Lock, error) {
	var lock Lock
	file, err := os.Open(path)
	if err != nil {
		return lock, fmt.Errorf("%w: run the generator from the checkout's top folder", err)
	}
	defer file.Close()
	decoder := yaml.NewDecoder(file)
	decoder.KnownFields(true)
	if err := decoder.Decode(&lock); err != nil {
		return lock, fmt.Errorf("%s: %w", path, err)
	}
	if lock.Version == "" || !validHash.MatchString(lock.SHA256) {
		return lock, fmt.Errorf("%s needs a version and a sha256 of 64 hex digits: restore it from git", path)
	}
	return lock, nil
}

// Bytes returns the lock file's content.
func (l Lock) Bytes() []byte {
	text := fmt.Appendf(nil, "# The OpenAPI document that generated/ is made from. Move it with: make generate GITLAB_VERSION=X.Y.Z\n"+
		"version: %q\nsha256: %q\nurls:\n", l.Version, l.SHA256)
	for _, url := range l.URLs {
		text = fmt.Appendf(text, "  - %q\n", url)
	}
	return fmt.Appendf(text, "release_url: %q\n", l.ReleaseURL)
}

func hash(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }
