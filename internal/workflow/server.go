package workflow

import (
	"context"
	"fmt"

	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/instance"
	"gitlab-mcp/internal/render"
)

func listServers(_ context.Context, h engine.Host, _ struct{}) (engine.Answer, error) {
	servers := describeServers(h)
	return engine.Answer{Data: servers, Text: serverTable(servers)}, nil
}

func describeServers(h engine.Host) (all []instance.Info) {
	for _, configured := range h.Workspace.Instances {
		all = append(all, h.Workspace.Instances.Describe(h.Connection.Principal, configured))
	}
	return all
}

func serverTable(servers []instance.Info) string {
	rows := make([][]string, len(servers))
	for i, server := range servers {
		rows[i] = []string{server.Name, server.URL, serverState(server), server.Project}
		if server.Default {
			rows[i][2] += ", the default"
		}
	}
	return render.Table([]string{"name", "url", "state", "project"}, rows)
}

func serverState(server instance.Info) string {
	if server.Enabled {
		return "enabled"
	}
	return "disabled"
}

type toggleInput struct {
	Name    string `json:"name" required:"true" help:"The instance, as server.list_servers names it."`
	Enabled *bool  `json:"enabled" help:"The state wanted. Without it, the instance is switched over."`
}

func toggleServer(_ context.Context, h engine.Host, in toggleInput) (engine.Answer, error) {
	named, err := h.Workspace.Instances.Named(in.Name)
	if err != nil {
		return engine.Answer{}, err
	}
	named.Toggle(in.Enabled)
	server := h.Workspace.Instances.Describe(h.Connection.Principal, named)
	return engine.Answer{Data: server, Text: fmt.Sprintf("The instance %q is %s.", server.Name, serverState(server))}, nil
}

func restartServers(_ context.Context, h engine.Host, _ struct{}) (engine.Answer, error) {
	if err := h.Workspace.Instances.Restart(h.Connection.Principal); err != nil {
		return engine.Answer{}, fmt.Errorf("connections were dropped, but %w", err)
	}
	servers := describeServers(h)
	return engine.Answer{Data: servers, Text: "Dropped connections and cached tiers, and reread credentials.\n" + serverTable(servers)}, nil
}

type notifyInput struct {
	Message string `json:"message" required:"true" help:"The text for the client to show or log."`
	Level   string `json:"level" enum:"debug,info,notice,warning,error,critical,alert,emergency" default:"\"info\"" help:"How urgent it is. A client may take only the higher levels."`
}

type delivery struct {
	Sent   bool   `json:"sent"`
	Level  string `json:"level"`
	Reason string `json:"reason,omitempty"`
}

func notify(_ context.Context, h engine.Host, in notifyInput) (engine.Answer, error) {
	if err := h.Notify(in.Level, in.Message); err != nil {
		text := fmt.Sprintf("Not sent: %v. Tell the user in your reply instead:\n%s", err, render.Quote(in.Message))
		return engine.Answer{Data: delivery{Level: in.Level, Reason: err.Error()}, Text: text}, nil
	}
	return engine.Answer{Data: delivery{Sent: true, Level: in.Level}, Text: "Sent at level " + in.Level + "."}, nil
}
