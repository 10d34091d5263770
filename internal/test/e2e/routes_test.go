package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"mime"
	"net/http"
	"net/url"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"

	"gitlab-mcp/gen"
	"gitlab-mcp/gen/repair"
	"gitlab-mcp/generated"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/test/gitlabtest"
	"gitlab-mcp/internal/test/mcptest"
	"gitlab-mcp/internal/test/sharedtest"
)

// restActions yields the generated actions that a loopback instance offers and that are one REST request.
func restActions(yield func(*catalog.Action) bool) {
	for action := range (catalog.Offer{Catalog: &generated.Catalog, Tier: catalog.Ultimate}).Actions() {
		if action.Kind == catalog.KindREST && !yield(action) {
			return
		}
	}
}

// surfaces calls the same action on each tool surface.
type surfaces struct {
	gitlab   *gitlabtest.Server
	sessions map[string]*mcptest.Session
}

func startSurfaces(t *testing.T) surfaces {
	s := surfaces{gitlab: gitlabtest.New(t), sessions: map[string]*mcptest.Session{}}
	acceptEverything(s.gitlab)
	s.gitlab.Reply("GET /user", 200, `{"id":1,"username":"root","is_admin":true}`)
	s.gitlab.Reply("GET /:scope/:id/labels", 200, `[{"id":1,"name":"1"}]`)
	for _, surface := range []string{"meta", "individual", "dynamic"} {
		s.sessions[surface] = mcptest.Start(t, mcptest.Options{
			Env: environment(s.gitlab, "TOOL_SURFACE="+surface, "GITLAB_REVEAL_SECRETS=true"),
		})
	}
	return s
}

func (s surfaces) send(surface string, action *catalog.Action, arguments map[string]any) (gitlabtest.Request, error) {
	tool, input := action.ToolName(), arguments
	switch surface {
	case "meta":
		tool, input = catalog.ToolPrefix+action.Domain(), map[string]any{"action": action.Name(), "params": arguments}
	case "dynamic":
		tool, input = "gitlab_execute_action", map[string]any{"action": action.ID, "params": arguments}
	}
	s.gitlab.ClearRequests()
	result := s.sessions[surface].Call(tool, input)
	requests := s.gitlab.Requests()
	looksUp := slices.ContainsFunc(action.Params, func(p catalog.Param) bool { return p.Quirks().Adapter == catalog.AdaptLabel })
	if looksUp && len(requests) > 1 {
		requests = requests[1:]
	}
	if checksRead(action) {
		requests = s.gitlab.Writes()
	}
	if result.IsError || len(requests) != 1 {
		return gitlabtest.Request{}, fmt.Errorf("%s surface, %d requests: %.300s", surface, len(requests), result.Text)
	}
	return requests[0], nil
}

// checksRead reports whether checking the action's write may take reads. No other action may make one.
func checksRead(action *catalog.Action) bool {
	if action.ID == "merge_request.approve" || action.ID == "merge_request.merge" { // they wait for a push to arrive
		return true
	}
	if strings.HasPrefix(action.ID, "merge_request.publish_draft_note") { // GitLab may discard a draft
		return true
	}
	return action.Checks != nil && (len(action.Checks.Reads) > 0 || len(action.Checks.Unreadable(false)) > 0)
}

// cacheBreaker is the random alternative in a pattern that gets a list past GitLab's cache.
var cacheBreaker = regexp.MustCompile(`%7C[A-Z2-7]{26}\b`)

// wire is what a request says, apart from what is random: its multipart boundary and its cache breaker.
func wire(request gitlabtest.Request) string {
	kind, params, _ := mime.ParseMediaType(request.Header.Get("Content-Type"))
	body := string(request.Body)
	if boundary := params["boundary"]; boundary != "" {
		body = strings.ReplaceAll(body, boundary, "")
	}
	return strings.Join([]string{request.Method, request.Path, cacheBreaker.ReplaceAllString(request.Query.Encode(), ""), kind, body}, " ")
}

func TestEverySurfaceSendsTheSameRequest(t *testing.T) {
	t.Parallel()
	s := startSurfaces(t)
	for action := range restActions {
		for i := range action.Routes {
			arguments, sent := sampleCall(action, &action.Routes[i], false), map[string]bool{}
			for surface := range s.sessions {
				request, err := s.send(surface, action, arguments)
				if err != nil {
					t.Errorf("%s %s: %v", action.ID, action.Routes[i].Path, err)
					break
				}
				sent[wire(request)] = true
			}
			if len(sent) > 1 {
				t.Errorf("%s: the surfaces differ: %v", action.ID, sent)
			}
		}
	}
}

func repairedDocument(t *testing.T) *repair.Document {
	document, err := gen.Repaired(sharedtest.Path(t, "spec/gitlab-19.3.yaml"), filepath.Join(sharedtest.Root(t), "spec", "overlay"))
	if err != nil {
		t.Fatal(err)
	}
	return document
}

func TestTheDocumentAcceptsEveryRoute(t *testing.T) {
	t.Parallel()
	document, s, routes := repairedDocument(t), startSurfaces(t), 0
	for action := range restActions {
		for i := range action.Routes {
			route := &action.Routes[i]
			routes++
			for _, arguments := range sampleCalls(action, route, document.Find(route)) {
				request, err := s.send("meta", action, arguments)
				if err == nil {
					err = validate(t, document, route, request)
				}
				if err != nil {
					t.Errorf("%s %s %s with %d arguments: %.400s", action.ID, route.Method, route.Path, len(arguments), err)
					break
				}
			}
		}
	}
	t.Logf("%d routes validated", routes)

	// The validator must be able to say no.
	create := generated.Catalog.Find("issue.create")
	good, _ := s.send("meta", create, sampleCall(create, &create.Routes[0], false))
	for _, body := range []string{`{}`, `{"title":7}`, `{"title":"t","titel":"t"}`} {
		if good.Body = []byte(body); validate(t, document, &create.Routes[0], good) == nil {
			t.Errorf("the validator accepted %s", body)
		}
	}
}

var placeholder = regexp.MustCompile(`\\\{[^}]+\\\}`)

// pathValues matches an escaped path against a template, and returns the values in order.
func pathValues(template, path, value string) ([]string, bool) {
	match := regexp.MustCompile("^" + placeholder.ReplaceAllString(regexp.QuoteMeta(template), value) + "$").FindStringSubmatch(path)
	if match == nil {
		return nil, false
	}
	return match[1:], true
}

func validate(t *testing.T, document *repair.Document, route *catalog.Route, sent gitlabtest.Request) error {
	operation := document.Find(route)
	if operation == nil {
		return fmt.Errorf("the document has no such operation")
	}
	values, ok := pathValues(repair.Prefix+operation.Path, sent.Path, "([^/]+)")
	if !ok || sent.Method != route.Method {
		return fmt.Errorf("%s is not the operation %s", sent, operation.Path)
	}
	pathParams := map[string]string{}
	for i, name := range operation.Placeholders() {
		pathParams[name] = values[i]
	}
	query, err := declaredQuery(operation, sent.Query)
	if err != nil {
		return err
	}
	if err := checkBodyNames(operation, sent); err != nil {
		return err
	}
	request, _ := http.NewRequestWithContext(t.Context(), sent.Method, sent.Path+"?"+query.Encode(), bytes.NewReader(sent.Body))
	request.Header = sent.Header
	return openapi3filter.ValidateRequest(t.Context(), &openapi3filter.RequestValidationInput{
		Request: request, PathParams: pathParams,
		Route:   &routers.Route{Spec: document.T, PathItem: &openapi3.PathItem{}, Method: sent.Method, Operation: operation.Operation},
		Options: &openapi3filter.Options{AuthenticationFunc: openapi3filter.NoopAuthenticationFunc, SkipSettingDefaults: true},
	})
}

// declaredQuery respells GitLab's k[]=v as OpenAPI's k=v, and refuses undeclared names, which the validator ignores.
func declaredQuery(operation *repair.Operation, sent url.Values) (url.Values, error) {
	query := url.Values{}
	for name, values := range sent {
		name = strings.TrimSuffix(name, "[]")
		if !declares(operation, name, catalog.InQuery) && name != "page" && name != "per_page" {
			return nil, fmt.Errorf("the query's %s is not declared", name)
		}
		query[name] = values
	}
	return query, nil
}

func checkBodyNames(operation *repair.Operation, sent gitlabtest.Request) error {
	var members map[string]json.RawMessage
	if sent.Header.Get("Content-Type") == "application/json" {
		if err := json.Unmarshal(sent.Body, &members); err != nil {
			return err
		}
	}
	for name := range members {
		if !declares(operation, name, catalog.InBody) {
			return fmt.Errorf("the body's %s is not declared", name)
		}
	}
	return nil
}

func declares(operation *repair.Operation, name string, in catalog.Location) bool {
	root := func(name string) string { return strings.Split(name, "[")[0] }
	return slices.ContainsFunc(operation.Inputs(), func(input repair.Input) bool {
		return input.In == in && root(input.Name) == root(name)
	})
}

func TestReadOnlyModeSendsNoWrite(t *testing.T) {
	t.Parallel()
	r := newRig(t, "GITLAB_READ_ONLY=true", "GITLAB_REVEAL_SECRETS=true")
	acceptEverything(r.Server)
	// These compute an answer and store nothing.
	readingPOST := regexp.MustCompile(`/(markdown|admin/token|glql|graphql|ci/lint|blobs/batch|search|get-latest-versions|code_suggestions/enabled|request/[a-z-]+)$`)
	reads := 0
	for action := range r.engine.Catalog().Actions() {
		calls := []map[string]any{sampleObject(&catalog.Param{Properties: action.Params}, false)}
		for i := range action.Routes {
			if action.Kind != catalog.KindGo {
				calls = append(calls, sampleCall(action, &action.Routes[i], true))
			}
		}
		for _, arguments := range calls {
			if action.Param("timeout_seconds") != nil {
				arguments["timeout_seconds"] = 1
			}
			r.ClearRequests()
			_, err := r.call(action.ID, marshal(arguments))
			reads += len(r.Requests())
			if action.Effect != catalog.Read && (err == nil || len(r.Requests()) > 0) {
				t.Errorf("%s ran in read-only mode", action.ID)
			}
			for _, request := range r.Writes() {
				if request.Method != http.MethodPost || !readingPOST.MatchString(request.Path) ||
					bytes.Contains(request.Body, []byte(`"mutation`)) {
					t.Errorf("%s sent %s", action.ID, request)
				}
			}
		}
	}
	if reads < 600 {
		t.Errorf("only %d reads arrived, so the walk proves little", reads)
	}
}
