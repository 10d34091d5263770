package call

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"

	"gitlab-mcp/internal/bind"
	"gitlab-mcp/internal/catalog"
)

// translate replaces what people say by what GitLab takes: usernames by ids, and draft by a title prefix.
func (s *Session) translate(ctx context.Context, j *job) error {
	values := j.args.Values
	for i := range j.action.Params {
		param := &j.action.Params[i]
		value := values[param.Name]
		var err error
		switch {
		case value == nil:
		case param.Role == catalog.RoleUser:
			values[param.Name], err = s.userIDs(ctx, value, j.action.Effect == catalog.Read)
		case param.Role == catalog.RoleDraft:
			err = s.markDraft(ctx, j, value == true)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", param.Name, err)
		}
	}
	return nil
}

type user struct {
	ID       json.Number `json:"id"`
	Username string      `json:"username"`
}

func (s *Session) userIDs(ctx context.Context, value any, filter bool) (_ any, err error) {
	if list, ok := value.([]any); ok {
		for i := range list {
			if list[i], err = s.userIDs(ctx, list[i], filter); err != nil {
				return nil, err
			}
		}
		return list, nil
	}
	name, ok := value.(string)
	if !ok || filter && bind.IsFilterWord(name) {
		return value, nil
	}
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
