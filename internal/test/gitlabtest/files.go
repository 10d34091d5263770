package gitlabtest

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"net/http"
	"path"
	"slices"
	"strings"
)

func fileRoutes() []route {
	const file = " /projects/:id/repository/files/:path"
	return []route{
		on("GET /projects/:id/repository/tree", Anyone, listTree),
		on("GET"+file, Anyone, func(c *call) reply {
			content, about := c.file()
			about["content"] = content // encoding/json writes bytes as base64
			return success(about)
		}).checking(func(p params) { p.requireFilled("ref") }),
		on("GET"+file+"/raw", Anyone, func(c *call) reply {
			content, _ := c.file()
			if isBinary(string(content)) {
				return success(blob{http.DetectContentType(content), content})
			}
			return success(blob{"text/plain; charset=utf-8", content})
		}),
		on("POST"+file, Developer, func(c *call) reply { return created(writeFile(c, "create", "content")) }),
		on("PUT"+file, Developer, func(c *call) reply { return success(writeFile(c, "update", "content")) }),
		on("DELETE"+file, Developer, func(c *call) reply {
			writeFile(c, "delete")
			return noContent()
		}).checking(func(p params) { p.requireFilled("branch", "commit_message") }),
	}
}

// file reads the route's file, and describes it in X-Gitlab-* headers too.
func (c *call) file() (content []byte, about fields) {
	name, commit := c.path["path"], c.project.needRef("Commit", c.text("ref"))
	text, ok := commit.files[name]
	if !ok {
		halt(notFound("File"))
	}
	content = []byte(text)
	about = fields{
		"file_name": path.Base(name), "file_path": name, "size": len(text), "encoding": "base64",
		"ref": cmp.Or(c.text("ref"), c.project.DefaultBranch), "blob_id": blobID(text), "commit_id": commit.ID,
		"last_commit_id": commit.lastChange(name).ID, "content_sha256": fmt.Sprintf("%x", sha256.Sum256(content)),
		"execute_filemode": false,
	}
	for key, value := range about {
		c.header.Set("X-Gitlab-"+strings.ReplaceAll(key, "_", "-"), fmt.Sprint(value))
	}
	return content, about
}

func writeFile(c *call, action string, required ...string) fields {
	c.require(append([]string{"branch", "commit_message"}, required...)...)
	c.values["action"], c.values["file_path"] = action, c.path["path"]
	commitActions(c, []params{c.params})
	return fields{"file_path": c.path["path"], "branch": c.text("branch")}
}

type treeEntry struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Type string `json:"type"`
	Path string `json:"path"`
	Mode string `json:"mode"`
}

func listTree(c *call) reply {
	commit, root := c.project.needRef("Tree", c.text("ref")), path.Clean("./"+c.text("path"))
	var folders, blobs []treeEntry
	for _, name := range allPaths(commit.files) {
		if root != "." && !strings.HasPrefix(name, root+"/") {
			continue
		}
		blobs = append(blobs, treeEntry{blobID(commit.files[name]), path.Base(name), "blob", name, "100644"})
		for dir := path.Dir(name); dir != root && dir != "/"; dir = path.Dir(dir) {
			folders = append(folders, treeEntry{digest("tree", dir), path.Base(dir), "tree", dir, "040000"})
		}
	}
	if len(blobs) == 0 && root != "." {
		return notFound("invalid revision or path")
	}
	slices.SortFunc(folders, func(a, b treeEntry) int { return cmp.Compare(a.Path, b.Path) })
	return page(c, filter(append(slices.Compact(folders), blobs...), func(e treeEntry) bool {
		return c.flag("recursive") || path.Dir(e.Path) == root
	}))
}
