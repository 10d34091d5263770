package server

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/tidwall/gjson"

	"gitlab-mcp/generated/vocab"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/catalog/vocabulary"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/server/jsonrpc"
	"gitlab-mcp/internal/textutil"
)

// completionWait is as long as somebody who is typing will wait.
const completionWait = 3 * time.Second

// minPartialMatch is the length below which GitLab's search matches only a whole name.
const minPartialMatch = 3

// refuseUnknownPrompt comes before the completion, whose own errors mcp-go reports as internal ones.
func refuseUnknownPrompt(_ context.Context, _, message any) error {
	request, _ := message.(json.RawMessage)
	if gjson.GetBytes(request, "method").Str != string(mcp.MethodCompletionComplete) {
		return nil
	}
	ref := gjson.GetBytes(request, "params.ref")
	name := ref.Get("name").Str
	if ref.Get("type").Str != "ref/prompt" || slices.ContainsFunc(vocab.MCP.Prompts, func(p vocabulary.Prompt) bool { return p.Name == name }) {
		return nil
	}
	return fmt.Errorf("%sthere is no prompt %.100q; prompts/list names them", jsonrpc.InvalidParams, name)
}

func (c completer) CompletePromptArgument(
	ctx context.Context, _ string, argument mcp.CompleteArgument, others mcp.CompleteContext,
) (*mcp.Completion, error) {
	return c.complete(ctx, argument, others.Arguments), nil
}

// listParams returns the parameters of a completion's list, and whether they have GitLab search for what is typed.
func listParams(list vocabulary.Completion, typed string, others map[string]string) (params engine.Params, searched bool) {
	params = engine.Params{catalog.OptionMaxItems: maxCompletions}
	for name, value := range list.Params {
		switch {
		case value == "$typed", value == "$words" && !textutil.OnlyDigits(typed), value == "$long" && utf8.RuneCountInString(typed) >= minPartialMatch:
			value, searched = typed, typed != ""
		case value == "$words", value == "$long":
			value = ""
		case value == "$folder":
			value = typed[:max(strings.LastIndexByte(typed, '/'), 0)]
		case strings.HasPrefix(value, "$"):
			value = unescaped(others[value[1:]])
		}
		params[name] = value
	}
	return params, searched
}

// complete offers values from GitLab. A failure offers none, since the user can still type the value.
func (c completer) complete(ctx context.Context, argument mcp.CompleteArgument, others map[string]string) *mcp.Completion {
	completion, typed := &mcp.Completion{Values: []string{}}, strings.TrimLeft(unescaped(argument.Value), "!#")
	i := slices.IndexFunc(vocab.MCP.Completions, func(list vocabulary.Completion) bool { return slices.Contains(list.Arguments, argument.Name) })
	if i < 0 {
		return completion
	}
	list := vocab.MCP.Completions[i]
	params, searched := listParams(list, typed, others)
	ctx, cancel := context.WithTimeout(ctx, completionWait)
	defer cancel()
	result, err := c.read(ctx, c.Caller(ctx), list.Action, params)
	if err != nil {
		c.log.Debug("no completions", "argument", argument.Name, "error", err)
		return completion
	}
	result.Close()
	for _, item := range gjson.ParseBytes(result.Data).Array() {
		value := item.Get(list.Field).String()
		for field, folder := range list.Folders {
			if item.Get(field).String() == folder {
				value += "/"
			}
		}
		matches := searched || strings.Contains(strings.ToLower(value), strings.ToLower(typed))
		if matches && !slices.Contains(completion.Values, value) {
			completion.Values = append(completion.Values, value)
		}
	}
	completion.HasMore = result.Next != nil
	return completion
}

// unescaped reads a value that a client may have copied from a URI.
func unescaped(value string) string {
	if plain, err := url.PathUnescape(value); err == nil {
		value = plain
	}
	return strings.TrimSpace(value)
}
