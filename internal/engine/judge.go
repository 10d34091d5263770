package engine

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/engine/policy"
	"gitlab-mcp/internal/textutil"
)

// ConfirmationNeeded asks the surface to put Prompt to the user, and to call again with Digest as
// [Caller.Confirmed] if they agree. Nothing has been written.
type ConfirmationNeeded struct {
	Prompt string
	Digest string
}

func (c *ConfirmationNeeded) Error() string { return "the user's confirmation is needed: " + c.Prompt }

// judge asks the policy about what the job would send.
func (s *Session) judge(ctx context.Context, j *job) (err error) {
	judged := policy.Call{
		Action: j.action, Route: j.route, Values: j.args.Values, Extra: j.args.Options.Extra,
		AllowQuickActions: s.args.Options.AllowQuickActions, OtherGitLab: !s.instance.sameGitLab(s.engine.instances[0]),
	}
	if j.route != nil {
		judged.Values = bind.WithConstants(j.route, j.args.Values)
	}
	if j.step {
		judged.Via = s.action
	}
	if j.verdict, err = s.engine.policy.Judge(ctx, judged, lookup{s}); err != nil {
		return err
	}
	if j.verdict.Effect != catalog.Read && s.action.Effect == catalog.Read {
		return fmt.Errorf("%s is declared a read, so it may not write through %s", s.action.ID, j.action.ID)
	}
	return nil
}

// previews reports whether the job is to be shown instead of sent. The reads that prepare a write are still made.
func (s *Session) previews(j *job) bool {
	return j.verdict.PreviewOnly || s.args.Options.Preview && (!j.step || j.verdict.Effect != catalog.Read)
}

// requireConsent stops a destructive job that the user has not agreed to.
func (s *Session) requireConsent(j *job) error {
	if j.verdict.Effect != catalog.Destructive || s.args.Options.Confirm || s.previews(j) {
		return nil
	}
	asked, err := textutil.JSON([]any{s.instance.Name, s.action.ID, s.args.Values, s.args.Options.Extra})
	if err != nil {
		return err
	}
	sum := sha256.Sum256(asked)
	digest := hex.EncodeToString(sum[:])
	if s.caller.Confirmed == digest {
		return nil
	}
	because := ""
	if j.verdict.Because != "" {
		because = " (" + j.verdict.Because + ")"
	}
	// Asking runs the call again from the start, which would repeat a write that was already made.
	if s.caller.CanConfirm && !s.wrote.Load() {
		return &ConfirmationNeeded{Digest: digest, Prompt: fmt.Sprintf("Run %s on %s? It is destructive%s.\n%s",
			j.action.ID, s.instance.Client.BaseURL().Host, because, s.describeValues(j))}
	}
	return fmt.Errorf("%s is destructive%s and was not sent. Ask the user, then repeat the call with confirm: true; "+
		"preview: true shows the request", j.action.ID, because)
}

// describeValues lists the job's arguments for a person, each clipped so that none can hide another.
func (s *Session) describeValues(j *job) string {
	const longest = 200
	shown := s.engine.redactor.Values(j.action, j.args.Values)
	text := ""
	for i := range j.action.Params {
		name := j.action.Params[i].Name
		if value, given := shown[name]; given {
			text += describeValue(name, value, longest)
		}
	}
	if extra := j.args.Options.Extra; len(extra) > 0 {
		text += describeValue(catalog.OptionExtra, s.engine.redactor.Values(j.action, extra), longest)
	}
	return text
}

func describeValue(name string, value any, longest int) string {
	encoded, _ := textutil.JSON(value) // it was decoded from JSON
	if runes := []rune(string(encoded)); len(runes) > longest {
		encoded = []byte(string(runes[:longest]) + "…")
	}
	return fmt.Sprintf("%s: %s\n", name, encoded)
}
