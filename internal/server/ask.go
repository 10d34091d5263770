package server

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/mark3labs/mcp-go/mcp"
	mcpserver "github.com/mark3labs/mcp-go/server"

	"gitlab-mcp/internal/engine"
)

// The keys of a modern client's inputResponses.
const (
	askConfirm = "confirm"
	askRoots   = "roots"
)

// confirmWait is how long the user has to answer.
const confirmWait = 5 * time.Minute

// maxConfirmations bounds the questions about a request that keeps changing while the user reads.
const maxConfirmations = 3

const (
	declined = "The user did not confirm, so nothing was changed. Do not call again unless the user asks."
	// Clients that run unattended declare that they show forms, and cancel each at once.
	cancelled = "This call needs confirmation, and the client cancelled the form: nobody was asked, or it was closed unanswered."
)

// unanswered is the result of a call whose question got no answer, for a reason, with what the model can do instead.
func unanswered(reason, instead string) *mcp.CallToolResult {
	return failure(reason + " Nothing was changed. " + instead)
}

// runLegacy asks the client while the call waits. mcp-go could do that from an input request, but without a time
// limit, and it would turn the client's error into a protocol error.
func (s *Server) runLegacy(ctx context.Context, caller *engine.Caller, request engine.Request) *mcp.CallToolResult {
	caller.CanConfirm = canConfirm(ctx)
	for asked := 0; ; asked++ {
		output, err := s.call(ctx, caller, request)
		needed, unconfirmed := errors.AsType[*engine.ConfirmationNeeded](err)
		if !unconfirmed {
			return toolResult(output, err)
		}
		if asked == maxConfirmations {
			return unanswered("The request changed each time it was confirmed.", needed.Instead)
		}
		limited, cancel := context.WithTimeout(ctx, confirmWait)
		answer, err := s.mcp.RequestElicitation(limited, mcp.ElicitationRequest{Params: question(needed)})
		cancel()
		switch {
		case errors.Is(err, context.DeadlineExceeded):
			return unanswered(fmt.Sprintf("This call needs confirmation and none came within %s.", confirmWait), needed.Instead)
		case err != nil:
			return unanswered(fmt.Sprintf("This call needs confirmation and asking for it failed (%.200s).", err), needed.Instead)
		}
		if refused := refusal(answer, needed.Instead, needed.Strict); refused != nil {
			return refused
		}
		caller.Confirmed = needed.Digest
	}
}

// runModern returns its questions, and the client calls again with the answers. An answer counts only beside the
// signed state that shows we asked for it, and only once; without that, the call starts over.
func (s *Server) runModern(
	ctx context.Context, caller *engine.Caller, request engine.Request, params mcp.CallToolParams,
) *mcp.CallToolResult {
	signer, subject := s.signerFor(caller), []string{caller.Instance, params.Name}
	state := signer.open(params.RequestState, subject)
	switch state.Asked {
	case askRoots:
		state.Roots, state.RootsKnown = rootURIs(mcpserver.RootsResponse(params.InputResponses, askRoots)), true
	case askConfirm:
		answer := mcpserver.ElicitationResponse(params.InputResponses, askConfirm)
		if answer == nil || !s.spent.spend(state) {
			break // the call stays unconfirmed, and asks again
		}
		if refused := refusal(answer, state.Instead, state.Strict); refused != nil {
			return refused
		}
		caller.Confirmed = state.Digest
	}
	caller.CanConfirm = canConfirm(ctx)
	giveModernRoots(ctx, caller, state.Roots, state.RootsKnown)

	output, err := s.call(ctx, caller, request)
	ask := func(key, digest string) *mcpserver.InputRequestBuilder {
		state.Asked, state.Digest, state.Expires = key, digest, time.Now().Add(confirmWait)
		return mcpserver.NewInputRequestBuilder(signer.seal(state, subject))
	}
	if needed, ok := errors.AsType[*engine.ConfirmationNeeded](err); ok {
		state.Nonce, state.Instead, state.Strict = rand.Text(), needed.Instead, needed.Strict
		return ask(askConfirm, needed.Digest).Elicit(askConfirm, question(needed)).ToolResult()
	}
	if errors.Is(err, engine.ErrNeedsRoots) {
		return ask(askRoots, "").Roots(askRoots).ToolResult()
	}
	return toolResult(output, err)
}

// canConfirm reports whether the client shows forms. Declaring elicitation without a mode means that it does.
func canConfirm(ctx context.Context) bool {
	declared := capabilities(ctx).Elicitation
	return declared != nil && (declared.Form != nil || declared.URL == nil)
}

func question(needed *engine.ConfirmationNeeded) mcp.ElicitationParams {
	return mcp.ElicitationParams{
		Message: needed.Prompt,
		RequestedSchema: json.RawMessage(
			`{"type":"object","properties":{"confirm":{"type":"boolean","title":"Go ahead","default":false}}}`),
	}
}

// refusal returns how the call ends, or nil if the user ticked the form's one box and accepted it. A client that
// shows only buttons accepts with no content at all, which counts unless consent is strict.
func refusal(answer *mcp.ElicitationResult, instead string, strict bool) *mcp.CallToolResult {
	if answer == nil || answer.Action == mcp.ElicitationResponseActionCancel {
		return unanswered(cancelled, instead)
	}
	content, _ := answer.Content.(map[string]any)
	switch {
	case answer.Action != mcp.ElicitationResponseActionAccept:
		return failure(declined)
	case content["confirm"] != true && (strict || content != nil):
		return failure(declined + ` The form came back with "Go ahead" not ticked.`)
	}
	return nil
}
