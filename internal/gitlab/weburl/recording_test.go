package weburl_test

import (
	"net/url"
	"regexp"
	"strings"
	"testing"

	"gitlab-mcp/internal/gitlab/weburl"
	"gitlab-mcp/internal/test/replay"
)

// Whatever follows the owner in an address that GitLab gave must end up, whole, in some parameter.
func TestEveryRecordedAddressIsRead(t *testing.T) {
	recorded, _ := url.Parse(replay.URL)
	webURL, seen := regexp.MustCompile(`"(?:web_url|webUrl)":"(`+regexp.QuoteMeta(replay.URL)+`[^"]+)"`), map[string]bool{}
	for _, call := range replay.Load(t) {
		for _, exchange := range call.Exchanges {
			for _, match := range webURL.FindAllStringSubmatch(exchange.Reply.Text, -1) {
				seen[match[1]] = true
			}
		}
	}
	for address := range seen {
		page, err := weburl.Parse(recorded, address)
		if err != nil {
			t.Fatalf("%s: %v", address, err)
		}
		parsed, _ := url.Parse(address)
		owner, rest, _ := strings.Cut(strings.TrimSuffix(parsed.Path, "/download_export"), "/-/")
		_, name, _ := strings.Cut(rest, "/")
		read := name == page.RefAndPath || page.Params["to"] != "" && strings.HasSuffix(name, ".."+page.Params["to"])
		for _, value := range page.Params {
			read = read || strings.TrimPrefix(value, "%") == name
		}
		if !read || strings.TrimPrefix(strings.TrimPrefix(owner, "/"), "groups/") != page.Project+page.Group {
			t.Errorf("%s was read as %+v", address, page)
		}
	}
	if t.Logf("%d addresses", len(seen)); len(seen) < 500 {
		t.Error("too few addresses to prove anything")
	}
}
