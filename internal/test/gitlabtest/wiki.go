package gitlabtest

import (
	"cmp"
	"path"
	"strings"
)

var wikiExtensions = map[string]string{"markdown": ".md", "rdoc": ".rdoc", "asciidoc": ".asciidoc", "org": ".org"}

// WikiPage is a page of a project's wiki.
type WikiPage struct {
	Slug    string `json:"slug"`
	Title   string `json:"title"`
	Format  string `json:"format"`
	MetaID  int    `json:"wiki_page_meta_id"`
	Content string `json:"content,omitempty"`
}

// AddWikiPage adds a page. Slashes in the title put it in a folder.
func (p *Project) AddWikiPage(title, content string) *WikiPage {
	defer p.server.lock()()
	return p.addWikiPage(title, "markdown", content)
}

func (p *Project) addWikiPage(title, format, content string) *WikiPage {
	w := &WikiPage{Format: format, Content: content, MetaID: len(p.wiki) + 1}
	w.setSlug(slugify(strings.TrimPrefix(title, "/")))
	if twin := p.wikiTwin(w.Slug); twin != nil {
		halt(twin.duplicate())
	}
	p.wiki = append(p.wiki, w)
	return w
}

func (w *WikiPage) setSlug(slug string) {
	w.Slug, w.Title = slug, strings.ReplaceAll(path.Base(slug), "-", " ")
}

func (w *WikiPage) file() string { return w.Slug + wikiExtensions[w.Format] }

func (w *WikiPage) duplicate() reply {
	return badRequest(fields{"base": []string{"Duplicate page: A page with that title already exists in the file " + w.file()}})
}

func (p *Project) wikiTwin(slug string) *WikiPage {
	return find(p.wiki, func(w *WikiPage) bool { return strings.EqualFold(w.Slug, slug) })
}

func wikiPage(c *call) *WikiPage {
	return need("Wiki Page", c.project.wiki, func(w *WikiPage) bool { return w.Slug == c.path["slug"] })
}

// wikiFormat is Markdown unless another is sent, on an update too.
func wikiFormat(c *call) string {
	return cmp.Or(c.oneOf("format", "markdown", "rdoc", "asciidoc", "org"), "markdown")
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
			return created(c.project.addWikiPage(c.text("title"), wikiFormat(c), c.text("content")))
		}).checking(func(p params) { p.require("title", "content") }),
		on("GET"+wikis+"/*slug", Anyone, func(c *call) reply { return success(wikiPage(c)) }),
		on("PUT"+wikis+"/*slug", Developer, updateWikiPage),
		on("DELETE"+wikis+"/*slug", Developer, func(c *call) reply {
			c.project.wiki = without(c.project.wiki, wikiPage(c))
			return noContent()
		}),
	}
}

// updateWikiPage moves the page and its children to the top when no title is sent. A bare title stays in the folder.
func updateWikiPage(c *call) reply {
	c.requireAny("content", "title", "format")
	w, title, format := wikiPage(c), slugify(c.text("title")), wikiFormat(c)
	slug := strings.TrimPrefix(title, "/")
	switch {
	case title == "":
		slug = path.Base(w.Slug)
	case !strings.Contains(title, "/"):
		slug = path.Join(path.Dir(w.Slug), title)
	}
	if twin := c.project.wikiTwin(slug); twin != nil && slug != w.Slug {
		if title == "" || title[0] == '/' {
			return twin.duplicate()
		}
		return success(jsonNull()) // and nothing is saved
	}
	for _, child := range c.project.wiki {
		if rest, ok := strings.CutPrefix(child.Slug, w.Slug+"/"); ok {
			child.setSlug(slug + "/" + rest)
		}
	}
	w.setSlug(slug)
	w.Format = format
	c.set("content", &w.Content)
	return success(w)
}
