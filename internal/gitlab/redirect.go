package gitlab

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

const maxRedirects = 10

// follow makes one attempt: it sends the request and follows the redirects that are safe.
func (x *exchange) follow(ctx context.Context) (*Response, *Error) {
	h, movedTo := hop{url: x.target}, int64(0)
	for range maxRedirects {
		answer, failure := x.send(ctx, h)
		if failure != nil {
			return nil, failure
		}
		if answer.status/100 == 2 || answer.status == http.StatusNotModified {
			return x.accept(answer, movedTo)
		}
		if answer.status/100 != 3 {
			return nil, x.refusal(ctx, answer)
		}
		answer.body.Close()
		location, err := h.url.Parse(answer.header.Get("Location"))
		if err != nil || answer.header.Get("Location") == "" || location.Scheme != "http" && location.Scheme != "https" {
			return nil, &Error{Kind: Redirected, Status: answer.status, cause: origin(h.url) + " redirected without a usable address", next: checkURL}
		}
		if id := x.movedProject(answer, location); id != 0 && movedTo == 0 {
			if !x.request.Read {
				return nil, moved(answer.status, id)
			}
			h.url, movedTo = x.withProject(id), id
			continue
		}
		if h, failure = x.nextHop(answer, location); failure != nil {
			return nil, failure
		}
	}
	return nil, &Error{
		Kind:  Redirected,
		cause: fmt.Sprintf("Gave up after %d redirects, the last to %s", maxRedirects, origin(h.url)),
		next:  checkURL + " " + passProxy,
	}
}

func (x *exchange) nextHop(answer *reply, location *url.URL) (hop, *Error) {
	location.User = nil
	next := hop{url: location, foreign: answer.foreign || origin(location) != origin(x.base)}
	refuse := func(cause, advice string) (hop, *Error) {
		return hop{}, &Error{Kind: Redirected, Status: answer.status, cause: cause, next: advice}
	}
	fetches := x.request.Method == http.MethodGet || x.request.Method == http.MethodHead
	keepsMethod := fetches || answer.status == http.StatusTemporaryRedirect || answer.status == http.StatusPermanentRedirect
	followable := x.request.Read && keepsMethod && (!next.foreign || fetches)

	// The same API call at another address means that the instance lives there. Without the token it would
	// quietly answer with public data only.
	root, sameCall := strings.CutSuffix(location.EscapedPath(), strings.TrimPrefix(x.target.EscapedPath(), x.base.EscapedPath()))
	relocated := sameCall && !answer.foreign && (!followable || next.foreign && x.bearer != "" && !x.request.Raw)

	switch {
	case strings.HasSuffix(location.Path, "/users/sign_in"):
		return hop{}, signIn(answer.status, location)
	case relocated && x.base.Scheme == "https" && location.Scheme == "http":
		return refuse("GitLab redirected from https to "+origin(location)+", where the token would travel unencrypted",
			"Ask its administrator to check external_url and the proxy's X-Forwarded-Proto header.")
	case relocated && origin(location)+root != x.base.String():
		return refuse(fmt.Sprintf("%s redirects to %s%s, and the request was not sent on", x.base, origin(location), oneLine(root)),
			"If that is your GitLab, set GITLAB_URL to it.")
	case !x.request.Read && answer.status == http.StatusSeeOther:
		return hop{}, unknownOutcome(&Error{Status: answer.status, cause: "The write was answered with a redirect to " + origin(location)})
	case !followable:
		return refuse(fmt.Sprintf("The %s was redirected to %s, and was not sent on", x.request.Method, origin(location)), checkURL+" "+passProxy)
	case next.foreign && x.offLimits(location):
		return hop{}, localRedirect(location)
	}
	return next, nil
}

// splitProject parts "/projects/<project><rest>"; project is "" for any other path.
func splitProject(path string) (project, rest string) {
	tail, ok := strings.CutPrefix(path, "/projects/")
	if !ok {
		return "", ""
	}
	project, _, _ = strings.Cut(tail, "/")
	return project, tail[len(project):]
}

// movedProject returns the id that a renamed project's redirect names, or 0. The redirect's host is the one in
// GitLab's own configuration, which may not be reachable from here, so only the id is used.
func (x *exchange) movedProject(answer *reply, location *url.URL) int64 {
	_, path, _ := strings.Cut(location.EscapedPath(), restPrefix)
	was, _ := splitProject(x.request.Path)
	now, _ := splitProject(path)
	now, _, _ = strings.Cut(now, ".") // GitLab keeps what follows a dot in the old path
	id, err := strconv.ParseInt(now, 10, 64)
	_, notNumeric := strconv.Atoi(was)
	if err != nil || id <= 0 || answer.status != http.StatusMovedPermanently || answer.foreign || was == "" || notNumeric == nil {
		return 0
	}
	return id
}

func (x *exchange) withProject(id int64) *url.URL {
	r := x.request
	_, rest := splitProject(r.Path)
	r.Path = fmt.Sprintf("/projects/%d%s", id, rest)
	u, _ := x.locate(r) // rest has passed this check before
	return u
}

// findMoved asks for the project by its old path, which GitLab redirects for reads only. It returns 0 if that fails.
func (x *exchange) findMoved(ctx context.Context) int64 {
	project, _ := splitProject(x.request.Path)
	if project == "" || x.request.Method == http.MethodGet {
		return 0
	}
	response, err := x.Do(ctx, Request{Method: http.MethodGet, Path: "/projects/" + project, Read: true})
	if err != nil {
		return 0
	}
	data, _ := response.Bytes()
	return gjson.GetBytes(data, "id").Int()
}

func moved(status int, id int64) *Error {
	next := "Nothing was changed. Read the project to learn its id, and repeat the call with that as project_id."
	if id != 0 {
		next = fmt.Sprintf("Nothing was changed. Repeat the call with project_id %d.", id)
	}
	return &Error{Kind: Moved, Status: status, MovedTo: id, cause: "The project was renamed or moved", next: next}
}
