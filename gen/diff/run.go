package diff

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"gitlab-mcp/internal/catalog"
)

const catalogFile = "generated/catalog.json"

// Run writes the changes from the catalog at a git ref to the one in the checkout at root. It fails, after writing,
// if a breaking change is not acknowledged.
func Run(ctx context.Context, root, base string, out io.Writer) error {
	if base == "" {
		return errors.New("name the git ref to compare with: make catalog-diff BASE=origin/main")
	}
	data, err := os.ReadFile(filepath.Join(root, catalogFile))
	if err != nil {
		return fmt.Errorf("%w: run from the checkout's top folder, after make generate", err)
	}
	after, err := parse(data)
	if err != nil {
		return fmt.Errorf("%s: %w: run make generate", catalogFile, err)
	}
	before, err := catalogAt(ctx, root, base)
	if err != nil {
		return err
	}
	acknowledged, err := os.ReadFile(filepath.Join(root, AcknowledgedFile))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	report := Compare(before, after)
	report.Acknowledge(string(acknowledged))
	if _, err := io.WriteString(out, report.Markdown(base)); err != nil {
		return err
	}
	if n := len(report.Of(Breaking)); n > 0 {
		return fmt.Errorf("unacknowledged breaking changes: %d; undo them in spec/overlay, or list them in %s", n, AcknowledgedFile)
	}
	return nil
}

func catalogAt(ctx context.Context, root, ref string) (catalog.Export, error) {
	commit, err := git(ctx, root, "rev-parse", "--verify", "--end-of-options", ref+"^{commit}")
	if err != nil {
		return catalog.Export{}, fmt.Errorf("BASE %q is not a commit here (%w): check the name, or git fetch it", ref, err)
	}
	data, err := git(ctx, root, "cat-file", "blob", string(bytes.TrimSpace(commit))+":./"+catalogFile)
	if err != nil {
		return catalog.Export{}, fmt.Errorf("BASE %q has no %s (%w): choose a later commit", ref, catalogFile, err)
	}
	export, err := parse(data)
	if err != nil {
		return export, fmt.Errorf("%s at %q: %w: choose another commit", catalogFile, ref, err)
	}
	return export, nil
}

func parse(data []byte) (export catalog.Export, err error) {
	err = json.Unmarshal(data, &export)
	if err == nil && export.Actions == nil {
		err = errors.New("it has no list of actions")
	}
	return export, err
}

func git(ctx context.Context, dir string, arguments ...string) ([]byte, error) {
	command := exec.CommandContext(ctx, "git", arguments...)
	command.Dir = dir
	output, err := command.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && len(exit.Stderr) > 0 {
		err = errors.New("git: " + strings.TrimPrefix(strings.TrimSpace(string(exit.Stderr)), "fatal: "))
	}
	return output, err
}
