package gitlabtest

import (
	"cmp"
	"crypto/sha1"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/aymanbagabas/go-udiff"
)

// Files maps paths to contents.
type Files map[string]string

// Deleted is the content that removes a file in Project.Commit.
const Deleted = "\x00deleted"

// Commit is a commit with its whole tree.
type Commit struct {
	ID            string    `json:"id"`
	ShortID       string    `json:"short_id"`
	ParentIDs     []string  `json:"parent_ids"`
	Title         string    `json:"title"`
	Message       string    `json:"message"`
	AuthorName    string    `json:"author_name"`
	AuthorEmail   string    `json:"author_email"`
	CreatedAt     time.Time `json:"created_at"`
	AuthoredDate  time.Time `json:"authored_date"`
	CommittedDate time.Time `json:"committed_date"`
	WebURL        string    `json:"web_url"`

	author  *User
	parents []*Commit
	files   Files
}

// Commit writes files to a branch, which starts from the default branch if it is
// new. As in git, deleting one file and adding a similar one is a rename.
func (p *Project) Commit(author *User, branch, message string, changes Files) *Commit {
	defer p.server.lock()()
	parent := cmp.Or(p.branches[branch], p.branches[p.DefaultBranch])
	files := parent.tree()
	maps.Copy(files, changes)
	maps.DeleteFunc(files, func(_, content string) bool { return content == Deleted })
	return p.push(branch, p.newCommit(author, message, files, parent))
}

// Head returns the commit that a branch, tag or SHA names, or nil.
func (p *Project) Head(ref string) *Commit {
	defer p.server.lock()()
	return p.resolve(ref)
}

// Files returns the files at a ref; none if there is no such ref.
func (p *Project) Files(ref string) Files { return p.Head(ref).tree() }

func (p *Project) newCommit(author *User, message string, files Files, parents ...*Commit) *Commit {
	id, now := digest("commit", p.server.nextID()), p.server.now()
	title, _, _ := strings.Cut(message, "\n")
	parents = without(parents, nil)
	commit := &Commit{
		ID: id, ShortID: id[:8], ParentIDs: convert(parents, func(c *Commit) string { return c.ID }),
		Title: title, Message: message, AuthorName: author.Name, AuthorEmail: author.email(),
		CreatedAt: now, AuthoredDate: now, CommittedDate: now, WebURL: p.WebURL + "/-/commit/" + id,
		author: author, parents: parents, files: files,
	}
	p.commits = append(p.commits, commit)
	return commit
}

// push moves a branch, and gives its merge requests a new version. In a project made through the API it starts a pipeline.
func (p *Project) push(branch string, head *Commit) *Commit {
	p.branches[branch] = head
	for _, mr := range p.mergeRequests {
		if mr.State == opened && mr.SourceBranch == branch {
			mr.notePush()
		}
	}
	if !p.arranged {
		p.startPushPipeline(branch)
	}
	return head
}

func (p *Project) resolve(ref string) *Commit {
	if ref == "HEAD" {
		ref = p.DefaultBranch
	}
	if t := p.findTag(strings.TrimPrefix(ref, "refs/tags/")); t != nil {
		return t.Commit
	}
	if head := p.branches[strings.TrimPrefix(ref, "refs/heads/")]; head != nil {
		return head
	}
	return find(p.commits, func(c *Commit) bool { return len(ref) >= 7 && strings.HasPrefix(c.ID, ref) })
}

// needRef resolves ref, or the default branch if it is empty.
func (p *Project) needRef(kind, ref string) *Commit {
	commit := p.resolve(cmp.Or(ref, "HEAD"))
	if commit == nil {
		halt(notFound(kind))
	}
	return commit
}

// tree returns a copy of the files. Here and below, nil is the empty history.
func (c *Commit) tree() Files {
	if c == nil {
		return Files{}
	}
	return maps.Clone(c.files)
}

func (c *Commit) parent() *Commit {
	if len(c.parents) == 0 {
		return nil
	}
	return c.parents[0]
}

// history lists c and its ancestors, newest first.
func (c *Commit) history() []*Commit {
	all, seen := without([]*Commit{c}, nil), map[*Commit]bool{}
	for i := 0; i < len(all); i++ {
		for _, parent := range all[i].parents {
			if !seen[parent] {
				seen[parent] = true
				all = append(all, parent)
			}
		}
	}
	slices.SortFunc(all, func(a, b *Commit) int { return b.CreatedAt.Compare(a.CreatedAt) })
	return all
}

func (c *Commit) since(base *Commit) []*Commit { return without(c.history(), base.history()...) }
func (c *Commit) contains(other *Commit) bool  { return slices.Contains(c.history(), other) }

// touches reports whether c changed a file, or anything in a folder.
func (c *Commit) touches(path string) bool {
	below := func(files Files) Files {
		maps.DeleteFunc(files, func(name, _ string) bool { return name != path && !strings.HasPrefix(name, path+"/") })
		return files
	}
	return len(c.parents) < 2 && !maps.Equal(below(c.tree()), below(c.parent().tree()))
}

func (c *Commit) lastChange(path string) *Commit {
	return cmp.Or(find(c.history(), func(c *Commit) bool { return c.touches(path) }), c)
}

func mergeBase(a, b *Commit) *Commit {
	others := b.history()
	return find(a.history(), func(c *Commit) bool { return slices.Contains(others, c) })
}

// mergeFiles applies the changes from base to theirs onto ours.
func mergeFiles(base, ours, theirs *Commit) (result Files, clean bool) {
	original, result, incoming := base.tree(), ours.tree(), theirs.tree()
	content := func(files Files, path string) string {
		if text, ok := files[path]; ok {
			return text
		}
		return Deleted
	}
	for _, path := range allPaths(original, incoming) {
		was, mine, other := content(original, path), content(result, path), content(incoming, path)
		switch {
		case other == was || other == mine:
		case mine == was && other == Deleted:
			delete(result, path)
		case mine == was:
			result[path] = other
		default:
			edits, ok := udiff.Merge(udiff.Lines(was, mine), udiff.Lines(was, other))
			text, err := udiff.Apply(was, edits)
			if !ok || err != nil || isBinary(was+mine+other) {
				return nil, false
			}
			result[path] = text
		}
	}
	return result, true
}

func allPaths(trees ...Files) []string {
	var paths []string
	for _, files := range trees {
		paths = slices.AppendSeq(paths, maps.Keys(files))
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

func isBinary(content string) bool { return strings.Contains(content, "\x00") }

func blobID(content string) string {
	return fmt.Sprintf("%x", sha1.Sum(fmt.Appendf(nil, "blob %d\x00%s", len(content), content)))
}
