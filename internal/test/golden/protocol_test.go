package golden_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"
	"github.com/tidwall/pretty"

	"gitlab-mcp/internal/test/gitlabtest"
	"gitlab-mcp/internal/test/mcptest"
)

type message struct{ from, json string }

// tap is a transport that keeps the messages which pass through it.
type tap struct {
	mcp.Connection
	transport mcp.Transport
	mu        sync.Mutex
	messages  []message
}

func tapBinary(t *testing.T, o mcptest.Options) (*mcptest.Session, *tap) {
	wire := &tap{transport: &mcp.CommandTransport{Command: mcptest.Command(t, o)}}
	return mcptest.Connect(t, wire, o), wire
}

func (w *tap) Connect(ctx context.Context) (_ mcp.Connection, err error) {
	w.Connection, err = w.transport.Connect(ctx)
	return w, err
}

func (w *tap) Read(ctx context.Context) (jsonrpc.Message, error) {
	m, err := w.Connection.Read(ctx)
	if err != nil {
		return nil, err
	}
	return m, w.keep("server", m)
}

func (w *tap) Write(ctx context.Context, m jsonrpc.Message) error {
	if err := w.keep("client", m); err != nil {
		return err
	}
	return w.Connection.Write(ctx, m)
}

func (w *tap) keep(from string, m jsonrpc.Message) error {
	encoded, err := jsonrpc.EncodeMessage(m)
	w.mu.Lock()
	defer w.mu.Unlock()
	w.messages = append(w.messages, message{from, string(encoded)})
	return err
}

func (w *tap) take() (messages []message) {
	w.mu.Lock()
	defer w.mu.Unlock()
	messages, w.messages = w.messages, nil
	return messages
}

// checkout makes a folder that looks like a clone of the project, on the branch of its first merge request.
func checkout(r *record) string {
	dir := r.t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, ".git"), 0o755); err != nil {
		r.t.Fatal(err)
	}
	for name, content := range map[string]string{
		"HEAD":   "ref: refs/heads/feature/discounts\n",
		"config": fmt.Sprintf("[remote \"origin\"]\n\turl = %s/%s.git\n", r.URL, gitlabtest.ProjectPath),
	} {
		if err := os.WriteFile(filepath.Join(dir, ".git", name), []byte(content), 0o644); err != nil {
			r.t.Fatal(err)
		}
	}
	return filepath.ToSlash(dir)
}

func TestTranscriptOfEachEra(t *testing.T) {
	for _, era := range []string{mcptest.Legacy, mcptest.Modern} {
		t.Run(era, func(t *testing.T) {
			r, ctx := newRecord(t), t.Context()
			dir, answers := checkout(r), make(chan string, 1)
			s, wire := tapBinary(t, mcptest.Options{
				Env: r.Env("GITLAB_TIER=free"), Revision: era, Roots: []string{"file://" + dir},
				Client: &mcp.ClientOptions{ElicitationHandler: func(context.Context, *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
					select {
					case answer := <-answers:
						return &mcp.ElicitResult{Action: answer}, nil
					default:
						return &mcp.ElicitResult{Action: "cancel"}, nil
					}
				}},
			})
			// step writes the messages since the last step. They show each result and error, so those are dropped.
			step := func(title string) func(any, error) {
				return func(any, error) {
					r.printf("=== %s\n", title)
					for _, m := range wire.take() {
						text := strings.ReplaceAll(m.json, dir, "/checkout")
						if tools := gjson.Get(text, "result.tools"); tools.Exists() {
							text = strings.Replace(text, tools.Raw, `"<see tools/meta.txt>"`, 1)
						}
						laidOut := pretty.PrettyOptions([]byte(text), &pretty.Options{Width: 120, Indent: " ", SortKeys: true})
						if m.from == "client" {
							laidOut = append(pretty.Ugly(laidOut), '\n')
						}
						r.printf("%s: %s", m.from, laidOut)
					}
					r.requests()
					r.printf("\n")
				}
			}
			call := func(title, id string, params fields) { step(title)(s.CallTool(ctx, toolCall(id, params))) }
			read := func(uri string) { step("read " + uri)(s.ReadResource(ctx, &mcp.ReadResourceParams{URI: uri})) }
			const project = gitlabtest.ProjectPath

			step("handshake")(nil, nil)
			step("tools")(s.ListTools(ctx, nil))
			call("the project comes from the roots", "issue.list", fields{})
			call("a read", "issue.get", fields{"project_id": project, "issue_iid": 2})
			call("a picture", "repository.read_file", fields{"project_id": project, "file_path": "docs/logo.png"})
			call("a write", "issue.create", fields{"project_id": project, "title": "Rounding is off"})
			call("an error of GitLab's", "issue.get", fields{"project_id": project, "issue_iid": 99})
			call("an unknown tool", "nothing.get", fields{})
			for _, answer := range []string{"decline", "accept"} {
				answers <- answer
				call("a destructive call: "+answer, "issue.delete", fields{"project_id": project, "issue_iid": 3})
			}
			step("resources")(s.ListResources(ctx, nil))
			step("resource templates")(s.ListResourceTemplates(ctx, nil))
			read("gitlab://user/current")
			read("gitlab://workspace/roots")
			read("gitlab://project/my-group%2Fmy-project/issue/2")
			read("gitlab://project/my-group%2Fmy-project/issue/99")
			prompts, err := s.ListPrompts(ctx, nil)
			if err != nil {
				t.Fatal(err)
			}
			step("prompts")(nil, nil)
			given := map[string]string{"project_id": project, "merge_request_iid": "!1", "pipeline_id": "7", "since": "2026-01-05"}
			for _, prompt := range prompts.Prompts {
				arguments := map[string]string{}
				for _, argument := range prompt.Arguments {
					arguments[argument.Name] = given[argument.Name]
				}
				step("prompt " + prompt.Name)(s.GetPrompt(ctx, &mcp.GetPromptParams{Name: prompt.Name, Arguments: arguments}))
			}
			step("completion")(s.Complete(ctx, &mcp.CompleteParams{
				Ref:      &mcp.CompleteReference{Type: "ref/resource", URI: "gitlab://project/{project_id}"},
				Argument: mcp.CompleteParamsArgument{Name: "project_id", Value: "library"},
			}))
			r.check("protocol/" + era)
		})
	}
}
