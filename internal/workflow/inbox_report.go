package workflow

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/textutil"
	"gitlab-mcp/internal/workflow/compose"
)

const titleSize = 120

func (b *inbox) text(scope string) string {
	var out strings.Builder
	fmt.Fprintf(&out, "Inbox of %s, in %s.\n", render.Cell(cmp.Or(b.Username, "the token's user")), render.Cell(scope))
	requestHeader := []string{"merge request", "title", "author", "status", "updated"}
	request := func(i inboxItem) []string {
		return []string{i.Reference(), textutil.Clip(i.Title, titleSize), i.Author.Username, i.MergeStatus, compose.Day(i.UpdatedAt)}
	}
	b.Reviews.write(&out, "Merge requests to review", requestHeader, request)
	b.Assigned.write(&out, "Merge requests assigned to you", requestHeader, request)
	b.Own.write(&out, "Your open merge requests", requestHeader, request)
	b.Issues.write(&out, "Issues assigned to you", []string{"issue", "title", "due", "updated"}, func(i inboxItem) []string {
		return []string{i.Reference(), textutil.Clip(i.Title, titleSize), i.DueDate, compose.Day(i.UpdatedAt)}
	})
	b.Todos.write(&out, "To-dos", []string{"todo_id", "action", "from", "text", "web_url", "created"}, func(t todo) []string {
		return []string{
			strconv.FormatInt(t.ID, 10), t.Action, t.Author.Username, textutil.Clip(t.Body, titleSize), t.TargetURL, compose.Day(t.CreatedAt),
		}
	})
	return out.String()
}

func (c *section[T]) write(out *strings.Builder, title string, header []string, row func(T) []string) {
	fmt.Fprintf(out, "\n## %s\n", title)
	switch {
	case c.Error != "":
		compose.WriteGaps(out, []string{compose.Line(c.Error, 400)})
	case len(c.Items) == 0:
		out.WriteString("None.\n")
	default:
		out.WriteString(render.Table(header, compose.Map(c.Items, row)))
	}
	if c.More != "" {
		fmt.Fprintf(out, "[More exist: %s]\n", c.More)
	}
}
