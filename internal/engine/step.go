package engine

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/url"
	"slices"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
)

// Do runs another action through the whole path, and decodes its redacted JSON into a pointer, which may be nil.
// Params may hold any value that encodes as JSON. A failure at GitLab wraps a *gitlab.Error.
func (s *Session) Do(ctx context.Context, id string, params Params, into any) error {
	_, err := s.fetch(ctx, id, params, into)
	return err
}

// All is [Session.Do] for a list. It follows pages up to max_items, by default [catalog.MaxItems], and reports whether
// more remain.
func (s *Session) All(ctx context.Context, id string, params Params, into any) (more bool, err error) {
	limited := Params{catalog.OptionMaxItems: catalog.MaxItems}
	maps.Copy(limited, params)
	return s.fetch(ctx, id, limited, into)
}

// Open runs an action that answers with a file or a log. The caller closes the stream.
func (s *Session) Open(ctx context.Context, id string, params Params) (io.ReadCloser, error) {
	answer, err := s.step(ctx, id, params)
	switch {
	case err != nil:
		return nil, err
	case answer.stream == nil:
		return io.NopCloser(bytes.NewReader(answer.data)), nil
	}
	return answer.stream, nil
}

func (s *Session) fetch(ctx context.Context, id string, params Params, into any) (more bool, err error) {
	answer, err := s.step(ctx, id, params)
	if err != nil {
		return false, err
	}
	answer.close()
	if into == nil || len(answer.data) == 0 {
		return false, nil
	}
	// A field of an unexpected type stays zero: GitLab's replies vary, and a success must not fail for its shape.
	if err := json.Unmarshal(answer.data, into); err != nil {
		if _, shape := err.(*json.UnmarshalTypeError); !shape { //nolint:errorlint // Unmarshal returns it unwrapped
			return false, fmt.Errorf("%s: reading the reply: %w", id, err)
		}
	}
	return answer.next != nil, nil
}

func (s *Session) step(ctx context.Context, id string, params Params) (*reply, error) {
	action := s.engine.catalog.Find(id)
	if action == nil {
		return nil, fmt.Errorf("%s needs the action %q, which this catalog lacks", s.action.ID, id)
	}
	// What a workflow may do is published in the catalog. The reads that complete a call are open to all.
	if action.Effect != catalog.Read && !slices.Contains(s.action.Uses, action.ID) {
		return nil, fmt.Errorf("%s calls %s without listing it in Uses", s.action.ID, id)
	}
	encoded, err := json.Marshal(params)
	if err != nil {
		return nil, err
	}
	given, err := bind.Decode(encoded)
	if err != nil {
		return nil, err
	}
	args, err := bind.Parse(action, given)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", id, err)
	}
	return s.perform(ctx, &job{action: action, args: args, step: true})
}

// Notice adds a sentence of our own to the call's result.
func (s *Session) Notice(format string, args ...any) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.notices = append(s.notices, fmt.Sprintf(format, args...))
}

// Progress tells the client how far a long call has come, if it asked to know.
func (s *Session) Progress(done, total float64, message string) {
	if s.caller.Progress != nil {
		s.caller.Progress(done, total, message)
	}
}

// Options returns the options of the client's call.
func (s *Session) Options() bind.Options { return s.args.Options }

// InstanceOption returns the instance option that takes another call to this session's GitLab, or "" if none is needed.
func (s *Session) InstanceOption() string {
	if s.args.Options.Instance == "" && len(s.engine.instances) == 1 {
		return ""
	}
	return s.instance.Name
}

// BaseURL returns the root of the GitLab that the session talks to.
func (s *Session) BaseURL() *url.URL { return s.instance.Client.BaseURL() }
