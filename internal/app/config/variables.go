package config

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"
)

// Variable is a setting in the form that gives it to another process, in another folder.
type Variable struct {
	Name    string
	Aliases []string // the setting's other variables
	Flag    string   // with its dashes; empty if there is none
	Value   string   // empty for a secret
	Secret  bool
	ByFlag  bool // rather than by the environment
	// Restricts is set if another value could widen access.
	Restricts bool
}

// Variables returns what flags and the environment set, but for the HTTP mode and a CI job's token, and the variables
// that the settings file takes tokens from. The settings must be ones that [Load] accepts.
func Variables(flags *pflag.FlagSet, getenv func(string) string) ([]Variable, error) {
	l := &loader{Config: &Config{}, flags: flags, getenv: getenv, chosen: map[string]value{}}
	var (
		file      string
		variables []Variable
	)
	for _, s := range slices.Concat([]setting{fileSetting(&file)}, settings(), foreignRestrictions()) {
		delete(l.chosen, s.key) // foreign restrictions share the empty key
		if err := l.resolve(s); err != nil {
			return nil, err
		}
		given, set := l.chosen[s.key]
		if !set || strings.HasPrefix(s.key, "http") || strings.HasPrefix(s.key, "oauth") || s.key == "public_url" || s.key == "job_token" {
			continue
		}
		v := Variable{
			Name: s.env, Aliases: s.aliases, Value: given.text(), ByFlag: strings.HasPrefix(given.origin, "--"),
			Restricts: s.guards && s.key != "url" || s.key == "reveal_secrets" || s.key == "file_dirs",
		}
		if !s.noFlag {
			v.Flag = "--" + s.flag()
		}
		switch s.key {
		case "token":
			v.Name, v.Aliases, v.Value, v.Secret = given.origin, TokenVariables(), "", true
		case "headers":
			v.Value, v.Secret = "", true
		case "token_command":
			array, _ := json.Marshal(l.TokenCommand) // strings always marshal
			v.Value = string(array)
		case "config":
			v.Value = file
		case "ca_cert":
			v.Value = l.CACert
		case "file_dirs":
			v.Value = joinPaths(l.FileDirs)
		case "toolsets", "allowed_projects", "deny_actions":
			names, _ := given.names() // resolve has accepted them
			v.Value = strings.Join(names, ",")
		}
		variables = append(variables, v)
	}
	tokens, err := instanceTokens(file)
	return append(variables, tokens...), err
}

// TokenVariables returns the variables that may hold the default instance's token, strongest first.
func TokenVariables() []string {
	table := settings()
	s := table[slices.IndexFunc(table, func(s setting) bool { return s.key == "token" })]
	return append([]string{s.env}, s.aliases...)
}

// TokenOrigin says where a configured token is from.
func TokenOrigin(token string, getenv func(string) string) string {
	for _, name := range TokenVariables() {
		if held, _ := parseToken(value{items: []string{tidy(getenv(name))}}); held == token {
			return name
		}
	}
	return "the settings file"
}

func joinPaths(paths []string) string {
	if !strings.ContainsAny(strings.Join(paths, ""), ",\n"+string(filepath.ListSeparator)) {
		return strings.Join(paths, ",")
	}
	array, _ := json.Marshal(paths) // strings always marshal
	return string(array)
}

func instanceTokens(file string) (variables []Variable, err error) {
	if file == "" {
		return nil, nil
	}
	values, err := readFile(file, append(sections(), settings()...))
	if err != nil || values[instancesKey].node == nil {
		return nil, err
	}
	for instance := range slices.Chunk(values[instancesKey].node.Content, 2) {
		for pair := range slices.Chunk(target(instance[1]).Content, 2) {
			if name := tidy(target(pair[1]).Value); pair[0].Value == "token_env" && name != "" {
				variables = append(variables, Variable{Name: name, Secret: true})
			}
		}
	}
	return variables, nil
}
