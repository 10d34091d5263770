// Package compose holds what workflows share to gather several reads and word one answer.
package compose

import (
	"errors"
	"slices"
	"strings"
	"sync"

	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/textutil"
)

// maxAtOnce bounds the requests of one loop, so that a workflow does not flood GitLab.
const maxAtOnce = 6

// Each runs do for 0 to n-1, a few at a time, and waits. A panic is raised again in the caller, where the engine
// turns it into an error.
func Each(n int, do func(i int)) {
	var group sync.WaitGroup
	slots, panics := make(chan struct{}, maxAtOnce), make(chan any, n)
	for i := range n {
		slots <- struct{}{}
		group.Go(func() {
			defer func() {
				if cause := recover(); cause != nil {
					panics <- cause
				}
				<-slots
			}()
			do(i)
		})
	}
	group.Wait()
	if len(panics) > 0 {
		panic(<-panics)
	}
}

// Together is [Each] for different tasks.
func Together(tasks ...func()) { Each(len(tasks), func(i int) { tasks[i]() }) }

// Map returns what convert makes of each item, and never nil.
func Map[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// Transient reports whether GitLab was busy, broken or slow, so that a later try may work.
func Transient(err error) bool {
	return Failed(err, gitlab.ServerFailure, gitlab.RateLimited, gitlab.Timeout)
}

// Failed reports whether GitLab failed in one of these ways.
func Failed(err error, kinds ...gitlab.ErrorKind) bool {
	failure, ok := errors.AsType[*gitlab.Error](err)
	return ok && slices.Contains(kinds, failure.Kind)
}

// Call words a call on one line, ready to be made against the instance that the session uses.
func Call(s *engine.Call, id string, params engine.Params) string {
	if instance := s.InstanceOption(); instance != "" {
		params["instance"] = instance
	}
	encoded, _ := textutil.JSON(params) // strings, numbers and booleans
	return id + " " + string(encoded)
}

// Line returns text clipped and escaped to stay within one line.
func Line(text string, size int) string { return render.Cell(textutil.Clip(text, size)) }

// Day returns the date of a timestamp.
func Day(timestamp string) string {
	day, _, _ := strings.Cut(timestamp, "T")
	return day
}
