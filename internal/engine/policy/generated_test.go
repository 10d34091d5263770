package policy_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"gitlab-mcp/generated"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/policy"
	"gitlab-mcp/internal/engine/redact"
)

// These tests hold the overlay to account: they fail when a new GitLab document adds something that it should mark.

var gitlab = &generated.Catalog

func walkParams(prefix string, params []catalog.Param, visit func(path string, param *catalog.Param)) {
	for i := range params {
		param := &params[i]
		visit(prefix+param.Name, param)
		walkParams(prefix+param.Name+".", param.Properties, visit)
		if param.Items != nil {
			walkParams(prefix+param.Name+".", param.Items.Properties, visit)
		}
	}
}

func eachParam(visit func(a *catalog.Action, path string, param *catalog.Param)) {
	for a := range gitlab.Actions() {
		walkParams("", a.Params, func(path string, param *catalog.Param) { visit(a, path, param) })
	}
}

func hasRoute(a *catalog.Action, pattern *regexp.Regexp) bool {
	return slices.ContainsFunc(a.Routes, func(r catalog.Route) bool { return pattern.MatchString(r.Method + " " + r.Path) })
}

func TestParametersThatNameAPlaceHaveTheirRole(t *testing.T) {
	place := regexp.MustCompile(`(^|[_.])(project|group|namespace)(_ids?|_path)?$|forked_from|full_path$`)
	// Not GitLab's projects, a group as a list of approvers, or a name that fills in a template.
	other := regexp.MustCompile(`google|artifact_registry|workload|kubernetes|^group_ids$|^project$|^report_data|(rules|levels|allowed_to_\w+)\.`)
	p := newPolicy(t, gitlab, allow("team/*"))
	eachParam(func(a *catalog.Action, path string, param *catalog.Param) {
		marked := param.Role == catalog.RoleProject || param.Role == catalog.RoleNamespace
		if path == "full_path" && (a.ID == "project.delete" || a.ID == "group.delete") {
			return // it only confirms the path of what the id names
		}
		if p.Permits(a) && param.Type != catalog.Boolean && place.MatchString(path) && !other.MatchString(path) && !marked {
			t.Errorf("%s: %s has no project or namespace role", a.ID, path)
		}
	})
}

func TestParametersThatLookSecretAreMasked(t *testing.T) {
	secret := regexp.MustCompile(`(token|password|_secret|(api|private|secret|secret_access|signing|client)_key|variables\w*\.value)$`)
	eachParam(func(a *catalog.Action, path string, param *catalog.Param) {
		if param.Type == catalog.String && secret.MatchString(path) && path != "page_token" && param.Role != catalog.RoleSecret {
			t.Errorf("%s: %s has no secret role", a.ID, path)
		}
	})
}

func TestTextThatRunsQuickActionsHasItsRole(t *testing.T) {
	comments := regexp.MustCompile(`^(POST|PUT) .*/(notes|discussions|draft_notes|comments)\b`)
	issuables := regexp.MustCompile(`^(POST|PUT) .*/(issues|merge_requests|epics)(/\{\w+\})?$`)
	eachParam(func(a *catalog.Action, path string, param *catalog.Param) {
		runs := (path == "body" || path == "note") && hasRoute(a, comments) || path == "description" && hasRoute(a, issuables)
		runs = runs || a.Domain() == "work_item" && a.Effect != catalog.Read && (path == "body" || path == "description")
		if runs && param.Role != catalog.RoleQuickActions {
			t.Errorf("%s: %s has no quick_actions role", a.ID, path)
		}
	})
}

func TestRoutesThatMintOrReturnSecretsAreMarked(t *testing.T) {
	mints := regexp.MustCompile(`^POST .*(tokens|/rotate|/renew-secret|/reset_\w+_token|/applications|/user/runners)$`)
	variables := regexp.MustCompile(`/variables\b`)
	deletes := regexp.MustCompile(`^DELETE `)
	redactor := redact.New(gitlab)
	for a := range gitlab.Actions() {
		if hasRoute(a, mints) && !a.MintsSecret {
			t.Errorf("%s mints a secret and is not marked", a.ID)
		}
		if hasRoute(a, variables) && strings.Contains(string(redactor.Reply(a, []byte(`[{"value":"hunter2"}]`))), "hunter2") {
			t.Errorf("%s shows a variable's value", a.ID)
		}
		if hasRoute(a, deletes) && a.Effect == catalog.Read {
			t.Errorf("%s deletes and is marked as a read", a.ID)
		}
	}
	const reply = `{"runners_token":"hunter2","import_url":"https://u:hunter2@h/a.git","next_page_token":"2"}`
	if got := string(redactor.Reply(gitlab.Find("project.get"), []byte(reply))); strings.Count(got, redact.Mask) != 2 {
		t.Errorf("got %s", got)
	}
}

func TestUpdatesThatDeleteAPartAreDestructive(t *testing.T) {
	eachParam(func(a *catalog.Action, path string, _ *catalog.Param) {
		marked := slices.ContainsFunc(a.Implies, func(i catalog.Implication) bool {
			return i.Param == path && i.Effect == catalog.Destructive
		})
		if strings.HasPrefix(a.Name(), "update") && strings.HasSuffix(path, "destroy") && !marked {
			t.Errorf("%s: %s deletes without confirmation", a.ID, path)
		}
	})
}

func TestSecretsNestedInOtherReplies(t *testing.T) {
	for id, reply := range map[string]string{
		"ci.schedules":   `[{"inputs":[{"name":"n","value":"hunter2"}]}]`,
		"job.play":       `{"pipeline":{"variables":[{"key":"K","value":"hunter2"}]}}`,
		"admin.settings": `{"elasticsearch_url":["http://u:hunter2@h"],"analytics_connection_string":"hunter2"}`,
	} {
		if got := string(redact.New(gitlab).Reply(gitlab.Find(id), []byte(reply))); strings.Contains(got, "hunter2") {
			t.Errorf("%s shows %s", id, got)
		}
	}
}

func TestNoActionReachesAProjectOutsideTheList(t *testing.T) {
	p := newPolicy(t, gitlab, policy.Rules{AllowedProjects: []string{"team/*"}, RevealSecrets: true})
	for a := range gitlab.Actions() {
		if a.Kind == catalog.KindGo {
			continue // its routes are those of its steps, and each step is judged
		}
		for i := range a.Routes {
			call := policy.Call{Action: a, Route: &a.Routes[i], Values: map[string]any{}}
			for _, field := range call.Route.Fields {
				if field.Required {
					call.Values[field.Param] = "other/private"
				}
			}
			_, err := p.Judge(t.Context(), call, &instance{})
			harmless := a.Reach == catalog.ReachNone && a.Effect == catalog.Read && !strings.Contains(call.Route.Path, "/projects")
			if err == nil && !harmless {
				t.Errorf("%s %s is allowed", a.ID, call.Route.Path)
			}
		}
	}
}

func TestAllowListOnGitLab(t *testing.T) {
	const inside, outside = `"project_id":"team/app"`, "is outside"
	expect(t, gitlab, allow("team/*", "solo/tool"),
		judgement{"issue.move", inside + `,"to_project_id":4`, "write"},
		judgement{"issue.move", inside + `,"to_project_id":3`, outside},
		judgement{"issue.clone", inside + `,"to_project_id":3`, outside},
		judgement{"merge_request.create", inside + `,"target_project_id":3`, outside},
		judgement{"commit.create", inside + `,"start_project":"other/private"`, outside},
		judgement{"project.fork", inside, "give namespace"},
		judgement{"project.fork", inside + `,"namespace_path":"team/sub"`, "write"},
		judgement{"project.fork", inside + `,"namespace_path":"team","namespace_id":12`, outside},
		judgement{"project.transfer", inside + `,"namespace":"other"`, outside},
		judgement{"project.share", inside + `,"group_id":12`, outside},
		judgement{"project.create", `"template_project_id":1`, "give namespace_id"},
		judgement{"project.create", `"namespace_id":10`, "write"},
		judgement{"group.transfer", `"group_id":"team/sub"`, "give target_group_id"},
		judgement{"label.list", `"group_id":"team"`, "read"},
		judgement{"label.list", `"group_id":"solo"`, outside},
		judgement{"issue.list", ``, "give project_id"},
		judgement{"project.list", ``, "cannot be shown"},
		judgement{"todo.list", `"project_id":1`, "read"},
		judgement{"user.current", ``, "read"},
		judgement{"user.list", `"username":"reviewer"`, "read"},
		judgement{"issue.update", inside + `,"description":"/move other/private","allow_quick_actions":true`, "can reach outside"},
		judgement{"issue.update", inside + `,"description":"/relate #1 #2","allow_quick_actions":true`, "write"})
}

func TestEffectsOnGitLab(t *testing.T) {
	expect(t, gitlab, policy.Rules{},
		judgement{"commit.create", `"force":false`, "write"},
		judgement{"commit.create", `"force":true`, "destructive"},
		judgement{"merge_request.merge", ``, "destructive"},
		judgement{"project.transfer", ``, "destructive"},
		judgement{"project.archive", ``, "destructive"},
		judgement{"project.unarchive", ``, "write"},
		judgement{"project.update", `"visibility":"public"`, "destructive"},
		judgement{"group.update", `"visibility":"internal"`, "destructive"},
		judgement{"project.update", `"visibility":"private"`, "write"},
		judgement{"project.update", `"container_expiration_policy_attributes":{"enabled":true}`, "destructive"},
		judgement{"project.create_mirror", `"enabled":true`, "destructive"},
		judgement{"branch.update_protection", `"allow_force_push":true`, "destructive"},
		judgement{"branch.update_protection", `"allow_force_push":false`, "write"},
		judgement{"branch.update_protection", `"allowed_to_push":[{"id":1,"_destroy":true}]`, "destructive"},
		judgement{"feature_flag.update", `"strategies":[{"scopes":[{"id":1,"_destroy":true}]}]`, "destructive"},
		judgement{"issue.create_note", `"body":"/type task","allow_quick_actions":true`, "destructive"},
		judgement{"merge_request.create_note", `"body":"Done\n/merge"`, "allow_quick_actions"},
		judgement{"merge_request.create_note", `"body":"Done\n/merge","allow_quick_actions":true`, "destructive"},
		judgement{"merge_request.create_note", `"body":"/label ~bug","allow_quick_actions":true`, "write"},
		judgement{"wiki.create", `"content":"/merge"`, "write"})
	for a := range gitlab.Actions() {
		if a.MintsSecret || slices.Contains(a.SecretFields, redact.WholeBody) {
			expect(t, gitlab, policy.Rules{}, judgement{a.ID, ``, "GITLAB_REVEAL_SECRETS"})
			expect(t, gitlab, policy.Rules{RevealSecrets: true}, judgement{a.ID, ``, a.Effect.String()})
		}
	}
}

func TestDenyListOnGitLab(t *testing.T) {
	const denied, run = "GITLAB_DENY_ACTIONS", `,"allow_quick_actions":true`
	for glob, judgements := range map[string][]judgement{
		"issue.close": {
			{"issue.update", `"state_event":"Close"`, denied}, {"issue.update", `"title":"x"`, "write"},
			{"issue.reopen", ``, "write"}, {"issue.move", ``, denied},
			{"issue.create_note", `"body":"/close"` + run, denied}, {"merge_request.create_note", `"body":"/close"` + run, "write"},
		},
		"issue.update": {
			{"issue.set_assignees", ``, denied}, {"issue.create_note", `"body":"/title x"` + run, denied},
			{"issue.create_note", `"body":"/status Done"` + run, denied},
		},
		"issue.add_label": {
			{"issue.update", `"labels":["a"]`, denied}, {"issue.update", `"add_labels":["a"]`, denied},
			{"issue.remove_label", `"labels":["a"]`, "write"},
		},
		"issue.set_assignees":    {{"issue.update", `"assignee_ids":[]`, denied}, {"issue.update", `"assignee_id":1`, denied}},
		"merge_request.merge":    {{"merge_request.update", `"description":"/merge"` + run, denied}, {"merge_train.add", ``, denied}},
		"branch.delete":          {{"branch.delete_merged", ``, denied}, {"merge_request.merge", `"should_remove_source_branch":true`, denied}},
		"commit.create":          {{"commit.cherry_pick", ``, denied}, {"repository.create_file", ``, denied}},
		"repository.delete_file": {{"commit.create", `"actions":[{"action":"create"},{"action":"delete"}]`, denied}},
		"repository.update_file": {{"merge_request.apply_suggestion", ``, denied}},
		"epic.add_issue":         {{"issue.update", `"epic_iid":1`, denied}, {"issue.update", `"title":"x"`, "write"}},
		"pipeline.delete":        {{"project.update", `"ci_delete_pipelines_in_seconds":86400`, denied}},
		"issue.set_iteration": {
			{"issue.create_note", `"body":"/iteration *iteration:1"` + run, denied}, {"issue.create_note", `"body":"/title x"` + run, "write"},
			{"work_item.create_note", `"body":"/remove_iteration"` + run, denied}, {"work_item.create", `"iteration":"current"`, denied},
		},
		"work_item.update": {
			{"issue.create_note", `"body":"/status Done"` + run, denied}, {"work_item.create_note", `"body":"/title x"` + run, denied},
			{"issue.create_note", `"body":"/title x"` + run, "write"},
		},
		"issue.create_timelog": {
			{"issue.create_note", `"body":"/spend 1h"` + run, denied}, {"merge_request.create_note", `"body":"/spend 1h"` + run, "write"},
			{"issue.add_time_spent", ``, denied}, {"work_item.track_time", `"time_spent":"1h"`, denied},
		},
		"work_item.track_time": {
			{"work_item.create_note", `"body":"/spend 1h"` + run, denied}, {"issue.create_note", `"body":"/spend 1h"` + run, "write"},
		},
		"issue.move_on_board": {{"issue.create_note", `"body":"/board_move ~a"` + run, denied}, {"issue.create_note", `"body":"/relabel ~a"` + run, "write"}},
		"merge_request.rerequest_review": {
			{"merge_request.create_note", `"body":"/request_review @a"` + run, denied},
			{"merge_request.create_note", `"body":"/unassign_reviewer @a"` + run, "write"},
		},
		"search.code": {{"search.issues", ``, "read"}},
		"*.delete": {
			{"issue.delete_note", ``, denied}, {"member.remove", ``, denied}, {"job.erase", ``, denied},
			{"issue.remove_label", `"labels":["a"]`, "write"}, {"commit.create", `"actions":[{"action":"update"}]`, "write"},
			{"merge_request.merge", ``, "destructive"},
		},
	} {
		expect(t, gitlab, deny(glob), judgements...)
	}
	expect(t, gitlab, toolsets("issue"),
		judgement{"issue.create_note", `"body":"/close"` + run, "write"},
		judgement{"issue.create_note", `"body":"/create_merge_request"` + run, "GITLAB_TOOLSETS"})
}
