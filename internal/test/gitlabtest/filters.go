package gitlabtest

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// listScope is the scope parameter. Instance-wide lists default to the user's own.
func listScope(c *call, extra ...string) string {
	scope := c.oneOf("scope", append(extra, "created_by_me", "assigned_to_me", "all")...)
	if c.project == nil && c.group == nil {
		return cmp.Or(scope, "created_by_me")
	}
	return scope
}

// selectIssuables applies the filters and the order that issues and merge requests share.
func selectIssuables[T interface{ issuable() *Issuable }](c *call, items []T, scope string) []T {
	byUpdate, ascending := c.text("order_by") == "updated_at", c.oneOf("sort", "asc", "desc") == "asc"
	items = filter(items, func(item T) bool {
		it := item.issuable()
		return (scope != "created_by_me" || it.Author == c.user) &&
			(scope != "assigned_to_me" || slices.Contains(it.Assignees, c.user)) &&
			it.passes(c.params) && !it.excludedBy(c.object("not"))
	})
	slices.SortStableFunc(items, func(a, b T) int {
		if byUpdate {
			return a.issuable().UpdatedAt.Compare(b.issuable().UpdatedAt)
		}
		return a.issuable().CreatedAt.Compare(b.issuable().CreatedAt)
	})
	if !ascending {
		slices.Reverse(items)
	}
	return items
}

func (it *Issuable) passes(p params) bool {
	var milestone []string
	if it.Milestone != nil {
		milestone = []string{it.Milestone.Title}
	}
	iids := p.numbers("iids")
	return (p.text("state") == "all" || p.allows("state", it.State)) &&
		hasAll(it.Labels, p.list("labels")) && hasAll(milestone, p.list("milestone")) &&
		p.allowsPeople("author", it.Author) && p.allowsPeople("assignee", it.Assignees...) &&
		(len(iids) == 0 || slices.Contains(iids, it.IID)) && it.mentions(p.text("search")) &&
		p.within("created_after", "created_before", it.CreatedAt) && p.within("updated_after", "updated_before", it.UpdatedAt)
}

func (it *Issuable) excludedBy(not params) bool {
	for name, value := range not.values {
		if it.passes(params{map[string]any{name: value}, not.parent}) {
			return true
		}
	}
	return false
}

func (it *Issuable) mentions(search string) bool {
	return !slices.ContainsFunc(strings.Fields(search), func(word string) bool {
		return !containsFold(it.Title+"\n"+it.Description, word)
	})
}

// allowsPeople applies the filters <role>_id and <role>_username.
func (p params) allowsPeople(role string, users ...*User) bool {
	return hasAll(convert(users, func(u *User) string { return strconv.Itoa(u.ID) }), p.list(role+"_id")) &&
		hasAll(convert(users, func(u *User) string { return u.Username }), p.list(role+"_username"))
}

// hasAll understands the filter values None and Any.
func hasAll(have, wanted []string) bool {
	switch strings.ToLower(strings.Join(wanted, ",")) {
	case "none":
		return len(have) == 0
	case "any":
		return len(have) > 0
	}
	return len(without(wanted, have...)) == 0
}
