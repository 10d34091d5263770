package httpserve

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
)

// serveBatch serves each message in turn as a request of its own, so that every check, limit and log line applies to
// each. The answers go out as one list, each as soon as it is ready.
func (s *Server) serveBatch(out *reply, r *http.Request, messages []json.RawMessage) {
	out.Header().Set("Content-Type", "application/json")
	separator := "["
	for _, message := range messages {
		if r.Context().Err() != nil {
			break
		}
		single, answer := r.Clone(r.Context()), &buffer{header: http.Header{}}
		single.Body, single.ContentLength = io.NopCloser(bytes.NewReader(message)), int64(len(message))
		single.Header.Set("Accept", "application/json")
		if s.serveMCP(answer, single); answer.Len() > 0 {
			_, _ = out.Write(append([]byte(separator), bytes.TrimSpace(answer.Bytes())...)) // fails only if the client has left
			separator = ","
		}
	}
	if separator == "[" {
		out.WriteHeader(http.StatusAccepted)
	} else {
		_, _ = io.WriteString(out, "]\n")
	}
}

// buffer holds the answer to one message of a batch, which has no status of its own.
type buffer struct {
	bytes.Buffer
	header http.Header
}

func (b *buffer) Header() http.Header { return b.header }
func (*buffer) WriteHeader(int)       {}
