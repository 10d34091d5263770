package check

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/local/journal"
)

// Undoer turns the inverses of one entry, newest first, into the calls that are still safe to make.
type Undoer struct {
	Catalog *catalog.Catalog
	// expected holds, by object and parameter, the fingerprint that an inverse which comes earlier will leave.
	expected map[string]string
}

// Current reads the object that an inverse is about to change. It is nil if the inverse needs no read.
func (u *Undoer) Current(ctx context.Context, reads Reader, inverse *journal.Inverse) (current json.RawMessage, err error) {
	read := u.Catalog.Find(inverse.Read)
	if read == nil {
		return nil, nil
	}
	params := maps.Clone(inverse.Params)
	maps.DeleteFunc(params, func(name string, _ any) bool { return read.Param(name) == nil })
	if err := reads.Do(ctx, read.ID, params, &current); isNotFound(err) {
		return nil, fmt.Errorf("it no longer exists, or was renamed: %w", err)
	} else if err != nil {
		return nil, err
	}
	return current, nil
}

// Params returns the parameters of an inverse's call, or nil if there is nothing to send, and names what is left alone.
func (u *Undoer) Params(inverse *journal.Inverse, current json.RawMessage) (params bind.Values, left []string) {
	params = maps.Clone(inverse.Params)
	var changed []string
	for _, watched := range inverse.Watch {
		if FieldFingerprint(current, watched.Name) != watched.After {
			changed = append(changed, watched.Name)
		}
	}
	if changed != nil {
		return nil, []string{"Left alone, because its " + strings.Join(changed, " and ") + " changed since."}
	}
	if inverse.Restore == nil {
		return params, nil
	}
	if u.expected == nil {
		u.expected = map[string]string{}
	}
	action, restored := u.Catalog.Find(inverse.Action), false
	route, _ := bind.Route(action, withRequired(action, params))
	for _, value := range inverse.Restore {
		held, shown := Value(action, route, value.Name, current)
		before, key := decode(value.Before), encode([]any{inverse.Action, inverse.Params, value.Name})
		now, planned := u.expected[key]
		if !planned && !shown {
			left = append(left, value.Name+" was left alone, because it changed since, or GitLab no longer shows it.")
			continue
		}
		if !planned {
			now = Fingerprint(held)
		}
		switch now {
		case value.After:
			params[value.Name], u.expected[key], restored = before, Fingerprint(before), true
		case Fingerprint(before):
			left = append(left, value.Name+" is already as it was.")
		default:
			left = append(left, fmt.Sprintf("%s was left alone, because it changed since: it is now %s.", value.Name, excerpt(inWords(held))))
		}
	}
	if !restored {
		return nil, left
	}
	for _, name := range action.RequiredNames() {
		if _, given := params[name]; !given {
			params[name], _ = Value(action, route, name, current)
		}
	}
	return params, left
}
