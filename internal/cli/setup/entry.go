package setup

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/gitlab"
)

const (
	urlVariable   = "GITLAB_URL"
	tokenVariable = "GITLAB_TOKEN" //nolint:gosec // a variable's name
)

// Entry is the server, as a client is to start it.
type Entry struct {
	Name      string
	Command   string // absolute
	Variables []config.Variable
	// Replace allows taking over an entry that runs another program.
	Replace bool
}

// Environment returns what the server needs of the shell's environment beside its settings, because desktop
// applications and Codex do not pass that on.
func Environment(h Host) (variables []config.Variable) {
	for _, name := range []string{"HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY"} {
		v := config.Variable{Name: name, Aliases: []string{name, strings.ToLower(name)}}
		if h.Getenv(name) == "" {
			v.Name = strings.ToLower(name)
		}
		if v.Value = h.Getenv(v.Name); v.Value == "" {
			continue
		}
		if strings.Contains(v.Value, "@") {
			v.Value, v.Secret = "", true
		}
		variables = append(variables, v)
	}
	// What login stores is found through this variable.
	if folder := h.Getenv("XDG_CONFIG_HOME"); folder != "" && folder != below(h.home(), ".config") {
		variables = append(variables, config.Variable{Name: "XDG_CONFIG_HOME", Value: folder})
	}
	return variables
}

// Merge returns the client's file with the entry in it, and what the user should know. Empty text gives the
// configuration alone.
func (c Client) Merge(text string, entry Entry) (merged string, notes []string, err error) {
	if entry.Name == "" || strings.ContainsFunc(entry.Name, needsQuotes) {
		return "", nil, errors.New("--name takes only letters, digits, - and _")
	}
	doc, err := parse(c.format, text)
	if err != nil {
		return "", nil, fmt.Errorf("%w. Correct that, then run setup again", err)
	}
	m := &merge{client: c, entry: entry, doc: doc}
	expect[table](doc, "an object", c.servers)
	old := expect[table](doc, "an object", m.at()...)
	m.env = expect[table](doc, "an object", m.at("env")...)
	if doc.err == nil {
		if err := m.setCommand(old); err != nil {
			return "", nil, err
		}
		m.setVariables()
	}
	if doc.err != nil {
		return "", nil, fmt.Errorf("%w. Correct that, or paste in what setup prints without --write", doc.err)
	}
	if c.strict && !json.Valid([]byte(doc.text)) {
		m.note("The file has comments or trailing commas, which were kept; %s may not accept them.", c.Title)
	}
	return doc.String(), m.notes, nil
}

// merge is one run of [Client.Merge].
type merge struct {
	client Client
	entry  Entry
	doc    *document
	env    table // of the entry that was there
	known  bool  // the entry already ran this program
	notes  []string
}

func (m *merge) at(path ...string) []string {
	return append([]string{m.client.servers, m.entry.Name}, path...)
}

func (m *merge) note(format string, arguments ...any) {
	m.notes = append(m.notes, fmt.Sprintf(format, arguments...))
}

func (m *merge) setCommand(old table) error {
	command, _ := old["command"].(string)
	program := strings.TrimSuffix(strings.ToLower(command[strings.LastIndexAny(command, `/\`)+1:]), ".exe")
	m.known = command == m.entry.Command || program == "gitlab-mcp"
	foreign := !m.known && (command != "" || old["url"] != nil)
	if foreign && !m.entry.Replace {
		return fmt.Errorf("line %d: the entry %q starts another server. Add this one beside it with --name NAME, or replace it with --force",
			m.doc.format.line(m.doc.text, m.at()), m.entry.Name)
	}
	if m.client.typed && !m.known || old["type"] != nil {
		m.doc.set(m.at("type"), "stdio")
	}
	m.doc.set(m.at("command"), m.entry.Command)
	if foreign {
		for _, key := range []string{"args", "url", "headers", "http_headers", "env_http_headers", "bearer_token_env_var", "oauth"} {
			m.doc.remove(m.at(key))
		}
		m.note("Replaced another server. Its environment is kept, but not its arguments or address: if they held a restriction, give that again.")
	}
	if old["enabled"] == false || old["disabled"] == true {
		m.note("The entry is switched off, and was left so.")
	}
	return nil
}

func (m *merge) setVariables() {
	variables, tokens := m.entry.Variables, config.TokenVariables()
	if !slices.ContainsFunc(variables, func(v config.Variable) bool { return slices.Contains(tokens, v.Name) }) {
		variables = append(slices.Clip(variables), config.Variable{Name: tokenVariable, Aliases: tokens, Secret: true})
	}
	// Settings come first: whether the URL may change depends on the token that the entry had.
	for _, v := range variables {
		if !v.Secret {
			m.setValue(v)
		}
	}
	for _, v := range variables {
		if name, _ := m.held(append([]string{v.Name}, v.Aliases...)); v.Secret && name == "" {
			m.passSecret(v, slices.Contains(tokens, v.Name))
		}
	}
}

// held returns the first of the variables that the entry sets.
func (m *merge) held(names []string) (name, value string) {
	for _, name := range names {
		if value := m.env[name]; value != nil && value != "" {
			return name, fmt.Sprint(value)
		}
	}
	return "", ""
}

// setValue lets only a flag change a restriction, or send the entry's own token elsewhere: a variable may be a
// leftover in the shell.
func (m *merge) setValue(v config.Variable) {
	arguments, _ := m.doc.get(m.at("args")...).([]any)
	if v.Flag != "" && slices.ContainsFunc(arguments, func(a any) bool { return strings.HasPrefix(fmt.Sprint(a)+"=", v.Flag+"=") }) {
		m.note("The entry's args hold %s, which wins over %s: change it there.", v.Flag, v.Name)
	}
	name, old := m.held(append([]string{v.Name}, v.Aliases...))
	if name != "" && old == v.Value {
		return
	}
	tokenName, token := m.held(config.TokenVariables())
	ownToken := token != "" && (!strings.Contains(token, "${") || strings.Contains(token, "${input:"))
	movesToken := v.Name == urlVariable && ownToken && root(old) != root(v.Value)
	switch {
	case name != "" && !v.ByFlag && (v.Restricts || movesToken):
		m.note("Kept the entry's %s, which differs from this shell's. To change it, %s.", name, howToChange(v))
		return
	case movesToken:
		m.note("The entry's %s now goes to %s: replace it if it was made on another GitLab.", tokenName, root(v.Value))
	case name != "":
		m.note("Changed %s.", v.Name)
	}
	m.doc.set(m.at("env", v.Name), v.Value)
}

func howToChange(v config.Variable) string {
	if v.Flag == "" {
		return "edit the file"
	}
	return "give " + v.Flag
}

// root returns the instance that an address means, or nothing for an address that is not understood.
func root(address string) string {
	parsed, err := gitlab.ParseURL(cmp.Or(address, "https://gitlab.com"))
	if err != nil {
		return ""
	}
	return parsed.String()
}

// passSecret makes the client ask for a secret, or take it from its own environment.
func (m *merge) passSecret(v config.Variable, isToken bool) {
	client := m.client
	switch {
	case m.doc.get(m.at("envFile")...) != nil:
		m.note("%s is left to the entry's envFile.", v.Name)
	case isToken && client.prompts:
		if !m.known { // else the user has taken the question out
			m.promptForToken()
		}
	case client.forwards || client.reference != "":
		if !client.forwards {
			m.doc.set(m.at("env", v.Name), fmt.Sprintf(client.reference, v.Name))
		} else if listed, _ := m.doc.get(m.at("env_vars")...).([]any); !slices.Contains(listed, any(v.Name)) {
			m.doc.push(m.at("env_vars"), v.Name)
		}
		if isToken {
			m.note("Token: export %s where %s starts, or run `%s`.", v.Name, client.Title, m.login())
		} else {
			m.note("%s may be a secret, so its value is not written: export it where %s starts.", v.Name, client.Title)
		}
	case isToken:
		m.note("Token: run `%s` once. %s cannot pass one on from your shell.", m.login(), client.Title)
	default:
		m.note("%s may be a secret and %s cannot pass it on, so it is left out: add it to the entry's env yourself.", v.Name, client.Title)
	}
}

func (m *merge) promptForToken() {
	id := m.entry.Name + "-token"
	m.doc.set(m.at("env", tokenVariable), "${input:"+id+"}")
	inputs, _ := m.doc.get("inputs").([]any)
	if !slices.ContainsFunc(inputs, func(input any) bool { known, _ := input.(table); return known["id"] == id }) {
		m.doc.push([]string{"inputs"}, table{
			"id": id, "type": "promptString", "password": true,
			"description": "GitLab access token (leave empty after gitlab-mcp login)",
		})
	}
	m.note("Token: %s asks for it at the first start, and stores it. Or run `%s` and leave the answer empty.", m.client.Title, m.login())
}

func (m *merge) login() string {
	if address, _ := m.doc.get(m.at("env", urlVariable)...).(string); address != "" && root(address) != "" {
		return "gitlab-mcp login --url " + root(address)
	}
	return "gitlab-mcp login"
}
