package resolve

import (
	"context"
	"fmt"
	"slices"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/textutil"
)

// skipMembers leaves out of a list of invited users those who are direct members already, whose role GitLab would change.
func (r *Resolver) skipMembers(ctx context.Context, d *Draft, param *catalog.Param) error {
	if err := r.lookUpNames(ctx, d, param); err != nil {
		return err
	}
	ids, _ := d.Args.Values[param.Name].([]any)
	if len(ids) == 0 {
		return nil
	}
	members, err := r.list(ctx, d, "member.list", bind.Values{"user_ids": ids})
	if err != nil {
		return fmt.Errorf("the members could not be read, so use member.add, which changes nobody's role: %w", err)
	}
	var skipped []string
	ids = slices.DeleteFunc(ids, func(id any) bool {
		member := where(members, "id", fmt.Sprint(id))
		if len(member) > 0 {
			skipped = append(skipped, fmt.Sprintf("%s (access_level %d)", member[0].Get("username").Str, member[0].Get("access_level").Int()))
		}
		return len(member) > 0
	})
	if len(skipped) == 0 {
		return nil
	}
	already := "Already a member, and left unchanged: " + textutil.List(skipped, ", ") + ". member.update changes a role"
	if len(ids) == 0 && d.Args.Values["email"] == nil {
		return fmt.Errorf("nobody was invited. %s", already)
	}
	d.Args.Values[param.Name] = ids
	if len(ids) == 0 {
		delete(d.Args.Values, param.Name)
	}
	d.Assume("%s.", already)
	return nil
}
