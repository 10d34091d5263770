package live_test

import (
	"strings"
	"testing"

	"gitlab-mcp/internal/test/gitlabtest"
	"gitlab-mcp/internal/test/live"
)

func TestReadAnIssue(t *testing.T) {
	w := live.New(t)
	screenshot := w.Data("project.upload", fields{"file": fields{"filename": "shot.png", "content_base64": gitlabtest.PNG()}})
	issue := w.API("POST $P/issues", fields{"title": "Greet the world", "description": "See " + screenshot.Get("markdown").Str, "labels": "bug"})
	w.API("POST $P/issues/1/notes", fields{"body": "It needs a Promise<string>."})
	greet(w)
	w.MergeRequest("fix/greeting", fields{"description": "Closes #1"})

	overview := w.Until("issue.overview", fields{"web_url": issue.Get("web_url").Str},
		"labels: bug", "Promise<string>", "Merge fix/greeting", "closes it", "project.download_upload")
	w.Lacks(overview, "Not read")
	secret := strings.Split(screenshot.Get("url").Str, "/")[2]
	w.Do("project.download_upload", fields{"secret": secret, "filename": "shot.png"}, "image/png")
}

func TestTriageAnIssue(t *testing.T) {
	w := live.New(t)
	w.API("POST $G/labels", fields{"name": "team::web", "color": "#112233"})
	milestone := w.API("POST $P/milestones", fields{"title": "v1.1"}).Get("id").Int()
	w.Do("label.list", nil, "team::web")
	w.Do("milestone.list", nil, "v1.1")

	const description = "`Total()` gives \"1.005\\n\" for List<Item>."
	w.Do("issue.create", fields{"title": "Rounding is off", "description": description, "labels": "bug,docs", "milestone_id": milestone})
	w.Do("issue.add_label", fields{"issue_iid": 1, "labels": "team::web"})
	w.Do("issue.remove_label", fields{"issue_iid": 1, "labels": "docs"})
	w.Do("issue.set_assignees", fields{"issue_iid": 1, "assignee_ids": []string{"@" + w.Username}})
	w.Expect("$P/issues/1", "[labels,milestone.title,assignees.0.username]", `[["bug","team::web"],"v1.1","`+w.Username+`"]`)
	w.Until("issue.list", fields{"search": "rounding"}, "Rounding is off")

	w.Do("issue.update", fields{"issue_iid": 1, "milestone_id": nil})
	w.Expect("$P/issues/1", "milestone", "")
	w.Expect("$P/issues/1", "description", description)
}

func TestSeeWhatNeedsMe(t *testing.T) {
	w := live.New(t)
	w.API("POST $P/issues", fields{"title": "Mine to do", "assignee_ids": []int64{w.UserID}})
	w.API("POST $P/issues", fields{"title": "Nobody's yet"})
	greet(w)
	w.MergeRequest("fix/greeting", nil)

	inbox := w.In(live.Place{}).Until("user.inbox", fields{"only_project": w.Project.Path}, "Mine to do", "Merge fix/greeting")
	w.Lacks(inbox, "Nobody's yet", "Not read")
}
