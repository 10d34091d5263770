package config

import (
	"encoding/json"
	"errors"
	"strings"
	"unicode"
)

// tokenSettings are the ways to give a token beside GITLAB_TOKEN, which wins over them. The first wins over the second.
func tokenSettings() []setting {
	return []setting{
		{
			key: "token_command", env: "GITLAB_TOKEN_COMMAND", shape: list,
			help:  "`program` and arguments that print the token; no shell is used",
			apply: into(parseCommand, func(c *Config) *[]string { return &c.TokenCommand }),
		},
		{
			key: "job_token", env: "GITLAB_JOB_TOKEN", noFlag: true,
			help:  "a CI job's token, used when there is no other",
			apply: into(value.word, func(c *Config) *string { return &c.JobToken }),
		},
	}
}

// keepOneToken drops, with a warning, each way to give a token that a stronger one overrides.
func (l *loader) keepOneToken() {
	winner := "token"
	switch {
	case l.Token != "" && l.TokenCommand != nil:
		l.TokenCommand = nil
		l.warn("%s overrides %s", l.chosen[winner].origin, l.chosen["token_command"].origin)
	case l.TokenCommand != nil:
		winner = "token_command"
	case l.Token == "":
		return
	}
	if l.JobToken != "" {
		l.JobToken = ""
		l.warn("%s overrides %s", l.chosen[winner].origin, l.chosen["job_token"].origin)
	}
}

// parseCommand makes the path of a program absolute. A bare name is left to be looked up in PATH.
func parseCommand(v value) ([]string, error) {
	words, err := v.words()
	switch {
	case err != nil:
		return nil, err
	case len(words) == 0 || words[0] == "":
		return nil, errors.New("it names no program: give one that prints the token, with its arguments")
	case !strings.ContainsAny(words[0], `/\`):
		return words, nil
	}
	program, err := v.absolute(words[0])
	return append([]string{program}, words[1:]...), err
}

// words takes a list as it is, and cuts text at the spaces outside quotes. Nothing else is special, not even a
// backslash, which Windows has in its paths.
func (v value) words() ([]string, error) {
	if v.listed {
		return v.items, nil
	}
	if !strings.HasPrefix(v.text(), "[") {
		return splitWords(v.text())
	}
	var words []string
	if json.Unmarshal([]byte(v.text()), &words) != nil {
		return nil, errors.New(`the list is not understood: write a JSON array of strings, such as ["pass", "gitlab"]`)
	}
	return words, nil
}

func splitWords(text string) (words []string, err error) {
	var word strings.Builder
	var quote rune
	inWord := false
	for _, r := range text + " " {
		switch {
		case quote != 0 && r == quote:
			quote = 0
		case quote == 0 && (r == '"' || r == '\''):
			quote, inWord = r, true
		case quote != 0 || !unicode.IsSpace(r):
			word.WriteRune(r)
			inWord = true
		case inWord:
			words, inWord = append(words, word.String()), false
			word.Reset()
		}
	}
	if quote != 0 {
		return nil, errors.New("a quotation mark is not closed")
	}
	return words, nil
}
