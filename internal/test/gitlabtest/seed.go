package gitlabtest

import "strings"

// Facts about the seeded project.
const (
	ProjectPath = "my-group/my-project"
	// SecretValue is the value of its masked variable DEPLOY_KEY.
	SecretValue = "stand-in-deploy-key-4821"
)

// Seed is what a new server holds. Ids are the same on every start.
//
// Its users are owner, maintainer, developer, reviewer (a Developer), guest and
// admin. The project merges only with a green pipeline and no open thread. It also
// has the milestone v1.1 (id 7), the tag and release v1.0.0, the merged branch
// docs/usage, and the wiki pages home and guides/Release-process. A second project,
// my-group/platform/library, has only code.
type Seed struct {
	Me      *User // "owner", whose token is Server.Token; has two to-dos
	Project *Project

	// Bug is #1, assigned to Me, with a screenshot, a thread, a link to #2, and
	// Review to close it. #2 is open and #3 is closed.
	Bug *Issue

	// Review is !1, from feature/discounts, with Me as its reviewer. It changes
	// cart/cart.go in two hunks, adds cart/discount.go and a generated file, deletes
	// cart/legacy.go, and renames docs/setup.md to docs/install.md with an edit. It has
	// an open thread, a resolved one, and RedPipeline.
	Review *MergeRequest
	// Ready is !2, Me's own from fix/readme: approved, green and mergeable. !3 is merged.
	Ready *MergeRequest

	// RedPipeline has the jobs build (passed), unit-tests (failed, with a test
	// report), lint (failed, but allowed to) and deploy (manual), and triggers
	// ChildPipeline, whose job api-tests failed.
	RedPipeline   *Pipeline
	ChildPipeline *Pipeline
	// GreenPipeline is for the head of main.
	GreenPipeline *Pipeline
}

func (s *Server) seed() {
	s.Me = s.AddUser("owner", Owner)
	s.Token = s.Me.Token
	maintainer := s.AddUser("maintainer", Maintainer)
	developer := s.AddUser("developer", Developer)
	reviewer := s.AddUser("reviewer", Developer)
	s.AddUser("guest", Guest)
	s.AddUser("admin", Admin)

	p := s.AddProject(ProjectPath)
	s.Project = p
	p.Description, p.PipelineMustSucceed, p.ThreadsMustBeResolved = "A shopping cart", true, true
	p.Commit(maintainer, "main", "Add the cart", firstFiles())
	p.AddTag("v1.0.0", "main")
	p.AddRelease(maintainer, "v1.0.0", "The first release.")
	p.AddVariable("DEPLOY_KEY", SecretValue).Masked = true
	p.AddWikiPage("home", "Start with the README.\n")
	p.AddWikiPage("guides/Release process", "Tag main, then write the notes.\n")

	s.seedIssues(developer, maintainer)
	s.seedMergeRequests(developer, reviewer)
	s.seedPipelines()

	s.AddProject("my-group/platform/library").Commit(maintainer, "main", "Add rounding", Files{
		"money/round.go": "package money\n\n// RoundCents rounds half up.\nfunc RoundCents(amount float64) int {\n\treturn int(amount*100 + 0.5)\n}\n",
	})
}

func (s *Server) seedIssues(developer, maintainer *User) {
	p := s.Project
	milestone := p.AddMilestone("v1.1")
	milestone.ID = 7

	s.Bug = p.AddIssue(developer, "Discount is applied twice",
		"A 10% discount takes 19% off the total.\n\n![screenshot]("+p.AddUpload("screenshot.png", PNG())+")", "bug")
	s.Bug.Assignees, s.Bug.Milestone = []*User{s.Me}, milestone
	s.Bug.AddSystemNote(maintainer, "assigned to @owner")
	s.Bug.AddThread(maintainer, "Does it happen with a single item?").Reply(developer, "Yes, with any cart.")
	s.Bug.AddTodo(s.Me, maintainer, "assigned")
	s.Bug.Link(p.AddIssue(s.Me, "Document the discount rules", "Say which discounts combine.", "documentation"))
	p.AddIssue(developer, "Empty cart has no total", "It should be 0.", "bug", "api").setState(closed)
}

func (s *Server) seedMergeRequests(developer, reviewer *User) {
	p := s.Project
	p.Commit(developer, "feature/discounts", "Apply a discount once", discountChanges())
	s.Review = p.AddMergeRequest(developer, "feature/discounts", "Apply discounts once")
	s.Review.Description, s.Review.Reviewers = "Moves discounts out of the loop.\n\nCloses #1", []*User{s.Me}
	s.Review.AddDiffThread(reviewer, "cart/discount.go", 5, "What if percent is above 100?")
	s.Review.AddDiffThread(reviewer, "docs/install.md", 5, "Is this the right version?").Reply(developer, "Yes, it matches go.mod.").Resolve(reviewer)
	s.Review.AddComment(developer, "Ready for another look.")
	s.Review.AddTodo(s.Me, developer, "review_requested")

	p.Commit(s.Me, "fix/readme", "Fix a typo in the README", Files{"README.md": strings.Replace(readme, "shoping", "shopping", 1)})
	s.Ready = p.AddMergeRequest(s.Me, "fix/readme", "Fix a typo in the README")
	s.Ready.Reviewers, s.Ready.ApprovedBy = []*User{reviewer}, []*User{reviewer}

	p.Commit(developer, "docs/usage", "Describe how to use the cart", Files{"docs/usage.md": "# Usage\n\nAdd items, then ask for the total.\n"})
	usage := p.AddMergeRequest(developer, "docs/usage", "Add a usage guide")
	usage.setLabels([]string{"documentation"})
	usage.Merge(s.Me)
}

func (s *Server) seedPipelines() {
	green := func(ref string) *Pipeline {
		pipeline := s.Project.AddPipeline(ref, succeeded)
		pipeline.AddJob("build", "build", succeeded, Trace("go build ./...", "", 0))
		pipeline.AddJob("unit-tests", "test", succeeded, Trace("go test ./...", "ok  \tshop/cart\t0.004s", 0))
		return pipeline
	}
	s.GreenPipeline = green("main")
	green("fix/readme")

	const failure = "cart_test.go:12: Total() = 810, want 900"
	red := s.Project.AddPipeline("feature/discounts", failed)
	red.AddJob("build", "build", succeeded, Trace("go build ./...", "", 0))
	red.AddJob("unit-tests", "test", failed, Trace("go test -v ./...",
		"--- PASS: TestAdd (0.00s)\n--- FAIL: TestTotalWithDiscount (0.00s)\n    "+failure+"\nFAIL\nFAIL\tshop/cart\t0.004s", 1),
	).Tests = []TestCase{
		{Status: succeeded, Name: "TestAdd", Classname: "shop/cart", File: "cart/cart_test.go"},
		{Status: failed, Name: "TestTotalWithDiscount", Classname: "shop/cart", File: "cart/cart_test.go", Output: failure},
	}
	red.AddJob("lint", "test", failed, Trace("golint ./...", "cart/discount.go:3:1: comment should be a sentence", 1)).AllowFailure = true
	red.AddJob("deploy", "deploy", manual, "")
	s.RedPipeline, s.ChildPipeline = red, red.AddChild("integration", failed)
	s.ChildPipeline.AddJob("api-tests", "test", failed, Trace("./scripts/api-tests.sh", "POST /cart\nError: expected status 200, got 500", 1))
}
