package pipeline

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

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
	testCounts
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
