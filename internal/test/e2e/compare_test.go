package e2e

import (
	"fmt"
	"strings"
	"testing"

	"gitlab-mcp/internal/test/gitlabtest"
)

func TestCompareShowsARangeAndKeepsGitLabsKeys(t *testing.T) {
	d, gitlab := newDesk(t)
	refuses := func(id string, params fields, want string) {
		t.Helper()
		request := d.request(id, params)
		if got := d.Call(request.Name, request.Arguments); !got.IsError || !strings.Contains(got.Text, want) {
			t.Errorf("no refusal with %q: %s", want, got.Text)
		}
	}
	release := fields{"from": "release:latest", "to": "main"}
	d.do("repository.compare", release, "is v1.0.0", "!3 Add a usage guide", "## added docs/usage.md", "1 +# Usage")
	data := d.data("repository.compare", release)
	if got := data.Get("[compare_timeout,commits.#,diffs.0.new_path,merge_requests.#.iid]").Raw; got != `[false,2,"docs/usage.md",[3]]` {
		t.Errorf("the data has %s", got)
	}
	lacks(t, d.do("repository.compare", fields{"from": "main", "to": "feature/discounts", "paths": []string{"docs"}}, "1 file,"), "cart.go", "!3")
	d.do("repository.compare", fields{"from": "main", "to": "v1.0.0"}, "no commits", "swap")
	refuses("repository.compare", fields{"from": "main", "to": "nope"}, `to is "nope"`)

	const deployments = "GET /projects/:id/deployments"
	gitlab.Reply(deployments, 200, fmt.Sprintf(`[{"id":9,"sha":%q}]`, gitlab.Project.Head("v1.0.0").ID))
	deployed := fields{"from": "environment:production", "to": "main"}
	d.do("repository.compare", deployed, "by deployment 9", "docs/usage.md")
	gitlab.Reply(deployments, 200, `[]`)
	refuses("repository.compare", deployed, "environment.list")
}

func TestCompareListsABigRangeAndRebuildsCollapsedFiles(t *testing.T) {
	d, gitlab := newDesk(t)
	base, files := gitlab.Project.Head("main").ID, gitlabtest.Files{"big.txt": strings.Repeat("a collapsed line\n", 2000)}
	for i := range 100 {
		files[fmt.Sprintf("src/f%03d", i)] = strings.Repeat("a line of a small file\n", 20)
	}
	gitlab.Project.Commit(gitlab.Me, "big", "Big", files)
	gitlab.Reply("GET /projects/:id/repository/merge_base", 200, `{"id":"`+base+`"}`)
	d.do("repository.compare", fields{"from": "main", "to": "big"}, "101 files", "\nadded src/f099 +20 -0\n", "name it in paths", `"skip_files":`)
	d.do("repository.compare", fields{"from": "main", "to": "big", "skip_files": 100}, "from file 101 of 101", "## added src/f099")
	d.do("repository.compare", fields{"from": "main", "to": "big", "paths": []string{"big.txt"}}, "+2000 -0", "1 +a collapsed line")
}
