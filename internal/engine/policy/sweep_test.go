package policy_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/policy"
)

var (
	// opening matches a parameter that may show content, give access, send data out or delete.
	opening = regexp.MustCompile(`visib|public|confidential|private_profile|(^|[._])force|destroy|delet|remove|purge|prune|overwrit|` +
		`(url|uri|host|hostname|endpoint|recipients)$|(^|[._])admin$|member_role|collaborat|_to_push|can_push`)
	// lifting matches one that may lift a protection, which a new project or group does not have yet.
	lifting = regexp.MustCompile(`access_level|protect|prevent|restrict|require_|_required|enforce|(^|[._])allow|skip|bypass|verification$|` +
		`_lock$|locked|mirror|masked|approvals|_role$|keep_|resolve|issue_type|cleanup|expiration_policy|retention`)
	newPlace = regexp.MustCompile(`^(project|group)\.create(_for_user)?$|^import_export\.import_`)
	// granting matches a route that may give access or send data out, whatever its parameters.
	granting = regexp.MustCompile(`^(POST|PUT|PATCH) .*(members|share|invitations|access_requests|tokens?|keys|hooks|mirrors?|allowlist|` +
		`integrations|services|service_accounts|_links|certificates|triggers|exports?|roles)(/\{\w+\}|/approve)?$`)
)

// harmless lists what the sweep finds and a person has cleared, as "action parameter". A route has no parameter.
var harmless = regexp.MustCompile(`^(` + strings.Join([]string{
	// A link that is only shown.
	`(release\.\w+|project\.\w+_badge|\w+\.\w+_metric_image|group\.create_custom_emoji) \S*url`,
	`environment\.(create|update) external_url|commit\.set_status target_url|user\.update website_url|duo\.chat referer_url`,
	// Where data comes from.
	`(import_export\.(import_\w+|create_migration|create_offline_import)|project\.create\w*) \S*(url|hostname|endpoint)`,
	// A part of the path, or the name of the object.
	`\S+ \w*(protection_rule|mirror)_id|member_role\.update member_role_id|vulnerability\.scan_file sast_endpoint`,
	// A new object or rule, which only adds to what is protected.
	`(\w+\.create\w*|merge_request\.\w+) confidential|ci\.create_(instance_)?variable (masked\w*|protected)`,
	`(environment\.protect|\w+\.create_\w*rule) \S+|branch\.protect code_owner_approval_required`,
	`group\.create default_branch_protection_defaults\S+`,
	// They remove or skip nothing that is guarded.
	`\S+ (remove_labels|discussion_locked)|commit\.create allow_empty|merge_request\.rebase skip_ci`,
	`(job\.cancel|project\.sync_pull_mirror) force|(issue|work_item)\.create issue_type|duo\.\w+ allow_agent_to_request_user`,
	`((commit|snippet)\.update_discussion_note|(issue|epic)\.resolve_discussion) resolved`,
	`admin\.\w+_broadcast target_access_levels|admin\.update_plan_limits enforcement_limit`,
	`user\.update_\w*notifications \w+|user\.update skip_reconfirmation|project\.\w+ mirror_trigger_builds`,
	// Routes that give nobody access, and keep what they make inside GitLab or send it where it already goes.
	`admin\.test_hook|ci\.update_trigger|member\.request_access|(dependency|vulnerability)\.create_\w*(export|link)`,
}, "|") + `)$`)

// unguarded returns the writes' parameters and routes that look as if they reach a guarded effect, and have no rule.
func unguarded(c *catalog.Catalog) (found []string) {
	for a := range c.Actions() {
		always := func(i catalog.Implication) bool { return i.Param == "" && i.Risk != "" }
		if a.Effect != catalog.Write || a.Kind == catalog.KindGo || slices.ContainsFunc(a.Implies, always) {
			continue // each of a workflow's steps is judged
		}
		if hasRoute(a, granting) && !slices.ContainsFunc(a.Implies, func(i catalog.Implication) bool { return i.Risk != "" }) {
			found = append(found, a.ID)
		}
		walkParams("", a.Params, func(path string, _ *catalog.Param) {
			covers := func(i catalog.Implication) bool {
				return strings.HasPrefix(path+".", i.Param+".") || strings.HasPrefix(i.Param, path+".")
			}
			suspect := opening.MatchString(path) || lifting.MatchString(path) && !newPlace.MatchString(a.ID)
			if suspect && !slices.ContainsFunc(a.Implies, covers) {
				found = append(found, a.ID+" "+path)
			}
		})
	}
	return slices.DeleteFunc(found, harmless.MatchString)
}

func TestEveryOtherWayToAGuardedEffectHasARule(t *testing.T) {
	for _, way := range unguarded(gitlab) {
		t.Errorf("%s: give it a rule in spec/overlay/policy/risks.yaml, or list it as harmless", way)
	}
}

func TestTheSweepFindsWhatANewGitLabBrings(t *testing.T) {
	const widget = "/projects/{project_id}/widgets"
	next, err := (&catalog.Catalog{}).With(
		rest("widget.update", catalog.Write, "PUT "+widget, "title", "visibility", "allow_force_push", "callback_url", "require_review"),
		rest("widget.add_member", catalog.Write, "POST "+widget+"/members"))
	if err != nil {
		t.Fatal(err)
	}
	want := []string{
		"widget.add_member", "widget.update allow_force_push", "widget.update callback_url", "widget.update require_review",
		"widget.update visibility",
	}
	if got := slices.Sorted(slices.Values(unguarded(next))); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestRisksNeedConsentOnlyWhenItIsStrict(t *testing.T) {
	standard, strict := newPolicy(t, gitlab, policy.Rules{}), newPolicy(t, gitlab, policy.Rules{StrictConsent: true})
	for _, j := range []judgement{
		{"branch.protect", `"name":"*","allow_force_push":true`, "allow_force_push=true can weaken"},
		{"branch.protect", `"name":"*","push_access_level":30`, "push_access_level=30 can weaken"},
		{"project.update", `"pages_access_level":"public"`, "can show content"},
		{"snippet.create", `"visibility":"public"`, "can show content"},
		{"issue.update", `"issue_type":"task"`, "can delete"},
		{"issue.update", `"confidential":false`, "can show content"},
		{"project.update", `"container_expiration_policy_attributes":{"keep_n":1}`, "can delete"},
		{"project.update_mirror", `"only_protected_branches":false`, "can send data out"},
		{"project.update_security_settings", `"secret_push_protection_enabled":false`, "can weaken"},
		{"import_export.start_export", `"upload":{"url":"https://files.example/x"}`, "can send data out"},
		{"issue.create_note", `"body":"/add_email a@b.example","allow_quick_actions":true`, "can send data out"},
		{"member.add", ``, "it can give someone access"},
		{"project.share", ``, "it can give someone access"},
		{"project.create_hook", ``, "it can send data out"},
		{"integration.set_slack", ``, "it can send data out"},
		{"branch.protect", `"name":"release"`, ""},
		{"snippet.create", `"visibility":"private"`, ""},
		{"issue.update", `"confidential":true,"title":"x"`, ""},
		{"project.update", `"description":"x","only_allow_merge_if_pipeline_succeeds":true`, ""},
		{"project.list", `"visibility":"public"`, ""},
		{"import_export.start_export", ``, ""},
	} {
		call, risky := callOf(t, gitlab, j.id, j.params), j.want != ""
		lax, err := standard.Judge(t.Context(), call, &instance{})
		if noticed := risky && !strings.HasPrefix(j.want, "it "); err != nil || lax.NeedsConsent || noticed != (len(lax.Notices) > 0) {
			t.Errorf("standard: %s {%s}: %+v, %v", j.id, j.params, lax, err)
		}
		got, err := strict.Judge(t.Context(), call, &instance{})
		if err != nil || got.NeedsConsent != risky || !strings.Contains(strings.Join(got.Risks, "; "), j.want) {
			t.Errorf("strict: %s {%s}: %+v, %v", j.id, j.params, got, err)
		}
	}
}

func TestListsCloseTheOtherWaysWhateverTheConsent(t *testing.T) {
	const denied = "GITLAB_DENY_ACTIONS"
	for glob, judgements := range map[string][]judgement{
		"branch.unprotect":         {{"branch.protect", `"allow_force_push":true`, denied}, {"branch.protect", `"name":"x"`, "write"}},
		"branch.update_protection": {{"branch.protect", `"allow_force_push":true`, denied}},
		"branch.delete": {
			{"merge_request.update", `"remove_source_branch":true`, denied}, {"merge_request.create", `"remove_source_branch":true`, denied},
			{"merge_request.create", `"remove_source_branch":false`, "write"},
		},
		"merge_request.resolve_discussion": {
			{"merge_request.update_discussion_note", `"resolved":true`, denied}, {"merge_request.update_discussion_note", `"body":"x"`, "write"},
			{"merge_request.create_draft_note", `"resolve_discussion":true`, denied},
		},
		"*.delete": {
			{"snippet.update", `"files":[{"action":"delete"}]`, denied}, {"feature_flag.update", `"strategies":[{"_destroy":true}]`, denied},
			{"branch.update_protection", `"allowed_to_push":[{"_destroy":true}]`, denied},
			{"project.update", `"container_expiration_policy_attributes":{"enabled":true}`, denied},
		},
		"user.delete":             {{"user.reject", ``, denied}},
		"user.disable_two_factor": {{"enterprise_user.disable_two_factor", ``, denied}},
		"merge_request.create":    {{"ci.create_config", ``, denied}},
		"work_item.convert":       {{"issue.update", `"issue_type":"task"`, denied}},
	} {
		expect(t, gitlab, deny(glob), judgements...)
	}
	expect(t, gitlab, allow("team/app"),
		judgement{"import_export.start_export", `"project_id":"team/app"`, "write"},
		judgement{"import_export.start_export", `"project_id":"team/app","upload":{"url":"https://files.example"}`, "GITLAB_ALLOWED_PROJECTS"})
}
