package policy_test

import (
	"strings"
	"testing"

	"gitlab-mcp/internal/engine/policy"
	"gitlab-mcp/internal/engine/redact"
)

func TestRulesThatNameNothingAreErrors(t *testing.T) {
	for want, rules := range map[string]policy.Rules{
		"nearest is issue":       toolsets("issues"),
		"nearest is issue.close": deny("issue.get", "issue.clsoe"),
		"not a valid glob":       deny("issue.[a"),
		`"team"`:                 allow("team"),
		`"*"`:                    allow("*"),
		`"team/app-*"`:           allow("team/app-*"),
		`"team/../x"`:            allow("team/../x"),
		`""`:                     allow(""),
	} {
		if _, err := policy.New(small(t), rules); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want an error with %s", rules, err, want)
		}
	}
}

func TestModes(t *testing.T) {
	c := small(t)
	expect(t, c, policy.Rules{ReadOnly: true},
		judgement{"issue.get", ``, "read"}, judgement{"issue.close", ``, "GITLAB_READ_ONLY"})
	expect(t, c, policy.Rules{SafeMode: true},
		judgement{"issue.get", ``, "read"}, judgement{"issue.delete", ``, "preview"})
	expect(t, c, toolsets("Team", "gitlab_item"),
		judgement{"team.triage", ``, "write"}, judgement{"issue.get", ``, "GITLAB_TOOLSETS"})
	expect(t, c, toolsets("all"), judgement{"issue.get", ``, "read"})
}

func TestStepsIgnoreToolsetsButNothingElse(t *testing.T) {
	c := small(t)
	p := newPolicy(t, c, policy.Rules{Toolsets: []string{"team"}, DenyActions: []string{"issue.close"}})
	for id, refused := range map[string]bool{"issue.add_label": false, "issue.close": true} {
		step := callOf(t, c, id, ``)
		step.Via = c.Find("team.triage")
		if _, err := p.Judge(t.Context(), step, nil); (err != nil) != refused {
			t.Errorf("step %s: got %v", id, err)
		}
	}
}

func TestPermitsHidesWhatCanNeverRun(t *testing.T) {
	c := small(t)
	for _, test := range []struct {
		rules  policy.Rules
		hidden string
	}{
		{policy.Rules{SafeMode: true}, ""},
		{policy.Rules{ReadOnly: true}, "admin.purge issue.add_label issue.close issue.delete issue.spread issue.update team.triage"},
		{toolsets("issue", "item", "team"), "admin.list admin.purge graphql.query"},
		{deny("issue.close"), "graphql.query issue.close"},
		{deny("issue.update"), "graphql.query issue.add_label issue.close issue.update team.triage"},
		{deny("issue.destroy"), "admin.purge graphql.query issue.delete"},
		{deny("team.*"), "graphql.query team.triage"},
		{allow("team/app"), "admin.list graphql.query item.get"},
	} {
		p := newPolicy(t, c, test.rules)
		var hidden []string
		for a := range c.Actions() {
			if !p.Permits(a) {
				hidden = append(hidden, a.ID)
			}
		}
		if got := strings.Join(hidden, " "); got != test.hidden {
			t.Errorf("%v hides %q, want %q", p.Restrictions(), got, test.hidden)
		}
	}
}

func TestDenyingAPreset(t *testing.T) {
	c := small(t)
	expect(t, c, deny("gitlab_issue_close"),
		judgement{"issue.update", `"state_event":"CLOSE"`, "issue.close, which is denied"},
		judgement{"issue.update", `"state_event":"reopen"`, "write"},
		judgement{"issue.update", `"description":"/close","allow_quick_actions":true`, "issue.close, which is denied"},
		judgement{"issue.update", `"description":"/close"`, "issue.close, which is denied"},
		judgement{"team.triage", ``, "write"},
		judgement{"graphql.query", ``, "cannot be checked"})
	expect(t, c, deny("issue.add_label"),
		judgement{"issue.update", `"add_labels":["bug"]`, "issue.add_label, which is denied"},
		judgement{"issue.update", `"title":"x"`, "write"},
		judgement{"issue.close", ``, "write"})
}

func TestAllowedProjects(t *testing.T) {
	c := small(t)
	const outside = "is outside GITLAB_ALLOWED_PROJECTS"
	get := func(project, want string) judgement { return judgement{"issue.get", `"project_id":` + project, want} }
	expect(t, c, allow("TEAM/*", "solo%2Ftool"),
		get(`"team/App"`, "read"), get(`"team/sub/lib"`, "read"), get(`"Solo/Tool"`, "read"), get(`1`, "read"), get(`"4"`, "read"),
		get(`3`, outside), get(`"teammate/app"`, outside), get(`"solo/tool2"`, outside), get(`"team"`, outside),
		get(`"team/../other/private"`, outside), get(`"team/%2e%2e"`, outside), get(`"3\nteam/app"`, outside),
		get(`"*"`, outside), get(`true`, outside), get(`99`, "could not be checked"), get(`""`, "give project_id"),
		judgement{"issue.spread", `"project_id":1,"targets":[{"to":2},{"to":"solo/tool"}]`, "write"},
		judgement{"issue.spread", `"project_id":1,"targets":[{"to":2},{"to":3}]`, `targets.to "3" ` + outside},
		judgement{"admin.list", `"project_id":1`, "names no project"},
		judgement{"item.list", `"namespace":"team"`, "read"},
		judgement{"item.list", `"namespace":11`, "read"},
		judgement{"item.list", `"namespace":"solo/tool"`, "read"},
		judgement{"item.list", `"namespace":"solo"`, outside},
		judgement{"item.list", `"namespace":12`, outside},
		judgement{"item.list", ``, "give namespace"},
		judgement{"item.get", `"id":"1"`, "names no project"},
		judgement{"graphql.query", `"project":"team/app"`, "cannot be shown"},
		judgement{"team.triage", ``, "write"},
		judgement{"team.triage", `"project_id":3`, outside})
	expect(t, c, allow("1"), get(`"team/app"`, "read"), get(`1`, "read"), get(`2`, outside), get(`"other/private"`, outside))
	expect(t, c, allow("team/sub"), judgement{"item.list", `"namespace":"team/sub"`, outside})
}

func TestNoLookupWhenTheListDecides(t *testing.T) {
	c := small(t)
	for entry, project := range map[string]string{"team/app": `"team/app"`, "team/*": `"other/private"`, "1": `3`} {
		var projects instance
		_, _ = newPolicy(t, c, allow(entry)).Judge(t.Context(), callOf(t, c, "issue.get", `"project_id":`+project), &projects)
		if projects.lookups > 0 {
			t.Errorf("%s was looked up under %s", project, entry)
		}
	}
}

func TestUnknownCommands(t *testing.T) {
	c := small(t)
	const text = `"project_id":1,"description":"/tmp is full","allow_quick_actions":true`
	expect(t, c, policy.Rules{}, judgement{"issue.update", `"description":"/tmp is full"`, "write"})
	for _, rules := range []policy.Rules{deny("issue.delete"), allow("1"), toolsets("issue")} {
		expect(t, c, rules, judgement{"issue.update", text, "may be a quick action"},
			judgement{"issue.update", `"project_id":1,"title":"/close","description":"/usr/bin/env"`, "write"})
	}
}

func TestExtra(t *testing.T) {
	c := small(t)
	for _, key := range []string{
		"sudo", "SUDO", "[sudo]", "sudo[]", "sudo ", "sudo%00", "a&sudo", "", "[]", "private_token", "Private-Token",
		"job_token[0]", "_method", "id", "format", "issue_iid", "project_id", "state_event", "State_Event[]",
	} {
		expect(t, c, policy.Rules{}, judgement{"issue.close", `"extra":{"` + key + `":"x"}`, "extra"})
	}
	expect(t, c, policy.Rules{},
		judgement{"issue.add_label", `"extra":{"add_labels":"x"}`, "declares"},
		judgement{"item.get", `"extra":{"query":"x"}`, "declares"},
		judgement{"issue.close", `"extra":{"new_field":1,"filter[scope]":"x"}`, "write"},
		judgement{"issue.close", `"extra":{"notes":[{"body":"/close"}]}`, "allow_quick_actions"})
	for _, rules := range []policy.Rules{{ReadOnly: true}, {SafeMode: true}, deny("issue.delete"), allow("1"), toolsets("issue")} {
		expect(t, c, rules, judgement{"issue.get", `"project_id":1,"extra":{"new_field":1}`, "extra cannot be checked"},
			judgement{"issue.get", `"project_id":1,"extra":{}`, "read"})
	}
}

func TestTheMaskIsNeverWrittenBack(t *testing.T) {
	expect(t, small(t), policy.Rules{RevealSecrets: true},
		judgement{"issue.spread", `"targets":[{"url":"https://` + redact.Mask + `@h"}]`, "targets.url contains"},
		judgement{"issue.close", `"extra":{"a":"` + redact.Mask + `"}`, "would overwrite"},
		judgement{"issue.update", `"title":"[REDACTED]"`, "write"},
		judgement{"issue.get", `"search":"` + redact.Mask + `"`, "read"})
}
