package gitlabtest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"path"
	"strings"
)

// graphQLVariables are those of the documents that the stand-in answers.
type graphQLVariables struct {
	Project     string      `json:"project_id"`
	PipelineIID json.Number `json:"pipeline_iid"`
	JobID       string      `json:"job_id"`
	Ref, Name   string
	Source      string
	First       int
}

// graphQL answers the few documents that workflows send, which it knows by a part of their text.
func (s *Server) graphQL(r *http.Request) (reply, bool) {
	var request struct {
		Query     string
		Variables graphQLVariables
	}
	if r.URL.Path != "/api/graphql" || json.NewDecoder(r.Body).Decode(&request) != nil {
		return reply{}, false
	}
	project := find(s.projects, func(p *Project) bool { return p.FullPath == request.Variables.Project })
	for part, answer := range map[string]func(*Project, graphQLVariables) fields{
		"errorMessages": pipelineErrors, "downstreamPipeline": triggerJob, "failed_attempts": jobHistory,
		"movedToWorkItemUrl": func(*Project, graphQLVariables) fields { return fields{"workItems": nodes([]fields{})} },
	} {
		if project != nil && strings.Contains(request.Query, part) {
			return success(fields{"data": fields{"project": answer(project, request.Variables)}}), true
		}
	}
	return reply{}, false
}

func nodes(items []fields) fields { return fields{"nodes": orEmpty(items)} }

func (p *Pipeline) globalID() string { return fmt.Sprint("gid://gitlab/Ci::Pipeline/", p.ID) }

func pipelineErrors(project *Project, given graphQLVariables) fields {
	p := find(project.pipelines, func(p *Pipeline) bool { return fmt.Sprint(p.IID) == given.PipelineIID.String() })
	if p == nil {
		return fields{"pipeline": nil}
	}
	found := fields{
		"status": strings.ToUpper(p.Status), "failure_reason": nil,
		"messages": nodes(convert(p.ConfigErrors, func(text string) fields { return fields{"content": text} })),
	}
	if len(p.ConfigErrors) > 0 {
		found["failure_reason"] = "The pipeline failed due to an error on the CI/CD configuration file."
	}
	return fields{"pipeline": found}
}

func triggerJob(project *Project, given graphQLVariables) fields {
	for _, p := range project.pipelines {
		if j := find(p.jobs, func(j *Job) bool { return j.Downstream != nil && fmt.Sprint(j.ID) == path.Base(given.JobID) }); j != nil {
			return fields{"job": fields{
				"name": j.Name, "status": strings.ToUpper(j.Status), "allow_failure": j.AllowFailure,
				"stage": fields{"stage_name": j.Stage}, "pipeline": fields{"id": p.globalID()},
				"downstream_pipeline": fields{"id": j.Downstream.globalID(), "status": strings.ToUpper(j.Downstream.Status)},
			}}
		}
	}
	return fields{"job": nil}
}

func jobHistory(project *Project, given graphQLVariables) fields {
	listed := filter(reversed(project.pipelines), func(p *Pipeline) bool {
		return p.Ref == given.Ref && (p.Source == given.Source || given.Source == "" && p.Source != childSource)
	})
	return fields{"pipelines": nodes(convert(listed[:min(len(listed), given.First)], func(p *Pipeline) fields {
		row := fields{"id": p.globalID(), "sha": p.SHA, "source": p.Source, "created_at": p.CreatedAt, "job": nil}
		if j := find(p.jobs, func(j *Job) bool { return j.Name == given.Name && !j.retried }); j != nil {
			row["job"] = fields{"id": fmt.Sprint("gid://gitlab/Ci::Build/", j.ID), "status": strings.ToUpper(j.Status)}
		}
		attempts := filter(p.jobs, func(j *Job) bool { return j.retried && j.Status == failed })
		row["failed_attempts"] = nodes(convert(attempts, func(j *Job) fields { return fields{"name": j.Name} }))
		return row
	}))}
}
