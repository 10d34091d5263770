package derive_test

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"gitlab-mcp/gen/derive"
	"gitlab-mcp/gen/derive/schema"
	"gitlab-mcp/gen/overlay"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/test/sharedtest"
)

const invented = `
type Query { "Words of its maker." project(fullPath: ID!): Project, unused: Int }
type Project { gadget(iid: String!): Gadget, gadgets(color: Color, first: Int, after: String): GadgetConnection, secrets: Int @enterprise }
type GadgetConnection { count: Int, pageInfo: PageInfo, nodes: [Gadget] }
type PageInfo { hasNextPage: Boolean, endCursor: String }
type Gadget { id: ID!, webUrl: String, parts: [Part] }
interface Part
type Wheel implements Part { size: Int, name: String }
type Turbo implements Part @enterprise { boost: Int, name: String }
enum Color { RED, BLUE @deprecated(reason: "Status: Experiment."), red @deprecated(reason: "Use RED.") }
type Mutation { paint(input: PaintInput!): PaintPayload }
input PaintInput { id: GadgetID!, colors: [Color!]!, coat: CoatInput, shine: Float @enterprise }
input CoatInput { dryAt: Time }
type PaintPayload { errors: [String!]!, gadget: Gadget }
`

const painting = `mutation: paint, scopes: [project], ids: {gadget_iid: gadget}, select: "gadget { webUrl parts { size boost } }",
  params: {gadget_iid: {wire: id}, colors: {}, dry_at: {wire: coat.dryAt}, shine: {tier: premium}}`

func rulesFor(t *testing.T, entry string) *overlay.Overlay {
	t.Helper()
	rules, err := overlay.Parse("o.yaml", []byte(`lookups: {gadget: {field: "project.gadget(iid: $value)"}}`+
		"\nactions: [{id: gadget.try, summary: Try., "+entry+"}]"))
	if err != nil {
		t.Fatal(err)
	}
	rules.Schema = []byte(invented)
	return rules
}

func built(t *testing.T, rules *overlay.Overlay) *catalog.Action {
	t.Helper()
	if err := derive.Actions(rules); err != nil {
		t.Fatal(err)
	}
	action, err := rules.Actions[0].Build(nil)
	if err != nil {
		t.Fatal(err)
	}
	return action
}

func parse(t *testing.T, text []byte) *schema.Schema {
	t.Helper()
	parsed, err := schema.Parse("the schema", text)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func want(t *testing.T, got, wanted any) {
	t.Helper()
	if !reflect.DeepEqual(got, wanted) {
		t.Errorf("got  %+v\nwant %+v", got, wanted)
	}
}

func TestAMutation(t *testing.T) {
	action := built(t, rulesFor(t, painting))
	want(t, action.GraphQL.Document, "mutation($gadget_iid:GadgetID!$colors:[Color!]!$coat:CoatInput$shine:Float)"+
		"{paint(input:{id:$gadget_iid colors:$colors coat:$coat shine:$shine})"+
		"{errors gadget{web_url:webUrl parts{...on Wheel{size}...on Turbo{boost}}}}}")
	want(t, action.GraphQL.FreeDocument, "mutation($gadget_iid:GadgetID!$colors:[Color!]!$coat:CoatInput)"+
		"{paint(input:{id:$gadget_iid colors:$colors coat:$coat}){errors gadget{web_url:webUrl parts{...on Wheel{size}}}}}")
	want(t, action.GraphQL.Result, "paint.gadget")
	want(t, action.GraphQL.IDs[0].Lookup.Document, "query($project_id:ID!$value:String!){project(fullPath:$project_id){gadget(iid:$value){id}}}")
	want(t, action.Params, []catalog.Param{
		{Name: "project_id", Type: catalog.String, Required: true, Role: catalog.RoleProject},
		{Name: "gadget_iid", Type: catalog.Integer, Required: true},
		{Name: "colors", Type: catalog.Array, Required: true, Items: &catalog.Param{Type: catalog.String, Enum: []string{"BLUE", "RED"}}},
		{Name: "dry_at", Type: catalog.String, Format: "date-time"},
		{Name: "shine", Type: catalog.Number, Tier: catalog.Premium},
	})
}

func TestAConnectionIsPaged(t *testing.T) {
	action := built(t, rulesFor(t, "field: project.gadgets, scopes: [project], select: webUrl, params: {color: {}}"))
	want(t, action.GraphQL.Document, "query($project_id:ID!$color:Color$first:Int$after:String){project(fullPath:$project_id)"+
		"{gadgets(color:$color first:$first after:$after){count pageInfo{hasNextPage endCursor}nodes{web_url:webUrl}}}}")
	want(t, action.Reply, catalog.ReplyList)
}

func TestWhatCommunityEditionLacksIsMarked(t *testing.T) {
	rules := rulesFor(t, "field: project.secrets, scopes: [project]")
	want(t, built(t, rules).GraphQL.FreeDocument, "")
	want(t, rules.Actions[0].Enterprise, true)
}

func TestFaultsNameTheirPlace(t *testing.T) {
	for _, c := range [][3]string{
		{"mutation: paint", "mutation: pant", "Mutation has no field pant"},
		{"webUrl", "url", "Gadget has no field url"},
		{"size boost", "name", "name is a field of Turbo and Wheel"},
		{"parts { size boost }", "parts", "select fields of an object"},
		{"colors: {}, ", "", "PaintInput requires colors"},
		{"colors: {}", "colors: {enum: [red]}", "Color has no value red"},
		{"colors: {}", "colors: {}, smell: {}", "no argument for the parameter smell"},
		{"coat.dryAt", "coat.wet", "CoatInput has no member wet"},
		{"coat.dryAt", "coat", "list its properties"},
		{"tier: premium", "", "shine is not in Community Edition"},
		{"scopes: [project], ids: {gadget_iid: gadget}", "scopes: [project], ids: {gadget_iid: other}", "one of the overlay's lookups"},
		{"mutation: paint", "mutation: paint, field: unused", "exactly one of"},
		{painting, "mutation: paint, params: {id: {}, colors: {}}", "give it a gid"},
		{painting, "mutation: paint, params: {gadget_iid: {wire: id}, colors: {}}", "give it a gid"},
	} {
		err := derive.Actions(rulesFor(t, strings.Replace(painting, c[0], c[1], 1)))
		if err == nil || !strings.Contains(err.Error(), c[2]) || !strings.HasPrefix(err.Error(), "o.yaml:2") {
			t.Errorf("with %s: %v, want %s", c[1], err, c[2])
		}
	}
}

func TestASliceHoldsOnlyWhatIsUsedAndGivesTheSame(t *testing.T) {
	slice, err := derive.Slice(rulesFor(t, painting), parse(t, []byte(invented)))
	if err != nil {
		t.Fatal(err)
	}
	for _, unused := range []string{"Words", "unused", "gadgets", "name"} {
		if bytes.Contains(slice, []byte(unused)) {
			t.Errorf("the slice has %s:\n%s", unused, slice)
		}
	}
	rules := rulesFor(t, painting)
	rules.Schema = slice
	want(t, built(t, rules), built(t, rulesFor(t, painting)))
}

func TestAnIntrospectionResultIsAsGoodAsASchemaFile(t *testing.T) {
	const (
		file = `type Query { parts(colors: [Color!]! = [RED]): [Part] } interface Part type Wheel implements Part { size: Int }
			enum Color { RED, red @deprecated }`
		types = `{"__schema":{"types":[
			{"kind":"OBJECT","name":"Query","fields":[{"name":"parts","type":{"kind":"LIST","ofType":{"name":"Part"}},"args":[
				{"name":"colors","defaultValue":"[RED]",
				 "type":{"kind":"NON_NULL","ofType":{"kind":"LIST","ofType":{"kind":"NON_NULL","ofType":{"name":"Color"}}}}}]}]},
			{"kind":"INTERFACE","name":"Part","possibleTypes":[{"name":"Wheel"}]},
			{"kind":"OBJECT","name":"Wheel","fields":[{"name":"size","type":{"name":"Int","ofType":null}}]},
			{"kind":"ENUM","name":"Color","enumValues":[{"name":"RED"},{"name":"red","isDeprecated":true}]}]}}`
	)
	var slices []string
	for _, text := range []string{file, types, `{"data":` + types + `}`} {
		slice, err := derive.Slice(rulesFor(t, "field: parts, select: size, params: {colors: {}}"), parse(t, []byte(text)))
		if err != nil {
			t.Fatal(err)
		}
		slices = append(slices, string(slice))
		want(t, string(slice), slices[0])
	}
	for _, text := range []string{"", "{}", `{"errors":[]}`, "<html>"} {
		if _, err := schema.Parse("x", []byte(text)); err == nil {
			t.Errorf("%q was taken for a schema", text)
		}
	}
}

func TestTheCommittedSliceIsThatOfGitLabsSchemas(t *testing.T) {
	load := func(name string) *schema.Schema {
		text, err := os.ReadFile(sharedtest.Path(t, name))
		if err != nil {
			t.Fatal(err)
		}
		return parse(t, text)
	}
	for _, withCommunity := range []bool{true, false} {
		rules, err := overlay.Read(filepath.Join(sharedtest.Root(t), "spec", "overlay"))
		if err != nil {
			t.Fatal(err)
		}
		whole := load("spec/gitlab-19.3.graphql")
		if withCommunity {
			whole.MarkAgainst(load("spec/gitlab-19.3-ce.graphql"))
		} else {
			whole.MarkLike(parse(t, rules.Schema))
		}
		if slice, err := derive.Slice(rules, whole); err != nil || !bytes.Equal(slice, rules.Schema) {
			t.Errorf("with Community Edition's schema %t, the slice is out of date: %v", withCommunity, err)
		}
	}
}
