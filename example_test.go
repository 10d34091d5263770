package gitlabmcp_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net/http/httptest"
	"os"

	gitlabmcp "gitlab-mcp"
	"gitlab-mcp/internal/test/gitlabtest"
)

type countInput struct {
	Project string `json:"project_id" required:"true"`
	State   string `json:"state" enum:"opened,closed" default:"opened" help:"Which issues to count."`
}

var countIssues = gitlabmcp.NewAction(gitlabmcp.Spec{
	ID: "team.count_issues", Summary: "Count a project's issues.", Effect: gitlabmcp.Read, Uses: []string{"issue.list"},
}, func(ctx context.Context, call *gitlabmcp.Call, in countInput) (gitlabmcp.Answer, error) {
	var issues []struct{}
	more, err := call.All(ctx, "issue.list", gitlabmcp.Params{"project_id": in.Project, "state": in.State}, &issues)
	if more {
		call.Notice("Only the first %d were counted.", len(issues))
	}
	return gitlabmcp.Answer{Data: len(issues), Text: fmt.Sprintf("%d %s issues", len(issues), in.State)}, err
})

// embedded returns a server in front of a stand-in for GitLab, and a function that stops the stand-in.
func embedded(actions ...gitlabmcp.Action) (*gitlabmcp.Server, func()) {
	standIn, err := gitlabtest.Start()
	if err != nil {
		log.Panic(err)
	}
	server, err := gitlabmcp.New(&gitlabmcp.Options{
		URL: standIn.URL, Token: standIn.Token, Actions: actions, Getenv: func(string) string { return "" },
	})
	if err != nil {
		log.Panic(err)
	}
	return server, standIn.Close
}

// A program's whole main function can be this.
func ExampleMain() {
	os.Exit(gitlabmcp.Main(countIssues))
}

func ExampleNewAction() {
	server, stop := embedded(countIssues)
	defer stop()

	result, err := server.Call(context.Background(), "team.count_issues", gitlabmcp.Params{"project_id": "my-group/my-project"})
	if err != nil {
		log.Panic(err)
	}
	fmt.Println(result.Text())
	// Output: 2 opened issues <nil>
}

func ExampleServer_Call() {
	server, stop := embedded()
	defer stop()

	params := gitlabmcp.Params{"project_id": "my-group/my-project", "issue_iid": 1}
	result, err := server.Call(context.Background(), "issue.get", params)
	if err != nil {
		log.Panic(err)
	}
	var issue struct {
		State string `json:"state"`
	}
	if err := result.Decode(&issue); err != nil {
		log.Panic(err)
	}
	fmt.Println(issue.State)

	params["issue_iid"] = 999
	_, err = server.Call(context.Background(), "issue.get", params)
	if failure, ok := errors.AsType[*gitlabmcp.Error](err); ok {
		fmt.Println(failure.Status)
	}
	// Output:
	// opened
	// 404
}

func ExampleServer_Handler() {
	server, stop := embedded(countIssues)
	defer stop()

	web := httptest.NewServer(server.Handler()) // MCP is at web.URL + "/mcp"
	defer web.Close()
	response, err := web.Client().Get(web.URL + "/healthz")
	if err != nil {
		log.Panic(err)
	}
	defer response.Body.Close()
	fmt.Println(response.Status)
	// Output: 200 OK
}
