// Package server holds the actions on this server itself: its status, its instances and its client.
package server

import (
	"context"
	"fmt"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/instance"
	"gitlab-mcp/internal/render"
)

// Register adds the package's actions.
func Register(registry *engine.Registry) {
	engine.Register(registry, catalog.Action{
		ID: "server.status", Local: true,
		DomainSummary: "This MCP server itself: connection, restrictions and configured GitLab instances. It changes nothing in GitLab.",
		Summary:       "Show this MCP server's connection: versions, user, token scopes, tier and restrictions.",
		Aliases:       []string{"test the connection", "why are tools missing", "mcp server health"},
		Related:       []string{"server.list_servers", "server.check_update"},
	}, engine.WithHost(status))
	engine.Register(registry, catalog.Action{
		ID: "server.list_servers", Local: true,
		Summary: "List the GitLab instances that this MCP server is configured for.",
		Usage:   "Any action takes one of the names as its instance option.",
		Aliases: []string{"which gitlabs can I reach", "configured hosts"},
		Related: []string{"server.status", "server.toggle_server"},
	}, engine.WithHost(list))
	engine.Register(registry, catalog.Action{
		ID: "server.toggle_server", Local: true, Effect: catalog.Write,
		Summary: "Enable or disable a configured GitLab instance in this MCP server.",
		Usage:   "A disabled instance refuses its calls until it is enabled or the process ends. No other takes them.",
		Example: `{"name":"default","enabled":false}`,
		Aliases: []string{"switch off a gitlab connection", "switch a gitlab connection back on"},
		Related: []string{"server.list_servers"},
	}, engine.WithHost(toggle))
	engine.Register(registry, catalog.Action{
		ID: "server.restart_servers", Local: true, Effect: catalog.Write,
		Summary: "Reconnect this MCP server: drop connections and caches, and reread credentials.",
		Usage:   "Other settings, environment variables and the tool list change only with a new process.",
		Aliases: []string{"reload credentials", "reset mcp connections"},
		Related: []string{"server.status"},
	}, engine.WithHost(restart))
	engine.Register(registry, catalog.Action{
		ID: "server.notify", Local: true,
		Summary: "Send the MCP client a log message at a level.",
		Usage:   "It reaches nobody on GitLab. The result says whether the client could receive it.",
		Example: `{"message":"The review is ready.","level":"notice"}`,
		Aliases: []string{"show a message in the client"},
		Related: []string{"server.status"},
	}, engine.WithHost(notify))
	engine.Register(registry, catalog.Action{
		ID: "server.check_update", Local: true,
		Summary: "Check whether GitLab has outgrown this MCP server's catalog, and how to refresh it.",
		Aliases: []string{"is the mcp server out of date", "upgrade the mcp server"},
		Related: []string{"server.status"},
	}, engine.WithHost(checkUpdate))
}

func list(_ context.Context, h engine.Host, _ struct{}) (engine.Answer, error) {
	servers := describeAll(h)
	return engine.Answer{Data: servers, Text: table(servers)}, nil
}

func describeAll(h engine.Host) (all []instance.Info) {
	for _, configured := range h.Workspace.Instances {
		all = append(all, h.Workspace.Instances.Describe(h.Connection.Principal, configured))
	}
	return all
}

func table(servers []instance.Info) string {
	rows := make([][]string, len(servers))
	for i, server := range servers {
		rows[i] = []string{server.Name, server.URL, state(server), server.Project}
		if server.Default {
			rows[i][2] += ", the default"
		}
	}
	return render.Table([]string{"name", "url", "state", "project"}, rows)
}

func state(server instance.Info) string {
	if server.Enabled {
		return "enabled"
	}
	return "disabled"
}

type switching struct {
	Name    string `json:"name" required:"true" help:"The instance, as server.list_servers names it."`
	Enabled *bool  `json:"enabled" help:"The state wanted. Without it, the instance is switched over."`
}

func toggle(_ context.Context, h engine.Host, in switching) (engine.Answer, error) {
	named, err := h.Workspace.Instances.Named(in.Name)
	if err != nil {
		return engine.Answer{}, err
	}
	named.Toggle(in.Enabled)
	server := h.Workspace.Instances.Describe(h.Connection.Principal, named)
	return engine.Answer{Data: server, Text: fmt.Sprintf("The instance %q is %s.", server.Name, state(server))}, nil
}

func restart(_ context.Context, h engine.Host, _ struct{}) (engine.Answer, error) {
	if err := h.Workspace.Instances.Restart(h.Connection.Principal); err != nil {
		return engine.Answer{}, fmt.Errorf("connections were dropped, but %w", err)
	}
	servers := describeAll(h)
	return engine.Answer{Data: servers, Text: "Dropped connections and cached tiers, and reread credentials.\n" + table(servers)}, nil
}

type message struct {
	Message string `json:"message" required:"true" help:"The text for the client to show or log."`
	Level   string `json:"level" enum:"debug,info,notice,warning,error,critical,alert,emergency" default:"\"info\"" help:"How urgent it is. A client may take only the higher levels."`
}

type delivery struct {
	Sent   bool   `json:"sent"`
	Level  string `json:"level"`
	Reason string `json:"reason,omitempty"`
}

func notify(_ context.Context, h engine.Host, in message) (engine.Answer, error) {
	if err := h.Notify(in.Level, in.Message); err != nil {
		text := fmt.Sprintf("Not sent: %v. Tell the user in your reply instead:\n%s", err, render.Quote(in.Message))
		return engine.Answer{Data: delivery{Level: in.Level, Reason: err.Error()}, Text: text}, nil
	}
	return engine.Answer{Data: delivery{Sent: true, Level: in.Level}, Text: "Sent at level " + in.Level + "."}, nil
}
