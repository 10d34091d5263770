package jobs

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// Unticked and Ticked are the box in [Checklist].
const (
	Unticked = "- [ ] Add tests"
	Ticked   = "- [x] Add tests"
)

// Answer is what triage says to a question.
const Answer = "Please ask in the forum."

// The jobs on issues, texts and figures.
var (
	Triage = Job{
		Name:   "Triage 40 issues",
		Search: map[string]string{"close an issue with a comment": "issue.close"},
		Do: func(d *Desk) {
			listed := d.do("issue.list", Object{"project_id": Triaged, "state": "opened", "jq": "map({iid, title})"})
			var sorted, questions []Object
			for _, row := range regexp.MustCompile(`(\d+) \| (\w+)`).FindAllStringSubmatch(listed, -1) {
				switch iid := row[1]; row[2] {
				case "Crash":
					sorted = append(sorted, Object{"issue_iid": iid, "add_labels": "bug", "assignee_ids": "ada"})
				case "Please":
					sorted = append(sorted, Object{"issue_iid": iid, "add_labels": "feature"})
				default:
					questions = append(questions, Object{"issue_iid": iid})
				}
			}
			d.agreed("issue.update", Object{"project_id": Triaged, "each": sorted}, "30 of 30 targets done")
			d.agreed("issue.close", Object{"project_id": Triaged, "comment": Answer, "each": questions}, "10 of 10 targets done")
		},
		Done: func(t *Team) (err error) {
			const bug = `["opened",["bug"],["ada"],0]`
			for i := range Issues {
				want := []string{bug, `["opened",["feature"],[],0]`, bug, `["closed",[],[],1]`}[i%4]
				err = errors.Join(err, t.Holds(Triaged, fmt.Sprint("issues/", i+1), "[state,labels,assignees.#.username,user_notes_count]", want))
			}
			return err
		},
	}

	Figures = Job{
		Name:   "Merges by author, median time and open reviews",
		Search: map[string]string{"median time to merge": "merge_request.list"},
		Do: func(d *Desk) {
			d.do("merge_request.list", Object{
				"group_id": "acme", "state": "merged", "created_after": "30d",
				"jq": `count_by(.author.username) + {median_hours: (map(((.merged_at | epoch) - (.created_at | epoch)) / 3600) | median | round)}`,
			}, "ada: 71", "bob: 47", "cyd: 47", "median_hours: 83")
			d.do("merge_request.list", Object{"group_id": "acme", "state": "opened", "jq": `[.[].reviewers[]] | count_by(.username)`},
				"ada: 20", "bob: 20", "cyd: 40")
		},
	}

	BurnDown = Job{
		Name: "Burn-down of a milestone", Paid: true,
		Search: map[string]string{"milestone burndown": "milestone.burndown_events"},
		Do: func(d *Desk) {
			d.do("milestone.burndown_events", Object{
				"project_id": Triaged, "milestone_id": d.Milestone.Title,
				"jq": `[foreach group_by(.created_at[:10])[] as $day (0; . + ($day | map(if .action == "closed" then -1 else 1 end) | add);` +
					` {day: $day[0].created_at[:10], open: .})]`,
			}, "2026-03-02 | 40", "2026-03-04 | 28", "2026-03-07 | 10")
		},
	}

	Undo = Job{
		Name:   "Undo ten labels and a description",
		Search: map[string]string{"undo last change": "journal.undo"},
		Do: func(d *Desk) {
			all := Object{"from": "issue.list", "params": Object{"project_id": Mistaken}}
			wrong := d.agreed("issue.update", Object{"labels": "feature", "each": all}, "10 of 10 targets done", "bug → feature")
			d.do("issue.update", Object{"project_id": Mistaken, "issue_iid": 1, "description": "Oops"}, "much shorter")
			d.do("journal.undo", Object{"id": "last"}, "1 of 1 write")
			d.agreed("journal.undo", Object{"id": d.Pick(wrong, `journal.undo \{"id":"(\w+)"`)}, "10 of 10 writes")
		},
		Done: func(t *Team) error {
			return errors.Join(
				t.Holds(Mistaken, "issues", "#.labels|@flatten", `[`+strings.Repeat(`"bug",`, 9)+`"bug"]`),
				t.Holds(Mistaken, "issues/1", "description", Checklist()))
		},
	}

	SmallEdits = Job{
		Name:   "Tick a box in an issue and a wiki page",
		Search: map[string]string{"tick a checkbox in an issue": "issue.update"},
		Do: func(d *Desk) {
			edits := []Object{{"old_text": Unticked, "new_text": Ticked}}
			d.do("issue.update", Object{"project_id": Written, "issue_iid": 1, "edits": edits}, Ticked)
			d.do("wiki.update", Object{"project_id": Written, "slug": "Runbook", "edits": edits}, Ticked)
		},
		Done: func(t *Team) error {
			want := strings.Replace(Checklist(), Unticked, Ticked, 1)
			return errors.Join(t.Holds(Written, "issues/1", "description", want), t.Holds(Written, "wikis/Runbook", "content", want))
		},
	}
)
