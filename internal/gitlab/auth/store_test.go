package auth

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

const exampleRoot = "https://gitlab.example.com"

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	Must(t, err)
	return string(data)
}

func TestVersion1FileOpensAndIsWrittenBackUnchanged(t *testing.T) {
	ring := newKeyring()
	ring.items["https://keyring.example.com"] = `{"token":"from-keyring"}`
	store, fixture := NewStore(t.TempDir(), ring), contents(t, "testdata/credentials-v1.json")
	Must(t, os.WriteFile(store.path(), []byte(fixture), 0o600))
	for root, want := range map[string]Credential{
		exampleRoot:                      {Token: "pasted.example"},
		"https://keyring.example.com":    {Token: "from-keyring"},
		"https://tools.example.com:8443": {},
		"https://tools.example.com:8443/gitlab": {
			Token: "access-example", ClientID: "application-example", RefreshToken: "refresh-example",
			IssuedAt: time.Date(2026, 1, 1, 10, 0, 0, 0, time.UTC), ExpiresAt: time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC),
		},
	} {
		if got, err := store.load(root); got != want || err != nil {
			t.Errorf("%s: got %+v, %v", root, got, err)
		}
	}
	Save(t, NewStore(store.dir, nil), exampleRoot, Credential{Token: "pasted.example"})
	if got := contents(t, store.path()); got != fixture {
		t.Errorf("the file became %s", got)
	}
}

func TestAFileThatIsNotUnderstoodIsLeftAlone(t *testing.T) {
	fake := NewFake(t)
	for text, want := range map[string]string{
		``:     "damaged",
		`null`: "damaged",
		`{"version":1,"instances":{"a":{"credential":{"token":"` + Secret: "damaged",
		`{"version":1,"instances":null}`:                                  "damaged",
		`{"version":1,"instances":{"a":{}}}`:                              "damaged",
		`{"version":1,"instances":{},"` + Secret + `":1}`:                 "damaged",
		`{"version":2,"instances":["` + Secret + `"]}`:                    "upgrade gitlab-mcp",
	} {
		ring := newKeyring()
		store := NewStore(t.TempDir(), ring)
		Must(t, os.WriteFile(store.path(), []byte(text), 0o600))
		_, saving := store.Save(t.Context(), fake.Root, Credential{Token: PastedToken})
		_, reading := fake.source(t, store).Token(t.Context())
		_, leaving := SignOut(t.Context(), store, fake.Client(t))
		for _, err := range []error{saving, reading, leaving, store.Check(t.Context())} {
			Says(t, err, want, store.path())
		}
		if contents(t, store.path()) != text || ring.calls != 0 {
			t.Errorf("%s: something was changed", text)
		}
	}
}

func TestTheKeyringComesFirstAndTheFileIsPrivate(t *testing.T) {
	ring := newKeyring()
	store := NewStore(filepath.Join(t.TempDir(), "new"), ring)
	ring.trouble = func(string) error { return errors.New("no service") }
	if place := Save(t, store, exampleRoot, Credential{Token: PastedToken}); place.File != store.path() || place.KeyringErr == nil {
		t.Errorf("without a keyring: %+v", place)
	}
	if mode := store.revision().Mode(); mode != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("the mode is %v", mode)
	}
	ring.trouble = func(string) error { return nil }
	if place := Save(t, store, exampleRoot, Credential{Token: PastedToken}); place != (Place{}) {
		t.Errorf("with a keyring: %+v", place)
	}
	Says(t, contents(t, store.path()), exampleRoot)
	if got, err := store.load(exampleRoot); got.Token != PastedToken {
		t.Errorf("got %+v, %v", got, err)
	}
	_, err := NewStore(store.dir, nil).load(exampleRoot)
	Says(t, err, "GITLAB_MCP_CREDENTIAL_STORE", "gitlab-mcp login")
	if files, _ := os.ReadDir(store.dir); len(files) != 2 {
		t.Errorf("want the file and its lock, got %v", files)
	}
}

func TestAHungKeyringIsGivenUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ring, release := newKeyring(), make(chan struct{})
		store := NewStore(t.TempDir(), ring)
		Save(t, store, "https://other.example.com", Credential{Token: PastedToken})
		ring.trouble = func(string) error { <-release; return nil }
		place := Save(t, store, exampleRoot, Credential{Token: PastedToken})
		Says(t, place.KeyringErr, "did not answer")
		if got, err := store.load(exampleRoot); got.Token != PastedToken {
			t.Errorf("the file did not stand in: %v", err)
		}
		_, err := store.load("https://other.example.com")
		Says(t, err, "did not answer", "GITLAB_TOKEN")
		close(release)
		synctest.Wait()
		if doc, _ := readDocument(store.path()); !doc.Instances[exampleRoot].Keyring || ring.calls != 2 {
			t.Errorf("the late write is not on record, or calls piled up: %d", ring.calls)
		}
	})
}

func TestConcurrentSavesKeepEveryInstance(t *testing.T) {
	dir := t.TempDir()
	var group sync.WaitGroup
	for i := range 8 {
		group.Go(func() {
			if _, err := NewStore(dir, nil).Save(t.Context(), fmt.Sprint(exampleRoot, "/", i), Credential{Token: PastedToken}); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if doc, err := readDocument(NewStore(dir, nil).path()); len(doc.Instances) != 8 {
		t.Errorf("%d instances, %v", len(doc.Instances), err)
	}
}

func TestASessionBusIsFoundButNeverLaunched(t *testing.T) {
	dir := t.TempDir()
	if hasSessionBus("", dir) || hasSessionBus("autolaunch:", dir) || !hasSessionBus("unix:path=bus", dir) {
		t.Error("the address is misjudged")
	}
	Must(t, os.WriteFile(filepath.Join(dir, "bus"), nil, 0o600))
	if !hasSessionBus("", dir) {
		t.Error("the runtime folder's bus is missed")
	}
}

func FuzzReadDocument(f *testing.F) {
	fixture, _ := os.ReadFile("testdata/credentials-v1.json")
	f.Add(fixture)
	f.Add([]byte(`{"version":1}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		path := filepath.Join(t.TempDir(), "credentials.json")
		Must(t, os.WriteFile(path, data, 0o600))
		doc, err := readDocument(path)
		if err != nil || doc.write(path) != nil {
			return
		}
		if again, err := readDocument(path); err != nil || len(again.Instances) != len(doc.Instances) {
			t.Errorf("a rewrite lost something: %v", err)
		}
	})
}
