package oauth

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"time"

	"gitlab-mcp/internal/gitlab/auth"
)

const (
	// expiryMargin ends an access token before GitLab's, so that a call which has begun can finish.
	expiryMargin = time.Minute
	// defaultLifetime is for a GitLab that names none.
	defaultLifetime = 2 * time.Hour
)

// holder is the client that a code or token was issued to. It carries the digests of the client's id and secret, so a
// client that stays signed in outlives the key that sealed its id.
type holder struct {
	Client string `json:"client"`
	Secret string `json:"secret,omitempty"`
}

// grant is what access and refresh tokens hold. Both have both of GitLab's, so that revoking either ends the sign-in.
type grant struct {
	holder
	Access  string `json:"access"`
	Refresh string `json:"refresh,omitempty"`
	Expires int64  `json:"expires"` // of the access token
}

type tokenResponse struct {
	Access    string `json:"access_token"`
	Type      string `json:"token_type"`
	ExpiresIn int64  `json:"expires_in"`
	Refresh   string `json:"refresh_token,omitempty"`
	Scope     string `json:"scope"`
}

// GitLabToken returns the GitLab token inside an access token. Its error is a sentence for the caller.
func (s *Server) GitLabToken(accessToken string) (string, error) {
	var g grant
	switch {
	case !s.sealer.open(forAccess, accessToken, &g):
		return "", errors.New("this server did not issue the access token, or its key has been retired")
	case s.now().Unix() >= g.Expires:
		return "", errors.New("the access token has expired")
	}
	return g.Access, nil
}

// clientRequest is a form that a client has posted, with the id and secret that it gave in either way.
type clientRequest struct {
	url.Values
	id, secret string
}

func readClientRequest(r *http.Request) (clientRequest, *refusal) {
	if r.ParseForm() != nil || len(r.PostForm) == 0 {
		return clientRequest{}, refuse("invalid_request", "Send the parameters in the body, as application/x-www-form-urlencoded.")
	}
	form := clientRequest{r.PostForm, r.PostForm.Get("client_id"), r.PostForm.Get("client_secret")}
	if id, secret, ok := r.BasicAuth(); ok {
		form.id, _ = url.QueryUnescape(id) // a malformed id is no id
		form.secret = secret
	}
	if form.id == "" {
		return form, unauthenticated(refuse("invalid_client", "Give the client_id."))
	}
	return form, checkSingle(r.PostForm)
}

func unauthenticated(refused *refusal) *refusal {
	refused.status = http.StatusUnauthorized
	return refused
}

func (h holder) check(form clientRequest) *refusal {
	switch {
	case !hasDigest(form.id, h.Client):
		return refuse("invalid_grant", "It was issued to another client.")
	case h.Secret != "" && !hasDigest(form.secret, h.Secret):
		return unauthenticated(refuse("invalid_client", "The client_secret is missing or wrong."))
	}
	return nil
}

func (s *Server) token(r *http.Request) (int, any, *refusal) {
	form, refused := readClientRequest(r)
	if refused = cmp.Or(refused, s.checkResources(form.Values["resource"])); refused != nil {
		return 0, nil, refused
	}
	if isDocumentID(form.id) && !s.documents.allows(form.id) {
		return 0, nil, unauthenticated(unknownClient())
	}
	var issued tokenResponse
	switch form.Get("grant_type") {
	case "authorization_code":
		issued, refused = s.redeem(r.Context(), form)
	case "refresh_token":
		issued, refused = s.refresh(r.Context(), form)
	default:
		refused = refuse("unsupported_grant_type", "Use authorization_code or refresh_token.")
	}
	// A client that is told only to sign in again would do so with an id that no longer opens.
	if refused != nil && refused.Code == "invalid_grant" && !isDocumentID(form.id) && !s.sealer.open(forClient, form.id, new(client)) {
		refused = unauthenticated(unknownClient())
	}
	return http.StatusOK, issued, refused
}

// redeem asks GitLab last, so that a refused request does not spend the code.
func (s *Server) redeem(ctx context.Context, form clientRequest) (tokenResponse, *refusal) {
	var code signIn
	if !s.sealer.open(forCode, form.Get("code"), &code) || s.now().Unix() >= code.Expires {
		return tokenResponse{}, refuse("invalid_grant", "The code has expired, or this server did not issue it. Sign in again.")
	}
	if refused := code.check(form); refused != nil {
		return tokenResponse{}, refused
	}
	switch verifier := form.Get("code_verifier"); {
	case verifier == "" || !hasDigest(verifier, code.Challenge):
		return tokenResponse{}, refuse("invalid_grant", "The code_verifier does not match the code_challenge.")
	case form.Has("redirect_uri") && form.Get("redirect_uri") != code.Redirect:
		return tokenResponse{}, refuse("invalid_grant", "The redirect_uri is not the one that the code was sent to.")
	}
	credential, err := s.gitlab.Exchange(ctx, s.origin+CallbackPath, code.GitLabCode, code.GitLabVerifier)
	if err != nil {
		return tokenResponse{}, s.explain(err)
	}
	return s.issue(code.holder, credential), nil
}

func (s *Server) refresh(ctx context.Context, form clientRequest) (tokenResponse, *refusal) {
	var old grant
	if !s.sealer.open(forRefresh, form.Get("refresh_token"), &old) {
		return tokenResponse{}, refuse("invalid_grant", "This server did not issue the refresh token, or its key has been retired. Sign in again.")
	}
	if refused := old.check(form); refused != nil {
		return tokenResponse{}, refused
	}
	credential, err := s.gitlab.Renew(ctx, auth.Credential{Token: old.Access, RefreshToken: old.Refresh})
	if err != nil {
		return tokenResponse{}, s.explain(err)
	}
	return s.issue(old.holder, credential), nil
}

func (s *Server) issue(to holder, c auth.Credential) tokenResponse {
	lifetime := defaultLifetime
	if !c.ExpiresAt.IsZero() {
		lifetime = c.ExpiresAt.Sub(c.IssuedAt)
	}
	seconds := max(1, int64((lifetime - min(expiryMargin, lifetime/4)).Seconds()))
	g := grant{holder: to, Access: c.Token, Refresh: c.RefreshToken, Expires: s.now().Unix() + seconds}
	issued := tokenResponse{Access: s.sealer.seal(forAccess, g), Type: "Bearer", ExpiresIn: seconds, Scope: s.scope()}
	if c.RefreshToken != "" {
		issued.Refresh = s.sealer.seal(forRefresh, g)
	}
	return issued
}

// revoke follows RFC 7009, by which a token that is not ours counts as revoked.
func (s *Server) revoke(r *http.Request) (int, any, *refusal) {
	form, refused := readClientRequest(r)
	if refused != nil {
		return 0, nil, refused
	}
	var g grant
	switch token := form.Get("token"); {
	case token == "":
		return 0, nil, refuse("invalid_request", "Give the token.")
	case !s.sealer.open(forRefresh, token, &g) && !s.sealer.open(forAccess, token, &g):
		return http.StatusOK, struct{}{}, nil
	}
	if refused := g.check(form); refused != nil {
		return 0, nil, refused
	}
	if err := s.gitlab.Revoke(context.WithoutCancel(r.Context()), auth.Credential{Token: g.Access, RefreshToken: g.Refresh}); err != nil {
		return 0, nil, s.explain(err)
	}
	return http.StatusOK, struct{}{}, nil
}

// explain tells a client to sign in again only when GitLab has said so. After an outage or a mistake in this server's
// settings, the client's tokens are still good.
func (s *Server) explain(err error) *refusal {
	if failure, ok := errors.AsType[*auth.Refusal](err); ok && failure.Code == "invalid_grant" {
		return refuse("invalid_grant", "GitLab says that it has been used, has expired or was revoked. Sign in again.")
	}
	s.log.Error("the request to GitLab's OAuth endpoint failed", "error", err)
	return &refusal{http.StatusServiceUnavailable, "temporarily_unavailable",
		"GitLab did not answer, or did not accept this server's application. Try again; the server's log has the cause."}
}
