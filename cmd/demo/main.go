// Command demo runs a gitlab-mcp binary against the GitLab stand-in and shows a
// few calls with their answers. With -serve it runs only the stand-in.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"gitlab-mcp/internal/test/gitlabtest"
)

func main() {
	serve := flag.Bool("serve", false, "run only the stand-in, print its settings and wait for a signal")
	redirect := flag.String("oauth-redirect", "", "with -serve, register an OAuth application that has this redirect `URI`")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "Usage: demo PATH-TO-GITLAB-MCP\n       demo -serve")
		flag.PrintDefaults()
	}
	flag.Parse()
	if *serve && flag.NArg() != 0 || !*serve && flag.NArg() != 1 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(*serve, *redirect, flag.Arg(0)); err != nil {
		fmt.Fprintln(os.Stderr, "demo:", err)
		os.Exit(1)
	}
}

func run(serve bool, redirect, binary string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	gitlab, err := gitlabtest.Start()
	if err != nil {
		return err
	}
	defer gitlab.Close()
	if !serve {
		return tour(ctx, binary, gitlab)
	}
	if redirect != "" {
		application := gitlab.AddApplication(redirect)
		fmt.Println("export GITLAB_MCP_OAUTH_CLIENT_ID=" + application.ID)
		fmt.Println("export GITLAB_MCP_OAUTH_CLIENT_SECRET=" + application.Secret)
	}
	for _, setting := range settings(gitlab) {
		fmt.Println("export", setting)
	}
	fmt.Fprintf(os.Stderr, "The stand-in holds the project %s. Stop it with Ctrl-C.\n", gitlabtest.ProjectPath)
	<-ctx.Done()
	return nil
}

func settings(gitlab *gitlabtest.Server) []string {
	return []string{"GITLAB_URL=" + gitlab.URL, "GITLAB_TOKEN=" + gitlab.Token}
}
