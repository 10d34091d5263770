package gitlab

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"
)

func TestRequestOnTheWire(t *testing.T) {
	s := serve(t, func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		http.SetCookie(w, &http.Cookie{Name: "session", Value: "1", Path: "/"})
		fmt.Fprintf(w, "%s %s|%s|%s|%s|%s|%d|%s", r.Method, r.RequestURI, r.Header.Get("Authorization"), r.Header.Get("X-Gate"),
			r.Header.Get("Cookie"), r.Header.Get("Content-Type"), r.ContentLength, body)
	})
	c := connect(t, s.URL+"/gitlab/api/v4/")
	const identity = "|Bearer " + testToken + "|gate-secret||"
	search := read
	search.Query = url.Values{"search": {"a+b &c"}}
	wantBody(t, c, search, "GET /gitlab/api/v4/projects/g%2Fp/issues?search=a%2Bb+%26c"+identity+"|0|")
	wantBody(t, c, write, "POST /gitlab/api/v4/projects/g%2Fp/issues"+identity+`application/json|13|{"title":"x"}`)
	wantBody(t, c, Request{Method: http.MethodPost, Path: "/star"}, "POST /gitlab/api/v4/star"+identity+"|0|")
	wantBody(t, c, Request{Method: http.MethodPost, GraphQL: true, Read: true, Body: []byte(" q "), ContentType: "text/x"},
		"POST /gitlab/api/graphql"+identity+"text/x|3| q ")
	wantBody(t, c.WithToken(nil), read, "GET /gitlab/api/v4/projects/g%2Fp/issues||gate-secret|||0|")
	wantBody(t, c, read, "GET /gitlab/api/v4/projects/g%2Fp/issues"+identity+"|0|")
}

func TestMalformedRequestsAreNotSent(t *testing.T) {
	s := serve(t, respond(200, "{}"))
	c := connect(t, s.URL)
	for _, path := range []string{"", "user", "/a b/c%2Fd", "/{id}", "/a?sudo=1", "/a#b", "/a/../b", "/a/%2e%2e/b", "/a/./b", "/100%", "/é"} {
		wantFailure(t, c, Request{Path: path, Read: true}, BadRequest)
	}
	wantFailure(t, c.WithToken(StaticToken(testToken+"\r\nSudo: root")), read, Unauthorized, "line break")
	s.wantHits(t, 0)
}

func TestReadsAreRetried(t *testing.T) {
	for name, failure := range map[string]http.HandlerFunc{
		"429": respond(429, "Retry later"), "500": respond(500, ""), "502": respond(502, "<html>", "Content-Type", "text/html"),
		"dropped": drop, "cut short": begin(200, drop),
	} {
		t.Run(name, func(t *testing.T) {
			s := serve(t, inTurn(failure, failure, func(w http.ResponseWriter, r *http.Request) { _, _ = io.Copy(w, r.Body) }))
			query := write
			query.Read = true
			wantBody(t, connect(t, s.URL), query, string(write.Body))
			s.wantHits(t, 3)
		})
	}
}

func TestRetriesAreBounded(t *testing.T) {
	s := serve(t, respond(503, `{"message":"Gitaly is busy"}`, "X-Request-Id", "01ABC"))
	wantFailure(t, connect(t, s.URL), read, ServerFailure, "HTTP 503, 4 attempts", "Gitaly is busy", "01ABC")
	s.wantHits(t, 4)

	s = serve(t, respond(408, `{"message":{"error":"Request timed out"}}`))
	wantFailure(t, connect(t, s.URL), read, ServerFailure, "slow query", "add a filter")
	s.wantHits(t, 2)

	s = serve(t, respond(429, "Retry later", "Retry-After", "86400"))
	_, err := fetch(t, connect(t, s.URL), read)
	wantError(t, err, RateLimited, "86400 seconds")
	if e, _ := errors.AsType[*Error](err); e.RetryAfter != 24*time.Hour {
		t.Errorf("RetryAfter = %s", e.RetryAfter)
	}
	s.wantHits(t, 1)

	s = serve(t, respond(429, "", "Retry-After", "0.02"))
	c := connect(t, s.URL)
	c.limits.totalWait = 30 * time.Millisecond // room for one such wait
	wantFailure(t, c, read, RateLimited)
	s.wantHits(t, 2)

	s = serve(t, respond(429, "", "Retry-After", "14"))
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Second)
	defer cancel()
	_, err = connect(t, s.URL).Do(ctx, read)
	wantError(t, err, RateLimited, "14 s")
}

func TestRetryAfter(t *testing.T) {
	now := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	at := func(d time.Duration) []string { return []string{now.Add(d).Format(http.TimeFormat)} }
	reset := []string{fmt.Sprint(now.Unix() + 40)}
	for _, test := range []struct {
		header http.Header
		want   time.Duration
	}{
		{http.Header{}, 0},
		{http.Header{"Retry-After": {" 3 "}}, 3 * time.Second},
		{http.Header{"Retry-After": {"-3"}}, 0},
		{http.Header{"Retry-After": {"NaN"}}, 0},
		{http.Header{"Retry-After": {"99999999999999999999"}}, 365 * 24 * time.Hour},
		{http.Header{"Retry-After": at(time.Minute)}, time.Minute},
		{http.Header{"Retry-After": at(-time.Minute)}, 0},
		{http.Header{"Retry-After": at(time.Hour + time.Second), "Date": at(time.Hour)}, time.Second},
		{http.Header{"Ratelimit-Reset": reset}, 40 * time.Second},
		{http.Header{"Ratelimit-Reset": reset, "Ratelimit-Remaining": {"1999"}}, 0},
	} {
		if got := retryAfter(test.header, http.StatusTooManyRequests, now); got != test.want {
			t.Errorf("%v: got %s, want %s", test.header, got, test.want)
		}
	}
}

func TestWritesAreNeverResent(t *testing.T) {
	const unknown = "outcome is unknown"
	for name, test := range map[string]struct {
		handler http.HandlerFunc
		kind    ErrorKind
		phrase  string
	}{
		"502":       {respond(502, `{"error":"Bad Gateway","status":502}`), OutcomeUnknown, unknown},
		"500":       {respond(500, ""), OutcomeUnknown, unknown},
		"dropped":   {drop, OutcomeUnknown, unknown},
		"silent":    {hang, OutcomeUnknown, unknown},
		"web page":  {respond(200, "<html>Maintenance", "Content-Type", "text/html"), OutcomeUnknown, unknown},
		"429":       {respond(429, "", "Retry-After", "0"), RateLimited, "not carried out"},
		"cut short": {begin(201, drop), ReplyLost, "do not repeat"},
	} {
		// net/http replays a GET, or anything with an Idempotency-Key, when a reused connection drops.
		for _, r := range []Request{write, {Method: http.MethodDelete, Path: "/x"}, {Method: http.MethodGet, Path: "/x"}} {
			t.Run(name+" "+r.Method, func(t *testing.T) {
				t.Parallel()
				s := serve(t, inTurn(respond(200, "{}"), respond(200, "{}"), test.handler))
				c := connectWith(t, Options{URL: s.URL, Headers: http.Header{"Idempotency-Key": {"1"}}})
				wantBody(t, c, read, "{}")
				wantBody(t, c, r, "{}")
				if name == "silent" {
					c.limits.silence = time.Second
				}
				wantFailure(t, c, r, test.kind, test.phrase)
				s.wantHits(t, 3)
			})
		}
	}
}

func TestCancellation(t *testing.T) {
	for name, test := range map[string]struct {
		request Request
		handler http.HandlerFunc
		kind    ErrorKind
	}{
		"read":   {read, hang, Canceled},
		"body":   {read, begin(200, hang), Canceled},
		"paused": {read, respond(429, "", "Retry-After", "10"), Canceled},
		"write":  {write, hang, OutcomeUnknown},
	} {
		t.Run(name, func(t *testing.T) {
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			s := serve(t, func(w http.ResponseWriter, r *http.Request) {
				time.AfterFunc(20*time.Millisecond, cancel)
				test.handler(w, r)
			})
			_, err := connect(t, s.URL).Do(ctx, test.request)
			if wantError(t, err, test.kind); !errors.Is(err, context.Canceled) {
				t.Errorf("%v does not wrap context.Canceled", err)
			}
			s.wantHits(t, 1)
		})
	}
}

func TestDeadlines(t *testing.T) {
	const silence = 500 * time.Millisecond
	trickle := func(chunks int) http.HandlerFunc {
		return begin(200, func(w http.ResponseWriter, r *http.Request) {
			for i := 0; i < chunks && r.Context().Err() == nil; i++ {
				time.Sleep(silence / 20)
				_, _ = io.WriteString(w, "1")
				w.(http.Flusher).Flush()
			}
		})
	}
	run := func(name string, handler http.HandlerFunc, check func(*testing.T, *Client)) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := connect(t, serve(t, handler).URL)
			c.limits.silence = silence
			check(t, c)
		})
	}
	run("no reply", hang, func(t *testing.T, c *Client) { wantFailure(t, c, read, Timeout, "timed out") })
	run("stalled download", begin(200, hang), func(t *testing.T, c *Client) { wantFailure(t, c, file, Timeout) })
	run("endless JSON", trickle(1<<20), func(t *testing.T, c *Client) { wantFailure(t, c, read, Timeout, "too slowly") })
	run("slow download", trickle(70), func(t *testing.T, c *Client) {
		response, err := c.Do(t.Context(), file)
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		if data, err := io.ReadAll(response.Body); err != nil || strings.Count(string(data), "1") != 70 {
			t.Errorf("got %q, %v", data, err)
		}
	})
}

func TestSizeLimits(t *testing.T) {
	body := strings.Repeat("1", 1000)
	s := serve(t, respond(200, body))
	c := connect(t, s.URL)
	c.limits.replyBytes = 1000
	wantBody(t, c, read, body)
	c.limits.replyBytes = 999
	wantFailure(t, c, read, TooLarge, "per_page")
	wantFailure(t, c, file, TooLarge)
	wantFailure(t, c, write, ReplyLost)
	s.wantHits(t, 4)

	for limit, fits := range map[int64]bool{1000: true, 999: false} {
		c.limits.streamBytes = limit
		response, err := c.Do(t.Context(), file)
		if err != nil {
			t.Fatal(err)
		}
		n, err := io.Copy(io.Discard, response.Body)
		response.Body.Close()
		if !fits {
			wantError(t, err, TooLarge)
		} else if err != nil || n != 1000 {
			t.Errorf("streamed %d bytes, %v", n, err)
		}
	}
}

type rotating struct {
	StaticToken
	next     string
	err      error
	rejected []string
}

func (r *rotating) Refresh(_ context.Context, rejection Rejection) (string, error) {
	rejected := rejection.Token
	r.rejected = append(r.rejected, rejected)
	return r.next, r.err
}

func TestRefreshAfter401(t *testing.T) {
	s := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bearer new" {
			w.WriteHeader(http.StatusUnauthorized)
		}
	})
	c := connect(t, s.URL)
	wantBody(t, c.WithToken(&rotating{StaticToken: "old", next: "new"}), write, "")
	s.wantHits(t, 2)

	source := &rotating{StaticToken: "old", next: "wrong"}
	wantFailure(t, c.WithToken(source), read, Unauthorized)
	if s.wantHits(t, 4); fmt.Sprint(source.rejected) != "[old]" {
		t.Errorf("refreshed %q", source.rejected)
	}
	wantFailure(t, c.WithToken(&rotating{StaticToken: "old", next: "old"}), read, Unauthorized)
	wantFailure(t, c.WithToken(&rotating{StaticToken: "old", err: errors.New("log in again")}), read, Unauthorized, "log in again")
	s.wantHits(t, 6)
}
