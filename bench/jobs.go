package main

import (
	"encoding/json"
	"fmt"
	"time"

	"gitlab-mcp/internal/test/jobs"
)

// cost is what a job took. Its tokens are those of the arguments and the answers.
type cost struct {
	calls, tokens int
	took          time.Duration
}

func (c cost) plus(other cost) cost {
	return cost{c.calls + other.calls, c.tokens + other.tokens, c.took + other.took}
}

func (c cost) String() string {
	if c.calls == 0 {
		return "– | – | –"
	}
	return fmt.Sprintf("%d | %d | %.2f", c.calls, c.tokens, c.took.Seconds())
}

// wholeJobs prints what each job costs on both servers. Calls go one after another, with no time for a model between them.
func wholeJobs(ours, peer string) error {
	own, err := doJobs(jobs.All(), nil, func(t *jobs.Team) *subject { return ourServer("", ours, t.URL, t.Token, "GITLAB_TIER=ultimate") })
	if err != nil {
		return err
	}
	other, err := doJobs(peerJobs(), activateTools, func(t *jobs.Team) *subject { return peerServer(peer, t.URL, t.Token) })
	if err != nil {
		return fmt.Errorf("%s: %w", peerName, err)
	}
	fmt.Printf("\n| Job, with GitLab %v away | Calls | Tokens | Seconds | %s: calls | Tokens | Seconds |\n", distance, peerName)
	fmt.Println("|---|--:|--:|--:|--:|--:|--:|")
	var all, shared, peers cost
	for _, job := range jobs.All() {
		fmt.Printf("| %s | %v | %v |\n", job.Name, own[job.Name], other[job.Name])
		all = all.plus(own[job.Name])
		if done, did := other[job.Name]; did {
			shared, peers = shared.plus(own[job.Name]), peers.plus(done)
		}
	}
	fmt.Printf("| The jobs that both did | %v | %v |\n| All | %v | %v |\n", shared, peers, all, cost{})
	fmt.Println("\nA dash: the peer lists no tool made for a step of the job. Our calls include those that ask for consent.")
	return nil
}

// doJobs does the jobs in one session on a new GitLab, after an optional step that is not counted.
func doJobs(all []jobs.Job, first func(*jobs.Desk), server func(*jobs.Team) *subject) (map[string]cost, error) {
	team, err := distantTeam()
	if err != nil {
		return nil, err
	}
	defer team.Close()
	if first != nil {
		all = append([]jobs.Job{{Do: first}}, all...)
	}
	costs := map[string]cost{}
	return costs, withServer(server(team), func(p *process) error {
		for _, job := range all {
			desk := jobs.Desk{Team: team, Send: func(tool string, arguments json.RawMessage) (string, error) {
				began := time.Now()
				text, err := p.call(tool, arguments)
				took, said := time.Since(began), text
				if err != nil {
					said = err.Error()
				}
				costs[job.Name] = costs[job.Name].plus(cost{1, tokens(string(arguments)) + tokens(said), took})
				return text, err
			}}
			if err := desk.Run(job); err != nil {
				return fmt.Errorf("%s: %w", job.Name, err)
			}
		}
		return nil
	})
}
