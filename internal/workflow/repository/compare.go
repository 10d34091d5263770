package repository

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/textutil"
	"gitlab-mcp/internal/workflow/compose"
	"gitlab-mcp/internal/workflow/diffs"
)

// compareListBytes is what the text spends on the commits, and on the merge requests.
const compareListBytes = 5000

type compareInput struct {
	Project     string      `json:"project_id"`
	FromProject json.Number `json:"from_project_id"`
	From        string      `json:"from"`
	To          string      `json:"to"`
	Straight    bool        `json:"straight"`
	diffs.Selection
}

type rangeCommit struct {
	ID          string    `json:"id"`
	Title       string    `json:"title"`
	Author      string    `json:"author_name"`
	CommittedAt time.Time `json:"committed_date"`
}

// comparison is GitLab's reply, and the parts of it that are read here.
type comparison struct {
	diffs.Comparison
	Commits []rangeCommit `json:"commits"`
	SameRef bool          `json:"compare_same_ref"`
	WebURL  string        `json:"web_url"`

	fields  map[string]json.RawMessage
	entries []json.RawMessage // of Files
}

// decode fills the comparison from its fields, and reports whether they are those of one.
func (c *comparison) decode() bool {
	whole, _ := json.Marshal(c.fields) // it was decoded from JSON
	_ = json.Unmarshal(whole, c)       // a field of another type stays zero
	_ = json.Unmarshal(c.fields["diffs"], &c.entries)
	return c.Commits != nil && c.Files != nil
}

// compare shows a range as merge_request.diff shows a merge request. Its data is GitLab's reply, with only the chosen
// diffs, and the range's merge requests.
func compare(ctx context.Context, s *engine.Call, in compareInput, send engine.Send) (engine.Answer, error) {
	from, to := diffs.Revision{Project: cmp.Or(in.FromProject.String(), in.Project), Ref: in.From}, diffs.Revision{Project: in.Project, Ref: in.To}
	var fromErr, toErr error
	compose.Together(func() { fromErr = resolveEnd(ctx, s, &from) }, func() { toErr = resolveEnd(ctx, s, &to) })
	if err := cmp.Or(fromErr, toErr); err != nil {
		return engine.Answer{}, err
	}
	var found comparison
	if err := send(ctx, engine.Params{"from": from.Ref, "to": to.Ref}, &found.fields); err != nil {
		return engine.Answer{}, nameMissingEnd(ctx, s, err, from, to)
	}
	if !found.decode() {
		return engine.Answer{}, nil // shown as it came, since it must not read as an empty range
	}
	files, err := in.Choose(s, diffs.Present(slices.Clone(found.Files)))
	if err != nil {
		return engine.Answer{}, err
	}
	rest := files[in.SkipFiles:]
	if in.Rebuilds(rest) {
		in.rebuild(ctx, s, rest, from, to)
	}
	if found.Cut {
		s.Notice("GitLab stopped at its limit, so more files changed than are listed. Compare a shorter range, or use a clone.")
	}
	if len(found.Commits) == 0 && !found.SameRef {
		s.Notice("%s has no commits that %s lacks. If from is the newer, swap them.", render.Cell(in.To), render.Cell(in.From))
	}

	var p compose.Text
	data, form := found.data(rest), diffs.FormOf(s)
	fmt.Fprintf(&p, "%s to %s", render.Cell(in.From), render.Cell(in.To))
	if in.SkipFiles > 0 {
		p.Linef(", from file %d of %d.", in.SkipFiles+1, len(files))
	} else {
		p.Linef(": %s; %s.", textutil.Count(len(found.Commits), "commit"), diffs.Totals(diffs.Views(files), 0))
		found.writeCommits(&p)
		if wantsMergeRequests(s) {
			data["merge_requests"] = writeMergeRequests(ctx, s, &p, in.Project, found.Commits)
		}
	}
	if form != diffs.AsText {
		return engine.Answer{Data: data}, nil
	}
	if len(rest) > 0 {
		p.Linef("# Changes. Columns: old line, new line.")
	}
	shown := diffs.Pager{Selection: in.Selection, Reader: "repository.compare", OnRequest: true}.Write(&p, rest)
	answer := engine.Answer{Text: p.String(), Data: data}
	if len(shown) < len(rest) {
		answer.Next = engine.Params{"skip_files": in.SkipFiles + len(shown), catalog.OptionOffset: 0}
	}
	return answer, nil
}

// rebuild works out withheld patches against the commit that GitLab compared from.
func (in compareInput) rebuild(ctx context.Context, s *engine.Call, files []*diffs.File, from, to diffs.Revision) {
	if !in.Straight {
		var base rangeCommit
		err := errors.New("across projects that takes straight: true")
		if from.Project == to.Project {
			err = s.Do(ctx, "repository.merge_base", engine.Params{catalog.ProjectID: to.Project, "refs": []string{from.Ref, to.Ref}}, &base)
		}
		if err != nil {
			s.Notice("Collapsed files could not be fetched: %s", compose.Line(err.Error(), 400))
			return
		}
		from.Ref = base.ID
	}
	in.Rebuild(ctx, s, files, from, to)
}

// data returns the reply with only these files.
func (c *comparison) data(files []*diffs.File) map[string]any {
	data, entries := map[string]any{}, []any{}
	for name, value := range c.fields {
		data[name] = value
	}
	for i, f := range c.Files {
		if len(files) == 0 || f != files[0] {
			continue
		}
		files = files[1:]
		var entry map[string]any
		if f.Restored() && json.Unmarshal(c.entries[i], &entry) == nil {
			entry["diff"], entry["collapsed"] = f.Diff, false
			entries = append(entries, entry)
		} else {
			entries = append(entries, c.entries[i])
		}
	}
	data["diffs"] = entries
	return data
}

func (c *comparison) writeCommits(p *compose.Text) {
	if c.SameRef {
		p.Linef("Both are the same commit.")
	}
	p.Field("web_url", c.WebURL)
	if len(c.Commits) > 0 {
		p.Linef("# Commits, oldest first")
	}
	writeSome(p, "commits", compose.Map(c.Commits, func(commit rangeCommit) string {
		return fmt.Sprintf("%.8s %s %s (%s)", render.Cell(commit.ID), commit.CommittedAt.Format(time.DateOnly),
			compose.Line(commit.Title, 200), render.Cell(commit.Author))
	}))
}

// writeSome writes the lines that fit, and names the field of the data that has them all.
func writeSome(p *compose.Text, field string, lines []string) {
	end := p.Len() + compareListBytes
	for i, line := range lines {
		if p.Len() > end {
			p.Linef("[And %d more: select %s lists them all.]", len(lines)-i, field)
			return
		}
		p.Linef("- %s", line)
	}
}

func wantsMergeRequests(s *engine.Call) bool {
	selected := s.Options().Select
	return len(selected) == 0 || slices.ContainsFunc(selected, func(field string) bool {
		return field == "*" || strings.HasPrefix(field, "merge_requests")
	})
}

// nameMissingEnd adds to a 404 which end does not exist, since GitLab names neither.
func nameMissingEnd(ctx context.Context, s *engine.Call, err error, from, to diffs.Revision) error {
	if !compose.Failed(err, gitlab.NotFound) || !strings.Contains(err.Error(), "Ref Not Found") {
		return err
	}
	for i, end := range []diffs.Revision{from, to} {
		if compose.Failed(s.Do(ctx, "commit.get", engine.Params{catalog.ProjectID: end.Project, "sha": end.Ref}, nil), gitlab.NotFound) {
			err = fmt.Errorf("%w\n%s is %.100q, which is no branch, tag or commit. An end can also be %s or %sNAME",
				err, []string{"from", "to"}[i], end.Ref, latestRelease, environmentPrefix)
		}
	}
	return err
}
