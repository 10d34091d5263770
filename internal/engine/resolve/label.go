package resolve

import (
	"context"
	"fmt"
	"net/http"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
)

// startsLikeID matches the names in which GitLab finds a number: "119 days" is label 119 to it.
var startsLikeID = pattern(`^\s*\+?\d`)

// pickLabel addresses a label by its id where its name could reach another, and refuses to change a parent group's
// label through a project.
func (r *Resolver) pickLabel(ctx context.Context, d *Draft, param *catalog.Param) error {
	name, _ := bind.Text(d.Args.Values[param.Name])
	guarded := changesProjectLabel(d, param)
	if !guarded && !startsLikeID().MatchString(name) {
		return nil
	}
	labels, err := r.labelsCalled(ctx, d, name)
	if err != nil {
		return err
	}
	if len(labels) == 0 && !guarded && !isPath(name) {
		return nil // an id, for GitLab to find
	}
	if len(labels) == 0 {
		return fmt.Errorf("no label is named %.80q, and case matters: label.list shows them", name)
	}
	label := labels[0]
	if own := where(labels, "is_project_label", "true"); len(own) > 0 {
		label = own[0]
	}
	if guarded && label.Get("is_project_label").Type == gjson.False {
		return fmt.Errorf("%.80q belongs to a parent group, so nothing was changed. To change it for all of that group's "+
			"projects, give the group's group_id instead of project_id", label.Get("name").Str)
	}
	if len(labels) > 1 || startsLikeID().MatchString(name) {
		d.address(param, label.Get("id").String())
	}
	return nil
}

// changesProjectLabel reports whether the call changes the label itself. A priority is the project's own.
func changesProjectLabel(d *Draft, param *catalog.Param) bool {
	if d.Route == nil || !d.Route.Scoped(catalog.ProjectID) || d.Route.Method != http.MethodPut && d.Route.Method != http.MethodDelete {
		return false
	}
	sent := bind.WithConstants(d.Route, d.Args.Values)
	_, prioritises := sent["priority"]
	for _, harmless := range []string{catalog.ProjectID, param.Name, "priority"} {
		delete(sent, harmless)
	}
	return !prioritises || len(sent)+len(d.Args.Options.Extra) > 0
}

// labelsCalled returns the labels of exactly this name, or else the one of this id.
func (r *Resolver) labelsCalled(ctx context.Context, d *Draft, name string) ([]gjson.Result, error) {
	filters := bind.Values{"search": name}
	for _, reach := range []string{"include_ancestor_groups", "include_descendant_groups", "only_group_labels"} {
		if value := d.Args.Values[reach]; value != nil {
			filters[reach] = value
		}
	}
	labels, err := r.list(ctx, d, "label.list", filters)
	if named := where(labels, "name", name); err != nil || len(named) > 0 {
		return named, err
	}
	delete(filters, "search") // it finds no id, and reads quotes as its own
	labels, err = r.list(ctx, d, "label.list", filters)
	if named := where(labels, "name", name); len(named) > 0 {
		return named, err
	}
	return where(labels, "id", name), err
}
