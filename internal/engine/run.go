package engine

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/local/localfile"
	"gitlab-mcp/internal/render"
)

// maxUpload bounds a local file, which is held in memory so that a redirect can resend it.
const maxUpload = 100 << 20

// reply is what a job produced, already redacted. It holds JSON, a stream or a handler's answer.
type reply struct {
	data        []byte
	stream      io.ReadCloser
	contentType string
	prose       string
	image       *render.Image
	notices     []string

	// A list's paging. The parameters are those that differ from the call's own.
	pages []page
	next  Params
	total *int
}

func (r *reply) close() {
	if r.stream != nil {
		_ = r.stream.Close()
	}
}

func (s *Session) runRoute(ctx context.Context, j *job) (*reply, error) {
	layout, err := bind.Lay(j.action, j.route, j.args)
	if err != nil {
		return nil, s.invalid(ctx, j.action, err)
	}
	request, err := layout.Request(func(path string) ([]byte, error) {
		files, err := s.localFiles()
		if err != nil {
			return nil, err
		}
		return files.Read(path, maxUpload)
	})
	if err != nil {
		return nil, err
	}
	if s.previews(j) {
		return nil, s.preview(j)
	}
	if err := s.requireConsent(j); err != nil {
		return nil, err
	}
	request.Read = j.verdict.Effect == catalog.Read
	request.Raw = j.action.Reply == catalog.ReplyFile || j.action.Reply == catalog.ReplyLog
	if request.Read && j.action.Reply == catalog.ReplyList {
		list, err := s.readList(ctx, j, request)
		failure, _ := errors.AsType[*gitlab.Error](err)
		if failure != nil && failure.Kind == gitlab.NoRoute && j.action.Fallback != nil && !j.step {
			return s.fallBack(ctx, j)
		}
		return list, err
	}
	if !request.Read {
		s.wrote.Store(true)
	}
	response, err := s.client().Do(ctx, request)
	if err != nil {
		return nil, err
	}
	return s.receive(j, request, response)
}

// fallBack reads a whole list from the action that an older GitLab has for it.
func (s *Session) fallBack(ctx context.Context, j *job) (*reply, error) {
	older := j.action.Fallback
	var whole json.RawMessage
	if err := s.Do(ctx, older.Action, s.identifiers(j, older.Action), &whole); err != nil {
		return nil, err
	}
	notice := fmt.Sprintf("This GitLab is too old for %s, so %s answered, without pages.", j.action.ID, older.Action)
	if gjson.GetBytes(whole, older.Incomplete).Bool() {
		notice += fmt.Sprintf(" GitLab left part of it out (%s).", older.Incomplete)
	}
	return &reply{data: []byte(gjson.GetBytes(whole, older.Field).Raw), notices: []string{notice}}, nil
}

func (s *Session) localFiles() (*localfile.Sandbox, error) {
	if s.caller.Remote {
		return nil, errors.New("this server's files are out of reach over HTTP: send content or content_base64, " +
			"and leave out path and save_to")
	}
	return s.engine.files, nil
}

// receive reads a successful response. Whatever is JSON is redacted, regardless of what its headers claim.
func (s *Session) receive(j *job, request gitlab.Request, response *gitlab.Response) (*reply, error) {
	result := &reply{contentType: response.Header.Get("Content-Type")}
	if notice := statusNotices[response.Status]; notice != "" {
		result.notices = append(result.notices, notice)
	}
	if response.MovedTo != 0 {
		result.notices = append(result.notices, fmt.Sprintf(
			"The project has moved. Use project_id %d: GitLab refuses writes to the old path.", response.MovedTo))
	}
	if request.Raw && response.Status == http.StatusOK {
		result.stream = response.Body
		return result, nil
	}
	body, err := response.Bytes()
	switch body = bytes.TrimPrefix(body, byteOrderMark); {
	case err != nil && !request.Read:
		result.notices = append(result.notices, fmt.Sprintf(
			"GitLab accepted the call (%d), but its reply could not be read: %v. Do not repeat it.", response.Status, err))
	case err != nil:
		return nil, err
	case len(bytes.TrimSpace(body)) == 0:
	case json.Valid(body):
		result.data = s.engine.redactor.Reply(j.action, body)
	case startsLikeJSON(body):
		// Broken JSON cannot be masked by field, so it is not shown.
		if request.Read {
			return nil, errors.New("GitLab's reply is broken JSON, perhaps cut short by a proxy: try again")
		}
		result.notices = append(result.notices, "GitLab accepted the call, but its reply is broken JSON. Do not repeat it.")
	default:
		result.stream = io.NopCloser(bytes.NewReader(body))
	}
	return result, nil
}

var byteOrderMark = []byte("\uFEFF")

func startsLikeJSON(body []byte) bool {
	return bytes.HasPrefix(bytes.TrimLeft(body, "[ \t\r\n"), []byte("{"))
}

var statusNotices = map[int]string{
	http.StatusAccepted:    "Accepted (202): GitLab has taken the request, and may still be working on it. Read the object to see the outcome.",
	http.StatusNoContent:   "Done (204): GitLab has nothing more to return.",
	http.StatusNotModified: "Nothing changed (304): it was already so.",
}
