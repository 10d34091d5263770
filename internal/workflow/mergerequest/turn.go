package mergerequest

import (
	"context"
	"fmt"
	"strings"
	"sync"
)

// turns holds a channel for each merge request that a call is writing to. It closes when that call ends.
var turns sync.Map

// takeTurn waits until this process's other reviews and replies on the merge request have ended, so that a client's
// retry sees what its first try posted.
func (c client) takeTurn(ctx context.Context) (release func(), err error) {
	key, mine := fmt.Sprintf("%s %s!%d", c.BaseURL(), strings.ToLower(c.Project), c.IID), make(chan struct{})
	for {
		other, taken := turns.LoadOrStore(key, mine)
		if !taken {
			return func() {
				turns.Delete(key)
				close(mine)
			}, nil
		}
		select {
		case <-other.(chan struct{}):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}
