package oauth

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"unicode"
)

const (
	maxClientID   = 4000 // bytes; it travels in a URL
	maxClientName = 80   // characters
)

// client is what is known of an MCP client. A registered client's id is this, sealed.
type client struct {
	Name      string   `json:"name,omitempty"`
	Redirects []string `json:"redirects"`
	Secret    string   `json:"secret,omitempty"` // a digest; empty for a public client
	publisher string   // the host of its metadata document, if it has one
}

// clientMetadata is a registration, its answer and a metadata document, as in RFC 7591.
type clientMetadata struct {
	ID            string   `json:"client_id"`
	IssuedAt      int64    `json:"client_id_issued_at"`
	Secret        string   `json:"client_secret,omitempty"`
	SecretExpires *int64   `json:"client_secret_expires_at,omitempty"`
	Name          string   `json:"client_name,omitempty"`
	Redirects     []string `json:"redirect_uris"`
	AuthMethod    string   `json:"token_endpoint_auth_method"`
	GrantTypes    []string `json:"grant_types"`
	ResponseTypes []string `json:"response_types"`
	Scope         string   `json:"scope"`
}

func (m clientMetadata) client() (client, *refusal) {
	if len(m.Redirects) == 0 || slices.ContainsFunc(m.Redirects, func(uri string) bool { return !isSafeRedirect(uri) }) {
		return client{}, refuse("invalid_redirect_uri", "Give redirect_uris, each an https address, an http address on "+
			"127.0.0.1, [::1] or localhost, or an application's own scheme, without a user name or fragment.")
	}
	return client{Name: displayName(m.Name), Redirects: m.Redirects}, nil
}

// displayName drops what could hide or reorder the text around a name.
func displayName(name string) string {
	shown := []rune(strings.Join(strings.FieldsFunc(name, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }), " "))
	return string(shown[:min(len(shown), maxClientName)])
}

// register answers with what will hold, which may differ from what was asked for.
func (s *Server) register(r *http.Request) (int, any, *refusal) {
	var asked clientMetadata
	if json.NewDecoder(r.Body).Decode(&asked) != nil {
		return 0, nil, refuse("invalid_client_metadata", "Send one JSON object of at most 16 KiB, with redirect_uris as a list of strings.")
	}
	c, refused := asked.client()
	if refused != nil {
		return 0, nil, refused
	}
	granted := clientMetadata{
		IssuedAt: s.now().Unix(), Name: c.Name, Redirects: c.Redirects, AuthMethod: authNone,
		GrantTypes: grantTypes, ResponseTypes: responseTypes, Scope: s.scope(),
	}
	if asked.AuthMethod == authPost || asked.AuthMethod == authBasic {
		granted.AuthMethod, granted.Secret, granted.SecretExpires = asked.AuthMethod, rand.Text(), new(int64)
		c.Secret = digest(granted.Secret)
	}
	granted.ID = s.sealer.seal(forClient, c)
	if len(granted.ID) > maxClientID {
		return 0, nil, refuse("invalid_client_metadata", "The redirect_uris are too long together. Register fewer or shorter ones.")
	}
	return http.StatusCreated, granted, nil
}

// findClient opens a registered client's id, or reads the metadata document that the id names.
func (s *Server) findClient(ctx context.Context, id string) (client, *refusal) {
	if isDocumentID(id) {
		return s.documents.get(ctx, id)
	}
	var c client
	if !s.sealer.open(forClient, id, &c) {
		return c, unknownClient()
	}
	return c, nil
}

func unknownClient() *refusal {
	return refuse("invalid_client", "This server does not know the client. Remove the server from the client and add it "+
		"again, so that the client registers anew.")
}
