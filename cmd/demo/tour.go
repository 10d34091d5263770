package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"gitlab-mcp/internal/test/gitlabtest"
)

const stepTimeout = 30 * time.Second

// step is one `gitlab-mcp call` and what it must do.
type step struct {
	title   string
	args    []string
	shows   string // part of the answer
	refused bool   // exits with an error
	writes  int    // requests that change GitLab
}

func steps(gitlab *gitlabtest.Server) []step {
	const project = "project_id=" + gitlabtest.ProjectPath
	return []step{{
		title: "List the open merge requests.",
		args:  []string{"merge_request.list", project, "state=opened"},
		shows: gitlab.Review.Title,
	}, {
		title: "Create an issue.",
		args:  []string{"issue.create", project, "title=Explain rounding", "labels=documentation,api"},
		shows: "/-/work_items/4", writes: 1,
	}, {
		title: "Read a failed job's log, without its colour codes and timestamps.",
		args:  []string{"job.trace", project, fmt.Sprint("job_id=", gitlab.RedPipeline.Job("unit-tests").ID)},
		shows: "--- FAIL: TestTotalWithDiscount",
	}, {
		title: "A mistyped parameter is caught before anything is sent.",
		args:  []string{"issue.create", project, "title=Explain tax", "lables=documentation"},
		shows: "labels", refused: true,
	}, {
		title: "A destructive action waits for confirmation.",
		args:  []string{"project.delete", project},
		shows: "confirm", refused: true,
	}}
}

// tour runs the steps in an empty folder, with none of the user's settings.
func tour(ctx context.Context, binary string, gitlab *gitlabtest.Server) error {
	binary, err := filepath.Abs(binary)
	if err != nil {
		return err
	}
	home, err := os.MkdirTemp("", "gitlab-mcp-demo")
	if err != nil {
		return err
	}
	defer os.RemoveAll(home)

	fmt.Printf("A stand-in for GitLab is running at %s. Nothing leaves this machine.\n", gitlab.URL)
	for _, s := range steps(gitlab) {
		if err := s.run(ctx, binary, home, gitlab); err != nil {
			return fmt.Errorf("%s: %w", s.args[0], err)
		}
	}
	fmt.Println("\nTo try calls of your own against the stand-in: go run ./cmd/demo -serve")
	return nil
}

func (s step) run(ctx context.Context, binary, home string, gitlab *gitlabtest.Server) error {
	ctx, cancel := context.WithTimeout(ctx, stepTimeout)
	defer cancel()
	command := exec.CommandContext(ctx, binary, append([]string{"call"}, s.args...)...)
	command.Dir = home
	command.Env = append(settings(gitlab), "HOME="+home, "PATH="+os.Getenv("PATH"))

	fmt.Printf("\n# %s\n$ gitlab-mcp call %s\n", s.title, shellWords(s.args))
	gitlab.ClearRequests()
	output, err := command.CombinedOutput()
	fmt.Println(strings.TrimRight(string(output), "\n"))

	var exit *exec.ExitError
	switch writes := len(gitlab.Writes()); {
	case ctx.Err() != nil:
		return ctx.Err()
	case err != nil && (!s.refused || !errors.As(err, &exit)):
		return err
	case err == nil && s.refused:
		return errors.New("it succeeded, but should have been refused")
	case !strings.Contains(string(output), s.shows):
		return fmt.Errorf("the answer lacks %q", s.shows)
	case writes != s.writes:
		return fmt.Errorf("it sent %d writes, not %d", writes, s.writes)
	}
	return nil
}

func shellWords(args []string) string {
	words := make([]string, len(args))
	for i, arg := range args {
		words[i] = arg
		if key, value, _ := strings.Cut(arg, "="); strings.Contains(value, " ") {
			words[i] = key + "='" + value + "'"
		}
	}
	return strings.Join(words, " ")
}
