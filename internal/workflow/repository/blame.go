package repository

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/workflow/compose"
)

type blameInput struct {
	Path      string `json:"file_path"`
	StartLine int    `json:"start_line"`
	EndLine   int    `json:"end_line"`
	Range     struct {
		Start int `json:"start"`
		End   int `json:"end"`
	} `json:"range"`
}

// blamed is a run of lines that one commit last changed.
type blamed struct {
	StartLine int            `json:"start_line"`
	EndLine   int            `json:"end_line"`
	Commit    map[string]any `json:"commit"`
	Lines     []string       `json:"lines"`
}

// blame numbers GitLab's runs of lines, and gives each commit its title.
func blame(ctx context.Context, _ *engine.Call, in blameInput, send engine.Send) (engine.Answer, error) {
	first, last := cmp.Or(in.StartLine, in.Range.Start, 1), cmp.Or(in.EndLine, in.Range.End)
	if first < 0 || last < 0 || last > 0 && last < first {
		return engine.Answer{}, errors.New("lines count from 1, and end_line cannot be before start_line")
	}
	// GitLab takes a range only with both ends, so an open one is cut from the whole file.
	next, changes := 1, engine.Params(nil)
	if last > 0 {
		next, changes = first, engine.Params{"range": engine.Params{"start": number(first), "end": number(last)}}
	}
	var runs []blamed
	if err := send(ctx, changes, &runs); err != nil {
		return engine.Answer{}, err
	}
	var out compose.Text
	shown := []blamed{}
	for _, run := range runs {
		skipped := min(max(first-next, 0), len(run.Lines))
		run.StartLine, run.EndLine, run.Lines = next+skipped, next+len(run.Lines)-1, run.Lines[skipped:]
		next = run.EndLine + 1
		if len(run.Lines) > 0 {
			run.write(&out)
			shown = append(shown, run)
		}
	}
	if len(shown) == 0 && first > 1 {
		return engine.Answer{}, fmt.Errorf("start_line is %d, which is past the end of %.200q", first, in.Path)
	}
	return engine.Answer{Data: shown, Text: out.String()}, nil
}

func number(n int) json.Number { return json.Number(strconv.Itoa(n)) }

func (b blamed) write(out *compose.Text) {
	field := func(name string) string {
		text, _ := b.Commit[name].(string)
		return text
	}
	title, _, _ := strings.Cut(field("message"), "\n")
	if b.Commit != nil {
		b.Commit["title"] = title
	}
	out.Linef("%.8s by %s, %s: %s", render.Cell(field("id")), render.Cell(field("author_name")),
		render.Cell(compose.Day(field("committed_date"))), compose.Line(title, 120))
	var lines strings.Builder
	for i, line := range b.Lines {
		fmt.Fprintf(&lines, "%d: %s\n", b.StartLine+i, line)
	}
	out.Quote(lines.String())
}
