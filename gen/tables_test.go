package gen_test

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gitlab-mcp/gen"
	"gitlab-mcp/internal/test/sharedtest"
)

const vocabFile = "generated/vocab/vocab.go"

func TestAnOverlayWithoutTablesKeepsTheGeneratedOnes(t *testing.T) {
	o, _ := checkout(t)
	committed, err := os.ReadFile(filepath.Join(sharedtest.Root(t), vocabFile))
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "same tables", run(t, o)[vocabFile] == string(committed), true)
}

func TestTablesComeFromTheOverlay(t *testing.T) {
	o, server := checkout(t)
	file := filepath.Join(o.Root, "spec/overlay/mcp.yaml")
	write(t, file, `mcp: {resources: [{uri: "gitlab://widgets", name: widgets, type: text/plain, action: widget.list}]}`)
	tables := run(t, o)[vocabFile]
	equal(t, "new resource", strings.Contains(tables, `"gitlab://widgets"`), true)
	equal(t, "earlier resource", strings.Contains(tables, `"gitlab://user/current"`), false)

	other, log := o, strings.Builder{}
	other.Spec = server.URL + "/v2.0.0" // has no widgets
	if err := gen.Run(t.Context(), other, &log); err != nil || !strings.Contains(log.String(), `there is no action "widget.list"`) {
		t.Errorf("with another document: error = %v, log = %s", err, &log)
	}

	write(t, file, `mcp: {resources: [{uri: "gitlab://widgets", name: widgets, type: text/plain, action: widget.lst}]}`)
	wantError(t, gen.Run(t.Context(), o, io.Discard), `mcp.resources.gitlab://widgets: there is no action "widget.lst"`)
}
