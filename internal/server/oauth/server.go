// Package oauth is an OAuth 2.1 authorization server for MCP clients, in front of one registered GitLab application.
// It stores nothing: client ids, state, codes and tokens are sealed values that any replica with the keys can open.
// GitLab's own code and refresh token travel inside them, so GitLab sees to it that each works once.
package oauth

import (
	"encoding/json"
	"log/slog"
	"net/http"
	"strings"
	"time"

	"gitlab-mcp/internal/gitlab/auth"
)

// CallbackPath ends the redirect URI of the GitLab application.
const CallbackPath = "/oauth/callback"

const (
	resourceMetadataPath = "/.well-known/oauth-protected-resource"
	serverMetadataPath   = "/.well-known/oauth-authorization-server"
	registerPath         = "/oauth/register"
	authorizePath        = "/oauth/authorize"
	tokenPath            = "/oauth/token"
	revokePath           = "/oauth/revoke"

	maxBody = 16 << 10
)

// Options configure a [Server].
type Options struct {
	Application auth.Application // with its secret and one scope
	Origin      string           // where clients reach this server
	MCPPath     string           // of the protected resource
	Keys        []string         // the first seals; all open
	ClientHosts []string         // whose client metadata documents may be fetched
	Log         *slog.Logger
}

// Server answers the OAuth endpoints, and opens the access tokens that it or another replica has issued.
type Server struct {
	gitlab    auth.Application
	origin    string
	mcpPath   string
	sealer    *sealer
	documents *documents
	log       *slog.Logger
	now       func() time.Time
}

// New returns a server. It uses no network.
func New(o Options) *Server {
	return &Server{
		gitlab: o.Application, origin: o.Origin, mcpPath: o.MCPPath, log: o.Log, now: time.Now,
		sealer:    &sealer{keys: o.Keys, audience: []string{o.Origin, o.Application.Client.BaseURL().String(), o.Application.ID}},
		documents: newDocuments(o.ClientHosts),
	}
}

// AddRoutes adds the endpoints to mux.
func (s *Server) AddRoutes(mux *http.ServeMux) {
	for _, e := range []struct {
		method, path string
		answer       endpoint
	}{
		{http.MethodGet, resourceMetadataPath, s.resourceMetadata},
		{http.MethodGet, resourceMetadataPath + s.mcpPath, s.resourceMetadata},
		{http.MethodGet, serverMetadataPath, s.serverMetadata},
		{http.MethodPost, registerPath, s.register},
		{http.MethodPost, tokenPath, s.token},
		{http.MethodPost, revokePath, s.revoke},
	} {
		mux.Handle(e.path, s.serveJSON(e.method, e.answer))
	}
	mux.Handle("GET "+authorizePath, s.servePage(s.askConsent))
	mux.Handle("POST "+authorizePath, s.servePage(s.takeConsent))
	mux.Handle("GET "+CallbackPath, s.servePage(s.callback))
}

// refusal is an OAuth error. Its description is ASCII without quotation marks, and never repeats a secret.
type refusal struct {
	status      int
	Code        string `json:"error"`
	Description string `json:"error_description"`
}

func refuse(code, description string) *refusal {
	return &refusal{http.StatusBadRequest, code, description}
}

// endpoint answers a program with a status and a value to send as JSON.
type endpoint func(*http.Request) (status int, body any, refused *refusal)

// serveJSON lets pages of any origin call the endpoint, which reads no cookie.
func (s *Server) serveJSON(method string, answer endpoint) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Access-Control-Allow-Origin", "*")
		if r.Method == http.MethodOptions {
			header.Set("Access-Control-Allow-Methods", method)
			header.Set("Access-Control-Allow-Headers", r.Header.Get("Access-Control-Request-Headers"))
			w.WriteHeader(http.StatusNoContent)
			return
		}
		if r.Method != method {
			header.Set("Allow", method+", OPTIONS")
			http.Error(w, "Use "+method+".", http.StatusMethodNotAllowed)
			return
		}
		r.Body = http.MaxBytesReader(w, r.Body, maxBody)
		status, body, refused := answer(r)
		if refused != nil {
			s.logRefusal(r, refused)
			status, body = refused.status, refused
		}
		if status == http.StatusUnauthorized {
			header.Set("WWW-Authenticate", `Basic realm="gitlab-mcp"`)
		}
		header.Set("Content-Type", "application/json")
		header.Set("Cache-Control", "no-store")
		header.Set("X-Content-Type-Options", "nosniff")
		w.WriteHeader(status)
		_ = json.NewEncoder(w).Encode(body) // fails only if the client has left
	}
}

func (s *Server) logRefusal(r *http.Request, refused *refusal) {
	s.log.Info("OAuth request refused", "path", r.URL.Path, "error", refused.Code, "reason", refused.Description, "peer", r.RemoteAddr)
}

func (s *Server) scope() string { return strings.Join(s.gitlab.Scopes, " ") }

// checkResources refuses a request for a token that is meant for another server.
func (s *Server) checkResources(resources []string) *refusal {
	for _, resource := range resources {
		named := strings.TrimSuffix(strings.TrimSuffix(resource, "/"), s.mcpPath)
		if resource != "" && !strings.EqualFold(named, s.origin) {
			return refuse("invalid_target", "This server issues tokens only for "+s.origin+s.mcpPath+". Give the client that address.")
		}
	}
	return nil
}
