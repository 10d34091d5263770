package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/textutil"
)

// user is whoever ran the command. On a terminal they are asked for consent, and see progress on one line.
type user struct {
	answers *bufio.Reader // nil if nobody is there to ask
	own     syntax

	mu       sync.Mutex
	stderr   io.Writer
	width    int // of stderr; 0 if it is not a terminal
	lastLine int // the length of the progress that is showing
}

func newUser(cmd *cobra.Command, own syntax) *user {
	u := &user{own: own, stderr: cmd.ErrOrStderr(), width: widthOf(cmd.ErrOrStderr())}
	// A script that captures the output must fail, not wait for an answer.
	if terminalOf(cmd.InOrStdin()) != nil && terminalOf(cmd.OutOrStdout()) != nil && terminalOf(u.stderr) != nil {
		u.answers = bufio.NewReader(cmd.InOrStdin())
	}
	return u
}

// run makes the call, and makes it again once the user has agreed to it.
func (u *user) run(ctx context.Context, eng *engine.Engine, request engine.Request) (*engine.Result, error) {
	caller := &engine.Caller{
		CanConfirm: u.answers != nil,
		Progress:   func(_, _ float64, message string) { u.progress(message) },
		Notify:     func(_, message string) error { return u.tell(message + "\n") },
	}
	for {
		result, err := eng.Call(ctx, caller, request)
		_ = u.tell("")
		needed, asks := errors.AsType[*engine.ConfirmationNeeded](err)
		if !asks {
			return result, err
		}
		if !u.agrees(ctx, needed.Prompt) {
			return nil, errors.New("not confirmed, so nothing was changed")
		}
		caller.Confirmed = needed.Digest
	}
}

// agrees takes only y or yes for an answer.
func (u *user) agrees(ctx context.Context, question string) bool {
	screen := render.Terminal{Width: u.width, Reword: u.own.reword}
	if err := u.tell(screen.Show(question) + "\nGo ahead? [y/N] "); err != nil {
		return false
	}
	answer := make(chan string, 1)
	go func() {
		line, _ := u.answers.ReadString('\n')
		answer <- strings.ToLower(strings.TrimSpace(line))
	}()
	select {
	case <-ctx.Done():
		return false
	case word := <-answer:
		return word == "y" || word == "yes"
	}
}

// progress overwrites the last message on a terminal, and elsewhere adds a line.
func (u *user) progress(message string) {
	if u.width == 0 {
		_ = u.tell(message + "\n")
		return
	}
	line := textutil.Head(render.Cell(message), u.width-1)
	u.mu.Lock()
	defer u.mu.Unlock()
	fmt.Fprintf(u.stderr, "\r%-*s", u.lastLine, line)
	u.lastLine = len(line)
}

// tell wipes the progress off the screen and writes the text.
func (u *user) tell(text string) error {
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.lastLine > 0 {
		text, u.lastLine = fmt.Sprintf("\r%*s\r", u.lastLine, "")+text, 0
	}
	_, err := io.WriteString(u.stderr, text)
	return err
}
