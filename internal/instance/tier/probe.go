package tier

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/gitlab"
)

// prober makes one detection. Its requests are all GETs, and a refusal only means that the next probe is tried.
type prober struct {
	client  *gitlab.Client
	project string

	accepted atomic.Bool // a probe succeeded
	rejected atomic.Bool // a probe got 401
	troubled atomic.Bool // a probe failed for a reason that may pass
	offline  atomic.Bool // a probe got no reply
}

func (p *prober) signedIn(ctx context.Context) Decision {
	if tier, told := licenseTier(p.get(ctx, "/license", nil)); told {
		return Decision{tier, SourceLicense}
	}
	if p.get(ctx, "/metadata", nil).Get("enterprise").Type == gjson.False {
		return Decision{catalog.Free, SourceMetadata}
	}

	// On GitLab.com each top-level namespace has its own plan, so the highest that the user works in counts.
	namespaces, projects := p.memberships(ctx)
	best := Decision{Source: SourceNoSign}
	consider := func(tier catalog.Tier, told bool, source Source) {
		if told && (tier > best.Tier || best.Source == SourceNoSign) {
			best = Decision{tier, source}
		}
	}
	for _, namespace := range namespaces {
		tier, told := planTier(namespace.Get("plan").Str)
		consider(tier, told, SourceNamespace)
	}
	for _, project := range projects {
		tier := projectTier(project)
		consider(tier, tier > catalog.Free, SourceProject)
	}
	if best.Tier > catalog.Free {
		return best
	}
	tier, told := p.features(ctx, p.someNamespace(namespaces, projects))
	consider(tier, told, SourceGraphQL)
	consider(catalog.Premium, !told && slices.ContainsFunc(projects, suggestsPremium), SourceProject)
	switch {
	case best.Tier > catalog.Free:
	case p.troubled.Load():
		best.Source = SourceNoAnswer
	case p.rejected.Load() && !p.accepted.Load():
		best.Source = SourceRejected
	}
	return best
}

// anonymous has one probe: anybody may read the features of a public project's namespace.
func (p *prober) anonymous(ctx context.Context) Decision {
	if tier, told := p.features(ctx, topLevel(p.project)); told {
		return Decision{tier, SourceGraphQL}
	}
	if p.troubled.Load() {
		return Decision{Source: SourceNoAnswer}
	}
	return Decision{Source: SourceNoToken}
}

// memberships fetches the user's namespaces and projects side by side, those of the default project first.
func (p *prober) memberships(ctx context.Context) (namespaces, projects []gjson.Result) {
	var ownNamespace, ownProject, namespaceList, projectList gjson.Result
	var requests sync.WaitGroup
	requests.Go(func() { ownNamespace = p.getOne(ctx, "/namespaces/", topLevel(p.project)) })
	requests.Go(func() { ownProject = p.getOne(ctx, "/projects/", p.project) })
	requests.Go(func() {
		namespaceList = p.get(ctx, "/namespaces", url.Values{"top_level_only": {"true"}, "per_page": {"100"}})
	})
	requests.Go(func() {
		projectList = p.get(ctx, "/projects", url.Values{"membership": {"true"}, "order_by": {"last_activity_at"}, "per_page": {"5"}})
	})
	requests.Wait()
	return append(ownNamespace.Array(), namespaceList.Array()...), append(ownProject.Array(), projectList.Array()...)
}

// someNamespace picks the namespace most likely to be the one that the user works in, or "".
func (p *prober) someNamespace(namespaces, projects []gjson.Result) string {
	paths := []string{topLevel(p.project)}
	for _, project := range projects {
		if project.Get("namespace.kind").Str != "user" {
			paths = append(paths, topLevel(project.Get("path_with_namespace").Str))
		}
	}
	for _, namespace := range namespaces {
		if namespace.Get("kind").Str == "group" {
			paths = append(paths, namespace.Get("full_path").Str)
		}
	}
	return cmp.Or(paths...)
}

const featuresQuery = `query($path:ID!){namespace(fullPath:$path){availableFeatures{hasEpicsFeature hasIssuableHealthStatusFeature}}}`

func (p *prober) features(ctx context.Context, namespace string) (tier catalog.Tier, told bool) {
	if namespace == "" {
		return catalog.Free, false
	}
	variables := `{"path":` + string(gjson.AppendJSONString(nil, namespace)) + `}`
	reply := p.send(ctx, gitlab.Request{GraphQL: true, Query: url.Values{"query": {featuresQuery}, "variables": {variables}}})
	features := reply.Get("data.namespace.availableFeatures")
	switch {
	case features.Get("hasIssuableHealthStatusFeature").Bool():
		tier = catalog.Ultimate
	case features.Get("hasEpicsFeature").Bool():
		tier = catalog.Premium
	}
	return tier, features.IsObject()
}

func (p *prober) getOne(ctx context.Context, collection, idOrPath string) gjson.Result {
	segment, err := gitlab.EscapeSegment(unescape(idOrPath))
	if err != nil {
		return gjson.Result{}
	}
	return p.get(ctx, collection+segment, nil)
}

func (p *prober) get(ctx context.Context, path string, query url.Values) gjson.Result {
	return p.send(ctx, gitlab.Request{Path: path, Query: query})
}

// send returns the reply, or a result that does not exist.
func (p *prober) send(ctx context.Context, request gitlab.Request) gjson.Result {
	if p.offline.Load() {
		return gjson.Result{}
	}
	request.Read = true
	var body []byte
	response, err := p.client.Do(ctx, request)
	if err == nil {
		body, err = response.Bytes()
	}
	failure, failed := errors.AsType[*gitlab.Error](err)
	switch {
	case err == nil && gjson.ValidBytes(body):
		p.accepted.Store(true)
		return gjson.ParseBytes(body)
	case !failed:
		p.troubled.Store(true)
	case failure.Status == http.StatusUnauthorized || failure.Kind == gitlab.Unauthorized:
		p.rejected.Store(true)
	case failure.Status == 0:
		p.offline.Store(true)
		p.troubled.Store(true)
	case failure.Status < 400 || failure.Status >= 500 || failure.Status == http.StatusTooManyRequests:
		p.troubled.Store(true)
	}
	return gjson.Result{}
}

// licenseTier leaves an expired licence to the other probes, which see whether its features still work.
func licenseTier(license gjson.Result) (tier catalog.Tier, told bool) {
	if license.Raw == "null" {
		return catalog.Free, true
	}
	if license.Get("expired").Bool() {
		return catalog.Free, false
	}
	return planTier(license.Get("plan").Str)
}

// planTier does not know "default", which every namespace of a self-managed instance has.
func planTier(plan string) (tier catalog.Tier, told bool) {
	family, _, _ := strings.Cut(strings.ToLower(plan), "_") // ultimate_trial
	switch family {
	case "ultimate", "gold", "opensource":
		return catalog.Ultimate, true
	case "premium", "silver", "starter", "bronze": // Starter's features are now Premium's
		return catalog.Premium, true
	}
	return catalog.Free, family == "free"
}

// projectTier looks for the fields that GitLab includes only when their feature is licensed, whatever their value.
func projectTier(project gjson.Result) catalog.Tier {
	switch {
	case project.Get("only_allow_merge_if_all_status_checks_passed").Exists():
		return catalog.Ultimate
	case project.Get("allow_pipeline_trigger_approve_deployment").Exists():
		return catalog.Premium
	}
	return catalog.Free
}

// suggestsPremium looks for the signs that an older GitLab has. They prove less, because a Free instance that sends usage
// data gets these features too.
func suggestsPremium(project gjson.Result) bool {
	return project.Get("merge_pipelines_enabled").Exists() || project.Get("mirror").Exists()
}

// topLevel returns the first segment of a project's path, or "" for a numeric id.
func topLevel(project string) string {
	if top, _, found := strings.Cut(unescape(project), "/"); found && !strings.Contains(top, ":") {
		return top
	}
	return ""
}

// unescape accepts group%2Fproject. A path on GitLab never holds a percent sign.
func unescape(path string) string {
	if plain, err := url.PathUnescape(path); err == nil {
		return plain
	}
	return path
}
