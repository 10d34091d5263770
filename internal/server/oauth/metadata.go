package oauth

import (
	"fmt"
	"net/http"
)

// How a client proves itself at the token endpoint.
const (
	authNone  = "none"
	authPost  = "client_secret_post"
	authBasic = "client_secret_basic"
)

var (
	authMethods   = []string{authNone, authPost, authBasic}
	grantTypes    = []string{"authorization_code", "refresh_token"}
	responseTypes = []string{"code"}
)

// ChallengeParams returns the part of a WWW-Authenticate header that tells a client where to sign in.
func (s *Server) ChallengeParams() string {
	return fmt.Sprintf("resource_metadata=%q, scope=%q", s.origin+resourceMetadataPath+s.mcpPath, s.scope())
}

// resourceMetadata follows RFC 9728.
func (s *Server) resourceMetadata(*http.Request) (int, any, *refusal) {
	return http.StatusOK, struct {
		Resource      string   `json:"resource"`
		Name          string   `json:"resource_name"`
		Servers       []string `json:"authorization_servers"`
		Scopes        []string `json:"scopes_supported"`
		BearerMethods []string `json:"bearer_methods_supported"`
	}{s.origin + s.mcpPath, "gitlab-mcp", []string{s.origin}, s.gitlab.Scopes, []string{"header"}}, nil
}

// serverMetadata follows RFC 8414.
func (s *Server) serverMetadata(*http.Request) (int, any, *refusal) {
	return http.StatusOK, struct {
		Issuer            string   `json:"issuer"`
		Authorize         string   `json:"authorization_endpoint"`
		Token             string   `json:"token_endpoint"`
		Register          string   `json:"registration_endpoint"`
		Revoke            string   `json:"revocation_endpoint"`
		Scopes            []string `json:"scopes_supported"`
		ResponseTypes     []string `json:"response_types_supported"`
		GrantTypes        []string `json:"grant_types_supported"`
		TokenAuthMethods  []string `json:"token_endpoint_auth_methods_supported"`
		RevokeAuthMethods []string `json:"revocation_endpoint_auth_methods_supported"`
		ChallengeMethods  []string `json:"code_challenge_methods_supported"`
		NamesIssuer       bool     `json:"authorization_response_iss_parameter_supported"`
		ClientDocuments   bool     `json:"client_id_metadata_document_supported"`
	}{
		Issuer: s.origin, Authorize: s.origin + authorizePath, Token: s.origin + tokenPath,
		Register: s.origin + registerPath, Revoke: s.origin + revokePath,
		Scopes: s.gitlab.Scopes, ResponseTypes: responseTypes, GrantTypes: grantTypes,
		TokenAuthMethods: authMethods, RevokeAuthMethods: authMethods, ChallengeMethods: []string{"S256"},
		NamesIssuer: true, ClientDocuments: len(s.documents.hosts) > 0,
	}, nil
}
