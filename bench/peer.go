package main

import (
	"fmt"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/test/gitlabtest"
	"gitlab-mcp/internal/test/jobs"
)

type object = jobs.Object

func activateTools(d *jobs.Desk) {
	for _, category := range []string{"pipelines", "milestones", "wiki", "releases", "variables", "search"} {
		d.Tool("discover_tools", object{"category": category})
	}
}

// peerJobs does the jobs by the shortest way that the peer's tool list shows. What they write is checked as ours is.
// Where we compute an answer, the peer need only show the rows.
func peerJobs() []jobs.Job {
	by := func(job jobs.Job, do func(*jobs.Desk)) jobs.Job { job.Do = do; return job }
	return []jobs.Job{
		by(jobs.Review, peerReview), by(jobs.SinceMyReview, peerSinceMyReview), by(jobs.FixPipeline, peerFixPipeline),
		by(jobs.FlakyTest, peerFlakyTest), by(jobs.SlowCI, peerSlowCI), by(jobs.Triage, peerTriage), by(jobs.Figures, peerFigures),
		by(jobs.BurnDown, peerBurnDown), by(jobs.RedOrUnprotected, peerRedOrUnprotected), by(jobs.Release, peerRelease),
		by(jobs.SetVariable, peerSetVariable), by(jobs.Explore, peerExplore), by(jobs.NotYetDeployed, peerNotYetDeployed),
		by(jobs.ScanReport, peerScanReport), by(jobs.Undo, peerUndo), by(jobs.SmallEdits, peerSmallEdits),
	}
}

// in adds name and value pairs to a project's arguments.
func in(project string, pairs ...any) object {
	arguments := object{"project_id": project}
	for i := 0; i < len(pairs); i += 2 {
		arguments[fmt.Sprint(pairs[i])] = pairs[i+1]
	}
	return arguments
}

func seeded(pairs ...any) object {
	return in(gitlabtest.ProjectPath, append(pairs, "merge_request_iid", "1")...)
}

func field(answer, path string) string { return gjson.Get(answer, path).String() }

func peerReview(d *jobs.Desk) {
	refs := gjson.Get(d.Tool("get_merge_request", seeded(), "Apply discounts once"), "diff_refs")
	d.Tool("mr_discussions", seeded(), "What if percent is above 100?")
	d.Tool("get_merge_request_diffs", seeded(), "func discounted(")
	d.Tool("create_merge_request_thread", seeded("body", "```suggestion:-2+0\nvar discounted = capped\n```", "position", object{
		"base_sha": refs.Get("base_sha").Str, "start_sha": refs.Get("start_sha").Str, "head_sha": refs.Get("head_sha").Str,
		"position_type": "text", "old_path": "cart/discount.go", "new_path": "cart/discount.go", "new_line": 6,
	}))
	d.Tool("approve_merge_request", seeded())
}

func peerSinceMyReview(d *jobs.Desk) {
	request := in(jobs.Reviewed, "merge_request_iid", "8")
	d.Tool("get_merge_request_notes", request, "Please add a test.")
	versions := d.Tool("list_merge_request_versions", request)
	d.Tool("get_branch_diffs", in(jobs.Reviewed, "from", field(versions, "1.head_commit_sha"), "to", field(versions, "0.head_commit_sha")), "part_test.go")
}

func peerFixPipeline(d *jobs.Desk) {
	project, branch := gitlabtest.ProjectPath, d.Review.SourceBranch
	latest := func() string {
		return field(d.Tool("list_pipelines", in(project, "ref", branch, "per_page", 1)), "0.id")
	}
	failed := d.Tool("list_pipeline_jobs", in(project, "pipeline_id", latest(), "scope", "failed"))
	d.Tool("get_pipeline_job_output", in(project, "job_id", field(failed, `#(name=="unit-tests").id`)), "Total() = 810, want 900")
	file := field(d.Tool("get_file_contents", in(project, "file_path", "cart/discount.go", "ref", branch)), "content")
	d.Tool("push_files", in(project, "branch", branch, "commit_message", "Cap it", "files", []object{{
		"file_path": "cart/discount.go", "action": "update", "content": strings.Replace(file, "100 - percent", "100 - min(percent, 100)", 1),
	}}))
	d.Tool("wait_for_pipeline", in(project, "pipeline_id", latest(), "timeout_seconds", 30), "success")
}

// peerFlakyTest reads the logs of the failed runs, which are far shorter than the test reports.
func peerFlakyTest(d *jobs.Desk) {
	latest := d.Tool("list_pipelines", in(jobs.Tested, "ref", "main", "per_page", 8))
	for _, id := range gjson.Get(latest, `#(status=="failed")#.id`).Array() {
		failed := d.Tool("list_pipeline_jobs", in(jobs.Tested, "pipeline_id", id.String(), "scope", "failed"))
		d.Tool("get_pipeline_job_output", in(jobs.Tested, "job_id", field(failed, "0.id")), "FAIL: TestCheckout")
	}
}

func peerSlowCI(d *jobs.Desk) {
	latest := field(d.Tool("list_pipelines", in(jobs.Tested, "per_page", 1)), "0.id")
	listed := d.Tool("list_pipeline_jobs", in(jobs.Tested, "pipeline_id", latest), "290")
	d.Tool("get_pipeline_job_output", in(jobs.Tested, "job_id", field(listed, `#(name=="build").id`)), "restore_cache")
}

func peerTriage(d *jobs.Desk) {
	ada := gjson.Get(d.Tool("get_users", object{"usernames": []string{"ada"}}), "ada.id").Int()
	for _, issue := range gjson.Parse(d.Tool("list_issues", in(jobs.Triaged, "state", "opened", "per_page", 100))).Array() {
		one := func(pairs ...any) object {
			return in(jobs.Triaged, append(pairs, "issue_iid", issue.Get("iid").String())...)
		}
		switch word, _, _ := strings.Cut(issue.Get("title").Str, " "); word {
		case "Crash":
			d.Tool("update_issue", one("labels", []string{"bug"}, "assignee_ids", []int64{ada}))
		case "Please":
			d.Tool("update_issue", one("labels", []string{"feature"}))
		default:
			d.Tool("create_issue_note", one("body", jobs.Answer))
			d.Tool("update_issue", one("state_event", "close"))
		}
	}
}

func peerFigures(d *jobs.Desk) {
	since := time.Now().AddDate(0, 0, -30).UTC().Format(time.RFC3339)
	for page := 1; page <= 2; page++ {
		d.Tool("list_group_merge_requests", object{"group_id": "acme", "state": "merged", "created_after": since, "per_page": 100, "page": page}, "merged_at")
	}
	d.Tool("list_group_merge_requests", object{"group_id": "acme", "state": "opened", "per_page": 100}, "reviewers")
}

func peerBurnDown(d *jobs.Desk) {
	id := field(d.Tool("list_milestones", in(jobs.Triaged, "title", d.Milestone.Title)), "0.id")
	d.Tool("get_milestone_burndown_events", in(jobs.Triaged, "milestone_id", id, "per_page", 100), "2026-03-07")
}

func peerRedOrUnprotected(d *jobs.Desk) {
	listed := d.Tool("list_group_projects", object{"group_id": "acme", "per_page": 100}, "acme/svc-59")
	for _, id := range gjson.Get(listed, "#.id").Array() {
		d.Tool("list_pipelines", in(id.String(), "ref", "main", "per_page", 1), "status")
		d.Tool("list_protected_branches", in(id.String()))
	}
}

func peerRelease(d *jobs.Desk) {
	last := field(d.Tool("list_releases", in(jobs.Released, "per_page", 1)), "0.tag_name")
	commits := d.Tool("list_commits", in(jobs.Released, "ref_name", last+"..main"))
	d.Tool("create_release", in(jobs.Released, "tag_name", "v2.4.0", "ref", "main", "description", jobs.Notes(commits)))
}

func peerSetVariable(d *jobs.Desk) {
	for i, p := range d.Services[:25] {
		if i != 13 { // it is spared the call that fails
			d.Tool("update_project_variable", in(p.FullPath, "key", "REGISTRY", "value", "new.example.com"))
		}
	}
}

func peerExplore(d *jobs.Desk) {
	d.Tool("get_repository_tree", in(jobs.Unfamiliar), "billing")
	for _, path := range []string{"README.md", "go.mod", "api/handler.go"} {
		d.Tool("get_file_contents", in(jobs.Unfamiliar, "file_path", path))
	}
	d.Tool("search_project_code", in(jobs.Unfamiliar, "search", "func Charge"), "billing/charge.go")
	d.Tool("get_file_blame", in(jobs.Unfamiliar, "file_path", "billing/charge.go", "ref", "main", "range_start", 4, "range_end", 4), "Cyd")
}

func peerNotYetDeployed(d *jobs.Desk) {
	last := d.Tool("list_deployments", in(jobs.Released, "environment", "production", "status", "success", "sort", "desc", "per_page", 1))
	d.Tool("list_commits", in(jobs.Released, "ref_name", field(last, "0.sha")+"..main"), "Add part 304", "Add part 364")
}

func peerScanReport(d *jobs.Desk) {
	latest := field(d.Tool("list_pipelines", in(jobs.Tested, "per_page", 1)), "0.id")
	job := field(d.Tool("list_pipeline_jobs", in(jobs.Tested, "pipeline_id", latest)), `#(name=="build").id`)
	d.Tool("get_job_artifact_file", in(jobs.Tested, "job_id", job, "artifact_path", "gl-sast-report.json"), "SQL injection")
}

// peerUndo can put the description back only because the list had shown it.
func peerUndo(d *jobs.Desk) {
	listed := d.Tool("list_issues", in(jobs.Mistaken))
	for _, label := range []string{"feature", "bug"} {
		for _, iid := range gjson.Get(listed, "#.iid").Array() {
			d.Tool("update_issue", in(jobs.Mistaken, "issue_iid", iid.String(), "labels", []string{label}))
		}
	}
	for _, text := range []string{"Oops", field(listed, "0.description")} {
		d.Tool("update_issue", in(jobs.Mistaken, "issue_iid", "1", "description", text))
	}
}

func peerSmallEdits(d *jobs.Desk) {
	patch := "<<<<<<< SEARCH\n" + jobs.Unticked + "\n=======\n" + jobs.Ticked + "\n>>>>>>> REPLACE"
	d.Tool("update_issue_description_patch", in(jobs.Written, "issue_iid", "1", "patch_type", "search_replace", "patch", patch))
	page := field(d.Tool("get_wiki_page", in(jobs.Written, "slug", "Runbook")), "content")
	d.Tool("update_wiki_page", in(jobs.Written, "slug", "Runbook", "content", strings.Replace(page, jobs.Unticked, jobs.Ticked, 1)))
}
