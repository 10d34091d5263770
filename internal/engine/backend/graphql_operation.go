package backend

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"net/url"
	"strconv"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/gitlab/graphql"
	"gitlab-mcp/internal/textutil"
)

// defaultPageSize is the size of a page in GitLab's REST API.
const defaultPageSize = 20

// operation is a document with the values of its variables.
type operation struct {
	document  *graphql.Document
	variables bind.Values
	name      string
}

// body leaves out the variables that the document lacks, which are there for lookups.
func (o operation) body() bind.Values {
	variables := bind.Values{}
	for _, defined := range o.document.Operations() {
		for _, variable := range defined.VariableDefinitions {
			if value, given := o.variables[variable.Variable]; given {
				variables[variable.Variable] = value
			}
		}
	}
	body := bind.Values{"query": o.document.Text, "variables": variables}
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

// paged returns the operation for the page that REST's paging parameters ask for.
func (o operation) paged(paging url.Values) operation {
	if paging == nil || o.document.Operations()[0].VariableDefinitions.ForName(catalog.VariableAfter) == nil {
		return o
	}
	size, _ := strconv.Atoi(paging.Get(catalog.PerPage))
	if size <= 0 {
		size = defaultPageSize
	}
	return o.at(min(size, maxPageSize), paging.Get(catalog.Cursor))
}

// exchange sends an operation and returns the data of its reply, not yet masked. Only a query is ever sent twice.
func (b Backend) exchange(ctx context.Context, o operation) (data gjson.Result, err error) {
	request := gitlab.Request{
		Method: http.MethodPost, GraphQL: true, ContentType: "application/json", Read: o.document.OnlyReads(),
	}
	request.Body, err = textutil.JSON(o.body())
	if err != nil {
		return data, err
	}
	advice := "try again"
	if !request.Read {
		advice = "check whether the change was made before repeating it"
	}
	response, err := b.Connection.Client.Do(ctx, request)
	if err != nil {
		return data, err
	}
	body, err := response.Bytes()
	if err != nil {
		return data, err
	}
	body = bytes.TrimPrefix(body, byteOrderMark)
	if json.Valid(body) {
		answer := gjson.ParseBytes(body)
		if graphql.RejectsNames(answer) {
			return data, unknownNamesError{o.document.Failure(answer), answer}
		}
		if data, err := answer.Get("data"), o.document.Failure(answer); err != nil || data.IsObject() {
			return data, err
		}
	}
	return data, errors.New("the reply is not a GraphQL result, perhaps because a proxy cut or replaced it: " + advice)
}
