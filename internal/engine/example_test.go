package engine_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log"

	"gitlab-mcp/generated"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/test/gitlabtest"
)

type countInput struct {
	Project string `json:"project_id" required:"true"`
	State   string `json:"state" enum:"opened,closed" required:"true" help:"Which issues to count."`
}

func countIssues(ctx context.Context, s *engine.Session, in countInput) (engine.Answer, error) {
	s.Progress(0, 1, "reading issues")
	var issues []struct{}
	more, err := s.All(ctx, "issue.list", engine.Params{"project_id": in.Project, "state": in.State}, &issues)
	if more {
		s.Notice("Only the first %d were counted.", len(issues))
	}
	return engine.Answer{Data: engine.Params{"count": len(issues)}, Text: fmt.Sprintf("%d %s issues", len(issues), in.State)}, err
}

// A custom action is registered, then run by its id like any other.
func ExampleRegister() {
	registry := &engine.Registry{}
	engine.Register(registry, catalog.Action{
		ID: "team.count_issues", Summary: "Count a project's issues.", Effect: catalog.Read, Uses: []string{"issue.list"},
	}, countIssues)

	standIn, err := gitlabtest.Start()
	if err != nil {
		log.Panic(err)
	}
	defer standIn.Close()
	client, err := gitlab.New(gitlab.Options{URL: standIn.URL, Token: gitlab.StaticToken(standIn.Token)})
	if err != nil {
		log.Panic(err)
	}
	eng, err := engine.New(engine.Setup{
		Catalog: &generated.Catalog, Registry: registry, Instances: []*engine.Instance{{Name: "default", Client: client}},
	})
	if err != nil {
		log.Panic(err)
	}

	caller := &engine.Caller{Progress: func(_, _ float64, message string) { fmt.Println("progress:", message) }}
	output, err := eng.Call(context.Background(), caller, engine.Request{
		Action: "team.count_issues", Arguments: json.RawMessage(`{"project_id":"my-group/my-project","state":"opened"}`),
	})
	if err != nil {
		log.Panic(err)
	}
	fmt.Println(output.Text)
	// Output:
	// progress: reading issues
	// 2 opened issues
}
