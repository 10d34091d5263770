package auth

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"

	"gitlab-mcp/internal/gitlab"
)

const (
	// programTimeout leaves time to unlock a password manager, and ends before MCP clients give up.
	programTimeout = 45 * time.Second
	maxOutput      = 16 << 10
)

// Program is a [gitlab.TokenSource] and [gitlab.Refresher] that takes the token from the first line that a program
// prints. It runs the program, without a shell, when a token is first needed and again after GitLab has rejected it.
// Errors show neither the arguments nor the output, which may hold secrets.
type Program struct {
	command []string
	timeout time.Duration
	token   atomic.Pointer[string]
	flights singleflight.Group
}

// NewProgram returns the source for a program's name and arguments.
func NewProgram(command []string) *Program {
	return &Program{command: command, timeout: programTimeout}
}

// Token returns the token that the program printed last.
func (p *Program) Token(ctx context.Context) (string, error) { return p.obtain(ctx, "") }

// Refresh runs the program again.
func (p *Program) Refresh(ctx context.Context, rejected gitlab.Rejection) (string, error) {
	token, err := p.obtain(ctx, rejected.Token)
	if err == nil && token == rejected.Token && !rejected.Doubtful {
		return "", fmt.Errorf("GitLab answered HTTP 401 (%s), and GITLAB_TOKEN_COMMAND then printed the same token again: "+
			"replace the token where the program reads it", rejected.Kind)
	}
	return token, err
}

// obtain runs the program unless another call has already replaced the rejected token. Calls at one time share a run.
func (p *Program) obtain(ctx context.Context, rejected string) (string, error) {
	if known := p.token.Load(); known != nil && *known != rejected {
		return *known, nil
	}
	flight := p.flights.DoChan("", func() (any, error) {
		if known := p.token.Load(); known != nil && *known != rejected {
			return *known, nil
		}
		token, err := p.run(context.WithoutCancel(ctx))
		if err == nil {
			p.token.Store(&token)
		}
		return token, err
	})
	select {
	case result := <-flight:
		return result.Val.(string), result.Err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

func (p *Program) run(ctx context.Context) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, p.timeout)
	defer cancel()
	var output head
	cmd := exec.CommandContext(ctx, p.command[0], p.command[1:]...)
	cmd.Stdout, cmd.WaitDelay = &output, time.Second // a helper that the program leaves running may keep the pipe open
	err := cmd.Run()
	line, _, _ := strings.Cut(strings.TrimSpace(strings.TrimPrefix(string(output), "\uFEFF")), "\n")
	token := strings.TrimPrefix(strings.TrimSpace(line), "Bearer ")
	exit, exited := errors.AsType[*exec.ExitError](err)
	switch {
	case err != nil && ctx.Err() != nil:
		return "", fmt.Errorf("GITLAB_TOKEN_COMMAND did not finish in %s: it cannot ask for input, so unlock what it reads first", p.timeout)
	case exited:
		return "", fmt.Errorf("GITLAB_TOKEN_COMMAND failed (%s): run it in a terminal to see why", exit.ProcessState)
	case err != nil && !errors.Is(err, exec.ErrWaitDelay):
		return "", fmt.Errorf("GITLAB_TOKEN_COMMAND could not be started (%w): begin it with the full path of a program", errors.Unwrap(err))
	case token == "" || len(line) >= maxOutput || strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }):
		return "", errors.New("GITLAB_TOKEN_COMMAND did not print a token alone on its first line. It runs without a shell, so put a pipe in a script")
	}
	return token, nil
}

// head keeps the start of what is written to it.
type head []byte

func (h *head) Write(p []byte) (int, error) {
	*h = append(*h, p[:min(len(p), maxOutput-len(*h))]...)
	return len(p), nil
}
