package bind

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"fmt"
	"maps"
	"mime"
	"mime/multipart"
	"net/http"
	"net/textproto"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/textutil"
)

// ReadFile returns the bytes of a local file that may be uploaded.
type ReadFile func(path string) ([]byte, error)

// Request encodes the layout's body.
func (l *Layout) Request(readFile ReadFile) (gitlab.Request, error) {
	request := gitlab.Request{Method: l.Method, Path: l.Path, Query: l.Query}
	var err error
	switch {
	case l.kind == catalog.BodyBinary:
		request.ContentType = "application/octet-stream"
		for name, file := range l.Files {
			_, request.Body, err = loadFile(name, file, readFile)
		}
	case len(l.Files) > 0:
		request.ContentType, request.Body, err = l.multipart(readFile)
	case l.kind == catalog.BodyForm:
		var pairs []string
		flattenAll(l.Body, func(name, text string) {
			pairs = append(pairs, url.QueryEscape(name)+"="+url.QueryEscape(text))
		})
		request.ContentType, request.Body = "application/x-www-form-urlencoded", []byte(strings.Join(pairs, "&"))
	case l.kind != "":
		request.ContentType = "application/json"
		request.Body, err = textutil.JSON(l.Body)
	}
	return request, err
}

func flattenAll(values Values, add func(name, text string)) {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		flatten(name, values[name], false, add)
	}
}

func (l *Layout) multipart(readFile ReadFile) (contentType string, body []byte, err error) {
	var out bytes.Buffer
	form := multipart.NewWriter(&out) // writing to memory cannot fail
	flattenAll(l.Body, func(name, text string) { _ = form.WriteField(name, text) })
	for _, name := range slices.Sorted(maps.Keys(l.Files)) {
		filename, content, err := loadFile(name, l.Files[name], readFile)
		if err != nil {
			return "", nil, err
		}
		part, _ := form.CreatePart(textproto.MIMEHeader{
			"Content-Disposition": {multipart.FileContentDisposition(name, filename)},
			"Content-Type":        {cmp.Or(mime.TypeByExtension(filepath.Ext(filename)), http.DetectContentType(content))},
		})
		_, _ = part.Write(content)
	}
	_ = form.Close()
	return form.FormDataContentType(), out.Bytes(), nil
}

// loadFile reads the value of a [catalog.File] parameter.
func loadFile(name string, file Values, readFile ReadFile) (filename string, content []byte, err error) {
	path, _ := file["path"].(string)
	text, hasText := file["content"].(string)
	encoded, _ := file["content_base64"].(string)
	filename, _ = file["filename"].(string)
	switch {
	case path != "" && text == "" && encoded == "":
		content, err = readFile(path)
		filename = cmp.Or(filename, filepath.Base(path))
	case encoded != "" && text == "" && path == "":
		if _, payload, isDataURL := strings.Cut(encoded, ";base64,"); isDataURL {
			encoded = payload
		}
		content, err = base64.RawStdEncoding.DecodeString(strings.TrimRight(encoded, "=\r\n"))
		if err != nil {
			err = fmt.Errorf("%s.content_base64 is not valid base64: %w", name, err)
		}
	case hasText && path == "" && encoded == "":
		content = []byte(text)
	default:
		err = fmt.Errorf("%s needs exactly one of path, content and content_base64", name)
	}
	if strings.ContainsAny(filename, "\r\n\x00") {
		err = fmt.Errorf("%s.filename cannot hold a line break", name)
	}
	return cmp.Or(filename, name), content, err
}
