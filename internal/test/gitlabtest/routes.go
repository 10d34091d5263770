package gitlabtest

import "slices"

func builtinRoutes() []route {
	return slices.Concat(
		instanceRoutes(), userRoutes(), groupRoutes(), projectRoutes(), searchRoutes(), todoRoutes(),
		labelRoutes(), milestoneRoutes(), issueRoutes(), discussionRoutes(oneIssue), uploadRoutes(), wikiRoutes(),
		refRoutes(), commitRoutes(), fileRoutes(), releaseRoutes(),
		mergeRequestRoutes(), versionRoutes(), mergingRoutes(), discussionRoutes(oneMergeRequest), draftRoutes(),
		pipelineRoutes(), jobRoutes(), testReportRoutes(), lintRoutes(), variableRoutes(),
	)
}
