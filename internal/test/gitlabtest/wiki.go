package gitlabtest

import "path"

// WikiPage is a page of a project's wiki.
type WikiPage struct {
	Slug    string `json:"slug"`
	Title   string `json:"title"`
	Format  string `json:"format"`
	Content string `json:"content,omitempty"`
}

// AddWikiPage adds a page. Slashes in the title put it in a folder.
func (p *Project) AddWikiPage(title, content string) *WikiPage {
	defer p.server.lock()()
	return p.addWikiPage(title, content)
}

func (p *Project) addWikiPage(title, content string) *WikiPage {
	w := &WikiPage{Slug: slugify(title), Title: path.Base(title), Format: "markdown", Content: content}
	if find(p.wiki, func(other *WikiPage) bool { return other.Slug == w.Slug }) != nil {
		halt(badRequest(fields{"base": []string{"Duplicate page: A page with that title already exists"}}))
	}
	p.wiki = append(p.wiki, w)
	return w
}

func (c *call) wikiPage() *WikiPage {
	return need("Wiki Page", c.project.wiki, func(w *WikiPage) bool { return w.Slug == c.path["slug"] })
}

func wikiRoutes() []route {
	const wikis = " /projects/:id/wikis"
	return []route{
		on("GET"+wikis, Anyone, func(c *call) reply { // not paged
			return success(convert(c.project.wiki, func(w *WikiPage) WikiPage {
				listed := *w
				if !c.flag("with_content") {
					listed.Content = ""
				}
				return listed
			}))
		}),
		on("POST"+wikis, Developer, func(c *call) reply {
			c.require("title", "content")
			return created(c.project.addWikiPage(c.text("title"), c.text("content")))
		}),
		on("GET"+wikis+"/*slug", Anyone, func(c *call) reply { return success(c.wikiPage()) }),
		on("PUT"+wikis+"/*slug", Developer, func(c *call) reply {
			c.requireAny("content", "title", "format")
			w := c.wikiPage()
			c.set("content", &w.Content)
			if title := c.text("title"); title != "" {
				w.Slug, w.Title = slugify(title), path.Base(title)
			}
			return success(w)
		}),
		on("DELETE"+wikis+"/*slug", Developer, func(c *call) reply {
			c.project.wiki = without(c.project.wiki, c.wikiPage())
			return noContent()
		}),
	}
}
