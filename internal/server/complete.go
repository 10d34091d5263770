package server

import (
	"context"
	"net/url"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/textutil"
)

// completionWait is as long as somebody who is typing will wait.
const completionWait = 3 * time.Second

func (c completer) CompletePromptArgument(
	ctx context.Context, _ string, argument mcp.CompleteArgument, others mcp.CompleteContext,
) (*mcp.Completion, error) {
	return c.complete(ctx, argument, others.Arguments), nil
}

// source is the list that holds an argument's values.
type source struct {
	action, field string
	params        engine.Params
}

// sourceOf has GitLab do the searching where it can. For a number, what is typed may be digits or words of a title.
func sourceOf(name, typed, ref string) (source, bool) {
	words := typed
	if textutil.OnlyDigits(typed) {
		words = ""
	}
	switch name {
	case catalog.ProjectID:
		return source{"project.list", "path_with_namespace", engine.Params{
			"search": typed, "search_namespaces": true, "membership": true, "simple": true, "order_by": "last_activity_at",
		}}, true
	case "issue_iid":
		return source{"issue.list", "iid", engine.Params{"state": "opened", "search": words}}, true
	case "merge_request_iid":
		return source{"merge_request.list", "iid", engine.Params{"state": "opened", "search": words}}, true
	case "pipeline_id":
		return source{"pipeline.list", "id", engine.Params{}}, true
	case "ref":
		return source{"branch.list", "name", engine.Params{"search": typed}}, true
	case "from", "to":
		return source{"tag.list", "name", engine.Params{"search": typed}}, true
	case "labels":
		return source{"label.list", "name", engine.Params{"search": typed}}, true
	case "slug":
		return source{"wiki.list", "slug", engine.Params{}}, true
	case "file_path":
		folder, _ := path.Split(typed)
		return source{"repository.tree", "path", engine.Params{"path": strings.TrimSuffix(folder, "/"), "ref": ref}}, true
	}
	return source{}, false
}

// complete offers values from GitLab. A failure offers none, since the user can still type the value.
func (c completer) complete(ctx context.Context, argument mcp.CompleteArgument, others map[string]string) *mcp.Completion {
	completion, typed := &mcp.Completion{Values: []string{}}, strings.TrimLeft(unescaped(argument.Value), "!#")
	list, known := sourceOf(argument.Name, typed, unescaped(others["ref"]))
	if !known {
		return completion
	}
	if argument.Name != catalog.ProjectID {
		list.params[catalog.ProjectID] = unescaped(others[catalog.ProjectID])
	}
	list.params[catalog.OptionSelect] = []string{list.field}
	if list.action == "repository.tree" {
		list.params[catalog.OptionSelect] = []string{list.field, "type"}
	}
	list.params[catalog.OptionOutput], list.params[catalog.OptionMaxItems] = "json", maxCompletions
	ctx, cancel := context.WithTimeout(ctx, completionWait)
	defer cancel()
	output, err := c.read(ctx, c.Caller(ctx), list.action, list.params)
	if err != nil {
		c.log.Debug("no completions", "argument", argument.Name, "error", err)
		return completion
	}
	searched, _ := list.params["search"].(string)
	for _, item := range gjson.Get(output.Text, "data").Array() {
		value := item.Get(list.field).String()
		if item.Get("type").String() == "tree" {
			value += "/"
		}
		matches := searched != "" || strings.Contains(strings.ToLower(value), strings.ToLower(typed))
		if matches && !slices.Contains(completion.Values, value) {
			completion.Values = append(completion.Values, value)
		}
	}
	completion.HasMore = gjson.Get(output.Text, "next").IsObject()
	return completion
}

// unescaped reads a value that a client may have copied from a URI.
func unescaped(value string) string {
	if plain, err := url.PathUnescape(value); err == nil {
		value = plain
	}
	return strings.TrimSpace(value)
}
