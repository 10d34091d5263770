package live_test

import (
	"encoding/base64"
	"fmt"
	"testing"

	"gitlab-mcp/internal/test/live"
)

func TestAProjectCannotChangeItsGroupsLabel(t *testing.T) {
	w := live.New(t)
	w.API("POST $G/labels", fields{"name": "shared", "color": "#112233"})
	w.Fails("label.delete", fields{"name": "shared", "confirm": true}, "parent group")
	w.Fails("label.update", fields{"name": "shared", "color": "#445566"}, "parent group")
	w.Expect("$G/labels/shared", "color", "#112233")
}

func TestALabelNamedLikeAnothersIDIsItself(t *testing.T) {
	w := live.New(t)
	name := w.API("POST $P/labels", fields{"name": "victim", "color": "#112233"}).Get("id").String() + " days"
	w.API("POST $P/labels", fields{"name": name, "color": "#112233"})
	w.Do("label.delete", fields{"name": name, "confirm": true})
	w.Expect("$P/labels?include_ancestor_groups=false", "#(is_project_label==true)#.name", `["victim"]`)
}

func TestAnEditedWikiPageStaysInItsFolder(t *testing.T) {
	w := live.New(t)
	w.API("POST $P/wikis", fields{"title": "guides/Set up v1.2", "content": "Old"})
	w.Do("wiki.update", fields{"slug": "guides/Set-up-v1.2", "content": "New"})
	w.Expect("$P/wikis/"+live.Escape("guides/Set-up-v1.2"), "content", "New")
}

func TestAddingSeveralPeopleDemotesNobody(t *testing.T) {
	w := live.New(t)
	maintainer, newcomer := w.Member(live.Maintainer), w.Member(live.Outsider)
	w.Do("member.add", fields{"group_id": w.Group.Path, "username": []string{maintainer.Username, newcomer.Username}, "access_level": "guest"}, maintainer.Username)
	w.Expect(fmt.Sprint("$G/members/", newcomer.UserID), "access_level", 10)
	w.Expect(fmt.Sprint("$G/members/", maintainer.UserID), "access_level", 40)
}

func TestADateIsKeptOrSetAndAMilestoneCleared(t *testing.T) {
	w := live.New(t)
	milestone := w.API("POST $P/milestones", fields{"title": "1.0"})
	w.API("POST $P/issues", fields{"title": "Due", "due_date": "2031-01-15", "milestone_id": milestone.Get("id").Int()})
	w.Fails("issue.update", fields{"issue_iid": 1, "due_date": "2031-02-30"}, "not a date")
	w.Expect("$P/issues/1", "due_date", "2031-01-15")
	w.Do("issue.update", fields{"issue_iid": 1, "due_date": "March 5, 2031", "milestone": ""})
	w.Expect("$P/issues/1", "[due_date,milestone]", `["2031-03-05",null]`)
	w.Do("milestone.get", fields{"web_url": milestone.Get("web_url").Str}, "1.0")
}

func TestAMoveWithBlankFieldsKeepsTheFile(t *testing.T) {
	w := live.New(t)
	w.Commit("main", map[string]string{"a.txt": "Kept\n"})
	w.Do("commit.create", fields{"branch": "main", "commit_message": "Move", "actions": []fields{
		{"action": "move", "previous_path": "a.txt", "file_path": "b.txt", "content": "", "encoding": "", "last_commit_id": ""},
	}})
	w.Expect("$P/repository/files/b.txt?ref=main", "size", 5)
}

func TestAnEditKeepsLatin1(t *testing.T) {
	w := live.New(t)
	const text = "greeting=Voil\xe0 un caf\xe9 tr\xe8s appr\xe9ci\xe9 des \xe9l\xe8ves de la r\xe9gion\ncount="
	w.API("POST $P/repository/files/a.properties", fields{
		"branch": "main", "commit_message": "Add", "encoding": "base64", "content": base64.StdEncoding.EncodeToString([]byte(text + "1\n")),
	})
	w.Do("repository.edit_files", fields{"branch": "main", "commit_message": "Count", "edits": []fields{
		{"file_path": "a.properties", "old_text": "count=1", "new_text": "count=2"},
	}})
	if got := w.API("GET $P/repository/files/a.properties/raw?ref=main", nil).Str; got != text+"2\n" {
		t.Errorf("the file holds %q", got)
	}
}

func TestWhatWasDeletedIsRestoredByItsPath(t *testing.T) {
	w := live.New(t)
	team := w.NewGroup(w.Group, "team.a")
	w.API("DELETE $P", nil)
	w.API(fmt.Sprint("DELETE /groups/", team.ID), nil)
	w.Do("project.restore", nil)
	w.Do("group.restore", fields{"group_id": team.Path})
	w.Expect("$P", "path_with_namespace", w.Project.Path)
	w.Expect(fmt.Sprint("/groups/", team.ID), "full_path", team.Path)
}

func TestAMergeRequestIsNamedByItsBranch(t *testing.T) {
	w := live.New(t)
	w.Commit("fix/v1.2", map[string]string{"a.txt": "A\n"})
	w.MergeRequest("fix/v1.2", nil)
	w.Do("merge_request.overview", fields{"merge_request_iid": "fix/v1.2"}, "Merge request !1", "Merge fix/v1.2")
}
