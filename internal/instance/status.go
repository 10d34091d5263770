package instance

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"time"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/gitlab/auth"
	"gitlab-mcp/internal/instance/tier"
)

// probeTimeout lets a status arrive well before a client gives up.
const probeTimeout = 10 * time.Second

// Facts are what an instance says of itself and of the principal. What could not be learnt is empty.
type Facts struct {
	GitLabVersion string         `json:"gitlab_version,omitempty"`
	Community     bool           `json:"community_edition,omitempty"`
	Instance      Info           `json:"instance"`
	User          string         `json:"user,omitempty"`
	Admin         bool           `json:"is_admin,omitempty"`
	Scopes        []string       `json:"scopes,omitempty"`
	Expires       string         `json:"expires_at,omitempty"`
	OAuth         bool           `json:"oauth,omitempty"`
	Tier          *tier.Decision `json:"tier,omitempty"`
}

// TierWarning says what is wrong with a paid tier that is set for Community Edition, and is otherwise empty.
func (f Facts) TierWarning() string {
	if !f.Community || f.Tier == nil || f.Tier.Tier == catalog.Free {
		return ""
	}
	return "This GitLab is Community Edition, which has no paid tiers, so paid actions are listed but fail. Unset GITLAB_TIER."
}

// Problem is a probe that failed.
type Problem struct {
	Probe   string `json:"probe"` // version, user or scopes
	Message string `json:"message"`
	Err     error  `json:"-"`
}

// Probe asks the instance, one of the set, about itself and the principal. Like tier detection, these questions are the
// server's own and are not judged. A problem's Message is left for the caller to mask.
func (c *Connection) Probe(ctx context.Context, set Set) (Facts, []Problem) {
	facts := Facts{Instance: set.Describe(c.Principal, c.Instance)}
	if !facts.Instance.Enabled {
		return facts, nil
	}
	if c.Client.UsesJobToken() {
		return c.probeJob(ctx, facts)
	}
	var (
		user struct {
			Username string `json:"username"`
			Admin    bool   `json:"is_admin"`
		}
		about    metadata
		token    auth.TokenInfo
		problems = []Problem{{Probe: "version"}, {Probe: "user"}, {Probe: "scopes"}}
		probes   sync.WaitGroup
	)
	probes.Go(func() { about, problems[0].Err = c.metadata(ctx) })
	probes.Go(func() { problems[1].Err = c.probe(ctx, "/user", &user) })
	probes.Go(func() { token, problems[2].Err = c.inspect(ctx) })
	detector, caller := c.tiers()
	facts.Tier = new(detector.Await(ctx, caller))
	probes.Wait()
	facts.User, facts.Scopes, facts.Expires = user.Username, token.Scopes, token.Expires
	facts.OAuth, facts.Admin = token.OAuth, user.Admin
	facts.GitLabVersion, facts.Community = about.Version, about.Enterprise != nil && !*about.Enterprise
	return facts, slices.DeleteFunc(problems, func(p Problem) bool { return p.Err == nil })
}

// inspect asks for the token's scopes and expiry.
func (c *Connection) inspect(ctx context.Context) (auth.TokenInfo, error) {
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	return auth.Inspect(ctx, c.Client)
}

// probeJob asks the one question that GitLab answers to a CI job's token.
func (c *Connection) probeJob(ctx context.Context, facts Facts) (Facts, []Problem) {
	var job struct {
		User struct {
			Username string `json:"username"`
		} `json:"user"`
	}
	if err := c.probe(ctx, "/job", &job); err != nil {
		return facts, []Problem{{Probe: "user", Err: err}}
	}
	facts.User = job.User.Username
	return facts, nil
}

// Version returns the GitLab release that the instance runs.
func (c *Connection) Version(ctx context.Context) (string, error) {
	about, err := c.metadata(ctx)
	return about.Version, err
}

type metadata struct {
	Version    string `json:"version"`
	Enterprise *bool  `json:"enterprise"`
}

func (c *Connection) metadata(ctx context.Context) (about metadata, err error) {
	if err := c.Instance.CheckEnabled(); err != nil {
		return about, err
	}
	err = c.probe(ctx, "/metadata", &about)
	if failure, ok := errors.AsType[*gitlab.Error](err); ok && failure.Status == http.StatusNotFound {
		err = c.probe(ctx, "/version", &about)
	}
	if err == nil && about.Version == "" {
		err = errors.New("the reply names no version: check that the URL is GitLab's")
	}
	return about, err
}

func (c *Connection) probe(ctx context.Context, path string, into any) error {
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	body, err := c.get(ctx, path)
	if err == nil && json.Unmarshal(body, into) != nil {
		return fmt.Errorf("the reply to GET %s is not what GitLab sends: check the URL", path)
	}
	return err
}
