package backend

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/textutil"
)

type restRequest struct {
	Backend
	Input
	request gitlab.Request
}

// PrepareREST encodes the request of a route, reading the local files that it uploads.
func (b Backend) PrepareREST(in Input) (Request, error) {
	placed, err := bind.BuildRequest(in.Action, in.Route, in.Args)
	if err != nil {
		return nil, &bind.InvalidError{Cause: err}
	}
	request, err := placed.Request(b.ReadFile)
	request.Read, request.Raw = in.Read, in.Action.Reply == catalog.ReplyFile || in.Action.Reply == catalog.ReplyLog
	if path, _ := in.Args.Values[catalog.SaveTo].(string); path != "" && request.Raw {
		request.Use = gitlab.Saved
	} else if in.Action.Reply == catalog.ReplyLog {
		request.Use = gitlab.Scanned
	}
	return &restRequest{b, in, request}, err
}

func (r *restRequest) Preview() (Preview, error) {
	masked := *r.Args
	masked.Values = r.Redactor.Values(r.Action, r.Args.Values)
	masked.Options.Extra = r.Redactor.Values(r.Action, r.Args.Options.Extra)
	placed, err := bind.BuildRequest(r.Action, r.Route, &masked)
	if err != nil {
		return Preview{}, err
	}
	for name, file := range placed.Files {
		placed.Body[name] = "(upload)"
		if path, ok := file["path"].(string); ok {
			placed.Body[name] = fmt.Sprintf("(upload of %s)", path)
		}
	}
	return r.preview(placed.Method, "/api/v4"+placed.Path, placed.Query, placed.Body), nil
}

func (b Backend) preview(method, path string, query url.Values, body bind.Values) Preview {
	address := strings.TrimSuffix(b.Connection.Instance.BaseURL().String(), "/") + path
	if len(query) > 0 {
		address += "?" + query.Encode()
	}
	return Preview{Method: method, URL: address, Body: body}
}

func (r *restRequest) Send(ctx context.Context) (*Reply, error) {
	if r.Read && r.Action.Reply == catalog.ReplyList {
		return readList(ctx, r.readPage, r.request.Query, r.Input)
	}
	response, err := r.Connection.Client.Do(ctx, r.request)
	if err != nil {
		return nil, err
	}
	return r.receive(response)
}

func (r *restRequest) readPage(ctx context.Context, query url.Values) (*Reply, url.Values, error) {
	request := r.request
	request.Query = query
	if size, _ := strconv.Atoi(query.Get(catalog.PerPage)); r.Action.MaxPageSize > 0 && size > r.Action.MaxPageSize {
		request.Query = maps.Clone(query)
		request.Query.Set(catalog.PerPage, strconv.Itoa(r.Action.MaxPageSize))
	}
	response, err := r.Connection.Client.Do(ctx, request)
	if err != nil {
		return nil, nil, err
	}
	reply, err := r.receive(response)
	if err != nil {
		return nil, nil, err
	}
	next := response.NextPage()
	reply.Total = response.Total()
	if next != nil && !isArray(reply.Data) { // an object that wraps a paged list
		reply.Next = page{}.after(0, query, follow(query, next)).at(0)
	}
	return reply, next, nil
}

// receive reads a successful response. Whatever is JSON is masked, regardless of what its headers claim.
func (r *restRequest) receive(response *gitlab.Response) (*Reply, error) {
	reply := &Reply{ContentType: response.Header.Get("Content-Type"), Status: response.Status}
	notice := func(format string, args ...any) { reply.Notices = append(reply.Notices, fmt.Sprintf(format, args...)) }
	if text := statusNotices[response.Status]; text != "" {
		notice("%s", text)
	}
	if response.MovedTo != 0 {
		notice("The project has moved. Use project_id %d: GitLab refuses writes to the old path.", response.MovedTo)
	}
	if r.request.Raw && response.Status == http.StatusOK {
		reply.Stream = response.Body
		return reply, nil
	}
	body, err := response.Bytes()
	body = bytes.TrimPrefix(body, byteOrderMark)
	switch {
	case err != nil && !r.Read:
		notice("GitLab accepted the call (%d), but its reply could not be read: %v. Do not repeat it.", response.Status, err)
	case err != nil:
		return nil, err
	case len(bytes.TrimSpace(body)) == 0:
	case textutil.ValidJSON(body):
		reply.Data = r.Redactor.Reply(r.Action, body)
	case !startsLikeJSON(body) && !r.holdsSecretField(body):
		reply.Stream = io.NopCloser(bytes.NewReader(body))
	case r.Read: // broken JSON cannot be masked by field, so it is not shown
		return nil, gitlab.MalformedReply("broken JSON", false)
	default:
		notice("GitLab accepted the call, but its reply is broken JSON. Do not repeat it.")
	}
	return reply, nil
}

// holdsSecretField reports whether there is JSON with something to mask after the text that a body starts with.
func (r *restRequest) holdsSecretField(body []byte) bool {
	_, rest, found := bytes.Cut(body, []byte("{"))
	return found && !bytes.Equal(r.Redactor.Reply(r.Action, rest), rest)
}

var byteOrderMark = []byte("\uFEFF")

func startsLikeJSON(body []byte) bool {
	return bytes.HasPrefix(bytes.TrimLeft(body, "[ \t\r\n"), []byte("{"))
}

// AcceptedNotice goes with a 202.
const AcceptedNotice = "Accepted (202): GitLab has taken the request, and may still be working on it. Read the object to see the outcome."

var statusNotices = map[int]string{
	http.StatusAccepted:    AcceptedNotice,
	http.StatusNoContent:   "Done (204): GitLab has nothing more to return.",
	http.StatusNotModified: "Nothing changed (304): it was already so.",
}
