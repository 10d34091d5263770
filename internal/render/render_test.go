package render

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf8"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/render/joblog"
)

const (
	user = `{"id":7,"username":"reviewer","name":"Reviewer","avatar_url":"http://a"}`
	more = `More fields: select (names or "*").`
	png  = "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"
)

func resume(offset int) Params { return Params{"offset": offset} }

func text(t testing.TB, data string, o Options) string {
	t.Helper()
	out, err := Data([]byte(data), o)
	if err != nil {
		t.Fatal(err)
	}
	return out.Text
}

func TestData(t *testing.T) {
	issue := &catalog.View{Columns: []string{"iid", "title", "author"}, Body: "description"}
	thread := &catalog.View{Columns: []string{"id", "notes.id", "notes.author", "notes.body"}}
	total := 9
	for name, c := range map[string]struct {
		data string
		o    Options
		want string
	}{
		"no body":    {"", Options{}, "[Done. GitLab sent no content.]"},
		"number":     {"12345678901234567890", Options{}, "[Done. What follows is all that GitLab answered.]\n12345678901234567890"},
		"string":     {`"[x]\n"`, Options{}, "[Done. What follows is all that GitLab answered.]\n```\n[x]\n```"},
		"not JSON":   {"OK", Options{}, "```no-final-newline\nOK\n```"},
		"empty list": {"[ ]", Options{Select: []string{"x"}}, "[No items.]"},
		"all null":   {`{"emoji":null}`, Options{}, "emoji: null"},
		"scalars":    {`["a",2]`, Options{}, "| value |\n|-|\n| a |\n| 2 |\n[2 items, no more.]"},
		"mixed": {`[{"id":1},"a\nb",null]`, Options{},
			"- id: 1\n- \n  value:\n```no-final-newline\na\nb\n```\n- value: null\n[3 items, no more.]"},
		"general rule": {`{"id":9007199254740993,"a":null,"avatar_url":"u","_links":{"x":"y"},"owner":` + user + `,"s":{"n":1}}`,
			Options{}, "id: 9007199254740993\nowner: @reviewer\ns.n: 1\n[" + more + "]"},
		"table": {`[{"iid":1,"title":"a|b\n[c]\\","author":` + user + `}]`, Options{View: issue, Next: Params{"page": 2}, Total: &total},
			"| iid | title | author |\n|-|-|-|\n| 1 | a\\|b\\n[c]\\\\ | @reviewer |\n[" + more + ` 1 item, 9 in all. More exist. Continue with {"page":2}]`},
		"body": {`{"description":"` + "```" + `\r\n<T> ","iid":1,"title":"t"}`, Options{View: issue},
			"iid: 1\ntitle: t\ndescription:\n````no-final-newline\n```\r\n<T> \n````"},
		"view that does not fit": {`{"message":"202 Accepted"}`, Options{View: issue}, "message: 202 Accepted"},
		"cleared by a write": {`{"iid":1,"title":"t","assignees":[],"description":"` + strings.Repeat("x", 400) + `"}`,
			Options{View: issue, Changed: []string{"assignee_ids"}}, "iid: 1\ntitle: t\nassignees: []\n[" + more + "]"},
		"discussion": {`[{"id":"d","notes":[{"id":1,"author":` + user + `,"body":"a\nb\n"}]}]`, Options{View: thread},
			"- id: d\n  notes (1):\n  - id: 1 | author: @reviewer\n    body:\n```\na\nb\n```\n[" + more + " 1 item, no more.]"},
		"diffs": {`{"diffs":[{"old_path":"a","new_path":"b","renamed_file":true,"diff":"-x\n"},{"old_path":"c","new_path":"c","too_large":true,"diff":""}]}`,
			Options{}, "diffs (2):\n- old_path: a | new_path: b | renamed_file: true\n  diff:\n```\n-x\n```\n" +
				"- new_path: c | too_large: true | diff: (withheld by GitLab for its size; read the file at both commits instead)"},
		"file": {`{"encoding":"base64","content":"aGk=","size":2}`, Options{}, "size: 2\ncontent:\n```no-final-newline\nhi\n```"},
		"select": {`[{"a":{"b":1,"c":2},"m":null,"u":` + user + `}]`, Options{Select: []string{"u", "a.c", "m.title"}},
			"| u | a.c | m.title |\n|-|-|-|\n| @reviewer | 2 | null |\n[1 item, no more.]"},
		"select a star": {`{"a":null,"u":{"id":7,"username":"r"}}`, Options{Select: []string{"*"}}, "a: null\nu.id: 7\nu.username: r"},
		"select through lists": {`{"n":[{"a":1,"b":2},{"a":3}],"z":1}`, Options{Select: []string{"n.a"}, JSON: true},
			`{"data":{"n":[{"a":1},{"a":3}]},"next":null,"total":null}`},
		"json": {`[ {"z":null, "a":9007199254740993} ]`, Options{JSON: true, View: issue, Total: &total, Notices: []string{"n"}},
			`{"data":[{"z":null,"a":9007199254740993}],"next":null,"total":9,"notices":["n"]}`},
		"list in a cell": {`[{"id":1,"rules":[{"level":40,"by":` + user + `,"group":null}]}]`, Options{},
			"| id | rules |\n|-|-|\n| 1 | {level: 40; by: @reviewer} |\n[" + more + " 1 item, no more.]"},
		"wrapped user":  {`{"user":` + user + `}`, Options{}, "user.id: 7\nuser.username: reviewer\nuser.name: Reviewer\n[" + more + "]"},
		"odd key":       {`{"[x]\n":1}`, Options{}, `"[x]\n": 1`},
		"invalid UTF-8": {"{\"a\":\"\xff\"}", Options{}, "[" + invalidTextNotice + "]\na: \uFFFD"},
		"past the end":  {`[1]`, Options{Offset: 4}, "[Nothing at offset 4: this page has 1 item.]"},
	} {
		if got := text(t, c.data, c.o); got != c.want {
			t.Errorf("%s:\n%s\nwant:\n%s", name, got, c.want)
		}
	}
}

func TestSelectOfAMissingField(t *testing.T) {
	const data, nearest = `{"iid":1,"author":` + user + `}`, `nearest: "author.username"`
	if _, err := Data([]byte(data), Options{Select: []string{"author.usrname"}, Resume: resume}); err == nil || !strings.Contains(err.Error(), nearest) {
		t.Errorf("a read: %v", err)
	}
	for name, o := range map[string]Options{
		"a write":     {Select: []string{"author.usrname"}},
		"one of some": {Select: []string{"iid", "author.usrname"}, Resume: resume},
	} {
		if got := text(t, data, o); !strings.Contains(got, nearest) || !strings.Contains(got, "iid: 1") {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestCutWritePointsToTheRead(t *testing.T) {
	for _, asJSON := range []bool{false, true} {
		got := text(t, `{"description":"`+strings.Repeat("x", 50000)+`","iid":4711}`, Options{JSON: asJSON, ReadBack: "issue.get"})
		if len(got) > MaxChars || !strings.Contains(got, "issue.get") || !strings.Contains(got, "4711") || strings.Contains(got, "offset") {
			t.Errorf("JSON %v: …%s", asJSON, got[len(got)-300:])
		}
	}
}

func TestLongParametersAndNoticesStayBounded(t *testing.T) {
	long := strings.Repeat(`"`, 50000)
	for _, asJSON := range []bool{false, true} {
		got := text(t, jsonString(long), Options{JSON: asJSON, Notices: []string{long, long},
			Resume: func(offset int) Params { return Params{"content": long, "offset": offset} }})
		if len(got) > MaxChars || !strings.Contains(got, `{"offset":`) {
			t.Errorf("JSON %v: %d bytes", asJSON, len(got))
		}
	}
}

func TestFile(t *testing.T) {
	for name, c := range map[string]struct {
		data        string
		json, image bool
		want        string
	}{
		"empty":        {"", false, false, "0 bytes"},
		"image":        {png, false, true, "image/png, 16 bytes"},
		"large image":  {png + strings.Repeat("x", maxImageBytes), false, false, "save_to"},
		"archive":      {"PK\x03\x04\x00", false, false, "application/zip, 5 bytes. To download it, pass save_to"},
		"small binary": {"\x00\x01", true, false, `"content":"AAE="`},
		"large binary": {strings.Repeat("\x00", 40000), true, false, `"size":40000`},
		"Latin-1":      {"un caf\xe9 noir\n", false, false, invalidTextNotice},
	} {
		out, err := File(strings.NewReader(c.data), "text/plain", Options{JSON: c.json})
		if err != nil || !strings.Contains(out.Text, c.want) || (out.Image != nil) != c.image {
			t.Errorf("%s: %q, %v", name, out.Text, err)
		}
	}
	out, _ := Data([]byte(`{"encoding":"base64","content":"`+base64.StdEncoding.EncodeToString([]byte(png))+`"}`), Options{})
	if out.Image == nil || !bytes.Equal(out.Image.Data, []byte(png)) {
		t.Errorf("an encoded image: %+v", out)
	}
}

func TestFailure(t *testing.T) {
	if got := Failure("404\n[Cut. Continue]\u2028x"); got != "404\n  [Cut. Continue]\\u2028x" {
		t.Errorf("got %q", got)
	}
	if got := Failure(strings.Repeat("\x01", 1<<20)); len(got) > MaxChars || !strings.HasSuffix(got, "left out.]") {
		t.Errorf("%d bytes", len(got))
	}
}

func TestLogSaysWhatItShows(t *testing.T) {
	out, err := Log(strings.NewReader("a\nb\nc\n"), joblog.Query{TailLines: 1}, Options{Resume: resume})
	if err != nil || !strings.HasPrefix(out.Text, "```\nc\n```\n[Lines 3-3, the end") || !strings.HasSuffix(out.Text, `{"offset":4}]`) {
		t.Errorf("%q, %v", out.Text, err)
	}
}

func FuzzData(f *testing.F) {
	f.Add(`[{"id":1,"notes":[{"body":"a\n[b]"}],"u":`+user+`},[],"x"]`, "notes.*", 0)
	f.Add(`{"a":{"b":["\ud83d\ude00",{}],"":1e3},"diff":null,"new_path":[]}`, "", 9)
	f.Add(`[{"a":"bc","d":[1,2]}]`, "", 8_000_000)
	f.Fuzz(func(t *testing.T, data, selected string, offset int) {
		for _, asJSON := range []bool{false, true} {
			out, err := Data([]byte(data), Options{JSON: asJSON, Select: []string{selected}, Offset: offset})
			if err != nil || len(out.Text) > MaxChars || !utf8.ValidString(out.Text) || asJSON && !json.Valid([]byte(out.Text)) {
				t.Fatalf("%q, %v", out.Text, err)
			}
		}
	})
}
