package instance

import (
	"context"
	"encoding/json"
	"net/http"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/gitlab"
)

// Collection is where GitLab keeps one kind of place.
type Collection string

// The collections. Unlike namespaces, groups can be read without a token.
const (
	Projects   Collection = "/projects/"
	Groups     Collection = "/groups/"
	Namespaces Collection = "/namespaces/"
)

// CollectionOf returns where the value of a parameter that names a place is looked up. With preferGroups, a parameter
// that is named for a group is looked up among groups.
func CollectionOf(param *catalog.Param, preferGroups bool) Collection {
	switch {
	case param.Role == catalog.RoleProject:
		return Projects
	case preferGroups && strings.HasSuffix(param.Name, catalog.GroupID):
		return Groups
	}
	return Namespaces
}

// Place is a project, a group or a user's namespace.
type Place struct {
	ID          int64  `json:"id"`
	ProjectPath string `json:"path_with_namespace"`
	FullPath    string `json:"full_path"`
}

// Path returns the place's full path.
func (p Place) Path() string { return p.ProjectPath + p.FullPath }

// LookUp returns the place that an id or path stands for, asking GitLab once in a call; a failure is not kept. The
// question is the server's own, so the policy does not judge it, and only an id or a path of the answer is used.
func (c *Connection) LookUp(ctx context.Context, in Collection, idOrPath string) (found Place, err error) {
	escaped, err := gitlab.EscapeSegment(idOrPath)
	if err != nil {
		return found, err
	}
	path := string(in) + escaped
	if known, ok := c.places.Load(path); ok {
		return known.(Place), nil
	}
	body, err := c.get(ctx, path)
	if err == nil {
		err = json.Unmarshal(body, &found)
	}
	if err == nil {
		c.places.Store(path, found)
	}
	return found, err
}

// Project looks up a project for the policy.
func (c *Connection) Project(ctx context.Context, idOrPath string) (int64, string, error) {
	found, err := c.LookUp(ctx, Projects, idOrPath)
	return found.ID, found.ProjectPath, err
}

// Namespace looks up a namespace for the policy.
func (c *Connection) Namespace(ctx context.Context, idOrPath string) (string, error) {
	found, err := c.LookUp(ctx, Namespaces, idOrPath)
	return found.FullPath, err
}

func (c *Connection) get(ctx context.Context, path string) ([]byte, error) {
	response, err := c.Client.Do(ctx, gitlab.Request{Method: http.MethodGet, Path: path, Read: true})
	if err != nil {
		return nil, err
	}
	return response.Bytes()
}
