package tier

import (
	"net/http"
	"strings"
	"testing"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/test/gitlabtest"
)

func detector(t *testing.T, url, token string, o Options) *Detector {
	t.Helper()
	var err error
	o.Token = gitlab.StaticToken(token)
	if o.Client, err = gitlab.New(gitlab.Options{URL: url, Token: o.Token}); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(o.Client.CloseIdleConnections)
	return New(o)
}

func expect(t *testing.T, got Decision, tier catalog.Tier, source Source) {
	t.Helper()
	if want := (Decision{tier, source}); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestProbesAgainstTheStandIn(t *testing.T) {
	for _, c := range []struct {
		instance gitlabtest.Tier
		role     gitlabtest.Role
		want     Decision
	}{
		{gitlabtest.Free, gitlabtest.Admin, Decision{catalog.Free, SourceMetadata}},
		{gitlabtest.Unlicensed, gitlabtest.Admin, Decision{catalog.Free, SourceLicense}},
		{gitlabtest.Premium, gitlabtest.Admin, Decision{catalog.Premium, SourceLicense}},
		{gitlabtest.Ultimate, gitlabtest.Admin, Decision{catalog.Ultimate, SourceLicense}},
		{gitlabtest.Unlicensed, gitlabtest.Owner, Decision{catalog.Free, SourceNoSign}},
		{gitlabtest.Premium, gitlabtest.Developer, Decision{catalog.Premium, SourceProject}},
		{gitlabtest.Ultimate, gitlabtest.Guest, Decision{catalog.Ultimate, SourceProject}},
	} {
		server := gitlabtest.New(t)
		server.SetTier(c.instance)
		d := detector(t, server.URL, server.AddUser("asker", c.role).Token, Options{})
		expect(t, d.Await(t.Context(), Caller{}), c.want.Tier, c.want.Source)
		if writes := server.Writes(); len(writes) > 0 {
			t.Errorf("detection sent %v", writes)
		}
	}
}

func TestProbesAgainstCannedReplies(t *testing.T) {
	type replies = map[string]string
	const epics = `{"data":{"namespace":{"availableFeatures":{"hasEpicsFeature":true,"hasIssuableHealthStatusFeature":false}}}}`
	for name, c := range map[string]struct {
		project string
		others  int // the status of every other request
		replies replies
		want    Decision
	}{
		"expired licence": {"", 403, replies{"/license": `{"plan":"ultimate","expired":true}`}, Decision{catalog.Free, SourceNoSign}},
		"expired licence whose features work": {"", 403,
			replies{"/license": `{"plan":"premium","expired":true}`, "/projects": `[{"mirror":false}]`}, Decision{catalog.Premium, SourceProject}},
		"unknown plan": {"", 404, replies{"/license": `{"plan":"platinum"}`}, Decision{catalog.Free, SourceNoSign}},
		"highest namespace": {"", 403,
			replies{"/namespaces": `[{"plan":"free"},{"plan":"ultimate_trial"},{"plan":"silver"}]`}, Decision{catalog.Ultimate, SourceNamespace}},
		"free namespace": {"", 403, replies{"/namespaces": `[{"plan":"free"}]`}, Decision{catalog.Free, SourceNamespace}},
		"member of a paid group": {"", 403,
			replies{"/namespaces": `[{"plan":"free"}]`, "/projects": `[{},{"merge_pipelines_enabled":null}]`}, Decision{catalog.Premium, SourceProject}},
		"default project's namespace": {"top%2Fsub%2Fapp", 403, replies{"/namespaces/top": `{"plan":"opensource"}`}, Decision{catalog.Ultimate, SourceNamespace}},
		"default project":             {"42", 401, replies{"/projects/42": `{"mirror":false}`}, Decision{catalog.Premium, SourceProject}},
		"GraphQL": {"", 403,
			replies{"/namespaces": `[{"kind":"group","full_path":"top"}]`, "/api/graphql": epics}, Decision{catalog.Premium, SourceGraphQL}},
		"Free that sends usage data": {"top/app", 403, replies{"/projects": `[{"mirror":false,"merge_pipelines_enabled":false}]`,
			"/api/graphql": strings.Replace(epics, "true", "false", 1)}, Decision{catalog.Free, SourceGraphQL}},
		"old GraphQL":    {"top/app", 403, replies{"/api/graphql": `{"errors":[{"message":"no such field"}]}`}, Decision{catalog.Free, SourceNoSign}},
		"rejected token": {"", 401, nil, Decision{catalog.Free, SourceRejected}},
		"not JSON":       {"", 200, nil, Decision{catalog.Free, SourceNoAnswer}},
		"odd shapes":     {"", 403, replies{"/license": `[1]`, "/metadata": `"x"`, "/namespaces": `3`, "/projects": `{}`}, Decision{catalog.Free, SourceNoSign}},
	} {
		t.Run(name, func(t *testing.T) {
			url := serve(t, func(w http.ResponseWriter, r *http.Request) {
				if body, found := c.replies[strings.TrimPrefix(r.URL.Path, "/api/v4")]; found {
					gitlabtest.Canned(200, body)(w, r)
				} else {
					gitlabtest.Canned(c.others, "no")(w, r)
				}
			})
			expect(t, detector(t, url, "token", Options{Project: c.project}).Await(t.Context(), Caller{}), c.want.Tier, c.want.Source)
		})
	}
}

func TestWithoutATokenOnlyAPublicNamespaceIsAsked(t *testing.T) {
	url := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Query().Get("variables") != `{"path":"top"}` {
			t.Errorf("asked for %s", r.URL)
		}
		gitlabtest.Canned(200, `{"data":{"namespace":{"availableFeatures":{"hasIssuableHealthStatusFeature":true}}}}`)(w, r)
	})
	expect(t, detector(t, url, "", Options{}).Await(t.Context(), Caller{}), catalog.Free, SourceNoToken)
	expect(t, detector(t, url, "", Options{Project: "42"}).Await(t.Context(), Caller{}), catalog.Free, SourceNoToken)
	expect(t, detector(t, url, "", Options{Project: "top/app"}).Await(t.Context(), Caller{}), catalog.Ultimate, SourceGraphQL)
	expect(t, detector(t, url, "token", Options{Fixed: new(catalog.Premium)}).Await(t.Context(), Caller{}), catalog.Premium, SourceSetting)
}
