package engine

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/gitlab"
)

// explain adds what the catalog knows about a failure, and how to check a write whose outcome is unknown.
func (s *Session) explain(ctx context.Context, j *job, err error) error {
	var failure *gitlab.Error
	if !errors.As(err, &failure) {
		return err
	}
	err = fmt.Errorf("%s: %w", j.describe(), err)
	if failure.Kind == gitlab.OutcomeUnknown {
		if check := s.readBack(j, nil); check != "" {
			return fmt.Errorf("%w\nCheck with %s", err, check)
		}
	}
	if failure.Status == http.StatusNotFound && j.route != nil {
		err = errors.Join(err, j.misspeltPath())
	}
	for _, hint := range j.action.Hints {
		if hint.Status != failure.Status {
			continue
		}
		if hint.Text != "" {
			err = fmt.Errorf("%w\n%s", err, hint.Text)
		}
		if hint.Explain == "" || j.step {
			continue
		}
		if answer, failed := s.step(ctx, hint.Explain, s.identifiers(j, hint.Explain)); failed == nil {
			answer.close()
			err = fmt.Errorf("%w\n%s", err, answer.prose)
		}
	}
	return err
}

// misspeltPath points out a path value that was escaped or rooted by the caller. It cannot be corrected beforehand,
// because a file may really be named a%20b.
func (j *job) misspeltPath() error {
	for _, field := range j.route.Fields {
		value, _ := j.args.Values[field.Param].(string)
		plain, err := url.PathUnescape(value)
		if plain = strings.TrimPrefix(plain, "/"); err == nil && plain != value && j.route.Scoped(field.Param) {
			return fmt.Errorf("%s is taken literally, with no escapes and no leading slash: did you mean %.200q?", field.Param, plain)
		}
	}
	return nil
}

// describe names the job's action and object, which shows what was inferred when a call fails.
func (j *job) describe() string {
	text := j.action.ID
	for i := range j.action.Params {
		name := j.action.Params[i].Name
		if value, _ := bind.Text(j.args.Values[name]); value != "" && j.route != nil && j.route.Scoped(name) {
			text += fmt.Sprintf(" %s=%.100s", name, value)
		}
	}
	return text
}

// identifiers returns the job's path values that another action takes.
func (s *Session) identifiers(j *job, id string) Params {
	other := s.engine.catalog.Find(id)
	shared := maps.Clone(j.args.Values)
	if j.route != nil {
		shared = bind.WithConstants(j.route, shared)
	}
	maps.DeleteFunc(shared, func(name string, _ any) bool {
		return other == nil || other.Param(name) == nil || j.route != nil && !j.route.Scoped(name) ||
			j.route == nil && !other.Param(name).Required && name != catalog.ProjectID && name != catalog.GroupID
	})
	return shared
}
