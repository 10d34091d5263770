package httpserve

import (
	"context"
	"encoding/hex"
	"fmt"
	"log/slog"
	"net/http"
	"time"

	"gitlab-mcp/internal/server"

	"github.com/VictoriaMetrics/metrics"
	"github.com/mark3labs/mcp-go/mcp"
	mcpserver "github.com/mark3labs/mcp-go/server"
)

// meters are the metrics. No label holds a caller's own text, so their number is bounded.
type meters struct{ set *metrics.Set }

func newMeters(l *limits) *meters {
	metrics.ExposeMetadata(true)
	m := &meters{metrics.NewSet()}
	m.set.NewGauge("gitlab_mcp_requests_in_flight", func() float64 { return float64(l.running.Load()) })
	return m
}

func (m *meters) serve(w http.ResponseWriter) {
	w.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
	m.set.WritePrometheus(w)
	metrics.WriteProcMetrics(w)
}

func methodLabel(method mcp.MCPMethod) string {
	switch method {
	case mcp.MethodInitialize, mcp.MethodServerDiscover, mcp.MethodPing, mcp.MethodToolsList, mcp.MethodToolsCall,
		mcp.MethodResourcesList, mcp.MethodResourcesTemplatesList, mcp.MethodResourcesRead, mcp.MethodPromptsList,
		mcp.MethodPromptsGet, mcp.MethodCompletionComplete, mcp.MethodNotificationInitialized, mcp.MethodNotificationCancelled:
		return string(method)
	case "":
		return "none"
	}
	return "other"
}

// observeTool notes what a call was and how it ended. mcp-go runs it only for tools that exist.
func (s *Server) observeTool(next mcpserver.ToolHandlerFunc) mcpserver.ToolHandlerFunc {
	return func(ctx context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		x := exchangeOf(ctx)
		x.tool, x.outcome = request.Params.Name, "error"
		result, err := next(server.WithObserver(ctx, func(id string) { x.action = id }), request)
		switch {
		case err != nil || result.IsError:
		case result.RequestState != "":
			x.outcome = "input_required"
		default:
			x.outcome = "ok"
		}
		return result, err
	}
}

// observe counts and logs a request. The log has no argument, header or result, and of the token only a fingerprint.
func (s *Server) observe(x *exchange, r *http.Request, status int, took time.Duration) {
	method, set := methodLabel(x.message.Method), s.metrics.set
	set.GetOrCreateCounter(fmt.Sprintf(`gitlab_mcp_requests_total{method=%q,status="%d"}`, method, status)).Inc()
	set.GetOrCreatePrometheusHistogramExt(fmt.Sprintf(`gitlab_mcp_request_duration_seconds{method=%q}`, method),
		[]float64{.005, .025, .1, .25, .5, 1, 2.5, 10, 60, 300}).Update(took.Seconds())
	fields := []slog.Attr{
		slog.String("method", method), slog.Int("status", status), slog.Int64("ms", took.Milliseconds()),
		slog.String("peer", r.RemoteAddr),
	}
	if x.identity.Token != "" {
		fields = append(fields, slog.String("caller", hex.EncodeToString(x.caller[:4])), slog.String("instance", x.identity.Instance))
	}
	if x.tool != "" {
		set.GetOrCreateCounter(fmt.Sprintf(`gitlab_mcp_tool_calls_total{tool=%q,outcome=%q}`, x.tool, x.outcome)).Inc()
		fields = append(fields, slog.String("tool", x.tool), slog.String("action", x.action), slog.String("outcome", x.outcome))
	}
	s.log.LogAttrs(r.Context(), slog.LevelInfo, "request", fields...)
}
