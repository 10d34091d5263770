package doctor

import (
	"fmt"
	"strings"

	"gitlab-mcp/internal/textutil"
)

// Result is how a check ended.
type Result string

// The results. Only [Failed] makes the command fail.
const (
	OK      Result = "ok"
	Warning Result = "warn"
	Failed  Result = "FAIL"
	Skipped Result = "skip"
)

// Check is one finding. A failure's or a warning's detail ends with what to do.
type Check struct {
	Name   string
	Result Result
	Detail string
}

// Section is the checks of the settings, or of one instance.
type Section struct {
	Title  string
	Checks []Check
}

func (s *Section) add(name string, result Result, format string, arguments ...any) {
	s.Checks = append(s.Checks, Check{name, result, fmt.Sprintf(format, arguments...)})
}

func (s *Section) skip(reason string, names ...string) {
	for _, name := range names {
		s.add(name, Skipped, "%s", reason)
	}
}

// Report is everything that was checked.
type Report []Section

// Failures counts the failed checks.
func (r Report) Failures() (count int) {
	for _, section := range r {
		for _, check := range section.Checks {
			if check.Result == Failed {
				count++
			}
		}
	}
	return count
}

// String gives each check one line.
func (r Report) String() string {
	var text strings.Builder
	for i, section := range r {
		if i > 0 {
			text.WriteString("\n")
		}
		text.WriteString(section.Title + "\n")
		for _, check := range section.Checks {
			// Folding keeps a server's words from moving the cursor or posing as another check.
			fmt.Fprintf(&text, "  %-4s  %-8s  %s\n", check.Result, check.Name, textutil.Fold(check.Detail))
		}
	}
	return text.String()
}
