package workflow

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/workflow/compose"
)

const (
	defaultInboxLimit = 20 // also for a limit of 0, which models send for "unset"
	maxInboxLimit     = 100
)

// inboxInput has no project_id, which the workspace would fill.
type inboxInput struct {
	Limit   int    `json:"limit" default:"20" help:"Items in each section, at most 100."`
	Project string `json:"only_project" role:"project" help:"Path or id of one project to keep to."`
}

type inbox struct {
	compose.User
	Reviews  section[inboxItem] `json:"reviews"`
	Assigned section[inboxItem] `json:"assigned_merge_requests"`
	Own      section[inboxItem] `json:"own_merge_requests"`
	Issues   section[inboxItem] `json:"assigned_issues"`
	Todos    section[todo]      `json:"todos"`
}

type section[T any] struct {
	Items []T `json:"items"`
	// More is the call that lists the rest.
	More  string `json:"more,omitempty"`
	Error string `json:"not_read,omitempty"`
}

type inboxItem struct {
	compose.Item
	Draft       bool   `json:"draft,omitempty"`
	MergeStatus string `json:"detailed_merge_status,omitempty"`
	DueDate     string `json:"due_date,omitempty"`
}

type todo struct {
	ID        int64        `json:"id"`
	Action    string       `json:"action_name"`
	Author    compose.User `json:"author"`
	TargetURL string       `json:"target_url"`
	Body      string       `json:"body"`
	CreatedAt string       `json:"created_at"`
}

func (c *section[T]) read(ctx context.Context, s *engine.Call, id string, params engine.Params, limit int) error {
	c.Items = []T{}
	limited := maps.Clone(params)
	limited[catalog.OptionMaxItems] = limit
	more, err := s.All(ctx, id, limited, &c.Items)
	if err != nil {
		c.Error = err.Error()
	} else if more {
		limited[catalog.OptionOffset], limited[catalog.OptionMaxItems] = limit, maxInboxLimit
		c.More = compose.Call(s, id, limited)
	}
	return err
}

func showInbox(ctx context.Context, s *engine.Call, in inboxInput) (engine.Answer, error) {
	if in.Limit < 0 {
		return engine.Answer{}, errors.New("limit cannot be negative")
	}
	limit := min(cmp.Or(in.Limit, defaultInboxLimit), maxInboxLimit)
	var box inbox
	todos := engine.Params{"state": "pending"}
	if in.Project != "" {
		var project struct {
			ID int64 `json:"id"`
		}
		if err := s.Do(ctx, "project.get", engine.Params{catalog.ProjectID: in.Project}, &project); err != nil {
			return engine.Answer{}, err
		}
		todos[catalog.ProjectID] = project.ID // this filter takes no path
	}
	open := func(into *section[inboxItem], id string, filter engine.Params) func() error {
		maps.Copy(filter, engine.Params{catalog.ProjectID: cmp.Or(in.Project, catalog.Everywhere), "state": "opened", "order_by": "updated_at"})
		return func() error { return into.read(ctx, s, id, filter, limit) }
	}
	reads := []func() error{
		func() error {
			if err := s.Do(ctx, "user.current", nil, &box.User); err != nil {
				box.Reviews = section[inboxItem]{Items: []inboxItem{}, Error: "your username is unknown: " + err.Error()}
				return err
			}
			return open(&box.Reviews, "merge_request.list", engine.Params{"scope": "all", "reviewer_username": box.Username})()
		},
		open(&box.Assigned, "merge_request.list", engine.Params{"scope": "assigned_to_me"}),
		open(&box.Own, "merge_request.list", engine.Params{"scope": "created_by_me"}),
		open(&box.Issues, "issue.list", engine.Params{"scope": "assigned_to_me"}),
		func() error { return box.Todos.read(ctx, s, "todo.list", todos, limit) },
	}
	failures := make([]error, len(reads))
	compose.Each(len(reads), func(i int) { failures[i] = reads[i]() })
	if !slices.Contains(failures, nil) {
		err := fmt.Errorf("no part of the inbox could be read: %w", failures[0])
		if in.Project == "" && box.Username != "" {
			err = fmt.Errorf("%w\nTo keep to one project, give only_project", err)
		}
		return engine.Answer{}, err
	}
	return engine.Answer{Data: box, Text: box.text(cmp.Or(in.Project, "all projects"))}, nil
}
