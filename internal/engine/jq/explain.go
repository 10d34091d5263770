package jq

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/itchyny/gojq"

	"gitlab-mcp/internal/textutil"
)

const (
	contextBytes = 40   // of the program, on each side of a fault
	maxShape     = 1200 // bytes of a shape's fields
)

// parse reads a program. Its error shows where the fault is.
func parse(program string) (*gojq.Query, error) {
	query, err := gojq.Parse(program)
	if fault, ok := errors.AsType[*gojq.ParseError](err); ok {
		return nil, fmt.Errorf("%w %s", err, place(program, fault.Offset-len(fault.Token)))
	}
	return query, err
}

// placeName adds to a compiler's error, which ends with a name such as f/1 or $x, where the program has that name.
func placeName(program string, err error) error {
	words := strings.Fields(err.Error())
	name, _, _ := strings.Cut(words[len(words)-1], "/")
	if at := strings.Index(program, name); at >= 0 {
		return fmt.Errorf("%w %s. Beside jq's own functions there are epoch, median and count_by(f)", err, place(program, at))
	}
	return err
}

func place(program string, at int) string {
	at = min(max(at, 0), len(program))
	before := strings.ToValidUTF8(program[max(0, at-contextBytes):at], "")
	return fmt.Sprintf("at character %d: %s⟦here⟧%s", len([]rune(program[:at]))+1, before, textutil.Head(program[at:], contextBytes))
}

// placeFailure finds the first stage of the program's pipeline that fails, by running ever longer starts of it, and adds
// that stage and the shape of what it was given.
func placeFailure(query *gojq.Query, input any, failure error) error {
	message := textutil.Clip(failure.Error(), 500)
	if strings.Contains(message, "strptime") {
		message += " (epoch reads any GitLab date or time)"
	}
	stages, given := pipeline(query), input
	start := &gojq.Query{Term: &gojq.Term{Type: gojq.TermTypeIdentity}}
	for i, stage := range stages {
		start = &gojq.Query{Left: start, Op: gojq.OpPipe, Right: stage}
		var last any
		if i == len(stages)-1 || each(start, input, func(output any) { last = output }) != nil {
			message += fmt.Sprintf("\nIt failed in: %s", textutil.Clip(stage.String(), 300))
			if i > 0 {
				message += fmt.Sprintf("\nThat is stage %d, which is given %s.", i+1, shape(given))
			}
			break
		}
		given = last
	}
	return fmt.Errorf("%s\nThe data is %s", message, shape(input))
}

// pipeline splits a query at its outermost pipes, as far as no definition or variable reaches across them.
func pipeline(query *gojq.Query) []*gojq.Query {
	if query.Op != gojq.OpPipe || len(query.Patterns) > 0 || len(query.FuncDefs) > 0 {
		return []*gojq.Query{query}
	}
	return append(pipeline(query.Left), pipeline(query.Right)...)
}

// shape describes a value by its type and its fields' names.
func shape(value any) string {
	switch v := value.(type) {
	case []any:
		if len(v) == 0 {
			return "an empty list"
		}
		return fmt.Sprintf("a list of %s, the first %s", textutil.Count(len(v), "item"), shape(v[0]))
	case map[string]any:
		return "an object " + textutil.Clip(fields(v, 1), maxShape)
	case nil:
		return "null"
	}
	return "a " + gojq.TypeOf(value)
}

// fields names an object's members, marking lists and, to the given depth, showing objects.
func fields(object map[string]any, depth int) string {
	names := slices.Sorted(maps.Keys(object))
	for i, name := range names {
		switch member := object[name].(type) {
		case []any:
			names[i] += "[]"
		case map[string]any:
			if depth > 0 {
				names[i] += textutil.Clip(fields(member, depth-1), 80)
			} else {
				names[i] += "{}"
			}
		}
	}
	return "{" + strings.Join(names, ", ") + "}"
}
