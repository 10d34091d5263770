// Command pack makes the parts of a release that GoReleaser cannot. The hooks of .goreleaser.yaml run it in the
// repository's root, with the settings of docs/releasing.md in the environment.
//
//	pack prepare           checks the settings and gathers the third-party notices, before anything is built
//	pack packages SEMVER   packs the binaries as the Claude Desktop extension and for npm, and writes server.json
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

const program = "gitlab-mcp"

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "pack:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	chosen, err := readSettings(os.Getenv)
	switch {
	case err != nil:
		return err
	case len(args) == 1 && args[0] == "prepare":
		notices, err := thirdPartyNotices()
		if err != nil {
			return err
		}
		return write("bin", notices)
	case len(args) == 2 && args[0] == "packages":
		files, err := release{settings: chosen, semver: args[1], root: os.DirFS(".")}.packages()
		if err != nil {
			return err
		}
		return write("dist", files...)
	default:
		return errors.New("expected prepare, or packages and a version: make dist runs both")
	}
}

func write(folder string, files ...file) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for _, f := range files {
		if err := os.WriteFile(filepath.Join(folder, f.name), f.content, f.mode()); err != nil {
			return err
		}
	}
	return nil
}
