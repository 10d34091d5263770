package repository

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/workflow/compose"
)

// maxFolders bounds the folders that one call opens, as each takes a request.
const maxFolders = 100

type treeInput struct {
	Project        string `json:"project_id"`
	Ref            string `json:"ref"`
	Path           string `json:"path"`
	Depth          int    `json:"depth"`
	WithLastCommit bool   `json:"with_last_commit"`
}

// tree lists a folder down to a depth, level by level, since GitLab lists one level or all of them.
func tree(ctx context.Context, s *engine.Call, in treeInput, send engine.Send) (engine.Answer, error) {
	if in.Depth < 0 {
		return engine.Answer{}, errors.New("depth cannot be negative; 1 lists only the folder itself")
	}
	if in.Depth == 0 {
		return engine.Answer{}, send(ctx, nil, nil)
	}
	all := []json.RawMessage{}
	for level, folders, opened := 1, []string{in.Path}, 0; level <= in.Depth && len(folders) > 0; level++ {
		if opened += len(folders); opened > maxFolders {
			s.Notice("Incomplete: level %d and below are left out, as one call opens at most %d folders. Give a path, or recursive without depth.", level, maxFolders)
			break
		}
		entries, err := in.open(ctx, s, folders)
		if err != nil {
			return engine.Answer{}, err
		}
		all, folders = append(all, entries...), nil
		for _, entry := range entries {
			if gjson.GetBytes(entry, "type").Str == "tree" {
				folders = append(folders, pathOf(entry))
			}
		}
	}
	slices.SortFunc(all, func(a, b json.RawMessage) int {
		return slices.Compare(strings.Split(pathOf(a), "/"), strings.Split(pathOf(b), "/"))
	})
	options := s.Options()
	if end := options.Offset + options.MaxItems; options.MaxItems > 0 && len(all) > end {
		return engine.Answer{Data: all[:end], Next: engine.Params{catalog.OptionOffset: end}}, nil
	}
	return engine.Answer{Data: all}, nil
}

func pathOf(entry json.RawMessage) string { return gjson.GetBytes(entry, "path").Str }

// open returns the entries of the folders.
func (in treeInput) open(ctx context.Context, s *engine.Call, folders []string) ([]json.RawMessage, error) {
	entries, failures := make([][]json.RawMessage, len(folders)), make([]error, len(folders))
	compose.Each(len(folders), func(i int) {
		params := engine.Params{catalog.ProjectID: in.Project, "ref": in.Ref, "path": folders[i]}
		if in.WithLastCommit {
			params["with_last_commit"] = true
		}
		var more bool
		more, failures[i] = s.All(ctx, "repository.tree", params, &entries[i])
		if more {
			s.Notice("Incomplete: only the first %d entries of %.200q are listed.", len(entries[i]), folders[i])
		}
	})
	return slices.Concat(entries...), cmp.Or(failures...)
}
