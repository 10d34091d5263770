package check

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/textutil"
)

// maxValueShown bounds each value in a notice.
const maxValueShown = 300

// fact is JSON that is known about a write, or why it is not known.
type fact struct {
	data json.RawMessage
	err  error
}

var errNoReply = errors.New("the write has no reply")

// facts answers the paths in conditions and texts. It makes each read once, when it is first needed.
type facts struct {
	*Write
	known map[string]fact
}

func isNotFound(err error) bool {
	failure, ok := errors.AsType[*gitlab.Error](err)
	return ok && failure.Kind == gitlab.NotFound
}

func (f facts) set(name string, value any) {
	f.known[name] = fact{data: json.RawMessage(encode(value))}
}

func (f facts) fact(ctx context.Context, name string) fact {
	found, isKnown := f.known[name]
	if !isKnown {
		f.known[name] = fact{err: fmt.Errorf("the read %s needs itself", name)}
		found.data, found.err = f.read(ctx, name)
		f.known[name] = found
	}
	return found
}

func (f facts) read(ctx context.Context, name string) (data json.RawMessage, err error) {
	read := catalog.CheckRead{Action: f.Action.ReadBack}
	for _, declared := range checksOf(f.Action).Reads {
		if declared.Name == name {
			read = declared
		}
	}
	params, err := f.params(ctx, f.Catalog.Find(read.Action), read.Params, false)
	if err == nil {
		err = f.Reads.Do(ctx, read.Action, params, &data)
	}
	return data, err
}

// params returns the write's identifiers for another action, with a declared object laid over them. A path that has no
// value is an error, or with optional is left out where the action can do without it.
func (f facts) params(ctx context.Context, other *catalog.Action, declared string, optional bool) (bind.Values, error) {
	params := bind.Identifiers(f.Route, f.Args.Values, other)
	own, _ := decode([]byte(declared)).(map[string]any)
	if own[catalog.ProjectID] != nil || own[catalog.GroupID] != nil {
		delete(params, catalog.ProjectID)
		delete(params, catalog.GroupID)
	}
	for param, value := range own {
		if text, _ := value.(string); strings.HasPrefix(text, "${") {
			found, err := f.value(ctx, strings.Trim(text, "${}"))
			if optional && found.String() == "" && !slices.Contains(other.RequiredNames(), param) {
				continue
			}
			if err != nil || found.Type == gjson.Null {
				return nil, errors.Join(fmt.Errorf("%s is not known", text), err)
			}
			value = decode([]byte(found.Raw))
		}
		params[param] = value
	}
	return params, nil
}

// value returns what is at a path. An object that was not found has no values.
func (f facts) value(ctx context.Context, path string) (gjson.Result, error) {
	if whole, part, isDifference := strings.Cut(path, " - "); isDifference {
		from, err := f.value(ctx, whole)
		less, lessErr := f.value(ctx, part)
		left := slices.DeleteFunc(itemTexts(from), func(item string) bool { return slices.Contains(itemTexts(less), item) })
		return gjson.Parse("[" + strings.Join(left, ",") + "]"), errors.Join(err, lessErr)
	}
	name, below, _ := strings.Cut(path, ".")
	switch found := f.fact(ctx, name); {
	case isNotFound(found.err):
		return gjson.Result{}, nil
	case below == "":
		return gjson.ParseBytes(found.data), found.err
	default:
		return gjson.GetBytes(found.data, below), found.err
	}
}

func itemTexts(list gjson.Result) (texts []string) {
	for _, item := range list.Array() {
		texts = append(texts, encode(decode([]byte(item.Raw)))) // however it was escaped
	}
	return texts
}

// hold reports whether all the conditions do. It stops at the first that does not, so that later ones cost no read.
func (f facts) hold(ctx context.Context, conditions []catalog.Condition) (bool, error) {
	for _, condition := range conditions {
		if holds, err := f.holds(ctx, condition); err != nil || !holds {
			return false, err
		}
	}
	return true, nil
}

func (f facts) holds(ctx context.Context, c catalog.Condition) (bool, error) {
	left, err := f.value(ctx, c.Path)
	right := gjson.Result{Type: gjson.String, Str: c.Value}
	switch {
	case err != nil:
	case strings.HasPrefix(c.Value, "${"):
		right, err = f.value(ctx, strings.Trim(c.Value, "${}"))
	case gjson.Valid(c.Value):
		right = gjson.Parse(c.Value)
	}
	switch c.Op {
	case "", "!":
		return empty(decode([]byte(left.Raw))) == (c.Op == "!"), err
	case "==", "!=":
		return (left.Exists() && left.Type == right.Type && left.String() == right.String()) == (c.Op == "=="), err
	case "<":
		return left.Less(right, true), err
	}
	matched, _ := regexp.MatchString(c.Value, left.String()) // the generator has compiled it
	return matched == (c.Op == "~"), err
}

// fill puts the values into a text. Each is JSON, so that GitLab's words stay apart from ours.
func (f facts) fill(ctx context.Context, text string) (_ string, err error) {
	text = catalog.ReplaceFacts(text, func(path string) string {
		value, failed := f.value(ctx, path)
		err = errors.Join(err, failed)
		return show(decode([]byte(value.Raw)))
	})
	return text, err
}

func show(value any) string {
	if value == nil {
		return "none"
	}
	return textutil.Clip(encode(value), maxValueShown)
}
