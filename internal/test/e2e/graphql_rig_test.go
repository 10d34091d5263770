package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/vektah/gqlparser/v2"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/validator"

	"gitlab-mcp/internal/test/gitlabtest"
	"gitlab-mcp/internal/test/sharedtest"
)

var loadedSchema struct {
	once   sync.Once
	schema *ast.Schema
	err    error
}

// gitlabSchema returns GitLab's GraphQL schema. It skips the test if that file is absent.
func gitlabSchema(t *testing.T) *ast.Schema {
	t.Helper()
	path := sharedtest.Path(t, "spec/gitlab-19.3.graphql")
	loadedSchema.once.Do(func() { loadedSchema.schema, loadedSchema.err = loadSchema(path) })
	if loadedSchema.err != nil {
		t.Fatal(loadedSchema.err)
	}
	return loadedSchema.schema
}

func loadSchema(path string) (*ast.Schema, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return gqlparser.LoadSchema(&ast.Source{Input: string(text)})
}

type graphQLRequest struct {
	Query         string         `json:"query"`
	Variables     map[string]any `json:"variables"`
	OperationName string         `json:"operationName"`
}

// graphQLRig answers /api/graphql, and fails the test for a request that GitLab's schema refuses.
type graphQLRig struct {
	*rig
	mu      sync.Mutex
	arrived []graphQLRequest
	answers []graphQLAnswer
}

type graphQLAnswer struct {
	fragment string
	body     func(variables map[string]any) string
}

func newGraphQLRig(t *testing.T, settings ...string) *graphQLRig {
	t.Helper()
	var schema *ast.Schema
	t.Run("schema", func(t *testing.T) { schema = gitlabSchema(t) })
	r := &graphQLRig{rig: newRig(t, settings...)}
	r.Handle("POST /api/graphql", func(w http.ResponseWriter, incoming *http.Request) {
		var request graphQLRequest
		err := json.NewDecoder(incoming.Body).Decode(&request)
		if err == nil && schema != nil {
			err = request.validate(schema)
		}
		if err != nil {
			t.Errorf("%v in %s", err, marshal(request))
		}
		gitlabtest.Canned(http.StatusOK, r.answer(request))(w, incoming)
	})
	r.on("workItem(iid:$value)", `{"namespace":{"workItem":{"id":"gid://gitlab/WorkItem/900"}}}`)
	r.on("workItemTypes", `{"namespace":{"workItemTypes":{"nodes":[{"id":"gid://gitlab/WorkItems::Type/5","name":"Task"},
		{"id":"gid://gitlab/WorkItems::Type/7","name":"Key Result"},{"id":"gid://gitlab/WorkItems::Type/8","name":"Epic"}]}}}`)
	r.on("labels(searchTerm", `{"project":null,"group":{"labels":{"nodes":[
		{"id":"gid://gitlab/GroupLabel/1","title":"bugfix"},{"id":"gid://gitlab/GroupLabel/2","title":"bug"}]}}}`)
	r.on("milestones(", `{"project":{"milestones":{"nodes":[{"id":"gid://gitlab/Milestone/3","title":"v1"}]}},"group":null}`)
	return r
}

func (q graphQLRequest) validate(schema *ast.Schema) error {
	document, problems := gqlparser.LoadQueryWithRules(schema, q.Query, nil)
	if problems != nil {
		return problems
	}
	operation := document.Operations.ForName(q.OperationName)
	for _, variable := range operation.VariableDefinitions {
		if err := checkScalars(schema, variable.Type, q.Variables[variable.Variable]); err != nil {
			return fmt.Errorf("$%s: %w", variable.Variable, err)
		}
	}
	_, err := validator.VariableValues(schema, operation, q.Variables)
	return err
}

// checkScalars is stricter than the library, as GitLab is: about the case of an enum, and the form of a global id.
func checkScalars(schema *ast.Schema, t *ast.Type, value any) error {
	definition := schema.Types[t.Name()]
	switch value := value.(type) {
	case []any:
		for _, element := range value {
			if err := checkScalars(schema, t, element); err != nil {
				return err
			}
		}
	case map[string]any:
		for _, field := range definition.Fields {
			if err := checkScalars(schema, field.Type, value[field.Name]); err != nil {
				return err
			}
		}
	case nil:
	default:
		text, _ := value.(string)
		if definition.Kind == ast.Enum && definition.EnumValues.ForName(text) == nil ||
			t.Name() != "ID" && strings.HasSuffix(t.Name(), "ID") && !strings.HasPrefix(text, "gid://gitlab/") ||
			t.Name() == "Date" && text == "" {
			return fmt.Errorf("%v is no %s", value, t.Name())
		}
	}
	return nil
}

func (r *graphQLRig) answer(request graphQLRequest) string {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.arrived = append(r.arrived, request)
	for i := len(r.answers) - 1; i >= 0; i-- {
		if strings.Contains(request.Query, r.answers[i].fragment) {
			return r.answers[i].body(request.Variables)
		}
	}
	return `{"errors":[{"message":"the test has no answer"}]}`
}

// on gives the data for documents that hold the fragment. The latest match wins.
func (r *graphQLRig) on(fragment, data string) { r.onWhole(fragment, `{"data":`+data+`}`) }

func (r *graphQLRig) onWhole(fragment, body string) {
	r.onEach(fragment, func(map[string]any) string { return body })
}

func (r *graphQLRig) onEach(fragment string, body func(variables map[string]any) string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.answers = append(r.answers, graphQLAnswer{fragment, body})
}

// take returns what has arrived since it was last called.
func (r *graphQLRig) take() (arrived []graphQLRequest) {
	r.mu.Lock()
	defer r.mu.Unlock()
	arrived, r.arrived = r.arrived, nil
	return arrived
}

// sent checks the variables of the last request, and returns it.
func (r *graphQLRig) sent(variables string) graphQLRequest {
	r.t.Helper()
	arrived := r.take()
	if len(arrived) == 0 {
		r.t.Fatal("nothing was sent")
	}
	var want any
	if err := json.Unmarshal([]byte(variables), &want); err != nil {
		r.t.Fatal(err)
	}
	last := arrived[len(arrived)-1]
	if got := marshal(last.Variables); got != marshal(want) {
		r.t.Errorf("sent %s\nwant %s", got, marshal(want))
	}
	return last
}

// unchanged is fails for a call that must also send no mutation.
func (r *graphQLRig) unchanged(id, arguments string, wanted ...string) {
	r.t.Helper()
	r.take()
	r.fails(id, arguments, wanted...)
	r.noMutation()
}

func (r *graphQLRig) noMutation() {
	r.t.Helper()
	for _, request := range r.take() {
		if strings.Contains(request.Query, "mutation") {
			r.t.Errorf("sent %s", request.Query)
		}
	}
}
