// Command dist builds the release archives, the Claude Desktop bundle and their checksums. It runs from the
// repository's root. See docs/releasing.md.
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
)

const program = "gitlab-mcp"

var fileNameSafe = regexp.MustCompile(`^[0-9A-Za-z][0-9A-Za-z._+-]*$`)

func main() {
	version := flag.String("version", "dev", "the `version` to stamp and to name the files by")
	out := flag.String("out", "dist", "the `folder` to write to")
	flag.Parse()
	if err := run(*version, *out); err != nil {
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(1)
	}
}

func run(version, out string) error {
	if !fileNameSafe.MatchString(version) {
		return fmt.Errorf("version %q cannot be part of a file's name: use one such as v1.2.0", version)
	}
	manifest, err := os.ReadFile("packaging/manifest.json")
	if err != nil {
		return fmt.Errorf("%w: run this from the repository's root", err)
	}
	manual, err := readManual()
	if err != nil {
		return err
	}
	notices, err := thirdPartyNotices()
	if err != nil {
		return err
	}
	var artifacts []file
	binaries := map[platform][]byte{}
	for _, target := range platforms {
		fmt.Fprintf(os.Stderr, "building for %s/%s\n", target.os, target.arch)
		if binaries[target], err = target.build(version); err != nil {
			return err
		}
		archive, err := target.archive(version, binaries[target], append([]file{notices}, manual...))
		if err != nil {
			return err
		}
		artifacts = append(artifacts, archive)
	}
	desktop, err := bundle(version, manifest, binaries, notices)
	if err != nil {
		return err
	}
	return write(out, append(artifacts, desktop))
}

// readManual returns the pages that go into each archive, at the paths by which they link to each other.
func readManual() ([]file, error) {
	var pages []file
	for _, pattern := range []string{"LICENSE*", "README.md", "docs/*.md", "examples/*.yaml", "generated/reference/*.md"} {
		paths, err := filepath.Glob(pattern)
		if err != nil {
			return nil, err
		}
		for _, path := range paths {
			content, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			}
			pages = append(pages, file{name: filepath.ToSlash(path), content: content})
		}
	}
	return pages, nil
}

func write(out string, artifacts []file) error {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	sums := file{name: "SHA256SUMS"}
	for _, artifact := range artifacts {
		sums.content = fmt.Appendf(sums.content, "%x  %s\n", sha256.Sum256(artifact.content), artifact.name)
	}
	for _, artifact := range append(artifacts, sums) {
		path := filepath.Join(out, artifact.name)
		if err := os.WriteFile(path, artifact.content, artifact.mode()); err != nil {
			return err
		}
		fmt.Println(path)
	}
	return nil
}
