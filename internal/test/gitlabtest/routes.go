package gitlabtest

import "slices"

const (
	oneProject = " /projects/:id"
	oneGroup   = " /groups/:id"
)

func builtinRoutes() []route {
	return slices.Concat(
		instanceRoutes(), userRoutes(), tokenRoutes(), groupRoutes(), projectRoutes(), deletionRoutes(), searchRoutes(), todoRoutes(),
		memberRoutes(oneProject, Maintainer), memberRoutes(oneGroup, Owner), labelRoutes(oneProject), labelRoutes(oneGroup),
		milestoneRoutes(), issueRoutes(), discussionRoutes(oneIssue), uploadRoutes(), wikiRoutes(),
		refRoutes(), commitRoutes(), fileRoutes(), releaseRoutes(),
		mergeRequestRoutes(), versionRoutes(), mergingRoutes(), discussionRoutes(oneMergeRequest), draftRoutes(),
		pipelineRoutes(), jobRoutes(), testReportRoutes(), lintRoutes(), variableRoutes(),
	)
}
