package engine

import (
	"context"
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"gitlab-mcp/generated/vocab"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/engine/resolve"
	"gitlab-mcp/internal/instance"
	"gitlab-mcp/internal/textutil"
)

// The most targets of one call.
const (
	maxReadTargets  = 1000
	maxWriteTargets = 200
)

// targetsOf returns the objects that are laid over the call's other parameters, one for each target.
func (b *batch) targetsOf(ctx context.Context, each *bind.Each) (targets []Params, err error) {
	targets = each.Targets
	if each.From != "" {
		targets, err = b.readTargets(ctx, each)
	}
	if err != nil {
		return nil, fmt.Errorf("each.from: %w", err)
	}
	limit, kind := maxReadTargets, "read"
	if b.own.Action.Effect != catalog.Read {
		limit, kind = maxWriteTargets, "write"
	}
	if len(targets) > limit {
		return nil, fmt.Errorf("each has %d targets, and a %s takes at most %d: split them, or narrow each.params. Nothing was done",
			len(targets), kind, limit)
	}
	return targets, nil
}

// readTargets makes the read that each.from names, to its end, as if the client had asked for it.
func (b *batch) readTargets(ctx context.Context, each *bind.Each) ([]Params, error) {
	action, err := b.engine.find(ctx, b.caller, Request{Action: each.From})
	if err != nil {
		return nil, err
	}
	if action.Effect != catalog.Read {
		return nil, fmt.Errorf("%s writes: name a read that lists the targets", action.ID)
	}
	source := b.fork(action)
	if err := source.bindTarget(ctx, each.Params, catalog.OptionJQ); err != nil {
		return nil, err
	}
	options := source.own.Args.Options
	source.own.Whole, source.gate = true, newGate(b.caller, bind.Options{}, false) // a preview still reads them
	plan, answer, err := source.perform(ctx, &source.own)
	b.own.Notices, b.own.Assumptions = append(b.own.Notices, source.own.Notices...), append(b.own.Assumptions, source.own.Assumptions...)
	if err != nil {
		return nil, err
	}
	rows, err := source.result(ctx, plan, answer)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	if limited := options.MaxItems > 0 || source.own.Args.Values["page"] != nil || source.own.Args.Paging.Has("page"); rows.Partial != "" {
		if !limited {
			return nil, fmt.Errorf("%s did not give all its rows: %s. Narrow each.params. Nothing was done", action.ID, rows.Partial)
		}
		b.partial = "of the targets, " + rows.Partial
	}
	list := gjson.ParseBytes(rows.Data)
	switch {
	case options.JQ != "":
		return distinct(list.Array(), computedTarget)
	case !list.IsArray():
		return nil, fmt.Errorf("%s gives no list: add jq to each.params, to turn its data into objects of parameters", action.ID)
	}
	return distinct(list.Array(), func(row gjson.Result) (Params, error) { return nameRow(plan, row, b.own.Action) })
}

// computedTarget reads an output of each.params' jq. A misspelt field gives null, which must not mean the default project.
func computedTarget(output gjson.Result) (Params, error) {
	project, group := output.Get(catalog.ProjectID), output.Get(catalog.GroupID)
	if (project.Exists() || group.Exists()) && project.Type == gjson.Null && group.Type == gjson.Null {
		return nil, fmt.Errorf("jq gave a target whose project or group is null, %.200s: check the field's name", output.Raw)
	}
	return bind.Target(json.RawMessage(output.Raw))
}

// distinct turns rows into targets, keeping the first of those that are equal.
func distinct(rows []gjson.Result, name func(gjson.Result) (Params, error)) (targets []Params, err error) {
	seen := map[string]bool{}
	for _, row := range rows {
		target, err := name(row)
		if err != nil {
			return nil, err
		}
		if key := label(target); !seen[key] {
			seen[key], targets = true, append(targets, target)
		}
	}
	return targets, nil
}

// label words a target on one line.
func label(target Params) string {
	encoded, _ := textutil.JSON(target) // it was decoded from JSON
	return string(encoded)
}

// nameRow returns the parameters by which a row of a list names itself to an action. What the row does not say, such as a
// branch's project, is taken from the list's own call.
func nameRow(list *Plan, row gjson.Result, action *catalog.Action) (Params, error) {
	own, within := rowFields(list, action)
	target := Params{}
	read := func(fields map[string]string) {
		for name, field := range fields {
			if value := row.Get(field); action.Param(name) != nil && target[name] == nil && (value.Type == gjson.String || value.Type == gjson.Number) {
				target[name] = json.RawMessage(value.Raw)
			}
		}
	}
	read(own)
	if len(target) == 0 {
		return nil, fmt.Errorf("a row of %s does not name a target of %s. Add jq to each.params to say how, such as "+
			"map({%s: .id})", list.action.ID, action.ID, slices.Concat([]string{"id"}, action.RequiredNames())[len(action.RequiredNames())])
	}
	read(within)
	placed := target[catalog.ProjectID] != nil || target[catalog.GroupID] != nil
	for name, value := range list.identifiers(action) {
		if target[name] == nil && (!placed || name != catalog.ProjectID && name != catalog.GroupID) {
			target[name] = value
		}
	}
	return bind.Target(json.RawMessage(label(target)))
}

// rowFields returns, by parameter, the fields of a list's rows that name the row and those that name what holds it. The
// overlay knows the everyday rows. Any other is known to an action whose route goes on from the list's with a placeholder.
func rowFields(list *Plan, action *catalog.Action) (own, within map[string]string) {
	names := []string{list.action.ID, list.action.Name()}
	if list.route != nil {
		names = append(names, "/"+path.Base(list.route.Path))
	}
	for _, name := range names {
		for _, kind := range vocab.Words.Rows {
			if slices.Contains(kind.Lists, name) {
				return kind.Names, kind.Within
			}
		}
	}
	for _, route := range action.Routes {
		if list.route == nil {
			break
		}
		if rest, below := strings.CutPrefix(route.Path, list.route.Path+"/{"); below {
			name, _, _ := strings.Cut(rest, "}")
			return map[string]string{name: fmt.Sprintf("[%s,%s].0", name, name[strings.LastIndexByte(name, '_')+1:])}, nil
		}
	}
	return nil, nil
}

// bindTarget binds the arguments of a forked run. Of the options it takes those that say what is read, and those that are
// named; the others belong to the whole call.
func (r *run) bindTarget(ctx context.Context, given Params, alsoTakes ...string) error {
	if err := bind.CheckTarget(r.own.Action, copied(given), alsoTakes); err != nil {
		return err
	}
	return r.bind(ctx, copied(given), false)
}

// copied returns parameters that share nothing with these, since binding and resolving change them.
func copied(params Params) Params {
	own, _ := bind.Decode([]byte(label(params))) // it has just been encoded
	return own
}

// chooseInstance returns the call's instance. With each, it is the one to which the targets would go if called alone.
func (r *run) chooseInstance(ctx context.Context) (chosen *instance.Instance, err error) {
	for _, draft := range r.placed() {
		own, err := r.workspace.ChooseInstance(ctx, draft)
		switch {
		case err != nil:
			return nil, err
		case chosen == nil:
			chosen, r.own.Notices, r.own.Assumptions = own, draft.Notices, draft.Assumptions
		case own != chosen:
			return nil, fmt.Errorf("each has targets on the instances %q and %q, so nothing was done: make one call for "+
				"each, or give instance", chosen.Name, own.Name)
		}
	}
	return chosen, nil
}

// placed returns the drafts that say where the call goes: its targets, the read that lists them, or else its own.
// One that cannot be bound is left for its turn, which reports why.
func (r *run) placed() (drafts []*resolve.Draft) {
	add := func(action *catalog.Action, given Params) {
		if args, err := bind.Parse(action, copied(given)); err == nil {
			drafts = append(drafts, &resolve.Draft{Action: action, Args: args})
		}
	}
	switch own, each := r.own.Args, r.own.Args.Options.Each; {
	case each == nil || own.Options.Instance != "" || own.Options.WebURL != "" || len(r.engine.setup.Instances) == 1:
	case each.From == "":
		for _, target := range each.Targets[:min(len(each.Targets), maxReadTargets)] {
			add(r.own.Action, bind.Overlay(r.own.Action, own.Shared, target))
		}
	case own.Values[catalog.ProjectID] == nil && own.Values[catalog.GroupID] == nil && r.engine.catalog.Find(each.From) != nil:
		add(r.engine.catalog.Find(each.From), each.Params)
	}
	if drafts == nil {
		return []*resolve.Draft{&r.own}
	}
	return drafts
}
