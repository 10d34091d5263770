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

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
)

// prompt is one task whose text is templates/prompts/NAME.md. It fetches nothing, so that no text from GitLab reaches
// the model as the user's own words.
type prompt struct {
	name, title string
	needs       string      // the action without which it is not offered
	arguments   [][2]string // name and description; all are optional
}

func prompts() []prompt {
	project := [2]string{catalog.ProjectID, "The project's path, id or URL. Default: the workspace's."}
	return []prompt{
		{"review_merge_request", "Review a merge request", "merge_request.diff", [][2]string{
			project, {"merge_request_iid", "Its number or URL. Default: the current branch's."},
		}},
		{"fix_pipeline", "Explain and fix a failed pipeline", "pipeline.diagnose", [][2]string{
			project, {"pipeline_id", "Its id or URL. Default: the current branch's newest."},
		}},
		{"triage_issues", "Triage open issues", "issue.list", [][2]string{
			project, {"labels", "Triage the issues with these labels. Default: those with none."},
		}},
		{"standup", "Write my stand-up notes", "user.events", [][2]string{
			{"since", "The first day, as YYYY-MM-DD. Default: the last working day."},
		}},
		{"release_notes", "Write release notes", "repository.compare", [][2]string{
			project, {"from", "The previous tag. Default: the latest release's."}, {"to", "The new tag or branch. Default: HEAD."},
		}},
	}
}

func (s *Server) addPrompts() {
	for _, p := range prompts() {
		listed := mcp.Prompt{Name: p.name, Title: p.title, Description: p.title + "."}
		for _, argument := range p.arguments {
			listed.Arguments = append(listed.Arguments, mcp.PromptArgument{Name: argument[0], Description: argument[1]})
		}
		s.mcp.AddPrompt(listed, func(ctx context.Context, request mcp.GetPromptRequest) (*mcp.GetPromptResult, error) {
			arguments, err := p.read(request.Params.Arguments, time.Now())
			if err != nil {
				return nil, mcpserver.NewHandlerError(argumentError{err})
			}
			text, err := s.script("prompts/"+p.name+".md", arguments, s.offer(ctx))
			message := mcp.NewPromptMessage(mcp.RoleUser, mcp.NewTextContent(text))
			return mcp.NewGetPromptResult(p.title, []mcp.PromptMessage{message}), err
		})
	}
}

// offeredPrompts hides the prompts whose task the settings rule out.
func (s *Server) offeredPrompts(ctx context.Context, listed []mcp.Prompt) []mcp.Prompt {
	offer := s.offer(ctx)
	return slices.DeleteFunc(slices.Clone(listed), func(candidate mcp.Prompt) bool {
		return slices.ContainsFunc(prompts(), func(p prompt) bool { return p.name == candidate.Name && !offers(offer, p.needs) })
	})
}

func offers(offer catalog.Offer, id string) bool {
	action := offer.Catalog.Find(id)
	return action != nil && offer.Includes(action)
}

// read turns what the user typed into the parameters that each argument stands for.
func (p prompt) read(typed map[string]string, now time.Time) (map[string]engine.Params, error) {
	arguments := map[string]engine.Params{"since": since(lastWorkingDay(now))}
	var names []string
	for _, argument := range p.arguments {
		names = append(names, argument[0])
	}
	for name, value := range typed {
		switch value = strings.TrimSpace(value); {
		case value == "":
		case !slices.Contains(names, name):
			return nil, fmt.Errorf("%s has no argument %.40q: it takes %s", p.name, name, strings.Join(names, ", "))
		case name == "since":
			day, err := time.Parse(time.DateOnly, value)
			if err != nil {
				return nil, fmt.Errorf("since must be a day such as 2026-01-31, not %.40q", value)
			}
			arguments[name] = since(day)
		case name != "merge_request_iid" && name != "pipeline_id":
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

// since selects events from a day on. GitLab's after leaves out the day that it names.
func since(day time.Time) engine.Params {
	return engine.Params{"after": day.AddDate(0, 0, -1).Format(time.DateOnly)}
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
