package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const mainPackage = "./cmd/" + program

type platform struct{ os, arch string }

var platforms = []platform{
	{"linux", "amd64"}, {"linux", "arm64"},
	{"darwin", "amd64"}, {"darwin", "arm64"},
	{"windows", "amd64"}, {"windows", "arm64"},
}

// goTool runs go for the platform, overriding the settings of the user's that would change the binary.
func (p platform) goTool(args ...string) ([]byte, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "GOOS="+p.os, "GOARCH="+p.arch, "CGO_ENABLED=0",
		"GOAMD64=v1", "GOARM64=v8.0", "GOFLAGS=-buildvcs=false", "GOWORK=off")
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s for %s/%s: %w", args[0], p.os, p.arch, err)
	}
	return output, nil
}

func (p platform) build(version string) ([]byte, error) {
	work, err := os.MkdirTemp("", "gitlab-mcp-dist")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(work)
	path := filepath.Join(work, program)
	linker := "-s -w -X gitlab-mcp/internal/app.Version=" + version
	if _, err := p.goTool("build", "-trimpath", "-ldflags", linker, "-o", path, mainPackage); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

var licenceFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)(\.md|\.txt)?$`)

// thirdPartyNotices gathers the licences of Go and of the modules linked on any platform, which ask to travel with
// a binary.
func thirdPartyNotices() (file, error) {
	const format = "{{if .Standard}}Go\t{{.Root}}{{else if not .Module.Main}}{{.Module.Path}}\t{{.Module.Dir}}{{end}}"
	var modules []string
	for _, target := range platforms {
		listing, err := target.goTool("list", "-deps", "-f", format, mainPackage)
		if err != nil {
			return file{}, err
		}
		modules = slices.AppendSeq(modules, strings.Lines(string(listing)))
	}
	slices.Sort(modules)
	notices := file{name: "THIRD-PARTY-NOTICES.txt"}
	for _, module := range slices.Compact(modules) {
		name, dir, _ := strings.Cut(strings.TrimSpace(module), "\t")
		entries, err := os.ReadDir(dir)
		if err != nil {
			return file{}, fmt.Errorf("licence of %s: %w", name, err)
		}
		for _, entry := range entries {
			if !licenceFile.MatchString(entry.Name()) {
				continue
			}
			text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
			if err != nil {
				return file{}, err
			}
			notices.content = fmt.Appendf(notices.content, "== %s: %s ==\n\n%s\n", name, entry.Name(), text)
		}
	}
	return notices, nil
}
