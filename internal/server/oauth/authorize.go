package oauth

import (
	"cmp"
	"crypto/rand"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/oauth2"
)

const (
	// stepLifetime is how long a user may take on the consent page, and again on GitLab's pages.
	stepLifetime = 15 * time.Minute
	codeLifetime = 5 * time.Minute
	// maxState is the longest sealed request, in bytes. GitLab is known to carry that much through its sign-in page.
	maxState = 3900
)

// signIn is one authorization request. It is sealed into the consent form, then into the state that GitLab carries,
// then into the code, and gains a field at each step.
type signIn struct {
	holder
	Redirect  string `json:"redirect"`
	State     string `json:"state,omitempty"` // the client's
	Challenge string `json:"challenge"`       // the client's
	Browser   string `json:"browser,omitempty"`
	Expires   int64  `json:"expires"`

	GitLabVerifier string `json:"verifier,omitempty"`
	GitLabCode     string `json:"code,omitempty"`
}

// askConsent shows the consent page. GitLab knows only one application and skips its own page once that is approved,
// so without this one any client could get a token by sending the user a link. A bad request gets an error page and no
// redirect, since anybody can register any address.
func (s *Server) askConsent(w http.ResponseWriter, r *http.Request) *refusal {
	query := r.URL.Query()
	if refused := cmp.Or(checkSingle(query), checkRequest(query), s.checkResources(query["resource"])); refused != nil {
		return refused
	}
	c, refused := s.findClient(r.Context(), query.Get("client_id"))
	if refused != nil {
		return refused
	}
	redirect := query.Get("redirect_uri")
	if redirect == "" && len(c.Redirects) == 1 {
		redirect = c.Redirects[0]
	}
	if !c.allowsRedirect(redirect) {
		return refuse("invalid_request", "The redirect_uri is not one that the client has registered, so nothing was sent to it. "+
			"Start again from your MCP client.")
	}
	sealed := s.sealer.seal(forConsent, signIn{
		holder:   holder{Client: digest(query.Get("client_id")), Secret: c.Secret},
		Redirect: redirect, State: query.Get("state"), Challenge: query.Get("code_challenge"),
		Browser: digest(s.markBrowser(w, r)), Expires: s.now().Add(stepLifetime).Unix(),
	})
	if len(sealed) > maxState {
		return refuse("invalid_request", "The state and redirect_uri are too long: together they may have about 2,500 bytes.")
	}
	showConsent(w, consent{
		Name: c.Name, Publisher: c.publisher, Redirect: redirect, Destination: destination(redirect),
		GitLab: s.gitlab.Client.BaseURL().Host, Scope: s.scope(), Request: sealed,
	})
	return nil
}

func checkRequest(query url.Values) *refusal {
	challenge, err := encoding.DecodeString(query.Get("code_challenge"))
	switch {
	case query.Get("response_type") != "code":
		return refuse("unsupported_response_type", "The client must ask for response_type=code.")
	case query.Get("code_challenge_method") != "S256" || err != nil || len(challenge) != 32:
		return refuse("invalid_request", "The client must use PKCE, with a code_challenge and code_challenge_method=S256.")
	case !utf8.ValidString(query.Get("state")):
		return refuse("invalid_request", "The client's state is not text.")
	}
	return nil
}

// checkSingle refuses a repeated parameter, of which a proxy and this server might read different values.
func checkSingle(params url.Values) *refusal {
	for name, values := range params {
		if len(values) > 1 && name != "resource" {
			return refuse("invalid_request", "A parameter is given more than once.")
		}
	}
	return nil
}

// takeConsent sends the browser on to GitLab, or back to the client if the user has declined.
func (s *Server) takeConsent(w http.ResponseWriter, r *http.Request) *refusal {
	if origin := r.Header.Get("Origin"); origin != "" && !strings.EqualFold(origin, s.origin) {
		return &refusal{http.StatusForbidden, "access_denied", "The answer did not come from the consent page at " + s.origin +
			". Start again from your MCP client."}
	}
	request, refused := s.resume(r, forConsent, r.PostFormValue("request"))
	if refused != nil {
		return refused
	}
	if r.PostFormValue("decision") != "allow" {
		s.answerClient(w, request, url.Values{"error": {"access_denied"}})
		return nil
	}
	s.markBrowser(w, r)
	request.GitLabVerifier, request.Expires = oauth2.GenerateVerifier(), s.now().Add(stepLifetime).Unix()
	redirect(w, s.gitlab.AuthorizeURL(s.origin+CallbackPath, s.sealer.seal(forState, request), request.GitLabVerifier))
	return nil
}

// callback passes GitLab's answer on to the client. GitLab's code is sealed unspent, and redeemed at the token endpoint.
func (s *Server) callback(w http.ResponseWriter, r *http.Request) *refusal {
	query := r.URL.Query()
	request, refused := s.resume(r, forState, query.Get("state"))
	switch {
	case refused != nil:
		return refused
	case query.Get("error") == "access_denied":
		s.answerClient(w, request, url.Values{"error": {"access_denied"}})
	case query.Get("code") == "":
		s.log.Warn("GitLab gave no code", "error", displayName(query.Get("error")))
		s.answerClient(w, request, url.Values{"error": {"server_error"}, "error_description": {"GitLab gave no code."}})
	default:
		code := request
		code.GitLabCode, code.State, code.Browser, code.Expires = query.Get("code"), "", "", s.now().Add(codeLifetime).Unix()
		s.answerClient(w, request, url.Values{"code": {s.sealer.seal(forCode, code)}})
	}
	return nil
}

// resume opens a sign-in that this browser has begun. The cookie keeps another site from answering the consent form,
// and keeps a consent that somebody else gave from being finished by this user.
func (s *Server) resume(r *http.Request, step purpose, sealed string) (signIn, *refusal) {
	var request signIn
	if !s.sealer.open(step, sealed, &request) || s.now().Unix() >= request.Expires {
		return request, refuse("invalid_request", "This sign-in has expired, or did not begin here. Start again from your MCP client.")
	}
	if !slices.ContainsFunc(r.CookiesNamed(s.cookieName()), func(c *http.Cookie) bool { return hasDigest(c.Value, request.Browser) }) {
		return request, &refusal{http.StatusForbidden, "access_denied", "This sign-in began in another browser, or cookies are " +
			"blocked for this site. Start again from your MCP client."}
	}
	return request, nil
}

func (s *Server) secure() bool { return strings.HasPrefix(s.origin, "https:") }

// cookieName has the prefix that keeps sibling hosts from setting the cookie, where browsers allow it.
func (s *Server) cookieName() string {
	if s.secure() {
		return "__Host-gitlab-mcp"
	}
	return "gitlab-mcp"
}

// markBrowser sets the cookie and returns its value. An existing one is kept, so that sign-ins can run in several tabs.
func (s *Server) markBrowser(w http.ResponseWriter, r *http.Request) string {
	mark := rand.Text()
	if old, err := r.Cookie(s.cookieName()); err == nil && len(old.Value) == len(mark) {
		mark = old.Value
	}
	http.SetCookie(w, &http.Cookie{
		Name: s.cookieName(), Value: mark, Path: "/", MaxAge: int(stepLifetime.Seconds()),
		Secure: s.secure(), HttpOnly: true, SameSite: http.SameSiteLaxMode,
	})
	return mark
}

func (s *Server) answerClient(w http.ResponseWriter, request signIn, answer url.Values) {
	answer.Set("iss", s.origin)
	if request.State != "" {
		answer.Set("state", request.State)
	}
	separator := "?"
	if strings.Contains(request.Redirect, "?") {
		separator = "&"
	}
	redirect(w, request.Redirect+separator+answer.Encode())
}

func redirect(w http.ResponseWriter, address string) {
	w.Header().Set("Location", address)
	w.WriteHeader(http.StatusSeeOther)
}
