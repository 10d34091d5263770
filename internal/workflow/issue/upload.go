package issue

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"sync"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/gitlab/weburl"
	"gitlab-mcp/internal/textutil"
	"gitlab-mcp/internal/workflow/compose"
)

// upload holds the parameters of project.download_upload.
type upload struct {
	Project  string `json:"project_id,omitempty"`
	Group    string `json:"group_id,omitempty"`
	Secret   string `json:"secret"`
	Filename string `json:"filename"`
}

func (u upload) params() engine.Params {
	scope := catalog.ProjectID
	if u.Group != "" {
		scope = catalog.GroupID
	}
	return engine.Params{scope: cmp.Or(u.Group, u.Project), "secret": u.Secret, "filename": u.Filename}
}

var uploadLink = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`([^\s"'<>()\[\]` + "`" + `]*)\buploads/([0-9a-f]{10,32})/([^\s"'<>()\[\]/?#` + "`" + `]+)`)
})

// findUploads returns the attachments on this GitLab that a text links to. A link that names no owner is the project's.
func findUploads(text string, base *url.URL, project string) (found []upload) {
	seen := map[upload]bool{}
	for _, match := range uploadLink().FindAllStringSubmatch(text, -1) {
		u := upload{Project: project, Secret: match[2], Filename: strings.TrimRight(match[3], ".,;:!")}
		if name, err := url.PathUnescape(u.Filename); err == nil {
			u.Filename = name
		}
		if u.locate(match[1], base) && u.Filename != "" && !seen[u] {
			found, seen[u] = append(found, u), true
		}
	}
	return found
}

// locate reads the owner from what stands before "uploads/", and reports whether it is on this GitLab.
func (u *upload) locate(prefix string, base *url.URL) bool {
	if strings.Trim(prefix, "./") == "" {
		return true
	}
	page, err := weburl.Parse(base, prefix+"uploads/"+u.Secret+"/file")
	if err != nil {
		return false
	}
	if page.Params["secret"] != "" && page.Project+page.Group != "" {
		u.Project, u.Group = page.Project, page.Group
	}
	return true
}

type uploadInput struct {
	Project string `json:"project_id" role:"project" help:"The project whose text has the link, unless the link names it."`
	Link    string `json:"link" required:"true" help:"As in the text: /uploads/<secret>/<name>, its Markdown, or a full URL."`
}

func readUpload(ctx context.Context, s *engine.Call, in uploadInput) (engine.Answer, error) {
	found := findUploads(in.Link, s.BaseURL(), in.Project)
	switch {
	case len(found) != 1:
		return engine.Answer{}, fmt.Errorf("link holds %s on %s: give one, such as /uploads/<secret>/<name>",
			textutil.Count(len(found), "upload"), s.BaseURL())
	case found[0].Project+found[0].Group == "":
		return engine.Answer{}, errors.New("the link does not name its project: give project_id")
	}
	content, err := s.Open(ctx, "project.download_upload", found[0].params())
	if err != nil {
		return engine.Answer{}, err
	}
	s.Notice("Read with %s, which takes save_to.", compose.Call(s, "project.download_upload", found[0].params()))
	return engine.Answer{File: content}, nil
}
