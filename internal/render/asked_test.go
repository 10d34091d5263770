package render

import (
	"fmt"
	"strings"
	"testing"

	"gitlab-mcp/internal/catalog"
)

func TestAnswersShowWhatWasAskedAndAreNeverBare(t *testing.T) {
	read := func(o Options) Options { o.Resume = func(int) Params { return nil }; return o }
	view := &catalog.View{Columns: []string{"id", "name"}}
	long, settings := strings.Repeat("word ", 100), `{"id":1`
	for i := range 60 {
		settings += fmt.Sprintf(`,"setting_%d":%d`, i, i)
	}
	reviewed := `[{"iid":1,"reviewers":[{"id":4,"username":"a"},{"id":5,"username":"b"}]},{"iid":2,"reviewers":[]}]`
	for name, test := range map[string]struct {
		data    string
		options Options
		want    string
	}{
		"asked in a list": {`[{"id":1,"name":"a","stats":{"additions":2}}]`, read(Options{View: view, Asked: []string{"with_stats"}}),
			"| id | name | stats.additions |\n|-|-|-|\n| 1 | a | 2 |\n"},
		"asked of an object": {`{"id":1,"name":"a","statistics":{"size":2}}`, read(Options{View: view, Asked: []string{"statistics"}}),
			"id: 1\nname: a\nstatistics.size: 2\n"},
		"asked for attributes": {`{"id":1,"name":"a","custom_attributes":[{"key":"k","value":"v"}]}`, read(Options{View: view, Asked: []string{"with_custom_attributes"}}),
			"id: 1\nname: a\ncustom_attributes"},
		"changed attributes": {`{"id":1,"name":"a","policy":{"keep_n":5}}`, Options{View: view, Changed: []string{"policy_attributes"}},
			"id: 1\nname: a\npolicy.keep_n: 5\n"},
		"one of many settings": {settings + "}", Options{Changed: []string{"setting_7"}}, "id: 1\nsetting_7: 7\n[More"},
		"text just sent": {`{"id":1,"name":"a","description":"` + long + `"}`, Options{View: view, Changed: []string{"description"}, Sent: []string{long + "\n"}},
			"id: 1\nname: a\ndescription: (saved as sent, 500 characters)\n"},
		"text that GitLab changed": {`{"id":1,"name":"a","description":"` + long + `"}`, Options{View: view, Changed: []string{"description"}, Sent: []string{long + "/close"}},
			"id: 1\nname: a\ndescription:\n```"},
		"status of a write": {`200`, Options{}, "[Done. GitLab confirmed it"},
		"accepted":          {`202`, Options{}, "[GitLab accepted it"},
		"true":              {`true`, Options{}, "[Done. GitLab confirmed it"},
		"false":             {`false`, Options{}, "[GitLab answered false"},
		"status of a read":  {`200`, read(Options{}), "[GitLab answered with success"},
		"empty object":      {`{}`, read(Options{}), "[GitLab's answer is empty"},
		"computed":          {`200`, read(Options{Computed: true}), "200"},
		"select through a list": {reviewed, read(Options{Select: []string{"iid", "reviewers.username"}}),
			"| iid | reviewers.username |\n|-|-|\n| 1 | a, b |\n| 2 | [] |\n"},
		"two paths through a list": {reviewed, read(Options{Select: []string{"reviewers[].id", "reviewers.username"}}),
			"| reviewers.id | reviewers.username |\n|-|-|\n| 4, 5 | a, b |\n"},
	} {
		got, err := Data([]byte(test.data), test.options)
		if err != nil || !strings.HasPrefix(got.Text+"\n", test.want) {
			t.Errorf("%s: got %q, %v; want it to start with %q", name, got.Text, err, test.want)
		}
	}
}
