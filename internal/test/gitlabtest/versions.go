package gitlabtest

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// version is a merge request's diff as of one push.
type version struct {
	ID        int       `json:"id"`
	HeadSHA   string    `json:"head_commit_sha"`
	BaseSHA   string    `json:"base_commit_sha"`
	StartSHA  string    `json:"start_commit_sha"`
	CreatedAt time.Time `json:"created_at"`
	State     string    `json:"state"`
	ParentID  int       `json:"merge_request_id"`
	Size      string    `json:"real_size"`

	head, base *Commit
	diffs      []fileDiff
}

type diffRefs struct {
	BaseSHA  string `json:"base_sha"`
	StartSHA string `json:"start_sha"`
	HeadSHA  string `json:"head_sha"`
}

func (v *version) refs() diffRefs     { return diffRefs{v.BaseSHA, v.StartSHA, v.HeadSHA} }
func (v *version) commits() []*Commit { return v.head.since(v.base) }

func (mr *MergeRequest) latest() *version { return mr.versions[len(mr.versions)-1] }
func (mr *MergeRequest) target() *Commit  { return mr.project.branches[mr.TargetBranch] }

func (mr *MergeRequest) addVersion() {
	head, start := mr.project.branches[mr.SourceBranch], mr.target()
	if head == nil || start == nil {
		return
	}
	base := cmp.Or(mergeBase(head, start), start)
	diffs := diffCommits(base, head)
	mr.versions = append(mr.versions, &version{
		ID: mr.project.server.nextID(), HeadSHA: head.ID, BaseSHA: base.ID, StartSHA: start.ID,
		CreatedAt: mr.project.server.now(), State: "collected", head: head, base: base, diffs: diffs,
		ParentID: mr.ID, Size: strconv.Itoa(len(diffs)),
	})
}

func versionRoutes() []route {
	return []route{
		on("GET"+oneMergeRequest+"/commits", Anyone, func(c *call) reply { return page(c, c.mergeRequest().latest().commits()) }),
		on("GET"+oneMergeRequest+"/diffs", Anyone, func(c *call) reply {
			delete(c.values, "access_raw_diffs") // only /changes takes it
			if c.mergeRequest().PreparingPolls > 0 {
				return page(c, []fileDiff{})
			}
			return page(c, convert(c.mergeRequest().latest().diffs, c.viewDiff))
		}),
		on("GET"+oneMergeRequest+"/raw_diffs", Anyone, func(c *call) reply {
			patches := convert(c.mergeRequest().latest().diffs, fileDiff.gitPatch)
			return success(blob{"text/plain", []byte(strings.Join(patches, ""))})
		}),
		on("GET"+oneMergeRequest+"/changes", Anyone, func(c *call) reply {
			mr := c.mergeRequest()
			view := c.viewMergeRequest(mr)
			view.Changes = convert(mr.latest().diffs, c.viewDiff)
			view.Overflow = new(slices.ContainsFunc(view.Changes, func(d fileDiff) bool { return d.TooLarge }))
			return success(view)
		}),
		on("GET"+oneMergeRequest+"/versions", Anyone, func(c *call) reply { return page(c, reversed(c.mergeRequest().versions)) }),
		on("GET"+oneMergeRequest+"/versions/:version_id", Anyone, func(c *call) reply {
			id := c.pathInt("version_id")
			v := need("", c.mergeRequest().versions, func(v *version) bool { return v.ID == id })
			return success(struct {
				*version
				Commits []*Commit  `json:"commits"`
				Diffs   []fileDiff `json:"diffs"`
			}{v, v.commits(), convert(v.diffs, c.viewDiff)})
		}),
	}
}
