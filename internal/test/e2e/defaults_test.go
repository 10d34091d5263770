package e2e

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
)

func TestACommentIsOnTheNewSideByDefault(t *testing.T) {
	r := newRig(t)
	comment := project + `,"merge_request_iid":1,"path":"cart/cart.go","line":13,"body":"Why?","preview":true`
	want := r.ok("merge_request.comment", comment+`,"side":"new"}`, "new_line")
	for _, side := range []string{``, `,"side":null`, `,"side":""`} {
		if got := r.ok("merge_request.comment", comment+side+"}"); got != want {
			t.Errorf("with %q: %s\nwant %s", side, got, want)
		}
	}
}

func TestAWaitWithoutATimeoutLooksAgain(t *testing.T) {
	r := newRig(t)
	var looks atomic.Int32
	r.Handle("GET /projects/:id/jobs/:job_id", func(w http.ResponseWriter, _ *http.Request) {
		job := `{"id":7,"status":"running"}`
		if looks.Add(1) > 1 {
			job = strings.Replace(job, "running", "success", 1)
		}
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write([]byte(job))
	})
	r.ok("job.wait", project+`,"job_id":7,"interval_seconds":1,"timeout_seconds":""}`, "finished: success")
}
