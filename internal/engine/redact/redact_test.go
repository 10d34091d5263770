package redact_test

import (
	"bytes"
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/redact"
)

var (
	redactor = redact.New(&catalog.Catalog{SecretFields: []string{"token", "*_token", "!*page_token", "*password", "*variables.value"}})
	plain    = &catalog.Action{ID: "project.get"}
	variable = &catalog.Action{ID: "ci.create_variable", SecretFields: []string{"value", "headers"}, Params: []catalog.Param{
		{Name: "pin", Role: catalog.RoleSecret},
		{Name: "keys", Items: &catalog.Param{Properties: []catalog.Param{{Name: "pem", Role: catalog.RoleSecret}}}},
	}}
)

// masked writes the mask for each #.
func masked(text string) string { return strings.ReplaceAll(text, "#", redact.Mask) }

var replyCases = []struct {
	action   *catalog.Action
	in, want string // an empty want means unchanged
}{
	{plain, `{"b":1, "runners_token" : "abc", "a":9007199254740993}`, `{"b":1, "runners_token" : "#", "a":9007199254740993}`},
	{plain, `[{"owner":{"token":"a\"b\\"}},{"token":"c"}]`, `[{"owner":{"token":"#"}},{"token":"#"}]`},
	{plain, `{"runners\u005ftoken":"abc"}`, `{"runners\u005ftoken":"#"}`},
	{plain, `{"token":{"name":"n","token":"abc"}}`, `{"token":{"name":"n","token":"#"}}`},
	{plain, `{"runners_token":null,"token":"","disable_feed_token":false,"next_page_token":"abc","value":"1"}`, ""},
	{plain, `{"description":"{\"token\":\"abc\"} https://u:p@h/ glpat-0123456789","labels":["token","x"]}`, ""},
	{plain, `{"ssh_url_to_repo":"ssh://git@h/a.git","url":"git@h:a.git","web_url":"https://h/@a?s=1\u0026d=2"}`, ""},
	{plain, `{"import_url":"https://u:p@ss@h/a.git"}`, `{"import_url":"https://#@h/a.git"}`},
	{plain, `{"url":"https:\/\/abc@h\/a"}`, `{"url":"https://#@h/a"}`},
	{plain, `{"url":"https://h/?a=1\u0026private_token=abc"}`, `{"url":"https://h/?a=1\u0026private_token=#"}`},
	{plain, `{"search_url":["http://a","http://u:p@h"],"urls":["http://h/@a"]}`, `{"search_url":["http://a","http://#@h"],"urls":["http://h/@a"]}`},
	{plain, `{"job_variables":[{"key":"A","value":"abc","token":"t"}],"value":"1"}`, `{"job_variables":[{"key":"A","value":"#","token":"#"}],"value":"1"}`},
	{plain, `{"variables":[{"key":"A","value":null}],"attributes":[{"value":"1"}]}`, ""},
	{variable, `[{"key":"A","value":"abc"},{"value":null},{"value":12}]`, `[{"key":"A","value":"#"},{"value":null},{"value":"#"}]`},
	{variable, `{"headers":{"a":["}"]},"b":{"headers":[]}}`, `{"headers":"#","b":{"headers":[]}}`},
	{&catalog.Action{SecretFields: []string{"*"}}, `{"resources":[]}`, `"#"`},
	{plain, `{"url":"https://u:ab/c+d=@git.example/x.git"}`, `{"url":"https://#@git.example/x.git"}`},
	{plain, `{"url":"https://h:8443/@scope/name","web_url":"https://h/a?monkey=1"}`, ""},
	{plain, `{"url":"https://h/hook?key=abc\u0026code=def\u0026x=1"}`, `{"url":"https://h/hook?key=#\u0026code=#\u0026x=1"}`},
	{plain, `{"last_error":"cannot reach https://u:p@h/x.git now"}`, `{"last_error":"cannot reach https://#@h/x.git now"}`},
	{nil, `{"token":"abc`, `{"token":"#"`},
}

func TestReply(t *testing.T) {
	for _, c := range replyCases {
		want := masked(c.want)
		if want == "" {
			want = c.in
		}
		if got := redactor.Reply(c.action, []byte(c.in)); string(got) != want {
			t.Errorf("Reply(%s)\n got %s\nwant %s", c.in, got, want)
		}
	}
}

func cleanReply() []byte {
	const item = `{"id":1,"iid":2,"title":"Fix the \"token\": parser","description":"Line one\nLine two","draft":false,` +
		`"author":{"username":"reviewer","avatar_url":"https://h/a?s=80\u0026d=identicon","web_url":"https://h/reviewer"},` +
		`"labels":["bug","backend"],"merged_at":null,"updated_at":"2026-01-02T03:04:05.000Z"}`
	return []byte("[" + strings.Repeat(item+",", 70_000/len(item)) + item + "]")
}

func TestCleanReplyIsNotCopied(t *testing.T) {
	data := cleanReply()
	if allocations := testing.AllocsPerRun(3, func() { redactor.Reply(plain, data) }); allocations > 0 {
		t.Errorf("a reply without secrets took %v allocations", allocations)
	}
}

func BenchmarkCleanReply(b *testing.B) {
	data := cleanReply()
	b.SetBytes(int64(len(data)))
	for b.Loop() {
		redactor.Reply(plain, data)
	}
}

func decode(t *testing.T, text string) (values map[string]any) {
	t.Helper()
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	if err := decoder.Decode(&values); err != nil {
		t.Fatal(err)
	}
	return values
}

func TestValues(t *testing.T) {
	const given = `{"key":"A","value":"v","pin":1234,"keys":[{"pem":"p","name":"n"}],"other":{"password":"p"},` +
		`"url":"https://u:p@h/","content":"token: https://u:p@h/","reset_password":true}`
	const want = `{"key":"A","value":"#","pin":"#","keys":[{"pem":"#","name":"n"}],"other":{"password":"#"},` +
		`"url":"https://#@h/","content":"token: https://u:p@h/","reset_password":true}`
	values := decode(t, given)
	if got := redactor.Values(variable, values); !reflect.DeepEqual(got, decode(t, masked(want))) {
		t.Errorf("got %v", got)
	}
	if !reflect.DeepEqual(values, decode(t, given)) {
		t.Errorf("the values to send were changed to %v", values)
	}
}

func TestMessage(t *testing.T) {
	values := decode(t, `{"value":"a b&\"c","token":"a b&\"c-longer","pin":"1","url":"https://u:hunter2@h/"}`)
	for text, want := range map[string]string{
		`401: a b&"c is invalid`:              `401: # is invalid`,
		`a b&"c-longer`:                       `#`,
		`value=a+b%26%22c {"a b\u0026\"c"}`:   `value=# {"#"}`,
		`password hunter2 was rejected`:       `password # was rejected`,
		`cannot reach https://me:pw@h/x.git.`: `cannot reach https://#@h/x.git.`,
		`bad token glpat-0123456789.01.abc.`:  `bad token #.`,
		`access.create_token: scopes[0] is`:   `access.create_token: scopes[0] is`,
		`400: token: Abc123xyz`:               `400: token: #`,
		`tokens start with glpat-`:            `tokens start with glpat-`,
	} {
		if got := redactor.Message(variable, values, text); got != masked(want) {
			t.Errorf("Message(%q) = %q, want %q", text, got, masked(want))
		}
	}
	if got := redactor.Message(nil, nil, "https://h/?job_token=abc"); got != masked("https://h/?job_token=#") {
		t.Errorf("without an action: %q", got)
	}
}

// agree fails unless after is before with every token and variable's value masked, and nothing else but URLs changed.
func agree(t *testing.T, key string, inVariables bool, before, after any) {
	t.Helper()
	if inVariables && key == "value" && after == redact.Mask {
		return
	}
	inVariables = inVariables || strings.HasSuffix(key, "variables")
	switch before := before.(type) {
	case map[string]any:
		members, _ := after.(map[string]any)
		if len(members) != len(before) {
			t.Fatalf("%v became %v", before, after)
		}
		for name, member := range before {
			agree(t, name, inVariables, member, members[name])
		}
	case []any:
		items, _ := after.([]any)
		if len(items) != len(before) {
			t.Fatalf("%v became %v", before, after)
		}
		itemKey := ""
		if mayHoldURL(key) {
			itemKey = "url"
		}
		for i := range before {
			agree(t, itemKey, inVariables, before[i], items[i])
		}
	default:
		text, _ := before.(string)
		secret := key == "token" || strings.HasSuffix(key, "password") ||
			strings.HasSuffix(key, "_token") && !strings.HasSuffix(key, "page_token")
		if (secret || inVariables && key == "value") && text != "" {
			before = redact.Mask
		} else if strings.Contains(text, "://") && mayHoldURL(key) {
			return
		}
		if before != after {
			t.Fatalf("%q is %v, want %v", key, after, before)
		}
	}
}

func mayHoldURL(key string) bool {
	return strings.Contains(strings.ToLower(key), "ur") || strings.Contains(key, "error")
}

func FuzzReply(f *testing.F) {
	for _, c := range replyCases {
		f.Add([]byte(c.in))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		original := bytes.Clone(data)
		general, own := redactor.Reply(plain, data), redactor.Reply(variable, data)
		redactor.Message(variable, map[string]any{"url": string(data)}, string(data))
		if !bytes.Equal(data, original) {
			t.Fatal("the input was changed")
		}
		var before, after any
		if json.Unmarshal(data, &before) != nil {
			return
		}
		if json.Unmarshal(general, &after) != nil || !json.Valid(own) {
			t.Fatalf("valid JSON became %s and %s", general, own)
		}
		agree(t, "", false, before, after)
	})
}
