// Package repository reads and edits a repository's files, and finds its merged branches.
package repository

import (
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
)

// Register adds the package's actions.
func Register(r *engine.Registry) {
	engine.Register(r, catalog.Action{
		ID: "repository.read_file", Effect: catalog.Read, Everyday: true, Reply: catalog.ReplyFile,
		Summary: "Read a file of a repository, whole or a range of lines.",
		Usage:   "Text comes byte for byte and a picture as an image. Gives the last_commit_id that guards an edit.",
		Example: `{"project_id":"my-group/my-project","file_path":"cart/cart.go","start_line":19,"end_line":26}`,
		Aliases: []string{"show the contents of a file", "view source code", "open the readme", "cat a file"},
		Related: []string{"repository.tree", "repository.edit_files", "repository.raw_file", "search.code"},
		Uses:    []string{"repository.get_file"},
	}, readFile)
	engine.Register(r, catalog.Action{
		ID: "repository.edit_files", Effect: catalog.Write, Everyday: true,
		Summary: "Replace exact text in one or more files, as one commit.",
		Usage: "Send only the text that changes. Nothing is committed unless every edit applies and no file changed " +
			"meanwhile. To add, move or delete files, use commit.create.",
		Example: `{"project_id":"my-group/my-project","branch":"fix/typo","start_branch":"main","commit_message":"Fix a typo",` +
			`"edits":[{"file_path":"README.md","old_text":"shoping","new_text":"shopping"}]}`,
		Aliases: []string{"find and replace in a file", "fix a typo", "patch a few lines", "make a small change without cloning"},
		Related: []string{"repository.read_file", "commit.create", "merge_request.create"},
		Uses:    []string{"repository.get_file", "commit.create"},
	}, editFiles)
	engine.Register(r, catalog.Action{
		ID: "branch.merged", Effect: catalog.Read, Reply: catalog.ReplyList,
		Summary: "List the branches that are merged into the default branch.",
		Usage:   "Deletes nothing. GitLab does not count a branch whose commits were squashed as merged.",
		Example: `{"project_id":"my-group/my-project"}`,
		Aliases: []string{"which branches are already merged", "branches that are safe to clean up"},
		Related: []string{"branch.delete_merged", "branch.delete", "branch.list"},
		Uses:    []string{"branch.list"},
		View:    &catalog.View{Columns: []string{"name", "protected", "commit.short_id", "commit.committed_date", "commit.title"}},
	}, mergedBranches)
}
