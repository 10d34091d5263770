package workspace

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	format "github.com/go-git/go-git/v5/plumbing/format/config"
)

// setting is one line of git's configuration. The section and the key are in lower case.
type setting struct{ section, name, key, value string }

// gitConfig holds the settings that bear on remotes, in the order that git reads them.
type gitConfig struct {
	settings []setting
	machine  Machine
	// gitDir and branch decide conditional includes.
	gitDir, branch string
	filesRead      int
}

// gitConfig reads the personal configuration and then the repository's files. Only the latter must be readable.
func (m Machine) gitConfig(gitDir, branch string, files ...string) (*gitConfig, error) {
	c := &gitConfig{machine: m, gitDir: gitDir, branch: branch}
	for _, path := range m.GitConfigs {
		_ = c.read(path)
	}
	c.filesRead = 0
	for _, path := range files {
		if err := c.read(path); err != nil {
			return nil, err
		}
	}
	return c, nil
}

func (c *gitConfig) read(path string) error {
	c.filesRead++
	if c.filesRead > maxIncludes {
		return fmt.Errorf("%s includes itself, or more than %d files", path, maxIncludes)
	}
	text, err := readText(path)
	if err != nil {
		return err
	}
	settings, err := parseGitConfig(text)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	for _, s := range settings {
		c.settings = append(c.settings, s)
		if s.key == "path" && (s.section == "include" || s.section == "includeif" && c.holds(s.name, path)) {
			if err := c.read(c.machine.resolve(filepath.Dir(path), s.value)); err != nil {
				return err
			}
		}
	}
	return nil
}

// holds evaluates the condition of an includeIf section in a file.
func (c *gitConfig) holds(condition, file string) bool {
	kind, pattern, _ := strings.Cut(condition, ":")
	if strings.HasSuffix(pattern, "/") {
		pattern += "**"
	}
	switch {
	case kind == "onbranch":
		return c.branch != "" && globMatches(pattern, c.branch)
	case kind != "gitdir" && kind != "gitdir/i" || c.gitDir == "":
		return false
	case strings.HasPrefix(pattern, "~/"):
		pattern = realPath(c.machine.Home) + pattern[1:]
	case strings.HasPrefix(pattern, "./"):
		pattern = realPath(filepath.Dir(file)) + pattern[1:]
	case !filepath.IsAbs(pattern):
		pattern = "**/" + pattern
	}
	pattern, dir := filepath.ToSlash(pattern), filepath.ToSlash(c.gitDir)
	if kind == "gitdir/i" {
		pattern, dir = strings.ToLower(pattern), strings.ToLower(dir)
	}
	return globMatches(pattern, dir)
}

func globMatches(pattern, path string) bool {
	wildcards := strings.NewReplacer(`\*\*/`, `(.*/)?`, `\*\*`, `.*`, `\*`, `[^/]*`, `\?`, `[^/]`)
	matched, _ := regexp.MatchString("^"+wildcards.Replace(regexp.QuoteMeta(pattern))+"$", path)
	return matched
}

// all returns every value of a key.
func (c *gitConfig) all(section, name, key string) (values []string) {
	for _, s := range c.settings {
		if s.section == section && s.name == name && s.key == key {
			values = append(values, s.value)
		}
	}
	return values
}

// get returns the last value of a key, which is the one in force.
func (c *gitConfig) get(section, name, key string) string {
	if values := c.all(section, name, key); len(values) > 0 {
		return values[len(values)-1]
	}
	return ""
}

func (c *gitConfig) remotes() (names []string) {
	for _, s := range c.settings {
		if s.section == "remote" && s.key == "url" && !slices.Contains(names, s.name) {
			names = append(names, s.name)
		}
	}
	return names
}

// rewrite applies the longest insteadOf that the address starts with.
func (c *gitConfig) rewrite(address string) string {
	var longest setting
	for _, s := range c.settings {
		if s.section == "url" && s.key == "insteadof" && len(s.value) > len(longest.value) && strings.HasPrefix(address, s.value) {
			longest = s
		}
	}
	return longest.name + address[len(longest.value):]
}

// sectionHeader matches [section], [section "name"] and the older [section.name].
var sectionHeader = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\s*\[([\w-]+)(?:\.([^\s\]"]+)|\s+("(?:[^"\\]|\\.)*"))?\]`)
})

// parseGitConfig decodes each section that matters on its own. go-git's decoder refuses some of what git accepts, and
// an odd alias must not hide the remotes; it also loses the order of sections, which includes depend on.
func parseGitConfig(text string) (settings []setting, err error) {
	type section struct {
		kind string
		line int
		text []string
	}
	var sections []section
	number, continued := 0, false
	for line := range strings.Lines(text) {
		number++
		if header := sectionHeader().FindStringSubmatch(line); header != nil && !continued {
			name := header[3]
			if header[2] != "" {
				name = `"` + strings.ToLower(header[2]) + `"`
			}
			line = "[" + header[1] + " " + name + "]\n" + line[len(header[0]):]
			sections = append(sections, section{kind: strings.ToLower(header[1]), line: number})
		} else if !continued && strings.HasPrefix(strings.TrimSpace(line), "[") {
			sections = append(sections, section{})
		}
		body := strings.TrimSpace(line)
		continued = (len(body)-len(strings.TrimRight(body, `\`)))%2 == 1 && body[0] != '#' && body[0] != ';'
		if continued {
			line = strings.TrimSuffix(line, "\\\n") // the decoder would keep the line break
		}
		if last := len(sections) - 1; last >= 0 {
			sections[last].text = append(sections[last].text, line)
		}
	}
	for _, s := range sections {
		if !slices.Contains([]string{"remote", "branch", "url", "include", "includeif"}, s.kind) {
			continue
		}
		found, ok := decodeSection(s.kind, strings.Join(s.text, ""))
		if !ok && s.kind != "branch" {
			// The decoder's own message could quote part of a password.
			return nil, fmt.Errorf("the [%s] section at line %d cannot be read; git config --list shows the fault", s.kind, s.line)
		}
		settings = append(settings, found...)
	}
	return settings, nil
}

func decodeSection(kind, text string) (settings []setting, ok bool) {
	defer func() { _ = recover() }() // the decoder panics on some escapes, and ok is then false
	config := format.New()
	if format.NewDecoder(strings.NewReader(text)).Decode(config) != nil {
		return nil, false
	}
	add := func(name string, options format.Options) {
		for _, option := range options {
			settings = append(settings, setting{kind, name, strings.ToLower(option.Key), option.Value})
		}
	}
	section := config.Section(kind)
	add("", section.Options)
	for _, named := range section.Subsections {
		add(named.Name, named.Options)
	}
	return settings, true
}
