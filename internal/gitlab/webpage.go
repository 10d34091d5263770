package gitlab

import (
	"bytes"
	"html"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"sync"

	"github.com/tidwall/gjson"
)

var (
	titlePattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?is)<title[^>]*>(.*?)</title`) })

	signInPattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)<(title|h1)[^>]*>[^<]*\b((sign|log)[ -]?(in|on)|sso)\b` +
			`|<form[^>]*/users/(sign_in|auth/)|<input[^>]*(type=["']?password|SAMLRequest)|data-page=["']sessions:new`)
	})
)

// isWebPage goes by the body as well as its label, because proxies mislabel both ways.
func isWebPage(header http.Header, body []byte) bool {
	body = bytes.TrimSpace(bytes.TrimPrefix(body, []byte(byteOrderMark)))
	if strings.Contains(strings.ToLower(header.Get("Content-Type")), "html") {
		return len(body) > 0 && !gjson.ValidBytes(body)
	}
	start := strings.ToLower(string(body[:min(len(body), len("<!doctype html"))]))
	return start == "<!doctype html" || strings.HasPrefix(start, "<html")
}

func isSignInPage(page []byte) bool { return signInPattern().Match(page[:min(len(page), pageHead)]) }

func pageTitle(page []byte) string {
	match := titlePattern().FindSubmatch(page[:min(len(page), pageHead)])
	if match == nil {
		return ""
	}
	return html.UnescapeString(string(match[1]))
}

func signIn(status int, at *url.URL) *Error {
	return &Error{
		Kind:   SignInPage,
		Status: status,
		cause:  origin(at) + " answered with an HTML sign-in page instead of data",
		next:   "Check that GITLAB_TOKEN is set and valid, and that GITLAB_URL is the instance's root. " + passProxy,
	}
}

// webPage explains HTML where the API's answer was due.
func (x *exchange) webPage(answer *reply, page []byte) *Error {
	e := &Error{Kind: WebPage, Status: answer.status, cause: origin(answer.url) + " answered with an HTML page instead of data", next: checkURL + " " + passProxy}
	if !answer.foreign {
		e.Message = x.quote(pageTitle(page))
	}
	switch {
	case answer.status == http.StatusNotFound:
		e.next = checkURL + " A proxy in front of GitLab that decodes %2F also causes this: use the project's numeric id, or have the proxy pass paths unchanged."
	case isSignInPage(page):
		return signIn(answer.status, answer.url)
	case answer.status/100 == 2 && !x.request.Read:
		return unknownOutcome(e)
	}
	return e
}
