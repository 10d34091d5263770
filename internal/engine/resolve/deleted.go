package resolve

import (
	"context"
	"fmt"
	"path"
	"strconv"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/instance"
	"gitlab-mcp/internal/textutil"
)

// deletionMark and then the id are what GitLab adds to the path of a project or group that awaits deletion.
const deletionMark = "-deletion_scheduled"

// findDeleted addresses by id the project or group that had this path when it was deleted. The policy still judges the
// path, so what an allow-list let be deleted can be restored. Without such a one, GitLab answers for the path itself.
func (r *Resolver) findDeleted(ctx context.Context, d *Draft, param *catalog.Param) error {
	deleted, _ := bind.Text(d.Args.Values[param.Name])
	if !isPath(deleted) || strings.Contains(path.Base(deleted), deletionMark) {
		return nil
	}
	var ids []string
	for _, place := range r.deletedPlaces(ctx, param, deleted) {
		if wasAt(place, deleted) {
			ids = append(ids, strconv.FormatInt(place.ID, 10))
		}
	}
	switch {
	case len(ids) > 1:
		return fmt.Errorf("several that await deletion had the path %s: give one of the ids %s", deleted, textutil.List(ids, ", "))
	case len(ids) == 1:
		d.address(param, ids[0])
	}
	return nil
}

func wasAt(place instance.Place, deleted string) bool {
	return strings.EqualFold(place.Path(), fmt.Sprintf("%s%s-%d", deleted, deletionMark, place.ID))
}

// deletedPlaces returns the candidates that can be read. A project's old path redirects until it is used again; a
// group's never does.
func (r *Resolver) deletedPlaces(ctx context.Context, param *catalog.Param, deleted string) (places []instance.Place) {
	list, filters := "group.list", bind.Values{"active": false, "search": deleted + deletionMark}
	if param.Role == catalog.RoleProject {
		if place, err := r.Connection.LookUp(ctx, instance.Projects, deleted); err == nil && wasAt(place, deleted) {
			return []instance.Place{place}
		}
		list, filters["search"], filters["membership"] = "project.list", path.Base(deleted)+deletionMark, true
	}
	if _, err := r.Reads.All(ctx, list, filters, &places); err != nil {
		return nil
	}
	return places
}
