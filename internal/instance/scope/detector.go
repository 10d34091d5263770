package scope

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/gitlab/auth"
	"gitlab-mcp/internal/local/diskcache"
)

const (
	maxCallers = 1024
	timeout    = 10 * time.Second
	// A token's scopes never change. lifetime only bounds the effect of a wrong answer, such as a proxy's.
	lifetime   = 24 * time.Hour
	retryAfter = 30 * time.Second
)

// Detector learns the scopes of one instance's callers. It is safe for concurrent use, and does nothing until asked.
type Detector struct {
	disk     diskcache.Folder // for the local user only
	patience time.Duration
	log      *slog.Logger

	local func() Set

	mu      sync.Mutex
	remotes *simplelru.LRU[string, *question]
}

// record is an answer that expires.
type record struct {
	Scopes  Set       `json:"scopes"`
	Expires time.Time `json:"expires"`
}

// question is one detection, which goes on after its askers have stopped waiting.
type question struct {
	deadline time.Time     // for waiting
	done     chan struct{} // closed once answer is set
	answer   record
}

// NewDetector returns a detector for the instance of the local user's client. A listing waits for it for patience at most.
func NewDetector(client *gitlab.Client, cacheDir string, patience time.Duration, log *slog.Logger) *Detector {
	remotes, _ := simplelru.NewLRU[string, *question](maxCallers, nil) // fails only for a size below one
	d := &Detector{disk: diskcache.New(cacheDir, "scopes-v1"), patience: patience, log: log, remotes: remotes}
	d.local = sync.OnceValue(func() Set {
		scopes := d.ask(client, d.disk).wait(context.Background())
		if !slices.ContainsFunc(scopes, func(scope string) bool { return openingOf(scope) == nil }) && len(scopes) > 0 {
			log.Info("actions that the token's scopes rule out are not listed", "host", client.BaseURL().Host, "scopes", scopes)
		}
		return scopes
	})
	return d
}

// Local returns the local user's scopes, if they are known after a brief wait. The answer never changes, because a
// client keeps its list.
func (d *Detector) Local() Set { return d.local() }

// Remote returns the scopes of a remote caller's token, which their client sends, if they are known after a brief wait.
func (d *Detector) Remote(ctx context.Context, client *gitlab.Client, token string) Set {
	key := keyOf(client, token)
	d.mu.Lock()
	q, known := d.remotes.Get(key)
	if !known || q.answered() && time.Now().After(q.answer.Expires) {
		q = d.ask(client, diskcache.Folder{})
		d.remotes.Add(key, q)
	}
	d.mu.Unlock()
	return q.wait(ctx)
}

func (d *Detector) ask(client *gitlab.Client, disk diskcache.Folder) *question {
	q := &question{deadline: time.Now().Add(d.patience), done: make(chan struct{})}
	go func() {
		defer close(q.done)
		q.answer = d.detect(client, disk)
	}()
	return q
}

func (q *question) answered() bool {
	select {
	case <-q.done:
		return true
	default:
		return false
	}
}

func (q *question) wait(ctx context.Context) Set {
	ctx, cancel := context.WithDeadline(ctx, q.deadline)
	defer cancel()
	select {
	case <-q.done:
	case <-ctx.Done():
	}
	if !q.answered() {
		return nil
	}
	return q.answer.Scopes
}

func (d *Detector) detect(client *gitlab.Client, disk diskcache.Folder) record {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	unknown := record{Expires: time.Now().Add(retryAfter)}
	token, err := client.Token(ctx)
	if err != nil || token == "" || client.UsesJobToken() {
		return unknown
	}
	key := keyOf(client, token)
	if stored := (record{}); disk.Read(key, &stored) && time.Now().Before(stored.Expires) {
		return stored
	}
	info, err := auth.Inspect(ctx, client)
	if err != nil && !willNotTell(err) {
		return unknown
	}
	found := record{Scopes: info.Scopes, Expires: time.Now().Add(lifetime)}
	if err := disk.Write(key, found); err != nil {
		d.log.Debug("the scopes were not saved", "error", err)
	}
	return found
}

// willNotTell reports whether asking again would fail in the same way.
func willNotTell(err error) bool {
	failure, ok := errors.AsType[*gitlab.Error](err)
	return ok && slices.Contains([]gitlab.ErrorKind{gitlab.MissingPermission, gitlab.MissingScope, gitlab.NoRoute, gitlab.NotFound}, failure.Kind)
}

// keyOf does not reveal the token.
func keyOf(client *gitlab.Client, token string) string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%q %q", client.BaseURL(), token)))
}
