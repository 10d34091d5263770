// Package doctest holds the tests that keep the manual true. They run each sh block that calls gitlab-mcp against the
// stand-in, so an example that names another GitLab or serves goes in a console block.
//
// A text block directly below an sh block is what that block prints, and a line of "…" in it stands for any lines. Mark
// it "text terminal" for what a terminal shows, and "text fails" if the command is refused. -update rewrites a block
// that no longer matches.
package doctest
