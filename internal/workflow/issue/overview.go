package issue

import (
	"context"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/workflow/compose"
)

const discussionPart = "the discussion"

type overviewInput struct {
	Project string `json:"project_id" required:"true" role:"project"`
	IID     int64  `json:"issue_iid" required:"true" help:"The number after #."`
}

func (in overviewInput) params() engine.Params {
	return engine.Params{catalog.ProjectID: in.Project, "issue_iid": in.IID}
}

type overview struct {
	Issue         issue          `json:"issue"`
	Links         []link         `json:"links"`
	MergeRequests []mergeRequest `json:"merge_requests"`
	Uploads       []upload       `json:"uploads"`
	Discussions   []discussion   `json:"discussions"`
	// SystemNotes counts GitLab's notes about events, which are left out.
	SystemNotes int      `json:"system_notes"`
	NotRead     []string `json:"not_read,omitempty"`
	relatives

	discussionRead bool
}

// relatives are where an issue went, and its place among work items.
type relatives struct {
	MovedTo     string     `json:"moved_to,omitempty"`
	DuplicateOf string     `json:"duplicate_of,omitempty"`
	Parent      *workItem  `json:"parent,omitempty"`
	Children    []workItem `json:"children,omitempty"`
	AllChildren struct {
		Count int `json:"count"`
	} `json:"all_children,omitzero"`
}

type workItem struct {
	Reference string `json:"reference"`
	Title     string `json:"title"`
	State     string `json:"state"`
}

// iteration has no title if a cadence scheduled it.
type iteration struct {
	titled
	Start string `json:"start_date,omitempty"`
	Due   string `json:"due_date,omitempty"`
}

type titled struct {
	Title string `json:"title"`
}

type issue struct {
	compose.Item
	Type         string         `json:"issue_type"`
	Confidential bool           `json:"confidential"`
	CreatedAt    string         `json:"created_at"`
	Assignees    []compose.User `json:"assignees"`
	Labels       []string       `json:"labels"`
	Milestone    titled         `json:"milestone,omitzero"`
	Iteration    iteration      `json:"iteration,omitzero"`
	Epic         titled         `json:"epic,omitzero"`
	DueDate      string         `json:"due_date,omitempty"`
	Weight       *int           `json:"weight,omitempty"`
	Severity     string         `json:"severity,omitempty"`
	MovedToID    int64          `json:"moved_to_id,omitempty"`
	Links        struct {
		DuplicateOf string `json:"closed_as_duplicate_of,omitempty"`
	} `json:"_links,omitzero"`
	Description string `json:"description"`
}

type link struct {
	compose.Item
	Type string `json:"link_type"`
}

type mergeRequest struct {
	compose.Item
	Closes bool `json:"closes_issue"`
}

type discussion struct {
	ID    string `json:"id"`
	Notes []note `json:"notes"`
}

type note struct {
	ID        int64        `json:"id"`
	Author    compose.User `json:"author"`
	CreatedAt string       `json:"created_at"`
	System    bool         `json:"system,omitempty"`
	Internal  bool         `json:"internal,omitempty"`
	Resolved  bool         `json:"resolved,omitempty"`
	Body      string       `json:"body"`
}

func showOverview(ctx context.Context, s *engine.Call, in overviewInput) (engine.Answer, error) {
	o := overview{Links: []link{}, MergeRequests: []mergeRequest{}, Discussions: []discussion{}}
	var closing []mergeRequest
	var related []relatives
	var gaps compose.Gaps
	var err error
	list := func(what, id string, into any) func() {
		return func() {
			more, err := s.All(ctx, id, in.params(), into)
			gaps.Check(what, false, err)
			if more {
				rest := in.params()
				rest[catalog.OptionOffset] = catalog.MaxItems
				gaps.Add(what, "those after the first %d: %s", catalog.MaxItems, compose.Call(s, id, rest))
			}
		}
	}
	compose.Together(
		func() { err = s.Do(ctx, "issue.get", in.params(), &o.Issue) },
		list(discussionPart, "issue.discussions", &o.Discussions),
		list("the linked issues", "issue.links", &o.Links),
		list("the related merge requests", "issue.related_merge_requests", &o.MergeRequests),
		list("the merge requests that close it", "issue.closed_by", &closing),
		func() { gaps.Read("its tasks and parent", s.Do(ctx, "issue.relatives", in.params(), &related)) },
	)
	if err != nil {
		return engine.Answer{}, err
	}
	o.NotRead, o.discussionRead = gaps.List(), gaps.ByPart()[discussionPart] == ""
	if len(related) > 0 {
		o.relatives = related[0]
	}
	o.markClosing(closing)
	o.dropSystemNotes()
	texts := []string{o.Issue.Description}
	for _, d := range o.Discussions {
		for _, n := range d.Notes {
			texts = append(texts, n.Body)
		}
	}
	o.Uploads = append([]upload{}, findUploads(strings.Join(texts, "\n"), s.BaseURL(), in.Project)...)
	return engine.Answer{Data: o, Text: o.text(s)}, nil
}

func (o *overview) markClosing(closing []mergeRequest) {
	for _, request := range closing {
		at := slices.IndexFunc(o.MergeRequests, func(other mergeRequest) bool {
			return other.ProjectID == request.ProjectID && other.IID == request.IID
		})
		if at < 0 {
			at, o.MergeRequests = len(o.MergeRequests), append(o.MergeRequests, request)
		}
		o.MergeRequests[at].Closes = true
	}
}

func (o *overview) dropSystemNotes() {
	for i, d := range o.Discussions {
		o.Discussions[i].Notes = slices.DeleteFunc(d.Notes, func(n note) bool { return n.System })
		o.SystemNotes += len(d.Notes) - len(o.Discussions[i].Notes)
	}
	o.Discussions = slices.DeleteFunc(o.Discussions, func(d discussion) bool { return len(d.Notes) == 0 })
}
