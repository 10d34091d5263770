package weburl

import "testing"

func TestViewsOfAnObjectNameThatObject(t *testing.T) {
	for _, c := range []struct{ path, param, value string }{
		{"g/p/-/issues?show=eyJpaWQiOiIzIiwiZnVsbF9wYXRoIjoiZy9wIn0%3D", "issue_iid", "3"},
		{"groups/g/-/issues?show=eyJpaWQiOiIzIiwiZnVsbF9wYXRoIjoiZy9wIn0=", "issue_iid", "3"},
		{"g/p/-/issues/incident/12", "issue_iid", "12"},
		{"g/p/-/merge_requests/12.diff", "merge_request_iid", "12"},
		{"g/p/-/commit/abc/pipelines", "sha", "abc"},
		{"g/p/-/commit/abc.patch", "sha", "abc"},
		{"g/p/-/wikis/a/home/edit", "slug", "a/home"},
		{"g/p/-/wikis/pages", "slug", ""},
		{"g/p/-/releases/v1/downloads/a/b.zip", "tag_name", "v1"},
		{"g/p/-/compare/a..b", "straight", "true"},
		{"g/p/-/compare/a...b", "straight", ""},
		{"o/acme/g/p/-/issues/1", "issue_iid", "1"},
		{"g/p/-/security/vulnerabilities/44", "vulnerability_id", "44"},
		{"g/p/-/milestones/3", "milestone_id", "%3"},
		{"g/p/-/blob/main/a.go#L10-20", "end_line", "20"},
		{"g/p/-/snippets/20/raw/main/dir/c.txt", "file_path", "dir/c.txt"},
		{"g/p/download_export", "issue_iid", ""},
	} {
		page, err := Parse(base, root+c.path)
		if err != nil || page.Project != "g/p" || page.Params[c.param] != c.value {
			t.Errorf("%s: %+v, %v", c.path, page, err)
		}
	}
}
