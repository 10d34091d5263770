package cli

import (
	"bytes"
	"io"
	"sync/atomic"
	"time"
)

const (
	backlogLines = 2048
	// flushTime is how long the end of the process waits for a reader of its log.
	flushTime = time.Second
)

// backlog stands before a log whose reader may be slow or absent. Writing never blocks: a line that finds no room is
// dropped and counted.
type backlog struct {
	lines   chan []byte // nil marks the end
	done    chan struct{}
	dropped atomic.Int64
}

func newBacklog() *backlog {
	return &backlog{lines: make(chan []byte, backlogLines), done: make(chan struct{})}
}

func (b *backlog) Write(line []byte) (int, error) {
	if len(line) == 0 {
		return 0, nil
	}
	select {
	case b.lines <- bytes.Clone(line):
	default:
		b.dropped.Add(1)
	}
	return len(line), nil
}

// copyTo passes the lines on until flush. Each time that it has caught up, it reports how many were dropped.
func (b *backlog) copyTo(out io.Writer, report func(dropped int64)) {
	defer close(b.done)
	for line := <-b.lines; line != nil; line = <-b.lines {
		_, _ = out.Write(line) // a broken log has nowhere to be reported
		if len(b.lines) == 0 && b.dropped.Load() > 0 {
			report(b.dropped.Swap(0))
		}
	}
}

func (b *backlog) flush() {
	giveUp := time.After(flushTime)
	select {
	case b.lines <- nil:
	case <-giveUp:
		return
	}
	select {
	case <-b.done:
	case <-giveUp:
	}
}
