package jq

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/itchyny/gojq"
)

// definitions are added to every program. Null is no value to a median, as a missing date is none.
const definitions = `
def median: map(select(. != null)) | sort | length as $n
  | if $n == 0 then null elif $n % 2 == 1 then .[($n - 1) / 2] else (.[$n / 2 - 1] + .[$n / 2]) / 2 end;
def count_by(f): reduce (.[] | f | tostring) as $key ({}; .[$key] += 1);
.`

// compile gives the query our definitions and nothing of the machine: gojq has no environment, input or modules unless
// it is handed them.
func compile(query *gojq.Query) (*gojq.Code, error) {
	added, err := gojq.Parse(definitions)
	if err != nil {
		return nil, err
	}
	whole := *query
	whole.FuncDefs = append(added.FuncDefs, query.FuncDefs...) //nolint:gocritic // added is this call's own
	return gojq.Compile(&whole, gojq.WithFunction("epoch", 0, 0, epoch))
}

// timeLayouts are the forms in which GitLab writes a moment. One without a zone is in UTC.
var timeLayouts = []string{
	time.RFC3339, time.DateOnly, "2006-01-02T15:04:05", time.DateTime, "2006-01-02 15:04:05 MST", "2006-01-02 15:04:05 -0700",
	"2006-01-02T15:04:05-0700",
}

// epoch returns a date or time in seconds since 1970, and null for null.
func epoch(value any, _ []any) any {
	text, isText := value.(string)
	if value == nil || gojq.TypeOf(value) == "number" {
		return value
	}
	for _, layout := range timeLayouts {
		if moment, err := time.Parse(layout, text); isText && err == nil {
			return float64(moment.UnixMilli()) / 1000
		}
	}
	return fmt.Errorf("epoch needs a date or a time, not %s", gojq.Preview(value))
}

// encoder writes JSON with an object's keys in the order in which the program names them, and the rest sorted. gojq
// keeps no order, and {iid, title} should give a table that starts with iid.
type encoder struct{ rank map[string]int }

func newEncoder(program string) encoder {
	words := strings.FieldsFunc(program, func(r rune) bool { return r != '_' && r != '.' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	rank := map[string]int{}
	for i, word := range words { // the last mention is nearest to the output; a path such as .iid is a word of its own
		rank[word] = i - len(words)
	}
	return encoder{rank}
}

func (e encoder) encode(out *bytes.Buffer, value any) {
	switch v := value.(type) {
	case []any:
		out.WriteByte('[')
		for i, item := range v {
			if i > 0 {
				out.WriteByte(',')
			}
			e.encode(out, item)
		}
		out.WriteByte(']')
	case map[string]any:
		out.WriteByte('{')
		byRank := func(a, b string) int { return cmp.Or(e.rank[a]-e.rank[b], strings.Compare(a, b)) }
		for i, key := range slices.SortedFunc(maps.Keys(v), byRank) {
			if i > 0 {
				out.WriteByte(',')
			}
			e.encode(out, key)
			out.WriteByte(':')
			e.encode(out, v[key])
		}
		out.WriteByte('}')
	default:
		scalar, _ := gojq.Marshal(v) // it never fails
		out.Write(scalar)
	}
}
