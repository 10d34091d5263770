package engine

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
)

// translate replaces what people say by what GitLab takes, as each parameter's role directs.
func (s *Session) translate(ctx context.Context, j *job) error {
	values := j.args.Values
	for _, param := range j.action.Params {
		value := values[param.Name]
		var err error
		switch {
		case value == nil && param.Role == catalog.RoleResent:
			err = s.resend(ctx, j, &param)
		case value == nil:
		case param.OlderName != "":
			if _, given := values[param.OlderName]; !given && j.action.Param(param.OlderName) != nil {
				values[param.OlderName] = value
			}
		case param.Role == catalog.RolePageTitle:
			values[param.Name] = inFolderOf(values["slug"], value)
		case param.Role == catalog.RoleDraft:
			err = s.markDraft(ctx, j, value == true)
		default:
			if j.route != nil && j.route.Field(param.Name).Type == catalog.Integer {
				param.Type = catalog.Integer
			}
			values[param.Name], err = s.resolveNames(ctx, &param, value, j.action.Effect == catalog.Read)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", param.Name, err)
		}
	}
	return nil
}

// resolveNames returns the value with every name in it looked up, at any depth.
func (s *Session) resolveNames(ctx context.Context, param *catalog.Param, value any, filter bool) (_ any, err error) {
	switch v := value.(type) {
	case []any:
		item := *cmp.Or(param.Items, &catalog.Param{Type: catalog.String})
		item.Role = cmp.Or(item.Role, param.Role)
		for i := 0; i < len(v) && err == nil; i++ {
			v[i], err = s.resolveNames(ctx, &item, v[i], filter)
			if id, ok := v[i].(json.Number); ok && item.Role == catalog.RoleUser && item.Type == catalog.String {
				v[i] = id.String()
			}
		}
	case map[string]any:
		for name, member := range v {
			if property := param.Property(name); property != nil && err == nil {
				v[name], err = s.resolveNames(ctx, property, member, filter)
			}
		}
	case string:
		switch {
		case filter && bind.IsFilterWord(v):
		case (param.Role == catalog.RoleUser || param.Role == catalog.RoleUsername) && param.Type == catalog.String &&
			strings.Contains(v, ","):
			return s.resolveEach(ctx, param, v, filter)
		case param.Role == catalog.RoleUsername:
			return s.username(ctx, v)
		case param.Role == catalog.RoleUser && strings.EqualFold(v, "none"):
			return json.Number("0"), nil // nobody; a user of that name is @none
		case param.Role == catalog.RoleUser:
			return s.userID(ctx, v)
		case param.Role.TakesNames() && param.Type == catalog.Integer && isPath(v):
			return s.ownerID(ctx, param.Role, v)
		}
	}
	return value, err
}

// resolveEach looks up the people in a list that GitLab takes as text with commas.
func (s *Session) resolveEach(ctx context.Context, param *catalog.Param, list string, filter bool) (string, error) {
	people := strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ' ' })
	for i, name := range people {
		if !isPath(name) {
			continue // an id
		}
		found, err := s.resolveNames(ctx, param, name, filter)
		if err != nil {
			return "", err
		}
		people[i] = fmt.Sprint(found)
	}
	return strings.Join(people, ","), nil
}

// ownerID looks up a project or namespace. Like the policy's own lookups it is not judged; the call that needs it is.
func (s *Session) ownerID(ctx context.Context, role catalog.Role, path string) (json.Number, error) {
	collection := "/namespaces/"
	if role == catalog.RoleProject {
		collection = "/projects/"
	}
	found, err := lookup{s}.get(ctx, collection, path)
	return json.Number(strconv.FormatInt(found.ID, 10)), err
}

type user struct {
	ID       json.Number `json:"id"`
	Username string      `json:"username"`
}

func (s *Session) userID(ctx context.Context, name string) (_ any, err error) {
	if name = strings.TrimPrefix(name, "@"); strings.EqualFold(name, "me") {
		var me user
		err = s.Do(ctx, "user.current", nil, &me)
		return me.ID, err
	}
	var users []user
	if name != "" {
		if err := s.Do(ctx, "user.list", Params{"username": name}, &users); err != nil {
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

func (s *Session) username(ctx context.Context, name string) (string, error) {
	if name = strings.TrimPrefix(strings.TrimSpace(name), "@"); !strings.EqualFold(name, "me") {
		return name, nil
	}
	var me user
	err := s.Do(ctx, "user.current", nil, &me)
	return me.Username, err
}

// inFolderOf keeps a renamed page in its folder, which some versions of GitLab do not.
func inFolderOf(slug, title any) string {
	path, _ := bind.Text(slug)
	text, _ := bind.Text(title)
	if strings.Contains(text, "/") {
		return text
	}
	return path[:strings.LastIndexByte(path, '/')+1] + text
}

// resend gives an object parameter its current value, unless that is only a blank of nulls.
func (s *Session) resend(ctx context.Context, j *job, param *catalog.Param) error {
	var current json.RawMessage
	if err := s.Do(ctx, j.action.ReadBack, s.identifiers(j, j.action.ReadBack), &current); err != nil {
		return err
	}
	object, err := bind.Decode([]byte(gjson.GetBytes(current, param.Name).Raw))
	if err != nil {
		return err
	}
	maps.DeleteFunc(object, func(_ string, member any) bool { return member == nil })
	lacks := func(member catalog.Param) bool { return member.Required && object[member.Name] == nil }
	if len(object) > 0 && !slices.ContainsFunc(param.Properties, lacks) {
		j.args.Values[param.Name] = object
	}
	return nil
}

var draftPrefix = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(\s*(draft:|\[draft\]|\(draft\)))+\s*`)
})

func (s *Session) markDraft(ctx context.Context, j *job, draft bool) error {
	title, _ := j.args.Values["title"].(string)
	if title == "" {
		var current struct {
			Title string `json:"title"`
		}
		if err := s.Do(ctx, j.action.ReadBack, s.identifiers(j, j.action.ReadBack), &current); err != nil {
			return err
		}
		if title = current.Title; title == "" {
			return errors.New("the current title could not be read: give title too")
		}
	}
	if marked := draftPrefix().MatchString(title); draft && !marked {
		title = "Draft: " + title
	} else if !draft {
		title = draftPrefix().ReplaceAllString(title, "")
	}
	j.args.Values["title"] = title
	return nil
}
