package repository

import (
	"cmp"
	"context"
	"encoding/base64"
	"fmt"
	"slices"
	"unicode/utf8"

	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/textutil"
	"gitlab-mcp/internal/workflow/compose"
)

// maxBlobs is GitLab's own limit for a batch.
const maxBlobs = 20

type blobsInput struct {
	Project string `json:"project_id"`
	Files   []struct {
		Path string `json:"path"`
		Ref  string `json:"ref"`
	} `json:"files"`
}

type blob struct {
	Path      string `json:"path"`
	Ref       string `json:"ref"`
	Size      int    `json:"size"`
	Truncated bool   `json:"truncated"`
	Encoding  string `json:"encoding"`
	Content   string `json:"content"`
}

// blobs reads several files. GitLab's batch is off by default and allows few calls, so single reads stand in for it.
func blobs(ctx context.Context, s *engine.Call, in blobsInput, send engine.Send) (engine.Answer, error) {
	var found []blob
	err := send(ctx, nil, &found)
	if compose.Failed(err, gitlab.NotFound, gitlab.NoRoute, gitlab.RateLimited) {
		found, err = in.readEach(ctx, s)
	}
	if err != nil {
		return engine.Answer{}, err
	}
	var out compose.Text
	for _, b := range found {
		content, err := base64.StdEncoding.DecodeString(b.Content)
		about := textutil.Count(b.Size, "byte")
		if b.Truncated {
			about += ", cut short by GitLab"
		}
		out.Linef("File %s at %s: %s", render.Cell(b.Path), render.Cell(b.Ref), about)
		if err != nil || textutil.SurelyBinary(content) || !utf8.Valid(content) {
			out.Linef("[Not UTF-8 text: repository.read_file shows it, and output json has it in base64.]")
		} else {
			out.WriteString(render.Quote(string(content)))
		}
	}
	return engine.Answer{Data: found, Text: out.String()}, nil
}

// readEach names the files that it cannot read, and fails if it reads none.
func (in blobsInput) readEach(ctx context.Context, s *engine.Call) ([]blob, error) {
	if len(in.Files) > maxBlobs {
		return nil, fmt.Errorf("files has %d entries: give at most %d in one call", len(in.Files), maxBlobs)
	}
	var gaps compose.Gaps
	found, failures := make([]blob, len(in.Files)), make([]error, len(in.Files))
	compose.Each(len(in.Files), func(i int) {
		name, ref := cleanPath(in.Files[i].Path), cmp.Or(in.Files[i].Ref, defaultBranch)
		var f *file
		f, failures[i] = fetch(ctx, s, in.Project, name, ref)
		if gaps.Read(compose.Line(name+" at "+ref, 200), failures[i]) {
			found[i] = blob{Path: name, Ref: ref, Size: f.Size, Encoding: "base64", Content: base64.StdEncoding.EncodeToString([]byte(f.content))}
		}
	})
	if !slices.Contains(failures, nil) {
		return nil, cmp.Or(failures...)
	}
	for _, gap := range gaps.List() {
		s.Notice("Not read: %s", gap)
	}
	return slices.DeleteFunc(found, func(b blob) bool { return b.Encoding == "" }), nil
}
