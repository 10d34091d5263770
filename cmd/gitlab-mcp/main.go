// Command gitlab-mcp serves GitLab's API over the Model Context Protocol.
package main

import (
	"os"

	gitlabmcp "gitlab-mcp"
)

func main() { os.Exit(gitlabmcp.Main()) }
