package gitlabtest_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"mime"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/test/gitlabtest"
	"gitlab-mcp/internal/test/replay"
	"gitlab-mcp/internal/test/sharedtest"
)

// answers sums up what one GitLab said on the stand-in's routes.
type answers struct {
	outcomes map[string]map[string]bool // by route; see outcome
	shapes   map[string]*shape          // by shapeKey
	types    map[[2]string]bool         // a field's name and type, on any route
}

var matchRoute = gitlabtest.RouteMatcher()

func routeOf(request string) string {
	method, target, _ := strings.Cut(request, " ")
	path, _, _ := strings.Cut(target, "?")
	route, _ := matchRoute(method, path)
	return route
}

// shapeKey is the route, except for a search, whose fields depend on its scope.
func shapeKey(route, request string) string {
	if !strings.HasSuffix(route, "/search") {
		return route
	}
	_, rawQuery, _ := strings.Cut(request, "?")
	query, _ := url.ParseQuery(rawQuery)
	return "search " + query.Get("scope")
}

var varying = regexp.MustCompile(`http://[^\s"]+|\b[0-9a-f]{40}\b|![0-9]+|\[[0-9]+\]|from group [\w.-]+`)

// outcome is the status of a success, and the status with the body of anything else: 202 can hold a refusal.
func outcome(status int, body string) string {
	if status < 300 && status != http.StatusAccepted || status == http.StatusFound {
		return fmt.Sprint(status)
	}
	var value any
	if json.Unmarshal([]byte(body), &value) == nil {
		var sorted strings.Builder
		encoder := json.NewEncoder(&sorted)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(value)
		body = sorted.String()
	}
	return strings.TrimSpace(fmt.Sprint(status, " ", varying.ReplaceAllString(body, "…")))
}

func isSuccess(outcome string) bool { return outcome < "300" || outcome == "302" }

func hasShape(status int, contentType string) bool {
	mediaType, _, _ := mime.ParseMediaType(contentType)
	return status <= http.StatusCreated && mediaType == "application/json"
}

func (a *answers) note(route, outcome string) {
	if a.outcomes[route] == nil {
		a.outcomes[route] = map[string]bool{}
	}
	a.outcomes[route][outcome] = true
}

func recordedAnswers(t *testing.T) *answers {
	a := &answers{map[string]map[string]bool{}, map[string]*shape{}, map[[2]string]bool{}}
	for _, call := range replay.Load(t) {
		for _, e := range call.Exchanges {
			request := e.Method + " " + e.Path
			route := routeOf(request)
			if route == "" || e.Method == http.MethodHead {
				continue
			}
			a.note(route, outcome(e.Status, e.Reply.Text))
			if key := shapeKey(route, request); hasShape(e.Status, e.Headers["Content-Type"]) && e.Reply.Text != "" {
				a.shapes[key] = a.shapes[key].add(gjson.Parse(e.Reply.Text), a.types)
			}
		}
	}
	return a
}

// provoke changes a step that succeeded, so that it meets a refusal which many routes share.
func provoke(s step, refusal string) (step, bool) {
	if strings.HasPrefix(refusal, "301") || strings.Contains(refusal, "moved projects") {
		return step{s.user, strings.Replace(s.request, project, formerProject, 1), s.body}, strings.Contains(s.request, project)
	}
	for part, user := range map[string]string{
		"Token was revoked": "revoked", "Token is expired": "expired", "has been blocked": "blocked", `"insufficient_scope"`: "unscoped",
		`"401 Unauthorized"`: "", `"403 Forbidden"`: "guest", "404 Project Not Found": "outsider", "404 Group Not Found": "outsider",
	} {
		if strings.Contains(refusal, part) {
			return step{user, s.request, s.body}, true
		}
	}
	return s, false
}

// TestAnswersMatchTheRecording compares both ways: each answer of the tour with what a real GitLab gave on that route,
// and each recorded status and refusal with what the stand-in can give. testdata/differences.txt lists what is left.
func TestAnswersMatchTheRecording(t *testing.T) {
	recorded, ours := recordedAnswers(t), &answers{outcomes: map[string]map[string]bool{}}
	tour, found := newTour(t), map[string]bool{}
	tour.run(func(s step, got answer) {
		route := routeOf(s.request)
		ours.note(route, outcome(got.status, got.body))
		for refusal := range recorded.outcomes[route] {
			if changed, ok := provoke(s, refusal); ok && got.status < 400 && !ours.outcomes[route][refusal] {
				if again := tour.send(changed); outcome(again.status, again.body) == refusal {
					ours.note(route, refusal)
				}
			}
		}
		key := shapeKey(route, s.request)
		if isJSON := hasShape(got.status, got.header.Get("Content-Type")); isJSON && recorded.shapes[key] != nil {
			for _, difference := range recorded.shapes[key].differences("reply", "", gjson.Parse(got.body), recorded.types) {
				found[key+": "+difference] = true
			}
		} else if isJSON {
			found[route+": no JSON reply is recorded"] = true
		}
	})
	for _, route := range gitlabtest.Routes() {
		if !slices.ContainsFunc(slices.Collect(maps.Keys(ours.outcomes[route])), isSuccess) && route != "GET /license" {
			t.Errorf("%s never succeeds in testdata/tour.txt", route)
		}
		for outcome := range ours.outcomes[route] {
			found[route+": not recorded: "+outcome] = !recorded.outcomes[route][outcome]
		}
		for outcome := range recorded.outcomes[route] {
			found[route+": never given: "+outcome] = !ours.outcomes[route][outcome]
		}
	}
	maps.DeleteFunc(found, func(_ string, differs bool) bool { return !differs })
	expectListed(t, slices.Sorted(maps.Keys(found)))
}

// expectListed fails for a difference that starts with no line of the list, and for a line that explains none.
func expectListed(t *testing.T, differences []string) {
	listed := dataLines(t, "testdata/differences.txt")
	t.Logf("%d routes, %d known differences", len(gitlabtest.Routes()), len(differences))
	matches := func(difference, line string) bool {
		part, anyRoute := strings.CutPrefix(line, "*")
		return strings.HasPrefix(difference, line) || anyRoute && strings.Contains(difference, part)
	}
	for _, difference := range differences {
		if !slices.ContainsFunc(listed, func(line string) bool { return matches(difference, line) }) {
			t.Errorf("%.260s", difference)
		}
	}
	for _, line := range listed {
		if !slices.ContainsFunc(differences, func(difference string) bool { return matches(difference, line) }) {
			t.Errorf("testdata/differences.txt lists what no longer differs: %s", line)
		}
	}
}

// TestDotsMatchTheRouter sends a dot, in each spelling, in each path value of each route.
func TestDotsMatchTheRouter(t *testing.T) {
	name := regexp.MustCompile(`[:*]\w+`)
	mountedRoutes := map[string]gjson.Result{}
	for _, line := range dataLines(t, sharedtest.Path(t, "data/routes-19.3-ce.jsonl")) {
		route := gjson.Parse(line)
		for _, optional := range []string{"", "-/"} {
			path := strings.ReplaceAll(route.Get("path").Str, "(-/)", optional)
			mountedRoutes[route.Get("method").Str+" "+name.ReplaceAllString(path, ":")] = route
		}
	}
	for _, route := range gitlabtest.Routes() {
		method, path, _ := strings.Cut(route, " ")
		theirs, mounted := mountedRoutes[method+" "+name.ReplaceAllString(path, ":")]
		if !mounted {
			if route != "GET /license" && !strings.HasSuffix(route, "/permalink/latest") { // the second has an optional tail there
				t.Errorf("%s is no route of GitLab's", route)
			}
			continue
		}
		for i, ours := range name.FindAllString(path, -1) {
			arrives := func(spelling string) bool {
				_, values := matchRoute(method, name.ReplaceAllStringFunc(path, func(other string) string {
					return map[bool]string{true: spelling, false: "1"}[other == ours]
				}))
				return values[ours[1:]] == "a.b"
			}
			got := "never"
			switch {
			case arrives("a.b") && arrives("a%2Eb"):
				got = "either"
			case arrives("a%2Eb"):
				got = "escape"
			case arrives("a%2Eb.json"):
				got = "escape+.json"
			}
			if want := theirs.Get("dots." + name.FindAllString(theirs.Get("path").Str, -1)[i][1:]); want.Str != "" { // not for digits only
				equal(t, route+" "+ours, got, want.Str)
			}
		}
	}
}
