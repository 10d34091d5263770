package gitlab

import (
	"context"
	"sync/atomic"
)

// Watch notes how GitLab answered the requests made under one context.
type Watch struct {
	rejection atomic.Pointer[Error]
	wrote     atomic.Bool
	began     atomic.Bool
}

type watchKey struct{}

// WithWatch returns a context whose requests are noted.
func WithWatch(ctx context.Context) (context.Context, *Watch) {
	w := &Watch{}
	return context.WithValue(ctx, watchKey{}, w), w
}

// Rejection returns the latest 401 for the token, or nil.
func (w *Watch) Rejection() *Error { return w.rejection.Load() }

// Wrote reports whether a write may have taken effect.
func (w *Watch) Wrote() bool { return w.wrote.Load() }

// BeganWriting reports whether a write has been sent, answered or not.
func (w *Watch) BeganWriting() bool { return w.began.Load() }

func noteSending(ctx context.Context, r Request) {
	if w, watched := ctx.Value(watchKey{}).(*Watch); watched && !r.Read {
		w.began.Store(true)
	}
}

func note(ctx context.Context, r Request, failure *Error) {
	w, watched := ctx.Value(watchKey{}).(*Watch)
	switch {
	case !watched:
	case failure != nil && failure.RejectsToken():
		w.rejection.Store(failure)
	case !r.Read:
		w.wrote.Store(true)
	}
}
