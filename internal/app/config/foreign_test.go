package config

import (
	"path"
	"slices"
	"testing"
)

func TestOtherToolsVariables(t *testing.T) {
	ca := t.TempDir()
	sources{env: env{
		"GITLAB_PERSONAL_ACCESS_TOKEN": secret, "GITLAB_API_URL": "https://a.test/api/v4", "GITLAB_HOST": "a.test",
		"GITLAB_PROJECT_ID": "7", "GITLAB_CA_CERT_PATH": ca, "GITLAB_MASKING_ENABLED": "false",
	}}.want(t, func(c *Config) { c.Token, c.URL, c.Project, c.CACert = secret, "https://a.test/api/v4", "7", ca })
	sources{env: env{"GITLAB_TOKEN": "ours", "GITLAB_PERSONAL_ACCESS_TOKEN": secret}}.want(t, func(c *Config) { c.Token = "ours" }, "GITLAB_TOKEN overrides")
}

func TestTheStricterRestrictionWins(t *testing.T) {
	for _, s := range []sources{
		{env: env{"GITLAB_READ_ONLY_MODE": "true", "GITLAB_READ_ONLY": "false", "GITLAB_PERMISSION_MODE": "full"}},
		{env: env{"GITLAB_PERMISSION_MODE": "readonly", "GITLAB_READ_ONLY_MODE": "false"}, args: []string{"--read-only=false"}},
		{env: env{"GITLAB_PERMISSION_MODE": "full", "GITLAB_READ_ONLY_MODE": "false"}, file: "read_only: true"},
	} {
		s.want(t, func(c *Config) { c.ReadOnly = true })
	}
	sources{env: env{"GITLAB_ALLOWED_PROJECT_IDS": "7"}}.want(t, func(c *Config) { c.AllowedProjects, c.Project = []string{"7"}, "7" })
	sources{env: env{"GITLAB_ALLOWED_PROJECT_IDS": "7,8,g/p,g2/p", "GITLAB_ALLOWED_PROJECTS": "7,9,G/*"}}.want(t,
		func(c *Config) { c.AllowedProjects = []string{"7", "g/p"} }, "both set")
	sources{env: env{"GITLAB_ALLOWED_PROJECT_IDS": "7", "GITLAB_ALLOWED_PROJECTS": "g/p"}}.wantError(t, "keep only one")
}

func TestModifyModeDeniesDeletionAndTeardown(t *testing.T) {
	c, err := sources{env: env{"GITLAB_PERMISSION_MODE": "modify", "GITLAB_DENY_ACTIONS": "issue.close"}}.load(t)
	if err != nil || c.ReadOnly {
		t.Fatalf("%+v, %v", c, err)
	}
	for id, want := range map[string]bool{
		"issue.close": true, "project.delete": true, "project.delete_hook": true, "job.erase": true, "pipeline.cancel": true, "member.remove": true,
		"branch.unprotect": true, "issue.create": false, "issue.update": false, "issue.remove_label": false, "merge_request.merge": false,
	} {
		if denied := slices.ContainsFunc(c.DenyActions, func(glob string) bool { ok, _ := path.Match(glob, id); return ok }); denied != want {
			t.Errorf("%s: denied is %t", id, denied)
		}
	}
}

func TestUnsupportedRestrictionsStopTheStart(t *testing.T) {
	t.Setenv("GITLAB_TOOL_POLICY_NEWER", "x")
	for name, ours := range map[string]string{
		"GITLAB_DENIED_TOOLS_REGEX": "GITLAB_DENY_ACTIONS", "GITLAB_TOOL_POLICY_APPROVE": "GITLAB_DENY_ACTIONS", "GITLAB_TOOL_POLICY_HIDDEN": "GITLAB_DENY_ACTIONS",
		"GITLAB_TOOL_POLICY_NEWER": "GITLAB_DENY_ACTIONS", "GITLAB_ALLOWED_GROUPS": "GITLAB_ALLOWED_PROJECTS", "GITLAB_MASKING_ENABLED": "GITLAB_REVEAL_SECRETS",
		"GITLAB_PERMISSION_MODE": "readonly, modify or full",
	} {
		sources{env: env{name: "true"}}.wantError(t, name, ours)
	}
}
