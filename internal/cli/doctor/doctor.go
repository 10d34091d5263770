// Package doctor checks the settings and each configured GitLab, and says what to do about each failure. It asks
// through the server's own engine, so it meets what the server would meet. It only reads.
package doctor

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"strings"
	"sync"

	"gitlab-mcp/internal/app"
	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/engine/redact"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/instance"
	"gitlab-mcp/internal/local/workspace"
)

// BadSettings reports settings with which the server would not start.
func BadSettings(err error) Report {
	section := Section{Title: "gitlab-mcp " + app.Version}
	for problem := range strings.Lines(err.Error()) {
		section.add("settings", Failed, "%s", problem)
	}
	section.skip("needs valid settings", "url", "tls", "proxy", "token", "scopes", "version", "tier", "project")
	return Report{section}
}

// Run checks the instances side by side, and returns soon after the context ends.
func Run(ctx context.Context, cfg *config.Config, getenv func(string) string) Report {
	fresh := *cfg
	fresh.CacheDir = "" // a remembered tier would hide what GitLab says now
	eng, err := app.New(&fresh, slog.New(slog.DiscardHandler))
	if err != nil {
		return BadSettings(err)
	}
	instances := cfg.Instances()
	gitlabs := make([]workspace.GitLab, len(instances))
	for i, instance := range instances {
		root, err := gitlab.ParseURL(instance.URL)
		if err != nil {
			return BadSettings(err)
		}
		gitlabs[i] = workspace.GitLab{Name: instance.Name, URL: root}
	}
	var (
		report       = make(Report, 1+len(instances))
		restrictions []string
		examinations sync.WaitGroup
	)
	for i, instance := range instances {
		examinations.Go(func() {
			x := &examination{cfg: cfg, engine: eng, getenv: getenv, instance: instance, gitlab: gitlabs[i]}
			x.run(ctx)
			if report[1+i] = x.Section; i == 0 {
				restrictions = x.status.Restrictions
			}
		})
	}
	examinations.Wait()
	report[0].Title = "gitlab-mcp " + app.Version
	report[0].add("settings", OK, "restrictions: %s", cmp.Or(strings.Join(restrictions, "; "), "none"))
	for _, warning := range cfg.Warnings {
		report[0].add("settings", Warning, "%s", warning)
	}
	report.mask(instances)
	return report
}

// mask hides the configured secrets, which a server may repeat in any field.
func (r Report) mask(instances []config.Instance) {
	const shortestSecret = 8 // anything shorter would match ordinary words
	var pairs []string
	for _, instance := range instances {
		secrets := []string{instance.Token, instance.JobToken}
		for _, values := range instance.Headers {
			secrets = append(secrets, values...)
		}
		for _, secret := range secrets {
			if len(secret) >= shortestSecret {
				pairs = append(pairs, secret, redact.Mask)
			}
		}
	}
	replacer := strings.NewReplacer(pairs...)
	for _, section := range r {
		for i := range section.Checks {
			section.Checks[i].Detail = replacer.Replace(section.Checks[i].Detail)
		}
	}
}

// examination is the checks of one instance.
type examination struct {
	Section
	cfg      *config.Config
	engine   *engine.Engine
	getenv   func(string) string
	instance config.Instance
	gitlab   workspace.GitLab
	status   engine.Status
}

func (x *examination) run(ctx context.Context) {
	x.Title = "Instance " + x.instance.Name + ": " + x.gitlab.URL.String()
	examined, err := x.engine.Instances().Named(x.instance.Name)
	if err != nil {
		x.add("url", Failed, "%v", err)
		return
	}
	x.status = x.engine.Status(ctx, examined.Connect(instance.Principal{}))
	switch {
	case !x.checkConnection(ctx):
		x.skip("needs a connection to GitLab", "token", "scopes", "version", "tier", "project")
	case !x.checkToken():
		x.skip("needs a working token", "scopes", "version", "tier", "project")
	case x.instance.JobToken != "":
		x.add("scopes", Warning, "%s", gitlab.JobTokenReach)
		x.skip("a job token cannot read it", "version", "tier", "project")
	case !x.checkScopes():
		x.skip("needs the api or read_api scope", "version", "tier", "project")
	default:
		x.checkVersion()
		x.checkTier()
		x.checkProject(ctx)
	}
}

// problem is a failed probe. Its kind is empty if the reply was not GitLab's.
type problem struct {
	kind    gitlab.ErrorKind
	status  int
	message string
}

// probe returns what went wrong with one of the status's probes, or nil.
func (x *examination) probe(name string) *problem {
	for _, failed := range x.status.Problems {
		if failed.Probe == name {
			p := &problem{message: failed.Message}
			if failure, ok := errors.AsType[*gitlab.Error](failed.Err); ok {
				p.kind, p.status = failure.Kind, failure.Status
			}
			return p
		}
	}
	return nil
}
