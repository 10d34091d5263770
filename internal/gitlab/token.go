package gitlab

import (
	"context"
	"net/http"
	"strings"

	"github.com/tidwall/gjson"
)

// TokenSource gives the token for a request; "" means anonymous.
type TokenSource interface {
	Token(ctx context.Context) (string, error)
}

// Refresher is a [TokenSource] that can replace a token which GitLab rejected. It is asked once per request.
type Refresher interface {
	Refresh(ctx context.Context, rejected Rejection) (string, error)
}

// Rejection is a 401 for a token.
type Rejection struct {
	Token string
	Kind  ErrorKind
	// Doubtful marks a REST write's bare 401, which is also GitLab's answer to a merge or approval that is not allowed.
	Doubtful bool
}

// StaticToken is a token that never changes.
type StaticToken string

// Token returns the token.
func (t StaticToken) Token(context.Context) (string, error) { return string(t), nil }

// CallerToken is a token that a caller over HTTP has sent, and that only they can replace.
type CallerToken string

// Token returns the token.
func (t CallerToken) Token(context.Context) (string, error) { return string(t), nil }

// JobToken is a CI job's token. It travels in a header of its own, and GitLab takes it on only a few REST routes.
type JobToken string

// Token returns the token.
func (t JobToken) Token(context.Context) (string, error) { return string(t), nil }

// JobTokenReach says what a job token is good for.
const JobTokenReach = "A CI job token (GITLAB_JOB_TOKEN) works only while its job runs, in its own project and in those that " +
	"allow it. It reaches releases, packages, job artifacts, deployments, environments, secure files and job.current, and on " +
	"newer GitLabs a few reads of branches, tags, commits, raw files and merge requests. For anything else, set GITLAB_TOKEN."

// Token returns the token that the client would send now, or "" if it has none.
func (c *Client) Token(ctx context.Context) (string, error) {
	if c.token == nil {
		return "", nil
	}
	return c.token.Token(ctx)
}

// UsesJobToken reports whether the client acts as a CI job.
func (c *Client) UsesJobToken() bool {
	_, ok := c.token.(JobToken)
	return ok
}

// blameCredential replaces the advice for a refusal that the kind of token or the state of its account explains.
func (x *exchange) blameCredential(e *Error, body []byte) {
	e.tokenEnded = e.Status == http.StatusUnauthorized && gjson.GetBytes(body, "error").String() == "invalid_token"
	_, remote := x.token.(CallerToken)
	switch {
	case x.UsesJobToken() && e.Kind == NotFound:
		e.next = "Check the id or path. GitLab also answers so where it does not take a job token. " + JobTokenReach
	case x.UsesJobToken() && (e.Status == http.StatusUnauthorized || e.Status == http.StatusForbidden):
		e.next = JobTokenReach
	case e.Kind == Unauthorized && strings.HasPrefix(x.bearer, "gldt-"):
		e.Kind, e.cause = WrongTokenKind, "A deploy token cannot use this API"
		e.next = "It is only for Git and the registries. Use a personal, project or group access token."
	case remote && e.Status == http.StatusUnauthorized:
		e.next = "Sign in again, or put a current token of " + x.base.Host + " in your MCP client's Authorization or PRIVATE-TOKEN header."
	case e.Kind == Forbidden && strings.Contains(e.Message, "Forbidden - Your account"):
		e.cause, e.next = "GitLab does not let the token's user in", "No other token of this user will work until that is put right."
	}
}
