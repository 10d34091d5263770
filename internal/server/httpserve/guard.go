package httpserve

import (
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"gitlab-mcp/internal/instance"
)

const privateToken = "Private-Token"

// checkSource keeps web pages out: those of another origin, and those whose own name was pointed at this server. An IP
// address cannot be pointed anywhere, so it needs no listing.
func (s *Server) checkSource(reply http.Header, r *http.Request) *refusal {
	host := strings.TrimSuffix(strings.ToLower((&url.URL{Host: r.Host}).Hostname()), ".")
	if _, err := netip.ParseAddr(host); err != nil && host != "localhost" && !slices.Contains(s.settings.Hosts, host) {
		return refuse(http.StatusForbidden, "The host %.100q is not allowed. Add it to --http-allowed-hosts.", host)
	}
	if len(r.Header.Values("Origin")) == 0 {
		return nil
	}
	origin := strings.Join(r.Header.Values("Origin"), ",")
	if slices.Contains(s.settings.Origins, strings.ToLower(origin)) {
		reply.Set("Access-Control-Allow-Origin", origin)
		reply.Set("Access-Control-Expose-Headers", "Mcp-Session-Id, Retry-After, WWW-Authenticate")
		reply.Set("Vary", "Origin")
	} else if !strings.EqualFold(origin, "http://"+r.Host) && !strings.EqualFold(origin, "https://"+r.Host) {
		return refuse(http.StatusForbidden, "The origin %.100q is not allowed. Add it to --http-allowed-origins.", origin)
	}
	return nil
}

// allowPreflight answers a browser whose origin has passed.
func allowPreflight(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Access-Control-Allow-Methods", "GET, POST, DELETE")
	w.Header().Set("Access-Control-Allow-Headers", r.Header.Get("Access-Control-Request-Headers"))
	w.Header().Set("Access-Control-Max-Age", "600")
	w.WriteHeader(http.StatusNoContent)
}

// identify reads the caller's token and the instance that it is for. Only GitLab can tell whether the token is good.
func (s *Server) identify(reply, request http.Header) (instance.Principal, *refusal) {
	token := tokenOf(request)
	if token == "" {
		s.challenge(reply, false)
		return instance.Principal{}, refuse(http.StatusUnauthorized,
			`Send one GitLab token with every request, as "Authorization: Bearer TOKEN" or "PRIVATE-TOKEN: TOKEN".`)
	}
	names := s.engine.Instances().Names()
	named := request.Values(instance.Header)
	switch {
	// Another server's way to choose. Ignoring it would send the token to a GitLab that it is not for.
	case request.Get("X-GitLab-API-URL") != "":
		return instance.Principal{}, refuse(http.StatusBadRequest, "A caller cannot choose a URL. Remove X-GitLab-API-URL, and "+
			"set %s to one of: %s.", instance.Header, strings.Join(names, ", "))
	case len(named) == 0:
		named = names[:1]
	case len(named) > 1 || !slices.Contains(names, named[0]):
		return instance.Principal{}, refuse(http.StatusBadRequest, "%s must be one of: %s. Without it, the token goes to %s.",
			instance.Header, strings.Join(names, ", "), names[0])
	}
	return s.unseal(instance.Principal{Remote: true, Token: token, Instance: named[0]}, reply)
}

// tokenOf prefers PRIVATE-TOKEN, because a bearer token beside it is a gateway's and not for GitLab. It returns "" for
// a token that is missing, repeated or malformed, or is a placeholder that the client did not fill in.
func tokenOf(request http.Header) string {
	token := strings.Join(request.Values(privateToken), " ")
	if len(request.Values(privateToken)) == 0 {
		scheme, rest, _ := strings.Cut(strings.Join(request.Values("Authorization"), " "), " ")
		if strings.EqualFold(scheme, "Bearer") {
			token = strings.TrimSpace(rest)
		}
	}
	if strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' || r == '$' || r == '{' }) {
		return ""
	}
	return token
}
