package auth

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/zalando/go-keyring"
)

const (
	keyringService = "gitlab-mcp"
	keyringTimeout = 15 * time.Second
)

// Keyring holds a secret for each instance root. A missing one is [keyring.ErrNotFound].
type Keyring interface {
	Get(root string) (string, error)
	Set(root, secret string) error
	Delete(root string) error
}

// SystemKeyring is the macOS Keychain, the Windows Credential Manager or the desktop's Secret Service.
type SystemKeyring struct{}

// Get returns the instance's secret.
func (SystemKeyring) Get(root string) (string, error) {
	if err := checkSessionBus(); err != nil {
		return "", err
	}
	return keyring.Get(keyringService, root)
}

// Set adds or replaces the instance's secret.
func (SystemKeyring) Set(root, secret string) error {
	if err := checkSessionBus(); err != nil {
		return err
	}
	return keyring.Set(keyringService, root, secret)
}

// Delete removes the instance's secret.
func (SystemKeyring) Delete(root string) error {
	if err := checkSessionBus(); err != nil {
		return err
	}
	return keyring.Delete(keyringService, root)
}

// checkSessionBus fails where the library would run dbus-launch, which leaves a daemon behind. The library does not
// look in XDG_RUNTIME_DIR, so a bus that is found only there is named in the variable that it reads.
func checkSessionBus() error {
	const variable = "DBUS_SESSION_BUS_ADDRESS"
	if runtime.GOOS == "darwin" || runtime.GOOS == "windows" ||
		hasSessionBus(os.Getenv(variable), fmt.Sprintf("/run/user/%d", os.Getuid())) {
		return nil
	}
	if folder := os.Getenv("XDG_RUNTIME_DIR"); filepath.IsAbs(folder) && hasSessionBus("", folder) {
		return os.Setenv(variable, "unix:path="+url.PathEscape(filepath.Join(folder, "bus")))
	}
	return errors.New("no D-Bus session is running, or the client did not pass on " + variable)
}

func hasSessionBus(address, runtimeDir string) bool {
	if address != "" && address != "autolaunch:" {
		return true
	}
	_, err := os.Stat(filepath.Join(runtimeDir, "bus"))
	return err == nil
}

// boundedKeyring gives up on a keyring that hangs. A call cannot be cancelled, so the next one waits for it to end:
// a late write never overtakes a newer one, and hung calls do not pile up.
type boundedKeyring struct {
	inner   Keyring
	timeout time.Duration
	busy    chan struct{}
}

func (b *boundedKeyring) Get(root string) (string, error) {
	return b.run(func() (string, error) { return b.inner.Get(root) })
}

func (b *boundedKeyring) Set(root, secret string) error {
	_, err := b.run(func() (string, error) { return "", b.inner.Set(root, secret) })
	return err
}

func (b *boundedKeyring) Delete(root string) error {
	_, err := b.run(func() (string, error) { return "", b.inner.Delete(root) })
	return err
}

var errKeyringHung = errors.New("it did not answer in time, and may be waiting to be unlocked")

func (b *boundedKeyring) run(call func() (string, error)) (string, error) {
	deadline := time.After(b.timeout)
	select {
	case b.busy <- struct{}{}:
	case <-deadline:
		return "", errKeyringHung
	}
	var secret string
	done := make(chan error, 1)
	go func() {
		var err error
		secret, err = call()
		<-b.busy
		done <- err
	}()
	select {
	case err := <-done:
		return secret, err
	case <-deadline:
		return "", errKeyringHung
	}
}
