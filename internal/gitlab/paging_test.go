package gitlab

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"reflect"
	"strings"
	"testing"
)

func TestNextPage(t *testing.T) {
	const link = `<http://internal.test:81/x?page=1>; rel="prev", <http://internal.test:81/x?cursor=a,b;c&private_token=t&sudo=1>; rel="next"`
	for _, test := range []struct {
		header http.Header
		want   string
	}{
		{http.Header{"X-Next-Page": {"2"}, "Link": {link}}, "page=2"},
		{http.Header{"X-Next-Page": {""}, "Link": {link}}, "cursor=a%2Cb%3Bc"},
		{http.Header{"X-Next-Page": {""}, "Link": {`<?page=1>; rel="first"`}}, ""},
		{http.Header{"X-Next-Page": {"0"}}, ""},
		{http.Header{"Link": {`<?page=1>; title="a; rel=next, <?page=9>; rel=next"`}}, ""},
		{http.Header{"Link": {`<?page=1>; rel="nextish"`, `<?page=3#top>; rel=next`}}, "page=3"},
		{http.Header{"Link": {`<?page=2; rel="next"`}}, ""},
		{nil, ""},
	} {
		got := (&Response{Header: test.header}).NextPage()
		if got.Encode() != test.want || (got == nil) != (test.want == "") {
			t.Errorf("%v: got %v, want %q", test.header, got, test.want)
		}
	}
}

func TestTotal(t *testing.T) {
	for text, want := range map[string]*int{"0": new(0), "41": new(41), "": nil, "-1": nil, "many": nil} {
		if got := (&Response{Header: http.Header{"X-Total": {text}}}).Total(); !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %v", text, got)
		}
	}
}

func TestNextPageFindsTheQueryInAnyLink(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	spellings := []string{`; rel="%s"`, `;rel=%s`, ` ; REL = "other %s"`, `; title="a,\";b"; rel="%s"; type=x`}
	for range 1000 {
		var want url.Values
		var links []string
		for _, i := range random.Perm(4)[:1+random.IntN(4)] {
			relation := []string{"next", "prev", "first", "last"}[i]
			query := url.Values{"cursor": {awkwardText(random)}, "iids[]": {"1", awkwardText(random)}}
			if relation == "next" {
				want = query
			}
			links = append(links, "<https://other.test/a,b?"+query.Encode()+">"+fmt.Sprintf(spellings[random.IntN(len(spellings))], relation))
		}
		if random.IntN(2) == 0 {
			links = []string{strings.Join(links, ", ")}
		}
		if got := (&Response{Header: http.Header{"Link": links}}).NextPage(); !reflect.DeepEqual(got, want) {
			t.Fatalf("%q: got %v, want %v", links, got, want)
		}
	}
}

func FuzzNextLink(f *testing.F) {
	f.Add(`<a?page=1>; rel="prev", <a?page=2>; title="\"";rel=next`)
	f.Add(`<>;"\`)
	f.Fuzz(func(t *testing.T, header string) {
		if target := nextLink(header); target != "" && !strings.Contains(header, "<"+target+">") {
			t.Errorf("%q is not a target in %q", target, header)
		}
	})
}
