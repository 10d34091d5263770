package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gitlab-mcp/generated"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/instance"
	"gitlab-mcp/internal/instance/tier"
	"gitlab-mcp/internal/test/gitlabtest"
	"gitlab-mcp/internal/test/mcptest"
)

func detectingSession(t *testing.T, level gitlabtest.Tier) *mcptest.Session {
	server := gitlabtest.New(t)
	server.SetTier(level)
	env := environment(server, "GITLAB_TIER=")
	return mcptest.Start(t, mcptest.Options{Env: env, Revision: mcptest.Legacy})
}

func TestEveryViewIsPrunedByTheDetectedTier(t *testing.T) {
	tools := map[gitlabtest.Tier]int{}
	for _, level := range []gitlabtest.Tier{gitlabtest.Free, gitlabtest.Premium, gitlabtest.Ultimate} {
		session := detectingSession(t, level)
		tools[level] = len(session.Tools())
		list, manifest := marshal(session.Tools()), session.Read("gitlab://tools")
		find := func(query string) string {
			return session.MustCall("gitlab_find_action", map[string]any{"query": query})
		}
		for _, c := range []struct {
			from       gitlabtest.Tier
			text, want string
		}{
			{gitlabtest.Premium, list, `"gitlab_epic"`},
			{gitlabtest.Ultimate, list, `"gitlab_vulnerability"`},
			{gitlabtest.Premium, manifest, `epic.list"`},
			{gitlabtest.Ultimate, manifest, `vulnerability.get"`},
			{gitlabtest.Premium, session.Read("gitlab://tools/issue.create"), `"weight":`},
			{gitlabtest.Ultimate, session.Read("gitlab://tools/issue.list"), `"health_status":`},
			{gitlabtest.Premium, find("list epics"), `"epic.list"`},
			{gitlabtest.Premium, find("issue.create"), `"weight":`},
			{gitlabtest.Premium, session.Call("gitlab_issue", `{"action":"create"}`).Text, "weight"},
		} {
			if shown := strings.Contains(c.text, c.want); shown != (level >= c.from) {
				t.Errorf("at level %d, %s shown: %v", level, c.want, shown)
			}
		}
		if strings.Contains(list, `"gitlab_orbit"`) || marshal(session.Tools()) != list {
			t.Errorf("at level %d the list has Orbit, or has changed", level)
		}
		if log := session.Log(); strings.Count(log, "tier decided") != 1 || !strings.Contains(log, `source="from `) {
			t.Errorf("the log is %s", log)
		}
	}
	if added := tools[gitlabtest.Ultimate] - tools[gitlabtest.Free]; added != 16 {
		t.Errorf("the paid tiers add %d meta-tools, want 16", added)
	}
}

func TestPaidCallsAreRefusedByName(t *testing.T) {
	r := newRig(t, "GITLAB_TIER=")
	r.ok("issue.list", project+`}`)
	if sent := r.RequestsTo("GET /license"); len(sent) > 0 {
		t.Error("a free call waited for the tier")
	}
	r.refused("epic.create", `{"group_id":"my-group","title":"x"}`, "premium", "Community Edition, which has no paid tiers")
	r.refused("issue.create", project+`,"title":"x","weight":3}`, "weight", "premium")
	r.refused("wiki.create", `{"group_id":"my-group","title":"x","content":"x"}`, "premium")

	offered := r.engine.Offer(t.Context(), &r.caller).Tier
	r.SetTier(gitlabtest.Premium)
	if err := r.engine.Instances().Restart(r.caller.Principal); err != nil {
		t.Fatal(err)
	}
	r.ok("issue.create", project+`,"title":"x","weight":3}`)
	r.refused("vulnerability.get", `{}`, "ultimate")
	r.refused("orbit.status", `{}`, "only on GitLab.com")
	if now := r.engine.Offer(t.Context(), &r.caller).Tier; now != offered {
		t.Errorf("the listing moved from %s to %s", offered, now)
	}
}

func TestPaidFeaturesSitInTheirDomains(t *testing.T) {
	for suffix, want := range map[string][]string{
		"/iterations":                    {"issue"},
		"/mirror/pull":                   {"project"},
		"/ssh_certificates":              {"group"},
		"/manage/personal_access_tokens": {"group"},
		"/group_activity/issues_count":   {"group"},
		"/security_settings":             {"group", "project"},
	} {
		var domains []string
		for action := range generated.Catalog.Actions() {
			if slices.ContainsFunc(action.Routes, func(r catalog.Route) bool { return strings.HasSuffix(r.Path, suffix) }) {
				domains = append(domains, action.Domain())
				if action.Tier == catalog.Free {
					t.Errorf("%s is free", action.ID)
				}
			}
		}
		if domains = slices.Compact(domains); !slices.Equal(domains, want) {
			t.Errorf("%s is under %v, want %v", suffix, domains, want)
		}
	}
}

func dotComRig(t *testing.T, level catalog.Tier) *rig {
	r := &rig{Server: gitlabtest.New(t), t: t}
	r.SetTier(gitlabtest.Unlicensed) // GitLab.com runs Enterprise Edition
	client, err := gitlab.New(gitlab.Options{URL: r.URL, Token: gitlab.StaticToken(r.Token)})
	if err == nil {
		dotCom := &instance.Instance{Name: "default", Client: client, DotCom: true, Tiers: tier.New(tier.Options{Fixed: &level})}
		r.engine, err = engine.New(engine.Setup{Catalog: &generated.Catalog, Instances: instance.Set{dotCom}})
	}
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestOrbitNeedsPremiumOnDotCom(t *testing.T) {
	for _, level := range []catalog.Tier{catalog.Free, catalog.Premium, catalog.Ultimate} {
		offer := dotComRig(t, level).engine.Offer(t.Context(), nil)
		if offered := offer.Includes(offer.Catalog.Find("orbit.query")); offered != (level > catalog.Free) {
			t.Errorf("at %s, Orbit offered: %v", level, offered)
		}
	}
	dotComRig(t, catalog.Free).refused("orbit.query", `{"query":{"limit":1}}`, "premium")
}

func TestOrbitActions(t *testing.T) {
	const raw, query = "response_format=raw", `{"nodes":[{"entity":"Project","node_ids":[9007199254740993]}],"query_type":"traversal"}`
	cases := map[string]struct{ arguments, route, query, body string }{
		"status":       {`{}`, "GET /orbit/status", raw, ""},
		"schema":       {`{"expand":"Project"}`, "GET /orbit/schema", "expand=Project&" + raw, ""},
		"tools":        {`{}`, "GET /orbit/tools", "", ""},
		"dsl":          {`{"response_format":"llm"}`, "GET /orbit/schema/dsl", "response_format=llm", ""},
		"query":        {`{"query":` + query + `}`, "POST /orbit/query", "", `{"query":` + query + `,"response_format":"raw"}`},
		"graph_status": {`{"full_path":"top/app"}`, "GET /orbit/graph_status", "full_path=top%2Fapp&" + raw, ""},
	}
	actions := generated.Catalog.Domain("orbit").Actions
	if len(actions) != len(cases) {
		t.Fatalf("Orbit has %d actions", len(actions))
	}
	for _, action := range actions {
		c, r := cases[action.Name()], dotComRig(t, catalog.Premium)
		r.Reply(c.route, 200, `{"name":"from-orbit"}`)
		r.ok(action.ID, c.arguments, "from-orbit")
		if sent := r.last(); sent.Query.Encode() != c.query || string(sent.Body) != c.body || action.Effect != catalog.Read {
			t.Errorf("%s, a %s, sent %s and %s", action.ID, action.Effect, sent.Query.Encode(), sent.Body)
		}
		r.Reply(c.route, 404, `{"error":"404 Not Found"}`)
		r.fails(action.ID, c.arguments, "withdrawn")
	}

	r := dotComRig(t, catalog.Premium)
	r.Reply("POST /orbit/query", 200, "Project 42: app")
	r.ok("orbit.query", fmt.Sprintf(`{"query":%s,"response_format":"llm"}`, query), "Project 42: app")
	r.refused("orbit.graph_status", `{"full_path":"top","namespace_id":1}`, "full_path", "namespace_id")
	if summary := generated.Catalog.Find("orbit.query").Summary; !strings.Contains(summary, "Credits") {
		t.Errorf("the summary hides the cost: %s", summary)
	}
}
