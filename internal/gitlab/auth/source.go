package auth

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/singleflight"

	"gitlab-mcp/internal/gitlab"
)

// renewals is read-locked from the moment a refresh token is spent until its successor is saved.
var renewals sync.RWMutex

// Settle waits for the renewals under way. Call it before the process exits, or the user may be signed out.
func Settle() {
	renewals.Lock()
	defer renewals.Unlock()
}

// Source is the stored sign-in to one instance, as a [gitlab.TokenSource] and [gitlab.Refresher]. It reads nothing until
// it is asked, follows other processes' logins, logouts and renewals, and never asks the user anything.
type Source struct {
	store  *Store
	client *gitlab.Client
	root   string
	log    *slog.Logger

	known   atomic.Pointer[snapshot]
	flights singleflight.Group

	mu sync.Mutex // held by the flight that is running
	// unsaved stands in for the stored credential with the refresh token spent, after a renewal that could not be saved.
	unsaved Credential
	spent   string
}

// snapshot is the credential as of one revision of the file.
type snapshot struct {
	Credential
	revision fs.FileInfo
}

// NewSource returns the source for the client's instance. The client's own token is not used. Sources share no
// memory, so a new one reads the file and the keyring afresh.
func NewSource(store *Store, client *gitlab.Client, log *slog.Logger) *Source {
	return &Source{store: store, client: client, root: client.BaseURL().String(), log: log}
}

// Token returns the stored token, renewed if it is about to expire, or "" if the user has not signed in.
func (s *Source) Token(ctx context.Context) (string, error) {
	revision := s.store.revision()
	if revision == nil {
		return "", nil
	}
	if known := s.known.Load(); known != nil && sameRevision(known.revision, revision) && !known.due() {
		return known.Token, nil
	}
	return s.Refresh(ctx, gitlab.Rejection{})
}

// Refresh returns a token other than the rejected one, if there can be one. A cancelled call returns at once and
// leaves the renewal running. A doubtful rejection spends no refresh token: GitLab says so when an OAuth token has ended.
func (s *Source) Refresh(ctx context.Context, rejection gitlab.Rejection) (string, error) {
	rejected := rejection.Token
	if rejection.Doubtful {
		rejected = ""
	}
	flight := s.flights.DoChan(rejected, func() (any, error) { return s.obtain(context.WithoutCancel(ctx), rejected) })
	select {
	case result := <-flight:
		return result.Val.(string), result.Err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

func (s *Source) obtain(ctx context.Context, rejected string) (string, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	revision := s.store.revision()
	if revision == nil {
		return "", nil
	}
	c, err := s.store.load(s.root)
	if err != nil {
		return "", err
	}
	needsRenewal := func() bool {
		if s.spent != "" && c.RefreshToken == s.spent {
			c = s.unsaved
		}
		return c.RefreshToken != "" && (c.due() || c.Token == rejected)
	}
	if needsRenewal() {
		err = s.store.locked(ctx, func(doc document) (err error) {
			// A refresh token works once, and another process may have spent it while this one waited.
			if c, err = s.store.get(doc, s.root); err == nil && needsRenewal() {
				c, err = s.renew(ctx, doc, c)
			}
			revision = s.store.revision()
			return err
		})
	}
	switch {
	case err != nil && (c.Token == "" || c.Token == rejected || c.expired()):
		return "", err
	case err != nil:
		s.log.Warn("the token is used until it expires", "error", err)
	case c.expired():
		return "", fmt.Errorf("the sign-in to %s has expired: run %s", s.root, s.loginCommand(c))
	}
	s.known.Store(&snapshot{c, revision})
	return c.Token, nil
}

// loginCommand repeats an OAuth sign-in. Without the application's id, login would ask for a pasted token.
func (s *Source) loginCommand(c Credential) string {
	return fmt.Sprintf("`gitlab-mcp login --client-id %s --url %s`", printable(c.ClientID), s.root)
}

// renew spends old's refresh token and saves its successor where old was. It returns old if GitLab gave none.
func (s *Source) renew(ctx context.Context, doc document, old Credential) (Credential, error) {
	renewals.RLock()
	defer renewals.RUnlock()
	fresh, err := Application{Client: s.client, ID: old.ClientID}.Renew(ctx, old)
	if err != nil {
		next := "If this goes on, run"
		if refusal, ok := errors.AsType[*Refusal](err); ok && refusal.Code == "invalid_grant" {
			next = "Run"
		}
		return old, fmt.Errorf("the sign-in to %s was not renewed: %w. %s %s", s.root, err, next, s.loginCommand(old))
	}
	place, err := s.store.put(doc, s.root, fresh, doc.Instances[s.root].Credential == nil)
	switch {
	case err != nil:
		if s.unsaved.Token != old.Token {
			s.spent = old.RefreshToken
		}
		s.unsaved = fresh
		s.log.Warn("the renewed token was not saved, so other processes will need `gitlab-mcp login`", "error", err)
	case place.KeyringErr != nil:
		s.log.Warn("the keyring did not take the renewed token, so it is in a file", "file", place.File, "error", place.KeyringErr)
	}
	return fresh, nil
}
