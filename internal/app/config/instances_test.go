package config

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"gitlab-mcp/internal/catalog"
)

const work = "instances:\n  work:\n    url: work.test\n"

func TestAnInstanceSharesNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "token")
	if err := os.WriteFile(path, []byte("\uFEFFfiled\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	sources{
		env: env{"GITLAB_TOKEN": "own", "WORK": " Bearer named "},
		file: "project: a/b\nheaders: {X-Key: k}\n" + work + "    token_env: WORK\n    tier: premium\n    project: 007\n" +
			"  filed: {url: filed.test, token_file: '" + path + "'}\n  open: {url: open.test}",
	}.want(t, func(c *Config) {
		c.Token, c.Project, c.Headers = "own", "a/b", map[string][]string{"X-Key": {"k"}}
		c.OtherInstances = []Instance{
			{Name: "work", URL: "work.test", Token: "named", Tier: new(catalog.Premium), Project: "007"},
			{Name: "filed", URL: "filed.test", Token: "filed"},
			{Name: "open", URL: "open.test"},
		}
	})
}

func TestAnInstanceReplacesAGitLabComThatNobodyAskedFor(t *testing.T) {
	sources{env: env{"GITLAB_TOKEN": secret}, file: work + "    token_env: GITLAB_TOKEN"}.want(t, func(c *Config) {
		c.InstanceName, c.URL, c.Token, c.OtherInstances = "work", "work.test", secret, []Instance{}
	})
	sources{file: "headers: {X-Key: k}\n" + work + "    token_env: UNSET"}.want(t, func(c *Config) {
		c.InstanceName, c.URL, c.OtherInstances = "work", "work.test", []Instance{}
	}, "settings.yaml:5: token_env names a variable that is not set", "headers is not used")
}

func TestSectionErrorsNameTheLine(t *testing.T) {
	const action = "actions:\n  - id: team.x\n"
	for text, phrase := range map[string]string{
		"instances: [work]":                                 ":1: instances: expected names",
		"instances:\n  default: {url: a.test}":              `:2: the name "default" is taken`,
		work + "  Work: {url: a.test}":                      `:4: the name "Work" is taken`,
		"instances:\n  my work: {url: a.test}":              ":2: \"my work\" cannot name",
		"instances:\n  work: a.test":                        ":2: an instance needs lines",
		"instances:\n  work: {token: s3cr3t}":               ":2: the instance needs a url",
		work + "    tokn: s3cr3t":                           `:4: unknown key "tokn": did you mean "token"?`,
		work + "    read_only: true":                        ":4: read_only holds for every instance",
		work + "    token: s3cr3t\n    token_env: A":        ":2: give the instance only one",
		work + "    token: ${WORK}":                         ":4: token: variables are not filled in",
		work + "    token_env: glpat-s3cr3t":                ":4: token_env: give the name",
		work + "    token_file: glpat-s3cr3t":               ":4: token_file: the file cannot be read",
		work + "    headers: {Sudo: s3cr3t}":                ":4: headers: Sudo would change",
		"token_file: x":                                     ":1: token_file belongs to an entry of instances",
		"actions: {id: team.x}":                             ":1: actions: expected a list",
		"actions:\n  -\n":                                   ":2: expected an action",
		action + "    summery: x":                           `:3: unknown key "summery": did you mean "summary"?`,
		action + "    effect: harmless":                     ":3: effect: unknown effect",
		action + "    keep: title":                          ":3: keep: line 3: expected a list",
		action + "    id: team.y":                           ":3: id is set twice",
		action + "    summary: caf\xe9":                     ":3: the line is not UTF-8",
		action + "    params:\n      a:\n        typ: file": `:5: unknown key "typ"`,
		action + "    params: {a: &a {items: *a}}":          ":3: params:",
	} {
		sources{file: text}.wantError(t, "settings.yaml"+phrase)
	}
}

func TestTheExampleAsPeopleSaveIt(t *testing.T) {
	data, err := os.ReadFile("../../../examples/config.yaml")
	if err != nil {
		t.Fatal(err)
	}
	read := func(text string) (found []any) {
		c, err := sources{file: text}.load(t)
		if err != nil {
			t.Fatal(err)
		}
		for _, declared := range c.Actions {
			found = append(found, declared.Action)
		}
		return append(found, c.Instances())
	}
	want := read(string(data))
	if got := read("\uFEFF" + strings.ReplaceAll(string(data), "\n", " \r\n")); len(want) != 4 || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}
