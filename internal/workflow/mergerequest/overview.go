package mergerequest

import (
	"context"

	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/textutil"
	"gitlab-mcp/internal/workflow/compose"
	"gitlab-mcp/internal/workflow/diffs"
)

// What an overview spends on each of its lists, in bytes.
const (
	overviewFileBytes   = 4000
	overviewThreadBytes = 8000
)

type overviewView struct {
	IID          int      `json:"iid"`
	Title        string   `json:"title"`
	State        string   `json:"state"`
	Draft        bool     `json:"draft"`
	Author       string   `json:"author"`
	Assignees    []string `json:"assignees,omitempty"`
	Reviewers    []string `json:"reviewers,omitempty"`
	Labels       []string `json:"labels,omitempty"`
	SourceBranch string   `json:"source_branch"`
	TargetBranch string   `json:"target_branch"`
	ForkID       int64    `json:"source_project_id,omitempty"`
	Behind       int      `json:"commits_behind,omitempty"`
	WebURL       string   `json:"web_url"`
	readinessView
	Description string `json:"description"`
	// Files and Threads are null when they could not be read.
	Files    []diffs.View `json:"files"`
	Overflow bool         `json:"overflow,omitempty"`
	Threads  []threadView `json:"unresolved_threads"`

	discussions int
}

func overview(ctx context.Context, s *engine.Call, in target) (engine.Answer, error) {
	c := client{s, in}
	f, err := c.facts(ctx, true)
	if err != nil {
		return engine.Answer{}, err
	}
	mr := f.mr
	found, err := f.changes()
	hasFiles := f.gaps.Read("changed files", err)
	view := overviewView{
		IID: mr.IID, Title: mr.Title, State: mr.State, Draft: mr.Draft || mr.WorkInProgress, Author: mr.Author.Username,
		Assignees: usernames(mr.Assignees), Reviewers: usernames(mr.Reviewers), Labels: mr.Labels,
		SourceBranch: mr.SourceBranch, TargetBranch: mr.TargetBranch, Behind: mr.Behind, WebURL: mr.WebURL,
		readinessView: f.view(), Description: mr.Description, Overflow: found.Overflow || mr.overflows(),
		discussions: len(f.discussions),
	}
	if mr.SourceProjectID != mr.TargetProjectID {
		view.ForkID = mr.SourceProjectID
	}
	if hasFiles {
		view.Files = diffs.Views(found.Files)
	}
	if view.Unavailable["threads"] == "" {
		view.Threads = viewThreads(f.discussions, mr.head(), true)
	}
	return engine.Answer{Text: view.text(), Data: view}, nil
}

func (v overviewView) text() string {
	var p compose.Text
	p.Linef("!%d %s", v.IID, render.Cell(v.Title))
	p.Field("state", v.State)
	p.Field("author", v.Author)
	p.Field("assignees", v.Assignees...)
	p.Field("reviewers", compose.Map(v.Reviewers, func(name string) string {
		if state := v.ReviewerStates[name]; state != "" {
			return name + " (" + state + ")"
		}
		return name
	})...)
	p.Field("labels", v.Labels...)
	p.Field("branch", v.SourceBranch+" into "+v.TargetBranch)
	if v.ForkID != 0 {
		p.Linef("from the fork: project %d", v.ForkID)
	}
	if v.Behind > 0 && v.State == "opened" {
		p.Linef("behind the target: %s", textutil.Count(v.Behind, "commit"))
	}
	p.Field("web_url", v.WebURL)
	v.write(&p)
	if v.Files != nil {
		p.Linef("# Changes: %s", diffs.Totals(v.Files, 0))
		diffs.WriteList(&p, v.Files, 0, overviewFileBytes, "merge_request.diff")
	}
	if v.Overflow {
		p.Linef("[%s]", overflowNotice)
	}
	if !blank(v.Description) {
		p.Linef("# Description")
		p.Quote(v.Description)
	}
	if v.Threads != nil {
		p.Linef("# Discussions: %d, %d unresolved", v.discussions, len(v.Threads))
	}
	end := p.Len() + overviewThreadBytes
	for i, thread := range v.Threads {
		text := thread.String()
		if p.Len()+len(text) > end {
			p.Linef("[%d more: merge_request.threads with unresolved: true shows them all.]", len(v.Threads)-i)
			break
		}
		p.WriteString(text)
	}
	return p.String()
}
