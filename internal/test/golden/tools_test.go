package golden_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"
	"github.com/tidwall/gjson"
	"github.com/tidwall/pretty"

	"gitlab-mcp/internal/test/mcptest"
)

var tiers = []string{"ce", "free", "premium", "ultimate"}

// listTools returns the server's instructions and its tools as they were sent.
func listTools(r *record, settings ...string) (instructions string, tools []gjson.Result) {
	session, wire := tapBinary(r.t, mcptest.Options{Env: r.Env(settings...)})
	defer session.Close()
	session.Tools()
	for _, message := range wire.take() {
		tools = append(tools, gjson.Get(message.json, "result.tools").Array()...)
	}
	if len(tools) == 0 {
		r.t.Fatalf("no tools with %s", settings)
	}
	return session.InitializeResult().Instructions, tools
}

// heading gives a tool's name and the hints that are true.
func heading(tool gjson.Result) string {
	words := []string{tool.Get("name").Str}
	for _, hint := range []string{"readOnly", "destructive", "idempotent", "openWorld"} {
		if tool.Get("annotations." + hint + "Hint").Bool() {
			words = append(words, hint)
		}
	}
	return strings.Join(words, " ")
}

func summary(tool gjson.Result) string { return heading(tool) + " " + hash(definition(tool)) + "\n" }

func definition(tool gjson.Result) string {
	return string(pretty.PrettyOptions([]byte(tool.Raw), &pretty.Options{Width: 120, Indent: " ", SortKeys: true}))
}

func described(tool gjson.Result) string {
	return summary(tool) + "  " + strings.ReplaceAll(tool.Get("description").Str, "\n", "\n  ") + "\n"
}

// The lowest tier is written whole, and each other as its difference from the one before.
func TestToolsOfEachSurfaceAndTier(t *testing.T) {
	for _, surface := range []struct {
		name     string
		show     func(gjson.Result) string
		settings []string
	}{
		{"meta", described, nil},
		{"meta-compact", summary, []string{"META_PARAM_SCHEMA=compact"}},
		{"meta-full", summary, []string{"META_PARAM_SCHEMA=full"}},
		{"meta-read-only", summary, []string{"GITLAB_READ_ONLY=true"}},
		{"dynamic", definition, []string{"TOOL_SURFACE=dynamic"}},
	} {
		t.Run(surface.name, func(t *testing.T) {
			r, before := newRecord(t), ""
			for _, tier := range tiers {
				text, tools := listTools(r, slices.Concat(surface.settings, []string{"GITLAB_TIER=" + tier})...)
				lines := []string{text, "\n\n"}
				for _, tool := range tools {
					lines = append(lines, surface.show(tool))
				}
				text = strings.Join(lines, "")
				r.printf("=== %s: %d tools\n%s\n", tier, len(tools), difference(t, before, text))
				before = text
			}
			r.check("tools/" + surface.name)
		})
	}
}

// Each tool has one line: the lowest tier that lists it, and one hash of its definitions on all tiers.
func TestIndividualToolsOfEachTier(t *testing.T) {
	r := newRecord(t)
	lines, definitions, before := map[string]string{}, map[string]string{}, ""
	for _, tier := range tiers {
		instructions, tools := listTools(r, "TOOL_SURFACE=individual", "GITLAB_TIER="+tier)
		var names []string
		for _, tool := range tools {
			name := tool.Get("name").Str
			names = append(names, name)
			if lines[name] == "" {
				lines[name] = heading(tool) + " " + tier
			}
			definitions[name] += tier + definition(tool)
		}
		r.printf("=== %s: order %s\n%s\n", tier, hash(strings.Join(names, " ")), difference(t, before, instructions))
		before = instructions
	}
	for _, name := range slices.Sorted(maps.Keys(lines)) {
		r.printf("%s %s\n", lines[name], hash(definitions[name]))
	}
	r.check("tools/individual")
}

// difference gives the changed lines without their numbers, so that one new tool changes one line of the file.
func difference(t *testing.T, before, after string) string {
	if before == "" {
		return after
	}
	diff, err := udiff.ToUnified("", "", before, udiff.Lines(before, after), 0)
	if err != nil {
		t.Fatal(err)
	}
	var changed strings.Builder
	for line := range strings.Lines(diff) {
		if !strings.HasPrefix(line, "@@") && line != "--- \n" && line != "+++ \n" {
			fmt.Fprint(&changed, line)
		}
	}
	return changed.String()
}
