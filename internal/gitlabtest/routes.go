package gitlabtest

import "slices"

func builtinRoutes() []route {
	return slices.Concat(instanceRoutes(), userRoutes(), groupRoutes(), projectRoutes(), labelRoutes(), milestoneRoutes(), issueRoutes())
}
