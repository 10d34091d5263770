package repository

import (
	"cmp"
	"context"
	"crypto/sha1"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"io"
	"net/http"
	"path"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"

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
	// Submodule is the commit that the path points to, if it is no file. GitLab sends that as an empty one.
	Submodule string `json:"submodule_commit_id,omitempty"`

	content string            // in UTF-8, unless the file is binary or its encoding unknown
	charset encoding.Encoding // what content was converted from, if anything
}

// cleanPath removes dot segments and a leading slash, so that each file has one name.
func cleanPath(name string) string { return strings.TrimPrefix(path.Clean(name), "/") }

func fetch(ctx context.Context, s *engine.Call, project, name, ref string) (*file, error) {
	var reply struct {
		file
		Encoding string `json:"encoding"`
		Content  string `json:"content"`
		BlobID   string `json:"blob_id"`
	}
	params := engine.Params{catalog.ProjectID: project, "file_path": name, "ref": ref}
	if err := s.Do(ctx, "repository.get_file", params, &reply); err != nil {
		return nil, fmt.Errorf("reading %.200q at %.200q: %w", name, ref, err)
	}
	sent, err := base64.StdEncoding.DecodeString(reply.Content)
	stored, exact := sent, err == nil && reply.Encoding == "base64" && len(sent) == reply.Size && isBlob(sent, reply.BlobID)
	switch {
	case exact:
	case reply.Size == 0 && reply.BlobID != "":
		reply.Submodule = reply.BlobID
	default:
		// GitLab has converted it to UTF-8. Only the raw route has its own bytes.
		params["ref"] = cmp.Or(reply.CommitID, ref)
		if stored, err = readRaw(ctx, s, params, reply.Size); err != nil {
			return nil, fmt.Errorf("reading %.200q at %.200q: %w", name, ref, err)
		}
	}
	if len(stored) != reply.Size {
		return nil, fmt.Errorf("GitLab did not send all of %.200q: read it with repository.raw_file", name)
	}
	reply.Path = name
	reply.content, reply.charset = decode(string(stored), string(sent))
	return &reply.file, nil
}

func readRaw(ctx context.Context, s *engine.Call, params engine.Params, size int) ([]byte, error) {
	raw, err := s.Open(ctx, "repository.raw_file", params)
	if err != nil {
		return nil, err
	}
	defer raw.Close()
	return io.ReadAll(io.LimitReader(raw, int64(size)+1))
}

// isBlob reports whether Git would give the content this id. What is no id proves nothing against it.
func isBlob(content []byte, id string) bool {
	digest := sha1.New()
	if len(id) == 2*sha256.Size {
		digest = sha256.New()
	}
	fmt.Fprintf(digest, "blob %d\x00", len(content))
	digest.Write(content)
	return len(id) != 2*digest.Size() || hex.EncodeToString(digest.Sum(nil)) == id
}

// binary reports whether the file has no lines to show or edit. Text in any legacy encoding has them.
func (f *file) binary() bool {
	return textutil.SurelyBinary([]byte(f.content)) || !strings.HasPrefix(f.mediaType(), "text/") && !utf8.ValidString(f.content)
}

func (f *file) mediaType() string {
	kind, _, _ := strings.Cut(http.DetectContentType([]byte(f.content[:min(len(f.content), 512)])), ";")
	return kind
}
