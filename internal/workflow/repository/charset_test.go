package repository_test

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	"gitlab-mcp/internal/test/replay"
)

func TestAnEditKeepsTheFilesEncoding(t *testing.T) {
	encode := func(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }
	for _, c := range []struct{ name, stored, converted, newText, want, refusal string }{
		{"Latin-1", "caf\xe9 n=1", "café n=1", "é", "caf\xe9 n=\xe9", ""},
		{"Shift JIS", "\x93\xfa n=1", "日 n=1", "本", "\x93\xfa n=\x96\x7b", ""},
		{"UTF-16", "\xff\xfen\x00=\x001\x00", "n=1", "2", "\xff\xfen\x00=\x002\x00", ""},
		{"dropped bytes", "caf\xe9 n=1", "caf n=1", "2", "caf\xe9 n=2", ""},
		{"dropped bytes and an accent", "caf\xe9 n=1", "caf n=1", "é", "", "encoding is unknown"},
		{"a character that it lacks", "caf\xe9 n=1", "café n=1", "本", "", "lacks a character"},
	} {
		call := replay.Call{Action: "repository.edit_files", Params: map[string]any{
			"project_id": 1, "branch": "main", "commit_message": "Count",
			"edits": []any{map[string]any{"file_path": "a", "old_text": "1", "new_text": c.newText}},
		}}
		s := replay.Start(t, call, "GITLAB_TIER=free")
		s.Reply("GET /projects/1/repository/files/a", 200,
			fmt.Sprintf(`{"size":%d,"encoding":"base64","content":%q,"commit_id":"c1"}`, len(c.stored), encode(c.converted)))
		s.Script(replay.Reply{Request: "GET /projects/1/repository/files/a/raw?ref=c1", Status: 200, Text: c.stored})
		s.Reply("POST /projects/1/repository/commits", 201, `{"id":"c2"}`)
		got := s.Run(call)
		last := got.Requests[len(got.Requests)-1]
		if last.Reads() != (c.refusal != "") || !strings.Contains(got.Text, c.refusal) || !strings.Contains(last.Body, encode(c.want)) {
			t.Errorf("%s: sent %s\n%s", c.name, last, got.Text)
		}
	}
}
