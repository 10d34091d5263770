// Package tier finds out which GitLab subscription a token works under, and remembers the answer.
package tier

import (
	"context"
	"crypto/sha256"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/local/diskcache"
)

// Decision is a tier and what decided it.
type Decision struct {
	Tier   catalog.Tier `json:"tier"`
	Source Source       `json:"source"`
}

func (d Decision) String() string { return fmt.Sprintf("%s (%s)", d.Tier, d.Source) }

// Community reports whether the instance is known to run Community Edition.
func (d Decision) Community() bool { return d.Source == SourceMetadata }

// Source says, in words for the user, what decided a tier.
type Source string

// The sources. From SourceNoToken on, nothing told the tier and it is taken to be Free.
const (
	SourceSetting   Source = "from the settings"
	SourceLicense   Source = "from GET /license"
	SourceMetadata  Source = "from GET /metadata: Community Edition"
	SourceNamespace Source = "from a namespace's plan"
	SourceProject   Source = "from a project's fields"
	SourceGraphQL   Source = "from a namespace's features in GraphQL"
	SourceNoToken   Source = "assumed: there is no token"
	SourceRejected  Source = "assumed: GitLab rejected the token"
	SourceNoAnswer  Source = "assumed: GitLab did not answer"
	SourceNoSign    Source = "assumed: nothing showed a paid plan"
)

// lasting reports whether asking again soon would give the same answer.
func (d Decision) lasting() bool { return d.Source != SourceNoAnswer && d.Source != SourceRejected }

// lifetime is short for Free, so that an upgrade or a first membership shows soon.
func (d Decision) lifetime() time.Duration {
	switch {
	case !d.lasting():
		return 30 * time.Second
	case d.Tier == catalog.Free && d.Source != SourceMetadata:
		return time.Hour
	}
	return 24 * time.Hour
}

// Options configure a [Detector].
type Options struct {
	Client   *gitlab.Client
	Token    gitlab.TokenSource // the one that Client uses
	Project  string             // the default project; may be empty
	Fixed    *catalog.Tier      // turns detection off
	CacheDir string             // empty keeps nothing on disk
	Log      *slog.Logger       // may be nil
}

// Caller is whose tier is wanted. The zero value is the local user, with the configured token.
type Caller struct {
	Remote bool
	Token  string // of a remote caller
}

// ListingWait is how long a listing waits for what GitLab has to say about the caller.
const ListingWait = 1200 * time.Millisecond

const maxCallers = 1024

// Detector decides the tier of one instance's callers. It is safe for concurrent use, and does nothing until asked.
type Detector struct {
	options Options
	disk    diskcache.Folder
	// brief is how long a listing waits, and timeout how long a detection may take.
	brief, timeout time.Duration
	now            func() time.Time

	mu      sync.Mutex
	local   *entry
	remotes *simplelru.LRU[string, *entry]
	listed  *Decision // what the local user's first listing showed
}

// entry is what is known about one caller. The detector's lock guards it.
type entry struct {
	decision Decision
	expires  time.Time
	running  bool
	// ready is closed when the first detection ends or somebody has waited for it in vain. Nobody waits after that.
	ready   chan struct{}
	release func()
}

// New returns a detector.
func New(o Options) *Detector {
	if o.Log == nil {
		o.Log = slog.New(slog.DiscardHandler)
	}
	remotes, _ := simplelru.NewLRU[string, *entry](maxCallers, nil) // fails only for a size below one
	return &Detector{
		options: o, disk: diskcache.New(o.CacheDir, diskFolder), remotes: remotes,
		brief: ListingWait, timeout: 10 * time.Second, now: time.Now,
	}
}

// Decide returns the best that is known after a brief wait. The detection goes on, and later calls see its result.
func (d *Detector) Decide(ctx context.Context, caller Caller) Decision {
	return d.wait(ctx, caller, d.brief)
}

// Await is [Detector.Decide] for those who would fail on a guess: it lets a first detection finish.
func (d *Detector) Await(ctx context.Context, caller Caller) Decision {
	return d.wait(ctx, caller, d.timeout)
}

// Listed returns the decision to list tools at. For the local user it never changes, because a client keeps its list.
func (d *Detector) Listed(ctx context.Context, caller Caller) Decision {
	if caller.Remote {
		return d.Decide(ctx, caller)
	}
	d.mu.Lock()
	listed := d.listed
	d.mu.Unlock()
	if listed != nil {
		return *listed
	}
	decision := d.Decide(ctx, caller)
	if ctx.Err() != nil {
		return decision
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.listed == nil {
		d.listed = &decision
	}
	return *d.listed
}

// Forget drops what is remembered about the caller, so that GitLab is asked again. For the local user that includes
// every decision on disk.
func (d *Detector) Forget(caller Caller) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if caller.Remote {
		d.remotes.Remove(d.key(caller.Token))
		return nil
	}
	d.local = nil
	return d.disk.Clear()
}

func (d *Detector) wait(ctx context.Context, caller Caller, patience time.Duration) Decision {
	if d.options.Fixed != nil {
		return Decision{*d.options.Fixed, SourceSetting}
	}
	e := d.start(caller)
	timer := time.NewTimer(patience)
	defer timer.Stop()
	select {
	case <-e.ready:
	case <-ctx.Done():
	case <-timer.C:
		d.options.Log.Warn("GitLab has not yet told its tier; set GITLAB_TIER if paid actions are missing")
		e.release()
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	return e.decision
}

// start returns the caller's entry, with one detection under way if it is new or has expired.
func (d *Detector) start(caller Caller) *entry {
	d.mu.Lock()
	defer d.mu.Unlock()
	e := d.local
	if caller.Remote {
		e, _ = d.remotes.Get(d.key(caller.Token))
	}
	if e == nil {
		e = &entry{decision: Decision{Source: SourceNoAnswer}, ready: make(chan struct{})}
		e.release = sync.OnceFunc(func() { close(e.ready) })
		if caller.Remote {
			d.remotes.Add(d.key(caller.Token), e)
		} else {
			d.local = e
		}
	}
	if !e.running && !d.now().Before(e.expires) {
		e.running = true
		go d.run(e, caller)
	}
	return e
}

// run has a context of its own, because others may be waiting when the request that started it is cancelled.
func (d *Detector) run(e *entry, caller Caller) {
	defer e.release()
	ctx, cancel := context.WithTimeout(context.Background(), d.timeout)
	defer cancel()
	var found record
	var cached bool
	if caller.Remote {
		found = d.detect(ctx, d.options.Client.WithToken(gitlab.StaticToken(caller.Token)), caller.Token)
	} else {
		found, cached = d.detectLocal(ctx, e)
	}

	d.mu.Lock()
	e.running, e.expires = false, found.Expires
	if found.Source != SourceNoAnswer { // an old answer is better than none
		e.decision = found.Decision
	}
	decision := e.decision
	late := !caller.Remote && d.listed != nil && d.listed.Tier != decision.Tier
	d.mu.Unlock()

	d.options.Log.Info("GitLab tier decided", "host", d.options.Client.BaseURL().Host,
		"tier", decision.Tier, "source", decision.Source, "cached", cached || decision != found.Decision)
	if !caller.Remote && decision.Source == SourceNoToken {
		d.options.Log.Warn("there is no token, so only public projects can be read; set GITLAB_TOKEN or run gitlab-mcp login")
	}
	if late {
		d.options.Log.Warn("the tools were listed at another tier; restart the server to list them again")
	}
}

func (d *Detector) detectLocal(ctx context.Context, e *entry) (found record, cached bool) {
	token, err := d.options.Token.Token(ctx)
	if err != nil {
		return d.stamp(Decision{Source: SourceNoAnswer}), false
	}
	key := d.key(token)
	if stored := (record{}); d.disk.Read(key, &stored) && stored.Source != "" {
		if stored.fresh(d.now()) {
			return stored, true
		}
		d.mu.Lock()
		e.decision = stored.Decision
		d.mu.Unlock()
	}
	found = d.detect(ctx, d.options.Client, token)
	if found.lasting() && found.Source != SourceNoToken {
		if err := d.disk.Write(key, found); err != nil {
			d.options.Log.Debug("the tier was not saved", "error", err)
		}
	}
	return found, false
}

func (d *Detector) detect(ctx context.Context, client *gitlab.Client, token string) record {
	p := &prober{client: client, project: d.options.Project}
	if token == "" {
		return d.stamp(p.anonymous(ctx))
	}
	return d.stamp(p.signedIn(ctx))
}

func (d *Detector) stamp(decision Decision) record {
	return record{Decision: decision, Expires: d.now().Add(decision.lifetime())}
}

// key stands for everything that the probes' answers depend on, and does not reveal the token.
func (d *Detector) key(token string) string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%q %q %q", d.options.Client.BaseURL(), d.options.Project, token)))
}
