// Package jq runs a caller's jq program in a child process. No Go interpreter bounds its memory, so only a process that
// can be ended keeps a program from taking the server with it.
package jq

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"time"
)

// The limits of one program.
const (
	maxProgram = 10_000
	maxTime    = 5 * time.Second
	maxMemory  = 512 << 20
	maxOutput  = 64 << 20
)

// running holds a slot for each child. Further programs wait.
var running = make(chan struct{}, 4)

// Check reports why a program cannot be compiled, and where.
func Check(program string) error {
	if len(program) > maxProgram {
		return fmt.Errorf("the program is longer than %d bytes: shorten it", maxProgram)
	}
	query, err := parse(program)
	if err != nil {
		return err
	}
	if _, err := compile(query); err != nil {
		return placeName(program, err)
	}
	return nil
}

// Run returns the outputs of a checked program for one JSON value.
func Run(ctx context.Context, program string, data []byte) (outputs []json.RawMessage, err error) {
	select {
	case running <- struct{}{}:
		defer func() { <-running }()
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
	limited, cancel := context.WithTimeout(ctx, maxTime)
	defer cancel()
	child, err := command(limited)
	if err != nil {
		return nil, err
	}
	header, _ := json.Marshal(program) // text always encodes
	var stdout, stderr bytes.Buffer
	child.Stdin = io.MultiReader(bytes.NewReader(header), strings.NewReader("\n"), bytes.NewReader(data))
	child.Stdout, child.Stderr = &stdout, &stderr
	err = child.Run()
	switch {
	case err == nil:
	case ctx.Err() != nil:
		return nil, context.Cause(ctx)
	case limited.Err() != nil:
		return nil, errTime
	case child.ProcessState == nil:
		return nil, fmt.Errorf("its process could not be started: %w", err)
	case child.ProcessState.ExitCode() == exitFailed:
		return nil, errors.New(stderr.String())
	default: // the runtime or the system ended it
		return nil, errMemory
	}
	for line := range bytes.Lines(stdout.Bytes()) {
		outputs = append(outputs, bytes.TrimSpace(line))
	}
	return outputs, nil
}

var (
	errTime   = fmt.Errorf("the program ran for more than %s and was ended: look for an endless loop, or read fewer items", maxTime)
	errMemory = fmt.Errorf("the program used more than %d MiB and was ended: look for an endless recursion, or read fewer items", maxMemory>>20)
)

// command returns this executable again, with no environment and under the name that makes it the child.
func command(ctx context.Context) (*exec.Cmd, error) {
	self, err := "/proc/self/exe", error(nil) // still this program after an upgrade has replaced its file
	if runtime.GOOS != "linux" {
		self, err = os.Executable()
	}
	if err != nil {
		return nil, fmt.Errorf("its process could not be started: %w", err)
	}
	child := exec.CommandContext(ctx, self)
	child.Args, child.Env = []string{childName}, []string{}
	return child, nil
}
