package advice

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/gitlab/auth"
	"gitlab-mcp/internal/textutil"
)

const (
	// maxReads bounds the questions for one call. What they do not reach stays unknown.
	maxReads    = 2
	readTimeout = 3 * time.Second
)

// roleQuery asks for the role in a project. REST's permissions field misses one that comes through a share.
const roleQuery = `query($path:ID!){project(fullPath:$path){maxAccessLevel{integerValue}}}`

// evidence finds facts as hints ask for them. Its questions are the server's own, so the policy does not judge them.
type evidence struct{ Case }

// Readings holds the answers to the questions of one call, whose targets share them. It is safe for concurrent use.
type Readings struct {
	mu      sync.Mutex
	answers map[string]reading
}

// reading is the answer to one question. It is empty if that could not be asked.
type reading struct {
	data    gjson.Result
	scopes  []string
	failure *gitlab.Error
}

func (r reading) refused(status int, words string) bool {
	return r.failure != nil && r.failure.Status == status && strings.Contains(r.failure.Message, words)
}

// tokenProblem returns GitLab's words if they say more than that the token was refused.
func (r reading) tokenProblem() string {
	if r.failure != nil && r.failure.TokenEnded() || r.refused(http.StatusForbidden, "Your account") {
		return r.failure.Message
	}
	return ""
}

func (e *evidence) once(ctx context.Context, key string, ask func(context.Context) reading) reading {
	r := e.Readings
	r.mu.Lock()
	defer r.mu.Unlock()
	// A job token can ask none of these questions.
	if known, asked := r.answers[key]; asked || len(r.answers) >= maxReads || e.Client.UsesJobToken() || e.Kind == gitlab.NoToken {
		return known
	}
	if r.answers == nil {
		r.answers = map[string]reading{}
	}
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	r.answers[key] = ask(ctx)
	return r.answers[key]
}

// send leaves Request.Read unset, so that a question which fails is not repeated.
func (e *evidence) send(ctx context.Context, request gitlab.Request) reading {
	return e.once(ctx, request.Path+string(request.Body), func(ctx context.Context) reading {
		response, err := e.Client.Do(ctx, request)
		if err != nil {
			failure, _ := errors.AsType[*gitlab.Error](err)
			return reading{failure: failure}
		}
		body, err := response.Bytes()
		if err != nil {
			return reading{}
		}
		return reading{data: gjson.ParseBytes(body)}
	})
}

// get reads a path, with each %s standing for one of the segments.
func (e *evidence) get(ctx context.Context, path string, segments ...string) reading {
	escaped := make([]any, len(segments))
	for i, segment := range segments {
		text, err := gitlab.EscapeSegment(segment)
		if err != nil {
			return reading{}
		}
		escaped[i] = text
	}
	return e.send(ctx, gitlab.Request{Method: http.MethodGet, Path: fmt.Sprintf(path, escaped...)})
}

func (e *evidence) project(ctx context.Context) gjson.Result {
	if e.place() != "project" {
		return gjson.Result{}
	}
	return e.get(ctx, "/projects/%s", e.given(catalog.ProjectID)).data
}

func (e *evidence) scopes(ctx context.Context) []string {
	return e.once(ctx, "scopes", func(ctx context.Context) reading {
		info, _ := auth.Inspect(ctx, e.Client) // after a failure the scopes are unknown
		return reading{scopes: info.Scopes}
	}).scopes
}

// level returns the caller's access level in the call's project or group, inherited and shared ones included.
func (e *evidence) level(ctx context.Context) (level int64, known bool) {
	var found gjson.Result
	switch e.place() {
	case "project":
		path := e.given(catalog.ProjectID)
		if textutil.OnlyDigits(path) {
			path = cmp.Or(e.project(ctx).Get("path_with_namespace").Str, path)
		}
		body, _ := textutil.JSON(map[string]any{"query": roleQuery, "variables": map[string]string{"path": path}}) // text always encodes
		found = e.send(ctx, gitlab.Request{Method: http.MethodPost, GraphQL: true, Body: body}).data.Get("data.project.maxAccessLevel.integerValue")
	case "group":
		user := e.get(ctx, "/user").data.Get("id")
		if user.Type != gjson.Number {
			return 0, false
		}
		member := e.get(ctx, "/groups/%s/members/all/%s", e.given(catalog.GroupID), user.Raw)
		if member.refused(http.StatusNotFound, "404 Not found") {
			return 0, true
		}
		found = member.data.Get("access_level")
	}
	return found.Int(), found.Type == gjson.Number
}
