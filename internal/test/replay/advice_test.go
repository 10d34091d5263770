package replay_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"gitlab-mcp/internal/test/golden"
	"gitlab-mcp/internal/test/replay"
)

func reply(request string, status int, body string) replay.Reply {
	return replay.Reply{Request: request, Status: status, Body: json.RawMessage(body)}
}

func projectWith(fields string) replay.Reply {
	return reply("GET /projects/*", 200, `{"id":7,"path_with_namespace":"acme/app",`+fields+`}`)
}

func roleInProject(level int) replay.Reply {
	r := reply("POST /api/graphql", 200, fmt.Sprintf(`{"data":{"project":{"maxAccessLevel":{"integerValue":%d}}}}`, level))
	r.Containing = "maxAccessLevel"
	return r
}

func roleInGroup(level int) replay.Reply {
	return reply("GET /groups/*/members/all/*", 200, fmt.Sprintf(`{"access_level":%d}`, level))
}

func scopes(name string) replay.Reply {
	return reply("GET /personal_access_tokens/self", 200, `{"scopes":["`+name+`"]}`)
}

// The recording predates the reads that find evidence, so their answers are scripted.
func TestASampleOfEveryKindOfRefusal(t *testing.T) {
	user, active := reply("GET /user", 200, `{"id":271,"username":"caller"}`), projectWith(`"archived":false`)
	type evidence = []replay.Reply
	var out strings.Builder
	for _, sample := range []struct {
		kind     string
		line     int
		evidence evidence
	}{
		{"an administrator's route", 30, nil},
		{"a role that is too low", 3558, evidence{active, roleInProject(30)}},
		{"a role that is too low in a group", 2431, evidence{user, roleInGroup(10)}},
		{"a role that cannot be read", 3558, nil},
		{"no evidence at all", 3746, nil},
		{"an archived project", 3746, evidence{projectWith(`"archived":true`)}},
		{"a project that awaits deletion", 3751, evidence{projectWith(`"marked_for_deletion_on":"2026-12-25"`)}},
		{"a feature that is off", 3746, evidence{projectWith(`"issues_access_level":"disabled"`)}},
		{"the last owner", 2351, evidence{user, roleInGroup(50), active, roleInProject(50)}},
		{"a protected branch", 5892, evidence{active, roleInProject(30)}},
		{"a push by a stranger", 5894, evidence{active, roleInProject(0)}},
		{"a merge request by a stranger", 5701, evidence{active, roleInProject(0)}},
		{"a lint by a reporter", 1662, evidence{active, roleInProject(20)}},
		{"a 403 with a reason", 2821, nil},
		{"a blocked account", 6176, nil},
		{"a 401 for a valid token", 2434, evidence{user}},
		{"a 401 for a second approval", 5589, evidence{user}},
		{"an expired token", 6162, nil},
		{"an expired token in GraphQL", 6164, evidence{reply("GET /user", 401, `{"error":"invalid_token","error_description":"Token is expired."}`)}},
		{"a write with read_api", 6186, nil},
		{"a read with read_user", 6193, nil},
		{"a mutation with read_api", 6191, evidence{scopes("read_api")}},
		{"a query with read_user", 6195, evidence{scopes("read_user")}},
		{"a mutation by a guest", 3117, evidence{scopes("api"), roleInProject(10)}},
		{"a fine-grained token", 6209, nil},
		{"a paid route on Community Edition", 239, nil},
		{"a feature flag", 34, nil},
		{"a project without its group", 3562, evidence{reply("GET /projects/*", 404, `{"message":"404 Project Not Found"}`)}},
		{"a hidden group", 2411, nil},
		{"an unknown iid", 5745, nil},
		{"a renamed project in GraphQL", 3125, evidence{projectWith(`"archived":false`)}},
		{"a misspelt field in GraphQL", 3368, nil},
		{"introspection", 3372, nil},
		{"an unknown folder", 5935, nil},
		{"an unknown end of a range", 5938, nil},
		{"a change of nothing", 3547, nil},
		{"a merge without sha", 1886, nil},
		{"a suggestion that cannot be applied", 5563, nil},
		{"a lock that another holds", 2221, nil},
		{"an object that has a list", 1968, nil},
		{"an unknown ref", 5889, nil},
		{"an empty repository", 5987, evidence{projectWith(`"empty_repo":true`)}},
		{"a 404 that is a duplicate", 2910, nil},
		{"an inherited member", 2345, nil},
		{"a parameter that this edition lacks", 74, nil},
		{"a value that GitLab names", 2856, nil},
		{"a secret that is also one of our words", 1952, nil},
		{"a conflict", 5739, nil},
		{"a rate limit", 140, nil},
		{"a failed write", 3681, nil},
	} {
		call := replay.Load(t).Line(t, sample.line)
		if sample.line == 1952 {
			call = call.With("value", "request")
		}
		s := start(t, call, readScript(t, call.Area))
		s.Script(reply("GET /projects/*", 418, `{}`), reply("GET /user", 418, `{}`)) // only the sample's evidence counts
		s.Script(sample.evidence...)
		got := s.Run(call)
		if got.OK {
			t.Errorf("%s succeeded", call)
		}
		fmt.Fprintf(&out, "## %s\n%s\n\n", sample.kind, got.Text)
	}
	golden.Check(t, "refusals.txt", out.String())
}

func TestEvidenceCostsTwoReadsHoweverManyTargetsFail(t *testing.T) {
	s := replay.Start(t, replay.Call{}, "GITLAB_TIER=free")
	s.Script(reply("GET /projects/*/hooks/*", 403, `{"message":"403 Forbidden"}`), projectWith(`"archived":false`), roleInProject(30))
	targets := []map[string]int{{"hook_id": 1}, {"hook_id": 2}, {"hook_id": 3}}
	got := s.Run(replay.Call{Action: "project.get_hook", Params: map[string]any{"project_id": "7", "each": targets}})
	if len(got.Requests) != 3+2 || !strings.Contains(got.Text, "Your role in this project: Developer") {
		t.Errorf("got %v and %s", got.Requests, got.Text)
	}
}

func TestAnEmptyListSaysWhyWhenThatIsKnown(t *testing.T) {
	empty, commit := reply("GET /*/*/*", 200, `[]`), "GET /projects/*/repository/commits/*"
	for _, test := range []struct {
		action   string
		params   map[string]any
		evidence replay.Reply
		want     string
	}{
		{"commit.list", map[string]any{"project_id": "7", "ref_name": "nope"}, reply(commit, 404, `{"message":"404 Commit Not Found"}`), "ref_name names no branch"},
		{"commit.list", map[string]any{"project_id": "7", "ref_name": "main"}, reply(commit, 200, `{"id":"a"}`), "[No items.]"},
		{"issue.list", map[string]any{"project_id": "7"}, projectWith(`"issues_access_level":"disabled"`), "Issues are turned off"},
		{"issue.list", map[string]any{"project_id": "7"}, projectWith(`"issues_access_level":"enabled"`), "[No items.]"},
		{"group.projects", map[string]any{"group_id": "acme"}, empty, "include_subgroups"},
	} {
		s := replay.Start(t, replay.Call{}, "GITLAB_TIER=free")
		s.Script(empty, reply("GET /projects/*/repository/commits", 200, `[]`), test.evidence)
		got := s.Run(replay.Call{Action: test.action, Params: test.params})
		if !got.OK || !strings.Contains(got.Text, test.want) || test.want[0] == '[' && strings.TrimSpace(got.Text) != test.want {
			t.Errorf("%s %v: got %q, want %q", test.action, test.params, got.Text, test.want)
		}
	}
}

func TestRecordedAnswersShowWhatWasAsked(t *testing.T) {
	for line, want := range map[int]string{
		29: "No report has been made", 70: "after_sign_up_text: Bienvenue à bord\n[More", 2093: "No such version",
		2222: "[Done.", 2495: "statistics.storage_size", 2805: "cost centre", 2822: "[Done.", 3111: "database ids",
		3358: `Continue with {"after":"eyJj`, 3540: "container_expiration_policy.keep_n: 5", 3579: "ignored order_by",
		3580: "statistics.storage_size", 3638: "custom_attributes", 3714: "import_status: scheduled", 3793: "with success (200)",
		2513: "shared_with_groups", 2536: "http_url_to_repo", 2480: "| archived |", 201: "1 means finished", 2402: "only a whole address",
		3093: "include_descendants", 5962: "| mit | MIT License |", 6004: "stats.additions",
		6007: "names no branch", 6095: "branch.protections",
	} {
		call := replay.Load(t).Line(t, line)
		if got := start(t, call, readScript(t, call.Area)).Run(call); !got.OK || !strings.Contains(got.Text, want) {
			t.Errorf("%s: %q is not in:\n%s", call, want, got.Text)
		}
	}
}

func TestSlipsAndLimitsGetAdviceThatCanBeFollowed(t *testing.T) {
	for _, test := range []struct {
		action string
		params map[string]any
		reply  replay.Reply
		want   string
	}{
		{"ci.get_variable", map[string]any{"key": "A", "environment_scope": "x"}, replay.Reply{}, `did you mean "filter.environment_scope"`},
		{"issue.list", map[string]any{"page": 9000}, reply("GET /projects/7/issues", 405,
			`{"error":"Offset pagination has a maximum allowed offset of 50000"}`), "pagination: keyset"},
		{"issue.create", map[string]any{"title": "T"}, reply("POST /projects/7/issues", 405,
			`{"message":"Non GET methods are not allowed for moved projects"}`), "git remote set-url"},
		{"merge_request.list", map[string]any{"extra": map[string]any{"not[approved_by_usernames][]": "a"}}, replay.Reply{}, "otherwise remove it"},
		{"environment.deployments", map[string]any{}, reply("GET /projects/7/deployments", 200, `[{"id":1}]`), "The oldest come first"},
		{"project.languages", map[string]any{}, reply("GET /projects/7/languages", 200, `{}`), "detected no language"},
		{"project.get", map[string]any{"statistics": true}, projectWith(`"archived":false`), "only from the Reporter role"},
		{"job.download_artifact", map[string]any{"job_id": 1, "artifact_path": "a.json", "select": []string{"kept"}},
			reply("GET /projects/7/jobs/1/artifacts/*", 200, `{"left":2,"kept":1}`), "kept: 1"},
	} {
		s := replay.Start(t, replay.Call{}, "GITLAB_TIER=free")
		s.Script(test.reply)
		test.params["project_id"] = "7"
		if got := s.Run(replay.Call{Action: test.action, Params: test.params}); !strings.Contains(got.Text, test.want) {
			t.Errorf("%s: %q is not in:\n%s", test.action, test.want, got.Text)
		}
	}
}

// With the tier set, the edition is unknown, so regex is sent rather than refused.
func TestAnIgnoredRegexIsTold(t *testing.T) {
	call := replay.Load(t).Line(t, 3356)
	call.Env = map[string]string{"GITLAB_TIER": "free"}
	if got := start(t, call, readScript(t, call.Area)).Run(call); !got.OK || !strings.Contains(got.Text, "ignores regex") {
		t.Error(got.Text)
	}
}

func TestRecordedRefusalsLeadSomewhere(t *testing.T) {
	for line, want := range map[int]string{
		2353: "direct roles in all its subgroups and projects", 2533: "lose their visibility", 3535: "a topic that is not ASCII",
		3851: "Only a group's packages", 4166: "add this id to the setting", 4174: "add this id to the setting",
	} {
		call := replay.Load(t).Line(t, line)
		if got := start(t, call, readScript(t, call.Area)).Run(call); got.OK || !strings.Contains(got.Text, want) {
			t.Errorf("%s: %q is not in:\n%s", call, want, got.Text)
		}
	}
}
