package gitlabtest

import "time"

// Habits are ways of a real GitLab that a test has to ask for. A server starts with none.
type Habits struct {
	// PushLag is how many reads of a merge request show its old head and "conflict" after a push. One more shows
	// "checking". As many reads of a new merge request show "preparing", and its diff is empty meanwhile.
	PushLag int
	// CachedBranches keeps a list of branches for 30 seconds, for each user and set of parameters.
	CachedBranches bool
	// LateRights withholds a project from its groups' members until [Server.Wait], when it or a membership is new.
	LateRights bool
	// WholeDiffs collapses no diff, as was seen on 19.3. Without it, generated and large files are collapsed.
	WholeDiffs bool
	// Distance delays every answer, for benchmarks.
	Distance time.Duration
}

// AllHabits makes the stand-in as like a real GitLab as it can be.
func AllHabits() Habits {
	return Habits{PushLag: 2, CachedBranches: true, LateRights: true, WholeDiffs: true}
}

// SetHabits applies to what happens from now on.
func (s *Server) SetHabits(habits Habits) {
	defer s.lock()()
	s.habits = habits
}

// Wait stands for a pause: it moves the server's clock on and finishes the background jobs. It returns at once.
func (s *Server) Wait(d time.Duration) {
	defer s.lock()()
	s.waited += d
	for _, p := range s.projects {
		p.awaitingRights = nil
		for _, mr := range p.mergeRequests {
			for mr.staleReads > 0 || mr.checking || mr.PreparingPolls > 0 {
				mr.advance()
			}
		}
	}
}

// notePush starts the job that gives the merge request its new head.
func (mr *MergeRequest) notePush() {
	if mr.staleReads = mr.project.server.habits.PushLag; mr.staleReads == 0 {
		mr.addVersion()
	}
}

// advance takes the merge request's background jobs one step on.
func (mr *MergeRequest) advance() {
	mr.PreparingPolls = max(mr.PreparingPolls-1, 0)
	mr.checking = mr.staleReads == 1
	mr.staleReads = max(mr.staleReads-1, 0)
	if mr.checking {
		mr.addVersion()
	}
}

const branchCacheLife = 30 * time.Second

type branchListKey struct {
	user                         *User
	search, regex, page, perPage string
}

type branchList struct {
	branches []branch
	expires  time.Duration // as Server.waited counts, so that a slow test sees the same as a fast one
}

func cachedBranches(c *call, fresh []branch) []branch {
	if !c.server.habits.CachedBranches {
		return fresh
	}
	key := branchListKey{c.user, c.text("search"), c.text("regex"), c.text("page"), c.text("per_page")}
	if c.project.branchLists[key].expires <= c.server.waited {
		c.project.branchLists[key] = branchList{fresh, c.server.waited + branchCacheLife}
	}
	return c.project.branchLists[key].branches
}
