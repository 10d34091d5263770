package mergerequest

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"gitlab-mcp/internal/engine/policy"
	"gitlab-mcp/internal/test/gitlabtest"
)

func (r *rig) serveFiles(count, lines, pageSize int) {
	files := make([]string, count)
	for i := range files {
		files[i] = fmt.Sprintf(`{"old_path":"d%d/f%d","new_path":"d%[1]d/f%[2]d","collapsed":false,"diff":%q}`,
			i%2, i, "@@ -0,0 +1,10 @@\n"+numbered("+line", lines))
	}
	r.edit("GET"+one, func(mr map[string]any) { mr["changes_count"] = fmt.Sprint(count) })
	r.serve("GET"+one+"/diffs", files, pageSize)
}

// costs checks that following an answer to its end shows each item once, within a mean number of requests a call.
func (r *rig) costs(name, params, marker string, items int, most float64) {
	r.t.Helper()
	r.ClearRequests()
	pages, seen := r.follow(name, params), map[string]bool{}
	all := strings.Join(pages, "\n")
	for line := range strings.Lines(all) {
		if strings.HasPrefix(line, marker) {
			seen[line] = true
		}
	}
	mean := float64(len(r.Requests())) / float64(len(pages))
	r.t.Logf("%s %s: %d calls, %.2f requests a call", name, params, len(pages), mean)
	if shown := strings.Count(all, "\n"+marker); shown != items || len(seen) != items || mean > most {
		r.t.Errorf("%d items, %d distinct, of %d, at %.2f requests a call", shown, len(seen), items, mean)
	}
}

func TestABigDiffCostsRequestsInProportion(t *testing.T) {
	r := newRig(t, policy.Rules{})
	r.serveFiles(3000, 10, 100)
	r.ok("diff", ``, "3000 files, at least +6000 -0")
	r.costs("diff", ``, "## modified", 3000, 4)
	r.edit("GET"+one, func(mr map[string]any) { mr["changes_count"] = "3000+" })
	r.ok("diff", ``, "3000 files", overflowNotice)
	r.costs("diff", ``, "## modified", 3000, 4)
	r.serveFiles(600, 20, 100)
	r.costs("diff", `"paths":["d1"]`, "## modified d1", 300, 5)
	r.serveFiles(600, 25, 30)
	r.costs("diff", ``, "## modified", 600, 7)
}

func TestALongThreadListCostsRequestsInProportion(t *testing.T) {
	r := newRig(t, policy.Rules{})
	threads := make([]string, 3000)
	for i := range threads {
		threads[i] = fmt.Sprintf(`{"id":"t%d","notes":[{"id":%[1]d,"system":%t,"body":%q}]}`, i, i%10 == 0, numbered("a remark", 40))
	}
	r.serve("GET"+one+"/discussions", threads, 100)
	r.costs("threads", ``, "## comment", 2700, 4)
	r.ok("threads", `"resume_at":"500-1-0-0"`, "starts again", "## comment t1\n")
	r.fails("threads", `"resume_at":"next"`, "not from an earlier answer")
}

func TestABookmarkThatNoLongerFits(t *testing.T) {
	r := newRig(t, policy.Rules{})
	r.serveFiles(200, 20, 100)
	_, mark, _ := strings.Cut(r.ok("diff", ``), `"resume_at":`)
	mark, _, _ = strings.Cut(`"resume_at":`+mark, ",")
	r.ok("diff", mark+`,"skip_files":150`, "from file 151 of 200. Columns: old line, new line.\n## modified d0/f150 ")
	r.push(gitlabtest.Files{"a": "a\n"})
	r.Wait(time.Minute)
	r.fails("diff", mark+`,"skip_files":150`, "a push has made")
}

func TestACallFetchesNothingTwice(t *testing.T) {
	r := newRig(t, policy.Rules{})
	r.Project.Commit(r.Me, "main", "Clash", gitlabtest.Files{"cart/discount.go": "package other\n"})
	for name, params := range map[string]string{
		"overview": ``, "readiness": ``, "diff": ``, "threads": ``, "comment": `"path":"cart/cart.go","line":13,"body":"x"`,
	} {
		r.ClearRequests()
		r.ok(name, params)
		seen := map[string]bool{}
		for _, request := range r.Requests() {
			key := request.String() + request.Query.Encode()
			if seen[key] {
				t.Errorf("%s sent %s twice", name, key)
			}
			seen[key] = true
		}
	}
}
