package advice

import (
	"cmp"
	"context"
	"maps"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"gitlab-mcp/generated/vocab"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/instance"
	"gitlab-mcp/internal/textutil"
)

// fact returns one of vocabulary.Facts, or "" if it does not hold or cannot be known.
func (e *evidence) fact(ctx context.Context, name string) string {
	if param, ok := strings.CutPrefix(name, "given."); ok {
		return textutil.Clip(strings.Join(strings.Fields(e.given(param)), " "), 100)
	}
	if field, ok := strings.CutPrefix(name, "reply."); ok {
		return word(gjson.GetBytes(e.Reply, field).String())
	}
	switch name {
	case "said":
		return e.Said
	case "empty":
		return yes(e.Empty)
	case "write":
		return yes(e.Action.Effect != catalog.Read)
	case "paid":
		return yes(e.Action.Tier > catalog.Free || e.Route != nil && e.Route.Tier > catalog.Free)
	case "enterprise":
		return yes(e.Action.Enterprise)
	case "no_route":
		return yes(e.Kind == gitlab.NoRoute)
	case "sent":
		return e.sent()
	case "place":
		return e.place()
	case "object":
		return e.object()
	case "list":
		return e.list()
	case "needs":
		return capital(e.needs())
	case "community":
		return yes(e.get(ctx, "/metadata").data.Get("enterprise").Type == gjson.False)
	case "older":
		version := e.get(ctx, "/metadata").data.Get("version").Str
		return only(instance.Compare(e.Catalog.GitLabVersion, version).Older, word(version))
	case "lacks_scope":
		return e.lackingScope(ctx)
	case "user":
		return word(e.get(ctx, "/user").data.Get("username").Str)
	case "token_problem":
		return e.get(ctx, "/user").tokenProblem()
	case "admin":
		return yes(e.get(ctx, "/user").data.Get("is_admin").Bool())
	case "role":
		level, known := e.level(ctx)
		return only(known, roleName(level))
	case "role_too_low":
		needed, _ := strconv.ParseInt(vocab.Words.AccessLevels[e.needs()], 10, 64)
		level, known := e.level(ctx)
		return yes(known && level < needed)
	case "archived":
		return yes(e.project(ctx).Get("archived").Bool())
	case "deleting":
		return word(e.project(ctx).Get("marked_for_deletion_on").Str)
	case "feature_off":
		return e.featureOff(ctx)
	case "no_commits":
		return yes(e.project(ctx).Get("empty_repo").Bool())
	case "new_path":
		given, now := e.given(catalog.ProjectID), e.project(ctx).Get("path_with_namespace").Str
		return only(!textutil.OnlyDigits(given) && !strings.EqualFold(given, now), word(now))
	case "unknown_ref":
		return e.unknownRef(ctx)
	}
	return ""
}

func yes(holds bool) string { return only(holds, "yes") }

func only(holds bool, value string) string {
	if holds {
		return value
	}
	return ""
}

// word keeps a value of GitLab's from reading as a sentence of ours.
func word(text string) string {
	first, _, _ := strings.Cut(strings.Join(strings.Fields(text), " "), " ")
	return textutil.Clip(first, 100)
}

func capital(name string) string {
	first := min(1, len(name))
	return strings.ToUpper(name[:first]) + strings.ReplaceAll(name[first:], "_", " ")
}

func roleName(level int64) string {
	if level == 0 {
		return "none"
	}
	number := strconv.FormatInt(level, 10)
	if name := vocab.Words.RoleName(number); name != "" {
		return capital(name)
	}
	return "level " + number
}

func (e *evidence) given(param string) string {
	text, _ := bind.Text(e.Values[param])
	return text
}

// place returns "project", "group" or "", by where the call runs.
func (e *evidence) place() string {
	for _, kind := range []string{"project", "group"} {
		if e.given(kind+"_id") != "" && (e.Route == nil || strings.HasPrefix(e.Route.Path, "/"+kind+"s/{"+kind+"_id}")) {
			return kind
		}
	}
	return ""
}

func (e *evidence) needs() string {
	return cmp.Or(only(e.place() == "group", e.Action.GroupRole), e.Action.Role)
}

// sent names the parameters outside the path.
func (e *evidence) sent() string {
	return strings.Join(slices.DeleteFunc(slices.Sorted(maps.Keys(e.Values)), func(name string) bool {
		return e.Route != nil && e.Route.Scoped(name)
	}), ", ")
}

// object returns the last parameter of the route's path.
func (e *evidence) object() string {
	if e.Route == nil {
		return ""
	}
	name, _, closed := strings.Cut(e.Route.Path[strings.LastIndexByte(e.Route.Path, '{')+1:], "}")
	return only(closed, name)
}

// list returns the id of the action that lists the objects of which the route names one.
func (e *evidence) list() string {
	if e.Route == nil || !strings.HasSuffix(e.Route.Path, "}") {
		return ""
	}
	if list := e.Catalog.ReadAt(path.Dir(e.Route.Path)); list != nil && list.Reply == catalog.ReplyList {
		return list.ID
	}
	return ""
}

// lackingScope returns the scope that a GraphQL operation needs and the token is known to lack.
func (e *evidence) lackingScope(ctx context.Context) string {
	scopes := e.scopes(ctx)
	if len(scopes) == 0 || slices.Contains(scopes, "api") || slices.Contains(scopes, "granular") {
		return ""
	}
	if e.Action.Effect != catalog.Read {
		return "api"
	}
	return only(!slices.Contains(scopes, "read_api"), "read_api")
}

// featureOff returns the project's setting that turns off the part of it which the route belongs to.
func (e *evidence) featureOff(ctx context.Context) string {
	if e.Route == nil {
		return ""
	}
	section, _, _ := strings.Cut(strings.TrimPrefix(e.Route.Path, "/projects/{project_id}/"), "/")
	setting := vocab.Words.FeatureSettings[section]
	return only(setting != "" && e.project(ctx).Get(setting).Str == "disabled", setting)
}

// unknownRef returns the parameter that names a ref which the project lacks. A range is not looked up.
func (e *evidence) unknownRef(ctx context.Context) string {
	for _, param := range vocab.Words.RefParams {
		if ref := e.given(param); ref != "" && e.place() == "project" && !strings.Contains(ref, "..") {
			found := e.get(ctx, "/projects/%s/repository/commits/%s", e.given(catalog.ProjectID), ref)
			return only(found.refused(http.StatusNotFound, "Commit Not Found"), param)
		}
	}
	return ""
}
