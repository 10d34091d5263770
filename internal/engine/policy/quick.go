package policy

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/textutil"
)

const keepAsText = "To keep the line as text, put it in backticks or a code block"

// checkQuickActions judges each command in the call's text as the actions that it performs.
func (p *Policy) checkQuickActions(c *Call, verdict *Verdict) error {
	var texts []leaf
	for text := range leaves(judgedParams(c.Action), c.Values) {
		if text.role == catalog.RoleQuickActions {
			texts = append(texts, text)
		}
	}
	texts = slices.AppendSeq(texts, leaves(nil, map[string]any{catalog.OptionExtra: c.Extra}))
	var unasked error
	judged := map[command]bool{}
	for _, text := range texts {
		content, _ := text.value.(string)
		for _, found := range newCommands(content, c.Edited[text.path]) {
			if judged[found] {
				continue
			}
			judged[found] = true
			i := slices.IndexFunc(p.catalog.QuickActions, func(q catalog.QuickAction) bool { return q.Command == found.name })
			if i < 0 {
				if setting := p.narrowedBy(); setting != "" {
					return fmt.Errorf("%s has a line starting /%.40s, which may be a quick action that cannot be checked "+
						"against %s. %s", text.path, found.name, setting, keepAsText)
				}
				continue
			}
			quick := &p.catalog.QuickActions[i]
			if err := p.checkCommand(c.Action, quick, found, verdict); err != nil {
				return fmt.Errorf("%s has the quick action /%s, which %w. %s", text.path, found.name, err, keepAsText)
			}
			if !c.AllowQuickActions && unasked == nil {
				unasked = fmt.Errorf("%s has the quick action /%s, which GitLab would run and remove from the text. "+
					"Set %s: true to run it. %s", text.path, found.name, catalog.OptionAllowQuickActions, keepAsText)
			}
		}
	}
	// Reported last, so that the caller is not sent to an option that would not help.
	return unasked
}

// narrowedBy names a setting that allows some writes and not others, or is "".
func (p *Policy) narrowedBy() string {
	switch {
	case p.denied != nil:
		return "GITLAB_DENY_ACTIONS"
	case p.allowed != nil:
		return "GITLAB_ALLOWED_PROJECTS"
	case p.toolsets != nil:
		return p.toolsetsBy
	}
	return ""
}

func (p *Policy) checkCommand(host *catalog.Action, quick *catalog.QuickAction, found command, verdict *Verdict) error {
	if p.allowed != nil && quick.Leaves && !found.local {
		return errors.New("can reach outside " + p.allowed.setting)
	}
	because := "the text runs /" + quick.Command
	verdict.raise(quick.Effect, because)
	verdict.noteRisk("/"+quick.Command, quick.Risk)
	for _, id := range quick.Own {
		if p.denied != nil && p.denied.causes[id] == id && strings.HasPrefix(id, host.Domain()+".") {
			return errors.New("does the same as " + id + deniedBySetting)
		}
	}
	for _, a := range p.performed(host, quick) {
		if p.denied.cause(a) != "" {
			return errors.New("does the same as " + p.denied.causes[a.ID] + deniedBySetting)
		}
		if !p.offers(a) {
			return errors.New("does the same as " + a.ID + ", whose toolset is not in GITLAB_TOOLSETS")
		}
		verdict.raise(a.Effect, because)
	}
	return nil
}

// performed returns the actions that a command stands for in the host's text: on an issue, /close is issue.close and
// not merge_request.close. Where the host's domain has no such action, all of them count.
func (p *Policy) performed(host *catalog.Action, quick *catalog.QuickAction) []*catalog.Action {
	var all []*catalog.Action
	for _, glob := range quick.Actions {
		if a := p.catalog.Find(glob); a != nil {
			all = append(all, a)
			continue
		}
		for a := range p.catalog.Actions() {
			if matches(glob, a.ID) {
				all = append(all, a)
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(all), func(other *catalog.Action) bool {
		return other.Domain() != host.Domain() && slices.ContainsFunc(all, func(own *catalog.Action) bool {
			return own.Domain() == host.Domain() && own.Name() == other.Name()
		})
	})
}

// refersLocally reports whether a command's argument is nothing but references such as #12 and !7.
func refersLocally(argument string) bool {
	words := strings.Fields(argument)
	return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool {
		return len(word) < 2 || word[0] != '#' && word[0] != '!' || !textutil.OnlyDigits(word[1:])
	})
}
