package replay

import (
	"encoding/json"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// Session is an engine in front of its own loopback GitLab. It runs one call at a time.
type Session struct {
	// Dir is the folder that {dir} stands for, and the engine's working directory.
	Dir    string
	t      testing.TB
	gitlab *gitlab
	call   callFunc
	env    map[string]string
}

// Result is what a call did, with the recording's [URL] and {dir} in place of the real ones.
type Result struct {
	OK       bool
	Text     string
	Requests []Request // in the order of arrival
	// Changes names the writes that differ from the recorded ones, and the reads whose parameters do.
	Changes []string
}

// Start starts an engine with the settings that the call was recorded with, and then these, written NAME=value.
func Start(t testing.TB, call Call, settings ...string) *Session {
	t.Helper()
	dir, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	s := &Session{Dir: filepath.ToSlash(dir), t: t}
	s.gitlab = startGitLab(t, s.Dir)
	s.gitlab.begin(call)
	env := map[string]string{
		"GITLAB_URL": URL, "GITLAB_TOKEN": "made-up-token", "GITLAB_MCP_CREDENTIAL_STORE": "file",
		"GITLAB_JOURNAL": "false", // the recording has no reads from before its writes
		"HOME":           "{dir}/home", "AppData": "{dir}/home", "LocalAppData": "{dir}/home",
	}
	maps.Copy(env, call.Env)
	if file := env["GITLAB_MCP_CONFIG"]; file != "" {
		s.write(file, s.gitlab.toLive.Replace("instances:\n  second:\n    url: "+URL+"\n    token_env: SECOND_TOKEN\n"))
		env["SECOND_TOKEN"] = "made-up-second-token"
	}
	for _, setting := range settings {
		name, value, _ := strings.Cut(setting, "=")
		env[name] = value
	}
	for name, value := range env {
		env[name] = s.gitlab.toLive.Replace(value)
	}
	s.env, s.call = env, startEngine(t, env, dir)
	return s
}

// Reply scripts the answer to the requests that match, as [Reply.Request] describes.
func (s *Session) Reply(request string, status int, body string) {
	s.Script(Reply{Request: request, Status: status, Body: json.RawMessage(body)})
}

// Script adds replies. They win over the recording, and a later one wins over an earlier one.
func (s *Session) Script(replies ...Reply) {
	s.gitlab.mu.Lock()
	defer s.gitlab.mu.Unlock()
	s.gitlab.script = append(s.gitlab.script, replies...)
}

// Borrow answers a request that the call lacks from the first of these that has it:
//   - the same read by the same user in the same area, as it was last recorded before the call, or else first after it;
//   - the fallback replies;
//   - the call's own exchange on the same route with other parameters, which is then named in [Result.Changes].
func (s *Session) Borrow(fallback ...Reply) {
	s.gitlab.mu.Lock()
	defer s.gitlab.mu.Unlock()
	s.gitlab.borrows, s.gitlab.fallbackScript = true, fallback
}

// Run runs a call. It may be a changed one, or one that the test made up.
func (s *Session) Run(call Call) Result {
	s.t.Helper()
	arguments, err := json.Marshal(call.Params)
	if err != nil {
		s.t.Fatal(err)
	}
	s.provideUpload(call)
	s.gitlab.begin(call)
	text, ok := s.call(s.t.Context(), call.Action, []byte(s.gitlab.toLive.Replace(string(arguments))))
	requests, changes := s.gitlab.end()
	if slices.ContainsFunc(call.Exchanges, func(x Exchange) bool { return x.Status == http.StatusTooManyRequests }) {
		s.call = startEngine(s.t, s.env, filepath.FromSlash(s.Dir)) // the time that ended the pause is not replayed
	}
	return Result{OK: ok, Text: s.gitlab.toRecorded.Replace(text), Requests: requests, Changes: changes}
}

// RunEarlier runs the calls that came before this one in its process, as far as they pass the filters and can be replayed.
func (s *Session) RunEarlier(call Call, filters ...Filter) {
	s.t.Helper()
	earlier := func(c Call) bool { return c.Server == call.Server && c.Line < call.Line }
	for _, c := range s.gitlab.recording.Calls(append([]Filter{earlier, Replayable}, filters...)...) {
		s.Run(c)
	}
}

// provideUpload makes the local file that the call sent, from its recorded request, unless the test has made it.
func (s *Session) provideUpload(call Call) {
	file, _ := call.Params["file"].(map[string]any)
	name, _ := file["path"].(string)
	sent := slices.IndexFunc(call.Exchanges, func(x Exchange) bool { return x.ContentType != "" })
	if sent < 0 || !filepath.IsLocal(name) {
		return
	}
	if _, err := os.Stat(filepath.Join(s.Dir, name)); err == nil {
		return
	}
	x := call.Exchanges[sent]
	content := x.Request.String() + strings.Repeat("x", x.Request.Omitted)
	for _, part := range formParts(x.ContentType, content) {
		if part.filename != "" {
			content = part.content
		}
	}
	s.write("{dir}/"+name, content)
}

func (s *Session) write(name, content string) {
	s.t.Helper()
	if err := os.WriteFile(s.gitlab.toLive.Replace(name), []byte(content), 0o600); err != nil {
		s.t.Fatal(err)
	}
}
