package engine

import (
	"context"
	"encoding/json"

	"gitlab-mcp/internal/gitlab"
)

// lookup tells the policy which project or namespace an id or path stands for. It is the policy's own question, so
// it is not judged, and nothing of the answer reaches the caller.
type lookup struct{ session *Session }

type located struct {
	ID          int64  `json:"id"`
	ProjectPath string `json:"path_with_namespace"`
	FullPath    string `json:"full_path"`
}

func (l lookup) Project(ctx context.Context, idOrPath string) (int64, string, error) {
	found, err := l.get(ctx, "/projects/", idOrPath)
	return found.ID, found.ProjectPath, err
}

func (l lookup) Namespace(ctx context.Context, idOrPath string) (string, error) {
	found, err := l.get(ctx, "/namespaces/", idOrPath)
	return found.FullPath, err
}

// get asks once in a call, however many of its steps are judged. A failure is not kept.
func (l lookup) get(ctx context.Context, collection, idOrPath string) (located, error) {
	if known, ok := l.session.located.Load(collection + idOrPath); ok {
		return known.(located), nil
	}
	found, err := l.ask(ctx, collection, idOrPath)
	if err == nil {
		l.session.located.Store(collection+idOrPath, found)
	}
	return found, err
}

func (l lookup) ask(ctx context.Context, collection, idOrPath string) (found located, err error) {
	escaped, err := gitlab.EscapeSegment(idOrPath)
	if err != nil {
		return found, err
	}
	response, err := l.session.client().Do(ctx, gitlab.Request{Method: "GET", Path: collection + escaped, Read: true})
	if err != nil {
		return found, err
	}
	body, err := response.Bytes()
	if err == nil {
		err = json.Unmarshal(body, &found)
	}
	return found, err
}
