package stdio

import (
	"errors"
	"time"
)

const (
	// writeGrace is how long a call that has begun to write may go on once the server is to stop.
	writeGrace = 5 * time.Second
	// cleanupTime is how long cancelled calls get to remove their files and say what they left open.
	cleanupTime = 2 * time.Second
)

var errStopping = errors.New("the server is stopping")

// stop takes no more requests, drops those that have changed nothing, and lets the others finish if they are quick.
func (c *connection) stop() {
	c.mu.Lock()
	c.stopping = true
	for _, r := range c.requests {
		if r.watch.BeganWriting() {
			// Said now, as a client may kill the process before the grace is over.
			c.log.Warn("stopping during a write: its outcome is uncertain unless it is answered", "request", r.id)
		} else {
			r.cancel(errCancelled)
		}
	}
	c.mu.Unlock()
	defer time.AfterFunc(writeGrace, func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		for _, r := range c.requests {
			r.cancel(errStopping)
		}
	}).Stop()
	giveUp := time.After(writeGrace + cleanupTime)
	for range cap(c.slots) {
		select {
		case c.slots <- struct{}{}:
		case <-giveUp:
			return
		}
	}
}
