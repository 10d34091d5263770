package config

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// foreignRestrictions are the variables with which zereight/gitlab-mcp limits access. They apply after our own
// settings and can only narrow them. One that has no counterpart stops the start, since ignoring it would widen access.
func foreignRestrictions() []setting {
	restriction := func(env string, apply func(*Config, value) error) setting {
		return setting{env: env, noFlag: true, guards: true, apply: apply}
	}
	const (
		denyInstead   = "list action ids or globs in GITLAB_DENY_ACTIONS, or use GITLAB_READ_ONLY or GITLAB_SAFE_MODE"
		groupsInstead = "limit what can be reached with GITLAB_ALLOWED_PROJECTS=group/*, and who may connect with a proxy"
		maskInstead   = "tokens and variable values are masked unless GITLAB_REVEAL_SECRETS is set, but there are no custom rules"
	)
	table := []setting{
		restriction("GITLAB_READ_ONLY_MODE", whenTrue(func(c *Config, _ value) error { c.ReadOnly = true; return nil })),
		restriction("GITLAB_PERMISSION_MODE", applyPermissionMode),
		restriction("GITLAB_ALLOWED_PROJECT_IDS", narrowProjects),
		restriction("GITLAB_DENIED_TOOLS_REGEX", unsupported(denyInstead)),
		restriction("GITLAB_OAUTH_ALLOWED_GROUPS", unsupported(groupsInstead)),
		restriction("GITLAB_ALLOWED_GROUPS", unsupported(groupsInstead)),
		restriction("GITLAB_MASKING_ENABLED", whenTrue(unsupported(maskInstead))),
	}
	for _, name := range toolPolicyNames() {
		table = append(table, restriction(name, unsupported(denyInstead)))
	}
	return table
}

// toolPolicyNames returns the documented tool-policy variables and those of the process.
func toolPolicyNames() []string {
	const prefix = "GITLAB_TOOL_POLICY_"
	names := []string{prefix + "APPROVE", prefix + "HIDDEN"}
	for _, name := range processVariables() {
		if strings.HasPrefix(name, prefix) && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func unsupported(instead string) func(*Config, value) error {
	return func(*Config, value) error {
		return fmt.Errorf("this restriction is not supported, and ignoring it would widen access. Unset it; %s", instead)
	}
}

func whenTrue(apply func(*Config, value) error) func(*Config, value) error {
	return func(c *Config, v value) error {
		if on, err := v.boolean(); !on {
			return err
		}
		return apply(c, v)
	}
}

func applyPermissionMode(c *Config, v value) error {
	mode, err := oneOf("readonly", "modify", "full")(v)
	switch mode {
	case "readonly":
		c.ReadOnly = true
	case "modify":
		// That mode allows creating and updating, but no deletion or teardown.
		for _, verb := range []string{"delete", "erase", "revoke", "cancel", "stop", "unprotect"} {
			c.DenyActions = append(c.DenyActions, "*.*"+verb+"*")
		}
		// The policy takes *.delete to cover whatever destroys through HTTP's DELETE, under any name.
		c.DenyActions = append(c.DenyActions, "*.delete", "member.remove*")
	}
	return err
}

// narrowProjects keeps the projects that both lists allow. A lone one is also the default, as it is there.
func narrowProjects(c *Config, v value) error {
	projects, err := v.allowlist()
	if err != nil {
		return err
	}
	if ours := c.AllowedProjects; ours != nil {
		projects = slices.DeleteFunc(projects, func(project string) bool {
			return !slices.ContainsFunc(ours, func(entry string) bool { return covers(entry, project) })
		})
		if len(projects) == 0 {
			return errors.New("none of its projects is spelled as in GITLAB_ALLOWED_PROJECTS, which is also set: keep only one of the two")
		}
		c.Warnings = append(c.Warnings, v.origin+" and GITLAB_ALLOWED_PROJECTS are both set, so only what both name is allowed: "+strings.Join(projects, ", "))
	}
	c.AllowedProjects = projects
	if len(projects) == 1 && c.Project == "" && !strings.Contains(projects[0], "*") {
		c.Project = projects[0]
	}
	return nil
}

func covers(entry, project string) bool {
	entry, project = strings.ToLower(entry), strings.ToLower(project)
	group, isGroup := strings.CutSuffix(entry, "/*")
	return entry == project || isGroup && strings.HasPrefix(project, group+"/")
}
