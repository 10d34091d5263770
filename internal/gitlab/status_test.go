package gitlab

import (
	"errors"
	"net/http"
	"strings"
	"testing"
	"unicode/utf8"
)

func page(status int, body string, headers ...string) http.HandlerFunc {
	return respond(status, body, append(headers, "Content-Type", "text/html; charset=utf-8")...)
}

func TestErrorsGiveCauseAndNextStep(t *testing.T) {
	for name, test := range map[string]struct {
		handler     http.HandlerFunc
		kind        ErrorKind
		cause, next string
	}{
		"unknown token": {respond(401, `{"message":"401 Unauthorized"}`), Unauthorized, "did not accept the token", "GITLAB_TOKEN"},
		"echoed token":  {respond(401, `{"message":"bad `+testToken+` and gate-secret"}`), Unauthorized, "bad [hidden] and [hidden]", "GITLAB_TOKEN"},
		"expired":       {respond(401, `{"error":"invalid_token","error_description":"Token is expired."}`), TokenExpired, "has expired", "new token"},
		"revoked":       {respond(401, `{"error":"invalid_token","error_description":"Token was revoked."}`), TokenRevoked, "was revoked", "new token"},
		"scope":         {respond(403, `{"error":"insufficient_scope","scope":"api read_api"}`), MissingScope, "lacks a scope", "the read_api scope"},
		"fine-grained":  {respond(404, `{"error":"insufficient_granular_scope","error_description":"needs read_issue"}`), MissingPermission, "read_issue", "Use a token"},
		"role":          {respond(403, `{"message":"403 Forbidden - locked"}`), Forbidden, "locked", ""},
		"route":         {respond(404, `{"error":"404 Not Found"}`), NoRoute, "no such API route", ""},
		"object":        {respond(404, `{"message":"404 Project Not Found"}`), NotFound, "Project Not Found", ""},
		"bare object":   {respond(404, `{"message":"404 Not Found"}`), NotFound, "no such object", ""},
		"proxy 404":     {page(404, "<title>Not &amp; Found</title>"), WebPage, "Not & Found", "numeric id"},
		"firewall":      {page(403, "<title>Just a moment</title>"), WebPage, "HTML page", "GITLAB_HEADERS"},
		"validation":    {respond(400, `{"message":{"title":["is blank","is short"]}}`), Invalid, "title: is blank; title: is short", ""},
		"422":           {respond(422, `{"message":["Branch is missing"]}`), Invalid, "Branch is missing", ""},
		"conflict":      {respond(409, `{"message":"Resource lock"}`), Conflict, "Resource lock", ""},
		"413":           {page(413, "<title>Too Large</title>"), TooLarge, "too large", "Send less"},
		"405":           {respond(405, `{"message":"405 Method Not Allowed"}`), Refused, "Not Allowed", ""},
		"429":           {respond(429, `{"message":{"error":"Too many"}}`, "Retry-After", "60"), RateLimited, "(HTTP 429): Too many", "60 s"},
		"407":           {page(407, "<html>"), Unreachable, "proxy wants credentials", "HTTPS_PROXY"},
	} {
		t.Run(name, func(t *testing.T) {
			s := serve(t, test.handler)
			_, err := fetch(t, connect(t, s.URL), read)
			wantError(t, err, test.kind, test.cause, test.next)
			if failure, _ := errors.AsType[*Error](err); test.next == "" && failure.next != "" {
				t.Errorf("the status alone gave the advice %q", failure.next)
			}
			s.wantHits(t, 1)
		})
	}
}

func TestErrorsMentionAMissingToken(t *testing.T) {
	for status, kind := range map[int]ErrorKind{401: NoToken, 403: Forbidden, 404: NotFound} {
		wantFailure(t, connect(t, serve(t, respond(status, "{}")).URL).WithToken(StaticToken("")), read, kind, "GITLAB_TOKEN")
	}
}

func TestSuccessIsNeverJudgedByShape(t *testing.T) {
	for _, test := range []struct {
		status            int
		body, contentType string
	}{
		{200, "null", "application/json"}, {201, `{"cut`, "application/json"}, {202, "202", ""}, {204, "", "text/html"},
		{304, "", ""}, {200, `{"a":"<html>"}`, "text/html"}, {200, "<html> in a file\n", "text/plain"},
	} {
		s := serve(t, respond(test.status, test.body, "Content-Type", test.contentType))
		wantBody(t, connect(t, s.URL), write, test.body)
	}
}

func TestWebPages(t *testing.T) {
	const gitLabSignIn = `<!DOCTYPE html><title>Sign in · GitLab</title>`
	for _, body := range []string{gitLabSignIn, `<form action="/gitlab/users/sign_in">`, `<input type=hidden name="SAMLRequest">`, `<INPUT type="password">`} {
		c := connect(t, serve(t, page(200, body)).URL)
		for _, r := range []Request{read, file, write} {
			wantFailure(t, c, r, SignInPage, "sign-in page", "GITLAB_TOKEN")
		}
	}
	wantFailure(t, connect(t, serve(t, respond(200, "\n"+gitLabSignIn)).URL), read, SignInPage)

	report := "<html><title>Coverage</title>" + strings.Repeat("<p>line</p>", pageHead)
	c := connect(t, serve(t, page(200, report)).URL)
	wantBody(t, c, file, report)
	wantFailure(t, c, read, WebPage, "Coverage", "GITLAB_URL")
	wantBody(t, connect(t, serve(t, page(200, gitLabSignIn, "Content-Disposition", "attachment")).URL), file, gitLabSignIn)
}

var errorBodies = map[string]string{
	`{"message":{"base":["locked"],"ns":{"path":["is taken"]}}}`: "locked; ns.path: is taken",
	`{"message":null,"error":"title is missing"}`:                "title is missing",
	`{"errors":[{"message":"a","path":["x"]},{"message":"b"}]}`:  "a; b",
	`{"errors":["a"]}`:        "a",
	`{"name":["is taken"]}`:   "name: is taken",
	`"text"`:                  "text",
	"Retry\r\n\x1b later\xff": "Retry later\uFFFD",
	``:                        "",
}

func TestFlatten(t *testing.T) {
	for body, want := range errorBodies {
		if got := oneLine(flatten([]byte(body))); got != want {
			t.Errorf("%q: got %q, want %q", body, got, want)
		}
	}
}

func FuzzFlatten(f *testing.F) {
	for body := range errorBodies {
		f.Add(body)
	}
	f.Add("x" + strings.Repeat("é", maxMessageBytes))
	f.Fuzz(func(t *testing.T, body string) {
		got := oneLine(flatten([]byte(body)))
		if len(got) > maxMessageBytes+20 || !utf8.ValidString(got) || strings.ContainsAny(got, "\r\n\x1b\u2028") {
			t.Errorf("not one bounded line: %q", got)
		}
	})
}
