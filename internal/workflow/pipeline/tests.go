package pipeline

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/textutil"
	"gitlab-mcp/internal/workflow/compose"
)

type testCounts struct {
	Total   int `json:"total_count"`
	Passed  int `json:"success_count"`
	Failed  int `json:"failed_count"`
	Errors  int `json:"error_count"`
	Skipped int `json:"skipped_count"`
}

type testReport struct {
	Suites []struct {
		testCounts
		Name  string  `json:"name"`
		Time  float64 `json:"total_time"`
		Error string  `json:"suite_error"`
		Cases []struct {
			failedTest
			Status       string `json:"status"`
			SystemOutput string `json:"system_output"`
			StackTrace   string `json:"stack_trace"`
		} `json:"test_cases"`
	} `json:"test_suites"`
}

type failedTest struct {
	Suite     string `json:"suite"`
	Classname string `json:"classname,omitempty"`
	Name      string `json:"name"`
	File      string `json:"file,omitempty"`
	Output    string `json:"output,omitempty"`
	// Recent counts the test's failures on the default branch in the last 14 days.
	Recent struct {
		Count  int    `json:"count"`
		Branch string `json:"base_branch,omitempty"`
	} `json:"recent_failures,omitzero"`
}

// suiteError is a test report that GitLab could not parse.
type suiteError struct {
	Suite string `json:"suite"`
	Error string `json:"error"`
}

func testFailed(status string) bool { return status == failed || status == "error" }

func (r *testReport) failures() (tests []failedTest, broken []suiteError) {
	for _, suite := range r.Suites {
		if suite.Error != "" {
			broken = append(broken, suiteError{suite.Name, suite.Error})
		}
		for _, test := range suite.Cases {
			if testFailed(test.Status) {
				test.Suite, test.Output = suite.Name, textutil.Clip(test.SystemOutput+test.StackTrace, testOutputSize)
				tests = append(tests, test.failedTest)
			}
		}
	}
	return tests, broken
}

// writeTests shows the reports that could not be parsed, and the first failed tests with their output.
func writeTests(out *strings.Builder, tests []failedTest, broken []suiteError, limit int) {
	for _, suite := range broken[:min(len(broken), maxRows)] {
		fmt.Fprintf(out, "\nThe test report of %s could not be parsed, so its tests are missing: %s\n", name(suite.Suite), compose.Line(suite.Error, testOutputSize))
	}
	writeRest(out, len(broken)-maxRows)
	if len(tests) == 0 {
		return
	}
	fmt.Fprintf(out, "\n## Failed tests (%d)\n", len(tests))
	for _, test := range tests[:min(len(tests), limit)] {
		places := slices.DeleteFunc([]string{test.Suite, test.Classname, test.File}, func(p string) bool { return p == "" })
		fmt.Fprintf(out, "Test %s (%s)", name(test.Name), name(strings.Join(places, ", ")))
		if recent := test.Recent; recent.Count > 0 {
			fmt.Fprintf(out, ", which failed %s on %s in the last 14 days", textutil.Count(recent.Count, "time"), name(cmp.Or(recent.Branch, "the default branch")))
		}
		out.WriteString("\n")
		if test.Output != "" {
			out.WriteString(render.Quote(strings.TrimRight(test.Output, "\n") + "\n"))
		}
	}
}

// showTestReport puts the failed tests before GitLab's suites, in which they may follow thousands that passed.
func showTestReport(ctx context.Context, _ *engine.Call, _ struct{}, send engine.Send) (engine.Answer, error) {
	var whole struct {
		Time float64 `json:"total_time"`
		testCounts
		Failures []failedTest    `json:"failed_tests"`
		Suites   json.RawMessage `json:"test_suites"`
	}
	if err := send(ctx, nil, &whole); err != nil {
		return engine.Answer{}, err
	}
	var report testReport
	_ = json.Unmarshal(whole.Suites, &report.Suites) // a field of another type stays zero
	tests, broken := report.failures()
	whole.Failures = append([]failedTest{}, tests...)
	var out strings.Builder
	if whole.Total == 0 {
		out.WriteString("No test results. They come from the JUnit reports that finished jobs upload.\n")
	} else {
		fmt.Fprintf(&out, "%s: %d failed, %d with an error, %d skipped, %d passed.\n",
			textutil.Count(whole.Total, "test"), whole.Failed, whole.Errors, whole.Skipped, whole.Passed)
	}
	writeTests(&out, tests, broken, len(tests))
	var rows [][]string
	for _, suite := range report.Suites {
		counts := compose.Map([]int{suite.Total, suite.Failed, suite.Errors, suite.Skipped}, strconv.Itoa)
		rows = append(rows, slices.Concat([]string{suite.Name}, counts, []string{fmt.Sprintf("%.1f", suite.Time)}))
	}
	if len(rows) > 0 {
		out.WriteString("\n## Suites\n" + render.Table([]string{"suite", "tests", "failed", "errors", "skipped", "seconds"}, rows))
		out.WriteString("[Every case, with its whole output, is under test_suites.test_cases: use select or output json.]\n")
	}
	return engine.Answer{Data: whole, Text: out.String()}, nil
}
