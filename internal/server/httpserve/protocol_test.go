package httpserve

import (
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/test/gitlabtest"
)

const modernMeta = `"_meta":{"io.modelcontextprotocol/protocolVersion":"2026-07-28","io.modelcontextprotocol/clientCapabilities":{}}`

func TestABatchIsServedMessageByMessage(t *testing.T) {
	gitlab := gitlabtest.New(t)
	r, token := prepare(t, gitlab).start(), bearer(gitlab.Token)
	const notification = `{"jsonrpc":"2.0","method":"notifications/initialized"}`
	batch := "[" + whoAmI + "," + notification + `,7,{"jsonrpc":"2.0","id":"b","method":"ping"}]`
	for _, headers := range [][]string{{token}, {token, "MCP-Protocol-Version: 2025-03-26"}} {
		got := r.post(batch, headers...).expect(t, http.StatusOK, "username")
		if summary := gjson.Get(got.body, "#.[id,error.code]").Raw; summary != `[[1],[-32600],["b"]]` {
			t.Errorf("got %s: %s", summary, got.body)
		}
	}
	r.post("["+notification+"]", token).expect(t, http.StatusAccepted)
	r.post("[]", token).expect(t, http.StatusBadRequest, "Batches")
	r.post(batch).expect(t, http.StatusUnauthorized)

	limited := prepare(t, gitlab, "GITLAB_MCP_HTTP_RATE_LIMIT=3").start()
	got := limited.post("["+strings.Repeat(ping+",", 5)+ping+"]", token).expect(t, http.StatusOK)
	if served := gjson.Get(got.body, "#.result|#").Int(); served == 0 || served > 3 {
		t.Errorf("a batch got %d messages past a limit of 3: %s", served, got.body)
	}
}

func TestErrorsHaveTheCodeAndIDOfTheSchema(t *testing.T) {
	gitlab := gitlabtest.New(t)
	r, token := prepare(t, gitlab, "GITLAB_DENY_ACTIONS=user.current").start(), bearer(gitlab.Token)
	complete := func(ref string) string {
		return `"id":1,"method":"completion/complete","params":{"ref":` + ref + `,"argument":{"name":"project_id","value":""}}`
	}
	for members, want := range map[string]string{
		`"id":null,"method":"ping"`:                                                 `[-32600]`,
		`"id":1.5,"method":"ping"`:                                                  `[-32600]`,
		`"id":1,"method":"tools/call","params":{"name":5}`:                          `[-32602,1]`,
		`"id":1,"method":"tools/list","params":{"cursor":"enp6"}`:                   `[-32602,1]`,
		`"id":1,"method":"prompts/list","params":{"cursor":"enp6"}`:                 `[-32602,1]`,
		`"id":1,"method":"tools/list","params":{"cursor":""}`:                       `[1]`,
		`"id":1,"method":"resources/read","params":{"uri":"gitlab://user/current"}`: `[-32600,1]`,
		`"id":1,"method":"resources/read","params":{"uri":"gitlab://project/404"}`:  `[-32002,1]`,
		complete(`{"type":"ref/prompt","name":"absent"}`):                           `[-32602,1]`,
	} {
		got := r.post(`{"jsonrpc":"2.0",`+members+`}`, token)
		if summary := gjson.Get(got.body, "[error.code,id]").Raw; summary != want {
			t.Errorf("%s: got %.300s, want %s", members, got.body, want)
		}
	}
	if got := r.post(ping).expect(t, http.StatusUnauthorized); gjson.Get(got.body, "id").Exists() {
		t.Errorf("an unknown id must be left out: %s", got.body)
	}
	r.post(ping, token, "MCP-Protocol-Version: banana").expect(t, http.StatusBadRequest, "names no revision", "2025-11-25")
	r.post(`{"jsonrpc":"2.0","id":1,"method":"tools/list","params":{`+modernMeta+`}}`, token,
		"MCP-Protocol-Version: 2026-07-28", "Mcp-Method: tools/list").expect(t, http.StatusOK, `"ttlMs":60000`, `"cacheScope":"private"`)
}

func TestAClientThatAcceptsOnlyJSONGetsNoStream(t *testing.T) {
	gitlab := gitlabtest.New(t)
	r := prepare(t, gitlab).start()
	id := gitlab.Project.AddPipeline("main", "running").ID
	call := toolCall("pipeline.wait", project+`,"timeout_seconds":0.2,"pipeline_id":`+strconv.Itoa(id))
	call = strings.Replace(call, `"params":{`, `"params":{"_meta":{"progressToken":1},`, 1)
	for accept, want := range map[string]string{"application/json": "application/json", "application/json, " + eventStream: eventStream} {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, r.root+Path, strings.NewReader(call))
		if err != nil {
			t.Fatal(err)
		}
		request.Header = http.Header{"Accept": {accept}, "Content-Type": {"application/json"}, privateToken: {gitlab.Token}}
		response, err := client.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		if _ = response.Body.Close(); response.StatusCode != http.StatusOK || response.Header.Get("Content-Type") != want {
			t.Errorf("Accept %s: %d, %s", accept, response.StatusCode, response.Header.Get("Content-Type"))
		}
	}
}
