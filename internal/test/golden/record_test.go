package golden_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	_ "gitlab-mcp/internal/cli" // so that the test cache notices a change in the binary's source
	"gitlab-mcp/internal/test/gitlabtest"
	"gitlab-mcp/internal/test/golden"
	"gitlab-mcp/internal/test/mcptest"
)

func TestMain(m *testing.M) { mcptest.Main(m) }

// unstable holds what differs between runs, and what is written in its place.
var unstable = []struct {
	pattern *regexp.Regexp
	with    string
}{
	{regexp.MustCompile(`127\.0\.0\.1:\d+`), "gitlab.test"},
	{regexp.MustCompile(`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d+Z`), "<time>"},
	{regexp.MustCompile(`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ`), "<time>"},
	{regexp.MustCompile(day(-1) + "|" + day(0) + "|" + day(1)), "<today>"}, // a run may cross midnight
	{regexp.MustCompile(`(the working directory ).+?( is not in)`), "${1}<folder>${2}"},
	{regexp.MustCompile(`(regex=\S*%7C)[A-Z2-7]{26}`), "${1}<random>"},
	{regexp.MustCompile(`(journal\.undo \{\\?"id\\?":\\?")\w+`), "${1}<entry>"},
	{regexp.MustCompile(`("requestState": ?")[^"]+`), "${1}<signed>"},
	{regexp.MustCompile(`(?i)((?:after|waited:?) )\d+ s\b`), "${1}<n> s"},
}

func day(offset int) string { return time.Now().UTC().AddDate(0, 0, offset).Format(time.DateOnly) }

// record is the text of one golden file, with the stand-in whose requests it shows.
type record struct {
	*gitlabtest.Server
	t    *testing.T
	text strings.Builder
}

func newRecord(t *testing.T) *record {
	t.Parallel()
	return &record{Server: gitlabtest.New(t), t: t}
}

func (r *record) printf(format string, values ...any) { fmt.Fprintf(&r.text, format, values...) }

// requests writes what GitLab has received since the last time. Reads between two writes are sorted, because they may
// run in parallel.
func (r *record) requests() {
	var lines []string
	sinceWrite := 0
	for _, request := range r.Requests() {
		line := "> " + request.String()
		if len(request.Query) > 0 {
			line += "?" + request.Query.Encode()
		}
		lines = append(lines, strings.TrimSpace(line+" "+string(request.Body))+"\n")
		if !reads(request) {
			sinceWrite = len(lines)
		}
		slices.Sort(lines[sinceWrite:])
	}
	r.ClearRequests()
	r.text.WriteString(strings.Join(lines, ""))
}

func reads(request gitlabtest.Request) bool {
	if request.Path == "/api/graphql" {
		return !strings.HasPrefix(gjson.GetBytes(request.Body, "query").Str, "mutation")
	}
	return request.Method == http.MethodGet || request.Method == http.MethodHead
}

func (r *record) check(name string) {
	r.t.Helper()
	text := r.text.String()
	for _, u := range unstable {
		text = u.pattern.ReplaceAllString(text, u.with)
	}
	golden.Check(r.t, name+".txt", text)
}

func encode(value any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err)
	}
	return strings.TrimSpace(text.String())
}

func hash(text string) string { return fmt.Sprintf("%.4x", sha256.Sum256([]byte(text))) }
