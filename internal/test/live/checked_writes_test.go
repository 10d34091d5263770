package live_test

import (
	"fmt"
	"testing"

	"gitlab-mcp/internal/test/live"
)

func TestEditingAWikiPageKeepsItsFolderAndFormat(t *testing.T) {
	w := live.New(t)
	for _, title := range []string{"Install", "guides/Install", "guides/Install/Linux", "guides/Taken"} {
		w.API("POST $P/wikis", fields{"title": title, "content": "= First", "format": "asciidoc"})
	}
	w.Do("wiki.update", fields{"slug": "guides/Install", "content": "= Second"})
	w.Expect("$P/wikis/guides%2FInstall", "[format,content]", `["asciidoc","= Second"]`)
	w.Expect("$P/wikis/guides%2FInstall%2FLinux", "slug", "guides/Install/Linux")

	w.Fails("wiki.update", fields{"slug": "guides/Install", "title": "Taken"}, "saved nothing")
	w.Do("wiki.update", fields{"slug": "guides/Install", "title": "Set up"}, `slug is now "guides/Set-up"`)
	w.Expect("$P/wikis/guides%2FSet-up", "format", "asciidoc")
}

func TestANewTitleKeepsADraft(t *testing.T) {
	w := live.New(t)
	w.Commit("topic", map[string]string{"a.txt": "a\n"})
	iid := w.MergeRequest("topic", fields{"title": "Draft: Old"})
	w.Do("merge_request.update", fields{"merge_request_iid": iid, "title": "New"}, "still a draft")
	w.Expect("$P/merge_requests/1", "[title,draft]", `["Draft: New",true]`)
	w.Do("merge_request.update", fields{"merge_request_iid": iid, "draft": false})
	w.Expect("$P/merge_requests/1", "[title,draft]", `["New",false]`)
}

func TestDroppedValuesAreNamed(t *testing.T) {
	w := live.New(t)
	w.Do("issue.create", fields{"title": "T", "milestone": "v9", "labels": "bug"}, `[milestone: asked for "v9", but GitLab holds none.`)
	w.Fails("issue.update", fields{"issue_iid": 1, "milestone": "v9"}, "nothing that was asked for took effect")
	w.Do("issue.remove_label", fields{"issue_iid": 1, "labels": "Bug"}, `asked to remove ["Bug"], but GitLab holds ["bug"]`)
	w.Lacks(w.Do("issue.update", fields{"issue_iid": 1, "title": " New ", "description": "a\r\nb \n", "labels": "b,a", "due_date": "2030-01-02"}), "asked")
}

func TestAGuestIsToldWhatGitLabWouldDrop(t *testing.T) {
	w := live.New(t)
	guest := w.Member(live.Guest)
	w.API("POST $P/issues", fields{"title": "The owner's"})
	guest.Fails("issue.create_note", fields{"issue_iid": 1, "body": "Private", "internal": true}, "was not sent", "Planner")
	w.Expect("$P/issues/1/notes", `#(body=="Private")#|#`, 0)
	guest.Fails("issue.create_note", fields{"issue_iid": 1, "body": "/close", "allow_quick_actions": true}, "Could not apply close")

	guest.Do("issue.create", fields{"title": "The guest's"})
	guest.Fails("issue.update", fields{"issue_iid": 2, "confidential": true}, "confidential: asked for true, but GitLab holds false")
}

func TestAnInternalNoteIsPostedByThoseWhoMay(t *testing.T) {
	w := live.New(t)
	w.API("POST $P/issues", fields{"title": "T"})
	w.Member(live.Reporter).Do("issue.create_note", fields{"issue_iid": 1, "body": "Private", "internal": true})
	w.Expect("$P/issues/1/notes", `#(body=="Private").internal`, true)
}

func TestEditingANoteToCommandsNeedsConsent(t *testing.T) {
	w := live.New(t)
	w.API("POST $P/issues", fields{"title": "T"})
	id := w.API("POST $P/issues/1/notes", fields{"body": "Worth keeping"}).Get("id").Int()
	edit := fields{"issue_iid": 1, "note_id": id, "body": "/close", "allow_quick_actions": true}
	w.Fails("issue.update_note", edit, "issue.delete_note")
	w.Expect("$P/issues/1/notes", `#(body=="Worth keeping").id`, id)
	edit["confirm"] = true
	w.Do("issue.update_note", edit, "deleted the note")
	w.Expect("$P/issues/1", "state", "closed")
}

func TestAddingSeveralMembersChangesNobodysRole(t *testing.T) {
	w := live.New(t)
	maintainer, newcomer := w.Member(live.Maintainer), w.Member(live.Outsider)
	names := maintainer.Username + "," + newcomer.Username + ",nobody-" + newcomer.Username
	w.In(live.Place{}).Do("member.add", fields{"group_id": w.Group.Path, "username": names, "access_level": 10}, "already exists", `"nobody-`)
	w.Expect(fmt.Sprintf("$G/members/%d", maintainer.UserID), "access_level", 40)
	w.Expect(fmt.Sprintf("$G/members/%d", newcomer.UserID), "access_level", 10)
}

func TestDeletingTellsTheNewPathAndTheID(t *testing.T) {
	w := live.New(t)
	w.Do("project.delete", fields{"preview": true}, "renamed and marked for deletion")
	w.Do("project.delete", fields{"confirm": true}, fmt.Sprintf("-deletion_scheduled-%d", w.Project.ID), fmt.Sprintf("project_id %d", w.Project.ID))
	team := w.NewGroup(w.Group, "team")
	w.In(live.Place{}).Do("group.delete", fields{"group_id": team.Path, "confirm": true},
		fmt.Sprintf("team-deletion_scheduled-%d", team.ID), fmt.Sprintf("group_id %d", team.ID))
}
