package repository

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/textutil"
	"gitlab-mcp/internal/textutil/textedit"
	"gitlab-mcp/internal/workflow/compose"
)

type editInput struct {
	Project     string `json:"project_id" required:"true" role:"project"`
	Branch      string `json:"branch" required:"true" help:"The branch to commit to."`
	Message     string `json:"commit_message" required:"true" help:"A subject line, then optionally a blank line and the reason."`
	Edits       []edit `json:"edits" required:"true" help:"Applied in order; a file may have several."`
	StartBranch string `json:"start_branch" help:"Creates branch from this one. Leave out if branch exists."`
}

type edit struct {
	Path         string `json:"file_path" required:"true" help:"From the repository's root."`
	Old          string `json:"old_text" required:"true" help:"Exact text that occurs once, whitespace included."`
	New          string `json:"new_text" required:"true" help:"What replaces it; empty deletes it."`
	All          bool   `json:"replace_all" help:"Replace every occurrence."`
	LastCommitID string `json:"last_commit_id" help:"From repository.read_file: refuses if the file changed since."`
}

// change is a file with the edits applied so far.
type change struct {
	Path         string `json:"file_path"`
	Replacements int    `json:"replacements"`

	before *file
	after  string
}

type committed struct {
	commit
	Branch string    `json:"branch"`
	Files  []*change `json:"files"`
}

func editFiles(ctx context.Context, s *engine.Call, in editInput) (engine.Answer, error) {
	changes, err := in.prepare(ctx, s)
	if err != nil {
		return engine.Answer{}, fmt.Errorf("%w\nNothing was committed", err)
	}
	result := committed{Branch: in.Branch, Files: changes}
	params := engine.Params{catalog.ProjectID: in.Project, "branch": in.Branch, "commit_message": in.Message}
	if in.StartBranch != "" && in.StartBranch != in.Branch {
		params["start_branch"] = in.StartBranch
	}
	var actions []engine.Params
	for _, c := range changes {
		action, err := c.action()
		if err != nil {
			return engine.Answer{}, fmt.Errorf("%.200q: %w\nNothing was committed", c.Path, err)
		}
		actions = append(actions, action)
	}
	params["actions"] = actions
	switch err := s.Do(ctx, "commit.create", params, &result.commit); {
	case compose.Failed(err, gitlab.Invalid):
		return engine.Answer{}, fmt.Errorf("%w\nNothing was committed", err)
	case err != nil:
		return engine.Answer{}, err
	}
	var out strings.Builder
	fmt.Fprintf(&out, "Committed %s to %s. %s\n", render.Cell(result.ID), render.Cell(in.Branch), render.Cell(result.WebURL))
	for _, c := range changes {
		fmt.Fprintf(&out, "- %s: %s\n", render.Cell(c.Path), textutil.Count(c.Replacements, "replacement"))
	}
	return engine.Answer{Data: result, Text: out.String()}, nil
}

// prepare reads each file once and applies its edits. It reports every edit that fails, so that one retry is enough.
func (in editInput) prepare(ctx context.Context, s *engine.Call) ([]*change, error) {
	var changes []*change
	byPath := map[string]*change{}
	for i, e := range in.Edits {
		if e.Path == "" {
			return nil, fmt.Errorf("edits[%d] needs file_path, old_text and new_text", i)
		}
		if name := cleanPath(e.Path); byPath[name] == nil {
			byPath[name] = &change{Path: name}
			changes = append(changes, byPath[name])
		}
	}
	problems := make([]error, len(changes))
	compose.Each(len(changes), func(i int) {
		c := changes[i]
		c.before, problems[i] = fetch(ctx, s, in.Project, c.Path, cmp.Or(in.StartBranch, in.Branch))
		if problems[i] == nil {
			c.after = c.before.content
		}
	})
	if err := cmp.Or(problems...); err != nil {
		return nil, err
	}
	for i, e := range in.Edits {
		c := byPath[cleanPath(e.Path)]
		if err := c.apply(e); err != nil {
			problems = append(problems, fmt.Errorf("edits[%d], %.200q: %w", i, c.Path, err))
		}
	}
	if err := errors.Join(problems...); err != nil {
		return nil, err
	}
	changes = slices.DeleteFunc(changes, func(c *change) bool { return c.after == c.before.content })
	if len(changes) == 0 {
		return nil, errors.New("the edits change nothing: give at least one whose new_text differs from its old_text")
	}
	return changes, nil
}

func (c *change) apply(e edit) error {
	switch {
	case c.before.Submodule != "":
		return errors.New("this is a submodule, not a file: repository.update_submodule moves it to another commit")
	case c.before.binary():
		return errors.New("the file is binary: replace it whole with commit.create")
	case !strings.HasPrefix(c.before.LastCommitID, e.LastCommitID):
		return fmt.Errorf("the file has changed since you read it; its last_commit_id is now %.64q. Read it again", c.before.LastCommitID)
	}
	if err := c.before.checkFits(e.New); err != nil {
		return err
	}
	after, count, err := textedit.Replace(c.after, e.Old, e.New, e.All,
		textedit.Source{Name: "the file", Reread: "Read the file with repository.read_file"})
	if err != nil && strings.HasPrefix(c.after, lfsPointer) {
		return errors.New("the file is in Git LFS, and the repository holds only its pointer: change it in a clone")
	}
	if err == nil {
		c.after, c.Replacements = after, c.Replacements+count
	}
	return err
}

// action returns the change as an action of a commit. Its last_commit_id makes GitLab refuse the commit if the file
// changed after we read it.
func (c *change) action() (engine.Params, error) {
	stored, err := c.before.encode(c.after)
	action := engine.Params{"action": "update", "file_path": c.Path, "content": stored, "last_commit_id": c.before.LastCommitID}
	if !utf8.ValidString(stored) || strings.ContainsAny(stored, "\r\x00") {
		action["encoding"], action["content"] = "base64", base64.StdEncoding.EncodeToString([]byte(stored))
	}
	return action, err
}
