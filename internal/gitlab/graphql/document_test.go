package graphql

import (
	"testing"

	"github.com/tidwall/gjson"
)

func TestTextHoldsOnlyWhatWasParsed(t *testing.T) {
	// A parser that ends comments only at a line feed would find a mutation in the first.
	for text, want := range map[string]string{
		"{a(x: #\r\"\"\"\n1)} mutation {b(y: 1 #\"\"\"\n)}":          `{a(x:"1)} mutation {b(y: 1 #")}`,
		`query Q($v: [Int!] = [1, -2.5e3]) @d { ... on T { ...F } }`: `query Q($v:[Int!]=[1 -2.5e3])@d{...on T{...F}}`,
		`{a(x: ["", "", "\"\\\n"])}`:                                 `{a(x:["" "" "\"\\\n"])}`,
	} {
		if document, err := Parse(text); err != nil || document.Text != want {
			t.Errorf("%q: got %+v, %v; want %s", text, document, err, want)
		}
	}
}

func FuzzRebuiltTextMeansTheSame(f *testing.F) {
	f.Add(`query Q($a: Int = 1) { x: a(b: """c""") { ...F } } fragment F on T { ...F y } # z`)
	f.Add(`{ a } mutation { b(c: "\u00e9") }`)
	f.Fuzz(func(t *testing.T, text string) {
		document, err := Parse(text)
		if err != nil {
			return
		}
		again, err := Parse(document.Text)
		if err != nil || again.OnlyReads() != document.OnlyReads() || len(again.Operations()) != len(document.Operations()) {
			t.Fatalf("%q became %q: %v", text, document.Text, err)
		}
		const data = `{"x":[{"y":1},null]}`
		if got := document.Rewrite(gjson.Parse(data), func(_, _, raw string) string { return raw }); got.Raw != data {
			t.Errorf("rewritten as %s", got.Raw)
		}
	})
}
