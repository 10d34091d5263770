// Package policy decides whether a call may run. It judges the request that would be sent, from the catalog's data
// alone, and refuses what it cannot show to be allowed.
package policy

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/redact"
	"gitlab-mcp/internal/textutil/suggest"
)

// Rules are the user's settings. The zero value allows everything but revealing secrets.
type Rules struct {
	ReadOnly, SafeMode, RevealSecrets      bool
	Toolsets, AllowedProjects, DenyActions []string
	// StrictConsent makes every risk need consent, and only the user's own answer count where they can be asked.
	StrictConsent bool
}

// Call is one request to judge.
type Call struct {
	Action *catalog.Action
	Route  *catalog.Route // nil for a workflow or a GraphQL action
	// Values are what would be sent, by parameter name: string, json.Number, bool, nil, []any or map[string]any.
	// Project paths are unescaped.
	Values            map[string]any
	Extra             map[string]any
	AllowQuickActions bool
	// Edited holds, by parameter, a text as it was before the call's edits. GitLab runs only the commands that are new.
	Edited map[string]string
	// Via is the workflow that the call is a step of. Toolsets do not apply to steps.
	Via *catalog.Action
	// OtherGitLab is set unless the call goes to the default instance's GitLab, the one that the allow-list's ids are of.
	OtherGitLab bool
}

// Projects looks up what an id or a path stands for. It is asked only when the allow-list cannot decide without it.
type Projects interface {
	Project(ctx context.Context, idOrPath string) (id int64, path string, err error)
	Namespace(ctx context.Context, idOrPath string) (path string, err error)
}

// Verdict says how an allowed call must be treated.
type Verdict struct {
	Effect      catalog.Effect
	Because     string // why the effect is higher than the action's own
	PreviewOnly bool   // safe mode: show the request and send nothing
	// NeedsConsent is set for a destructive call, and under strict consent for one with risks.
	NeedsConsent bool
	// Risks are clauses such as "it can give someone access". Notices tell of those that the action's name does not.
	Risks, Notices []string
}

func (v *Verdict) raise(effect catalog.Effect, because string) {
	if effect > v.Effect {
		v.Effect, v.Because = effect, because
	}
}

// Policy applies rules to a catalog. It is safe for concurrent use.
type Policy struct {
	catalog  *catalog.Catalog
	rules    Rules
	toolsets []string   // domain names; nil for all
	allowed  *allowList // nil for all
	denied   *denyList  // nil for none
	// The setting or header that each of these restrictions comes from.
	readOnlyBy, toolsetsBy string
}

// New checks the rules against the catalog. A rule that names nothing is an error: it would not do what was meant.
func New(c *catalog.Catalog, r Rules) (*Policy, error) {
	p := &Policy{catalog: c, rules: r, readOnlyBy: "GITLAB_READ_ONLY", toolsetsBy: "GITLAB_TOOLSETS"}
	var err error
	if p.toolsets, err = ParseToolsets(c, r.Toolsets); err != nil {
		return nil, fmt.Errorf("GITLAB_TOOLSETS: %w", err)
	}
	if p.allowed, err = newAllowList(r.AllowedProjects); err != nil {
		return nil, err
	}
	if p.denied, err = newDenyList(c, r.DenyActions); err != nil {
		return nil, err
	}
	return p, nil
}

// ParseToolsets returns the names of the domains that the entries stand for, or nil for all.
func ParseToolsets(c *catalog.Catalog, entries []string) ([]string, error) {
	var toolsets []string
	all := false
	for _, entry := range entries {
		name := strings.TrimPrefix(strings.ToLower(strings.TrimSpace(entry)), catalog.ToolPrefix)
		if name == "all" {
			all = true
			continue
		}
		if c.Domain(name) == nil {
			var names []string
			for i := range c.Domains {
				names = append(names, c.Domains[i].Name)
			}
			return nil, fmt.Errorf("there is no toolset %.80q (the nearest is %s): use all, or any of %s",
				entry, suggest.Nearest(name, names), strings.Join(names, ", "))
		}
		toolsets = append(toolsets, name)
	}
	if all {
		return nil, nil
	}
	return toolsets, nil
}

// Rules returns the rules that the policy was made from.
func (p *Policy) Rules() Rules { return p.rules }

// Restrictions describes each restriction in force, naming its setting.
func (p *Policy) Restrictions() []string {
	var restrictions []string
	add := func(inForce bool, text string, entries []string) {
		if inForce {
			restrictions = append(restrictions, text+strings.Join(entries, ", "))
		}
	}
	add(p.rules.ReadOnly, "read-only ("+p.readOnlyBy+")", nil)
	add(p.rules.SafeMode, "writes are only previewed (GITLAB_SAFE_MODE)", nil)
	add(p.toolsets != nil, "only these toolsets ("+p.toolsetsBy+"): ", p.toolsets)
	add(p.allowed != nil, "only these projects (GITLAB_ALLOWED_PROJECTS): ", p.rules.AllowedProjects)
	add(p.denied != nil, "denied actions (GITLAB_DENY_ACTIONS): ", p.rules.DenyActions)
	return restrictions
}

// Permits reports whether the action is listed, which it is unless the restrictions refuse every call of it.
// Actions that only need GITLAB_REVEAL_SECRETS stay listed, so that their refusal can say so.
func (p *Policy) Permits(a *catalog.Action) bool {
	return p.offers(a) && (!p.rules.ReadOnly || a.Effect == catalog.Read) &&
		p.denied.cause(a) == "" && (a.Local || p.allowed.canAdmit(a))
}

func (p *Policy) offers(a *catalog.Action) bool {
	return p.toolsets == nil || a.Local || slices.Contains(p.toolsets, a.Domain())
}

// Judge returns how the call must be treated, or a refusal that names what would lift it.
func (p *Policy) Judge(ctx context.Context, c Call, projects Projects) (Verdict, error) {
	a := c.Action
	if c.Via == nil && !p.offers(a) {
		return Verdict{}, fmt.Errorf("%s is refused: its toolset %s is not in %s (%s)",
			a.ID, a.Domain(), p.toolsetsBy, strings.Join(p.toolsets, ", "))
	}
	verdict, err := p.judge(ctx, &c, projects)
	if err != nil {
		return Verdict{}, fmt.Errorf("%s is refused: %w", a.ID, err)
	}
	return verdict, nil
}

func (p *Policy) judge(ctx context.Context, c *Call, projects Projects) (Verdict, error) {
	sent := sentValues(c)
	verdict := Verdict{Effect: c.Action.Effect}
	var implied []catalog.Implication
	for _, implication := range c.Action.Implies {
		if holds(implication, sent) && (!implication.OnlyCommands || p.onlyCommands(sent[implication.Param])) {
			implied = append(implied, implication)
			verdict.raise(implication.Effect, describe(implication))
		}
	}
	if p.rules.ReadOnly && verdict.Effect != catalog.Read {
		return verdict, fmt.Errorf("it writes, and this server is read-only (%s)", p.readOnlyBy)
	}
	if c.Action.Local {
		verdict.NeedsConsent = verdict.Effect == catalog.Destructive
		return verdict, p.denied.check(c, nil)
	}
	if err := p.checkExtra(c); err != nil {
		return verdict, err
	}
	if err := p.denied.check(c, implied); err != nil {
		return verdict, err
	}
	if verdict.Effect != catalog.Read {
		if err := p.checkQuickActions(c, &verdict); err != nil {
			return verdict, err
		}
		if err := checkMask(c); err != nil {
			return verdict, err
		}
		if err := p.allowed.checkLeaving(implied); err != nil {
			return verdict, err
		}
		p.weigh(c, implied, &verdict)
		verdict.PreviewOnly = p.rules.SafeMode
	}
	if !p.rules.RevealSecrets && !verdict.PreviewOnly {
		if c.Action.MintsSecret {
			return verdict, errMints
		}
		if slices.Contains(c.Action.SecretFields, redact.WholeBody) {
			return verdict, errSecretBody
		}
	}
	// Last, because it alone may have to ask GitLab.
	return verdict, p.allowed.check(ctx, c, projects)
}

var (
	errMints = errors.New("it creates a secret that GitLab shows only once, and masking would lose it. Nothing was " +
		"created. Do it in GitLab itself, or start the server with GITLAB_REVEAL_SECRETS=true")
	errSecretBody = errors.New("its whole reply is secret. Start the server with GITLAB_REVEAL_SECRETS=true to read it")
)

// checkMask refuses a write that holds the mask, which would overwrite the real secret.
func checkMask(c *Call) error {
	for _, values := range []map[string]any{c.Values, c.Extra} {
		for leaf := range leaves(c.Action.Params, values) {
			if text, ok := leaf.value.(string); ok && strings.Contains(text, redact.Mask) {
				return fmt.Errorf("%s contains %s, the mask that stands in for a secret, and would overwrite the real "+
					"value. Give the real value or leave it out; GITLAB_REVEAL_SECRETS=true shows secrets",
					leaf.path, redact.Mask)
			}
		}
	}
	return nil
}
