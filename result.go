package gitlabmcp

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/gitlab"
)

// maxFile bounds a file that a result holds in memory.
const maxFile = 100 << 20

// Result is the outcome of [Server.Call], with its secrets masked.
type Result struct {
	// Data is the whole JSON of the answer or of a preview. It is empty if there is none.
	Data json.RawMessage
	// File holds the exact bytes of a file or a log, in place of Data.
	File    []byte
	Notices []string
	// Partial says what the input of a jq program lacked, and is empty if that was whole.
	Partial string
	// Next holds the parameters of the call that continues a list, and is nil at its end.
	Next Params

	result engine.Result
}

func newResult(from *engine.Result) (_ *Result, err error) {
	defer from.Close()
	result := &Result{Data: from.Data, Notices: from.Notices, Next: from.Next, Partial: from.Partial, result: *from}
	if from.File != nil {
		result.File, err = io.ReadAll(io.LimitReader(from.File, maxFile+1))
	}
	if len(result.File) > maxFile {
		err = fmt.Errorf("the file is larger than %d MiB: download it with save_to", maxFile>>20)
	}
	if err != nil {
		return nil, newError(err)
	}
	return result, nil
}

// Decode reads Data into a pointer. Without Data it leaves the pointer's value as it is.
func (r *Result) Decode(into any) error {
	if len(r.Data) == 0 {
		return nil
	}
	return json.Unmarshal(r.Data, into)
}

// Text returns what a model would read: the result shaped by select and output, and cut to a bounded size.
func (r *Result) Text() (string, error) {
	result := r.result
	if result.File != nil {
		result.File = io.NopCloser(bytes.NewReader(r.File))
	}
	output, err := engine.Render(&result, nil)
	return output.Text, newError(err)
}

// Error is why a call failed.
type Error struct {
	// Status is the HTTP status with which GitLab refused the call, or 0 if the cause lies elsewhere.
	Status int
	cause  error
}

func (e *Error) Error() string { return e.cause.Error() }
func (e *Error) Unwrap() error { return e.cause }

func newError(cause error) error {
	if cause == nil {
		return nil
	}
	failure := &Error{cause: cause}
	if refusal, ok := errors.AsType[*gitlab.Error](cause); ok {
		failure.Status = refusal.Status
	}
	return failure
}
