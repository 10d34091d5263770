package gitlabtest

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
)

// call is a request being answered. The server's lock is held throughout.
type call struct {
	params
	server  *Server
	request *http.Request
	header  http.Header
	path    map[string]string
	user    *User    // nil without a token
	project *Project // set below /projects/:id
	group   *Group   // set below /groups/:id
}

// enter finds the project or group that the route is about, and checks the role.
func enter(c *call, r route) {
	if r.role > Anyone && c.user == nil {
		halt(unauthorized())
	}
	if id, ok := c.path["id"]; ok {
		switch r.pattern.segments[1] {
		case "projects":
			c.project = findProject(c, id)
		case "groups":
			c.group = findGroup(c, id)
		}
	}
	if r.role > SignedIn && c.role() < r.role || c.project != nil && c.project.refusesWrite(r.pattern) {
		halt(forbidden())
	}
}

func (c *call) role() Role {
	switch {
	case c.user == nil:
		return Anyone
	case c.project != nil:
		return c.project.roleOf(c.user)
	case c.group != nil:
		return c.group.roleOf(c.user)
	}
	return c.user.Role
}

func (c *call) pathInt(name string) int {
	n, err := strconv.Atoi(c.path[name])
	if err != nil {
		halt(invalid(name + " is invalid"))
	}
	return n
}

// reply is a status with a body: nil, a blob, or a value to send as JSON.
type reply struct {
	status int
	body   any
}

type blob struct {
	contentType string
	data        []byte
}

// fields is a JSON object too small or too variable to deserve a type.
type fields = map[string]any

func (r reply) encode(header http.Header) (int, []byte) {
	switch body := r.body.(type) {
	case nil:
		return r.status, nil
	case blob:
		header.Set("Content-Type", body.contentType)
		return r.status, body.data
	default:
		header.Set("Content-Type", "application/json")
		return r.status, marshal(body)
	}
}

// halt ends the request with r from any depth; dispatch recovers it.
func halt(r reply) { panic(r) }

// Error lets a halt outside a request, in a method that arranges state, explain itself.
func (r reply) Error() string { return fmt.Sprintf("gitlabtest: %d %v", r.status, r.body) }

func success(body any) reply { return reply{http.StatusOK, body} }
func created(body any) reply { return reply{http.StatusCreated, body} }
func accepted() reply        { return message(http.StatusAccepted, "202 Accepted") }
func noContent() reply       { return reply{status: http.StatusNoContent} }
func notModified() reply     { return reply{status: http.StatusNotModified} }
func unauthorized() reply    { return message(http.StatusUnauthorized, "401 Unauthorized") }
func forbidden() reply       { return message(http.StatusForbidden, "403 Forbidden") }

func jsonNull() blob { return blob{"application/json", []byte("null")} }

// message is how GitLab's own code fails.
func message(status int, text any) reply { return reply{status, fields{"message": text}} }
func badRequest(text any) reply          { return message(http.StatusBadRequest, text) }

func notFound(kind string) reply {
	if kind == "" {
		return message(http.StatusNotFound, "404 Not found")
	}
	return message(http.StatusNotFound, "404 "+kind+" Not Found")
}

// notFoundCapital is the spelling of a few routes.
func notFoundCapital() reply { return message(http.StatusNotFound, "404 Not Found") }

// invalid and noRoute come from GitLab's web framework, which says "error".
func invalid(problems ...string) reply {
	return reply{http.StatusBadRequest, fields{"error": strings.Join(problems, ", ")}}
}

func noRoute() reply { return reply{http.StatusNotFound, fields{"error": "404 Not Found"}} }
