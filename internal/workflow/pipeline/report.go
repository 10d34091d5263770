package pipeline

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/textutil"
	"gitlab-mcp/internal/workflow/compose"
)

const nameSize = 120

func name(text string) string { return compose.Line(text, nameSize) }

func short(sha string) string { return name(sha[:min(len(sha), 8)]) }

// headline says what the pipeline's status is worth: not that of the head, or not that of the pipelines below.
func (d *diagnosis) headline() string {
	p := d.Pipeline
	text := fmt.Sprintf("Pipeline %d: %s", p.ID, name(p.Status))
	if d.NewerCommit != "" {
		text += " for an earlier commit (the head, " + short(d.NewerCommit) + ", has no pipeline so far)"
	}
	if p.Status == succeeded && slices.ContainsFunc(d.Downstream, func(n *node) bool { return n.Status != succeeded && !n.allowed }) {
		text += ", but not all of its downstream pipelines passed"
	}
	text += fmt.Sprintf(", on %s at %s", name(p.Ref), short(p.SHA))
	if p.Source != "" && p.Source != "push" {
		text += ", source " + name(p.Source)
	}
	return text + ". " + render.Cell(p.WebURL)
}

func (d *diagnosis) text(s *engine.Call, at place) string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s\n%s\n", d.headline(), d.verdict(s, at))
	compose.WriteGaps(&out, d.NotRead)
	for _, p := range d.pipelines() {
		if p.YAMLErrors != "" {
			fmt.Fprintf(&out, "\nConfiguration error in pipeline %d (check a fix with ci.lint):\n%s",
				p.ID, render.Quote(textutil.Clip(p.YAMLErrors, 2000)))
		} else if p.FailureReason != "" {
			fmt.Fprintf(&out, "\nPipeline %d failed with the reason: %s\n", p.ID, compose.Line(p.FailureReason, 2000))
		}
	}
	writeJobs(&out, "Failed jobs", d.Failed, at)
	writeTests(&out, d.Tests, d.SuiteErrors, maxTestsShown)
	writeRest(&out, len(d.Tests)-maxTestsShown)
	writeJobs(&out, "Allowed to fail", d.AllowedFailures, at)
	writeJobs(&out, "Not finished or canceled", d.Unfinished, at)
	var rows [][]string
	for _, n := range d.Downstream {
		if n.Status != succeeded {
			rows = append(rows, []string{strconv.FormatInt(n.ID, 10), n.place.project, textutil.Clip(n.Via, nameSize), n.Status})
		}
	}
	if len(rows) > 0 {
		out.WriteString("\n## Downstream pipelines that have not passed\n")
		writeRows(&out, []string{"pipeline_id", "project_id", "via", "status"}, rows)
	}
	if at := slices.IndexFunc(d.Failed, func(f *finding) bool { return !f.Trigger }); at >= 0 {
		fmt.Fprintf(&out, "\n[More of a log: %s, with search or tail_lines.]\n", compose.Call(s, "job.trace", d.Failed[at].params()))
	}
	return out.String()
}

func (d *diagnosis) pipelines() []pipeline {
	return append([]pipeline{d.Pipeline}, compose.Map(d.Downstream, func(n *node) pipeline { return n.pipeline })...)
}

// verdict sums the diagnosis up. It says that nothing failed only when everything was read and has passed.
func (d *diagnosis) verdict(s *engine.Call, at place) string {
	all := d.pipelines()
	some := func(test func(pipeline) bool) bool { return slices.ContainsFunc(all, test) }
	invalid := some(func(p pipeline) bool { return p.YAMLErrors != "" })
	statuses := compose.Call(s, "commit.statuses", engine.Params{catalog.ProjectID: at.project, "sha": d.Pipeline.SHA})
	var text string
	switch {
	case len(d.Failed) > 0:
		text = textutil.Count(len(d.Failed), "job") + " failed."
		if d.Pipeline.Status == succeeded {
			text += " The pipeline shows success all the same: its status does not follow every downstream pipeline."
		}
		if invalid {
			text += " A CI configuration is invalid."
		}
	case invalid:
		text = "The CI configuration is invalid."
	case some(func(p pipeline) bool { return p.FailureReason != "" }):
		text = "No job failed: GitLab itself failed a pipeline, for the reason below."
	case d.unexplained:
		text = "Incomplete: a pipeline failed without a failed job. Its configuration may be invalid: " +
			compose.Call(s, "ci.lint_committed", engine.Params{catalog.ProjectID: at.project, "content_ref": d.Pipeline.SHA}) +
			" Or an external status failed: " + statuses
	case len(d.NotRead) > 0:
		text = "Incomplete: a failure may be in what could not be read."
	case d.Pipeline.Status == failed:
		text = "None of its jobs explains the failure. An external status may: " + statuses
	case some(func(p pipeline) bool { return !finished(p.Status) }):
		text = "No required job has failed so far, but not everything has run."
	case some(func(p pipeline) bool { return p.Status != succeeded }):
		text = "No required job failed, but not every pipeline passed."
	default:
		text = "No required job failed."
	}
	if n := len(d.AllowedFailures); n > 0 {
		text += fmt.Sprintf(" Allowed failures: %d.", n)
	}
	if n := len(d.Downstream); n > 0 {
		text += " Followed " + textutil.Count(n, "downstream pipeline") + "."
	}
	return text
}

// writeJobs shows the jobs whose logs were read, then a table of the others.
func writeJobs(out *strings.Builder, title string, jobs []*finding, root place) {
	if len(jobs) == 0 {
		return
	}
	fmt.Fprintf(out, "\n## %s\n", title)
	var rows [][]string
	for _, f := range jobs {
		state := strings.TrimSuffix(f.Status+": "+f.FailureReason, ": ")
		if f.Trigger {
			state = "trigger job, " + state
		}
		if f.Status == "pending" && len(f.Tags) > 0 {
			state += ", needs a runner with the tags " + textutil.Clip(strings.Join(f.Tags, ", "), nameSize)
		}
		if f.Log == nil && f.Cause == "" && f.History == nil {
			rows = append(rows, []string{strconv.FormatInt(f.ID, 10), textutil.Clip(f.Name, nameSize), state, f.where(root)})
			continue
		}
		fmt.Fprintf(out, "Job %d %s (%s; %s)\n", f.ID, name(f.Name), name(state), render.Cell(f.where(root)))
		if f.History != nil {
			fmt.Fprintln(out, f.History)
		}
		switch {
		case f.Cause != "":
			out.WriteString(render.Quote(textutil.Clip(f.Cause, testOutputSize) + "\n"))
		case f.Log == nil:
		case *f.Log == "":
			out.WriteString("Its log is empty: it never started, or the log was erased.\n")
		case f.SameAs != 0:
			fmt.Fprintf(out, "It has the same errors as job %d.\n", f.SameAs)
		default:
			out.WriteString(render.Quote(*f.Log))
		}
	}
	if len(rows) > 0 {
		writeRows(out, []string{"job_id", "name", "status", "where"}, rows)
	}
}

func (f *finding) where(root place) string {
	text := "stage " + textutil.Clip(f.Stage, nameSize)
	if f.Via != "" {
		text += fmt.Sprintf(" of pipeline %d via %s", f.PipelineID, textutil.Clip(f.Via, nameSize))
	}
	if f.Project != root.project {
		text += ", project_id " + f.Project
	}
	return text
}

func writeRows(out *strings.Builder, header []string, rows [][]string) {
	out.WriteString(render.Table(header, rows[:min(len(rows), maxRows)]))
	writeRest(out, len(rows)-maxRows)
}

func writeRest(out *strings.Builder, rest int) {
	if rest > 0 {
		fmt.Fprintf(out, "[%d more, which output json lists.]\n", rest)
	}
}
