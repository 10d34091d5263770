package workflow

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/local/journal"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/textutil"
)

type historyInput struct {
	Limit int    `json:"limit" default:"20" help:"How many entries, newest first."`
	ID    string `json:"id" help:"One entry, with a row for each of its writes."`
}

// listedEntry is one call. Its target and changes are those of its only write, or of the first of several.
type listedEntry struct {
	ID      string          `json:"id"`
	Time    time.Time       `json:"time"`
	Action  string          `json:"action"`
	Target  engine.Params   `json:"target"`
	Outcome journal.Outcome `json:"outcome"`
	Changes string          `json:"changes,omitempty"`
	Writes  int             `json:"writes"`
	// Undo is yes, partly or no, and UndoNote says what is lost or why.
	Undo     string `json:"undo"`
	UndoNote string `json:"undo_note,omitempty"`
}

func listJournal(ctx context.Context, h engine.Host, in historyInput) (engine.Answer, error) {
	entries, err := h.History(ctx, max(in.Limit, 1), func(entry journal.Entry) bool { return in.ID == "" || entry.ID == in.ID })
	if err != nil {
		return engine.Answer{}, err
	}
	listed, rows := []listedEntry{}, [][]string{}
	for _, entry := range entries {
		if in.ID == "" {
			listed = append(listed, summarise(entry.Writes[0].Call, entry.Writes))
			continue
		}
		for _, write := range entry.Writes {
			listed = append(listed, summarise(write.Action, []journal.Record{write}))
		}
	}
	for _, entry := range listed {
		target := describeTarget(entry.Target)
		if entry.Writes > 1 {
			target += fmt.Sprintf(" and %d more", entry.Writes-1)
		}
		rows = append(rows, []string{
			entry.ID, entry.Time.Format(time.RFC3339), entry.Action, target, string(entry.Outcome), textutil.Clip(entry.Changes, 200),
			strings.TrimSuffix(entry.Undo+": "+entry.UndoNote, ": "),
		})
	}
	if len(rows) == 0 {
		return engine.Answer{Data: listed, Text: "The journal has no such write to this GitLab."}, nil
	}
	return engine.Answer{Data: listed, Text: render.Table([]string{"id", "time", "action", "target", "outcome", "changes", "undo"}, rows)}, nil
}

func summarise(action string, writes []journal.Record) listedEntry {
	first := writes[0]
	entry := listedEntry{
		ID: first.Entry, Time: first.Time, Action: action, Target: first.Target, Outcome: first.Outcome, Changes: first.Summary,
		Writes: len(writes), Undo: "no",
	}
	var notes []string
	for _, write := range writes {
		if write.Outcome != first.Outcome {
			entry.Outcome = "partly done"
		}
		if write.Inverse != nil {
			entry.Undo, notes = "yes", append(notes, write.Inverse.Lost...)
		} else if write.NoInverse != "" {
			notes = append(notes, write.NoInverse+".")
		}
	}
	slices.Sort(notes)
	entry.UndoNote = strings.Join(slices.Compact(notes), " ")
	if entry.Undo == "yes" && notes != nil {
		entry.Undo = "partly"
	}
	return entry
}

func describeTarget(target engine.Params) string {
	var pairs []string
	for _, name := range slices.Sorted(maps.Keys(target)) {
		pairs = append(pairs, fmt.Sprintf("%s=%.100v", name, target[name]))
	}
	return strings.Join(pairs, " ")
}

type undoInput struct {
	ID string `json:"id" required:"true" help:"The entry, from journal.list or a write's reply; or last."`
}

func undo(ctx context.Context, h engine.Host, in undoInput) (engine.Answer, error) {
	id := strings.ToLower(strings.TrimSpace(in.ID))
	meant := func(entry journal.Entry) bool {
		return entry.ID == id || id == "last" && slices.ContainsFunc(entry.Writes, func(w journal.Record) bool { return w.Outcome != journal.Failed })
	}
	if other := h.Elsewhere(meant); other != "" {
		return engine.Answer{}, fmt.Errorf("that write went to the instance %q, so nothing was undone: give it as instance", other)
	}
	entries, err := h.History(ctx, 1, meant)
	if err != nil {
		return engine.Answer{}, err
	}
	if len(entries) == 0 {
		return engine.Answer{}, fmt.Errorf("the journal has no entry %.40q for %s: journal.list shows those of the last 30 days, "+
			"and takes instance for another GitLab's", id, h.BaseURL().Host)
	}
	outcomes, err := h.Undo(ctx, entries[0])
	if err != nil {
		return engine.Answer{}, err
	}
	rows, undone := make([][]string, len(outcomes)), 0
	for i, outcome := range outcomes {
		result := "NOT undone: " + cmp.Or(outcome.Error, "nothing was sent")
		if outcome.OK {
			result = "undone by " + outcome.By
			undone++
		}
		notices := slices.DeleteFunc(slices.Clone(outcome.Notices), func(notice string) bool { return strings.HasPrefix(notice, "Undo: ") })
		rows[i] = []string{outcome.Action, describeTarget(outcome.Target), result, strings.Join(notices, " ")}
	}
	text := fmt.Sprintf("%d of %s in entry %s undone.\n", undone, textutil.Count(len(outcomes), "write"), entries[0].ID)
	if undone == 0 {
		for _, row := range rows {
			text += fmt.Sprintf("%s %s: %s %s\n", row[0], row[1], strings.TrimPrefix(row[2], "NOT undone: ")+".", row[3])
		}
		return engine.Answer{}, errors.New(text)
	}
	return engine.Answer{Data: outcomes, Text: text + render.Table([]string{"write", "target", "result", "notices"}, rows)}, nil
}
