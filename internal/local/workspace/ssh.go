package workspace

import (
	"path/filepath"
	"strings"

	"github.com/kevinburke/ssh_config"
)

// sshHost returns the host that an alias stands for, or the alias itself.
func (m Machine) sshHost(alias string) string {
	for _, path := range m.SSHConfigs {
		search := aliasSearch{machine: m, dir: filepath.Dir(path), alias: alias}
		if name := search.lookUp(path); name != "" {
			return strings.ToLower(strings.ReplaceAll(name, "%h", alias))
		}
	}
	return alias
}

// aliasSearch looks up one alias in a file and those that it includes. The library is given one block at a time, because
// it refuses a whole file for a Match that it cannot evaluate, and looks for includes in another home than $HOME.
type aliasSearch struct {
	machine    Machine
	dir, alias string
	filesRead  int
}

func (h *aliasSearch) lookUp(path string) string {
	h.filesRead++
	if h.filesRead > maxIncludes {
		return ""
	}
	text, _ := readText(path) // without it the alias stays unresolved, and the reply names it
	block := "Host *"
	for line := range strings.Lines(text) {
		words := strings.Fields(strings.NewReplacer("=", " ", `"`, "").Replace(line))
		if len(words) < 2 {
			continue
		}
		switch strings.ToLower(words[0]) {
		case "host":
			block = "Host " + strings.Join(words[1:], " ")
		case "match":
			block = matchAsHost(words[1:])
		case "hostname":
			if h.applies(block) {
				return words[1]
			}
		case "include":
			if name := h.include(block, words[1:]); name != "" {
				return name
			}
		}
	}
	return ""
}

func (h *aliasSearch) include(block string, patterns []string) string {
	if !h.applies(block) {
		return ""
	}
	for _, pattern := range patterns {
		paths, _ := filepath.Glob(h.machine.resolve(h.dir, pattern)) // a bad pattern matches nothing
		for _, path := range paths {
			if name := h.lookUp(path); name != "" {
				return name
			}
		}
	}
	return ""
}

func (h *aliasSearch) applies(block string) bool {
	config, err := ssh_config.DecodeBytes([]byte(strings.ToLower(block) + "\n"))
	return err == nil && config.Hosts[len(config.Hosts)-1].Matches(h.alias)
}

// matchAsHost rewrites a Match that tests only the host. Any other, such as one that runs a program, never applies.
func matchAsHost(criteria []string) string {
	switch first := strings.ToLower(criteria[0]); {
	case first == "all":
		return "Host *"
	case len(criteria) == 2 && (first == "host" || first == "originalhost"):
		return "Host " + strings.ReplaceAll(criteria[1], ",", " ")
	}
	return "Host !*"
}
