package gitlab

import (
	"cmp"
	"fmt"
	"net/http"
	"strings"
	"time"
)

// ErrorKind says what went wrong, for callers that act on it.
type ErrorKind string

// The kinds of failure.
const (
	BadRequest        ErrorKind = "bad request"         // the Request was malformed, and was not sent
	NoToken           ErrorKind = "no token"            // 401 without a token
	Unauthorized      ErrorKind = "unauthorized"        // 401, or a token that cannot be had or sent
	TokenExpired      ErrorKind = "token expired"       // 401
	TokenRevoked      ErrorKind = "token revoked"       // 401
	WrongTokenKind    ErrorKind = "wrong kind of token" // a deploy token, or a job token for GraphQL
	MissingScope      ErrorKind = "missing scope"       // 403
	MissingPermission ErrorKind = "missing permission"  // of a fine-grained token; 403 or 404
	Forbidden         ErrorKind = "forbidden"           // any other 403
	NoRoute           ErrorKind = "no route"            // this version or tier has no such endpoint
	NotFound          ErrorKind = "not found"           // no such object, or no access to it
	Moved             ErrorKind = "moved"               // a write to a renamed project; see Error.MovedTo
	Invalid           ErrorKind = "invalid"             // 400 or 422
	Conflict          ErrorKind = "conflict"            // 409 or 412
	TooLarge          ErrorKind = "too large"           // 413, 414, or a reply past the size limit
	RateLimited       ErrorKind = "rate limited"        // 429; see Error.RetryAfter
	Refused           ErrorKind = "refused"             // any other 4xx
	ServerFailure     ErrorKind = "server failure"      // 5xx on a read
	OutcomeUnknown    ErrorKind = "outcome unknown"     // a write that may or may not have been applied
	ReplyLost         ErrorKind = "reply lost"          // a write that was applied, but whose reply could not be read
	Redirected        ErrorKind = "redirected"          // a redirect that was not followed, or that led to a failure
	SignInPage        ErrorKind = "sign-in page"
	WebPage           ErrorKind = "web page" // other HTML instead of the API's answer
	TLS               ErrorKind = "tls"
	DNS               ErrorKind = "dns"
	Unreachable       ErrorKind = "unreachable" // no connection, or one that broke
	Timeout           ErrorKind = "timeout"
	Canceled          ErrorKind = "canceled"
)

// Advice that several failures share.
const (
	checkURL  = "Check that GITLAB_URL is the instance's root, with its subpath if it has one."
	passProxy = "If a single-sign-on proxy or firewall stands in front of GitLab, give the header or cookie it needs in GITLAB_HEADERS."
)

// Error is a failed request. Its text is one line, and never holds the token, the extra headers or a signed URL.
type Error struct {
	Kind       ErrorKind
	Status     int           // 0 if there was no reply
	Message    string        // GitLab's own words, on one line and bounded; may be empty
	MovedTo    int64         // for Moved: the project's id, or 0 if it could not be found
	RetryAfter time.Duration // the wait that the server asked for, or 0

	cause, next string
	transient   bool // trying again may help
	tokenEnded  bool
	attempts    int
	err         error
}

// Error gives the cause, GitLab's words and the next step.
func (e *Error) Error() string { return strings.TrimSpace(e.Because(e.Cause()) + " " + e.next) }

// Cause is our own reading of the failure, with which its text starts.
func (e *Error) Cause() string { return cmp.Or(e.cause, string(e.Kind)) }

// Because gives a cause with the status and GitLab's words, and no next step.
func (e *Error) Because(text string) string {
	var details []string
	if e.Status != 0 {
		details = append(details, fmt.Sprintf("HTTP %d", e.Status))
	}
	if e.attempts > 1 {
		details = append(details, fmt.Sprintf("%d attempts", e.attempts))
	}
	if len(details) > 0 {
		text += " (" + strings.Join(details, ", ") + ")"
	}
	if e.Message != "" {
		text += ": " + e.Message
	}
	return strings.TrimRight(text, ".!") + "."
}

// Unwrap returns the context's, the network's or the token source's error, if one was the cause.
func (e *Error) Unwrap() error { return e.err }

// TokenEnded reports whether GitLab said that the token has expired or was revoked.
func (e *Error) TokenEnded() bool { return e.tokenEnded }

// RejectsToken reports whether GitLab answered 401 to a token that another of its kind could replace.
func (e *Error) RejectsToken() bool {
	return e.Status == http.StatusUnauthorized && (e.Kind == Unauthorized || e.Kind == TokenExpired || e.Kind == TokenRevoked)
}

// unknownOutcome recasts the failure of a write that may have reached GitLab.
func unknownOutcome(e *Error) *Error {
	e.Kind = OutcomeUnknown
	e.next = "The outcome is unknown: the write may have been applied, and it was not sent again. " +
		"Check by reading or listing what it would have changed before you repeat it."
	return e
}
