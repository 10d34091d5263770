// Package repository reads and edits a repository's files, and finds its merged branches.
package repository

import "gitlab-mcp/internal/engine"

// Register binds the package's handlers to their actions.
func Register(r *engine.Registry) {
	engine.Handle(r, "repository.read_file", readFile)
	engine.Handle(r, "repository.edit_files", editFiles)
	engine.Handle(r, "branch.merged", mergedBranches)
	engine.Wrap(r, "branch.list", freshBranches)
	engine.Wrap(r, "repository.blame", blame)
	engine.Wrap(r, "repository.tree", tree)
	engine.Wrap(r, "repository.get_blobs", blobs)
	for _, id := range []string{"commit.cherry_pick", "commit.revert"} {
		engine.Wrap(r, id, onNewBranch(id))
	}
	engine.Wrap(r, "repository.compare", compare)
}
