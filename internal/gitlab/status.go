package gitlab

import (
	"context"
	"fmt"
	"math"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"
)

// refusal explains a reply that is neither a success nor a redirect, and closes it.
func (x *exchange) refusal(ctx context.Context, answer *reply) *Error {
	body, _ := answer.body.take(pageHead) // the status still tells what happened if the body is cut
	status := answer.status
	if status == http.StatusTooManyRequests && !answer.foreign { // before its place goes to the next request
		ownLimit := strings.HasPrefix(gjson.GetBytes(body, "message.error").String(), "This endpoint")
		answer.turn.limited(time.Now(), retryAfter(answer.header, status, time.Now()), x.limits.backoff, ownLimit)
	}
	answer.body.Close()
	e := &Error{
		Status:     status,
		RetryAfter: retryAfter(answer.header, status, time.Now()),
		transient:  status == http.StatusTooManyRequests || status == http.StatusRequestTimeout || status >= 500 && status != http.StatusNotImplemented,
	}
	if answer.foreign {
		// Object stores repeat the signed request in their errors, so the body stays out.
		e.Kind, e.cause = Redirected, "GitLab redirected to "+origin(answer.url)+", which refused the request"
		e.next = "Credentials are never sent to another origin. If that is GitLab's file storage, the file may have expired; if it is GitLab itself, set GITLAB_URL to it. " + passProxy
		return e
	}
	html := isWebPage(answer.header, body)
	if html {
		e.Message = x.quote(pageTitle(body))
	} else {
		e.Message = x.quote(flatten(body))
	}
	switch {
	case status >= 500 && !x.request.Read:
		e.cause = "GitLab failed while handling the write"
		return unknownOutcome(e)
	case status >= 500:
		e.Kind, e.cause = ServerFailure, "GitLab failed or is unavailable"
		e.next = tryAgain(e.RetryAfter, "later") + " If it keeps failing, ask for less at once or tell GitLab's administrator" + x.requestID(answer) + "."
	case status == http.StatusRequestTimeout && x.request.Read:
		e.Kind, e.cause = ServerFailure, "GitLab gave up on a slow query"
		e.next = "Ask for less: name a project or group, or add a filter such as a state or a date."
	case status == http.StatusTooManyRequests:
		e.Kind, e.cause = RateLimited, "GitLab's rate limit was reached"
		e.next = "The request was not carried out. " + tryAgain(e.RetryAfter, "in a minute")
	case status == http.StatusRequestEntityTooLarge || status == http.StatusRequestURITooLong:
		e.Kind, e.cause = TooLarge, "The request is too large for GitLab or a proxy in front of it"
		e.next = "Send less at once, or ask the administrator to raise the limit."
	case status == http.StatusProxyAuthRequired:
		e.Kind, e.cause = Unreachable, "The proxy wants credentials"
		e.next = "Put them in HTTPS_PROXY or HTTP_PROXY as http://user:password@host:port."
	case html:
		return x.webPage(answer, body)
	case status == http.StatusMethodNotAllowed && strings.Contains(e.Message, "moved projects"):
		return moved(status, x.findMoved(ctx))
	default:
		e.Kind, e.cause, e.next = x.diagnose(status, body)
		x.blameCredential(e, body)
	}
	return e
}

// diagnose reads a 4xx from GitLab's API. It names a next step only where the reply alone shows one.
func (x *exchange) diagnose(status int, body []byte) (kind ErrorKind, cause, next string) {
	const replaceToken = "Create a new token and set GITLAB_TOKEN, or run `gitlab-mcp login`."
	code := gjson.GetBytes(body, "error").String()
	description := strings.ToLower(gjson.GetBytes(body, "error_description").String())
	anonymous := ""
	if x.bearer == "" {
		anonymous = "No token is set, so only public data is visible: set GITLAB_TOKEN."
	}
	switch {
	case code == "insufficient_scope":
		return MissingScope, "The token lacks a scope that this call needs", "Use a token with the " + x.neededScope(body) + " scope."
	case code == "insufficient_granular_scope":
		return MissingPermission, "The fine-grained token lacks a permission", "Use a token that has that permission for this project or group."
	case status == http.StatusUnauthorized && x.bearer == "":
		return NoToken, "This call needs a token, and none is set", "Set GITLAB_TOKEN, or run `gitlab-mcp login`."
	case status == http.StatusUnauthorized && strings.Contains(description, "expired"):
		return TokenExpired, "The token has expired", replaceToken
	case status == http.StatusUnauthorized && strings.Contains(description, "revoked"):
		return TokenRevoked, "The token was revoked", replaceToken
	case status == http.StatusUnauthorized:
		return Unauthorized, "GitLab did not accept the token",
			"Check that GITLAB_TOKEN is complete, current and made on " + x.base.Host + ", or run `gitlab-mcp login`."
	case status == http.StatusForbidden:
		return Forbidden, "GitLab does not allow this", anonymous
	case status == http.StatusNotFound && code == "404 Not Found":
		return NoRoute, "This GitLab has no such API route", ""
	case status == http.StatusNotFound:
		return NotFound, "GitLab found no such object, or the user may not see it", anonymous
	case status == http.StatusBadRequest || status == http.StatusUnprocessableEntity:
		return Invalid, "GitLab rejected the request", ""
	case status == http.StatusConflict || status == http.StatusPreconditionFailed:
		return Conflict, "The request conflicts with what is in GitLab", ""
	case status == http.StatusRequestTimeout:
		return Refused, "The request took GitLab too long", "Narrow it with a filter, or ask for less at once."
	}
	return Refused, "GitLab refused the request", ""
}

// neededScope picks from the scopes in a refusal, which are those that the route's class takes for any method.
func (x *exchange) neededScope(body []byte) string {
	listed := strings.Fields(x.quote(gjson.GetBytes(body, "scope").String()))
	switch {
	case x.request.Method == http.MethodGet && slices.Contains(listed, "read_api"):
		return "read_api"
	case len(listed) == 0 || slices.Contains(listed, "api"):
		return "api"
	}
	return strings.Join(listed, " or ")
}

func (x *exchange) requestID(answer *reply) string {
	if id := x.quote(answer.header.Get("X-Request-Id")); id != "" {
		return " (request id " + id + ")"
	}
	return ""
}

func tryAgain(wait time.Duration, otherwise string) string {
	if wait == 0 {
		return "Try again " + otherwise + "."
	}
	seconds := math.Ceil(wait.Seconds())
	if wait > 2*time.Minute {
		return fmt.Sprintf("Try again in %.0f seconds (%s).", seconds, wait.Round(time.Second))
	}
	return fmt.Sprintf("Try again in %.0f s.", seconds)
}

// retryAfter reads the wait that a reply asks for, or 0. Dates are taken against the server's clock, not ours.
func retryAfter(header http.Header, status int, now time.Time) time.Duration {
	const longest = 365 * 24 * time.Hour
	if date, err := http.ParseTime(header.Get("Date")); err == nil {
		now = date
	}
	value := strings.TrimSpace(header.Get("Retry-After"))
	if seconds, err := strconv.ParseFloat(value, 64); err == nil && seconds >= 0 {
		return time.Duration(min(seconds, longest.Seconds()) * float64(time.Second))
	}
	until, err := http.ParseTime(value)
	if err != nil {
		// RateLimit-Reset comes with every reply, and an endpoint's own limit does not show in it.
		reset, err := strconv.ParseInt(header.Get("RateLimit-Reset"), 10, 64)
		remaining := header.Get("RateLimit-Remaining")
		if err != nil || status != http.StatusTooManyRequests || remaining != "" && remaining != "0" {
			return 0
		}
		until = time.Unix(reset, 0)
	}
	return min(max(until.Sub(now), 0), longest)
}
