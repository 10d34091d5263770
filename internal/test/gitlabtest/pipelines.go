package gitlabtest

import (
	"cmp"
	"fmt"
	"slices"
)

const childSource = "parent_pipeline"

// Pipeline is a pipeline. Its status does not follow its jobs'.
type Pipeline struct {
	ID        int    `json:"id"`
	IID       int    `json:"iid"`
	ProjectID int    `json:"project_id"`
	Ref       string `json:"ref"`
	SHA       string `json:"sha"`
	Source    string `json:"source"`
	Progress
	User       *User   `json:"user"`
	YAMLErrors *string `json:"yaml_errors"`
	WebURL     string  `json:"web_url"`

	ConfigErrors []string `json:"-"` // only GraphQL shows them

	project   *Project
	jobs      []*Job
	variables []*Variable
}

// AddPipeline adds a pipeline without jobs for the head of a ref.
func (p *Project) AddPipeline(ref, status string) *Pipeline {
	defer p.server.lock()()
	return p.addPipeline(ref, "push", status)
}

// Pipeline returns the pipeline with this id, or nil.
func (p *Project) Pipeline(id int) *Pipeline {
	defer p.server.lock()()
	return find(p.pipelines, func(pipeline *Pipeline) bool { return pipeline.ID == id })
}

// AddChild adds a trigger job and returns the child pipeline that it started.
func (p *Pipeline) AddChild(name, status string) *Pipeline {
	defer p.server.lock()()
	child := p.project.addPipeline(p.Ref, childSource, status)
	p.addJob(name, "test", status).Downstream = child
	return child
}

// AddDownstream adds a trigger job for a pipeline of any project.
func (p *Pipeline) AddDownstream(name string, downstream *Pipeline) {
	defer p.server.lock()()
	p.addJob(name, "test", downstream.Status).Downstream = downstream
}

func (p *Project) addPipeline(ref, source, status string) *Pipeline {
	id := p.server.nextID()
	pipeline := &Pipeline{
		project: p, ID: id, IID: p.nextIID("pipelines"), ProjectID: p.ID, Ref: ref, SHA: p.needRef("Ref", ref).ID, Source: source,
		User: p.needRef("Ref", ref).author, Progress: p.server.newProgress(status), WebURL: fmt.Sprintf("%s/-/pipelines/%d", p.WebURL, id),
	}
	p.pipelines = append(p.pipelines, pipeline)
	return pipeline
}

func (c *call) pipeline() *Pipeline {
	id := c.pathInt("pipeline_id")
	return need("", c.project.pipelines, func(p *Pipeline) bool { return p.ID == id })
}

const onePipeline = " /projects/:id/pipelines/:pipeline_id"

func pipelineRoutes() []route {
	return []route{
		on("GET /projects/:id/pipelines", Anyone, listPipelines),
		on("POST /projects/:id/pipeline", Developer, createPipeline),
		on("GET /projects/:id/pipelines/latest", Anyone, latestPipeline),
		on("GET"+onePipeline, Anyone, func(c *call) reply {
			c.pipeline().poll()
			return success(c.pipeline())
		}),
		on("DELETE"+onePipeline, Owner, func(c *call) reply {
			c.project.pipelines = without(c.project.pipelines, c.pipeline())
			return noContent()
		}),
		on("GET"+onePipeline+"/variables", Maintainer, func(c *call) reply { return success(orEmpty(c.pipeline().variables)) }),
		on("POST"+onePipeline+"/retry", Developer, func(c *call) reply {
			p := c.pipeline()
			for _, j := range slices.Clone(p.jobs) {
				if j.retryable() && j.Status != succeeded {
					j.retry()
				}
			}
			return created(p)
		}),
		on("POST"+onePipeline+"/cancel", Developer, func(c *call) reply {
			p := c.pipeline()
			p.cancel()
			for _, j := range p.jobs {
				j.cancel()
			}
			return success(p)
		}),
	}
}

// listPipelines hides child pipelines unless they are asked for by source.
func listPipelines(c *call) reply {
	c.oneOf("status", allStatuses...)
	pipelines := filter(c.project.pipelines, func(p *Pipeline) bool {
		return c.allows("ref", p.Ref) && c.allows("sha", p.SHA) && c.allows("status", p.Status) &&
			c.allows("source", p.Source) && (p.Source != childSource || c.text("source") != "")
	})
	if c.oneOf("sort", "asc", "desc") != "asc" {
		slices.Reverse(pipelines)
	}
	return page(c, pipelines)
}

// latestPipeline answers 403, not 404, when the head of the ref has none.
func latestPipeline(c *call) reply {
	ref := cmp.Or(c.text("ref"), c.project.DefaultBranch)
	head := c.project.resolve(ref)
	latest := find(reversed(c.project.pipelines), func(p *Pipeline) bool {
		return head != nil && p.Ref == ref && p.SHA == head.ID && p.Source != childSource
	})
	if latest == nil {
		return forbidden()
	}
	return success(latest)
}

func createPipeline(c *call) reply {
	c.require("ref")
	variables := convert(c.objects("variables"), func(p params) *Variable {
		p.require("key")
		return &Variable{Key: p.text("key"), Value: p.text("value"), Type: cmp.Or(p.oneOf("variable_type", "env_var", "file"), "env_var")}
	})
	refuse := func(problems ...string) reply { return badRequest(fields{"base": problems}) }
	head := c.project.resolve(c.text("ref"))
	if head == nil {
		return refuse("Reference not found")
	}
	if !mayPush(c, c.text("ref")) {
		return refuse("You do not have sufficient permission to run a pipeline on '" + c.text("ref") +
			"'. Please select a different branch or contact your administrator for assistance.")
	}
	config, ok := head.files[ciConfigPath]
	if !ok {
		return refuse("Missing CI config file")
	}
	jobs, problems := parseCIConfig(config)
	if len(problems) > 0 {
		return refuse(problems...)
	}
	p := c.project.addPipeline(c.text("ref"), "api", "created")
	p.variables, p.User = variables, c.user
	p.addConfiguredJobs(jobs)
	return created(p)
}

// startPushPipeline makes a failed pipeline without jobs, and without yaml_errors, from an invalid configuration.
func (p *Project) startPushPipeline(branch string) {
	config, ok := p.branches[branch].files[ciConfigPath]
	if !ok {
		return
	}
	if jobs, problems := parseCIConfig(config); len(problems) > 0 {
		p.addPipeline(branch, "push", failed).ConfigErrors = problems
	} else {
		p.addPipeline(branch, "push", "created").addConfiguredJobs(jobs)
	}
}

func (p *Pipeline) addConfiguredJobs(jobs []ciJob) {
	for _, j := range jobs {
		status := "created"
		if j.When == manual {
			status = manual
		}
		p.addJob(j.Name, j.Stage, status)
	}
}
