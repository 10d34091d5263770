package gitlab

import (
	"bytes"
	"io"
	"net/http"
	"strings"
)

const (
	byteOrderMark = "\uFEFF"
	// pageHead is how much of a web page is read to tell what it is.
	pageHead = 64 << 10
)

// Response is a successful reply. Reading Body fails with an [*Error] if the transfer breaks, stalls or is too large.
type Response struct {
	Status  int
	Header  http.Header
	Body    io.ReadCloser
	MovedTo int64 // the project's id, if the request named it by a path that it no longer has

	head []byte  // the start of Body, or all of it, already in memory
	rest *stream // what follows head; nil if nothing does
}

// Bytes reads the whole body within the size limit, and closes it. Use it instead of Body, not after it.
func (r *Response) Bytes() ([]byte, error) {
	defer r.Body.Close()
	switch {
	case r.rest != nil:
		if failure := r.load(); failure != nil {
			return nil, failure
		}
		return r.head, nil
	case r.head != nil:
		return r.head, nil
	}
	return io.ReadAll(r.Body)
}

// load moves the rest of the body into head.
func (r *Response) load() *Error {
	rest := r.rest
	defer rest.Close()
	limit := rest.limits.replyBytes
	data, failure := rest.take(limit + 1 - int64(len(r.head)))
	if failure != nil {
		return failure
	}
	if len(r.head) > 0 {
		data = append(r.head, data...)
	}
	if int64(len(data)) > limit {
		return rest.explain(sizeError(limit))
	}
	r.head, r.rest, r.Body = data, nil, io.NopCloser(bytes.NewReader(data))
	return nil
}

// accept turns a 2xx or 304 into a Response, unless it is a web page that stands where GitLab's answer should be.
func (x *exchange) accept(answer *reply, movedTo int64) (*Response, *Error) {
	r := &Response{Status: answer.status, Header: answer.header, MovedTo: movedTo, Body: answer.body, rest: answer.body}
	mediaType := strings.ToLower(answer.header.Get("Content-Type"))
	labelledHTML := strings.Contains(mediaType, "html")
	switch {
	case !x.request.Raw && (labelledHTML || mediaType == "" || strings.Contains(mediaType, "json")):
		// Reading it here lets a read that breaks off half way be tried again.
		if failure := r.load(); failure != nil {
			return nil, failure
		}
		if isWebPage(answer.header, r.head) {
			return nil, x.webPage(answer, r.head)
		}
	case labelledHTML && answer.header.Get("Content-Disposition") == "" && answer.header.Get("X-Gitlab-Blob-Id") == "":
		head, failure := answer.body.take(pageHead)
		if failure == nil && isSignInPage(head) {
			failure = signIn(answer.status, answer.url)
		}
		if failure != nil {
			answer.body.Close()
			return nil, failure
		}
		r.head = head
		r.Body = struct {
			io.Reader
			io.Closer
		}{io.MultiReader(bytes.NewReader(head), answer.body), answer.body}
	}
	return r, nil
}
