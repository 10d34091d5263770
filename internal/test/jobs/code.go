package jobs

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"gitlab-mcp/internal/test/gitlabtest"
)

// All returns every job.
func All() []Job {
	return []Job{
		Review, SinceMyReview, FixPipeline, FlakyTest, SlowCI, Triage, Figures, BurnDown, RedOrUnprotected, Release, Backport,
		SetVariable, ExpiringTokens, Offboard, Explore, CodeOwners, NotYetDeployed, ScanReport, NewFindings, Undo, SmallEdits,
	}
}

// The jobs on code and its pipelines.
var (
	Review = Job{
		Name: "Review, suggest and approve",
		Search: map[string]string{
			"summary of a merge request": "merge_request.overview", "read the diff of a merge request": "merge_request.diff",
			"review with comments and approve": "merge_request.submit_review",
		},
		Do: func(d *Desk) {
			d.do("merge_request.overview", seeded(nil), "Apply discounts once", "What if percent is above 100?")
			d.do("merge_request.diff", seeded(nil), "4 +func discounted(")
			comment := Object{"path": "cart/discount.go", "line": 4, "end_line": 6, "body": "```suggestion\nvar discounted = capped\n```"}
			d.do("merge_request.submit_review", seeded(Object{"comments": []Object{comment}, "verdict": "approve"}), "Approved")
		},
		Done: func(t *Team) error {
			return errors.Join(
				t.Holds(gitlabtest.ProjectPath, "merge_requests/1/notes", `#(body%"*suggestion:-2+0*").position.new_line`, "6"),
				t.Holds(gitlabtest.ProjectPath, "merge_requests/1/approvals", "approved_by.#.user.username", `["owner"]`))
		},
	}

	SinceMyReview = Job{
		Name:   "What changed since my review",
		Search: map[string]string{"what changed since my last review": "merge_request.diff"},
		Arrange: func(t *Team) {
			p := t.Service(Reviewed)
			mr := p.MergeRequest(8)
			mr.AddComment(t.Me, "Please add a test.")
			p.Commit(mr.Author, mr.SourceBranch, "Add a test", gitlabtest.Files{"part_test.go": "package part\n"})
		},
		Do: func(d *Desk) {
			d.do("merge_request.diff", Object{"project_id": Reviewed, "merge_request_iid": 8, "since": "last_review"},
				"1 file, +1 -0", "added part_test.go")
		},
	}

	FixPipeline = Job{
		Name:   "Fix a red pipeline",
		Search: map[string]string{"why did the pipeline fail": "pipeline.diagnose"},
		Do: func(d *Desk) {
			d.do("pipeline.diagnose", seeded(nil), "TestTotalWithDiscount", "Total() = 810, want 900")
			project, branch := gitlabtest.ProjectPath, d.Review.SourceBranch
			d.do("repository.read_file", Object{"project_id": project, "ref": branch, "file_path": "cart/discount.go"}, "100 - percent")
			edit := Object{"file_path": "cart/discount.go", "old_text": "100 - percent", "new_text": "100 - min(percent, 100)"}
			d.do("repository.edit_files", Object{"project_id": project, "branch": branch, "commit_message": "Cap it", "edits": []Object{edit}})
			d.do("pipeline.wait", seeded(Object{"timeout_seconds": 30}), "finished: success")
		},
	}

	FlakyTest = Job{
		Name:   "Is a test flaky, and since when",
		Search: map[string]string{"is this test flaky": "pipeline.test_report"},
		Do: func(d *Desk) {
			d.do("pipeline.diagnose", Object{"project_id": Tested, "ref": "main"}, "Test TestCheckout", "in 3 of 30 runs")
			d.do("pipeline.test_report", Object{
				"each": Object{"from": "pipeline.list", "params": Object{"project_id": Tested, "ref": "main", "max_items": 8}},
				"jq": `map(select(any(.data.test_suites[].test_cases[]; .name == "TestCheckout" and .status == "failed")).target.pipeline_id)` +
					` | {failures: length, first: min}`,
			}, "failures: 3", fmt.Sprint("first: ", d.History[50].ID))
		},
	}

	SlowCI = Job{
		Name:   "Why is CI slow",
		Search: map[string]string{"why is CI slow": "job.list", "which step of a job takes the time": "job.trace"},
		Do: func(d *Desk) {
			slowest := d.do("job.list", Object{
				"project_id": Tested,
				"jq":         `group_by(.name) | map({name: .[0].name, seconds: (map(.duration) | median), latest: .[0].id}) | max_by(.seconds)`,
			}, "name: build", "seconds: 290")
			d.do("job.trace", Object{"project_id": Tested, "job_id": d.Pick(slowest, `latest: (\d+)`), "tail_lines": 1}, "restore_cache 3m30s")
		},
	}

	Release = Job{
		Name:   "Release with notes",
		Search: map[string]string{"what was merged since the last release": "repository.compare"},
		Do: func(d *Desk) {
			merged := d.do("repository.compare", Object{
				"project_id": Released, "from": "release:latest", "to": "main", "select": []string{"merge_requests.iid", "merge_requests.title"},
			})
			d.do("release.create", Object{"project_id": Released, "tag_name": "v2.4.0", "ref": "main", "description": Notes(merged)})
		},
		Done: func(t *Team) error {
			return errors.Join(
				t.Holds(Released, "releases/v2.4.0", "commit.id", t.Service(Released).Head("main").ID),
				t.Holds(Released, "releases/v2.4.0", "description",
					"Add part 124\nAdd part 184\nAdd part 244\nAdd part 304\nAdd part 364\nAdd part 4\nAdd part 64"))
		},
	}

	Backport = Job{
		Name:   "Backport to two branches",
		Search: map[string]string{"backport a commit to two branches": "commit.cherry_pick"},
		Do: func(d *Desk) {
			d.agreed("commit.cherry_pick", Object{"project_id": Backported, "sha": d.Fix.ID, "each": []Object{
				{"branch": "backport-2.2", "start_branch": "stable-2.2"}, {"branch": "backport-2.3", "start_branch": "stable-2.3"},
			}}, "stable-2.2 | FAILED", "conflict", "stable-2.3 | ok")
			d.do("merge_request.create", Object{
				"project_id": Backported, "source_branch": "backport-2.3", "target_branch": "stable-2.3", "title": "Close the leak",
			})
		},
		Done: func(t *Team) error {
			return errors.Join(
				t.Holds(Backported, "repository/branches?search=backport", "#.name", `["backport-2.3"]`),
				t.Holds(Backported, "merge_requests/9/diffs", "#.new_path", `["leak.go"]`))
		},
	}

	Explore = Job{
		Name:   "Find my way in a repository",
		Search: map[string]string{"read several files": "repository.get_blobs"},
		Do: func(d *Desk) {
			d.do("repository.tree", Object{"project_id": Unfamiliar, "depth": 2}, ".gitlab/CODEOWNERS", "internal/area11 ")
			d.do("repository.get_blobs", Object{"project_id": Unfamiliar, "files": []string{"README.md", "go.mod", "api/handler.go"}},
				"Requests enter", "module shop", "billing.Charge()")
			d.do("search.code", Object{"project_id": Unfamiliar, "search": "func Charge"}, "billing/charge.go")
			d.do("repository.blame", Object{"project_id": Unfamiliar, "file_path": "billing/charge.go", "start_line": 4, "end_line": 4},
				"by Cyd", "Retry a charge three times", "4: \tretry(3)")
		},
	}

	CodeOwners = Job{
		Name: "Who owns a file", Paid: true,
		Search: map[string]string{"who owns this file": "repository.code_owners"},
		Do: func(d *Desk) {
			d.do("repository.code_owners", Object{"project_id": Unfamiliar, "paths": []string{"billing/charge.go"}}, "billing/charge.go", "cyd")
		},
	}

	NotYetDeployed = Job{
		Name:   "What is not yet deployed",
		Search: map[string]string{"what is deployed to production and what is not yet deployed": "repository.compare"},
		Do: func(d *Desk) {
			d.do("repository.compare", Object{"project_id": Released, "from": "environment:production", "to": "main"},
				"production is at "+d.deployed.ShortID, "merge requests: 2", "!6 Add part 304", "!7 Add part 364")
		},
	}

	ScanReport = Job{
		Name:   "Read a security scan on Free",
		Search: map[string]string{"read one file of a job's artifacts": "job.download_artifact"},
		Do: func(d *Desk) {
			listed := d.do("job.list", Object{"project_id": Tested, "per_page": 3, "select": []string{"id", "name"}})
			d.do("job.download_artifact", Object{
				"project_id": Tested, "job_id": d.Pick(listed, `(\d+) \| build`), "artifact_path": "gl-sast-report.json",
				"jq": `.vulnerabilities | count_by(.severity) + {worst: map(select(.severity == "Critical") | {name, file: .location.file})}`,
			}, "Low: 60", "Medium: 59", "SQL injection | billing/charge.go")
		},
	}

	NewFindings = Job{
		Name: "A merge request's new findings", Paid: true,
		Search: map[string]string{"which security findings are new in this merge request": "merge_request.security_findings"},
		Do: func(d *Desk) {
			text := d.do("merge_request.security_findings", seeded(Object{"report_type": "SAST"}))
			d.Pick(text, `(?s)added.*(SQL injection).*cart/cart.go.*fixed.*Weak hash`)
		},
	}
)

// seeded names the merge request that every stand-in has.
func seeded(more Object) Object {
	params := Object{"project_id": gitlabtest.ProjectPath, "merge_request_iid": 1}
	maps.Copy(params, more)
	return params
}

// Notes makes release notes of the merge requests' titles in an answer.
func Notes(answer string) string {
	titles := regexp.MustCompile(`Add part \d+`).FindAllString(answer, -1)
	slices.Sort(titles)
	return strings.Join(slices.Compact(titles), "\n")
}
