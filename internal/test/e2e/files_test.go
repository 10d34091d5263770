package e2e

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/test/gitlabtest"
)

func editsOnMain(edits ...fields) string {
	return project + `,"branch":"main","commit_message":"Edit","edits":` + marshal(edits) + "}"
}

func replacing(path, old, replacement string) fields {
	return fields{"file_path": path, "old_text": old, "new_text": replacement}
}

func TestReadFileIsExact(t *testing.T) {
	r := newRig(t)
	files := gitlabtest.Files{
		"crlf.txt": "\uFEFFa\r\n```\r\nb", "latin.txt": "caf\xe9 au lait\n", "empty": "", "data.bin": "\x00\x01\xff",
		"page.html": "<!DOCTYPE html><p>https://user:example@example.com/</p>\n", "BM.md": "BMW\n",
	}
	commit := r.Project.Commit(r.Me, "main", "Add files", files)
	for path, want := range files {
		data := gjson.Get(r.ok("repository.read_file", project+`,"output":"json","file_path":"`+path+`"}`), "data")
		got := data.Get("content").Str
		if data.Get("encoding").Str == "base64" {
			decoded, _ := base64.StdEncoding.DecodeString(got)
			got = string(decoded)
		}
		if got != want || data.Get("last_commit_id").Str != commit.ID {
			t.Errorf("%s: %s", path, data.Raw)
		}
	}
	read := project + `,"file_path":`
	r.ok("repository.read_file", read+`"crlf.txt"}`, "````no-final-newline\n"+files["crlf.txt"]+"\n````", commit.ID)
	r.ok("repository.read_file", read+`"./crlf.txt","start_line":3,"end_line":99}`, "lines 3-3 of 3")
	r.ok("repository.read_file", read+`"latin.txt"}`, "not UTF-8")
	r.ok("repository.read_file", read+`"data.bin"}`, "Binary, not shown", "repository.raw_file")
	r.ok("repository.read_file", `{"web_url":"`+r.Project.WebURL+`/-/blob/feature/discounts/cart/discount.go"}`, "func discounted")
	r.fails("repository.read_file", read+`"crlf.txt","start_line":4}`, "has 3 lines")
	r.fails("repository.read_file", read+`"crlf.txt","start_line":3,"end_line":2}`, "end_line cannot be before")
	r.fails("repository.read_file", read+`"cart"}`, "repository.tree")
}

func TestReadFileContinuesALongFile(t *testing.T) {
	r := newRig(t)
	var want, got strings.Builder
	for i := range 6000 {
		fmt.Fprintf(&want, "line %d é\n", i)
	}
	r.Project.Commit(r.Me, "main", "Add a long file", gitlabtest.Files{"long.txt": want.String()})
	for arguments := project + `,"file_path":"long.txt"}`; arguments != ""; {
		pieces := strings.Split(r.ok("repository.read_file", arguments), "```")
		got.WriteString(pieces[1][1:])
		_, arguments, _ = strings.Cut(strings.TrimSuffix(pieces[2], "]"), "Continue with ")
	}
	if got.String() != want.String() {
		t.Errorf("the pieces make %d bytes of %d", got.Len(), want.Len())
	}
}

func TestEditFilesKeepsTheOtherBytes(t *testing.T) {
	r := newRig(t)
	long := strings.Repeat("filler\n", 50000)
	r.Project.Commit(r.Me, "main", "Add files", gitlabtest.Files{"crlf": "a\r\nb\r\n", "latin": "caf\xe9 one\n", "gone": "x", "long": long + "end"})
	r.ok("repository.edit_files", editsOnMain(
		replacing("crlf", "a\nb", "a\nc\nb"), replacing("latin", "one", "two"), replacing("gone", "x", ""),
		replacing("long", "end", "$1"), replacing("./latin", "two", " three"),
	), "latin: 2 replacements")
	got := r.Project.Files("main")
	for path, want := range map[string]string{"crlf": "a\r\nc\r\nb\r\n", "latin": "caf\xe9  three\n", "gone": "", "long": long + "$1"} {
		if content, exists := got[path]; !exists || content != want {
			t.Errorf("%s is %.50q", path, content)
		}
	}
}

func TestEditFilesCommitsAllOrNothing(t *testing.T) {
	r := newRig(t)
	good := replacing("README.md", "shoping", "shopping")
	r.refused("repository.edit_files",
		editsOnMain(good, replacing("cart/cart.go", "    total := 0", ""), replacing("cart/cart.go", "Items", "Lines")),
		"edits[1]", `from line 21, is "\ttotal := 0"`, "edits[2]", "at lines 11, 16, 16, 22", "Nothing was committed")
	r.refused("repository.edit_files", editsOnMain(good, replacing("missing", "a", "b")), `"missing"`, "commit.create")
	r.refused("repository.edit_files", editsOnMain(replacing("docs/logo.png", "PNG", "GIF")), "binary")
	r.refused("repository.edit_files", editsOnMain(replacing("README.md", "cart", "cart")), "change nothing")
	r.refused("repository.edit_files", editsOnMain(fields{"file_path": "README.md", "old_text": "cart"}), "new_text is required")
	r.refused("repository.edit_files", editsOnMain(fields{}), "edits")
	r.refused("repository.edit_files", strings.Replace(editsOnMain(good), "main", "new", 1), "start_branch")
}

func TestEditFilesRefusesAFileThatChanged(t *testing.T) {
	r := newRig(t)
	edit, before := replacing("README.md", "shoping", "shopping"), r.Project.Head("main").ID
	const theirs = "Their shoping list.\n"
	r.HandleTimes("POST /projects/:id/repository/commits", 1, func(w http.ResponseWriter, request *http.Request) {
		r.Project.Commit(r.Me, "main", "Meanwhile", gitlabtest.Files{"README.md": theirs})
		r.Builtin(w, request)
	})
	r.fails("repository.edit_files", editsOnMain(edit), "has changed", "Nothing was committed")
	edit["last_commit_id"] = before
	r.refused("repository.edit_files", editsOnMain(edit), "changed since you read it")
	if got := r.Project.Files("main")["README.md"]; got != theirs {
		t.Errorf("their change was lost: %q", got)
	}
}

func TestEditFilesUnderRestrictions(t *testing.T) {
	arguments := editsOnMain(replacing("README.md", "shoping", "shopping"))
	for _, setting := range []string{"GITLAB_READ_ONLY=true", "GITLAB_DENY_ACTIONS=repository.update_file", "GITLAB_ALLOWED_PROJECTS=other/*"} {
		name, _, _ := strings.Cut(setting, "=")
		newRig(t, setting).refused("repository.edit_files", arguments, name)
	}
	for setting, option := range map[string]string{"GITLAB_SAFE_MODE=true": "{", "GITLAB_SAFE_MODE=false": `{"preview":true,`} {
		r := newRig(t, setting)
		r.ok("repository.edit_files", option+arguments[1:], "nothing was sent", "repository/commits", "A shopping cart", "last_commit_id")
		if writes := r.Writes(); len(writes) > 0 {
			t.Errorf("%s sent %v", setting, writes)
		}
	}
}

func TestMergedBranchesComeFromEveryPage(t *testing.T) {
	r := newRig(t, "GITLAB_READ_ONLY=true")
	for i := range 1100 {
		r.Project.AddBranch(fmt.Sprintf("open/%04d", i), "feature/discounts")
	}
	r.Project.AddBranch("zz-last", "v1.0.0")
	if got := gjson.Get(r.ok("branch.merged", project+`,"output":"json"}`), "data.#.name").Raw; got != `["docs/usage","zz-last"]` {
		t.Errorf("merged: %s", got)
	}
	first := r.ok("branch.merged", project+`,"output":"json","max_items":1}`, "docs/usage")
	lacks(t, r.ok("branch.merged", gjson.Get(first, "next").Raw, "zz-last"), "docs/usage")
	r.Reply("GET /projects/:id/repository/branches", 200, `[{"name":"trunk","merged":true,"default":true}]`)
	lacks(t, r.ok("branch.merged", project+"}"), "trunk")
}
