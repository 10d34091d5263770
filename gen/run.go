package gen

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gitlab-mcp/gen/emit"
	"gitlab-mcp/gen/name"
	"gitlab-mcp/gen/overlay"
	"gitlab-mcp/gen/repair"
	"gitlab-mcp/gen/source"
	"gitlab-mcp/internal/catalog"
)

// Options configure [Run]. Empty paths mean the checkout's own.
type Options struct {
	Root       string // the checkout; by default the working directory
	OverlayDir string
	OutDir     string

	Spec     string // a file or URL to use instead of the locked document
	Version  string // a GitLab release to move the lock to
	LocalDir string // a folder that may hold the locked document
	// Schema and CommunitySchema are files with the GraphQL schema of each edition, to refresh the overlay's slice from.
	Schema, CommunitySchema string

	// Check writes nothing, and fails on drift or on an overlay rule that matches nothing.
	Check        bool
	UpstreamText bool
	// Handlers holds the parameters of each workflow's handler, by id.
	Handlers map[string][]catalog.Param
}

func (o Options) specDir() string { return filepath.Join(o.Root, "spec") }

func (o Options) overlayDir() string {
	return cmp.Or(o.OverlayDir, filepath.Join(o.specDir(), "overlay"))
}

// Run generates the catalog, and reports warnings and a summary to log. A failure changes no output.
// The locks are written only by a run that makes the checkout's own generated/ from its own overlay and locked document.
func Run(ctx context.Context, o Options, log io.Writer) error {
	result, document, err := build(ctx, o)
	if err != nil {
		return err
	}
	files, err := emit.Render(result.Catalog)
	if err != nil {
		return err
	}
	if err := files.AddVocabulary(result.Tables.Words, result.Tables.MCP); err != nil {
		return err
	}
	for _, warning := range result.Warnings {
		fmt.Fprintln(log, "warning:", warning)
	}
	locks := emit.Files{}
	if document.Lock != nil && o.OutDir == "" && o.OverlayDir == "" {
		locks[filepath.Join(o.specDir(), name.LockFile)] = result.Names.Bytes()
		if o.Version != "" {
			locks[filepath.Join(o.specDir(), source.LockFile)] = document.Lock.Bytes()
		}
	}
	if result.Slice != nil {
		locks[filepath.Join(o.overlayDir(), overlay.SchemaFile)] = result.Slice
	}
	out := cmp.Or(o.OutDir, filepath.Join(o.Root, "generated"))
	if o.Check {
		err = check(out, files, locks, len(result.Warnings))
	} else {
		err = save(out, files, locks)
	}
	if err == nil {
		fmt.Fprintln(log, report(result))
	}
	return err
}

// readOverlay reads the chosen overlay. One outside the checkout is given the checkout's workflows where it lacks them.
func readOverlay(o Options) (*overlay.Overlay, error) {
	ownDir := filepath.Join(o.specDir(), "overlay")
	dir := o.overlayDir()
	rules, err := overlay.Read(dir)
	if err != nil {
		return nil, err
	}
	if len(rules.Domains) == 0 {
		return nil, fmt.Errorf("the overlay in %s defines no domains: check the folder", dir)
	}
	lacking := slices.DeleteFunc(slices.Sorted(maps.Keys(o.Handlers)), rules.DeclaresWorkflow)
	if dir == ownDir || len(lacking) == 0 {
		return rules, nil
	}
	own, err := overlay.Read(ownDir)
	if err != nil {
		return nil, fmt.Errorf("the overlay in %s declares no workflow %s, and the checkout's cannot be read: %w", dir, lacking[0], err)
	}
	rules.AddWorkflowsOf(own)
	return rules, nil
}

func build(ctx context.Context, o Options) (*Result, *source.Document, error) {
	rules, err := readOverlay(o)
	if err != nil {
		return nil, nil, err
	}
	slice, err := refreshSlice(o, rules)
	if err != nil {
		return nil, nil, err
	}
	namesFile := filepath.Join(o.specDir(), name.LockFile)
	namesText, err := os.ReadFile(namesFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, nil, err
	}
	names, err := name.ParseLock(namesFile, namesText)
	if err != nil {
		return nil, nil, err
	}
	document, err := source.Fetch(ctx, source.Options{
		Dir: o.specDir(), Spec: o.Spec, Version: o.Version,
		LocalDir: cmp.Or(o.LocalDir, filepath.Join(o.Root, "..", "shared", "spec")),
	})
	if err != nil {
		return nil, nil, err
	}
	input := Input{Document: document.Data, Overlay: rules, Names: names, Handlers: o.Handlers, UpstreamText: o.UpstreamText}
	if document.Lock != nil {
		input.Version = document.Lock.Version
	}
	result, err := Build(input)
	if err != nil {
		return nil, nil, fmt.Errorf("generating from %s: %w", document.Origin, err)
	}
	// Before 19.3 the document does not name its release, but its file name may.
	version := cmp.Or(result.Catalog.GitLabVersion, releaseIn(filepath.Base(document.Origin)), "unknown")
	result.Catalog.GitLabVersion, result.Slice = version, slice
	return result, document, result.addTables(rules, document.Lock != nil && o.Version == "")
}

// save replaces the output folder, and then the locks.
func save(out string, files, locks emit.Files) error {
	if err := files.Replace(out); err != nil {
		return err
	}
	var failures []error
	for file, content := range locks {
		failures = append(failures, emit.ReplaceFile(file, content))
	}
	return errors.Join(failures...)
}

// check fails if the output folder or a lock is out of date, or if there were warnings.
func check(out string, files, locks emit.Files, warnings int) error {
	stale, err := files.Diff(out)
	if err != nil {
		return err
	}
	for file, content := range locks {
		if have, _ := os.ReadFile(file); string(have) != string(content) {
			stale = append([]string{filepath.Base(file)}, stale...)
		}
	}
	var failures []error
	if len(stale) > 0 {
		failures = append(failures, fmt.Errorf("%d generated files are out of date, among them %s: run make generate",
			len(stale), strings.Join(stale[:min(len(stale), 5)], ", ")))
	}
	if warnings > 0 {
		failures = append(failures, fmt.Errorf("%d overlay rules or handlers match nothing: correct or remove them", warnings))
	}
	return errors.Join(failures...)
}

func report(result *Result) string {
	actions, written := 0, 0
	for range result.Catalog.Actions() {
		actions++
	}
	for _, operation := range result.Document.Operations {
		if operation.Written != "" {
			written++
		}
	}
	excluded := len(result.Catalog.Excluded)
	return fmt.Sprintf("GitLab %s: %d actions in %d domains; of %d operations, %d served and %d excluded",
		result.Catalog.GitLabVersion, actions, len(result.Catalog.Domains), written, written-excluded, excluded)
}

// Repaired returns the OpenAPI document at specFile as the overlay in overlayDir repairs it, declared routes included.
// [repair.Document.Find] gives the operation of a catalog route.
func Repaired(specFile, overlayDir string) (*repair.Document, error) {
	data, err := os.ReadFile(specFile)
	if err != nil {
		return nil, err
	}
	rules, err := overlay.Read(overlayDir)
	if err != nil {
		return nil, err
	}
	result, err := Build(Input{Document: data, Overlay: rules})
	if err != nil {
		return nil, err
	}
	return result.Document, nil
}
