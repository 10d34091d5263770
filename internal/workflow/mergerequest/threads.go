package mergerequest

import (
	"context"
	"fmt"
	"slices"
	"time"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/textutil"
	"gitlab-mcp/internal/workflow/compose"
	"gitlab-mcp/internal/workflow/diffs"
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
	return written(all), err
}

func written(all []discussion) []discussion {
	return slices.DeleteFunc(slices.Clone(all), func(d discussion) bool {
		return !slices.ContainsFunc(d.Notes, func(n note) bool { return !n.System })
	})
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
	Unresolved bool   `json:"unresolved" help:"Only the threads that are still open."`
	ResumeAt   string `json:"resume_at" help:"Where a long list goes on, as the last answer gave it."`
}

// threadPage gathers the threads that fit in one answer.
type threadPage struct {
	threadsInput
	form  diffs.Form
	head  string
	views []threadView
	size  int
	last  bookmark
	full  bool
}

// add takes the discussion at an index of GitLab's list, and reports whether there is room for more.
func (t *threadPage) add(index int, d discussion) bool {
	for _, view := range viewThreads(written([]discussion{d}), t.head, t.Unresolved) {
		t.size += t.form.Size(view.String(), view)
		t.full = t.size > diffs.PageBytes && len(t.views) > 0
		if t.full {
			return false
		}
		t.views = append(t.views, view)
	}
	t.last = bookmark{index: index, key: keyOf(d.ID)}
	return true
}

func threads(ctx context.Context, s *engine.Call, in threadsInput) (engine.Answer, error) {
	c, page := client{s, in.target}, threadPage{threadsInput: in, form: diffs.FormOf(s), views: []threadView{}}
	mark, err := parseBookmark(in.ResumeAt)
	if err != nil {
		return engine.Answer{}, err
	}
	var all []discussion
	readAll := func() { all, err = listAll[discussion](ctx, c, "merge_request.discussions") }
	readHead := func() {
		if mr, err := c.get(ctx, nil); err != nil {
			s.Notice("Outdated threads are not marked, because the merge request could not be read: %v", err)
		} else {
			page.head = mr.head()
		}
	}
	key := func(d discussion) uint32 { return keyOf(d.ID) }
	var p compose.Text
	first := 0
	if mark == nil {
		compose.Together(readAll, readHead)
		p.Linef("!%d has %s, %d unresolved.", in.IID, textutil.Count(len(written(all)), "discussion"), countUnresolved(all))
	} else {
		readHead()
		p.Linef("The discussions of !%d, continued.", in.IID)
		var found bool
		found, err = readAfter(ctx, c, "merge_request.discussions", *mark, key, page.add)
		if err == nil && !found {
			readAll()
			first = 1 + slices.IndexFunc(all, func(d discussion) bool { return key(d) == mark.key })
			if first == 0 {
				s.Notice("The thread at which the last answer ended is gone, so the list starts again.")
			}
		}
	}
	if err != nil {
		return engine.Answer{}, err
	}
	for i := first; i < len(all) && !page.full; i++ {
		page.add(i, all[i])
	}
	for _, view := range page.views {
		p.WriteString(view.String())
	}
	answer := engine.Answer{Text: p.String(), Data: page.views}
	if page.full {
		answer.Next = engine.Params{"resume_at": page.last.String(), catalog.OptionOffset: 0}
	}
	return answer, nil
}
