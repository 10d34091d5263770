package resolve

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/textutil"
)

// list reads a whole list in the draft's project or group.
func (r *Resolver) list(ctx context.Context, d *Draft, id string, filters bind.Values) ([]gjson.Result, error) {
	params := bind.Values{}
	for _, scope := range []string{catalog.ProjectID, catalog.GroupID} {
		if value := d.Args.Values[scope]; value != nil {
			params[scope] = value
		}
	}
	maps.Copy(params, filters)
	var rows json.RawMessage
	_, err := r.Reads.All(ctx, id, params, &rows)
	return gjson.ParseBytes(rows).Array(), err
}

// where returns the rows whose field has this value.
func where(rows []gjson.Result, field, value string) []gjson.Result {
	return slices.DeleteFunc(slices.Clone(rows), func(row gjson.Result) bool { return row.Get(field).String() != value })
}

// idByName returns the id of the one object that has this name, or this iid after a percent sign.
func (r *Resolver) idByName(ctx context.Context, d *Draft, lookup *catalog.NameLookup, name string) (json.Number, error) {
	field, value, filters := lookup.Field, name, bind.Values{lookup.Filter: name}
	for _, constant := range lookup.With {
		filters[constant.Name] = bind.Constant(constant)
	}
	if iid, marked := strings.CutPrefix(name, "%"); marked && textutil.OnlyDigits(iid) && r.Catalog.Find(lookup.List).Param("iids") != nil {
		field, value, filters = "iid", iid, bind.Values{"iids": iid}
	}
	rows, err := r.list(ctx, d, lookup.List, filters)
	if err != nil {
		return "", err
	}
	rows = where(rows, field, value)
	own := slices.DeleteFunc(slices.Clone(rows), func(row gjson.Result) bool {
		group := row.Get(catalog.GroupID).Int()
		return group != 0 && d.Args.Values[catalog.ProjectID] != nil
	})
	switch {
	case len(own) == 1:
		return json.Number(own[0].Get("id").String()), nil
	case len(own) > 1:
		return "", fmt.Errorf("several have the %s %.80q: give an id from %s", field, value, lookup.List)
	case len(rows) > 0:
		return "", fmt.Errorf("%.80q belongs to a parent group, whose other projects share it: give group_id %d instead of project_id",
			name, rows[0].Get(catalog.GroupID).Int())
	}
	return "", fmt.Errorf("none has the %s %.80q: %s shows those that exist", field, value, lookup.List)
}

// mergeRequestOf returns the iid of the merge request from a branch: the open one, or else for a read the newest.
// Anybody's fork may have a branch of the same name, so the project's own comes first and a write takes no other.
func (r *Resolver) mergeRequestOf(ctx context.Context, d *Draft, branch string) (json.Number, error) {
	branch = strings.TrimPrefix(branch, bind.BranchPrefix)
	if d.Args.Values[catalog.ProjectID] == nil {
		return "", invalid("a branch names a merge request only together with project_id")
	}
	all, err := r.list(ctx, d, "merge_request.list", bind.Values{"source_branch": branch, "state": "all"})
	if err != nil {
		return "", err
	}
	if all = where(all, "source_branch", branch); len(all) == 0 {
		return "", fmt.Errorf("%.80q is neither a number nor the source branch of a merge request: merge_request.list shows them", branch)
	}
	slices.SortFunc(all, func(a, b gjson.Result) int { return cmp.Compare(b.Get("iid").Int(), a.Get("iid").Int()) })
	reads, found := d.Action.Effect == catalog.Read, where(all, "source_project_id", all[0].Get(catalog.ProjectID).String())
	if len(found) == 0 && reads {
		found = all
	}
	if open := where(found, "state", "opened"); len(open) > 0 {
		found = open
	} else if reads {
		found = found[:1]
	}
	if len(found) != 1 {
		var choices []string
		for _, request := range all {
			choices = append(choices, fmt.Sprintf("!%d (%s)", request.Get("iid").Int(), describeRequest(request)))
		}
		return "", fmt.Errorf("give the number of the one from %.80q that you mean: %s", branch, textutil.List(choices, ", "))
	}
	d.Assume("Merge request !%d (%s), from the branch %.80q.", found[0].Get("iid").Int(), describeRequest(found[0]), branch)
	return json.Number(found[0].Get("iid").String()), nil
}

func describeRequest(request gjson.Result) string {
	text := fmt.Sprintf("%s, into %.80q", request.Get("state").Str, request.Get("target_branch").Str)
	if request.Get("source_project_id").Int() != request.Get(catalog.ProjectID).Int() {
		text += ", of a fork"
	}
	return text
}

var shortSHA = pattern(`^[0-9a-fA-F]{6,39}$`)

// wholeSHA returns the commit that a short sha stands for, and any other text as it is.
func (r *Resolver) wholeSHA(ctx context.Context, d *Draft, sha string) (string, error) {
	if !shortSHA().MatchString(sha) {
		return sha, nil
	}
	var commit struct {
		ID string `json:"id"`
	}
	params := bind.Values{catalog.ProjectID: d.Args.Values[catalog.ProjectID], "sha": sha}
	if err := r.Reads.Do(ctx, "commit.get", params, &commit); err != nil {
		return "", fmt.Errorf("GitLab needs the whole sha here, and the commit %s could not be read: %w", sha, err)
	}
	if !strings.HasPrefix(commit.ID, strings.ToLower(sha)) { // a branch of that name
		return "", fmt.Errorf("%s is not the start of a commit's sha: give the whole sha", sha)
	}
	return commit.ID, nil
}
