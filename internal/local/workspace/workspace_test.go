package workspace

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gitlab-mcp/internal/test/gittest"
)

const host = "git@code.example:"

func search(m Machine, dirs ...string) *Workspace {
	var roots []string
	for _, dir := range dirs {
		roots = append(roots, gittest.URI(dir))
	}
	return m.Search(roots, gitlabs("https://code.example"))
}

// expect checks the projects of a read and of a write; empty means that none is chosen.
func expect(t *testing.T, w *Workspace, read, write string) {
	t.Helper()
	forRead, _ := w.Choose(false)
	forWrite, _ := w.Choose(true)
	if forRead.Path != read || forWrite.Path != write {
		t.Errorf("got %q and %q, want %q and %q, from %+v", forRead.Path, forWrite.Path, read, write, w)
	}
}

func TestLayouts(t *testing.T) {
	top := gittest.Dir(t)
	repo := gittest.Init(t, filepath.Join(top, "my code", "é#1"), "origin="+host+"g/p.git")
	gittest.Write(t, filepath.Join(repo, "a", "b", "file"), "")
	for _, root := range []string{repo, top, filepath.Join(repo, "a", "b"), filepath.Join(repo, "a", "b", "file")} {
		expect(t, search(Machine{}, root), "g/p", "g/p")
	}

	tree := filepath.Join(gittest.Dir(t), "tree")
	gittest.Git(t, repo, "worktree", "add", "-q", "-b", "topic", tree)
	both := search(Machine{}, tree, repo)
	expect(t, both, "g/p", "g/p")
	if found := both.CheckoutsOf(Project{"G/P", "0"}); len(found) != 2 || found[0].Branch != "topic" {
		t.Errorf("each worktree has its own branch: %+v", found)
	}

	gittest.Git(t, repo, "submodule", "add", "-q", gittest.Init(t, gittest.Dir(t)), "lib")
	gittest.Git(t, filepath.Join(repo, "lib"), "remote", "set-url", "origin", host+"g/lib.git")
	expect(t, search(Machine{}, filepath.Join(repo, "lib")), "g/lib", "g/lib")
	expect(t, search(Machine{}, repo), "g/p", "g/p")

	gittest.Init(t, filepath.Join(top, "node_modules", "x"), "origin="+host+"g/x.git")
	gittest.Init(t, filepath.Join(top, "1", "2", "3", "4"), "origin="+host+"g/deep.git")
	expect(t, search(Machine{}, top), "g/p", "g/p")
	expect(t, search(Machine{Home: top}, top), "", "")
	gittest.Init(t, filepath.Join(top, "second"), "origin="+host+"g/second.git")
	expect(t, search(Machine{}, top), "", "")
}

func TestAWriteDoesNotTrustAnUnfinishedSearch(t *testing.T) {
	top := gittest.Dir(t)
	gittest.Init(t, filepath.Join(top, "a"), "origin="+host+"g/p.git")
	for i := range maxFolders {
		if err := os.Mkdir(filepath.Join(top, fmt.Sprint("b", i)), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	expect(t, search(Machine{}, top), "g/p", "")
}

func TestWorkingDirectory(t *testing.T) {
	m := Machine{Dir: gittest.Init(t, gittest.Dir(t), "origin="+host+"g/cwd.git")}
	expect(t, search(m), "g/cwd", "g/cwd")
	expect(t, search(m, gittest.Dir(t)), "g/cwd", "g/cwd")
	expect(t, search(m, gittest.Init(t, gittest.Dir(t), "origin="+host+"g/root.git")), "g/root", "g/root")
	expect(t, search(m, gittest.Init(t, gittest.Dir(t), "origin=git@other.example:g/p.git")), "g/cwd", "")

	gittest.Write(t, filepath.Join(m.Dir, "notes", "file"), "")
	expect(t, search(Machine{Home: m.Dir, Dir: filepath.Join(m.Dir, "notes")}), "", "")
}

func TestSeveralRemotes(t *testing.T) {
	repo := gittest.Init(t, gittest.Dir(t), "mirror=git@other.example:g/p.git", "a="+host+"g/a.git", "https=https://code.example/G/A")
	step := func(read, write string, args ...string) {
		t.Helper()
		gittest.Git(t, repo, args...)
		expect(t, search(Machine{}, repo), read, write)
	}
	step("g/a", "g/a", "status")
	step("", "", "remote", "add", "b", host+"g/b.git")
	step("me/p", "", "remote", "add", "origin", host+"me/p.git")
	gittest.Git(t, repo, "config", "branch.main.merge", "refs/heads/main")
	step("g/b", "", "config", "branch.main.remote", "b")
	step("g/p", "", "remote", "add", "upstream", host+"g/p.git")
	step("me/p", "me/p", "config", "remote.origin.glab-resolved", "base")
}

func TestCurrentBranch(t *testing.T) {
	repo := gittest.Init(t, gittest.Dir(t), "origin="+host+"g/p.git")
	step := func(want string, args ...string) {
		t.Helper()
		gittest.Git(t, repo, args...)
		if got := search(Machine{}, repo).Checkouts[0].Branch; got != want {
			t.Errorf("after git %v the branch is %q, want %q", args, got, want)
		}
	}
	step("fix/é.1", "switch", "-qc", "fix/é.1")
	step("fix/é.1", "config", "branch.fix/é.1.remote", "origin")
	step("fix/é.1", "config", "branch.fix/é.1.merge", "refs/heads/main")
	step("develop", "config", "branch.fix/é.1.merge", "refs/heads/develop")
	step("fix/é.1", "symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/develop")
	step("refs/merge-requests/7/head", "config", "branch.fix/é.1.merge", "refs/merge-requests/7/head")
	step("", "switch", "-q", "--detach")
}

// Whatever git reads as the remote's address, we read too.
func TestConfigurationAgreesWithGit(t *testing.T) {
	repo := gittest.Init(t, filepath.Join(gittest.Dir(t), "Work", "p"))
	gittest.Write(t, filepath.Join(repo, ".git", "rule"), "[url \""+host+"\"]\n\tinsteadOf = gl:\n")
	const short, full = "[remote \"origin\"]\n\turl = gl:g/p\n", "[remote \"origin\"]\n\turl = " + host + "g/p\n"
	for _, text := range []string{
		"\ufeff" + strings.ReplaceAll(full, "\n", "\r\n"),
		"[REMOTE.Origin] URL=\"" + host + "g/p\" ; note",
		"[remote \"origin\"]\nurl = " + host + "\\\ng/p\nprune\n",
		"[user]\n\tname = Jos\xe9\n[alias]\n\tx = \"!f \\\n[remote \\\"x\\\"]\"\n[a.b-c]\n[x \"\"]\n" + full,
		"# a comment \\\n" + full + "[branch \"a\\.b\"]\n\tdescription = \"one\\ntwo\"\n",
		short + "[include]\n\tpath = missing\n\tpath = rule\n",
		short + "[includeIf \"gitdir:Work/\"]\n\tpath = rule\n",
		short + "[includeIf \"gitdir:work/\"]\n\tpath = rule\n",
		short + "[includeIf \"gitdir/i:**/work/*/.git\"]\n\tpath = rule\n",
		short + "[includeIf \"onbranch:ma*\"]\n\tpath = rule\n",
		short + "[includeIf \"onbranch:topic/\"]\n\tpath = rule\n",
	} {
		gittest.Write(t, filepath.Join(repo, ".git", "config"), text)
		want, _ := strings.CutPrefix(gittest.Git(t, repo, "remote", "get-url", "origin"), host)
		if want == "gl:g/p" {
			want = ""
		}
		t.Logf("%q", text)
		expect(t, search(Machine{}, repo), want, want)
	}
}

func TestReasons(t *testing.T) {
	repo := gittest.Init(t, gittest.Dir(t))
	for text, want := range map[string]string{
		"":                              "has no remote",
		"[include]\npath = config\n":    "includes itself",
		"\xff\xfe[\x00":                 "is not UTF-8 text",
		"[remote \"o\"]\nurl=\"hunter2": "section at line 1 cannot be read",
		"[remote \"o\"]\nurl=https://u:hunter2@other.example/g/p": "is on other.example, outside the configured GitLab (code.example)",
	} {
		gittest.Write(t, filepath.Join(repo, ".git", "config"), text)
		if got := fmt.Sprint(search(Machine{}, repo)); !strings.Contains(got, want) || strings.Contains(got, "hunter2") {
			t.Errorf("%q: got %s, want %q", text, got, want)
		}
	}
}

func BenchmarkSearch(b *testing.B) {
	repo := gittest.Init(b, gittest.Dir(b), "origin="+host+"me/p.git", "upstream="+host+"g/p.git")
	for b.Loop() {
		search(Machine{}, repo)
	}
}
