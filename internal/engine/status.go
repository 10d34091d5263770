package engine

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/instance/tier"
)

// probeTimeout lets a status arrive well before a client gives up.
const probeTimeout = 10 * time.Second

// Status is what one caller can learn about this server and one instance. What could not be learnt is empty.
type Status struct {
	Version        string         `json:"version"`
	CatalogVersion string         `json:"catalog_gitlab_version"`
	GitLabVersion  string         `json:"gitlab_version,omitempty"`
	Instance       Server         `json:"instance"`
	User           string         `json:"user,omitempty"`
	Scopes         []string       `json:"scopes,omitempty"`
	Expires        string         `json:"expires_at,omitempty"`
	Tier           *tier.Decision `json:"tier,omitempty"`
	Restrictions   []string       `json:"restrictions"`
	RevealsSecrets bool           `json:"reveals_secrets"`
	Problems       []Problem      `json:"problems,omitempty"`
}

// Problem is a probe that failed.
type Problem struct {
	Probe   string `json:"probe"` // version, user or scopes
	Message string `json:"message"`
	Err     error  `json:"-"`
}

// Status asks the named instance about itself and the caller. Like tier detection, its probes are the server's own
// and are not judged. The error is only for an unknown name.
func (e *Engine) Status(ctx context.Context, caller *Caller, name string) (Status, error) {
	instance, err := e.instanceNamed(name)
	if err != nil {
		return Status{}, err
	}
	return e.status(ctx, caller, instance), nil
}

func (e *Engine) status(ctx context.Context, caller *Caller, instance *Instance) Status {
	status := Status{
		Version: e.version, CatalogVersion: e.catalog.GitLabVersion, Instance: e.describe(caller, instance),
		Restrictions: append([]string{}, e.policy.Restrictions()...), RevealsSecrets: e.policy.Rules().RevealSecrets,
	}
	if !status.Instance.Enabled {
		return status
	}
	var (
		client = instance.clientFor(caller)
		user   struct {
			Username string `json:"username"`
		}
		token struct {
			Scopes  []string `json:"scopes"`
			Expires string   `json:"expires_at"`
		}
		problems = []Problem{{Probe: "version"}, {Probe: "user"}, {Probe: "scopes"}}
		probes   sync.WaitGroup
	)
	probes.Go(func() { status.GitLabVersion, problems[0].Err = gitlabVersion(ctx, client) })
	probes.Go(func() { problems[1].Err = probe(ctx, client, "/user", &user) })
	probes.Go(func() { problems[2].Err = explainScopes(probe(ctx, client, "/personal_access_tokens/self", &token)) })
	status.Tier = new(instance.decideTier(ctx, caller))
	probes.Wait()
	status.User, status.Scopes, status.Expires = user.Username, token.Scopes, token.Expires
	for _, problem := range problems {
		if problem.Err != nil {
			problem.Message = e.redactor.Message(nil, nil, problem.Err.Error())
			status.Problems = append(status.Problems, problem)
		}
	}
	return status
}

func explainScopes(err error) error {
	if failure, ok := errors.AsType[*gitlab.Error](err); ok &&
		(failure.Status == http.StatusBadRequest || failure.Status == http.StatusNotFound) {
		return fmt.Errorf("only personal, project and group tokens tell their scopes: %w", err)
	}
	return err
}

func gitlabVersion(ctx context.Context, client *gitlab.Client) (string, error) {
	var metadata struct {
		Version string `json:"version"`
	}
	err := probe(ctx, client, "/metadata", &metadata)
	if failure, ok := errors.AsType[*gitlab.Error](err); ok && failure.Status == http.StatusNotFound {
		err = probe(ctx, client, "/version", &metadata)
	}
	if err == nil && metadata.Version == "" {
		err = errors.New("the reply names no version: check that the URL is GitLab's")
	}
	return metadata.Version, err
}

func probe(ctx context.Context, client *gitlab.Client, path string, into any) error {
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	response, err := client.Do(ctx, gitlab.Request{Path: path, Read: true})
	if err != nil {
		return err
	}
	body, err := response.Bytes()
	if err == nil && json.Unmarshal(body, into) != nil {
		return fmt.Errorf("the reply to GET %s is not what GitLab sends: check the URL", path)
	}
	return err
}
