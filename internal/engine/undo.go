package engine

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/engine/check"
	"gitlab-mcp/internal/engine/policy"
	"gitlab-mcp/internal/instance"
	"gitlab-mcp/internal/local/journal"
)

// History returns the journal's entries for this call's GitLab, newest first and at most limit. Under an allow-list it
// leaves out the writes that are outside it, which another process may have made.
func (h Host) History(ctx context.Context, limit int, keep func(journal.Entry) bool) (shown []journal.Entry, err error) {
	r := h.run
	if r.engine.setup.Journal == nil || r.caller.Remote {
		return nil, errors.New("there is no journal: it is off over HTTP, with GITLAB_JOURNAL=false, and for a user without a home folder")
	}
	entries, err := r.engine.setup.Journal.Entries()
	for _, entry := range entries {
		if len(shown) == limit || !keep(entry) {
			continue
		}
		entry.Writes = slices.DeleteFunc(entry.Writes, func(write journal.Record) bool {
			return write.GitLab != h.BaseURL().String() || !r.mayRead(ctx, write.Target)
		})
		if len(entry.Writes) > 0 {
			shown = append(shown, entry)
		}
	}
	return shown, err
}

// Elsewhere names the other instance to which the newest entry that is kept went. It is empty if that is this call's
// GitLab, or if the call names its instance.
func (h Host) Elsewhere(keep func(journal.Entry) bool) string {
	setup := h.run.engine.setup
	if setup.Journal == nil || h.run.caller.Remote || h.Options().Instance != "" || len(setup.Instances) == 1 {
		return ""
	}
	entries, _ := setup.Journal.Entries() // History reports it
	for _, entry := range entries {
		i := slices.IndexFunc(setup.Instances, func(on *instance.Instance) bool { return on.BaseURL().String() == entry.Writes[0].GitLab })
		switch {
		case i < 0 || !keep(entry):
		case entry.Writes[0].GitLab == h.BaseURL().String():
			return ""
		default:
			return setup.Instances[i].Name
		}
	}
	return ""
}

// mayRead reports whether the allow-list admits the project or group of a target.
func (r *run) mayRead(ctx context.Context, target Params) bool {
	if len(r.engine.setup.Rules.AllowedProjects) == 0 {
		return true
	}
	for _, name := range []string{catalog.ProjectID, catalog.GroupID} {
		if read := r.engine.catalog.Find(strings.TrimSuffix(name, "_id") + ".get"); read != nil && target[name] != nil {
			_, err := r.engine.policy.Judge(ctx, policy.Call{
				Action: read, Route: &read.Routes[0], Values: Params{name: target[name]}, Via: r.own.Action,
				OtherGitLab: !r.connection.Instance.SameGitLab(r.engine.setup.Instances[0]),
			}, r.connection)
			return err == nil
		}
	}
	return false
}

// Undone is how undoing one write ended.
type Undone struct {
	Action string `json:"action"` // the write's
	Target Params `json:"target"`
	OK     bool   `json:"ok"` // its inverse was sent, and succeeded
	By     string `json:"by,omitempty"`
	Error  string `json:"error,omitempty"`
	// Notices say what changed, what was left alone and what cannot be brought back.
	Notices []string `json:"notices,omitempty"`
}

// Undo sends the inverses of an entry's writes, newest first. They are judged, and pass the gate, as the targets of one call.
func (h Host) Undo(ctx context.Context, entry journal.Entry) ([]Undone, error) {
	writes := slices.DeleteFunc(slices.Clone(entry.Writes), func(write journal.Record) bool { return write.Outcome == journal.Failed })
	slices.Reverse(writes)
	undoer, outcomes := check.Undoer{Catalog: h.run.engine.catalog}, make([]Undone, len(writes))
	current := make([]json.RawMessage, len(writes))
	var reads errgroup.Group
	reads.SetLimit(readsAtOnce)
	for i, write := range writes {
		outcomes[i] = Undone{Action: write.Action, Target: write.Target, Error: h.whyNot(write)}
		if outcomes[i].Error == "" {
			reads.Go(func() (err error) {
				current[i], err = undoer.Current(ctx, h.Call, write.Inverse)
				if err != nil {
					outcomes[i].Error = err.Error()
				}
				return nil
			})
		}
	}
	_ = reads.Wait() // a failure is its write's outcome
	b, rows := &batch{run: h.run}, map[*target]*Undone{}
	for i, write := range writes {
		if outcomes[i].Error != "" {
			continue
		}
		var params Params
		params, outcomes[i].Notices = undoer.Params(write.Inverse, current[i])
		if params != nil {
			t := &target{action: undoer.Catalog.Find(write.Inverse.Action), params: params, given: params}
			b.targets, rows[t] = append(b.targets, t), &outcomes[i]
			outcomes[i].By, outcomes[i].Notices = t.action.ID, append(outcomes[i].Notices, write.Inverse.Lost...)
		}
	}
	if len(b.targets) == 0 {
		return outcomes, nil
	}
	if err := b.write(ctx, &bind.Each{}); err != nil {
		return nil, err
	}
	for t, row := range rows {
		ended := b.outcome(t, nil)
		row.OK, row.Error, row.Notices = ended.OK, ended.Error, slices.Concat(ended.Notices, row.Notices)
	}
	return outcomes, nil
}

// whyNot says why a write cannot be undone, or nothing. An inverse must be one that the catalog publishes.
func (h Host) whyNot(write journal.Record) string {
	switch {
	case write.Outcome == journal.Uncertain:
		return "its outcome is not known: read the object"
	case write.Inverse == nil:
		return write.NoInverse
	}
	if by := h.run.engine.catalog.Find(write.Inverse.Action); by == nil || !slices.Contains(h.run.own.Action.Uses, by.ID) {
		return fmt.Sprintf("its inverse, %.80s, is not in this catalog", write.Inverse.Action)
	}
	return ""
}
