package mergerequest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/workflow/compose"
	"gitlab-mcp/internal/workflow/diffs"
)

const (
	lastReview = "last_review"
	shortSHA   = 7 // the fewest characters that name a head
)

// version is a merge request's diff as of one push. A list of them has the newest first, and no files.
type version struct {
	ID        int64         `json:"id"`
	Head      string        `json:"head_commit_sha"`
	Base      string        `json:"base_commit_sha"`
	PatchID   string        `json:"patch_id_sha"`
	State     string        `json:"state"`
	CreatedAt time.Time     `json:"created_at"`
	Files     []*diffs.File `json:"diffs"`
}

func (c client) versions(ctx context.Context) ([]version, error) {
	return listAll[version](ctx, c, "merge_request.versions")
}

// versionAt returns the version that was the newest at a time, or else the first of all.
func versionAt(versions []version, moment time.Time) version {
	if i := slices.IndexFunc(versions, func(v version) bool { return !v.CreatedAt.After(moment) }); i >= 0 {
		return versions[i]
	}
	return versions[len(versions)-1]
}

func (c client) readFiles(ctx context.Context, v *version) error {
	err := c.do(ctx, "merge_request.get_version", engine.Params{"version_id": v.ID}, v)
	v.Files = diffs.Present(v.Files)
	if err == nil && v.State == "without_files" {
		return fmt.Errorf("GitLab no longer keeps the files of version %d: give repository.compare its head, %s", v.ID, render.Cell(v.Head))
	}
	return err
}

// readAddress takes the versions that a pasted page compares.
func (in *diffInput) readAddress(s *engine.Call) {
	address, err := url.Parse(s.Options().WebURL)
	if err != nil {
		return
	}
	query := address.Query()
	id, _ := strconv.ParseInt(query.Get("diff_id"), 10, 64) // without one, the latest is meant
	in.Version, in.Since = cmp.Or(in.Version, id), cmp.Or(in.Since, query.Get("start_sha"))
	if commit := query.Get("commit_id"); commit != "" {
		s.Notice("The page shows only the commit %s, and this is the whole diff: commit.diff shows that one.", compose.Line(commit, 64))
	}
}

// diffVersions reads an earlier version, or what changed between two. It pins both in the input, for the next page.
func (c client) diffVersions(ctx context.Context, in *diffInput) (*diffPart, error) {
	if in.Version == 0 {
		mr, err := c.current(ctx, nil)
		if err != nil {
			return nil, err
		}
		c.noteLag(mr)
	}
	versions, err := c.versions(ctx)
	if err != nil {
		return nil, err
	}
	at := slices.IndexFunc(versions, func(v version) bool { return in.Version == 0 || v.ID == in.Version })
	if at < 0 {
		return nil, fmt.Errorf("it has no version %d. %s", in.Version, nameVersions(versions))
	}
	to := versions[at]
	in.Version = to.ID
	if at > 0 {
		c.Notice("This is an earlier version, so its lines may not be those that comments take. The head is %s.", render.Cell(versions[0].Head))
	}
	if in.Since == "" {
		if err := c.readFiles(ctx, &to); err != nil {
			return nil, err
		}
		part := &diffPart{diffView: diffView{HeadSHA: to.Head, Overflow: to.State == "overflow"}, scope: fmt.Sprintf(", version %d", to.ID)}
		return part, c.fill(ctx, part, in.Selection, to.Files, to.Base)
	}
	from, err := c.findVersion(ctx, versions, in.Since)
	if err != nil {
		return nil, err
	}
	if from.ID > to.ID && from.Head != to.Head {
		return nil, fmt.Errorf("since is version %d, which is later than version %d: swap them", from.ID, to.ID)
	}
	in.Since = strconv.FormatInt(from.ID, 10)
	return c.diffBetween(ctx, in.Selection, from, to)
}

func (c client) diffBetween(ctx context.Context, chosen diffs.Selection, from, to version) (*diffPart, error) {
	part := &diffPart{
		diffView: diffView{HeadSHA: to.Head, SinceSHA: from.Head},
		scope:    fmt.Sprintf(", since %s (version %d)", render.Cell(from.Head), from.ID),
		columns:  "line in that version, new line. Comment by the new line only",
	}
	switch {
	case from.Head == to.Head:
		part.scope += ", with no push after it"
		return part, nil
	case from.Base == to.Base:
		var compared diffs.Comparison
		params := engine.Params{catalog.ProjectID: c.Project, "from": from.Head, "to": to.Head, "straight": true}
		if err := c.Do(ctx, "repository.compare", params, &compared); err != nil {
			return nil, err
		}
		part.Overflow = compared.Cut
		return part, c.fill(ctx, part, chosen, diffs.Present(compared.Files), from.Head)
	}
	// Comparing the heads would show the target's work too.
	part.scope += ", without what came from the target branch"
	if from.PatchID != "" && from.PatchID == to.PatchID {
		part.scope += " (it was only rebased)"
		return part, nil
	}
	var fromErr, toErr error
	compose.Together(func() { fromErr = c.readFiles(ctx, &from) }, func() { toErr = c.readFiles(ctx, &to) })
	if err := cmp.Or(fromErr, toErr); err != nil {
		return nil, err
	}
	files, unknown := diffs.Between(from.Files, to.Files)
	if len(unknown) > 0 {
		c.Notice("These may have changed too, but GitLab gives no lines to compare: %s.", compose.Line(strings.Join(unknown, ", "), 1000))
	}
	part.Overflow = from.State == "overflow" || to.State == "overflow"
	return part, c.fill(ctx, part, chosen, files, to.Base)
}

// fill gives the part the chosen files. Those that GitLab withheld are worked out against base.
func (c client) fill(ctx context.Context, part *diffPart, chosen diffs.Selection, all []*diffs.File, base string) error {
	files, err := chosen.Choose(c.Call, all)
	if err != nil {
		return err
	}
	part.TotalFiles, part.rest = len(files), files[chosen.SkipFiles:]
	chosen.Rebuild(ctx, c.Call, part.rest,
		diffs.Revision{Project: c.Project, Ref: base}, diffs.Revision{Project: c.Project, Ref: part.HeadSHA})
	return nil
}

func (c client) findVersion(ctx context.Context, versions []version, since string) (version, error) {
	since = strings.ToLower(strings.TrimSpace(since))
	if strings.HasSuffix(strings.NewReplacer(" ", "_", "-", "_").Replace(since), lastReview) {
		moment, err := c.lastReviewed(ctx)
		return versionAt(versions, moment), err
	}
	i := slices.IndexFunc(versions, func(v version) bool { return strconv.FormatInt(v.ID, 10) == since })
	if i < 0 && len(since) >= shortSHA {
		i = slices.IndexFunc(versions, func(v version) bool { return strings.HasPrefix(v.Head, since) })
	}
	if i < 0 {
		return version{}, fmt.Errorf("since is %.64q, which is not %s, a version's id or a version's head. %s", since, lastReview, nameVersions(versions))
	}
	return versions[i], nil
}

func nameVersions(versions []version) string {
	const most = 10
	if len(versions) == 0 {
		return "GitLab has not prepared any version yet"
	}
	return "The latest versions are " + strings.Join(compose.Map(versions[:min(len(versions), most)], func(v version) string {
		return fmt.Sprintf("%d (%.8s, %s)", v.ID, render.Cell(v.Head), v.CreatedAt.Format(time.DateOnly))
	}), ", ")
}

// lastReviewed returns the time of the user's newest comment or verdict, because no reply names the reviewed commit.
func (c client) lastReviewed(ctx context.Context) (last time.Time, err error) {
	var me user
	var all []discussion
	var meErr error
	compose.Together(
		func() { me, meErr = c.me(ctx) },
		func() { all, err = listAll[discussion](ctx, c, "merge_request.discussions") },
	)
	if err := cmp.Or(meErr, err); err != nil {
		return last, err
	}
	last = lastNote(all, me, func(n note) bool {
		return !n.System || slices.Contains([]string{approvalNote, "left review comments", "requested changes"}, n.Body)
	})
	if last.IsZero() {
		return last, errors.New("you have not commented on, approved or reviewed this merge request: leave out since to read all of it")
	}
	c.Notice("Your last comment or verdict was at %s.", last.Format(time.RFC3339))
	return last, nil
}

const approvalNote = "approved this merge request"

// lastNote returns the time of a user's newest note that counts, or the zero time.
func lastNote(all []discussion, author user, counts func(note) bool) (last time.Time) {
	for _, d := range all {
		for _, n := range d.Notes {
			if created, err := time.Parse(time.RFC3339, n.CreatedAt); err == nil && n.Author.ID == author.ID && counts(n) && created.After(last) {
				last = created
			}
		}
	}
	return last
}
