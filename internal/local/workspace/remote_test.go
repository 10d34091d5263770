package workspace

import (
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gitlab-mcp/internal/test/gittest"
)

func gitlabs(roots ...string) (all []GitLab) {
	for i, root := range roots {
		parsed, _ := url.Parse(root)
		all = append(all, GitLab{Name: fmt.Sprint(i), URL: parsed})
	}
	return all
}

func home(t *testing.T, files map[string]string) Machine {
	t.Helper()
	dir := gittest.Dir(t)
	for name, text := range files {
		gittest.Write(t, filepath.Join(dir, name), text)
	}
	m := Local(func(name string) string { return map[string]string{"HOME": dir, "GIT_CONFIG_NOSYSTEM": "1"}[name] })
	m.Dir, m.SSHConfigs = "", m.SSHConfigs[:1]
	return m
}

func TestResolve(t *testing.T) {
	m := home(t, map[string]string{
		".ssh/config": "\ufeffMatch exec \"true\"\r\n  HostName wrong.example\r\nHost other\r\n  Include hidden\r\n" +
			"Host *\r\nInclude conf.d/* config\r\nHost Work !home\r\n\tHostName=\"code.example\" # office\r\n" +
			"Host code\r\n HostName %h.example\r\nMatch host a,b\r\n HostName code.example\r\n" +
			"Host code.example\r\n HostName 10.0.0.7\r\n",
		".ssh/conf.d/one":    "Host included\n HostName code.example\n",
		".ssh/hidden":        "Host hidden\n HostName code.example\n",
		".config/git/config": "[url \"git@work:\"]\n\tinsteadOf = gl:\n[url \"git@work:team/\"]\n\tinsteadOf = gl:t/\n",
		".gitconfig":         "[alias]\n\tx = !grep \\d \\\n[ -f x ]\n[url \"https://proxy.example/\"]\n insteadOf = https://code.example/\n",
	})
	const plain, subpath = "https://code.example", "https://code.example:8443/gitlab"
	for _, c := range []struct{ base, remote, want string }{
		{plain, "https://code.example/g/p.git", "g/p"},
		{plain, " HTTP://Code.Example.:80/G/sub/deep/p.js.git/ \n", "G/sub/deep/p.js"},
		{plain, "https://oauth2:hunter2#@?@code.example/g/p", "g/p"},
		{plain, "https://code.example/g/p/-/merge_requests/1?tab=x", "g/p"},
		{plain, "git@code.example:g/p.wiki.git", "g/p"},
		{plain, "code.example:/g/p.git", "g/p"},
		{plain, "[git@code.example:2222]:g/p.git", "g/p"},
		{plain, "git+ssh://git@ssh.code.example:443/g/p.git", "g/p"},
		{plain, "ssh://git@work:5022/g/sub/p.git", "g/sub/p"},
		{plain, "git@code:g/p", "g/p"},
		{plain, "git@b:g/p", "g/p"},
		{plain, "included:g/p", "g/p"},
		{plain, "gl:g/p", "g/p"},
		{plain, "gl:t/p", "team/p"},
		{"http://[::1]:8080", "git@[::1]:g/p.git", "g/p"},
		{subpath, "https://code.example:8443/gitlab/g/p.git", "g/p"},
		{subpath, "git@code.example:gitlab/p.git", "gitlab/p"},
		{subpath, "https://code.example:8443/gitlab2/g/p.git", "outside"},
		{subpath, "https://code.example:3000/gitlab/g/p.git", "is on code.example:3000, outside"},
		{plain, "hidden:g/p", "is on hidden, outside"},
		{plain, "https://oauth2:hunter2@code.example.other.example/g/p", "is on code.example.other.example, outside"},
		{plain, "https://code.example@other.example/g/p", "is on other.example, outside"},
		{plain, "https://hunter2:a/b@code.example/g/p", "not an SSH or HTTP"},
		{plain, "git@code.example:p.git", "names no project"},
		{plain, "git@code.example:g/../p.git", "names no project"},
		{plain, `C:\code\p`, "not an SSH or HTTP"},
		{plain, "../code.example:g/p", "not an SSH or HTTP"},
		{plain, "file:///code.example/g/p", "not an SSH or HTTP"},
	} {
		found, err := m.Resolve(c.remote, gitlabs(c.base))
		if err != nil && (!strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), "hunter2")) ||
			err == nil && !slices.Equal(found, []Project{{c.want, "0"}}) {
			t.Errorf("%q on %s: got %v, %v; want %s", c.remote, c.base, found, err, c.want)
		}
	}
}

func TestInstancesOnOneHost(t *testing.T) {
	both := gitlabs("https://code.example", "https://code.example/next")
	if found, _ := (Machine{}).Resolve("https://code.example/next/g/p", both); !slices.Equal(found, []Project{{"g/p", "1"}}) {
		t.Errorf("the longer subpath must win: %v", found)
	}
	if found, _ := (Machine{}).Resolve("git@code.example:g/p", both); len(found) != 2 {
		t.Errorf("SSH cannot tell them apart: %v", found)
	}
}

func TestRootPaths(t *testing.T) {
	for _, c := range []struct{ uri, unix, windows string }{
		{"file:///home/a%20b/%C3%A9", "/home/a b/é", `\home\a b\é`},
		{"file:///srv/100%/c#", "/srv/100%/c#", `\srv\100%\c#`},
		{"file://localhost/srv", "/srv", `\srv`},
		{"file:/srv", "/srv", `\srv`},
		{"/srv/a:b", "/srv/a:b", `\srv\a:b`},
		{"file:///c%3A/temp", "/mnt/c/temp", `c:\temp`},
		{`file://d:\dev\p`, "/mnt/d/dev/p", `d:\dev\p`},
		{`D:\dev`, "/mnt/d/dev", `D:\dev`},
		{"file://server/share/p", "", `\\server\share\p`},
		{"file://wsl.localhost/Ubuntu/home/p", "/home/p", `\\wsl.localhost\Ubuntu\home\p`},
		{"vscode-remote://wsl%2Bubuntu/home/p", "/home/p", `\\wsl.localhost\ubuntu\home\p`},
		{"vscode-remote://ssh-remote+box/srv/p", "/srv/p", `\srv\p`},
		{"https://code.example/g/p", "", ""},
	} {
		first := func(windows bool) string { return append(rootPaths(c.uri, windows), "")[0] }
		if first(false) != c.unix || first(true) != c.windows {
			t.Errorf("%s: got %q and %q", c.uri, first(false), first(true))
		}
	}
}

func FuzzReaders(f *testing.F) {
	for _, seed := range []string{"ssh://git@code.example:22/g/p.git", "[a@b:1]:g/p", "file://wsl$/U/x", "[remote.o] url = \"a\\\nb\""} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		rootPaths(text, false)
		rootPaths(text, true)
		_, _ = parseGitConfig(text)
		found, err := Machine{}.Resolve(text, gitlabs("https://code.example"))
		if (err == nil) != (len(found) == 1) || err == nil && strings.ContainsAny(found[0].Path, "@:?#% \n") {
			t.Errorf("%q: %v, %v", text, found, err)
		}
	})
}
