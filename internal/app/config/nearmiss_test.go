package config

import (
	"strings"
	"testing"
)

func TestANearMissOfARestrictionStopsTheStart(t *testing.T) {
	for name, meant := range map[string]string{
		"GITLAB_READONLY": "GITLAB_READ_ONLY", "GITLAB_MCP_READ_ONLY": "GITLAB_READ_ONLY", "GITLAB_READ_ONLY" + " ": "GITLAB_READ_ONLY",
		"GITLAB-READ-ONLY": "GITLAB_READ_ONLY", "GITLAB_RAED_ONLY": "GITLAB_READ_ONLY", "GITLB_READ_ONLY": "GITLAB_READ_ONLY",
		"GITLAB_SAFEMODE": "GITLAB_SAFE_MODE", "GITLAB_TOOLSET": "GITLAB_TOOLSETS", "GITLAB_DENIED_ACTIONS": "GITLAB_DENY_ACTIONS",
		"GITLAB_DENY_ACTION": "GITLAB_DENY_ACTIONS", "GITLAB_ALLOWED_PROJECT": "GITLAB_ALLOWED_PROJECTS", "GITLAB_MCP_CONFIRM": "GITLAB_CONFIRM",
	} {
		t.Run(name, func(t *testing.T) {
			t.Setenv(name, "true")
			sources{env: env{name: "true"}}.wantError(t, name, "rename it to "+meant)
		})
	}
}

func TestOtherProgramsVariablesAreNoNearMiss(t *testing.T) {
	names := strings.Fields(`GITLAB_CI GITLAB_FEATURES GITLAB_USER_ID GITLAB_USER_LOGIN GITLAB_USER_NAME GITLAB_USER_EMAIL GITLAB_ENV
		GITLAB_OIDC_TOKEN GITLAB_WORKFLOW_TOKEN GITLAB_OMNIBUS_CONFIG GITLAB_HOME GITLAB_CONFIG GITLAB_CONFIG_DIR GITLAB_GROUP GITLAB_REPO
		GITLAB_URI GITLAB_BASE_URL GITLAB_API_HOST GITLAB_ALLOWED_HOSTS GITLAB_TOOLS GITLAB_PROJECTS GITLAB_PROJECT_PATH GLAB_CONFIG_DIR
		GL_TOKEN GL_CONFIG GL_REPOSITORY GITHUB_READ_ONLY GITHUB_TOOLSETS CI_PROJECT_ID READ_ONLY CONFIRM _`)
	if err := CheckNames(names, func(name string) string { return name }); err != nil {
		t.Error(err)
	}
	for _, harmless := range []env{{"GITLAB_READONLY": "false"}, {"GITLAB_READONLY": ""}, {"GITLAB_READONLY": "true", "GITLAB_READ_ONLY": "true"}} {
		if err := CheckNames([]string{"GITLAB_READONLY"}, func(name string) string { return harmless[name] }); err != nil {
			t.Errorf("%v: %v", harmless, err)
		}
	}
}

func TestAMisplacedRestrictionStopsTheStart(t *testing.T) {
	sources{file: "allowed_projects:\n  # - team/app\n"}.wantError(t, "allowed_projects has no entries")
	sources{file: "headers:\n  X-Team: a\n  read_only: true\n"}.wantError(t, "GITLAB_READ_ONLY", "top level")
	sources{file: "headers:\n  deny_actions: issue.delete\n"}.wantError(t, "GITLAB_DENY_ACTIONS", "top level")
	if _, err := (sources{file: "headers:\n  X-Read-Only: yes\n"}).load(t); err != nil {
		t.Error(err)
	}
}
