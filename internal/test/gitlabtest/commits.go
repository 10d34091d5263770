package gitlabtest

import (
	"cmp"
	"encoding/base64"
	"net/http"
	"strings"
)

func (c *call) commit() *Commit { return c.project.needRef("Commit", c.path["sha"]) }

func viewCommit(c *call, commit *Commit, pipeline *Pipeline) any {
	changed := map[byte]int{}
	for _, d := range diffCommits(commit.parent(), commit) {
		for _, line := range d.lines {
			changed[line.sign]++
		}
	}
	return struct {
		*Commit
		Stats     fields    `json:"stats"`
		ProjectID int       `json:"project_id"`
		Pipeline  *Pipeline `json:"last_pipeline"`
	}{
		commit, fields{"additions": changed['+'], "deletions": changed['-'], "total": changed['+'] + changed['-']}, c.project.ID,
		pipeline,
	}
}

func commitRoutes() []route {
	const commits = " /projects/:id/repository/commits"
	return []route{
		on("GET"+commits, Anyone, listCommits),
		on("POST"+commits, Developer, func(c *call) reply {
			c.require("branch", "commit_message", "actions")
			return created(viewCommit(c, commitActions(c, c.objects("actions")), nil)) // its pipeline comes later
		}),
		on("GET"+commits+"/:sha", Anyone, func(c *call) reply {
			commit := c.commit()
			built := func(p *Pipeline) bool { return p.SHA == commit.ID && p.Source != childSource }
			return success(viewCommit(c, commit, find(reversed(c.project.pipelines), built)))
		}),
		on("GET"+commits+"/:sha/diff", Anyone, func(c *call) reply {
			return page(c, convert(diffCommits(c.commit().parent(), c.commit()), c.viewDiff))
		}),
		on("GET"+commits+"/:sha/merge_requests", Anyone, func(c *call) reply {
			commit := c.commit()
			return page(c, filter(c.project.mergeRequests, func(mr *MergeRequest) bool {
				v := mr.latest()
				return mr.mergeCommit == commit || v.head.contains(commit) && !v.base.contains(commit)
			}))
		}),
		on("GET /projects/:id/repository/compare", Anyone, compare),
	}
}

func listCommits(c *call) reply {
	var base *Commit
	ref := cmp.Or(c.text("ref_name"), "HEAD")
	if from, to, isRange := strings.Cut(ref, ".."); isRange {
		base, ref = c.project.resolve(from), to
	}
	return uncountedPage(c, filter(c.project.resolve(ref).since(base), func(commit *Commit) bool {
		return c.within("since", "until", commit.CreatedAt) && containsFold(commit.AuthorName+" "+commit.AuthorEmail, c.text("author")) &&
			(c.text("path") == "" || commit.touches(c.text("path")))
	}))
}

func compare(c *call) reply {
	c.require("from", "to")
	from, to := c.project.needRef("Ref", c.text("from")), c.project.needRef("Ref", c.text("to"))
	base := from
	if !c.flag("straight") {
		base = mergeBase(from, to)
	}
	commits := to.since(from)
	return success(fields{
		"commit": find(commits, func(*Commit) bool { return true }), "commits": reversed(commits),
		"diffs": convert(diffCommits(base, to), c.viewDiff), "compare_timeout": false, "compare_same_ref": from == to,
		"web_url": c.project.WebURL + "/-/compare/" + from.ID + "..." + to.ID,
	})
}

// commitActions makes one commit of all the actions, or none.
func commitActions(c *call, actions []params) *Commit {
	if c.request.MultipartForm != nil {
		halt(badRequest("400 Bad request - file is invalid"))
	}
	branch := c.text("branch")
	if !mayPush(c, branch) {
		halt(message(http.StatusForbidden, "403 Forbidden - You are not allowed to push into this branch"))
	}
	parent := startingCommit(c, branch)
	files := parent.tree()
	for _, action := range actions {
		action.require("action", "file_path")
		applyAction(action, parent, files)
	}
	return c.project.push(branch, c.project.newCommit(c.user, c.text("commit_message"), files, parent))
}

func startingCommit(c *call, branch string) *Commit {
	if c.text("start_branch") != "" && c.text("start_sha") != "" {
		halt(invalid("start_branch, start_sha are mutually exclusive"))
	}
	start := cmp.Or(c.text("start_sha"), c.text("start_branch"), branch)
	parent := c.project.branches[start]
	if c.text("start_sha") != "" {
		parent = c.project.resolve(start)
	}
	switch {
	case parent == nil && len(c.project.branches) > 0:
		halt(badRequest("You can only create or edit files when you are on a branch"))
	case start != branch && c.project.branches[branch] != nil && !c.flag("force"):
		halt(badRequest("A branch called '" + branch + "' already exists. Switch to that branch in order to make changes"))
	case !validRefName(branch):
		halt(badRequest("Branch name is invalid"))
	}
	return parent
}

func applyAction(action params, parent *Commit, files Files) {
	kind, path := action.oneOf("action", "create", "update", "delete", "move", "chmod"), action.text("file_path")
	source := path
	switch kind {
	case "move":
		action.require("previous_path")
		source = action.text("previous_path")
	case "update":
		action.require("content")
	}
	content, sourceExists := files[source]
	_, taken := files[path]
	switch last := action.text("last_commit_id"); {
	case taken && (kind == "create" || kind == "move"):
		halt(badRequest("A file with this name already exists"))
	case kind == "create":
	case !sourceExists:
		halt(badRequest("A file with this name doesn't exist"))
	case last == "" || parent == nil || parent.lastChange(source) == parent.lastChangeAsOf(last, source):
	case action.parent == "":
		halt(badRequest("You are attempting to update a file that has changed since you started editing it."))
	default:
		halt(badRequest("The file has changed since you started editing it: " + source))
	}
	if action.values["content"] != nil {
		content = decodeContent(action)
	}
	delete(files, source)
	if kind != "delete" {
		files[path] = content
	}
}

// lastChangeAsOf is lastChange at the ancestor with this id, or nil.
func (c *Commit) lastChangeAsOf(id, path string) *Commit {
	if then := find(c.history(), func(c *Commit) bool { return c.ID == id }); then != nil {
		return then.lastChange(path)
	}
	return nil
}

func decodeContent(action params) string {
	if action.oneOf("encoding", "text", "base64") != "base64" {
		return action.text("content")
	}
	content, err := base64.StdEncoding.DecodeString(action.text("content"))
	if err != nil {
		action.reject("content")
	}
	return string(content)
}
