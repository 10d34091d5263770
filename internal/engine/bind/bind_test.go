package bind

import (
	"io"
	"math/rand/v2"
	"mime"
	"mime/multipart"
	"net/url"
	"reflect"
	"strings"
	"testing"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/textutil"
)

var testParams = []catalog.Param{
	{Name: "project_id", Type: catalog.String, Role: catalog.RoleProject},
	{Name: "group_id", Type: catalog.String, Role: catalog.RoleNamespace},
	{Name: "name", Type: catalog.String},
	{Name: "title", Type: catalog.String},
	{Name: "search", Type: catalog.String},
	{Name: "state", Type: catalog.String, Enum: []string{"opened", "in_review"}},
	{Name: "count", Type: catalog.Integer},
	{Name: "ratio", Type: catalog.Number},
	{Name: "locked", Type: catalog.Boolean},
	{Name: "labels", Type: catalog.Array, Items: &catalog.Param{Type: catalog.String}},
	{Name: "ids", Type: catalog.Array, Items: &catalog.Param{Type: catalog.Integer}},
	{Name: "not", Type: catalog.Object, Properties: []catalog.Param{{Name: "labels", Type: catalog.Array}}},
	{Name: "inputs", Type: catalog.Object},
	{Name: "file", Type: catalog.File},
	{Name: "variables", Type: catalog.Array, Items: &catalog.Param{Type: catalog.Object, Properties: []catalog.Param{
		{Name: "key", Type: catalog.String, Required: true}, {Name: "value", Type: catalog.String},
	}}},
}

// twins returns an action with a project and a group route that take every test parameter.
func twins(method, suffix string, body catalog.Body) *catalog.Action {
	action := &catalog.Action{ID: "thing.do", Params: testParams, Effect: catalog.Write}
	if method == "GET" {
		action.Effect = catalog.Read
	}
	for _, scope := range []string{"project", "group"} {
		route := catalog.Route{Method: method, Path: "/" + scope + "s/{" + scope + "_id}/things" + suffix, Body: body}
		for _, param := range testParams {
			field := catalog.Field{Param: param.Name, In: catalog.InQuery}
			switch {
			case route.Scoped(param.Name):
				field.In = catalog.InPath
			case param.Role != "":
				continue
			case body != "":
				field.In = catalog.InBody
			}
			route.Fields = append(route.Fields, field)
		}
		action.Routes = append(action.Routes, route)
	}
	return action
}

func lay(action *catalog.Action, arguments string) (*Layout, error) {
	given, err := Decode([]byte(arguments))
	if err != nil {
		return nil, err
	}
	args, err := Parse(action, given)
	if err != nil {
		return nil, err
	}
	route, err := Route(action, args.Values)
	if err != nil {
		return nil, err
	}
	return BuildRequest(action, route, args)
}

func TestWhatIsSent(t *testing.T) {
	for _, c := range []struct{ method, given, want string }{
		{"POST", `"count":"7","locked":"false","title":123`, `{"count":7,"locked":false,"title":"123"}`},
		{"POST", `"title":"123","count":"#12","ratio":"1.50"`, `{"count":12,"ratio":1.50,"title":"123"}`},
		{"POST", `"count":9007199254740993,"ids":"!1, 9007199254740995"`, `{"count":9007199254740993,"ids":[1,9007199254740995]}`},
		{"POST", `"count":7.0,"ids":42,"state":"In Review"`, `{"count":7,"ids":[42],"state":"in_review"}`},
		{"POST", `"labels":"[\"a\",\"b, c\"]"`, `{"labels":["a","b, c"]}`},
		{"POST", `"labels":"[bug], needs review"`, `{"labels":["[bug]","needs review"]}`},
		{"POST", `"title":"null","search":" a\\n<b> "`, `{"search":" a\\n<b> ","title":"null"}`},
		{"POST", `"title":null,"count":"","labels":[],"locked":null,"state":""`, `{}`},
		{"POST", `"variables":{"B":2,"A":""}`, `{"variables":[{"key":"A","value":""},{"key":"B","value":"2"}]}`},
		{"POST", `"variables":"{\"key\":\"A\",\"value\":\"1,2\"}"`, `{"variables":[{"key":"A","value":"1,2"}]}`},
		{"POST", `"variables[0][key]":"A","variables[1].key":"B"`, `{"variables":[{"key":"A"},{"key":"B"}]}`},
		{"POST", `"inputs":[{"key":"a.b","value":1}]`, `{"inputs":{"a.b":1}}`},
		{"POST", `"extra":{"novel":[1]}`, `{"novel":[1]}`},
		{"PUT", `"title":"","labels":"","ids":null,"count":null,"locked":null`, `{"count":null,"ids":[],"labels":[],"title":""}`},
		{"PUT", `"title":null,"count":"","locked":false,"state":null`, `{"count":null,"locked":false,"title":null}`},
		{"GET", `"search":"","count":null,"labels":[],"not":{"labels":""}`, ``},
		{"GET", `"labels":"a,b","not[labels]":"c","count":"None"`, `count=None&labels[]=a&labels[]=b&not[labels][]=c`},
		{"GET", `"params":"{\"locked\":\"TRUE\"}"`, `locked=true`},
	} {
		body := catalog.BodyJSON
		if c.method == "GET" {
			body = ""
		}
		layout, err := lay(twins(c.method, "", body), `{"project_id":1,`+c.given+`}`)
		if err != nil {
			t.Errorf("%s %s: %v", c.method, c.given, err)
			continue
		}
		request, _ := layout.Request(nil)
		query, _ := url.QueryUnescape(request.Query.Encode())
		if got := query + string(request.Body); got != c.want {
			t.Errorf("%s %s\n got %s\nwant %s", c.method, c.given, got, c.want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for given, want := range map[string]string{
		`{"project_id":1,"name":"n","titel":"x"}`:                `did you mean "title"`,
		`{"project_id":1,"name":"n","query":"x"}`:                `did you mean "search"`,
		`{"project_id":1,"name":"n","state":"open"}`:             `did you mean "opened"`,
		`{"project_id":1,"name":"n","count":1.5}`:                "count must be a whole number",
		`{"project_id":1,"name":"n","count":"1e999999"}`:         "count must be a whole number",
		`{"project_id":1,"name":"n","locked":"maybe"}`:           "locked must be true or false",
		`{"project_id":1,"name":"n","title":{"a":1}}`:            "title must be text",
		`{"project_id":1,"name":"n","not":{"label":"a"}}`:        `did you mean "labels"`,
		`{"project_id":1,"name":"n","variables":[{"value":1}]}`:  "variables[0].key is required",
		`{"project_id":1,"name":"n","max_items":1001}`:           "between 1 and 1000",
		`{"project_id":1,"name":"n","not":1,"not[labels]":"a"}`:  "conflicts",
		`{"project_id":1,"name":"n","params":{"name":"other"}}`:  "given twice",
		`{"project_id":1,"name":"n","params":"{\"name\": 'n'}"}`: "not valid JSON",
		`{"project_id":1,"group_id":2,"name":"n"}`:               "cannot be used together",
		`{"name":"n"}`:                       "project_id or group_id is required",
		`{"project_id":"","name":"n"}`:       "project_id is empty",
		`{"project_id":1,"name":""}`:         "name is required",
		`{"project_id":1,"name":".."}`:       "path segment",
		`{"project_id":"%2e%2e","name":"n"}`: "path segment",
		`{"project_id":1,"name":"a/../b"}`:   "path segment",
		`[1]`:                                "must be a JSON object",
		`{"inputs":` + strings.Repeat("[", 40) + strings.Repeat("]", 40) + `}`: "nested more than",
	} {
		if _, err := lay(twins("PUT", "/{name}", catalog.BodyJSON), given); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80s: got %v, want %q", given, err, want)
		}
	}
}

func TestEverySpellingOfAProjectGivesOnePath(t *testing.T) {
	for _, project := range []string{"g/sub/p", "g%2Fsub%2Fp", "g%252Fsub%252fp", " /g/sub/p/ ", "g/sub/p.git"} {
		layout, err := lay(twins("GET", "", ""), `{"group_id":"","project_id":"`+project+`"}`)
		if err != nil || layout.Path != "/projects/g%2Fsub%2Fp/things" {
			t.Errorf("%q: %+v, %v", project, layout, err)
		}
	}
}

func TestTextSurvivesPathQueryAndBody(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"a", " ", "+", "%", "%2F", "/x", "?", "#", "&", "=", "{title}", "é", "😀", "\n", `\n`, `"`, "<", ";", "7"}
	for range 500 {
		text := ""
		for range 1 + random.IntN(6) {
			text += pieces[random.IntN(len(pieces))]
		}
		arguments, _ := textutil.JSON(Values{"project_id": 1, "name": text, "title": text})
		for _, body := range []catalog.Body{"", catalog.BodyJSON, catalog.BodyForm} {
			layout, err := lay(twins("PUT", "/{name}", body), string(arguments))
			if err != nil {
				t.Fatalf("%q: %v", text, err)
			}
			request, _ := layout.Request(nil)
			segments := strings.Split(request.Path, "/")
			name, _ := url.QueryUnescape(segments[len(segments)-1]) // the stricter reading, where + is a space
			form, _ := url.ParseQuery(request.Query.Encode() + string(request.Body))
			title := any(form.Get("title"))
			if body == catalog.BodyJSON {
				sent, _ := Decode(request.Body)
				title = sent["title"]
			}
			if len(segments) != 5 || name != text || title != text {
				t.Fatalf("%q arrived as %q and %q (%s)", text, request.Path, title, body)
			}
		}
	}
}

// A value means the same whether it is sent natively or as text, and coercing twice changes nothing.
func TestCoercionIgnoresSpelling(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	action := twins("PUT", "", catalog.BodyJSON)
	parse := func(values Values) Values {
		encoded, _ := textutil.JSON(values)
		given, _ := Decode(encoded)
		args, err := Parse(action, given)
		if err != nil {
			t.Fatalf("%s: %v", encoded, err)
		}
		return args.Values
	}
	for range 300 {
		native := Values{
			"count": random.Int64() - random.Int64(), "ratio": random.NormFloat64(), "locked": random.IntN(2) == 0,
			"ids": []uint64{random.Uint64(), random.Uint64()}, "inputs": Values{"n": random.Uint64()},
		}
		spelled := Values{}
		for name, value := range native {
			text, _ := textutil.JSON(value)
			spelled[name] = string(text)
		}
		want := parse(native)
		if got := parse(spelled); !reflect.DeepEqual(got, want) || !reflect.DeepEqual(parse(want), want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
}

func TestUploads(t *testing.T) {
	read := func(string) ([]byte, error) { return []byte{0, 255}, nil }
	layout, _ := lay(twins("POST", "", catalog.BodyMultipart), `{"project_id":1,"labels":"a,b","file":"dir/a \"b\".png"}`)
	request, err := layout.Request(read)
	if err != nil {
		t.Fatal(err)
	}
	_, header, _ := mime.ParseMediaType(request.ContentType)
	form, err := multipart.NewReader(strings.NewReader(string(request.Body)), header["boundary"]).ReadForm(1 << 20)
	if err != nil {
		t.Fatal(err)
	}
	file, _ := form.File["file"][0].Open()
	content, _ := io.ReadAll(file)
	if form.File["file"][0].Filename != `a "b".png` || string(content) != "\x00\xff" || len(form.Value["labels[]"]) != 2 {
		t.Errorf("got %+v with %q", form, content)
	}

	layout, _ = lay(twins("POST", "", catalog.BodyMultipart), `{"project_id":1,"title":"t"}`)
	if request, _ = layout.Request(read); request.ContentType != "application/json" {
		t.Errorf("without a file, the body is %s", request.ContentType)
	}
	layout, _ = lay(twins("PUT", "", catalog.BodyBinary), `{"project_id":1,"file":{"content_base64":"AP8="}}`)
	if request, _ = layout.Request(read); string(request.Body) != "\x00\xff" {
		t.Errorf("the binary body is %q", request.Body)
	}
	layout, _ = lay(twins("PUT", "", catalog.BodyBinary), `{"project_id":1,"file":{"content":"a","path":"b"}}`)
	if _, err = layout.Request(read); err == nil {
		t.Error("two sources for one file were accepted")
	}
}

func FuzzArguments(f *testing.F) {
	f.Add(`{"project_id":"a/b","name":"n","variables[][key]":["a"],"not.labels":"[1]","count":"1e3"}`)
	f.Add(`"{\"params\":{\"group_id\":1,\"name\":\"%\"}}"`)
	f.Fuzz(func(t *testing.T, arguments string) {
		layout, err := lay(twins("PUT", "/{name}", catalog.BodyJSON), arguments)
		if err == nil && (strings.Count(layout.Path, "/") != 4 || strings.ContainsAny(layout.Path, "{?# ")) {
			t.Errorf("the path left its route: %s", layout.Path)
		}
	})
}
