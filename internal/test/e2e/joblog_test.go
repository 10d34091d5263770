package e2e

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"gitlab-mcp/internal/engine/redact"
	"gitlab-mcp/internal/test/gitlabtest"
	"gitlab-mcp/internal/test/sharedtest"
)

// realLog is the log of a failed job, with the start of the line that explains it.
type realLog struct{ Name, Log, Cause string }

func realLogs(t *testing.T) []realLog {
	t.Helper()
	file, err := os.Open(sharedtest.Path(t, "data/job-logs.jsonl.gz"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	var logs []realLog
	for lines := json.NewDecoder(unzipped); lines.More(); {
		var log realLog
		if err := lines.Decode(&log); err != nil {
			t.Fatal(err)
		}
		logs = append(logs, log)
	}
	return logs
}

// shownFor returns what a diagnosis shows for one job, or for the job that it is said to have failed like.
func shownFor(text, jobID string) string {
	_, part, _ := strings.Cut(text, "\nJob "+jobID+" ")
	part, _, _ = strings.Cut(part, "\nJob ")
	if same := regexp.MustCompile(`same errors as job (\d+)`).FindStringSubmatch(part); same != nil {
		return shownFor(text, same[1])
	}
	return part
}

func TestDiagnoseShowsTheCauseInRealLogs(t *testing.T) {
	logs := realLogs(t)
	r := newRig(t)
	for together, target := range map[int]float64{1: 0.97, 10: 0.92} {
		shown := 0
		// Neighbours in the file often fail alike, which would leave more room, so a pipeline takes every nth.
		pipelines := (len(logs) + together - 1) / together
		for start := range pipelines {
			p := r.Project.AddPipeline("main", "failed")
			jobs := make([]*gitlabtest.Job, together)
			for i := range jobs {
				jobs[i] = p.AddJob(fmt.Sprint("job", i), "test", "failed", logs[(start+i*pipelines)%len(logs)].Log)
			}
			text := r.ok("pipeline.diagnose", namePipeline(p))
			for i, at := 0, start; at < len(logs); i, at = i+1, at+pipelines {
				if strings.Contains(shownFor(text, fmt.Sprint(jobs[i].ID)), logs[at].Cause) {
					shown++
				} else {
					t.Logf("%s among %d lacks %q", logs[at].Name, together, logs[at].Cause)
				}
			}
		}
		t.Logf("%d failed together: the cause is shown for %d of %d", together, shown, len(logs))
		if float64(shown) < target*float64(len(logs)) {
			t.Errorf("below the target of %.0f%%", 100*target)
		}
	}
}

func TestDiagnoseSaysIdenticalFailuresOnce(t *testing.T) {
	r := newRig(t)
	p := r.Project.AddPipeline("main", "failed")
	for i := range 3 {
		p.AddJob(fmt.Sprint("shard", i), "test", "failed", failingLog(fmt.Sprintf("no database after %d.5s", i)))
	}
	p.AddJob("lint", "test", "failed", failingLog("no linter"))
	text := r.ok("pipeline.diagnose", namePipeline(p), "4 jobs failed", "shard0", "shard1", "shard2", "no linter")
	if strings.Count(text, "no database") != 1 || strings.Count(text, "same errors as job") != 2 {
		t.Error(text)
	}
	encoded := r.ok("pipeline.diagnose", strings.Replace(namePipeline(p), "}", `,"output":"json"}`, 1), `"same_errors_as":`)
	if strings.Count(encoded, "no database") != 3 {
		t.Errorf("a job lacks its log_excerpt: %s", encoded)
	}
}

func TestJobLogsMaskTokens(t *testing.T) {
	token := "glpat-" + strings.Repeat("Zq", 10)
	red := func(r *rig) (pipeline, job string) {
		p := r.Project.AddPipeline("main", "failed")
		return namePipeline(p), fmt.Sprintf(`%s,"job_id":%d}`, project, p.AddJob("push", "test", "failed", failingLog("refused "+token)).ID)
	}
	r := newRig(t)
	pipeline, job := red(r)
	lacks(t, r.ok("pipeline.diagnose", pipeline, "refused "+redact.Mask)+r.ok("job.trace", job, "refused "+redact.Mask), token)

	r = newRig(t, "GITLAB_REVEAL_SECRETS=true")
	_, job = red(r)
	r.ok("job.trace", job, token)
}

func TestTraceTimesSectionsAndNamesARange(t *testing.T) {
	r := newRig(t)
	log := "section_start:100:restore_cache\r\x1b[0KRestoring\nsection_end:310:restore_cache\r\x1b[0Ksection_start:310:step_script\r\x1b[0K$ make\n"
	job := fmt.Sprintf(`%s,"job_id":%d`, project, r.Project.AddPipeline("main", "running").AddJob("build", "build", "running", log).ID)
	const times = "Sections: restore_cache 3m30s, step_script not ended."
	r.ok("job.trace", job+"}", times, "the whole log")
	r.ok("job.trace", job+`,"search":"section_"}`, times)
	r.ok("job.trace", job+`,"output":"json"}`, times)
	lacks(t, r.ok("job.trace", job+`,"byte_offset":36,"byte_limit":10}`, "Only the range"), "whole log", "Sections")
}
