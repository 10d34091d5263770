package jobs

import (
	"errors"
	"fmt"
	"slices"

	"gitlab-mcp/internal/test/gitlabtest"
)

// EveryProject is the each that runs an action in all of acme.
func EveryProject() Object {
	return Object{"from": "group.projects", "params": Object{"group_id": "acme"}}
}

// The jobs over many projects.
var (
	RedOrUnprotected = Job{
		Name:   "Which of 60 projects are red or unprotected",
		Search: map[string]string{"latest pipeline of each project": "pipeline.latest", "unprotected branches": "branch.protections"},
		Do: func(d *Desk) {
			const named = `.target.project_id) | sort | "Found: " + join(" ") + "."`
			d.do("pipeline.latest", Object{"each": EveryProject(), "jq": `map(select(.data.status == "failed")` + named},
				"Found: acme/svc-0 acme/svc-23 acme/svc-3 acme/svc-43.")
			d.do("branch.protections", Object{"each": EveryProject(), "jq": `map(select(all(.data[]; .name != "main"))` + named},
				"Found: acme/svc-43 acme/svc-7.")
		},
	}

	SetVariable = Job{
		Name:   "Change a variable in 25 projects",
		Search: map[string]string{"set a variable in many projects": "ci.update_variable"},
		Do: func(d *Desk) {
			var targets []Object
			for _, p := range d.Services[:25] {
				targets = append(targets, Object{"project_id": p.FullPath})
			}
			d.agreed("ci.update_variable", Object{"key": "REGISTRY", "value": "new.example.com", "each": targets},
				"24 of 25 targets done", "acme/svc-13 | FAILED")
		},
		Done: func(t *Team) (err error) {
			for i, p := range t.Services {
				want := `[]`
				if i < 25 && i != 13 {
					want = `["new.example.com"]`
				}
				err = errors.Join(err, t.Holds(p.FullPath, "variables", "#.value", want))
			}
			return err
		},
	}

	ExpiringTokens = Job{
		Name:   "Tokens that expire in 60 projects",
		Search: map[string]string{"tokens that expire soon in all projects": "access.tokens"},
		Do: func(d *Desk) {
			d.do("access.tokens", Object{"each": EveryProject(), "expires_before": "30d"},
				"deploy-5 ", "deploy-30 ", "deploy-55 ", "other 57 targets have no items")
		},
	}

	Offboard = Job{
		Name:   "Offboard somebody",
		Search: map[string]string{"offboard a user": "member.remove"},
		Do: func(d *Desk) {
			owned := d.do("ci.schedules", Object{
				"each": EveryProject(), "jq": `map(.target + (.data[] | select(.owner.username == "mallory") | {id}))`,
			}, "1 item")
			d.do("ci.take_schedule_ownership", Object{
				"project_id": d.Pick(owned, `(acme/svc-\d+)`), "pipeline_schedule_id": d.Pick(owned, `\| (\d+) \|`),
			})
			d.agreed("member.remove", Object{"group_id": "acme", "user_id": "mallory"})
		},
		Done: func(t *Team) (err error) {
			for _, want := range []string{
				"POST /projects/acme%2Fsvc-31/pipeline_schedules/531/take_ownership", fmt.Sprint("DELETE /groups/acme/members/", t.User("mallory").ID),
			} {
				if !slices.ContainsFunc(t.Writes(), func(r gitlabtest.Request) bool { return r.String() == want }) {
					err = errors.Join(err, fmt.Errorf("%s was not sent", want))
				}
			}
			return err
		},
	}
)
