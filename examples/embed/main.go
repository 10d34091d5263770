// Command embed is gitlab-mcp with one more action.
package main

import (
	"context"
	"fmt"
	"os"

	gitlabmcp "gitlab-mcp"
)

type bug struct {
	Project  string `json:"project_id" required:"true"`
	Title    string `json:"title" required:"true" help:"What goes wrong, in one line."`
	Severity string `json:"severity" enum:"minor,major" default:"minor" help:"How much it hurts."`
}

func fileBug(ctx context.Context, call *gitlabmcp.Call, in bug) (gitlabmcp.Answer, error) {
	var issue struct {
		IID int `json:"iid"`
	}
	err := call.Do(ctx, "issue.create", gitlabmcp.Params{
		"project_id": in.Project, "title": in.Title, "labels": []string{"bug", "severity::" + in.Severity},
	}, &issue)
	return gitlabmcp.Answer{Data: issue, Text: fmt.Sprintf("Filed #%d.", issue.IID)}, err
}

func main() {
	os.Exit(gitlabmcp.Main(gitlabmcp.NewAction(gitlabmcp.Spec{
		ID: "team.file_bug", Summary: "Report a bug with the team's labels.", Effect: gitlabmcp.Write, Uses: []string{"issue.create"},
	}, fileBug)))
}
