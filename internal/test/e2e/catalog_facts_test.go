package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"

	"gitlab-mcp/generated"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/catalog/search"
)

// Each call is one that GitLab takes. The request that it makes, or its answer, must hold the text.
func TestCallsReachGitLabAsItWantsThem(t *testing.T) {
	r := newRig(t, "GITLAB_TIER=free")
	paid := newRig(t)
	const p, g = `{"confirm":true,"project_id":"7",`, `{"confirm":true,"group_id":"8",`
	for _, c := range []struct {
		on                  *rig
		id, arguments, want string
	}{
		{r, "merge_request.list", p + `"author_id":1,"assignee_username":["a"]}`, "author_id=1"},
		{r, "environment.deployment_merge_requests", p + `"deployment_id":1,"author_id":1,"assignee_username":["a"]}`, "author_id=1"},
		{r, "ci.publish_component", p + `"version":"1.0","metadata":{"a":1}}`, `"version":"1.0"`},
		{r, "ci.publish_component", p + `"extra":{"version":"1.0","b":2},"metadata":{"a":1}}`, `"b":2,"metadata":{"a":1},"version":"1.0"`},
		{r, "search.issues", p + `"search":"a","extra":{"sort":"asc"}}`, "sort=asc"},
		{paid, "dependency.create_export", p + `"export_type":"cyclonedx_1_6_json"}`, `:"cyclonedx_1_6_json"`},
		{r, "job.download_artifact_by_ref", p + `"ref_name":"a","artifact_path":"b","job":"c","search_recent_successful_pipelines":true}`, "pipelines=true"},
		{r, "package.create_distribution", p + `"codename":"a","version":"12"}`, `"version":"12"`},
		{r, "issue.add_time_spent", p + `"issue_iid":1,"duration":"1h","summary":"a"}`, `"summary":"a"`},
		{r, "merge_request.add_time_spent", p + `"merge_request_iid":1,"duration":"1h","summary":"a"}`, `"summary":"a"`},
		{paid, "member.add", p + `"user_id":"1","access_level":30,"member_role_id":4}`, `"member_role_id":4`},
		{r, "project.delete", p + `"permanently_remove":true,"full_path":"a/b"}`, "permanently_remove=true"},
		{r, "group.delete", g + `"permanently_remove":true,"full_path":"a/b"}`, "full_path=a%2Fb"},
		{r, "search.issues", p + `"search":"a","order_by":"created_at","sort":"asc"}`, "sort=asc"},
		{r, "group.projects", g + `"topic":"go"}`, "topic=go"},
		{r, "milestone.list", g + `"containing_date":"2026-01-02"}`, "containing_date=2026-01-02"},
		{r, "merge_request.create_discussion", p + `"merge_request_iid":1,"body":"a","commit_id":"abc"}`, `"commit_id":"abc"`},
		{r, "package.image_tags", p + `"repository_id":1,"pagination":"keyset","last":"v1"}`, "last=v1"},
		{r, "branch.protect", p + `"name":"a","allowed_to_push":[{"deploy_key_id":1}]}`, `[{"deploy_key_id":1}]`},
		{paid, "branch.update_protection", p + `"name":"a","allowed_to_push":[{"id":1,"_destroy":true}]}`, `"_destroy":true`},
		{r, "tag.protect", p + `"name":"a","allowed_to_create":[{"deploy_key_id":1}]}`, `[{"deploy_key_id":1}]`},
		{r, "group.list", `{"marked_for_deletion_on":"2026-01-02"}`, "marked_for_deletion_on=2026-01-02"},
		{r, "package.pipelines", p + `"package_id":1,"max_items":50}`, "per_page=20"},
		{r, "project.hook_events", p + `"hook_id":1,"per_page":100}`, "per_page=20"},
		{r, "import_export.download_relation", p + `"relation":"issues","batched":false}`, "download?relation=issues"},
		{r, "member.copy", p + `"source_project_id":5}`, "/import_project_members/5"},
		{r, "member.copy", p + `"target_project_id":5}`, "/import_project_members/5"},
		{r, "access.revoke_any_token", `{"confirm":true,"token":"leaked"}`, `DELETE /admin/token?{"token":"leaked"}`},
		{r, "package.upload_model_file", p + `"model_version_id":"3","file_name":"a/b.bin","file":{"content":"x"}}`, "/ml_models/3/files/a/b.bin?x"},
		{r, "package.download_model_file", p + `"model_version_id":"3","file_name":"b.bin"}`, "GET /projects/7/packages/ml_models/3/files/b.bin"},
		{paid, "package.maven_registries", `{"group_id":"8"}`, "GET /groups/8/-/virtual_registries/packages/maven/registries"},
		{paid, "package.reorder_maven_upstream", `{"registry_upstream_id":2,"position":1}`, `/registry_upstreams/2?{"position":1}`},

		{r, "wiki.list", p + `"page":2}`, "page does nothing here: GitLab returns this list whole."},
		{r, "issue.update", p + `"issue_iid":1,"title":"a","created_at":"2026-01-02"}`, "created_at does nothing here"},
		{paid, "project.update_pull_mirror", p + `"enabled":true,"only_protected_branches":true}`, "use only_mirror_protected_branches"},
		{r, "project.create_pages_domain", p + `"domain":"a.test","user_provided_key":"secret"}`, "use key"},
		{paid, "compliance.licenses", p + `"output":"text"}`, "compliance.licenses is dead"},
	} {
		acceptEverything(c.on.Server)
		c.on.ClearRequests()
		seen := c.on.ok(c.id, c.arguments)
		for _, sent := range c.on.Requests() {
			seen += "\n" + sent.String() + "?" + sent.Query.Encode() + string(sent.Body)
		}
		r.expect(c.id, seen, []string{c.want})
	}
}

func TestCallsThatGitLabWouldRefuseOrMisreadAreNotSent(t *testing.T) {
	r := newRig(t, "GITLAB_TIER=free")
	for _, c := range [][3]string{
		{"access.create_personal_token", `{"name":"a","scopes":["read_api"]}`, "k8s_proxy"},
		{"branch.protect", project + `,"name":"a","allowed_to_push":[{"user_id":1}]}`, "allowed_to_push.user_id needs the GitLab premium"},
		{"project.events", project + `,"action":"pushed to"}`, "pushed"},
		{"integration.set_slack", project + `,"webhook":"https://a.test","branches_to_be_notified":"main"}`, "default_and_protected"},
		{"import_export.import_relation", `{"path":"a/b","file":{"content":"x"},"relation":"labels"}`, "ci_pipelines"},
		{"admin.set_feature", `{"name":"a","value":"true","key":"b","user":"c"}`, "cannot be used together"},
		{"project.create", `{"name":"a","import_url":"https://a.test/b.git","template_name":"c"}`, "cannot be used together"},
		{"package.maven_registries", `{"group_id":"8"}`, "premium"},
	} {
		r.refused(c[0], c[1], c[2])
	}
}

func TestToolsTellGitLabsLimits(t *testing.T) {
	for _, c := range [][2]string{
		{"issue.list", "Not with iteration_title."}, {"issue.list", "Not with not.author_username."},
		{"merge_request.list", "Not with approved_by_usernames."}, {"group.create", "together with ldap_access"},
		{"package.create_rule", "Give minimum_access_level_for_"}, {"label.update", "at least one setting"},
		{"environment.deployments", "needs order_by updated_at"}, {"environment.deployments", "finished_at and status success"},
		{"environment.stop_stale", "between a week and ten years"}, {"user.list", "filters for administrators only"},
		{"repository.get_blobs", "feature flag repository_blobs_batch_api"}, {"admin.clusters", "certificate_based_clusters"},
		{"project.upload", "group_uploads_api"}, {"group.ssh_keys", "only on GitLab.com"}, {"member_role.list", "only on GitLab.com"},
		{"member_role.instance_roles", "only on self-managed"}, {"integration.set_mock_ci", "It is dead"},
		{"package.pipelines", "At most 20."}, {"package.list", "project_path needs group_id"}, {"member.add", "25 security manager"},
		{"search.notes", "needs advanced search"}, {"issue.statistics", "but not state"}, {"group.archive", "Pages deployments"},
		{"environment.stop", "may still be deleted"}, {"pipeline.delete", "running ones are canceled"}, {"project.update", "1095d"},
		{"ci.create_variable", "In a group this needs Premium"}, {"issue.reorder", "will come after this one"},
		{"job.artifacts", "one level"}, {"access.create_token", "at most a year"}, {"member.invitations", "a part finds nothing"},
		{"snippet.raw", "first file only"}, {"package.update_image_rule", "null level lifts"}, {"job.allowed_agents", "a CI job's token"},
	} {
		if tool := marshal(generated.Catalog.Find(c[0]).Tool(catalog.Ultimate)); !strings.Contains(tool, c[1]) {
			t.Errorf("%s does not say %q: %s", c[0], c[1], tool)
		}
	}
	for _, c := range [][2]string{{"wiki.list", "page"}, {"admin.features", "page"}, {"issue.update", "created_at"}} {
		action := generated.Catalog.Find(c[0])
		if shown := action.Signature(catalog.Ultimate) + marshal(action.Tool(catalog.Ultimate).InputSchema); strings.Contains(shown, c[1]+`?`) ||
			strings.Contains(shown, c[1]+`":`) {
			t.Errorf("%s offers %s, which does nothing: %s", c[0], c[1], shown)
		}
	}
	r := newRig(t)
	r.Reply("GET /admin/clusters", 404, `{"message":"404 Not Found"}`)
	r.fails("admin.clusters", `{}`, "feature flag certificate_based_clusters")
}

func TestRenamedActionsKeepTheirIDs(t *testing.T) {
	for former, now := range map[string]string{
		"merge_request.blocks":   "merge_request.blocked_by",
		"merge_request.blockees": "merge_request.blocking",
		"member.all":             "member.list_inherited",
		"project.statistics":     "project.fetch_statistics",
		"project.groups":         "project.ancestor_groups",
		"ci.create_config":       "ci.propose_config",
		"user.activities":        "user.last_activity",
		"repository.get_license": "repository.get_license_template",
		"commit.sequence":        "commit.count_ancestors",
		"admin.records":          "admin.geo_records",
		"admin.tables":           "admin.dictionary_tables",
		"user.add_user_email":    "user.add_email_for_user",
		"admin.get_record":       "admin.get_geo_record",
	} {
		for _, name := range []string{former, "gitlab_" + strings.Replace(former, ".", "_", 1)} {
			if action := generated.Catalog.Find(name); action == nil || action.ID != now {
				t.Errorf("%s does not lead to %s", name, now)
			}
		}
	}
}

func TestSearchFindsADeadActionOnlyByItsID(t *testing.T) {
	index, offer := search.New(&generated.Catalog), catalog.Whole(&generated.Catalog)
	isDead := func(a *catalog.Action) bool { return a.Dead != "" }
	if slices.ContainsFunc(index.Find("list the license policies of a project", 10, offer), isDead) {
		t.Error("words found a dead action")
	}
	if found := index.Find("compliance.licenses", 1, offer); len(found) == 0 || !isDead(found[0]) {
		t.Errorf("its id found %v", found)
	}
}

func TestAFindingsLeakedValueIsMasked(t *testing.T) {
	r := newRig(t)
	r.Reply("GET /vulnerabilities/1", 200, `{"id":1,"finding":{"raw_metadata":"{\"raw_source_code_extract\":\"hunter2\"}"}}`)
	if text := r.ok("vulnerability.get", `{"vulnerability_id":1,"select":["*"]}`, "raw_metadata"); strings.Contains(text, "hunter2") {
		t.Error(text)
	}
}

func TestExamplesExpireWithinAYear(t *testing.T) {
	day, dated := time.Date(2040, time.March, 1, 0, 0, 0, 0, time.UTC), 0
	for _, action := range generated.Catalog.Domain("access").Actions {
		if example := action.ExampleOn(day); strings.Contains(example, "expires_at") {
			if dated++; !strings.Contains(example, "2040-03-31") {
				t.Errorf("%s: %s", action.ID, example)
			}
		}
	}
	if dated == 0 {
		t.Error("no example has an expiry")
	}
}
