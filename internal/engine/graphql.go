package engine

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/gitlab/graphql"
	"gitlab-mcp/internal/textutil"
)

// defaultPage is the size of a page in GitLab's REST API.
const defaultPage = 20

// operation is a document with the values of its variables.
type operation struct {
	document  *graphql.Document
	variables Params
	name      string
}

// body leaves out the variables that the document lacks, which are there for lookups.
func (o operation) body() Params {
	variables := Params{}
	for _, defined := range o.document.Operations() {
		for _, variable := range defined.VariableDefinitions {
			if value, given := o.variables[variable.Variable]; given {
				variables[variable.Variable] = value
			}
		}
	}
	body := Params{"query": o.document.Text, "variables": variables}
	if o.name != "" {
		body["operationName"] = o.name
	}
	return body
}

// at returns the operation for one page of its connection.
func (o operation) at(size int, cursor string) operation {
	o.variables = maps.Clone(o.variables)
	o.variables[catalog.VariableFirst] = size
	if cursor != "" {
		o.variables[catalog.VariableAfter] = cursor
	}
	return o
}

func (s *Session) runGraphQL(ctx context.Context, j *job) (*reply, error) {
	declared := j.action.GraphQL
	paging, err := checkGraphQLCall(j)
	if err != nil {
		return nil, s.invalid(ctx, j.action, err)
	}
	text := declared.Document
	if declared.FreeDocument != "" && s.Tier(ctx) == catalog.Free {
		text = declared.FreeDocument
	}
	document, err := graphql.Parse(text)
	if err != nil {
		return nil, err
	}
	if !document.OnlyReads() && j.verdict.Effect == catalog.Read {
		return nil, fmt.Errorf("%s is declared a read, so it may not send a mutation", j.action.ID)
	}
	values, err := s.resolveIDs(ctx, j)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", j.action.ID, err)
	}
	if s.previews(j) {
		masked := layVariables(declared, s.engine.redactor.Values(j.action, values))
		return nil, s.previewOperation(j, operation{document: document, variables: masked}, paging)
	}
	if err := s.requireConsent(j); err != nil {
		return nil, err
	}
	j.operation = operation{document: document, variables: layVariables(declared, values)}
	var result *reply
	if paging != nil {
		result, err = s.readList(ctx, j, gitlab.Request{GraphQL: true, Query: paging})
	} else {
		result, _, err = s.readAnswer(ctx, j, j.operation)
	}
	if _, ofRequest := errors.AsType[*gitlab.Error](err); err != nil && !ofRequest {
		return nil, fmt.Errorf("%s: %w", j.action.ID, err)
	}
	return result, s.explain(ctx, j, err)
}

// checkGraphQLCall refuses what a document cannot be given. For a list it returns the page that is wanted.
func checkGraphQLCall(j *job) (paging url.Values, err error) {
	if len(j.args.Options.Extra) > 0 {
		return nil, errors.New("a GraphQL document takes no extra: leave it out")
	}
	if err := checkAlternatives(j.action.GraphQL, j.args.Values); err != nil {
		return nil, err
	}
	for name := range j.args.Paging {
		if name != "page" || j.args.Paging.Get(name) != "1" {
			return nil, fmt.Errorf("this list takes no %s: continue with the parameters that its last result gave, "+
				"or use offset", name)
		}
	}
	if j.action.Reply != catalog.ReplyList || j.verdict.Effect != catalog.Read {
		return nil, nil
	}
	paging = url.Values{}
	for _, name := range []string{catalog.PerPage, catalog.Cursor} {
		if value, _ := bind.Text(j.args.Values[name]); value != "" {
			paging.Set(name, value)
		}
	}
	return paging, nil
}

func (o operation) paged(paging url.Values) operation {
	if paging == nil || o.document.Operations()[0].VariableDefinitions.ForName(catalog.VariableAfter) == nil {
		return o
	}
	size, _ := strconv.Atoi(paging.Get(catalog.PerPage))
	if size <= 0 {
		size = defaultPage
	}
	return o.at(min(size, largestPage), paging.Get(catalog.Cursor))
}

func (s *Session) previewOperation(j *job, o operation, paging url.Values) error {
	return &previewed{
		Preview: true, Action: j.action.ID, Effect: j.verdict.Effect.String(), safeMode: j.verdict.PreviewOnly,
		Method: http.MethodPost, URL: strings.TrimSuffix(s.BaseURL().String(), "/") + "/api/graphql",
		Body: o.paged(paging).body(),
	}
}

// readConnection reads one page of a list, and gives the next one's cursor as a REST list would.
func (s *Session) readConnection(ctx context.Context, j *job, paging url.Values) (*reply, url.Values, error) {
	one, cursor, err := s.readAnswer(ctx, j, j.operation.paged(paging))
	if cursor == "" || j.action.Param(catalog.Cursor) == nil {
		return one, nil, err
	}
	return one, url.Values{catalog.Cursor: {cursor}}, err
}

func (s *Session) readAnswer(ctx context.Context, j *job, o operation) (_ *reply, cursor string, err error) {
	data, err := s.exchange(ctx, o)
	if err != nil {
		return nil, "", err
	}
	found, missing := graphql.Find(s.mask(j.action, o.document, data), j.action.GraphQL.Result)
	switch {
	case found.Type != gjson.Null:
	case !o.document.OnlyReads() && data.Get("@values.0").IsObject():
		return &reply{notices: []string{"GitLab accepted the call and returned no " + missing + "."}}, "", nil
	default:
		return nil, "", notFound(missing, j.action, j.args.Values)
	}
	flat, cut := graphql.Flatten(found, j.action.GraphQL.Lift)
	result := &reply{data: []byte(flat)}
	if flat == "{}" {
		result.data = nil
	}
	if count := found.Get("count"); count.Type == gjson.Number && isArray(result.data) {
		result.total = new(int(count.Int()))
	}
	if graphql.NextCursor(found) != "" && j.action.Param(catalog.Cursor) == nil {
		cut = append(cut, "the list")
	}
	if cut != nil {
		result.notices = append(result.notices, "Only the first page is shown of: "+strings.Join(cut, ", ")+".")
	}
	return result, graphql.NextCursor(found), nil
}

// exchange sends an operation and returns the data of its reply, not yet masked. Only a query is ever sent twice.
func (s *Session) exchange(ctx context.Context, o operation) (data gjson.Result, err error) {
	request := gitlab.Request{
		Method: http.MethodPost, GraphQL: true, ContentType: "application/json", Read: o.document.OnlyReads(),
	}
	if request.Body, err = textutil.JSON(o.body()); err != nil {
		return data, err
	}
	advice := "try again"
	if !request.Read {
		s.wrote.Store(true)
		advice = "check whether the change was made before repeating it"
	}
	response, err := s.client().Do(ctx, request)
	if err != nil {
		return data, err
	}
	body, err := response.Bytes()
	if err != nil {
		return data, err
	}
	if body = bytes.TrimPrefix(body, byteOrderMark); json.Valid(body) {
		answer := gjson.ParseBytes(body)
		if data, err = answer.Get("data"), o.document.Failure(answer); err != nil || data.IsObject() {
			return data, err
		}
	}
	return data, errors.New("the reply is not a GraphQL result, perhaps because a proxy cut or replaced it: " + advice)
}

// notFound names the identifiers of a call whose object came back null.
func notFound(what string, action *catalog.Action, values Params) error {
	where := ""
	for _, param := range action.Params {
		if text, _ := bind.Text(values[param.Name]); text != "" && (param.Role.IsPlace() || param.Required && param.Type == catalog.Integer) {
			where += fmt.Sprintf(" %s=%.100s", param.Name, text)
		}
	}
	if where != "" {
		where = " for" + where
	}
	return fmt.Errorf("%s not found%s: it does not exist, or the token or the tier cannot see it. Check the path and the id",
		what, where)
}

// Query runs a document of the caller's own making, and returns its data as it was asked for, with secrets masked.
// It refuses one that could write. Only an action whose reach is raw may use it, because no policy can judge it.
func (s *Session) Query(ctx context.Context, text string, variables Params, operationName string) (json.RawMessage, error) {
	if s.action.Reach != catalog.ReachRaw {
		return nil, fmt.Errorf("%s sends its own GraphQL without declaring its reach raw", s.action.ID)
	}
	document, err := graphql.Parse(text)
	switch {
	case err != nil:
		return nil, fmt.Errorf("the query was not sent: %w", err)
	case !document.OnlyReads():
		return nil, fmt.Errorf("%s only reads, and the document holds a mutation or a subscription. Nothing was sent. "+
			"Find the action that makes the change with gitlab_find_action", s.action.ID)
	case document.Operations().ForName(operationName) == nil || operationName == "" && len(document.Operations()) > 1:
		return nil, errors.New("the query was not sent: operation_name must name one of the document's operations")
	}
	data, err := s.exchange(ctx, operation{document: document, variables: variables, name: operationName})
	if err != nil {
		return nil, err
	}
	if _, missing := graphql.Find(data, ""); missing != "" {
		return nil, notFound(missing, s.action, nil)
	}
	return json.RawMessage(s.mask(s.action, document, data).Raw), nil
}
