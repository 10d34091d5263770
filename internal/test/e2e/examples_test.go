package e2e

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/engine/check"
	"gitlab-mcp/internal/test/gitlabtest"
	"gitlab-mcp/internal/test/sharedtest"
)

// example is a request from GitLab's manual.
type example struct {
	Method, Route, Path string
	Params              map[string]any
	Response            json.RawMessage
}

// faultyExamples are the manual's requests that are refused on purpose, with the reason.
var faultyExamples = map[string]string{
	"POST /groups/{id}/badges":                                   "position is not a parameter of a badge",
	"PUT /projects/{id}/clusters/{cluster_id}":                   "api_url belongs inside platform_kubernetes_attributes",
	"GET /license/{id}":                                          "the example is of another route, /license/usage_export",
	"POST /security/projects/{id}/vulnerability_archive_exports": "the required dates are left out",
	"POST /projects/{id}/issues/{noteable_id}/notes":             "the text holds a quick action, which needs allow_quick_actions",
	"POST /projects/{id}/members":                                "each of several users gets a request of their own",
	"GET /projects/{id}/wikis":                                   "with_content=1 is sent as true",
}

func TestTheManualsExamplesArriveAsWritten(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile(sharedtest.Path(t, "data/doc-examples.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	r := newRig(t, "GITLAB_REVEAL_SECRETS=true")
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	served, failed, unused := 0, 0, maps.Clone(faultyExamples)
	for decoder.More() {
		var e example
		if err := decoder.Decode(&e); err != nil {
			t.Fatal(err)
		}
		action, route := e.action()
		if action == nil {
			continue
		}
		served++
		if err := e.send(r, action, route); err != nil {
			failed++
			key := e.Method + " " + e.Route
			if delete(unused, key); faultyExamples[key] == "" {
				t.Errorf("%s (%s) %s: %.250s", key, action.ID, marshal(e.Params), err)
			}
		}
	}
	t.Logf("%d of %d examples on served routes arrive as written", served-failed, served)
	if served < 500 || failed*100 > served*2 || len(unused) > 0 {
		t.Errorf("%d of %d failed; listed as faulty but passing: %v", failed, served, unused)
	}
}

var anyPlaceholder = regexp.MustCompile(`\{[^}]+\}`)

func shape(path string) string {
	return anyPlaceholder.ReplaceAllString(strings.NewReplacer("(-/)", "", "/-/", "/").Replace(path), "{}")
}

// action returns the action on the example's route whose fixed values the example has, preferring the general one.
func (e example) action() (found *catalog.Action, on *catalog.Route) {
	for action := range restActions {
		for i := range action.Routes {
			route := &action.Routes[i]
			if route.Method != e.Method || strings.Count(route.Path, "{") != strings.Count(e.Route, "{") ||
				shape(route.Path) != shape(e.Route) {
				continue
			}
			differs := func(v catalog.Value) bool { return marshal(e.Params[v.Name]) != v.JSON }
			if !slices.ContainsFunc(route.Fixed, differs) && (on == nil || len(route.Fields) > len(on.Fields)) {
				found, on = action, route
			}
		}
	}
	return found, on
}

func (e example) send(r *rig, action *catalog.Action, route *catalog.Route) error {
	template, path := strings.ReplaceAll(route.Path, "/-/", "/"), strings.ReplaceAll(e.Path, "/-/", "/")
	values, ok := pathValues(template, path, "(.+?)")
	if !ok {
		return fmt.Errorf("the path %s is not on the route", e.Path)
	}
	arguments := map[string]any{catalog.OptionConfirm: true}
	for name, value := range e.Params {
		if !slices.ContainsFunc(route.Fixed, func(v catalog.Value) bool { return v.Name == name }) {
			arguments[ourName(route, name)] = value
		}
	}
	for i, name := range anyPlaceholder.FindAllString(route.Path, -1) {
		arguments[strings.Trim(name, "{}")], _ = url.PathUnescape(values[i])
	}
	if len(e.Response) == 0 && action.ID == "repository.blame" { // it reads the reply, which the manual leaves out
		e.Response = json.RawMessage(`[]`)
	}
	r.Reply("* /*path", 200, string(e.Response))
	r.ClearRequests()
	// Some of the manual's replies belong to another request than the one beside them.
	if _, err := r.call(action.ID, marshal(arguments)); err != nil && !errors.Is(err, check.ErrNoEffect) {
		return err
	}
	sent := r.last()
	if writes := r.Writes(); len(writes) > 0 { // checking a write may read afterwards
		sent = writes[len(writes)-1]
	}
	got, _ := url.PathUnescape(strings.ReplaceAll(sent.Path, "/-/", "/"))
	if want, _ := url.PathUnescape("/api/v4" + path); got != want || sent.Method != e.Method {
		return fmt.Errorf("arrived as %s", sent)
	}
	arrived := factsOf(sent)
	for fact := range facts("", e.Params, map[string]bool{}) {
		if !arrived[fact] {
			return fmt.Errorf("%s is not in %v", fact, slices.Sorted(maps.Keys(arrived)))
		}
	}
	return nil
}

// ourName follows the renaming of a parameter whose name collides with a scope's or an option's.
func ourName(route *catalog.Route, wire string) string {
	for _, field := range route.Fields {
		if field.WireName() == wire && !route.Scoped(field.Param) {
			return field.Param
		}
	}
	return wire
}

func factsOf(sent gitlabtest.Request) map[string]bool {
	all := map[string]bool{}
	form, _ := url.ParseQuery(string(sent.Body))
	for _, values := range []url.Values{sent.Query, form} {
		for name, texts := range values {
			for _, text := range texts {
				facts(name, text, all)
			}
		}
	}
	body, _ := bind.Decode(sent.Body)
	return facts("", body, all)
}

var brackets = regexp.MustCompile(`\[\d*\]|\]`)

// facts lists a value as name.member=text, the way GitLab reads it: a comma list is a list, and types are spelling.
func facts(name string, value any, all map[string]bool) map[string]bool {
	switch v := value.(type) {
	case map[string]any:
		for key, member := range v {
			facts(strings.TrimPrefix(name+"."+key, "."), member, all)
		}
	case []any:
		for _, item := range v {
			facts(name, item, all)
		}
	default:
		text, _ := bind.Text(v)
		for part := range strings.SplitSeq(text, ",") {
			if part = strings.TrimSpace(part); part != "" {
				all[strings.ReplaceAll(brackets.ReplaceAllString(name, ""), "[", ".")+"="+part] = true
			}
		}
	}
	return all
}
