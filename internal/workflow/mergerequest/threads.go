package mergerequest

import (
	"context"
	"fmt"
	"slices"
	"time"

	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/textutil"
	"gitlab-mcp/internal/workflow/compose"
)

type discussion struct {
	ID    string `json:"id"`
	Notes []note `json:"notes"`
}

type note struct {
	ID          int64     `json:"id"`
	Body        string    `json:"body"`
	Author      user      `json:"author"`
	CreatedAt   string    `json:"created_at"`
	System      bool      `json:"system"`
	Internal    bool      `json:"internal"`
	Resolvable  bool      `json:"resolvable"`
	Resolved    bool      `json:"resolved"`
	Position    *position `json:"position"`
	Suggestions []struct {
		ID      int64 `json:"id"`
		Applied bool  `json:"applied"`
	} `json:"suggestions"`
}

// before reports whether the note is known to be older than a time.
func (n note) before(moment time.Time) bool {
	created, err := time.Parse(time.RFC3339, n.CreatedAt)
	return err == nil && created.Before(moment)
}

func (d discussion) resolvable() bool {
	return slices.ContainsFunc(d.Notes, func(n note) bool { return n.Resolvable })
}

func (d discussion) unresolved() bool {
	return slices.ContainsFunc(d.Notes, func(n note) bool { return n.Resolvable && !n.Resolved })
}

// discussions reads what people wrote, leaving out GitLab's record of events.
func (c client) discussions(ctx context.Context) ([]discussion, error) {
	all, err := listAll[discussion](ctx, c, "merge_request.discussions")
	return slices.DeleteFunc(all, func(d discussion) bool {
		return !slices.ContainsFunc(d.Notes, func(n note) bool { return !n.System })
	}), err
}

type threadView struct {
	ID    string `json:"discussion_id"`
	State string `json:"state"` // unresolved, resolved, or comment for what cannot be resolved
	place
	// OutdatedSHA is the commit whose lines the place counts in, when that is no longer the head.
	OutdatedSHA string     `json:"outdated_sha,omitempty"`
	Notes       []noteView `json:"notes"`
}

type noteView struct {
	ID          int64   `json:"id"`
	Author      string  `json:"author"`
	CreatedAt   string  `json:"created_at"`
	Internal    bool    `json:"internal,omitempty"`
	Suggestions []int64 `json:"suggestion_ids,omitempty"` // those not yet applied
	Body        string  `json:"body"`
}

func viewThreads(all []discussion, head string, onlyUnresolved bool) []threadView {
	views := []threadView{}
	for _, d := range all {
		at := d.Notes[0].Position
		view := threadView{ID: d.ID, State: "comment", place: at.place()}
		switch {
		case d.unresolved():
			view.State = "unresolved"
		case onlyUnresolved:
			continue
		case d.resolvable():
			view.State = "resolved"
		}
		if at != nil && head != "" && at.HeadSHA != head {
			view.OutdatedSHA = at.HeadSHA
		}
		for _, n := range d.Notes {
			if n.System {
				continue
			}
			shown := noteView{ID: n.ID, Author: n.Author.Username, CreatedAt: n.CreatedAt, Internal: n.Internal, Body: n.Body}
			for _, suggestion := range n.Suggestions {
				if !suggestion.Applied {
					shown.Suggestions = append(shown.Suggestions, suggestion.ID)
				}
			}
			view.Notes = append(view.Notes, shown)
		}
		views = append(views, view)
	}
	return views
}

func (t threadView) String() string {
	var p compose.Text
	fmt.Fprintf(&p, "## %s %s", t.State, render.Cell(t.ID))
	if t.Path != "" {
		fmt.Fprintf(&p, " on %s", t.place)
	}
	if t.OutdatedSHA != "" {
		fmt.Fprintf(&p, " as of the earlier commit %.8s", render.Cell(t.OutdatedSHA))
	}
	p.Linef("")
	for _, n := range t.Notes {
		fmt.Fprintf(&p, "@%s, %s, note %d", render.Cell(n.Author), render.Cell(compose.Day(n.CreatedAt)), n.ID)
		if n.Internal {
			p.WriteString(", internal")
		}
		for _, id := range n.Suggestions {
			fmt.Fprintf(&p, ", suggestion %d", id)
		}
		p.Linef("")
		p.Quote(n.Body)
	}
	return p.String()
}

func countUnresolved(all []discussion) (n int) {
	for _, d := range all {
		if d.unresolved() {
			n++
		}
	}
	return n
}

type threadsInput struct {
	target
	Unresolved bool `json:"unresolved" help:"Only the threads that are still open."`
}

func threads(ctx context.Context, s *engine.Call, in threadsInput) (engine.Answer, error) {
	c := client{s, in.target}
	var mr mergeRequest
	var all []discussion
	var err, headErr error
	compose.Together(
		func() { all, err = c.discussions(ctx) },
		func() { headErr = c.do(ctx, "merge_request.get", nil, &mr) },
	)
	if err != nil {
		return engine.Answer{}, err
	}
	if headErr != nil {
		s.Notice("Outdated threads are not marked, because the merge request could not be read: %v", headErr)
	}
	views := viewThreads(all, mr.head(), in.Unresolved)
	var p compose.Text
	p.Linef("!%d has %s, %d unresolved.", in.IID, textutil.Count(len(all), "discussion"), countUnresolved(all))
	for _, view := range views {
		p.WriteString(view.String())
	}
	return engine.Answer{Text: p.String(), Data: views}, nil
}
