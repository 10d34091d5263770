package gitlabtest

import (
	"slices"
	"time"
)

// The statuses of pipelines and jobs that the stand-in itself sets or tests for.
const (
	pending   = "pending"
	succeeded = "success"
	failed    = "failed"
	canceled  = "canceled"
	manual    = "manual"
)

var (
	activeStatuses   = []string{"created", "waiting_for_resource", "preparing", "waiting_for_callback", pending, "running", "canceling"}
	finishedStatuses = []string{succeeded, failed, canceled, "skipped"}
	allStatuses      = slices.Concat(activeStatuses, finishedStatuses, []string{manual, "scheduled"})
)

// Progress is the status of a pipeline or a job. Nothing runs by itself: a
// status changes through the API, by assignment, or by a script.
type Progress struct {
	Status     string     `json:"status"`
	CreatedAt  time.Time  `json:"created_at"`
	StartedAt  *time.Time `json:"started_at"`
	FinishedAt *time.Time `json:"finished_at"`
	Duration   *int       `json:"duration"`

	server *Server
	script []string
}

// Script gives the statuses that the next reads of this one pipeline or job
// show, one each. The last one stays.
func (p *Progress) Script(statuses ...string) {
	defer p.server.lock()()
	p.script = statuses
}

func (s *Server) newProgress(status string) Progress {
	p := Progress{server: s, CreatedAt: s.now()}
	p.setStatus(status)
	return p
}

func (p *Progress) poll() {
	if len(p.script) > 0 {
		p.setStatus(p.script[0])
		p.script = p.script[1:]
	}
}

func (p *Progress) setStatus(status string) {
	p.Status, p.FinishedAt, p.Duration = status, nil, nil
	if status == "running" || status == succeeded || status == failed {
		p.StartedAt = &p.CreatedAt
	}
	if slices.Contains(finishedStatuses, status) {
		p.FinishedAt = new(p.server.now())
		p.Duration = new(int(p.FinishedAt.Sub(p.CreatedAt).Seconds()) + 1)
	}
}

func (p *Progress) active() bool { return slices.Contains(activeStatuses, p.Status) }

func (p *Progress) cancel() {
	if p.active() {
		p.script = nil
		p.setStatus(canceled)
	}
}
