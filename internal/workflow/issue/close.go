package issue

import (
	"context"
	"fmt"
	"strings"

	"gitlab-mcp/internal/engine"
)

type closeInput struct {
	overviewInput
	Comment string `json:"comment"`
}

// closeWithComment posts the comment first, so that a refused one leaves the issue as it was.
func closeWithComment(ctx context.Context, s *engine.Call, in closeInput, send engine.Send) (engine.Answer, error) {
	if strings.TrimSpace(in.Comment) == "" {
		return engine.Answer{}, send(ctx, nil, nil)
	}
	params := in.params()
	params["body"] = in.Comment
	if err := s.Do(ctx, "issue.create_note", params, &struct{}{}); err != nil {
		return engine.Answer{}, fmt.Errorf("%w\nThe issue was not closed", err)
	}
	if err := send(ctx, nil, nil); err != nil {
		return engine.Answer{}, fmt.Errorf("%w\nThe comment was posted: leave it out if you repeat the call", err)
	}
	s.Notice("The comment was posted.")
	return engine.Answer{}, nil
}
