package setup

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gitlab-mcp/internal/app/config"
)

const (
	defaultName = "gitlab"
	// callTimeout, in seconds, outlasts the longest wait.
	callTimeout int64 = 3660
)

// Entry is the server, as a client is to reach it.
type Entry struct {
	// Name may be empty: that means the entry that already serves this GitLab, or a new one called gitlab.
	Name      string
	Host      Host
	Command   string // absolute
	Variables []config.Variable
	// Server is a team's HTTP server, to connect to instead of starting Command.
	Server *Server
	// Replace allows taking over an entry that runs another program.
	Replace bool
	// Start fails if the server would not start with settings that [config.Load] accepts.
	Start func(*config.Config) error
}

// Merge returns the client's file with the entry in it, and what the user should know. Empty text gives the
// configuration alone.
func (c Client) Merge(text string, entry Entry) (merged string, notes []string, err error) {
	if strings.ContainsFunc(entry.Name, needsQuotes) {
		return "", nil, errors.New("--name takes only letters, digits, - and _")
	}
	doc, err := parse(c.format, text)
	if err != nil {
		return "", nil, fmt.Errorf("%w. Correct that, then run setup again", err)
	}
	m := &merge{client: c, entry: entry, doc: doc}
	err = m.run()
	if doc.err != nil {
		err = fmt.Errorf("%w. Correct that, or paste in what setup prints without --write", doc.err)
	}
	if err != nil {
		return "", nil, err
	}
	if c.rejects != 0 {
		if found := extrasIn(doc) & c.rejects; found != 0 {
			m.note("The file has %s, which setup keeps; %s may not accept that.", found, c.Title)
		}
	}
	return doc.String(), m.notes, nil
}

// merge is one run of [Client.Merge].
type merge struct {
	client Client
	entry  Entry
	doc    *document
	old    existing // what the file had under the entry's name
	notes  []string
}

func (m *merge) run() error {
	servers := expect[table](m.doc, "an object", m.client.servers)
	if err := m.chooseName(servers); err != nil {
		return err
	}
	fields := expect[table](m.doc, "an object", m.at()...)
	expect[table](m.doc, "an object", m.at(m.client.env())...)
	m.old = m.client.read(fields)
	if m.old.reachesServer() && !m.ours(m.old) && !m.entry.Replace {
		return fmt.Errorf("line %d: the entry %q starts another server. Add this one beside it with --name NAME, or replace it with --force",
			m.line(), m.entry.Name)
	}
	set := m.setStdio
	if m.entry.Server != nil {
		set = m.setHTTP
	}
	if err := set(); err != nil {
		return err
	}
	if m.client.timeoutKey != "" {
		m.doc.setDefault(m.at(m.client.timeoutKey), callTimeout)
	}
	if fields["enabled"] == false || fields["disabled"] == true {
		m.note("The entry is switched off, and was left so.")
	}
	if m.entry.Server != nil {
		return nil
	}
	return m.checkStart()
}

func (m *merge) at(path ...string) []string {
	return append([]string{m.client.servers, m.entry.Name}, path...)
}

func (m *merge) inEnv(name string) []string { return m.at(m.client.env(), name) }

func (m *merge) line() int { return m.doc.format.line(m.doc.text, m.at()) }

func (m *merge) note(format string, arguments ...any) {
	m.notes = append(m.notes, fmt.Sprintf(format, arguments...))
}

func (m *merge) remove(keys ...string) {
	for _, key := range keys {
		m.doc.remove(m.at(key))
	}
}

// setType names the transport. Clients assume stdio, so an entry of the user's that leaves that out stays so.
func (m *merge) setType(name string, fresh bool) {
	switch {
	case name == "" && fresh:
		m.remove("type")
	case name != "" && (fresh || name != "stdio" || m.doc.get(m.at("type")...) != nil):
		m.doc.set(m.at("type"), name)
	}
}

// promptForToken makes the client ask for the token, and returns the text that stands for the answer.
func (m *merge) promptForToken(description string) string {
	id := m.entry.Name + "-token"
	inputs, _ := m.doc.get("inputs").([]any)
	if !slices.ContainsFunc(inputs, func(input any) bool { known, _ := input.(table); return known["id"] == id }) {
		m.doc.push([]string{"inputs"}, table{"id": id, "type": "promptString", "password": true, "description": description})
	}
	return "${input:" + id + "}"
}
