package repository

import (
	"cmp"
	"context"
	"crypto/rand"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
)

const maxBranchPages = 200

type mergedInput struct {
	Project string `json:"project_id" required:"true" role:"project"`
	Search  string `json:"search" help:"Part of the name; ^ and $ anchor it."`
}

type branch struct {
	Name      string `json:"name"`
	Merged    bool   `json:"merged"`
	Protected bool   `json:"protected"`
	Default   bool   `json:"default"`
	Commit    commit `json:"commit"`
	WebURL    string `json:"web_url"`
}

type commit struct {
	ID            string `json:"id"`
	ShortID       string `json:"short_id"`
	Title         string `json:"title"`
	AuthorName    string `json:"author_name"`
	CommittedDate string `json:"committed_date"`
	WebURL        string `json:"web_url"`
}

// uncached returns a pattern that matches the same branches, and that GitLab has not seen. It keeps a list of branches for 30
// seconds for each set of declared parameters.
func uncached(pattern string) string { return cmp.Or(pattern, ".") + "|" + rand.Text() }

type listInput struct {
	Regex string `json:"regex"`
}

func freshBranches(ctx context.Context, _ *engine.Call, in listInput, send engine.Send) (engine.Answer, error) {
	return engine.Answer{}, send(ctx, engine.Params{"regex": uncached(in.Regex)}, nil)
}

// mergedBranches lists the merged branches. It reads every page, because GitLab has no filter for merged branches.
func mergedBranches(ctx context.Context, s *engine.Call, in mergedInput) (engine.Answer, error) {
	merged, options, all := []branch{}, s.Options(), uncached("")
	for page, seen, more := 1, 0, true; more; page++ {
		if page > maxBranchPages {
			s.Notice("Incomplete: only the first %d branches were checked. Narrow them with search.", seen)
			break
		}
		var branches []branch
		var err error
		more, err = s.All(ctx, "branch.list", engine.Params{
			catalog.ProjectID: in.Project, "search": in.Search, "regex": all, "page": page, "per_page": 100, catalog.OptionMaxItems: nil,
		}, &branches)
		if err != nil {
			return engine.Answer{}, err
		}
		seen += len(branches)
		for _, b := range branches {
			if b.Merged && !b.Default {
				merged = append(merged, b)
			}
		}
		if end := options.Offset + options.MaxItems; options.MaxItems > 0 && len(merged) > end {
			return engine.Answer{Data: merged[:end], Next: engine.Params{catalog.OptionOffset: end}}, nil
		}
	}
	return engine.Answer{Data: merged}, nil
}
