package main

import (
	"go/build"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gitlab-mcp/internal/test/sharedtest"
)

const module = "gitlab-mcp/"

// layers holds the server's packages, top first. A package imports only from its own layer and from later ones. One
// that is not named shares the layer of the nearest folder above it.
var layers = [][]string{
	{"gitlab-mcp", "cmd/gitlab-mcp", "cli"},
	{"cli/doctor", "cli/setup", "server/httpserve"},
	{"server"},
	{"app"},
	{"workflow"},
	{"engine"},
	{"engine/resolve", "engine/backend", "engine/check", "engine/advice"},
	{"engine/bind", "engine/policy", "catalog/search", "gitlab/auth", "instance", "render"},
	{"catalog/declare", "engine/redact", "engine/jq", "generated", "gitlab", "local"},
	{"catalog", "templates"},
	{"local/atomicfile", "textutil"},
	{"generated/vocab"},
	{"catalog/vocabulary"},
}

// soleImporters names the one package of the server that may import each of these.
var soleImporters = map[string]string{
	module + "generated":           "app",
	"github.com/go-resty/resty/v2": "gitlab",
}

// sharedWithGenerator is all that gen/ may import of the server.
var sharedWithGenerator = []string{
	"catalog", "catalog/declare", "catalog/vocabulary", "generated/vocab", "gitlab/graphql", "local/atomicfile", "templates", "textutil",
}

// developmentOnly holds what only the generator and the tests may link.
var developmentOnly = []string{
	"github.com/getkin/kin-openapi", "github.com/dave/jennifer", "github.com/tiktoken-go/tokenizer",
	"github.com/modelcontextprotocol/go-sdk", "gitlab.com/gitlab-org/api/client-go", module + "gen", "testing",
}

func within(importPath, folder string) bool { return strings.HasPrefix(importPath+"/", folder+"/") }

func shortName(importPath string) string {
	return strings.TrimPrefix(strings.TrimPrefix(importPath, module), "internal/")
}

func layerOf(importPath string) int {
	for name := shortName(importPath); name != "."; name = path.Dir(name) {
		if i := slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, name) }); i >= 0 {
			return i
		}
	}
	return -1
}

// linked returns what each package of the server binary imports.
func linked(t *testing.T) map[string][]string {
	t.Helper()
	var problems strings.Builder
	list := exec.Command("go", "list", "-deps", "-f", `{{.ImportPath}} {{join .Imports " "}}`, ".")
	list.Stderr = &problems
	listing, err := list.Output()
	if err != nil {
		t.Fatalf("go list: %v\n%s", err, &problems)
	}
	imports := map[string][]string{}
	for line := range strings.Lines(string(listing)) {
		words := strings.Fields(line)
		imports[words[0]] = words[1:]
	}
	if len(imports[module+"internal/engine"]) == 0 {
		t.Fatalf("go list does not show the engine:\n%s", listing)
	}
	return imports
}

func TestTheServerLinksNoDevelopmentCode(t *testing.T) {
	for importer, imports := range linked(t) {
		for _, imported := range imports {
			if slices.ContainsFunc(developmentOnly, func(folder string) bool { return within(imported, folder) }) {
				t.Errorf("%s links %s into the server", importer, imported)
			}
		}
	}
}

func TestImportsGoOneWay(t *testing.T) {
	for importer, imports := range linked(t) {
		if !strings.HasPrefix(importer, module) {
			continue
		}
		if layerOf(importer) < 0 {
			t.Errorf("%s has no layer: add it to one", importer)
		}
		for _, imported := range imports {
			if layer := layerOf(imported); strings.HasPrefix(imported, module) && layer >= 0 && layer < layerOf(importer) {
				t.Errorf("%s imports %s, which is above it", importer, imported)
			}
			if sole, limited := soleImporters[imported]; limited && shortName(importer) != sole {
				t.Errorf("%s imports %s, which only %s may", importer, imported, sole)
			}
		}
	}
}

// It reads the files itself, so that the test cache notices when they change.
func TestTheGeneratorDoesNotImportTheRuntime(t *testing.T) {
	root := sharedtest.Root(t)
	sources, err := fs.Glob(os.DirFS(root), "gen/*/*.go")
	if err != nil || len(sources) == 0 {
		t.Fatalf("gen/ has no packages: %v", err)
	}
	folders := []string{"gen"}
	for _, source := range sources {
		folders = append(folders, path.Dir(source))
	}
	for _, folder := range slices.Compact(folders) {
		stage, err := build.ImportDir(filepath.Join(root, folder), 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, imported := range stage.Imports {
			name := shortName(imported)
			if strings.HasPrefix(imported, module) && !within(name, "gen") && !slices.Contains(sharedWithGenerator, name) {
				t.Errorf("%s imports %s", folder, imported)
			}
		}
	}
}
