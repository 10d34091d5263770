package backend

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/gitlab/graphql"
)

type graphQLRequest struct {
	*fitter
	Input
	document *graphql.Document
	values   bind.Values // with ids as GraphQL wants them
	paging   url.Values  // nil unless it reads a list
}

// PrepareGraphQL fills the variables of an action's document, looking up the ids that they need.
func (b Backend) PrepareGraphQL(ctx context.Context, in Input) (Request, error) {
	paging, err := checkGraphQLCall(in)
	if err != nil {
		return nil, &bind.InvalidError{Cause: err}
	}
	text := in.Action.GraphQL.Document
	if free := in.Action.GraphQL.FreeDocument; free != "" && b.Connection.Tier(ctx) == catalog.Free {
		text = free
	}
	document, err := graphql.Parse(text)
	if err != nil {
		return nil, err
	}
	if !document.OnlyReads() && in.Read {
		return nil, fmt.Errorf("%s is declared a read, so it may not send a mutation", in.Action.ID)
	}
	fit := &fitter{Backend: b, action: in.Action}
	values, err := fit.resolveIDs(ctx, in.Args.Values)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", in.Action.ID, err)
	}
	return &graphQLRequest{fit, in, document, values, paging}, nil
}

func (r *graphQLRequest) operation(values bind.Values, paging url.Values) operation {
	return operation{document: r.document, variables: placeVariables(r.Action.GraphQL, values)}.paged(paging)
}

func (r *graphQLRequest) Preview() (Preview, error) {
	masked := r.operation(r.Redactor.Values(r.Action, r.values), r.paging)
	return r.preview(http.MethodPost, "/api/graphql", nil, masked.body()), nil
}

func (r *graphQLRequest) Send(ctx context.Context) (reply *Reply, err error) {
	if r.paging != nil {
		reply, err = readList(ctx, r.readPage, r.paging, r.Input)
	} else {
		reply, _, err = r.readPage(ctx, nil)
	}
	if _, ofRequest := errors.AsType[*gitlab.Error](err); err != nil && !ofRequest {
		return nil, fmt.Errorf("%s: %w", r.Action.ID, err)
	}
	return reply, err
}

// checkGraphQLCall refuses what a document cannot be given. For a list it returns the page that is wanted.
func checkGraphQLCall(in Input) (paging url.Values, err error) {
	if len(in.Args.Options.Extra) > 0 {
		return nil, errors.New("a GraphQL document takes no extra: leave it out")
	}
	if err := checkAlternatives(in.Action.GraphQL, in.Args.Values); err != nil {
		return nil, err
	}
	for name := range in.Args.Paging {
		if name != "page" || in.Args.Paging.Get(name) != "1" {
			return nil, fmt.Errorf("this list takes no %s: continue with the parameters that its last result gave, "+
				"or use offset", name)
		}
	}
	if in.Action.Reply != catalog.ReplyList || !in.Read {
		return nil, nil
	}
	paging = url.Values{}
	for _, name := range []string{catalog.PerPage, catalog.Cursor} {
		if value, _ := bind.Text(in.Args.Values[name]); value != "" {
			paging.Set(name, value)
		}
	}
	return paging, nil
}

// readPage sends the document once, and gives the next page's cursor as a REST list would.
func (r *graphQLRequest) readPage(ctx context.Context, paging url.Values) (*Reply, url.Values, error) {
	data, err := r.await(ctx, r.operation(r.values, paging))
	if err != nil {
		return nil, nil, err
	}
	data = r.mask(r.Action, r.document, data)
	if r.Action.GraphQL.PlainIDs {
		data = r.document.Rewrite(data, plainID)
	}
	found, missing := graphql.Find(data, r.Action.GraphQL.Result)
	switch {
	case found.Type != gjson.Null:
	case !r.document.OnlyReads() && data.Get("@values.0").IsObject():
		return &Reply{Notices: []string{"GitLab accepted the call and returned no " + missing + "."}}, nil, nil
	default:
		return nil, nil, notFound(missing, r.Action, r.Args.Values)
	}
	flat, cut := graphql.Flatten(found, r.Action.GraphQL.Lift)
	reply := &Reply{Data: []byte(flat), Notices: r.notices()}
	if flat == "{}" {
		reply.Data = nil
	}
	if count := found.Get("count"); count.Type == gjson.Number && isArray(reply.Data) {
		reply.Total = new(int(count.Int()))
	}
	var next url.Values
	switch cursor := graphql.NextCursor(found); {
	case cursor == "":
	case r.Action.Param(catalog.Cursor) == nil:
		cut = append(cut, "the list")
	default:
		next = url.Values{catalog.Cursor: {cursor}}
	}
	if cut != nil {
		reply.Notices = append(reply.Notices, "Only the first page is shown of: "+strings.Join(cut, ", ")+".")
		reply.Partial = "only the first page was read of " + strings.Join(cut, ", ")
	}
	return reply, next, nil
}

// How often, and how soon, a pending result is asked for.
const (
	pendingTries = 8
	pendingPause = 750 * time.Millisecond
)

// await sends the operation, and repeats it for a while if only its pending result is missing.
func (r *graphQLRequest) await(ctx context.Context, o operation) (gjson.Result, error) {
	declared := r.Action.GraphQL
	for try := 1; ; try++ {
		data, err := r.send(ctx, o, declared.Result)
		if err != nil || !declared.Pending || !o.document.OnlyReads() {
			return data, err
		}
		switch _, missing := graphql.Find(data, declared.Result); {
		case !strings.HasSuffix(declared.Result, "."+missing):
			return data, nil
		case try == pendingTries:
			return data, errors.New("GitLab has no answer yet: it is still working it out, or the token's role is too low. " +
				"Ask again in a few seconds")
		}
		select {
		case <-ctx.Done():
			return data, ctx.Err()
		case <-time.After(pendingPause):
		}
	}
}

// notFound names the identifiers of a call whose object came back null.
func notFound(what string, action *catalog.Action, values bind.Values) error {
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
func (b Backend) Query(
	ctx context.Context, action *catalog.Action, text string, variables bind.Values, operationName string,
) (json.RawMessage, error) {
	if action.Reach != catalog.ReachRaw {
		return nil, fmt.Errorf("%s sends its own GraphQL without declaring its reach raw", action.ID)
	}
	document, err := graphql.Parse(text)
	switch {
	case err != nil:
		return nil, fmt.Errorf("the query was not sent: %w", err)
	case !document.OnlyReads():
		return nil, fmt.Errorf("%s only reads, and the document holds a mutation or a subscription. Nothing was sent. "+
			"Find the action that makes the change with gitlab_find_action", action.ID)
	case document.Operations().ForName(operationName) == nil || operationName == "" && len(document.Operations()) > 1:
		return nil, errors.New("the query was not sent: operation_name must name one of the document's operations")
	}
	data, err := b.exchange(ctx, operation{document: document, variables: variables, name: operationName})
	if err != nil {
		return nil, err
	}
	if _, missing := graphql.Find(data, ""); missing != "" {
		return nil, notFound(missing, action, nil)
	}
	return json.RawMessage(b.mask(action, document, data).Raw), nil
}
