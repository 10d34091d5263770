package weburl

import (
	"net/url"
	"strings"
	"testing"
)

var base = &url.URL{Scheme: "https", Host: "git.example:8443", Path: "/gitlab"}

const root = "https://git.example:8443/gitlab/"

func TestParse(t *testing.T) {
	for _, c := range []struct{ path, project, group, param, value string }{
		{"g/sub/p/-/merge_requests/12/diffs?view=inline", "g/sub/p", "", "merge_request_iid", "12"},
		{"g/p/-/issues/3#note_99", "g/p", "", "note_id", "99"},
		{"g/p/-/work_items/3", "g/p", "", "issue_iid", "3"},
		{"g/p/issues/3", "g/p", "", "issue_iid", "3"},
		{"g/issues/p/-/jobs/8", "g/issues/p", "", "job_id", "8"},
		{"g/p/-/releases/rel%2F1.0", "g/p", "", "tag_name", "rel/1.0"},
		{"g/p/-/compare/v1.0...main", "g/p", "", "to", "main"},
		{"-/project/7/uploads/abc/a%20b.png", "7", "", "filename", "a b.png"},
		{"groups/g/sub/-/epics/4", "", "g/sub", "epic_iid", "4"},
		{"g/p.git", "g/p", "", "issue_iid", ""},
	} {
		page, err := Parse(base, root+c.path)
		if err != nil || page.Project != c.project || page.Group != c.group || page.Params[c.param] != c.value {
			t.Errorf("%s: %+v, %v", c.path, page, err)
		}
	}
}

func TestSplitRef(t *testing.T) {
	page, _ := Parse(base, root+"g/p/-/blob/feature/x/docs/a%20b.md?ref_type=heads#L4")
	if page.SplitRef("feature/x"); page.Params["ref"] != "feature/x" || page.Params["file_path"] != "docs/a b.md" {
		t.Errorf("got %v", page.Params)
	}
}

func TestOtherSitesAreRefused(t *testing.T) {
	for _, address := range []string{
		"https://other.example:8443/gitlab/g/p", "https://git.example/gitlab/g/p", "https://git.example:8443/g/p",
		"https://git.example:8443@other.example/gitlab/g/p", root,
	} {
		if page, err := Parse(base, address); err == nil {
			t.Errorf("%s gave %+v", address, page)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("g/p/-/blob/main/a.md")
	f.Fuzz(func(t *testing.T, path string) {
		if page, err := Parse(base, root+path); err == nil && strings.Contains(page.Project+page.Group, "/-/") {
			t.Errorf("%q: the owner holds a section: %+v", path, page)
		}
	})
}
