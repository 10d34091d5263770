package gitlabtest

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"
)

const maxTraceChunk = 512000

// Job is a job, or a trigger job if it has a Downstream pipeline.
type Job struct {
	ID    int    `json:"id"`
	Name  string `json:"name"`
	Stage string `json:"stage"`
	Ref   string `json:"ref"`
	Progress
	AllowFailure  bool      `json:"allow_failure"`
	FailureReason string    `json:"failure_reason,omitempty"`
	Pipeline      *Pipeline `json:"pipeline"`
	User          *User     `json:"user"`
	Commit        *Commit   `json:"commit"`
	Downstream    *Pipeline `json:"downstream_pipeline,omitempty"`
	WebURL        string    `json:"web_url"`

	Log   string     `json:"-"` // sent byte for byte; see Trace
	Tests []TestCase `json:"-"`

	retried bool
}

// AddJob adds a job with its log.
func (p *Pipeline) AddJob(name, stage, status, log string) *Job {
	defer p.server.lock()()
	j := p.addJob(name, stage, status)
	j.Log = log
	return j
}

// Job returns the latest job with this name, or nil.
func (p *Pipeline) Job(name string) *Job {
	defer p.server.lock()()
	return find(reversed(p.jobs), func(j *Job) bool { return j.Name == name })
}

func (p *Pipeline) addJob(name, stage, status string) *Job {
	id := p.server.nextID()
	j := &Job{
		ID: id, Name: name, Stage: stage, Ref: p.Ref, Progress: p.server.newProgress(status), Pipeline: p,
		User: p.User, Commit: p.project.resolve(p.SHA), AllowFailure: status == manual, WebURL: fmt.Sprintf("%s/-/jobs/%d", p.project.WebURL, id),
	}
	if status == failed {
		j.FailureReason = "script_failure"
	}
	p.jobs = append(p.jobs, j)
	return j
}

// Trace is a runner's log of one command: colours, sections, a progress line
// that overwrites itself, and a timestamp on every line.
func Trace(command, output string, exitCode int) string {
	start := time.Date(2026, time.January, 2, 3, 4, 5, 0, time.UTC)
	section := func(name, title, body string) string {
		return fmt.Sprintf("section_start:%[1]d:%[2]s\r\x1b[0K\x1b[36;1m%[3]s\x1b[0;m\n%[4]s\nsection_end:%[1]d:%[2]s\r\x1b[0K\n",
			start.Unix(), name, title, strings.TrimSuffix(body, "\n"))
	}
	result := "\x1b[32;1mJob succeeded\x1b[0;m\n"
	if exitCode != 0 {
		result = fmt.Sprintf("\x1b[31;1mERROR: Job failed: exit code %d\x1b[0;m\n", exitCode)
	}
	log := "\x1b[0KRunning with gitlab-runner 19.3.0\x1b[0;m\n" +
		section("prepare_executor", `Preparing the "docker" executor`, "Pulling image 10%\rPulling image 60%\rPulling image 100%") +
		section("get_sources", "Getting source from Git repository", "Fetching changes with git depth set to 20...") +
		section("step_script", `Executing "step_script" stage of the job script`, "\x1b[32;1m$ "+command+"\x1b[0;m\n"+output) +
		section("cleanup_file_variables", "Cleaning up project directory and file based variables", "") + result
	var out strings.Builder
	for i, line := range splitLines(log) {
		out.WriteString(start.Add(time.Duration(i)*time.Millisecond).Format("2006-01-02T15:04:05.000000Z") + " 00O " + line)
	}
	return out.String()
}

func (j *Job) retryable() bool {
	return !j.retried && j.Downstream == nil && slices.Contains([]string{succeeded, failed, canceled}, j.Status)
}

func (j *Job) retry() *Job {
	j.retried = true
	j.Pipeline.resume()
	return j.Pipeline.addJob(j.Name, j.Stage, pending)
}

// resume sets the pipeline running again, and with it the parents that wait for it.
func (p *Pipeline) resume() {
	p.setStatus("running")
	for _, trigger := range filter(p.project.jobs(), func(j *Job) bool { return j.Downstream == p }) {
		trigger.setStatus("running")
		trigger.Pipeline.resume()
	}
}

func (p *Project) jobs() []*Job {
	return slices.Concat(convert(p.pipelines, func(p *Pipeline) []*Job { return p.jobs })...)
}

// job does not find trigger jobs, as in GitLab.
func (c *call) job() *Job {
	id := c.pathInt("job_id")
	return need("", c.project.jobs(), func(j *Job) bool { return j.ID == id && j.Downstream == nil })
}

func selectJobs(c *call, jobs []*Job, triggers, retried bool) []*Job {
	scope := c.list("scope")
	if len(without(scope, allStatuses...)) > 0 {
		halt(invalid("scope does not have a valid value"))
	}
	return filter(reversed(jobs), func(j *Job) bool {
		return (j.Downstream != nil) == triggers && (retried || !j.retried) && (len(scope) == 0 || slices.Contains(scope, j.Status))
	})
}

func jobRoutes() []route {
	const job = " /projects/:id/jobs/:job_id"
	triggerJobs := func(c *call) reply { return page(c, selectJobs(c, c.pipeline().jobs, true, false)) }
	return []route{
		on("GET /projects/:id/jobs", SignedIn, func(c *call) reply { return uncountedPage(c, selectJobs(c, c.project.jobs(), false, true)) }),
		on("GET"+onePipeline+"/jobs", Anyone, func(c *call) reply {
			return page(c, selectJobs(c, c.pipeline().jobs, false, c.flag("include_retried")))
		}),
		on("GET"+onePipeline+"/bridges", Anyone, triggerJobs),
		on("GET"+onePipeline+"/trigger_jobs", Anyone, triggerJobs),
		on("GET"+job, SignedIn, func(c *call) reply {
			c.job().poll()
			return success(c.job())
		}),
		on("GET"+job+"/trace", SignedIn, getTrace),
		on("POST"+job+"/retry", Developer, func(c *call) reply {
			if !c.job().retryable() {
				return message(http.StatusForbidden, "403 Forbidden - Job is not retryable")
			}
			return created(c.job().retry())
		}),
		on("POST"+job+"/play", Developer, func(c *call) reply {
			j := c.job()
			if j.Status != manual {
				return badRequest("400 Bad request - Unplayable Job")
			}
			j.setStatus(pending)
			return success(j)
		}),
		on("POST"+job+"/cancel", Developer, func(c *call) reply {
			c.job().cancel()
			return created(c.job())
		}),
		on("POST"+job+"/erase", Maintainer, func(c *call) reply {
			j := c.job()
			if j.FinishedAt == nil {
				return message(http.StatusForbidden, "403 Forbidden - Job is not erasable!")
			}
			j.Log, j.Tests = "", nil
			return created(j)
		}),
	}
}

func getTrace(c *call) reply {
	log, offset, limit := c.job().Log, c.number("byte_offset"), c.number("byte_limit")
	if offset < 0 || limit < 0 || limit > maxTraceChunk {
		return invalid("byte_offset or byte_limit does not have a valid value")
	}
	log = log[min(offset, len(log)):]
	if limit > 0 {
		log = log[:min(limit, len(log))]
	}
	return success(blob{"text/plain", []byte(log)})
}
