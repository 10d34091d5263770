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
	"gitlab-mcp/internal/engine/resolve"
)

// Call is what a [Handler] gets: its one way to GitLab and to the client. It is safe for concurrent use.
type Call struct{ run *run }

// Do runs another action through the whole path, and decodes its masked JSON into a pointer, which may be nil.
// Params may hold any value that encodes as JSON. A failure at GitLab wraps a *gitlab.Error, and so does a reply
// that is not the list or object which the pointer wants.
func (c *Call) Do(ctx context.Context, id string, params Params, into any) error {
	_, err := c.fetch(ctx, id, params, into)
	return err
}

// All is [Call.Do] for a list. It follows pages up to max_items, by default [catalog.MaxItems], and reports whether
// more remain.
func (c *Call) All(ctx context.Context, id string, params Params, into any) (more bool, err error) {
	limited := Params{catalog.OptionMaxItems: catalog.MaxItems}
	maps.Copy(limited, params)
	return c.fetch(ctx, id, limited, into)
}

// Open runs an action that answers with a file or a log. The caller closes the stream.
func (c *Call) Open(ctx context.Context, id string, params Params) (io.ReadCloser, error) {
	answer, err := c.step(ctx, id, params)
	switch {
	case err != nil:
		return nil, err
	case answer.Stream == nil:
		return io.NopCloser(bytes.NewReader(answer.Data)), nil
	}
	return answer.Stream, nil
}

func (c *Call) fetch(ctx context.Context, id string, params Params, into any) (more bool, err error) {
	answer, err := c.step(ctx, id, params)
	if err != nil {
		return false, err
	}
	answer.close()
	if err := answer.decode(into, c.run.engine.catalog.Find(id).Effect != catalog.Read); err != nil {
		return false, err
	}
	return answer.Next != nil || answer.incomplete, nil
}

func (c *Call) step(ctx context.Context, id string, params Params) (*answer, error) {
	action, own := c.run.engine.catalog.Find(id), c.run.own.Action
	if action == nil {
		return nil, fmt.Errorf("%s needs the action %q, which this catalog lacks", own.ID, id)
	}
	// What a workflow may do is published in the catalog. The reads that complete a call are open to all.
	if action.Effect != catalog.Read && !mayWriteThrough(own, action) {
		return nil, fmt.Errorf("%s calls %s without listing it in Uses", own.ID, id)
	}
	encoded, err := json.Marshal(params)
	if err != nil {
		return nil, err
	}
	given, err := bind.Decode(encoded)
	if err != nil {
		return nil, err
	}
	limit, limited := params[catalog.OptionMaxItems].(int)
	if limited { // a step's list is not shown whole, so it may be longer than a client's
		delete(given, catalog.OptionMaxItems)
	}
	args, err := bind.Parse(action, given)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", id, err)
	}
	args.Options.MaxItems = max(args.Options.MaxItems, limit)
	_, answer, err := c.run.perform(ctx, &resolve.Draft{Action: action, Args: args, Step: true})
	return answer, err
}

// mayWriteThrough reports whether a step's write is published: in a workflow's uses, or for a wrapped request, as the
// action itself or one that it implies.
func mayWriteThrough(own, step *catalog.Action) bool {
	implied := func(i catalog.Implication) bool { return i.Action == step.ID }
	return slices.Contains(own.Uses, step.ID) || own.Kind == catalog.KindREST && (own.ID == step.ID || slices.ContainsFunc(own.Implies, implied))
}

// Notice adds a sentence of our own to the call's result.
func (c *Call) Notice(format string, args ...any) {
	c.run.mu.Lock()
	defer c.run.mu.Unlock()
	c.run.notices = append(c.run.notices, fmt.Sprintf(format, args...))
}

// Progress tells the client how far a long call has come, if it asked to know.
func (c *Call) Progress(done, total float64, message string) {
	if progress := c.run.caller.Progress; progress != nil {
		progress(done, total, message)
	}
}

// Resolver returns the lookups that complete a call, which go through the same path as [Call.Do].
func (c *Call) Resolver() *resolve.Resolver { return c.run.resolver }

// Options returns the options of the client's call.
func (c *Call) Options() bind.Options { return c.run.own.Args.Options }

// InstanceOption returns the instance option that takes another call to this call's GitLab, or "" if none is needed.
func (c *Call) InstanceOption() string {
	if c.Options().Instance == "" && len(c.run.engine.setup.Instances) == 1 {
		return ""
	}
	return c.run.connection.Instance.Name
}

// BaseURL returns the root of the GitLab that the call talks to.
func (c *Call) BaseURL() *url.URL { return c.run.connection.Instance.BaseURL() }
