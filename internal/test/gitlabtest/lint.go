package gitlabtest

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

const ciConfigPath = ".gitlab-ci.yml"

type ciJob struct {
	Name    string    `json:"name" yaml:"-"`
	Stage   string    `json:"stage"`
	When    string    `json:"when"`
	Script  yaml.Node `json:"-"`
	Trigger yaml.Node `json:"-"`
	Extends yaml.Node `json:"-"`
}

// parseCIConfig checks the syntax, and that each job has a stage and something to do.
func parseCIConfig(content string) (jobs []ciJob, problems []string) {
	var config struct {
		Stages []string
		Rest   map[string]yaml.Node `yaml:",inline"`
	}
	if err := yaml.Unmarshal([]byte(content), &config); err != nil {
		return nil, []string{"Invalid configuration format: " + err.Error()}
	}
	if config.Stages == nil {
		config.Stages = []string{"build", "test", "deploy"}
	}
	stages := slices.Concat([]string{".pre"}, config.Stages, []string{".post"})
	keywords := []string{"default", "include", "variables", "workflow", "image", "services", "cache", "before_script", "after_script"}
	for _, name := range without(slices.Sorted(maps.Keys(config.Rest)), keywords...) {
		node, job := config.Rest[name], ciJob{Name: name, Stage: "test", When: "on_success"}
		switch {
		case strings.HasPrefix(name, "."):
		case len(unknownKeys(node)) > 0:
			problems = append(problems, fmt.Sprintf("jobs:%s config contains unknown keys: %s", name, strings.Join(unknownKeys(node), ", ")))
		case node.Decode(&job) != nil || job.Script.IsZero() && job.Trigger.IsZero() && job.Extends.IsZero():
			problems = append(problems, fmt.Sprintf("jobs %s config should implement the script:, run:, or trigger: keyword", name))
		case !slices.Contains(stages, job.Stage):
			problems = append(problems, fmt.Sprintf("%s job: chosen stage %s does not exist; available stages are %s", name, job.Stage, strings.Join(stages, ", ")))
		default:
			jobs = append(jobs, job)
		}
	}
	if len(jobs)+len(problems) == 0 {
		problems = []string{"jobs config should contain at least one visible job"}
	}
	slices.SortStableFunc(jobs, func(a, b ciJob) int { return slices.Index(stages, a.Stage) - slices.Index(stages, b.Stage) })
	return jobs, problems
}

func unknownKeys(job yaml.Node) []string {
	const known = `after_script allow_failure artifacts before_script cache coverage dependencies environment except extends hooks
		id_tokens image inherit inputs interruptible needs only pages parallel release resource_group retry rules run script secrets
		services stage start_in tags timeout trigger variables when`
	var keys map[string]yaml.Node
	_ = job.Decode(&keys) // a job that is no mapping has no keys
	return without(slices.Sorted(maps.Keys(keys)), strings.Fields(known)...)
}

func lintRoutes() []route {
	return []route{
		on("POST /projects/:id/ci/lint", Developer, func(c *call) reply {
			return lint(c, c.text("content"))
		}).checking(func(p params) { p.require("content") }),
		on("GET /projects/:id/ci/lint", SignedIn, func(c *call) reply {
			return lint(c, c.project.needRef("Commit", cmp.Or(c.text("content_ref"), c.text("sha"))).files[ciConfigPath])
		}),
	}
}

// lint answers 200 for an invalid configuration too.
func lint(c *call, content string) reply {
	jobs, problems := parseCIConfig(content)
	result := fields{"valid": len(problems) == 0, "errors": orEmpty(problems), "warnings": []string{}, "merged_yaml": content}
	if c.flag("include_jobs") {
		result["jobs"] = orEmpty(jobs)
	}
	return success(result)
}
