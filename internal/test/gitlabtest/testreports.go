package gitlabtest

// TestCase is one result in a job's test report.
type TestCase struct {
	Status    string `json:"status"` // success, failed, skipped or error
	Name      string `json:"name"`
	Classname string `json:"classname"`
	File      string `json:"file"`
	Output    string `json:"system_output"`
}

func testReportRoutes() []route {
	return []route{
		on("GET"+onePipeline+"/test_report", Anyone, func(c *call) reply {
			all, suites := c.pipeline().testSuites(true)
			report := countTests(all, "total_count", "_count")
			report["test_suites"] = suites
			return success(report)
		}),
		on("GET"+onePipeline+"/test_report_summary", Anyone, func(c *call) reply {
			all, suites := c.pipeline().testSuites(false)
			return success(fields{"total": countTests(all, "count", ""), "test_suites": suites})
		}),
	}
}

// testSuites makes a suite of each job that has tests, in the pipeline and its children.
func (p *Pipeline) testSuites(withCases bool) (all []TestCase, suites []fields) {
	return p.tests(), convert(p.testedJobs(), func(j *Job) fields {
		suite := countTests(j.Tests, "total_count", "_count")
		suite["name"] = j.Name
		if withCases {
			suite["test_cases"] = j.Tests
		} else {
			suite["build_ids"] = []int{j.ID}
		}
		return suite
	})
}

func (p *Pipeline) testedJobs() []*Job {
	tested := filter(p.jobs, func(j *Job) bool { return len(j.Tests) > 0 && !j.retried })
	for _, j := range p.jobs {
		if j.Downstream != nil && j.Downstream.Source == childSource {
			tested = append(tested, j.Downstream.testedJobs()...)
		}
	}
	return tested
}

func (p *Pipeline) tests() (all []TestCase) {
	for _, j := range p.testedJobs() {
		all = append(all, j.Tests...)
	}
	return all
}

func countTests(tests []TestCase, totalKey, suffix string) fields {
	counts := fields{totalKey: len(tests)}
	for _, status := range []string{succeeded, failed, "skipped", "error"} {
		counts[status+suffix] = len(filter(tests, func(t TestCase) bool { return t.Status == status }))
	}
	return counts
}
