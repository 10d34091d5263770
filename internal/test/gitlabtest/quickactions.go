package gitlabtest

import (
	"slices"
	"strings"
)

type quickResult struct {
	text    string // without the commands
	found   bool
	changes fields
	summary []string // of the commands that applied
}

// runQuickActions runs the lines that start with a known /command, outside code blocks.
func (c *call) runQuickActions(it *Issuable, text string) quickResult {
	result := quickResult{changes: fields{}}
	var kept strings.Builder
	fenced := false
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, "```") {
			fenced = !fenced
		}
		name, argument, _ := strings.Cut(strings.TrimRight(line, " \r\n"), " ")
		name = strings.ToLower(name)
		var command func() bool
		if !fenced && strings.HasPrefix(name, "/") {
			command = c.quickActions(it, argument)[name]
		}
		if command == nil {
			kept.WriteString(line)
			continue
		}
		result.found = true
		if c.mayEdit(it, Reporter) && command() {
			result.changes[name[1:]] = argument
			result.summary = append(result.summary, "Applied "+name+".")
		}
	}
	result.text = kept.String()
	if result.found {
		result.text = strings.TrimSpace(result.text)
	}
	return result
}

// quickActions maps each command to a function that reports whether it applied.
func (c *call) quickActions(it *Issuable, argument string) map[string]func() bool {
	when := func(condition bool, apply func()) func() bool {
		return func() bool {
			if condition {
				apply()
			}
			return condition
		}
	}
	words := strings.Fields(argument)
	users := filter(c.server.users, func(u *User) bool {
		return slices.Contains(words, "@"+u.Username) || u == c.user && slices.Contains(words, "me")
	})
	labels := filter(convert(it.project.labels, func(l *Label) string { return l.Name }), func(name string) bool {
		return slices.Contains(words, "~"+name) || strings.Contains(argument, `~"`+name+`"`)
	})
	commands := map[string]func() bool{
		"/close":    when(it.State == opened, func() { it.setState(closed) }),
		"/reopen":   when(it.State == closed, func() { it.setState(opened) }),
		"/title":    when(argument != "", func() { it.Title = argument }),
		"/label":    when(len(labels) > 0, func() { it.setLabels(append(labels, it.Labels...)) }),
		"/unlabel":  when(len(labels) > 0, func() { it.setLabels(without(it.Labels, labels...)) }),
		"/assign":   when(len(users) > 0, func() { it.Assignees = c.server.withinLicence(users) }),
		"/unassign": when(len(it.Assignees) > 0, func() { it.Assignees = []*User{} }),
	}
	if mr := it.mr; mr != nil {
		commands["/approve"] = when(c.mayApprove(mr), func() { mr.ApprovedBy = append(mr.ApprovedBy, c.user) })
		commands["/draft"] = when(!mr.isDraft(), func() { mr.Title = "Draft: " + mr.Title })
		commands["/ready"] = when(mr.isDraft(), func() { mr.Title = mr.readyTitle() })
		commands["/merge"] = when(c.text("merge_request_diff_head_sha") == mr.latest().HeadSHA && c.mayPush(mr.TargetBranch) && mr.mergeStatus() == mergeable,
			func() { mr.merge(c.user, "") })
	}
	return commands
}
