package resolve

import (
	"context"
	"encoding/json"
	"errors"
	"regexp"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
)

// adapter rewrites a draft for one parameter, given or not, that GitLab takes in a way of its own.
type adapter func(r *Resolver, ctx context.Context, d *Draft, param *catalog.Param) error

// adapterFor returns the adapter that the overlay names for a parameter, or nil.
func adapterFor(param *catalog.Param) adapter {
	switch {
	case param.Quirks().OlderName != "":
		return (*Resolver).sendOlderName
	case param.Role == catalog.RolePageTitle:
		return (*Resolver).keepFolder
	case param.Role == catalog.RoleDraft:
		return (*Resolver).markDraft
	case param.Quirks().Adapter == catalog.AdaptLabel:
		return (*Resolver).pickLabel
	case param.Quirks().Adapter == catalog.AdaptDeletedPath:
		return (*Resolver).findDeleted
	case param.Quirks().Adapter == catalog.AdaptNewMembers:
		return (*Resolver).skipMembers
	case param.Quirks().Adapter == catalog.AdaptChildPath:
		return (*Resolver).splitParent
	}
	return nil
}

// readCurrent reads the object that a write is about to change.
func (r *Resolver) readCurrent(ctx context.Context, d *Draft) (gjson.Result, error) {
	var current json.RawMessage
	params := bind.Identifiers(d.Route, d.Args.Values, r.Catalog.Find(d.Action.ReadBack))
	err := r.Reads.Do(ctx, d.Action.ReadBack, params, &current)
	return gjson.ParseBytes(current), err
}

// sendOlderName gives the value to the parameter that an older GitLab has for it too.
func (*Resolver) sendOlderName(_ context.Context, d *Draft, param *catalog.Param) error {
	values := d.Args.Values
	if _, given := values[param.Quirks().OlderName]; !given && values[param.Name] != nil && d.Action.Param(param.Quirks().OlderName) != nil {
		values[param.Quirks().OlderName] = values[param.Name]
	}
	return nil
}

// keepFolder keeps a renamed page in its folder, which some versions of GitLab do not.
func (*Resolver) keepFolder(_ context.Context, d *Draft, param *catalog.Param) error {
	values := d.Args.Values
	path, _ := bind.Text(values["slug"])
	if title, _ := bind.Text(values[param.Name]); values[param.Name] != nil && !strings.Contains(title, "/") {
		values[param.Name] = path[:strings.LastIndexByte(path, '/')+1] + title
	}
	return nil
}

// splitParent moves the folders of a group's path to parent_id.
func (*Resolver) splitParent(_ context.Context, d *Draft, param *catalog.Param) error {
	values := d.Args.Values
	path, _ := bind.Text(values[param.Name])
	if at := strings.LastIndexByte(path, '/'); at > 0 && values["parent_id"] == nil {
		values["parent_id"], values[param.Name] = path[:at], path[at+1:]
	}
	return nil
}

var draftPrefix = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(\s*(draft:|\[draft\]|\(draft\)))+\s*`)
})

// markDraft adds or removes the title's draft prefix, which is all that GitLab goes by.
func (r *Resolver) markDraft(ctx context.Context, d *Draft, param *catalog.Param) error {
	draft, given := d.Args.Values[param.Name].(bool)
	if !given {
		return nil
	}
	title, _ := d.Args.Values["title"].(string)
	if title == "" {
		current, err := r.readCurrent(ctx, d)
		if err != nil {
			return err
		}
		title = current.Get("title").Str
	}
	switch {
	case title == "":
		return errors.New("the current title could not be read: give title too")
	case !draft:
		title = draftPrefix().ReplaceAllString(title, "")
	case !draftPrefix().MatchString(title):
		title = "Draft: " + title
	}
	d.Args.Values["title"] = title
	return nil
}
