package localfile_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"gitlab-mcp/internal/local/localfile"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got error %v, want one with %q", err, text)
	}
}

// setUp returns a sandbox over base/in, beside base/in-not, which holds a file named private.
func setUp(t *testing.T) (sandbox *localfile.Sandbox, inside, outside string) {
	t.Helper()
	base := t.TempDir()
	inside, outside = filepath.Join(base, "in"), filepath.Join(base, "in-not")
	must(t, os.Mkdir(inside, 0o700))
	must(t, os.Mkdir(outside, 0o700))
	must(t, os.WriteFile(filepath.Join(outside, "private"), []byte("private"), 0o600))
	sandbox, err := localfile.New([]string{inside})
	must(t, err)
	return sandbox, inside, outside
}

func TestRoundTrip(t *testing.T) {
	sandbox, inside, _ := setUp(t)
	written, err := sandbox.Create("new/a.bin", strings.NewReader("\x00\xff\r\n"))
	must(t, err)
	data, err := sandbox.Read(filepath.Join(inside, "new", "a.bin"), 4)
	must(t, err)
	if written != 4 || string(data) != "\x00\xff\r\n" {
		t.Errorf("wrote %d bytes and read %q", written, data)
	}
	_, err = sandbox.Read("new/a.bin", 3)
	wantError(t, err, "limit of 3 bytes")
	_, err = sandbox.Read("new", 100)
	wantError(t, err, "not a regular file")

	t.Chdir(filepath.Join(inside, "new"))
	_, err = sandbox.Read("a.bin", 4)
	must(t, err)
}

func TestNothingLeadsOut(t *testing.T) {
	sandbox, inside, outside := setUp(t)
	if err := os.Symlink(outside, filepath.Join(inside, "absolute")); err != nil {
		t.Skipf("no symbolic links here: %v", err)
	}
	must(t, os.Symlink("../in-not", filepath.Join(inside, "relative")))
	for _, dir := range []string{outside, "../in-not", inside + "/../in-not", "absolute", inside + "/relative"} {
		_, err := sandbox.Read(dir+"/private", 100)
		wantError(t, err, "GITLAB_FILE_DIRS")
		_, err = sandbox.Create(dir+"/new", strings.NewReader("x"))
		wantError(t, err, "GITLAB_FILE_DIRS")
	}
	must(t, os.Symlink("../in-not/new", filepath.Join(inside, "dangling")))
	_, err := sandbox.Create("dangling", strings.NewReader("x"))
	wantError(t, err, "already exists")
	if entries, _ := os.ReadDir(outside); len(entries) != 1 {
		t.Errorf("the folder outside now holds %v", entries)
	}
}

func TestFolderBehindALink(t *testing.T) {
	_, inside, outside := setUp(t)
	link := filepath.Join(inside, "link")
	if err := os.Symlink(outside, link); err != nil {
		t.Skipf("no symbolic links here: %v", err)
	}
	sandbox, err := localfile.New([]string{inside, link})
	must(t, err)
	_, err = sandbox.Read(filepath.Join(link, "private"), 100)
	must(t, err)
}

func TestCreateLosesNothing(t *testing.T) {
	sandbox, inside, _ := setUp(t)
	_, err := sandbox.Create("a", strings.NewReader("first"))
	must(t, err)
	_, err = sandbox.Create("a", strings.NewReader("second"))
	wantError(t, err, "never overwritten")
	if data, _ := sandbox.Read("a", 100); string(data) != "first" {
		t.Errorf("the file now holds %q", data)
	}
	_, err = sandbox.Create("b", io.MultiReader(strings.NewReader("half"), iotest.ErrReader(errors.New("cut off"))))
	wantError(t, err, "cut off")
	if _, err := os.Stat(filepath.Join(inside, "b")); err == nil {
		t.Error("a partial download was left behind")
	}
}

func TestOffUnlessConfigured(t *testing.T) {
	sandbox, err := localfile.New(nil)
	must(t, err)
	_, err = sandbox.Read("a", 1)
	wantError(t, err, "set GITLAB_FILE_DIRS")
	_, err = sandbox.Create("a", strings.NewReader(""))
	wantError(t, err, "set GITLAB_FILE_DIRS")
	for _, dir := range []string{"", filepath.Join(t.TempDir(), "missing")} {
		_, err = localfile.New([]string{dir})
		wantError(t, err, "GITLAB_FILE_DIRS")
	}
}

// midway runs when a download has come that far.
type midway func()

func (m midway) Read([]byte) (int, error) {
	m()
	return 0, io.EOF
}

func TestADownloadHasNoNameUntilItIsWhole(t *testing.T) {
	sandbox, inside, _ := setUp(t)
	name := filepath.Join(inside, "a")
	_, err := sandbox.Create("a", io.MultiReader(strings.NewReader("half"), midway(func() {
		if _, err := os.Lstat(name); err == nil {
			t.Error("half a file has the name")
		}
		must(t, os.WriteFile(name, []byte("the user's"), 0o600))
	})))
	wantError(t, err, "never overwritten")
	_, err = sandbox.Create("new/folders/b", iotest.ErrReader(errors.New("cut off")))
	wantError(t, err, "cut off")
	entries, _ := os.ReadDir(inside)
	if data, _ := os.ReadFile(name); len(entries) != 1 || string(data) != "the user's" {
		t.Errorf("the folder holds %v, and the file %q", entries, data)
	}
}

func TestTildeIsTheHomeFolder(t *testing.T) {
	sandbox, inside, _ := setUp(t)
	t.Setenv("HOME", filepath.Dir(inside))
	t.Setenv("USERPROFILE", filepath.Dir(inside))
	_, err := sandbox.Create("~/x.txt", strings.NewReader("x"))
	wantError(t, err, "outside GITLAB_FILE_DIRS")
	_, err = sandbox.Create("~/in/x.txt", strings.NewReader("x"))
	must(t, err)
	if entries, _ := os.ReadDir(inside); len(entries) != 1 || entries[0].Name() != "x.txt" {
		t.Errorf("the folder holds %v", entries)
	}
}
