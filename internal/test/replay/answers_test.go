package replay_test

import (
	"slices"
	"strings"
	"testing"

	"gitlab-mcp/internal/test/replay"
)

// says checks the text of a call. What follows "not:" must be absent.
func says(t *testing.T, call replay.Call, got replay.Result, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		text, absent := strings.CutPrefix(want, "not:")
		if strings.Contains(got.Text, text) == absent {
			t.Errorf("%s: want %q in:\n%s", call, want, got.Text)
		}
	}
}

// The accepted hashes only show that an answer changed. These say what it must hold.
func TestRecordedCallsSayWhatIsSo(t *testing.T) {
	for line, wanted := range map[int][]string{
		// Merge requests and repositories
		1886: {"The head is 362ff7e233563d3e8b7331c665da7d6ba6ef57f0"},
		1900: {"Pipeline 133 failed", "not:Ready to merge"},
		5648: {"It has conflicts with main", "stops at conflicts"},
		5658: {"Auto-merge is set.", "not:auto_merge: true"},
		5662: {"needs a pipeline that can still pass", "not:Ready to merge"},
		5687: {"nothing that was asked for took effect", `holds "merged"`},
		5705: {"nothing that was asked for took effect", "Developer role"},
		5916: {"in Git LFS"},
		5946: {"generate: true"},
		5958: {"is a submodule, at its commit 6b0866cf8b348ef7703f81fc5b642993d2eef778", "not:0 lines"},
		5966: {"repository.get_template", "not:no such API route"},
		5967: {"repository.get_template", "not:no such API route"},
		6022: {"a comment on the whole commit"},
		6066: {"branch.unprotect and then protect"},

		// CI and releases
		1650: {"unknown keys: scrpt"},
		1676: {"Configuration error in pipeline 94", "unknown keys: scrpt"},
		1686: {"downstream_pipeline_creation_failed"},
		1689: {"test_fail_0", "test_fail_4", "test_i"},
		1697: {"Only the range", "not:the whole log"},
		1700: {"would have been empty"},
		1841: {"token of a running CI job"},
		1848: {"only one level"},
		2022: {"not:REDACTED"},
		2036: {"a ref that does not exist"},
		2213: {"[Done.", "not:```"},
		2220: {"when the state is locked"},
		2254: {"give milestone_ids"},
		2262: {"Hello"},

		// Planning
		2948: {"Names are case-sensitive"},
		2950: {`each of ["BUG","bug"]`},
		2962: {"also took off the earlier assignees"},
		3046: {"project: plan.group-e130e/sub/app.web-14422 (id 315)", "not:project."},
		3109: {"id: 1018", "Edited"},
		3110: {"need the Premium tier"},
		3187: {"leaves out the projects of subgroups"},
		3188: {"a group's milestone needs group_id"},
		3206: {"wiki_page_meta_id: 56"},
		3239: {`the file "dir/c.é.txt"`, "snippet.raw_file reads any"},
		3358: {"| Rounding task |", "not:pageInfo"},
		3360: {"| Rounding is off |", "not:Continue"},
		3375: {"with the api scope"},
	} {
		call := replay.Load(t).Line(t, line)
		says(t, call, start(t, call, readScript(t, call.Area)).Run(call), wanted...)
	}
}

// These need a reply that was not recorded.
func TestChangedCallsSayWhatIsSo(t *testing.T) {
	line := func(number int) replay.Call { return replay.Load(t).Line(t, number) }
	made := func(action string, params map[string]any) replay.Call {
		return replay.Call{Action: action, Params: params, Env: map[string]string{"GITLAB_TIER": "free", "GITLAB_PROJECT": "7"}}
	}
	for _, test := range []struct {
		call  replay.Call
		reply replay.Reply
		want  string
	}{
		{line(3355), reply("GET /projects/*/repository/commits/nope", 404, `{"message":"404 Commit Not Found"}`), "ref names no branch"},
		{line(1848), replay.Reply{Request: "GET /projects/*/jobs/211/artifacts/tree", Status: 200, Text: `[{"path":"a","type":"file"}]`}, "not:one level"},
		{line(2961), replay.Reply{Request: "POST /api/graphql", Containing: "workItemCreate", Status: 200,
			Text: `{"data":{"workItemCreate":{"errors":[],"workItem":{"iid":"6","title":"T","widgets":[{"assignees":{"nodes":[]}}]}}}}`},
			`assignee_ids: asked for ["plan-outsider-131cb"], but GitLab holds none`},
		{made("pipeline.list", map[string]any{"yaml_errors": true}), reply("GET /projects/7/pipelines", 200, `[]`), "use pipeline.diagnose"},
		{made("pipeline.get", map[string]any{"pipeline_id": "gid://gitlab/Note/90"}), replay.Reply{}, "Nothing was sent"},
		{made("snippet.raw_file", map[string]any{"web_url": replay.URL + "/a/b/-/snippets/20/raw/main/dir/c.txt"}),
			replay.Reply{Request: "GET /projects/*/snippets/20/files/main/dir%2Fc.txt/raw", Status: 200, Text: "second file"}, "second file"},
		{made("repository.edit_files", map[string]any{"branch": "b", "commit_message": "m",
			"edits": []map[string]string{{"file_path": "lib", "old_text": "a", "new_text": "b"}}}),
			reply("GET /projects/7/repository/files/lib", 200, `{"size":0,"encoding":"base64","content":"","blob_id":"`+strings.Repeat("a", 40)+`"}`),
			"repository.update_submodule"},
	} {
		s := start(t, test.call, readScript(t, "plan"))
		s.Script(test.reply)
		says(t, test.call, s.Run(test.call), test.want)
	}
}

func TestRecordedCallsReachTheRouteThatWorks(t *testing.T) {
	for line, want := range map[int]string{
		3290: "/projects/343/snippets/22/user_agent_detail", 5948: "/repository/archive.zip", 5954: "%2Eapp-ec779/snapshot",
	} {
		call := replay.Load(t).Line(t, line)
		got := start(t, call, readScript(t, call.Area)).Run(call)
		if !slices.ContainsFunc(got.Requests, func(r replay.Request) bool { return strings.HasSuffix(r.Path, want) }) {
			t.Errorf("%s: %s is not among %v", call, want, got.Requests)
		}
	}
}
