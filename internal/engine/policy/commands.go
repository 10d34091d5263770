package policy

import (
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
)

// Commands returns the quick actions that GitLab would run from a call's texts, each with its slash.
func (p *Policy) Commands(action *catalog.Action, values map[string]any, edited map[string]string) (names []string) {
	for text := range leaves(judgedParams(action), values) {
		content, _ := text.value.(string)
		if text.role != catalog.RoleQuickActions {
			continue
		}
		for _, found := range newCommands(content, edited[text.path]) {
			if p.quickAction(found.name) != nil && !slices.Contains(names, "/"+found.name) {
				names = append(names, "/"+found.name)
			}
		}
	}
	return names
}

func (p *Policy) quickAction(name string) *catalog.QuickAction {
	if i := slices.IndexFunc(p.catalog.QuickActions, func(q catalog.QuickAction) bool { return q.Command == name }); i >= 0 {
		return &p.catalog.QuickActions[i]
	}
	return nil
}

// onlyCommands reports whether a value is text of which nothing is left once GitLab has run its quick actions.
func (p *Policy) onlyCommands(value any) bool {
	text, _ := value.(string)
	lines := slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool { return strings.TrimSpace(line) == "" })
	commands := slices.DeleteFunc(scanCommands(text), func(found command) bool { return p.quickAction(found.name) == nil })
	return len(lines) > 0 && len(commands) == len(lines)
}

// newCommands returns the commands of a text beyond those that it had before.
func newCommands(text, before string) []command {
	found := scanCommands(text)
	for _, old := range scanCommands(before) {
		if i := slices.Index(found, old); i >= 0 {
			found = slices.Delete(found, i, i+1)
		}
	}
	return found
}
