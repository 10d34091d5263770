package render

import (
	"fmt"
	"io"
	"math"
	"strings"
	"unicode/utf8"

	"gitlab-mcp/internal/render/joblog"
	"gitlab-mcp/internal/textutil"
)

const sectionNameSize = 40

// maxLog bounds the part of a log that is held in memory when the result's size is not bounded.
const maxLog = 32 << 20

// LogText returns the cleaned lines that a query asks for, and whether those are all that it would find in the log.
func LogText(r io.Reader, q joblog.Query) (text string, whole bool, err error) {
	if q.Search == "" && q.TailLines == 0 {
		q.TailLines = math.MaxInt32
	}
	excerpt, err := joblog.Read(r, q, 0, maxLog)
	return excerpt.Text, excerpt.Next == 0, err
}

// Log renders the tail of a job's log, or the lines that match a search. See [joblog.Read] for what the offset means.
func Log(r io.Reader, q joblog.Query, o Options) (Output, error) {
	room := min(o.room(), maxLog)
	excerpt, err := joblog.Read(r, q, max(o.Offset, 0), room-100)
	if err != nil {
		return Output{}, err
	}
	aside := logAside(excerpt, q, o.Offset)
	room -= len(aside)
	show := Quote
	if o.JSON {
		show = jsonString
	}
	// Escapes and long fences take room that the reader could not know of.
	for len(show(excerpt.Text)) > room && (q.Search == "" || excerpt.FirstLine < excerpt.LastLine) {
		excerpt = trimExcerpt(excerpt, q.Search != "")
	}
	summary := aside + logSummary(excerpt, q, o.Offset)
	switch {
	case o.JSON && excerpt.Next > 0:
		o.notify(summary)
		return Output{Text: o.cutEnvelope(show(excerpt.Text), "", excerpt.Next)}, nil
	case o.JSON:
		o.notify(summary)
		return Output{Text: o.envelope(show(excerpt.Text), "", nil)}, nil
	case excerpt.Text == "":
		return Output{Text: o.frame("", summary)}, nil
	case excerpt.Next > 0:
		summary += " " + o.rest(excerpt.Next)
	}
	return Output{Text: o.frame(show(excerpt.Text), summary)}, nil
}

// trimExcerpt leaves more for the next call: the last line of a search, or the start of a tail.
func trimExcerpt(e joblog.Excerpt, searched bool) joblog.Excerpt {
	if !searched {
		dropped := textutil.Head(e.Text, len(e.Text)/10+utf8.UTFMax)
		if end := strings.LastIndexByte(dropped, '\n'); end >= 0 {
			dropped = dropped[:end+1]
		}
		e.Text, e.Next, e.FirstLine = e.Text[len(dropped):], e.Next+len(dropped), e.FirstLine+strings.Count(dropped, "\n")
		return e
	}
	return e.WithoutLastLine()
}

// logAside says that only a range of the log was read, or else how long its sections took.
func logAside(e joblog.Excerpt, q joblog.Query, offset int) string {
	if q.Slice {
		return "Only the range of byte_offset and byte_limit was read, and lines count from its start. "
	}
	if offset > 0 || len(e.Sections) == 0 {
		return ""
	}
	times := make([]string, len(e.Sections))
	for i, section := range e.Sections {
		took := section.Took.String()
		if section.Open {
			took = "not ended"
		}
		times[i] = textutil.Clip(section.Name, sectionNameSize) + " " + took
	}
	return "Sections: " + strings.Join(times, ", ") + ". "
}

func logSummary(e joblog.Excerpt, q joblog.Query, offset int) string {
	if q.Search == "" {
		what := "log"
		if q.Slice {
			what = "range"
		}
		switch lines := fmt.Sprintf("Lines %d-%d", e.FirstLine, e.LastLine); {
		case e.Text == "" && q.Slice:
			return "The range is empty: the log may end before it."
		case e.Text == "":
			return "The log is empty: the job may not have started, or its log was erased."
		case e.Next == 0 && offset <= 0:
			return lines + ", the whole " + what + "."
		case e.Next == 0:
			return lines + ", the start of the " + what + "."
		case offset <= 0:
			return lines + ", the end of the " + what + ". Use search to find a line, or go back for the earlier part."
		default:
			return lines + ". An earlier part remains."
		}
	}
	summary := textutil.Count(e.Matches, "matching line")
	if offset > 0 {
		summary += fmt.Sprintf(" after line %d", offset)
	}
	if e.Next > 0 {
		summary += fmt.Sprintf(", cut after line %d.", e.LastLine)
	} else {
		summary += ", no more."
	}
	if e.Shortened {
		summary += " … marks a shortened line; without search, lines are whole."
	}
	return summary
}
