package gitlabtest

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"
)

type release struct {
	TagName     string       `json:"tag_name"`
	Name        string       `json:"name"`
	Description string       `json:"description"`
	CreatedAt   time.Time    `json:"created_at"`
	ReleasedAt  time.Time    `json:"released_at"`
	Author      *User        `json:"author"`
	Commit      *Commit      `json:"commit"`
	Milestones  []*Milestone `json:"milestones,omitempty"`
	Evidences   []evidence   `json:"evidences"`
	Links       fields       `json:"_links"`
}

type evidence struct {
	SHA         string    `json:"sha"`
	FilePath    string    `json:"filepath"`
	CollectedAt time.Time `json:"collected_at"`
}

// AddRelease releases an existing tag.
func (p *Project) AddRelease(author *User, tagName, description string) {
	defer p.server.lock()()
	p.addRelease(author, tagName).Description = description
}

func (p *Project) addRelease(author *User, tagName string) *release {
	now, page := p.server.now(), p.WebURL+"/-/releases/"+url.PathEscape(tagName)
	r := &release{
		TagName: tagName, Name: tagName, CreatedAt: now, ReleasedAt: now, Author: author, Commit: p.needRef("Tag", tagName),
		Evidences: []evidence{{digest("evidence", tagName), page + "/evidences/1.json", now}}, Links: fields{"self": page, "edit_url": page + "/edit"},
	}
	for _, list := range []string{"closed_issues", "opened_issues", "closed_merge_requests", "merged_merge_requests", "opened_merge_requests"} {
		state, kind, _ := strings.Cut(list, "_")
		r.Links[list+"_url"] = p.WebURL + "/-/" + kind + "?release_tag=" + url.QueryEscape(tagName) + "&scope=all&state=" + state
	}
	p.releases = append(p.releases, r)
	return r
}

func (c *call) release() *release {
	r := find(c.project.releases, func(r *release) bool { return r.TagName == c.path["tag"] })
	if r == nil {
		halt(notFoundCapital())
	}
	return r
}

func releaseRoutes() []route {
	const releases = " /projects/:id/releases"
	return []route{
		on("GET"+releases, Anyone, func(c *call) reply { return page(c, reversed(c.project.releases)) }),
		on("POST"+releases, Developer, createRelease),
		on("GET"+releases+"/permalink/latest", Anyone, func(c *call) reply {
			if len(c.project.releases) == 0 {
				return notFoundCapital()
			}
			latest := reversed(c.project.releases)[0]
			c.header.Set("Location", apiRoot+"/projects/"+url.PathEscape(c.path["id"])+"/releases/"+url.PathEscape(latest.TagName))
			return reply{status: http.StatusFound}
		}),
		on("GET"+releases+"/:tag", Anyone, func(c *call) reply { return success(c.release()) }),
		on("PUT"+releases+"/:tag", Developer, func(c *call) reply { return success(c.release().edit(c)) }),
		on("DELETE"+releases+"/:tag", Developer, func(c *call) reply {
			r := c.release()
			c.project.releases = without(c.project.releases, r)
			return success(r)
		}),
	}
}

func createRelease(c *call) reply {
	c.require("tag_name")
	p, name := c.project, c.text("tag_name")
	if find(p.releases, func(r *release) bool { return r.TagName == name }) != nil {
		return message(http.StatusConflict, "Release already exists")
	}
	releaseMilestones(c)
	if p.findTag(name) == nil {
		target := p.resolve(c.text("ref"))
		if target == nil {
			return message(http.StatusUnprocessableEntity, "Ref is not specified")
		}
		p.addTag(name, c.text("tag_message"), target)
	}
	return created(p.addRelease(c.user, name).edit(c))
}

// releaseMilestones splits titles at commas, even inside an array. It reads ids only from an array.
func releaseMilestones(c *call) []*Milestone {
	titles, ids := c.list("milestones"), []int{}
	if _, isArray := c.values["milestone_ids"].([]any); isArray {
		ids = c.numbers("milestone_ids")
	}
	found := filter(c.project.milestones, func(m *Milestone) bool { return slices.Contains(titles, m.Title) || slices.Contains(ids, m.ID) })
	if missing := without(titles, convert(found, func(m *Milestone) string { return m.Title })...); len(missing) > 0 {
		halt(badRequest("Milestone(s) not found: " + strings.Join(missing, ", ")))
	}
	return found
}

func (r *release) edit(c *call) *release {
	if c.has("milestones") || c.has("milestone_ids") {
		r.Milestones = releaseMilestones(c)
	}
	r.ReleasedAt = cmp.Or(c.time("released_at"), r.ReleasedAt)
	c.set("name", &r.Name)
	c.set("description", &r.Description)
	return r
}
