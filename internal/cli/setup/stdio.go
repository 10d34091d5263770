package setup

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/gitlab"
)

const (
	urlVariable     = "GITLAB_URL"
	tokenVariable   = "GITLAB_TOKEN" //nolint:gosec // a variable's name
	confirmVariable = "GITLAB_CONFIRM"
)

// setStdio makes the entry start this binary.
func (m *merge) setStdio() error {
	if m.client.expands(m.entry.Command) {
		return fmt.Errorf("%s would take part of the path %s for a variable: move the binary, and run setup from there", m.client.Title, m.entry.Command)
	}
	fresh := !m.ours(m.old)
	if fresh && m.old.reachesServer() {
		m.remove("args", "settings")
		m.remove(httpKeys...)
		m.note("Replaced another server. Its environment is kept, but not its arguments or address: if they held a restriction, give that again.")
		m.old.args = nil
	}
	m.setType(m.client.stdioType, fresh)
	switch {
	case !m.client.commandList:
		m.doc.set(m.at("command"), m.entry.Command)
	case fresh:
		m.doc.set(m.at("command"), []any{m.entry.Command})
	default:
		m.doc.setFirst(m.at("command"), m.entry.Command)
	}
	if m.client.needsArgs {
		m.doc.setDefault(m.at("args"), []any{})
	}
	if err := m.setVariables(fresh); err != nil {
		return err
	}
	if m.client.forwards {
		for _, name := range m.entry.Host.keyringVariables() {
			m.forward(name)
		}
	}
	return nil
}

func (m *merge) setVariables(fresh bool) error {
	variables, tokens := slices.Concat(m.entry.Variables, m.entry.Host.environment()), config.TokenVariables()
	if !slices.ContainsFunc(variables, func(v config.Variable) bool { return slices.Contains(tokens, v.Name) }) {
		variables = append(variables, config.Variable{Name: tokenVariable, Aliases: tokens, Secret: true})
	}
	// Settings come first: whether the URL may change depends on the token that the entry had.
	for _, v := range variables {
		if m.client.expands(v.Value) {
			return fmt.Errorf("%s would take part of the value of %s for a variable: put it in a settings file, and give --config", m.client.Title, v.Name)
		}
		if !v.Secret {
			m.setValue(v)
		}
	}
	if fresh && m.doc.get(m.inEnv(confirmVariable)...) == nil {
		m.doc.set(m.inEnv(confirmVariable), "strict")
		m.note("With %s=strict, only you can confirm a deletion or a grant of access. For unattended runs, set it to standard.", confirmVariable)
	}
	for _, v := range variables {
		if name, _ := m.held(append([]string{v.Name}, v.Aliases...)); v.Secret && name == "" {
			m.passSecret(v.Name, slices.Contains(tokens, v.Name))
		}
	}
	return nil
}

// held returns the first of the variables that the entry sets.
func (m *merge) held(names []string) (name, value string) {
	for _, name := range names {
		if value := m.old.env[name]; value != nil && value != "" {
			return name, fmt.Sprint(value)
		}
	}
	return "", ""
}

// setValue lets only a flag change a restriction, or send the entry's own token elsewhere: a variable may be a
// leftover in the shell.
func (m *merge) setValue(v config.Variable) {
	if v.Flag != "" && slices.ContainsFunc(m.old.args, func(a string) bool { return strings.HasPrefix(a+"=", v.Flag+"=") }) {
		m.note("The entry's args hold %s, which wins over %s: change it there.", v.Flag, v.Name)
	}
	name, old := m.held(append([]string{v.Name}, v.Aliases...))
	if name != "" && old == v.Value {
		return
	}
	tokenName, token := m.held(config.TokenVariables())
	ownToken := token != "" && (!m.client.expands(token) || strings.Contains(token, "${input:"))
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
	m.doc.set(m.inEnv(v.Name), v.Value)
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
func (m *merge) passSecret(name string, isToken bool) {
	client := m.client
	switch {
	case m.doc.get(m.at("envFile")...) != nil:
		m.note("%s is left to the entry's envFile.", name)
	case isToken && client.prompts:
		if !m.ours(m.old) { // else the user has taken the question out
			m.doc.set(m.inEnv(tokenVariable), m.promptForToken("GitLab access token (leave empty after gitlab-mcp login)"))
			m.note("Token: %s asks for it at the first start, and stores it. Or run `%s` and leave the answer empty.", client.Title, m.login())
		}
	case client.forwards || client.reference != "":
		if client.forwards {
			m.forward(name)
		} else {
			m.doc.set(m.inEnv(name), fmt.Sprintf(client.reference, name))
		}
		if isToken {
			m.note("Token: export %s where %s starts, or run `%s`.", name, client.Title, m.login())
		} else {
			m.note("%s may be a secret, so its value is not written: export it where %s starts.", name, client.Title)
		}
	case isToken:
		m.note("Token: run `%s` once. %s's file cannot name a variable of your shell.", m.login(), client.Title)
	default:
		m.note("%s may be a secret and %s's file cannot name a variable, so it is left out: add it to the entry's env yourself.", name, client.Title)
	}
}

func (m *merge) forward(name string) {
	if listed, _ := m.doc.get(m.at("env_vars")...).([]any); !slices.Contains(listed, any(name)) {
		m.doc.push(m.at("env_vars"), name)
	}
}

func (m *merge) login() string {
	if address, _ := m.doc.get(m.inEnv(urlVariable)...).(string); address != "" && root(address) != "" {
		return "gitlab-mcp login --url " + root(address)
	}
	return "gitlab-mcp login"
}
