package resolve

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"time"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/instance"
)

// Translate replaces what people say by what GitLab takes, as each parameter's role directs.
func (r *Resolver) Translate(ctx context.Context, d *Draft) error {
	for i := range d.Action.Params {
		param := &d.Action.Params[i]
		translate := adapterFor(param)
		if translate == nil {
			translate = (*Resolver).lookUpNames
		}
		err := translate(r, ctx, d, param)
		if fault, ok := errors.AsType[*bind.InvalidError](err); ok {
			return invalid("%s: %w", param.Name, fault.Cause)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", param.Name, err)
		}
	}
	return nil
}

func (r *Resolver) lookUpNames(ctx context.Context, d *Draft, param *catalog.Param) (err error) {
	value := d.Args.Values[param.Name]
	if value == nil {
		return nil
	}
	sent := *param
	if d.Route != nil && d.Route.Field(param.Name).Type == catalog.Integer {
		sent.Type = catalog.Integer
	}
	d.Args.Values[param.Name], err = r.resolveNames(ctx, d, &sent, value)
	return err
}

// resolveNames returns the value with every name in it looked up and every date checked, at any depth.
func (r *Resolver) resolveNames(ctx context.Context, d *Draft, param *catalog.Param, value any) (_ any, err error) {
	switch v := value.(type) {
	case []any:
		item := *cmp.Or(param.Items, &catalog.Param{Type: catalog.String})
		item.Role = cmp.Or(item.Role, param.Role)
		for i := 0; i < len(v) && err == nil; i++ {
			v[i], err = r.resolveNames(ctx, d, &item, v[i])
			if id, ok := v[i].(json.Number); ok && item.Role == catalog.RoleUser && item.Type == catalog.String {
				v[i] = id.String()
			}
		}
	case map[string]any:
		for name, member := range v {
			if property := param.Property(name); property != nil && err == nil {
				v[name], err = r.resolveNames(ctx, d, property, member)
			}
		}
	case string:
		switch {
		case param.Format != "":
			return d.checkDate(param, v, time.Now())
		case param.Quirks().ByName != nil:
			return r.idByName(ctx, d, param.Quirks().ByName, v)
		case param.Name == catalog.MergeRequestIID && param.Type == catalog.Integer:
			return r.mergeRequestOf(ctx, d, v)
		case param.Quirks().Adapter == catalog.AdaptWholeSHA:
			return r.wholeSHA(ctx, d, v)
		case param.Quirks().Adapter == catalog.AdaptListedEscaped:
			return url.PathUnescape(v)
		case d.Action.Effect == catalog.Read && bind.IsFilterWord(v):
		case (param.Role == catalog.RoleUser || param.Role == catalog.RoleUsername) && param.Type == catalog.String &&
			strings.Contains(v, ","):
			return r.resolveEach(ctx, d, param, v)
		case param.Role == catalog.RoleUsername:
			return r.username(ctx, v)
		case param.Role == catalog.RoleUser && strings.EqualFold(v, "none"):
			return json.Number("0"), nil // nobody; a user of that name is @none
		case param.Role == catalog.RoleUser:
			return r.userID(ctx, v)
		case param.Role.TakesNames() && param.Type == catalog.Integer && isPath(v):
			place, err := r.Connection.LookUp(ctx, instance.CollectionOf(param, false), v)
			return json.Number(strconv.FormatInt(place.ID, 10)), err
		}
	}
	return value, err
}

// resolveEach looks up the people in a list that GitLab takes as text with commas.
func (r *Resolver) resolveEach(ctx context.Context, d *Draft, param *catalog.Param, list string) (string, error) {
	people := strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ' ' })
	for i, name := range people {
		if !isPath(name) {
			continue // an id
		}
		found, err := r.resolveNames(ctx, d, param, name)
		if err != nil {
			return "", err
		}
		people[i] = fmt.Sprint(found)
	}
	return strings.Join(people, ","), nil
}

type user struct {
	ID       json.Number `json:"id"`
	Username string      `json:"username"`
}

func (r *Resolver) userID(ctx context.Context, name string) (_ any, err error) {
	name = strings.TrimPrefix(name, "@")
	if strings.EqualFold(name, "me") {
		var me user
		err = r.Reads.Do(ctx, "user.current", nil, &me)
		return me.ID, err
	}
	var users []user
	if name != "" {
		if err := r.Reads.Do(ctx, "user.list", bind.Values{"username": name}, &users); err != nil {
			return nil, err
		}
	}
	for _, found := range users {
		if strings.EqualFold(found.Username, name) {
			return found.ID, nil
		}
	}
	return nil, fmt.Errorf("no user is named %.80q, so nothing was changed: find the username with user.list and search", name)
}

func (r *Resolver) username(ctx context.Context, name string) (string, error) {
	name = strings.TrimPrefix(strings.TrimSpace(name), "@")
	if !strings.EqualFold(name, "me") {
		return name, nil
	}
	var me user
	err := r.Reads.Do(ctx, "user.current", nil, &me)
	return me.Username, err
}
