// Command gitlab-mcp serves GitLab's API over the Model Context Protocol.
package main

import (
	"os"

	"gitlab-mcp/internal/cli"
)

func main() { os.Exit(cli.Run(os.Args[1:], os.Getenv, os.Stdin, os.Stdout, os.Stderr)) }
