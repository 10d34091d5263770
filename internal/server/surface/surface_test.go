package surface_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/tidwall/gjson"
	"github.com/tiktoken-go/tokenizer"

	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/catalog/search"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/server/surface"
)

var kinds = []config.Surface{config.SurfaceMeta, config.SurfaceIndividual, config.SurfaceDynamic}

func newSurface(c *catalog.Catalog, kind config.Surface, mode config.ParamSchema) *surface.Surface {
	return surface.New(&config.Config{ToolSurface: kind, MetaParamSchema: mode}, c)
}

func TestEveryToolLoadsInEveryClient(t *testing.T) {
	c := servedCatalog(t)
	validName := regexp.MustCompile(`^gitlab_[a-z0-9_]{1,45}$`)
	for _, s := range []struct {
		kind config.Surface
		mode config.ParamSchema
	}{
		{config.SurfaceMeta, config.SchemaOpaque}, {config.SurfaceMeta, config.SchemaCompact},
		{config.SurfaceMeta, config.SchemaFull}, {config.SurfaceIndividual, config.SchemaOpaque},
		{config.SurfaceDynamic, config.SchemaOpaque},
	} {
		for _, offer := range []catalog.Offer{{Catalog: c}, catalog.Whole(c)} {
			tools, seen := newSurface(c, s.kind, s.mode), map[string]bool{}
			for _, tool := range tools.Tools(offer) {
				at := fmt.Sprintf("%s/%s/%s/%s", s.kind, s.mode, offer.Tier, tool.Name)
				if !validName.MatchString(tool.Name) || seen[tool.Name] || !tools.Has(tool.Name) {
					t.Errorf("%s: the name is invalid, taken or not callable", at)
				}
				seen[tool.Name] = true
				if n := len(tool.Description); n < 8 || n >= 1024 || !strings.Contains(tool.Title, "GitLab") {
					t.Errorf("%s: the description has %d characters, and the title is %q", at, n, tool.Title)
				}
				var root schema
				decoder := json.NewDecoder(strings.NewReader(string(tool.RawInputSchema)))
				decoder.DisallowUnknownFields()
				if err := decoder.Decode(&root); err != nil || root.Type != "object" || root.AnyOf != nil {
					t.Fatalf("%s: not a plain object schema (%v): %s", at, err, tool.RawInputSchema)
				}
				root.check(t, at)
			}
		}
	}
}

// schema holds the only keywords, and the only forms of them, that a tool may use.
type schema struct {
	Type, Title, Description string
	Enum, Required           []string
	Default                  json.RawMessage
	Items                    *schema
	Properties               map[string]*schema
	AdditionalProperties     bool
	AnyOf                    []*schema
}

var validKey = regexp.MustCompile(`^[a-zA-Z0-9_.-]{1,64}$`)

func (s *schema) check(t *testing.T, at string) {
	t.Helper()
	for problem, present := range map[string]bool{
		"no single type":     !slices.Contains([]string{"string", "integer", "number", "boolean", "array", "object"}, s.Type),
		"no items":           s.Type == "array" && s.Items == nil,
		"no properties":      s.Type == "object" && s.Properties == nil,
		"enum on non-string": s.Enum != nil && s.Type != "string",
		"duplicate enum":     len(slices.Compact(slices.Sorted(slices.Values(s.Enum)))) != len(s.Enum),
		"long description":   len(s.Description) >= 1024,
		"requires a stranger": slices.ContainsFunc(s.Required, func(name string) bool {
			return s.Properties[name] == nil
		}),
	} {
		if present {
			t.Errorf("%s: %s", at, problem)
		}
	}
	for key, property := range s.Properties {
		if !validKey.MatchString(key) {
			t.Errorf("%s: invalid key %q", at, key)
		}
		property.check(t, at+"."+key)
	}
	if s.Items != nil {
		s.Items.check(t, at+"[]")
	}
	for _, shape := range s.AnyOf {
		shape.check(t, at+"/"+shape.Title)
	}
}

func TestMetaToolCountsAndTokenBudgets(t *testing.T) {
	c := servedCatalog(t)
	codec, err := tokenizer.Get(tokenizer.O200kBase)
	if err != nil {
		t.Fatal(err)
	}
	within := func(what, text string, budget int) {
		tokens, err := codec.Count(text)
		t.Logf("%s: %d tokens", what, tokens)
		if err != nil || tokens > budget {
			t.Errorf("%s: %d tokens, over the budget of %d (%v)", what, tokens, budget, err)
		}
	}
	for _, b := range []struct {
		kind          config.Surface
		offer         catalog.Offer
		tools, tokens int
	}{
		{config.SurfaceMeta, catalog.Offer{Catalog: c, DotCom: true}, 32, 9000},
		{config.SurfaceMeta, catalog.Offer{Catalog: c, Tier: catalog.Ultimate}, 49, 13000},
		{config.SurfaceMeta, catalog.Whole(c), 50, 13000},
		{config.SurfaceDynamic, catalog.Whole(c), 3, 600},
	} {
		tools := newSurface(c, b.kind, config.SchemaOpaque).Tools(b.offer)
		listing, err := json.Marshal(mcp.ListToolsResult{Tools: tools})
		if err != nil {
			t.Fatal(err)
		}
		what := fmt.Sprintf("%s on %s, %d tools", b.kind, b.offer.Tier, len(tools))
		within(what, string(listing), b.tokens)
		notDomains := []string{"gitlab_server", "gitlab_find_action", "gitlab_resolve_project_from_remote", surface.ReadTool}
		if len(slices.DeleteFunc(tools, func(tool mcp.Tool) bool {
			return b.kind == config.SurfaceMeta && slices.Contains(notDomains, tool.Name)
		})) > b.tools {
			t.Errorf("%s: want at most %d beside %s", what, b.tools, notDomains)
		}
	}
	for _, kind := range kinds {
		instructions := newSurface(c, kind, config.SchemaOpaque).Instructions()
		within(string(kind)+" instructions", instructions, 450)
		if opening, _, _ := strings.Cut(instructions, "\n\n"); !strings.Contains(opening, "merge requests") || strings.Contains(opening, "gitlab_") {
			t.Errorf("%s: the first paragraph should say what the server is for: %s", kind, opening)
		}
	}
}

func TestEveryOptionIsExplained(t *testing.T) {
	c := servedCatalog(t)
	s := newSurface(c, config.SurfaceDynamic, config.SchemaOpaque)
	find := s.Tools(catalog.Whole(c))[0]
	for _, option := range catalog.Options {
		if !strings.Contains(s.Instructions(), "- "+option.Name+":") || !strings.Contains(find.Description, " "+option.Name) {
			t.Errorf("%s is missing from the instructions or from %s", option.Name, find.Name)
		}
	}
}

func TestEveryActionIsReachedThroughAToolWithTrueAnnotations(t *testing.T) {
	c := servedCatalog(t)
	offer := catalog.Whole(c)
	for _, kind := range kinds {
		s, tools := newSurface(c, kind, config.SchemaOpaque), map[string]mcp.Tool{}
		for _, tool := range s.Tools(offer) {
			tools[tool.Name] = tool
		}
		entries := s.Manifest(offer).Entries
		if want := len(slices.Collect(c.Actions())); len(entries) != want {
			t.Errorf("%s: %d entries for %d actions", kind, len(entries), want)
		}
		for _, entry := range entries {
			action, tool := c.Find(entry.ID), tools[entry.Tool]
			hints := tool.Annotations
			switch {
			case tool.Name == "":
				t.Errorf("%s: %s names the unlisted %s", kind, entry.ID, entry.Tool)
			case kind == config.SurfaceMeta && !gjson.GetBytes(tool.RawInputSchema, `properties.action.enum.#(=="`+entry.Action+`")`).Exists():
				t.Errorf("%s does not list %s", tool.Name, entry.Action)
			case action.Effect != catalog.Read && *hints.ReadOnlyHint, action.MayDestroy() && !*hints.DestructiveHint:
				t.Errorf("%s understates %s", tool.Name, entry.ID)
			}
		}
		reads := catalog.Offer{Catalog: c, Permits: func(a *catalog.Action) bool { return a.Effect == catalog.Read && a.Implies == nil }}
		for _, tool := range s.Tools(reads) {
			if !*tool.Annotations.ReadOnlyHint {
				t.Errorf("%s offers only reads and does not say so", tool.Name)
			}
		}
	}
}

func TestParamSchemaModesAddEachActionsShape(t *testing.T) {
	c := servedCatalog(t)
	offer := catalog.Offer{Catalog: c, Permits: func(a *catalog.Action) bool { return a.Domain() == "issue" }}
	for mode, want := range map[config.ParamSchema]string{
		config.SchemaOpaque: `[]`, config.SchemaCompact: `["string"]`, config.SchemaFull: `["string","opened"]`,
	} {
		params := gjson.GetBytes(newSurface(c, config.SurfaceMeta, mode).Tools(offer)[2].RawInputSchema, "properties.params")
		got := params.Get(`anyOf.#(title=="list").properties.state`).Get(`[type,enum.#(=="opened")]`).Raw
		if got != want || !strings.Contains(params.Get("description").Str, "project_id") || !params.Get("additionalProperties").Bool() {
			t.Errorf("%s: state is %s, want %s; params declares %s", mode, got, want, params)
		}
		for _, shape := range params.Get("anyOf").Array() {
			if !strings.HasPrefix(shape.Get("description").Str, shape.Get("title").Str) {
				t.Errorf("%s: only the title names %s", mode, shape.Get("title"))
			}
		}
	}
}

func TestStrictConsentDeclaresConfirmForEveryWrite(t *testing.T) {
	c := servedCatalog(t)
	for _, test := range []struct {
		id     string
		strict bool
		want   int
	}{{"member.add", false, 0}, {"member.add", true, 1}, {"member.remove", true, 1}, {"member.list", true, 0}} {
		offer := catalog.Offer{Catalog: c, Strict: test.strict, Permits: func(a *catalog.Action) bool { return a.ID == test.id }}
		for _, kind := range []config.Surface{config.SurfaceMeta, config.SurfaceIndividual} {
			tools := newSurface(c, kind, config.SchemaOpaque).Tools(offer)
			if schema := string(tools[len(tools)-1].RawInputSchema); strings.Count(schema, `"confirm":`) != test.want {
				t.Errorf("%+v on %s: %s", test, kind, schema)
			}
		}
	}
}

func TestAValidatingClientPassesIDsAsNumbersAndAsText(t *testing.T) {
	c := servedCatalog(t)
	for _, kind := range []config.Surface{config.SurfaceMeta, config.SurfaceDynamic} {
		for _, tool := range newSurface(c, kind, config.SchemaOpaque).Tools(catalog.Whole(c)) {
			params := gjson.GetBytes(tool.RawInputSchema, "properties.params")
			if !params.Exists() {
				continue
			}
			for name, property := range params.Get("properties").Map() {
				if regexp.MustCompile(`(^|_)i?id$`).MatchString(name) {
					t.Errorf("%s holds %s to the type %s", tool.Name, name, property.Get("type"))
				}
			}
			if !params.Get("additionalProperties").Bool() || params.Get("description").Str == "" || len(params.Get("properties").Map()) == 0 {
				t.Errorf("%s: params must declare a property, and allow others in words too: %s", tool.Name, params)
			}
		}
	}
}

func TestFindDetailsOnlyTheFirst(t *testing.T) {
	c := servedCatalog(t)
	s, offer := newSurface(c, config.SurfaceIndividual, config.SchemaOpaque), catalog.Whole(c)
	results := s.Find("issue.create", 2, offer).Results
	if first := results[0]; !json.Valid(first.InputSchema) || first.Example.Tool != "gitlab_issue_create" || !slices.Contains(first.Required, "title") {
		t.Errorf("first result: %+v", first)
	}
	if second := results[1]; second.InputSchema != nil || second.Example != nil {
		t.Errorf("second result: %+v", second)
	}
	for id, tool := range map[string]string{"issue.get": surface.ReadTool, "issue.create": "gitlab_issue"} {
		if got := newSurface(c, config.SurfaceMeta, config.SchemaOpaque).Find(id, 1, offer).Results[0].Example; got.Tool != tool {
			t.Errorf("on the meta surface, the example of %s calls %s", id, got.Tool)
		}
	}
	if empty := s.Find("zzzzqqqq", 2, offer); empty.Results == nil || len(empty.Results) > 0 || empty.Hint == "" {
		t.Errorf("no match: %+v", empty)
	}
}

func TestEveryActionIsFoundAndDescribedByItsID(t *testing.T) {
	c := servedCatalog(t)
	s, offer := newSurface(c, config.SurfaceMeta, config.SchemaOpaque), catalog.Whole(c)
	for action := range c.Actions() {
		results := s.Find(action.ID, search.MaxLimit, offer)
		if text, err := json.Marshal(results); err != nil || len(text) > render.MaxChars || results.Results[0].ID != action.ID {
			t.Errorf("finding %s: %d characters, first %s, %v", action.ID, len(text), results.Results[0].ID, err)
		}
		for _, id := range []string{action.ID, "gitlab_" + action.ID, action.ToolName()} {
			if detail, err := s.Describe(id, offer); err != nil || detail.ID != action.ID {
				t.Errorf("describing %s: %s, %v", id, detail.ID, err)
			}
		}
	}
}

func BenchmarkListing(b *testing.B) {
	c := servedCatalog(b)
	for _, kind := range kinds {
		b.Run(string(kind), func(b *testing.B) {
			for b.Loop() {
				if _, err := json.Marshal(newSurface(c, kind, config.SchemaOpaque).Tools(catalog.Whole(c))); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
