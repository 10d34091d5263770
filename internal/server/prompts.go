package server

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/mark3labs/mcp-go/mcp"
	mcpserver "github.com/mark3labs/mcp-go/server"

	"gitlab-mcp/generated/vocab"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/catalog/vocabulary"
	"gitlab-mcp/internal/engine"
)

// addPrompts registers the prompts. They fetch nothing, so that no text from GitLab reaches the model as the user's own words.
func (s *Server) addPrompts() {
	for _, p := range vocab.MCP.Prompts {
		listed := mcp.Prompt{Name: p.Name, Title: p.Title, Description: p.Title + "."}
		for _, argument := range p.Arguments {
			listed.Arguments = append(listed.Arguments, mcp.PromptArgument{Name: argument.Name, Description: argument.Description})
		}
		s.mcp.AddPrompt(listed, func(ctx context.Context, request mcp.GetPromptRequest) (*mcp.GetPromptResult, error) {
			arguments, err := promptParams(p, request.Params.Arguments, time.Now())
			if err != nil {
				return nil, mcpserver.NewHandlerError(argumentError{err})
			}
			text, err := s.script("prompts/"+p.Name+".md", arguments, s.offer(ctx))
			message := mcp.NewPromptMessage(mcp.RoleUser, mcp.NewTextContent(text))
			return mcp.NewGetPromptResult(p.Title, []mcp.PromptMessage{message}), err
		})
	}
}

// offeredPrompts hides the prompts whose task the settings rule out.
func (s *Server) offeredPrompts(ctx context.Context, listed []mcp.Prompt) []mcp.Prompt {
	offer := s.offer(ctx)
	return slices.DeleteFunc(slices.Clone(listed), func(candidate mcp.Prompt) bool {
		return slices.ContainsFunc(vocab.MCP.Prompts, func(p vocabulary.Prompt) bool { return p.Name == candidate.Name && !offers(offer, p.Needs) })
	})
}

func offers(offer catalog.Offer, id string) bool {
	action := offer.Catalog.Find(id)
	return action != nil && offer.Includes(action)
}

// promptParams turns what the user typed into the parameters that each argument stands for.
func promptParams(p vocabulary.Prompt, typed map[string]string, now time.Time) (map[string]engine.Params, error) {
	arguments := map[string]engine.Params{}
	var names []string
	for _, argument := range p.Arguments {
		names = append(names, argument.Name)
		if argument.After != "" {
			arguments[argument.Name] = since(argument.After, lastWorkingDay(now))
		}
	}
	for name, value := range typed {
		value = strings.TrimSpace(value)
		switch i := slices.Index(names, name); {
		case value == "":
		case i < 0:
			return nil, fmt.Errorf("%s has no argument %.40q: it takes %s", p.Name, name, strings.Join(names, ", "))
		case p.Arguments[i].After != "":
			day, err := time.Parse(time.DateOnly, value)
			if err != nil {
				return nil, fmt.Errorf("%s must be a day such as 2026-01-31, not %.40q", name, value)
			}
			arguments[name] = since(p.Arguments[i].After, day)
		case !p.Arguments[i].Number:
			arguments[name] = engine.Params{name: value}
		case strings.Contains(value, "://"):
			arguments[name] = engine.Params{catalog.OptionWebURL: value}
		default:
			number, err := strconv.ParseUint(strings.TrimLeft(value, "!#"), 10, 63)
			if err != nil {
				return nil, fmt.Errorf("%s must be a number or a URL, not %.40q", name, value)
			}
			arguments[name] = engine.Params{name: number}
		}
	}
	// A pasted page also says which project the later steps are in.
	for _, argument := range arguments {
		page, _ := argument[catalog.OptionWebURL].(string)
		if project, _, found := strings.Cut(page, "/-/"); found && arguments[catalog.ProjectID] == nil {
			arguments[catalog.ProjectID] = engine.Params{catalog.OptionWebURL: project}
		}
	}
	return arguments, nil
}

// since returns the filter for a day and those after it. It names the day before, because GitLab leaves that one out.
func since(after string, day time.Time) engine.Params {
	return engine.Params{after: day.AddDate(0, 0, -1).Format(time.DateOnly)}
}

func lastWorkingDay(now time.Time) time.Time {
	day := now.AddDate(0, 0, -1)
	for day.Weekday() == time.Saturday || day.Weekday() == time.Sunday {
		day = day.AddDate(0, 0, -1)
	}
	return day
}

type argumentError struct{ error }

func (e argumentError) JSONRPCError() mcp.JSONRPCError {
	return mcp.NewJSONRPCError(mcp.RequestId{}, mcp.INVALID_PARAMS, e.Error(), nil)
}
