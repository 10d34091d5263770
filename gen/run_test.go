package gen_test

import (
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gitlab-mcp/gen"
)

var lockedDocument = document("GET /projects/{id}", "GET /groups/{id}", "GET /widgets")

func write(t *testing.T, path, content string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
}

// checkout makes a checkout whose lock points at a loopback server, behind one wrong copy.
func checkout(t *testing.T) (gen.Options, *httptest.Server) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		content, found := map[string][]byte{
			"/locked": lockedDocument, "/wrong": document("GET /wrong"), "/v2.1.0": []byte("<html>"),
			"/v2.0.0": document("GET /projects/{id}", "GET /groups/{id}", "GET /projects/{id}/gizmos", "GET /things"),
		}[r.URL.Path]
		if !found {
			w.WriteHeader(http.StatusNotFound)
		}
		_, _ = w.Write(content)
	}))
	t.Cleanup(server.Close)
	root := t.TempDir()
	write(t, filepath.Join(root, "spec/overlay/o.yaml"), baseOverlay)
	write(t, filepath.Join(root, "spec/gitlab.lock"), fmt.Sprintf(
		"version: '1.2'\nsha256: %x\nurls: [%[2]s/wrong, %[2]s/locked]\nrelease_url: '%[2]s/v{version}'", sha256.Sum256(lockedDocument), server.URL))
	return gen.Options{Root: root, LocalDir: filepath.Join(root, "local")}, server
}

func run(t *testing.T, o gen.Options) map[string]string {
	t.Helper()
	if err := gen.Run(t.Context(), o, io.Discard); err != nil {
		t.Fatal(err)
	}
	return snapshot(t, o.Root)
}

func snapshot(t *testing.T, root string) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(name, "spec/cache") {
			return err
		}
		content, err := os.ReadFile(filepath.Join(root, name))
		files[name] = string(content)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestDownloadsOnceAndRepeats(t *testing.T) {
	o, server := checkout(t)
	first := run(t, o)
	equal(t, "table has the action", strings.Contains(first["generated/widget_actions.go"], `"widget.list"`), true)
	equal(t, "lock has the route", strings.Contains(first["spec/names.lock"], "GET /widgets widget.list\n"), true)
	server.Close()
	if err := os.RemoveAll(filepath.Join(o.Root, "generated")); err != nil {
		t.Fatal(err)
	}
	equal(t, "same output from the cache", maps.Equal(run(t, o), first), true)
}

func TestFindsTheDocumentByHash(t *testing.T) {
	o, server := checkout(t)
	server.Close()
	write(t, filepath.Join(o.LocalDir, "a.yaml"), string(document("GET /wrong")))
	wantError(t, gen.Run(t.Context(), o, io.Discard), "pass a copy with SPEC")
	write(t, filepath.Join(o.LocalDir, "b.yaml"), string(lockedDocument))
	equal(t, "schema written", run(t, o)["generated/schemas/widget/list.json"] != "", true)
}

func TestAnotherDocument(t *testing.T) {
	o, server := checkout(t)
	before := run(t, o)
	o.Spec = server.URL + "/v2.0.0"
	after := run(t, o)
	equal(t, "stale schema", after["generated/schemas/widget/list.json"], "")
	equal(t, "locks after SPEC", after["spec/names.lock"]+after["spec/gitlab.lock"], before["spec/names.lock"]+before["spec/gitlab.lock"])

	o.Spec, o.Version = "", "2.0.0"
	after = run(t, o)
	equal(t, "version", strings.Contains(after["generated/catalog.json"], `"gitlab_version": "2.0"`), true)
	equal(t, "new name locked", strings.Contains(after["spec/names.lock"], "project.gizmos"), true)
	o.Version, o.Check = "", true
	run(t, o) // the moved lock now stands for the new document
}

func TestFailureChangesNothing(t *testing.T) {
	o, _ := checkout(t)
	write(t, filepath.Join(o.Root, "mine/notes.txt"), "keep me")
	write(t, filepath.Join(o.Root, "broken/o.yaml"), "domains: 3")
	before := run(t, o)
	for want, change := range map[string]func(*gen.Options){
		"404":                     func(o *gen.Options) { o.Version = "9.9.9" },
		"not an OpenAPI 3":        func(o *gen.Options) { o.Version = "2.1" },
		"not a release number":    func(o *gen.Options) { o.Version = "../main" },
		"set only one":            func(o *gen.Options) { o.Version, o.Spec = "2.0.0", "x" },
		"SPEC: ":                  func(o *gen.Options) { o.Spec = filepath.Join(o.Root, "absent") },
		"o.yaml:1":                func(o *gen.Options) { o.OverlayDir = filepath.Join(o.Root, "broken") },
		"which was not generated": func(o *gen.Options) { o.OutDir = filepath.Join(o.Root, "mine") },
	} {
		changed := o
		change(&changed)
		wantError(t, gen.Run(t.Context(), changed, io.Discard), want)
		equal(t, "unchanged after "+want, maps.Equal(snapshot(t, o.Root), before), true)
	}
}

func TestCheck(t *testing.T) {
	o, _ := checkout(t)
	checking := o
	checking.Check = true
	run(t, o)
	run(t, checking)
	write(t, filepath.Join(o.Root, "generated/schemas/widget/list.json"), "{}")
	wantError(t, gen.Run(t.Context(), checking, io.Discard), "schemas/widget/list.json")

	write(t, filepath.Join(o.Root, "spec/overlay/z.yaml"), "\nglossary: {unheard_of: Help.}")
	var log strings.Builder
	if err := gen.Run(t.Context(), o, &log); err != nil || !strings.Contains(log.String(), `z.yaml:2: "unheard_of" matches nothing`) {
		t.Errorf("error = %v, log = %s", err, &log)
	}
	wantError(t, gen.Run(t.Context(), checking, io.Discard), "match nothing")
}
