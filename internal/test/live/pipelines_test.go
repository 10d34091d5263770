package live_test

import (
	"fmt"
	"testing"

	"gitlab-mcp/internal/test/live"
)

// No runner has this tag, so the job never starts.
const idleJob = "build:\n  script: make\n  tags: [gitlab-mcp-test-none]\n"

func TestExplainARedPipeline(t *testing.T) {
	w := live.New(t)
	head := w.Commit("broken", files{".gitlab-ci.yml": "build:\n  scrpt: make\n"})
	w.Expect("$P/pipelines?sha="+head, "0.status", "failed")
	id := w.API("GET $P/pipelines?sha="+head, nil).Get("0.id").Raw

	w.Do("pipeline.diagnose", fields{"ref": "broken"}, id, "failed")
	w.Do("ci.lint", fields{"content": "build:\n  scrpt: make\n"}, "unknown keys: scrpt")
}

func TestRunAndWatchCI(t *testing.T) {
	w := live.New(t)
	w.Commit("main", files{".gitlab-ci.yml": idleJob})
	w.Do("ci.lint", fields{"content": idleJob}, "valid: true")

	id := w.Data("pipeline.create", fields{"ref": "main", "variables": fields{"MODE": "fast"}}).Get("id").Int()
	pipeline := fmt.Sprint("$P/pipelines/", id)
	w.Expect(pipeline+"/variables", "0.[key,value]", `["MODE","fast"]`)
	w.Expect(pipeline+"/jobs", "0.name", "build")
	w.Do("pipeline.cancel", fields{"pipeline_id": id, "confirm": true})
	w.Expect(pipeline, "status", "canceled")
	w.Do("pipeline.wait", fields{"pipeline_id": id}, "canceled")

	job := w.API("GET "+pipeline+"/jobs", nil).Get("0.id").Int()
	w.Do("job.retry", fields{"job_id": job})
	w.Expect(pipeline+"/jobs?include_retried=true", "#", 2)
}
