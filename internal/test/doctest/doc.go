// Package doctest holds the tests that keep README.md and docs/ true. They run each sh block that calls gitlab-mcp
// against the stand-in, so an example that names another GitLab, serves or needs a terminal goes in a console block.
package doctest
