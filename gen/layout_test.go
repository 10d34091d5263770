package gen_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"gitlab-mcp/gen"
	"gitlab-mcp/gen/overlay"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/test/sharedtest"
)

// topicOverlay is filed by topic, as the overlay of the first release was. Users have copies in that layout.
const topicOverlay = "testdata/overlay-by-topic"

var topicDocument = document("GET /widgets/{id}", "PUT /widgets/{id} "+jsonBody("{properties: {text: {type: string}}}"))

func TestAnOverlayFiledByTopicOpens(t *testing.T) {
	rules, err := overlay.Read(topicOverlay)
	if err != nil {
		t.Fatal(err)
	}
	result, err := gen.Build(gen.Input{Document: topicDocument, Overlay: rules})
	if err != nil {
		t.Fatal(err)
	}
	update, melt := find(t, result.Catalog, "widget.update"), find(t, result.Catalog, "widget.melt")
	equal(t, "usage", update.Usage, "The text replaces the old one.")
	equal(t, "aliases, in path order", strings.Join(update.Aliases, ","), "reword a widget,edit")
	equal(t, "help", update.Param("text").Help, "What it says.")
	equal(t, "role", update.Param("text").Role, catalog.RoleQuickActions)
	equal(t, "effect from a convention", update.Effect, catalog.Destructive)
	equal(t, "effect from a declaration", melt.Effect, catalog.Destructive)
	equal(t, "role from a declaration", melt.Param("into").Role, catalog.RoleProject)
	equal(t, "implied beside a declaration", melt.Implies[0].Action, "widget.update")
}

var policyKey = regexp.MustCompile(`(?m)(^ *(- )?|[{,] ?)((effect|implies|reach|confined_by|on_server|mints_secret|secret_fields|quick_actions):` +
	`|role: (secret|project|namespace|quick_actions)\b)`)

// Someone who audits the policy reads one folder.
func TestPolicyDataIsInOneFolder(t *testing.T) {
	dir := filepath.Join(sharedtest.Root(t), "spec", "overlay")
	inFolder := 0
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := os.ReadFile(filepath.Join(dir, name))
		found := policyKey.FindAllString(string(text), -1)
		if strings.HasPrefix(name, "policy/") {
			inFolder += len(found)
		} else if found != nil {
			t.Errorf("%s holds policy data %q: move it to spec/overlay/policy/", name, found)
		}
		return err
	})
	if err != nil || inFolder == 0 {
		t.Fatalf("found %d policy keys in policy/: %v", inFolder, err)
	}
}
