package mergerequest

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"gitlab-mcp/internal/engine/policy"
	"gitlab-mcp/internal/test/gitlabtest"
)

func TestWhatChangedSinceMyLastReview(t *testing.T) {
	const since = `"since":"last_review"`
	r := newRig(t, policy.Rules{})
	text := numbered("line", 40)
	edit := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(text) }
	r.open(gitlabtest.Files{"a.txt": text}, gitlabtest.Files{"a.txt": edit("line 30\n", "first\n"), "seen.txt": "seen\n", "dropped.txt": "x\n"})
	r.fails("diff", since, "have not commented")
	reviewed := r.head()
	r.ok("submit_review", `"summary":"Seen."`)
	r.ok("diff", since, "no push after it", "0 files")

	r.push(gitlabtest.Files{"a.txt": edit("line 30\n", "second\n"), "dropped.txt": gitlabtest.Deleted})
	r.ok("diff", since, "since "+reviewed, "2 files", "30    -first\n", "30 +second\n", "deleted dropped.txt", "not:seen.txt")
	page := fmt.Sprintf(`"web_url":"%s/diffs?start_sha=%s"`, r.mr.WebURL, reviewed)
	r.ok("diff", page, "since "+reviewed, "2 files")

	r.Project.Commit(r.Me, "main", "Other work", gitlabtest.Files{"a.txt": "theirs\n" + text, "theirs.txt": "theirs\n"})
	r.ok("rebase", ``)
	r.ok("get", ``)
	r.Wait(time.Minute)
	r.ok("diff", since, "without what came from the target", "2 files", "30    -first\n", "31 +second\n", "deleted dropped.txt",
		"not:seen.txt", "not:theirs", "not:line 30")
	r.ok("diff", `"since":"`+reviewed[:8]+`","paths":["a.txt"]`, "1 file, +1 -1")
	r.fails("diff", `"since":"yesterday"`, "The latest versions are")

	_, version, _ := strings.Cut(r.ok("diff", since), "(version ")
	version, _, _ = strings.Cut(version, ")")
	r.ok("diff", fmt.Sprintf(`"web_url":"%s/diffs?diff_id=%s"`, r.mr.WebURL, version), "at "+reviewed, "an earlier version", "+first")
	r.fails("diff", `"version_id":1`, "no version 1")
}
