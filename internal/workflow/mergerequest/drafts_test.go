package mergerequest

import (
	"fmt"
	"strings"
	"testing"

	"gitlab-mcp/internal/engine/policy"
)

// draftOn saves a draft on a line of a new file, and returns the parameter that names it.
func (r *rig) draftOn(line int, text string) string {
	r.t.Helper()
	saved := r.ok("create_draft_note", fmt.Sprintf(`"note":%q,"position":{"position_type":"text","base_sha":%q,"start_sha":%[2]q,`+
		`"head_sha":%q,"old_path":"a.txt","new_path":"a.txt","new_line":%d}`, text, r.Project.Head("main").ID, r.head(), line))
	id, _, _ := strings.Cut(strings.TrimPrefix(saved, "id: "), "\n")
	return `"draft_note_id":` + id
}

func TestADiscardedDraftIsNamedWithItsText(t *testing.T) {
	r := newRig(t, policy.Rules{})
	r.open(nil, map[string]string{"a.txt": "one\ntwo\n"})
	r.ok("get", ``)
	placed, misplaced := r.draftOn(1, "placed"), r.draftOn(90, "misplaced")
	r.ok("publish_draft_note", placed, "not:discard")
	r.fails("publish_draft_note", misplaced, "discarded 1 draft", "a.txt:90", "misplaced\n")

	r.draftOn(2, "kept")
	r.draftOn(91, "lost")
	r.fails("publish_draft_notes", ``, "discarded 1 draft", "lost\n", "not:kept")
	r.once("placed", "kept")

	r.Reply("GET"+one+"/discussions", 403, forbidden)
	r.ok("publish_draft_note", r.draftOn(2, "unseen"), "could not be checked")
}

func TestAnIgnoredReviewerStateIsNamed(t *testing.T) {
	r := newRig(t, policy.Rules{})
	r.ok("publish_draft_notes", `"reviewer_state":"requested_changes"`, "not:ignored", "not:left your state")
	r.ok("approve", ``)
	r.ok("publish_draft_notes", `"reviewer_state":"reviewed"`, `left your state as "approved"`)
	r.mr = r.Ready
	r.ok("publish_draft_notes", `"reviewer_state":"reviewed"`, "not a reviewer")
}
