package live

import (
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/test/mcptest"
)

// Call calls an action over MCP, in the world's project unless the parameters name a place.
func (w *World) Call(action string, given Fields) mcptest.Result {
	w.t.Helper()
	if w.session == nil {
		env := map[string]string{"GITLAB_URL": w.gitlab.url, "GITLAB_TOKEN": w.token, "GITLAB_CA_CERT": os.Getenv("GITLAB_CA_CERT")}
		for _, setting := range w.settings {
			name, value, _ := strings.Cut(setting, "=")
			env[name] = value
		}
		w.session = mcptest.Start(w.t, mcptest.Options{Env: env})
	}
	params := Fields{}
	if w.Project.Path != "" && given["group_id"] == nil && given["web_url"] == nil {
		params["project_id"] = w.Project.Path
	}
	maps.Copy(params, given)
	domain, name, _ := strings.Cut(action, ".")
	return w.session.Call("gitlab_"+domain, Fields{"action": name, "params": params})
}

// Do makes a call that must succeed and show each of the wanted texts. It returns the text.
func (w *World) Do(action string, params Fields, wanted ...string) string {
	w.t.Helper()
	return w.mustCall(action, params, false, wanted)
}

// Fails makes a call that must fail with each of the wanted texts. It returns the text.
func (w *World) Fails(action string, params Fields, wanted ...string) string {
	w.t.Helper()
	return w.mustCall(action, params, true, wanted)
}

func (w *World) mustCall(action string, params Fields, fails bool, wanted []string) string {
	w.t.Helper()
	result := w.Call(action, params)
	if problem := mismatch(action, result, fails, wanted); problem != "" {
		w.t.Fatal(problem)
	}
	return result.Text
}

func mismatch(action string, result mcptest.Result, fails bool, wanted []string) string {
	missing := slices.DeleteFunc(slices.Clone(wanted), func(want string) bool { return strings.Contains(result.Text, want) })
	return problemIf(result.IsError != fails || len(missing) > 0,
		"%s: failed is %t, want %t; missing %q in:\n%s", action, result.IsError, fails, missing, result.Text)
}

// Data makes a call that must succeed, and returns the data of its JSON output.
func (w *World) Data(action string, given Fields) gjson.Result {
	w.t.Helper()
	params := Fields{"output": "json"}
	maps.Copy(params, given)
	return gjson.Get(w.Do(action, params), "data")
}

// Until repeats a read until it succeeds with each of the wanted texts, which background jobs may still owe.
func (w *World) Until(action string, params Fields, wanted ...string) (text string) {
	w.t.Helper()
	w.Await(func() string {
		result := w.Call(action, params)
		text = result.Text
		return mismatch(action, result, false, wanted)
	})
	return text
}

// Lacks fails the test if the text has any of the unwanted parts.
func (w *World) Lacks(text string, unwanted ...string) {
	w.t.Helper()
	for _, part := range unwanted {
		if strings.Contains(text, part) {
			w.t.Errorf("%q is in:\n%s", part, text)
		}
	}
}
