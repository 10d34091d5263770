package server

import (
	"maps"
	"sync"
	"time"
)

// spentStates remembers the questions that have been answered, until they expire, so that one answer runs one call.
type spentStates struct {
	mu      sync.Mutex
	expires map[string]time.Time // by nonce
}

// spend reports whether this is the state's first use.
func (s *spentStates) spend(state requestState) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if _, used := s.expires[state.Nonce]; used {
		return false
	}
	if s.expires == nil {
		s.expires = map[string]time.Time{}
	}
	now := time.Now()
	maps.DeleteFunc(s.expires, func(_ string, expires time.Time) bool { return now.After(expires) })
	s.expires[state.Nonce] = state.Expires
	return !now.After(state.Expires)
}
