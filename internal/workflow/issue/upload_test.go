package issue

import (
	"net/url"
	"slices"
	"strings"
	"testing"
)

const secret = "0123456789abcdef0123456789abcdef"

var base = &url.URL{Scheme: "https", Host: "example.com", Path: "/gitlab"}

func TestFindUploads(t *testing.T) {
	own := []upload{{Project: "g/p", Secret: secret, Filename: "a.png"}}
	for text, want := range map[string][]upload{
		`![a](/@/a.png "title") and again /@/a.png.`: own,
		`<img src="/@/a.png?inline=false">`:          own,
		`[a](@/a.png)`:                               own,
		`![a](/@/%C3%A9+1.png)`:                      {{Project: "g/p", Secret: secret, Filename: "é+1.png"}},
		`https://example.com/gitlab/x/y/z/@/a.png`:   {{Project: "x/y/z", Secret: secret, Filename: "a.png"}},
		`![a](/gitlab/-/project/7/@/a.png)`:          {{Project: "7", Secret: secret, Filename: "a.png"}},
		`![a](/-/project/7/@/a.png)`:                 {{Project: "7", Secret: secret, Filename: "a.png"}},
		`![a](/-/group/8/@/a.png)`:                   {{Group: "8", Secret: secret, Filename: "a.png"}},
		`![a](/groups/x/y/-/@/a.png)`:                {{Group: "x/y", Secret: secret, Filename: "a.png"}},
		`https://example.org/gitlab/x/y/@/a.png`:     nil,
		`/uploads/2026/a.png`:                        nil,
	} {
		if got := findUploads(strings.ReplaceAll(text, "@", "uploads/"+secret), base, "g/p"); !slices.Equal(got, want) {
			t.Errorf("%s: got %+v", text, got)
		}
	}
}

func FuzzFindUploads(f *testing.F) {
	f.Add("![a](/-/project/7/uploads/" + secret + "/a%20b.png)")
	f.Fuzz(func(t *testing.T, text string) {
		for _, u := range findUploads(text, base, "g/p") {
			if u.Filename == "" || !strings.Contains(text, "uploads/"+u.Secret+"/") {
				t.Errorf("found %+v", u)
			}
		}
	})
}
