package auth

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"github.com/zalando/go-keyring"
)

// lockTimeout outlasts another process's renewal: a request and two keyring calls.
const lockTimeout = 65 * time.Second

var (
	errNoFolder   = errors.New("there is no folder to keep a sign-in in: set HOME or XDG_CONFIG_HOME (AppData on Windows)")
	errKeyringOff = errors.New("GITLAB_MCP_CREDENTIAL_STORE=file turns it off")
)

// Store keeps one credential for each instance root. Changes are made under a lock that all processes share.
type Store struct {
	dir     string
	keyring Keyring // nil: the file only
}

// NewStore returns the store in dir, which is empty if the user has no such folder. A nil ring keeps secrets in the
// file. It touches neither.
func NewStore(dir string, ring Keyring) *Store {
	if ring != nil {
		ring = &boundedKeyring{inner: ring, timeout: keyringTimeout, busy: make(chan struct{}, 1)}
	}
	return &Store{dir: dir, keyring: ring}
}

// Place says where a credential was put.
type Place struct {
	File       string // empty for the keyring
	KeyringErr error  // why the keyring was tried in vain
}

func (s *Store) path() string { return filepath.Join(s.dir, "credentials.json") }

// revision is nil while there is no file within reach.
func (s *Store) revision() fs.FileInfo {
	if s.dir == "" {
		return nil
	}
	info, _ := os.Stat(s.path())
	return info
}

// Check reports what would keep a credential from being saved, before the user goes to fetch one.
func (s *Store) Check(ctx context.Context) error {
	return s.locked(ctx, func(document) error { return nil })
}

// Save stores the credential in the keyring or, failing that, in the file.
func (s *Store) Save(ctx context.Context, root string, c Credential) (Place, error) {
	place, _, err := s.replace(ctx, root, c)
	return place, err
}

// replace is Save that also returns what was stored before.
func (s *Store) replace(ctx context.Context, root string, c Credential) (place Place, old Credential, err error) {
	err = s.locked(ctx, func(doc document) (err error) {
		old, _ = s.get(doc, root) // saving again is the remedy for an entry that cannot be read
		place, err = s.put(doc, root, c, s.keyring != nil)
		return err
	})
	return place, old, err
}

// locked runs change on what the file holds once no other process is changing it.
func (s *Store) locked(ctx context.Context, change func(document) error) error {
	if s.dir == "" {
		return errNoFolder
	}
	if err := os.MkdirAll(s.dir, 0o700); err != nil {
		return fmt.Errorf("the folder for sign-ins cannot be made: %w", err)
	}
	ctx, cancel := context.WithTimeoutCause(ctx, lockTimeout, errors.New("another gitlab-mcp holds it; try again, or end that process"))
	defer cancel()
	lock := flock.New(filepath.Join(s.dir, "credentials.lock"))
	if _, err := lock.TryLockContext(ctx, 20*time.Millisecond); err != nil {
		if ctx.Err() != nil {
			err = context.Cause(ctx)
		}
		return fmt.Errorf("%s cannot be locked: %w", lock.Path(), err)
	}
	defer lock.Close()
	doc, err := readDocument(s.path())
	if err != nil {
		return err
	}
	return change(doc)
}

// load returns the instance's credential, or the zero value. It needs no lock.
func (s *Store) load(root string) (Credential, error) {
	doc, err := readDocument(s.path())
	if err != nil {
		return Credential{}, err
	}
	return s.get(doc, root)
}

func (s *Store) get(doc document, root string) (c Credential, err error) {
	e := doc.Instances[root]
	if e.Credential != nil {
		return *e.Credential, nil
	}
	if !e.Keyring {
		return c, nil
	}
	secret, err := "", errKeyringOff
	if s.keyring != nil {
		secret, err = s.keyring.Get(root)
	}
	if err == nil && (json.Unmarshal([]byte(secret), &c) != nil || c.Token == "") {
		err = errors.New("its item is damaged")
	}
	if err != nil {
		return Credential{}, fmt.Errorf("the sign-in to %s cannot be read from the keyring (%w): "+
			"make the keyring available, run `gitlab-mcp login` again, or set GITLAB_TOKEN", root, err)
	}
	return c, nil
}

// put always rewrites the file, which is how other processes learn of the change.
func (s *Store) put(doc document, root string, c Credential, tryKeyring bool) (Place, error) {
	place := Place{File: s.path()}
	e := entry{Keyring: doc.Instances[root].Keyring, Credential: &c}
	if tryKeyring {
		secret, err := json.Marshal(c)
		if err != nil {
			return place, err
		}
		switch place.KeyringErr = s.keyring.Set(root, string(secret)); {
		case place.KeyringErr == nil:
			place, e = Place{}, entry{Keyring: true}
		case errors.Is(place.KeyringErr, errKeyringHung):
			e.Keyring = true // the write may still land, and signing out must then remove it
		}
	}
	doc.Instances[root] = e
	return place, doc.write(s.path())
}

func (s *Store) deleteFromKeyring(root string) error {
	if s.keyring == nil {
		return errKeyringOff
	}
	if err := s.keyring.Delete(root); !errors.Is(err, keyring.ErrNotFound) {
		return err
	}
	return nil
}
