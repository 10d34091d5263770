package gitlabtest

import (
	"slices"
	"strings"
	"time"
)

type quickResult struct {
	text    string // without the commands
	found   bool
	changes fields
	summary []string // a sentence for each command that ran or was not allowed
}

// quickAction is a command. Its run returns a sentence, or nothing if the argument names nothing.
type quickAction struct {
	allowed bool
	run     func() string
}

// runQuickActions runs the lines that start with a known /command, outside code blocks.
func runQuickActions(c *call, it *Issuable, text string) quickResult {
	result := quickResult{changes: fields{}}
	var kept strings.Builder
	fenced := false
	for line := range strings.Lines(strings.ReplaceAll(text, "\r", "")) {
		if strings.HasPrefix(line, "```") {
			fenced = !fenced
		}
		word, argument, _ := strings.Cut(strings.TrimRight(line, " \n"), " ")
		name, isCommand := strings.CutPrefix(strings.ToLower(word), "/")
		var command quickAction
		if isCommand && !fenced {
			command = quickActions(c, it, argument, result.changes)[name]
		}
		if command.run == nil {
			kept.WriteString(line)
			continue
		}
		sentence := "Could not apply " + name + " command."
		if command.allowed {
			sentence = command.run()
		}
		result.found, result.summary = true, without(append(result.summary, sentence), "")
	}
	result.text = strings.TrimRight(kept.String(), " \t\n")
	if result.found {
		result.text = strings.TrimSpace(result.text)
	}
	return result
}

func quickActions(c *call, it *Issuable, argument string, changes fields) map[string]quickAction {
	words := strings.Fields(argument)
	users := c.server.withinLicence(filter(c.server.users, func(u *User) bool {
		return slices.Contains(words, "@"+u.Username) || u == c.user && slices.Contains(words, "me")
	}))
	labels := filter(it.project.availableLabels(), func(l *Label) bool {
		return slices.Contains(words, "~"+l.Name) || strings.Contains(argument, `~"`+l.Name+`"`)
	})
	names, labelIDs := convert(labels, func(l *Label) string { return l.Name }), convert(labels, func(l *Label) int { return l.ID })
	quoted, kind := `~"`+strings.Join(names, `" ~"`)+`" label.`, map[bool]string{true: "issue.", false: "merge request."}[it.mr == nil]

	// action reports a change under key, unless that is empty.
	action := func(allowed, understood bool, key string, value any, sentence string, apply func()) quickAction {
		return quickAction{allowed, func() string {
			if !understood {
				return ""
			}
			apply()
			if key != "" {
				changes[key] = value
			}
			return sentence
		}}
	}
	edits, plans := mayEdit(c, it, Planner), c.role() >= Planner
	commands := map[string]quickAction{
		"close":   action(edits && it.State == opened, true, "state_event", "close", "Closed this "+kind, func() { it.setState(closed) }),
		"reopen":  action(edits && it.State == closed, true, "state_event", "reopen", "Reopened this "+kind, func() { it.setState(opened) }),
		"title":   action(edits, argument != "", "title", argument, `Changed the title to "`+argument+`".`, func() { it.Title = argument }),
		"label":   action(plans, len(labels) > 0, "add_label_ids", labelIDs, "Added "+quoted, func() { it.setLabels(append(names, it.Labels...)) }),
		"unlabel": action(plans, len(labels) > 0, "remove_label_ids", labelIDs, "Removed "+quoted, func() { it.setLabels(without(it.Labels, names...)) }),
		"assign": action(plans, len(users) > 0, "assignee_ids", convert(users, func(u *User) int { return u.ID }),
			"Assigned "+argument+".", func() { it.Assignees = users }),
		"unassign": action(plans && len(it.Assignees) > 0, true, "assignee_ids", []int{}, "Removed assignee.", func() { it.Assignees = []*User{} }),
	}
	mr := it.mr
	if mr == nil {
		day, isDate := parseDate(argument)
		due := day.Format(time.DateOnly)
		commands["due"] = action(plans, isDate, "due_date", due, "Set the due date to "+day.Format("Jan 2, 2006")+".", func() { it.DueDate = &due })
		return commands
	}
	mergesNow := c.text("merge_request_diff_head_sha") == mr.latest().HeadSHA && mayPush(c, mr.TargetBranch) && mr.mergeStatus() == mergeable
	commands["merge"] = action(mergesNow, true, "", nil, "Merged this merge request.", func() { mr.merge(c.user, "") })
	commands["approve"] = action(mayApprove(c, mr), true, "", nil, "Approved the current merge request.", func() { mr.approve(c.user) })
	commands["draft"] = action(edits && !mr.isDraft(), true, "wip_event", "draft", "Marked as a draft.", func() { mr.Title = "Draft: " + mr.Title })
	commands["ready"] = action(edits && mr.isDraft(), true, "wip_event", "ready", "Marked as ready.", func() { mr.Title = mr.readyTitle() })
	commands["request_changes"] = action(c.role() >= Developer, true, "", nil, "Changes requested to the current merge request.",
		func() { setReviewState(c, mr, requestedChanges) })
	return commands
}
