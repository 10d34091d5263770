package issue

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/textutil"
	"gitlab-mcp/internal/workflow/compose"
)

// text words the overview, with the discussion last so that a cut falls there.
func (o *overview) text(s *engine.Call) string {
	var out compose.Text
	o.Issue.write(&out)
	o.writeRelatives(&out)
	compose.WriteGaps(&out.Builder, o.NotRead)
	if o.Issue.Description != "" {
		out.WriteString("\n## Description\n" + render.Quote(o.Issue.Description))
	}
	if len(o.Uploads) > 0 {
		out.WriteString("\n## Attachments\n")
	}
	for _, u := range o.Uploads {
		out.WriteString("- " + compose.Call(s, "project.download_upload", u.params()) + "\n")
	}
	if len(o.Children) > 0 {
		rows := compose.Map(o.Children, func(c workItem) []string { return []string{c.Reference, strings.ToLower(c.State), c.Title} })
		out.WriteString("\n## Tasks\n" + render.Table([]string{"task", "state", "title"}, rows))
	}
	if rest := o.AllChildren.Count - len(o.Children); rest > 0 {
		out.Linef("[%d more tasks: work_item.children lists those that you may see.]", rest)
	}
	if len(o.Links) > 0 {
		links := compose.Map(o.Links, func(l link) []string { return []string{l.Type, l.Reference(), l.State, l.Title} })
		out.WriteString("\n## Linked issues\n" + render.Table([]string{"link", "issue", "state", "title"}, links))
	}
	var requests [][]string
	for _, r := range o.MergeRequests {
		relation := "related"
		if r.Closes {
			relation = "closes it"
		}
		requests = append(requests, []string{relation, r.Reference(), r.State, r.Title})
	}
	if len(requests) > 0 {
		out.WriteString("\n## Merge requests\n" + render.Table([]string{"link", "merge request", "state", "title"}, requests))
	}
	o.writeDiscussion(&out)
	return out.String()
}

func (i *issue) write(out *compose.Text) {
	fmt.Fprintf(out, "Issue %s: %s\n", render.Cell(i.Reference()), render.Cell(i.Title))
	out.Field("state", i.State)
	if i.Type != "issue" {
		out.Field("type", i.Type)
	}
	if i.Confidential {
		out.Field("confidential", "true")
	}
	out.Field("author", i.Author.Username+", "+compose.Day(i.CreatedAt))
	out.Field("assignees", compose.Map(i.Assignees, func(u compose.User) string { return u.Username })...)
	out.Field("labels", i.Labels...)
	out.Field("milestone", i.Milestone.Title)
	if it := i.Iteration; it.Title == "" && it.Start != "" {
		out.Field("iteration", it.Start+" to "+it.Due)
	}
	out.Field("iteration", i.Iteration.Title)
	if i.Type == "incident" {
		out.Field("severity", strings.ToLower(i.Severity))
	}
	out.Field("epic", i.Epic.Title)
	out.Field("due_date", i.DueDate)
	if i.Weight != nil {
		out.Field("weight", strconv.Itoa(*i.Weight))
	}
	out.Field("web_url", i.WebURL)
}

// writeRelatives falls back on REST's fields, which say that the issue went somewhere but give no page.
func (o *overview) writeRelatives(out *compose.Text) {
	if o.MovedTo != "" || o.Issue.MovedToID != 0 {
		out.Field("moved to", cmp.Or(o.MovedTo, "an issue that could not be read"))
	}
	out.Field("duplicate of", cmp.Or(o.DuplicateOf, o.Issue.Links.DuplicateOf))
	if o.Parent != nil {
		out.Field("parent", o.Parent.Reference+" "+o.Parent.Title)
	}
}

func (o *overview) writeDiscussion(out *compose.Text) {
	if len(o.Discussions) > 0 {
		out.WriteString("\n## Discussion\n")
	} else if o.discussionRead {
		out.WriteString("\nNo comments.\n")
	}
	for _, d := range o.Discussions {
		for i, n := range d.Notes {
			kind := "Reply"
			if i == 0 {
				kind = "Thread " + render.Cell(d.ID)
			}
			fmt.Fprintf(out, "%s by %s, %s", kind, render.Cell(n.Author.Username), render.Cell(compose.Day(n.CreatedAt)))
			if n.Internal {
				out.WriteString(", internal")
			}
			if n.Resolved && i == 0 {
				out.WriteString(", resolved")
			}
			out.WriteString("\n")
			out.Quote(n.Body)
		}
	}
	if o.SystemNotes > 0 {
		fmt.Fprintf(out, "[Left out: %s, which issue.notes shows.]\n", textutil.Count(o.SystemNotes, "system note"))
	}
}
