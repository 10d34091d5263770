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

const noticesName = "THIRD-PARTY-NOTICES.txt"

var licenceFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)(\.md|\.txt)?$`)

// thirdPartyNotices gathers the licences of Go and of the modules linked on any platform, which ask to travel with
// a binary.
func thirdPartyNotices() (file, error) {
	const format = "{{if .Standard}}Go\t{{.Root}}{{else if not .Module.Main}}{{.Module.Path}}\t{{.Module.Dir}}{{end}}"
	var modules []string
	for _, target := range platforms {
		list := exec.Command("go", "list", "-deps", "-f", format, "./cmd/"+program)
		list.Env = append(os.Environ(), "GOOS="+target.os, "GOARCH="+target.arch, "CGO_ENABLED=0", "GOWORK=off")
		list.Stderr = os.Stderr
		listing, err := list.Output()
		if err != nil {
			return file{}, fmt.Errorf("list the modules of %s/%s: %w", target.os, target.arch, err)
		}
		modules = slices.AppendSeq(modules, strings.Lines(string(listing)))
	}
	slices.Sort(modules)
	notices := file{name: noticesName}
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
