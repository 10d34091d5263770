package setup

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"gitlab-mcp/internal/app/config"
)

// existing is an entry of a client's file.
type existing struct {
	command string
	args    []string
	env     table
	url     string
	other   bool // it reaches a server in a way that the fields above cannot hold, such as an extension
}

func (c Client) read(fields table) (e existing) {
	e.env, _ = fields[c.env()].(table)
	args, _ := fields["args"].([]any)
	if list, ok := fields["command"].([]any); ok && c.commandList && len(list) > 0 {
		e.command, args = fmt.Sprint(list[0]), list[1:]
	} else if !c.commandList {
		e.command, _ = fields["command"].(string)
	}
	for _, arg := range args {
		e.args = append(e.args, fmt.Sprint(arg))
	}
	for _, key := range urlKeys {
		address, _ := fields[key].(string)
		e.url = cmp.Or(e.url, address)
	}
	if i := slices.IndexFunc(e.args, func(arg string) bool { return strings.HasPrefix(arg, bridge) }); c.urlKey == "" && i >= 0 && i+1 < len(e.args) {
		e.url = e.args[i+1]
	}
	e.other = e.command == "" && (fields["command"] != nil && fields["command"] != "" || fields["settings"] != nil)
	return e
}

func (e existing) reachesServer() bool { return e.command != "" || e.url != "" || e.other }

// runs reports whether the entry starts this program, from here or from anywhere.
func (e existing) runs(command string) bool {
	program := strings.ToLower(e.command[strings.LastIndexAny(e.command, `/\`)+1:])
	return e.command != "" && e.command == command || strings.TrimSuffix(program, ".exe") == "gitlab-mcp"
}

// ours reports whether an entry already reaches the server in the way that was asked for.
func (m *merge) ours(e existing) bool {
	if m.entry.Server != nil {
		return e.url == m.entry.Server.url
	}
	return e.runs(m.entry.Command)
}

// chooseName prefers the entry that already serves this GitLab to a second one, which would lack its restrictions.
func (m *merge) chooseName(servers table) error {
	var related, same []string
	for _, name := range slices.Sorted(maps.Keys(servers)) {
		fields, _ := servers[name].(table)
		e := m.client.read(fields)
		if m.ours(e) || e.runs(m.entry.Command) {
			related = append(related, name)
		}
		if m.ours(e) && m.sameInstance(e) {
			same = append(same, name)
		}
	}
	switch {
	case m.entry.Name != "":
	case len(same) == 0 || slices.Contains(related, defaultName) || m.entry.Replace && servers[defaultName] != nil:
		m.entry.Name = defaultName
	case len(same) == 1:
		m.entry.Name = same[0]
		m.note("The entry %q is this server, so setup used it. To add a second, give --name.", same[0])
	default:
		return fmt.Errorf("the entries %q are all this server: choose one, or name a new one, with --name", same)
	}
	for _, name := range related {
		if name != m.entry.Name {
			m.note("The entry %q is this server too, and was left alone. Neither's restrictions apply to the other.", name)
		}
	}
	return nil
}

// sameInstance reports whether the entry is for the GitLab that setup was given, if it was given one.
func (m *merge) sameInstance(e existing) bool {
	i := slices.IndexFunc(m.entry.Variables, func(v config.Variable) bool { return v.Name == urlVariable })
	if i < 0 || m.entry.Server != nil {
		return true
	}
	cfg, err := m.load(e)
	return err != nil || root(cfg.URL) == root(m.entry.Variables[i].Value)
}

// checkStart refuses an entry with which the server would stop, as it may over what the entry held before.
func (m *merge) checkStart() error {
	fields, _ := m.doc.get(m.at()...).(table)
	cfg, err := m.load(m.client.read(fields))
	switch {
	case err != nil:
	case cfg.HTTP.Addr != "":
		err = fmt.Errorf("it would serve HTTP, where %s expects stdio", m.client.Title)
	case m.entry.Start != nil:
		err = m.entry.Start(cfg)
	}
	if err != nil {
		return fmt.Errorf("line %d: the server would not start with what the entry %q holds. Correct that, then run setup again: %w",
			m.line(), m.entry.Name, err)
	}
	return nil
}

// load returns the settings of an entry, without those that only the client can fill in.
func (m *merge) load(e existing) (*config.Config, error) {
	flags := pflag.NewFlagSet("gitlab-mcp", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	config.RegisterFlags(flags)
	err := flags.ParseAll(e.args, func(flag *pflag.Flag, value string) error {
		if m.client.expands(value) {
			return nil
		}
		return flags.Set(flag.Name, value)
	})
	switch {
	case err != nil:
		return nil, fmt.Errorf("its arguments: %w", err)
	case flags.NArg() > 0:
		return nil, fmt.Errorf("its arguments may only be flags, but %d of them are not", flags.NArg())
	}
	getenv := func(name string) string {
		value, given := e.env[name]
		switch {
		case !given && !strings.HasPrefix(name, "GITLAB_"): // such as HOME
			return m.entry.Host.Getenv(name)
		case value == nil || m.client.expands(fmt.Sprint(value)):
			return ""
		}
		return fmt.Sprint(value)
	}
	if err := config.CheckNames(slices.Sorted(maps.Keys(e.env)), getenv); err != nil {
		return nil, err
	}
	return config.Load(flags, getenv)
}
