package config

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// restrictionSpellings holds, for each restriction, what people write for it after a prefix, without separators. A name
// with no prefix, such as READ_ONLY, may be any program's.
var restrictionSpellings = []struct{ variable, spellings string }{
	{"GITLAB_READ_ONLY", "READONLY READONLYMODE READONLYENABLED ISREADONLY PERMISSIONMODE"},
	{"GITLAB_SAFE_MODE", "SAFEMODE SAFEMODEENABLED"},
	{"GITLAB_TOOLSETS", "TOOLSETS ENABLEDTOOLSETS ALLOWEDTOOLSETS"},
	{"GITLAB_ALLOWED_PROJECTS", "ALLOWEDPROJECTS ALLOWPROJECTS ALLOWEDPROJECTIDS ALLOWEDPROJECTPATHS ALLOWEDREPOS " +
		"PROJECTSALLOWED PROJECTALLOWLIST PROJECTWHITELIST ALLOWLIST"},
	{"GITLAB_DENY_ACTIONS", "DENYACTIONS DENIEDACTIONS DISABLEDACTIONS DISALLOWEDACTIONS BLOCKEDACTIONS ACTIONSDENIED " +
		"DENYTOOLS DENIEDTOOLS DENIEDTOOLSREGEX DENYLIST"},
	{"GITLAB_CONFIRM", "CONFIRM CONFIRMATION CONFIRMMODE CONFIRMLEVEL STRICTCONFIRM"},
	{"GITLAB_MCP_CONFIG", "MCPCONFIG MCPCONFIGFILE MCPCONFIGPATH"},
}

// meantRestriction returns the variable of the restriction that a name is, or is a slip for, or "".
func meantRestriction(name string) string {
	letters := strings.Map(func(r rune) rune {
		if r < 'A' || r > 'Z' {
			return -1
		}
		return r
	}, strings.ToUpper(name))
	for _, restriction := range restrictionSpellings {
		for spelling := range strings.FieldsSeq(restriction.spellings) {
			for _, prefix := range []string{"GITLAB", "GITLABMCP", "MCPGITLAB", "GL"} {
				if isSlip(letters, prefix, spelling) {
					return restriction.variable
				}
			}
		}
	}
	return ""
}

// isSlip allows one wrong letter or two swapped ones, and two wrong letters in a long spelling.
func isSlip(letters, prefix, spelling string) bool {
	const long = 11
	if extra := len(letters) - len(prefix) - len(spelling); extra < -2 || extra > 2 || letters[0] != prefix[0] {
		return false
	}
	sorted := func(text string) []byte { return slices.Sorted(slices.Values([]byte(text))) }
	distance := levenshtein.ComputeDistance(letters, prefix+spelling)
	return distance <= 1 || distance == 2 && (len(spelling) >= long || slices.Equal(sorted(letters), sorted(prefix+spelling)))
}

// CheckNames refuses each variable that looks like a restriction and is none, since ignoring it would leave the server
// unrestricted. One that is off, or that the real variable repeats, is harmless.
func CheckNames(names []string, getenv func(string) string) error {
	var problems []error
	known := slices.Concat(settings(), foreignRestrictions(), []setting{fileSetting(nil)})
	for _, name := range names {
		text := tidy(getenv(name))
		if text == "" || slices.ContainsFunc(known, func(s setting) bool { return s.env == name }) {
			continue
		}
		meant := meantRestriction(name)
		if meant == "" || strings.EqualFold(text, tidy(getenv(meant))) {
			continue
		}
		if on, err := (value{items: []string{text}}).boolean(); on || err != nil {
			problems = append(problems, fmt.Errorf("%q is not a setting, and ignoring it could widen access: rename it to %s, or unset it", name, meant))
		}
	}
	return errors.Join(problems...)
}

// processVariables returns the names in the process's environment, as getenv cannot list any.
func processVariables() []string {
	names := os.Environ()
	for i, entry := range names {
		names[i], _, _ = strings.Cut(entry, "=")
	}
	return names
}
