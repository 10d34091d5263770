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

func (d *diagnosis) text(s *engine.Call, at place) string {
	var out strings.Builder
	p := d.Pipeline
	fmt.Fprintf(&out, "Pipeline %d: %s, on %s at %s. %s\n%s\n",
		p.ID, name(p.Status), name(p.Ref), name(p.SHA[:min(len(p.SHA), 8)]), render.Cell(p.WebURL), d.verdict(s, at))
	compose.WriteGaps(&out, d.NotRead)
	for _, p := range d.pipelines() {
		if p.YAMLErrors != "" {
			fmt.Fprintf(&out, "\nConfiguration error in pipeline %d (check a fix with ci.lint):\n%s",
				p.ID, render.Quote(textutil.Clip(p.YAMLErrors, 2000)))
		} else if p.FailureReason != "" {
			fmt.Fprintf(&out, "\nPipeline %d failed with the reason %s.\n", p.ID, name(p.FailureReason))
		}
	}
	writeJobs(&out, "Failed jobs", d.Failed, at)
	d.writeTests(&out)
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
	var text string
	switch {
	case len(d.Failed) > 0:
		text = textutil.Count(len(d.Failed), "job") + " failed."
		if d.Pipeline.Status == succeeded {
			text += " The pipeline shows success all the same: its status does not follow every downstream pipeline."
		}
	case some(func(p pipeline) bool { return p.YAMLErrors != "" }):
		text = "The CI configuration is invalid."
	case len(d.NotRead) > 0:
		text = "Incomplete: a failure may be in what could not be read."
	case d.Pipeline.Status == failed:
		text = "None of its jobs explains the failure. An external status may: " +
			compose.Call(s, "commit.statuses", engine.Params{catalog.ProjectID: at.project, "sha": d.Pipeline.SHA})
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
		if f.Log == nil {
			rows = append(rows, []string{strconv.FormatInt(f.ID, 10), textutil.Clip(f.Name, nameSize), state, f.where(root)})
			continue
		}
		fmt.Fprintf(out, "Job %d %s (%s; %s)\n", f.ID, name(f.Name), name(state), render.Cell(f.where(root)))
		switch {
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

func (d *diagnosis) writeTests(out *strings.Builder) {
	if len(d.Tests) == 0 {
		return
	}
	fmt.Fprintf(out, "\n## Failed tests (%d)\n", len(d.Tests))
	for _, test := range d.Tests[:min(len(d.Tests), maxTestsShown)] {
		places := slices.DeleteFunc([]string{test.Suite, test.Classname, test.File}, func(p string) bool { return p == "" })
		fmt.Fprintf(out, "Test %s (%s)\n", name(test.Name), name(strings.Join(places, ", ")))
		if test.Output != "" {
			out.WriteString(render.Quote(strings.TrimRight(test.Output, "\n") + "\n"))
		}
	}
	writeRest(out, len(d.Tests)-maxTestsShown)
}
