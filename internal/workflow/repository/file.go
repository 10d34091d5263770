package repository

import (
	"context"
	"encoding/base64"
	"fmt"
	"net/http"
	"path"
	"strings"
	"unicode/utf8"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/textutil"
)

// file is one version of a file.
type file struct {
	Path         string `json:"file_path"`
	Ref          string `json:"ref"`
	Size         int    `json:"size"`
	CommitID     string `json:"commit_id"`
	LastCommitID string `json:"last_commit_id"`

	content string
}

// cleanPath removes dot segments and a leading slash, so that each file has one name.
func cleanPath(name string) string { return strings.TrimPrefix(path.Clean(name), "/") }

func fetch(ctx context.Context, s *engine.Call, project, name, ref string) (*file, error) {
	var reply struct {
		file
		Encoding string `json:"encoding"`
		Content  string `json:"content"`
	}
	params := engine.Params{catalog.ProjectID: project, "file_path": name, "ref": ref}
	if err := s.Do(ctx, "repository.get_file", params, &reply); err != nil {
		return nil, fmt.Errorf("reading %.200q at %.200q: %w", name, ref, err)
	}
	content, err := base64.StdEncoding.DecodeString(reply.Content)
	if err != nil || reply.Encoding != "base64" || len(content) < reply.Size {
		return nil, fmt.Errorf("GitLab did not send all of %.200q: read it with repository.raw_file", name)
	}
	reply.Path, reply.Size, reply.content = name, len(content), string(content)
	return &reply.file, nil
}

// binary reports whether the file has no lines to show or edit. Text in any legacy encoding has them.
func (f *file) binary() bool {
	return textutil.SurelyBinary([]byte(f.content)) || !strings.HasPrefix(f.mediaType(), "text/") && !utf8.ValidString(f.content)
}

func (f *file) mediaType() string {
	kind, _, _ := strings.Cut(http.DetectContentType([]byte(f.content[:min(len(f.content), 512)])), ";")
	return kind
}
