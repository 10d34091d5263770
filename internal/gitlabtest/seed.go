package gitlabtest

// ProjectPath is the full path of the seeded project.
const ProjectPath = "my-group/my-project"

// Seed is what a new server holds.
type Seed struct {
	Me      *User // "owner", whose token is Server.Token
	Project *Project
}

func (s *Server) seed() {
	s.Me = s.AddUser("owner", Owner)
	s.Token = s.Me.Token
	s.AddUser("maintainer", Maintainer)
	developer := s.AddUser("developer", Developer)
	s.AddUser("reviewer", Developer)
	s.AddUser("guest", Guest)
	s.AddUser("admin", Admin)
	s.Project = s.AddProject(ProjectPath)
	s.Project.AddMilestone("v1.1").ID = 7
	s.Project.AddIssue(developer, "Discount is applied twice", "The total is too low.", "bug").Assignees = []*User{s.Me}
	s.Project.AddIssue(s.Me, "Document the discount rules", "", "documentation")
}
