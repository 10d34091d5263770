package server_test

import (
	"bufio"
	"context"
	"errors"
	"io"
	"maps"
	"net/http"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/test/gitlabtest"
	"gitlab-mcp/internal/test/mcptest"
)

const createIssue = `{"action":"create","params":{"project_id":"my-group/my-project","title":"T",` +
	`"labels":"documentation,api","assignee_ids":"42","milestone_id":7}}`

// on returns the options of a server that talks to the stand-in, on Free unless the settings say otherwise.
func on(gitlab *gitlabtest.Server, revision string, settings map[string]string) mcptest.Options {
	env := gitlab.Env("GITLAB_TIER=free")
	maps.Copy(env, settings)
	return mcptest.Options{Env: env, Revision: revision}
}

func writes(gitlab *gitlabtest.Server) []gitlabtest.Request {
	return slices.DeleteFunc(gitlab.Requests(), func(r gitlabtest.Request) bool { return r.Method == http.MethodGet })
}

func TestBinaryCreatesAnIssueOnEveryRevision(t *testing.T) {
	for _, revision := range mcptest.Revisions {
		t.Run(revision, func(t *testing.T) {
			gitlab := gitlabtest.New(t)
			session := mcptest.StartBinary(t, on(gitlab, revision, nil))
			if got := session.InitializeResult(); got.ProtocolVersion != revision || !strings.Contains(got.Instructions, "gitlab_find_action") {
				t.Errorf("connected with %+v", got)
			}
			if !slices.Contains(names(session.Tools()), "gitlab_issue") {
				t.Error("gitlab_issue is not listed")
			}
			wrong := session.Call("gitlab_issue", strings.Replace(createIssue, "title", "titel", 1))
			if !wrong.IsError || !strings.Contains(wrong.Text, "issue.create(") || len(writes(gitlab)) > 0 {
				t.Errorf("a wrong parameter gave %+v", wrong)
			}
			text, sent := session.MustCall("gitlab_issue", createIssue), writes(gitlab)
			if len(sent) != 1 || !strings.Contains(text, "documentation") {
				t.Fatalf("sent %v and answered %s", sent, text)
			}
			if got := gjson.GetBytes(sent[0].Body, "[title,assignee_ids,milestone_id]").Raw; got != `["T",[42],7]` {
				t.Errorf("sent %s", sent[0].Body)
			}
			if err := session.Close(); err != nil {
				t.Errorf("exit: %v", err)
			}
			if log := session.Log(); !strings.Contains(log, "surface=meta") || !strings.Contains(log, " gitlab_issue ") {
				t.Errorf("the log does not name the surface and its tools: %s", log)
			}
		})
	}
}

func TestBinaryFinishesCallsAfterStdinCloses(t *testing.T) {
	gitlab := gitlabtest.New(t)
	cmd := mcptest.Command(t, on(gitlab, "", nil))
	cmd.Stdin = strings.NewReader(`{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"gitlab_issue","arguments":` + createIssue + `}}`)
	out, err := cmd.Output()
	if err != nil || !gjson.ValidBytes(out) || !strings.Contains(gjson.GetBytes(out, "result.content.0.text").Str, "documentation") {
		t.Fatalf("stdout %s, %v", out, err)
	}
}

func TestBinaryExitsCleanlyOnSIGTERM(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no SIGTERM")
	}
	gitlab, arrived := gitlabtest.New(t), make(chan struct{})
	gitlab.Handle("POST /projects/:id/issues", func(_ http.ResponseWriter, r *http.Request) {
		close(arrived)
		<-r.Context().Done()
	})
	cmd := mcptest.Command(t, on(gitlab, "", nil))
	stdin, inErr := cmd.StdinPipe()
	stdout, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
		t.Fatal(err)
	}
	_, _ = io.WriteString(stdin, `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"gitlab_issue","arguments":`+createIssue+"}}\n"+
		`{"jsonrpc":"2.0","id":2,"method":"ping"}`+"\n")
	if line, _ := bufio.NewReader(stdout).ReadString('\n'); gjson.Get(line, "id").Int() != 2 {
		t.Fatalf("want the ping's answer while the call waits, got %s", line)
	}
	<-arrived
	if err := errors.Join(cmd.Process.Signal(syscall.SIGTERM), cmd.Wait()); err != nil {
		t.Fatal(err)
	}
}

func TestOnlyTheUsersYesDeletes(t *testing.T) {
	for _, era := range eras {
		gitlab, answer, asked := gitlabtest.New(t), make(chan string, 1), make(chan string, 1)
		gitlab.Reply("DELETE /projects/:id/issues/:iid", http.StatusNoContent, "")
		options := on(gitlab, era, nil)
		options.Client = &mcp.ClientOptions{ElicitationHandler: func(_ context.Context, r *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
			asked <- r.Params.Message
			return &mcp.ElicitResult{Action: <-answer}, nil
		}}
		session := mcptest.Start(t, options)
		for deleted, action := range []string{"decline", "accept"} {
			answer <- action
			got := session.Call("gitlab_issue", `{"action":"delete","params":{"project_id":"my-group/my-project","issue_iid":1}}`)
			if got.IsError != (deleted == 0) || len(writes(gitlab)) != deleted || len(asked) != 1 {
				t.Fatalf("%s, %s: %+v after %v", era, action, got, writes(gitlab))
			}
			if question := <-asked; !strings.Contains(question, "my-project") {
				t.Errorf("the question does not say what is deleted: %s", question)
			}
		}
	}
}

func TestUnderStrictConsentOnlyATickedFormDeletes(t *testing.T) {
	for _, era := range eras {
		gitlab, answers := gitlabtest.New(t), make(chan *mcp.ElicitResult, 1)
		options := on(gitlab, era, map[string]string{"GITLAB_CONFIRM": "strict"})
		options.Client = &mcp.ClientOptions{ElicitationHandler: func(context.Context, *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
			return <-answers, nil
		}}
		session := mcptest.Start(t, options)
		for _, c := range []struct {
			answer  mcp.ElicitResult
			want    string
			deleted int
		}{
			{mcp.ElicitResult{Action: "cancel"}, "GITLAB_CONFIRM=standard", 0},
			{mcp.ElicitResult{Action: "accept"}, "not ticked", 0},
			{mcp.ElicitResult{Action: "accept", Content: map[string]any{}}, "not ticked", 0},
			{mcp.ElicitResult{Action: "accept", Content: map[string]any{"confirm": true}}, "", 1},
		} {
			answers <- &c.answer
			got := session.Call("gitlab_issue", `{"action":"delete","params":{"project_id":"my-group/my-project","issue_iid":1,"confirm":true}}`)
			if !strings.Contains(got.Text, c.want) || len(writes(gitlab)) != c.deleted {
				t.Fatalf("%s, %+v: %+v after %v", era, c.answer, got, writes(gitlab))
			}
		}
	}
}

func TestCallOfAnUnlistedToolSaysWhy(t *testing.T) {
	gitlab := gitlabtest.New(t)
	session := mcptest.Start(t, on(gitlab, "", map[string]string{"TOOL_SURFACE": "individual", "GITLAB_READ_ONLY": "true"}))
	listed := names(session.Tools())
	for _, c := range [][3]string{
		{"gitlab_issue_create", `{"project_id":1,"title":"T"}`, "GITLAB_READ_ONLY"},
		{"gitlab_epic_list", `{"group_id":1}`, "premium"},
	} {
		got := session.Call(c[0], c[1])
		if slices.Contains(listed, c[0]) || !got.IsError || !strings.Contains(strings.ToLower(got.Text), strings.ToLower(c[2])) {
			t.Errorf("%s: want it unlisted and refused for %s, got %+v", c[0], c[2], got)
		}
	}
}

func TestManifestsExampleRunsOnEverySurface(t *testing.T) {
	gitlab := gitlabtest.New(t)
	for _, surface := range []string{"meta", "individual", "dynamic"} {
		session := mcptest.Start(t, on(gitlab, "", map[string]string{"TOOL_SURFACE": surface, "CAPABILITY_SURFACE": "minimal"}))
		manifest := gjson.Parse(session.Read("gitlab://tools"))
		if manifest.Get("surface").Str != surface || int(manifest.Get("visible_tools.#").Int()) != len(session.Tools()) ||
			!manifest.Get(`entries.#(id=="issue.create")`).Exists() {
			t.Errorf("%s: manifest %.300s", surface, manifest.Raw)
		}
		detail := gjson.Parse(session.Read("gitlab://tools/gitlab_user.current"))
		if got := session.MustCall(detail.Get("call.tool").Str, detail.Get("call.arguments").Raw); !strings.Contains(got, "owner") {
			t.Errorf("%s: %s answered %s", surface, detail.Get("call"), got)
		}
		if offered := session.InitializeResult().Capabilities; offered.Prompts != nil || offered.Completions != nil {
			t.Errorf("%s: minimal offers %+v", surface, offered)
		}
	}
}

func TestUnknownActionIsAMissingResource(t *testing.T) {
	for era, code := range map[string]int64{mcptest.Legacy: -32002, mcptest.Modern: -32602} {
		session := mcptest.Start(t, on(gitlabtest.New(t), era, nil))
		_, err := session.ReadResource(t.Context(), &mcp.ReadResourceParams{URI: "gitlab://tools/issue.craete"})
		if wire, ok := errors.AsType[*jsonrpc.Error](err); !ok || wire.Code != code || !strings.Contains(wire.Message, "issue.create") {
			t.Errorf("%s: %v", era, err)
		}
		completed, err := session.Complete(t.Context(), &mcp.CompleteParams{
			Ref:      &mcp.CompleteReference{Type: "ref/resource", URI: "gitlab://tools/{id}"},
			Argument: mcp.CompleteParamsArgument{Name: "id", Value: "issue.cr"},
		})
		if err != nil || !slices.Contains(completed.Completion.Values, "issue.create") {
			t.Errorf("%s: completed %+v, %v", era, completed, err)
		}
	}
}

func TestFindAction(t *testing.T) {
	session := mcptest.Start(t, on(gitlabtest.New(t), "", map[string]string{"TOOL_SURFACE": "dynamic"}))
	for arguments, want := range map[string]string{
		`{"query":"create an issue"}`:         `[5,"issue.create","gitlab_execute_action"]`,
		`{"query":"issue.list","limit":"2"}`:  `[2,"issue.list","gitlab_read_action"]`,
		`{"query":"issue.list","limit":null}`: `[5,"issue.list","gitlab_read_action"]`,
		`{"query":"issue.list","limit":999}`:  `[20,"issue.list","gitlab_read_action"]`,
		`{"query":"qqqqzzzz"}`:                `[0]`,
	} {
		text := session.MustCall("gitlab_find_action", arguments)
		if got := gjson.Get(text, "[results.#,results.0.id,results.0.example.tool]").Raw; got != want {
			t.Errorf("%s: got %s, want %s", arguments, got, want)
		}
	}
	for _, arguments := range []string{`{}`, `{"query":" "}`, `{"query":"x","limit":"many"}`, `{"query":"x","limit":-1}`} {
		if got := session.Call("gitlab_find_action", arguments); !got.IsError {
			t.Errorf("%s: got %s", arguments, got.Text)
		}
	}
	text := session.MustCall("gitlab_find_action", `{"query":"epic.list"}`)
	if gjson.Get(text, `results.#(id=="epic.list")`).Exists() || !strings.Contains(gjson.Get(text, "hint").Str, "premium") {
		t.Errorf("an action of a higher tier: %s", text)
	}
}
