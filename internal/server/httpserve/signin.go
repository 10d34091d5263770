package httpserve

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"sync"

	"github.com/mark3labs/mcp-go/mcp"

	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/gitlab/auth"
	"gitlab-mcp/internal/instance"
	"gitlab-mcp/internal/instance/tier"
	"gitlab-mcp/internal/server/oauth"
)

// newSignIn returns the authorization server for the default instance, or nil if OAuth is off.
func (s *Server) newSignIn(settings config.OAuth) *oauth.Server {
	if !settings.Enabled() {
		return nil
	}
	s.log.Info("callers can sign in with OAuth", "redirect_uri", settings.PublicURL+oauth.CallbackPath)
	return oauth.New(oauth.Options{
		Application: auth.Application{
			Client: s.engine.Instances()[0].Client, ID: settings.ClientID, Secret: settings.ClientSecret,
			Scopes: []string{cmp.Or(settings.Scope, "api")},
		},
		Origin: settings.PublicURL, MCPPath: Path, Keys: settings.Keys, ClientHosts: settings.ClientHosts, Log: s.log,
	})
}

// challenge sets the header of a 401. With invalid, it tells the client to replace the token that it sent.
func (s *Server) challenge(reply http.Header, invalid bool) {
	value := `Bearer realm="gitlab-mcp"`
	if invalid {
		value += `, error="invalid_token"`
	}
	if s.signIn != nil {
		value += ", " + s.signIn.ChallengeParams()
	}
	reply.Set("WWW-Authenticate", value)
}

// unseal replaces an access token of ours with GitLab's. One that does not open is never passed on.
func (s *Server) unseal(caller instance.Principal, reply http.Header) (instance.Principal, *refusal) {
	if !oauth.IsSealed(caller.Token) {
		return caller, nil
	}
	err := errors.New("it comes from an OAuth sign-in, and this server has none")
	if s.signIn != nil {
		caller.Token, err = s.signIn.GitLabToken(caller.Token)
	}
	if err != nil {
		s.challenge(reply, true)
		return instance.Principal{}, refuse(http.StatusUnauthorized, "The token is refused: %v. Refresh it, or sign in again.", err)
	}
	if home := s.engine.Instances()[0].Name; caller.Instance != home {
		return instance.Principal{}, refuse(http.StatusBadRequest, "A sign-in is for the instance %s. Remove %s, or send a token "+
			"of that GitLab.", home, instance.Header)
	}
	return caller, nil
}

// tokenGate holds back an answer until it is known whether GitLab takes the caller's token. Clients replace a token only
// after a 401, and then send the request again, so an answer is never held back once something may have been written.
type tokenGate struct {
	*reply
	rejection func() *gitlab.Error // of a dead token, or nil
	decide    sync.Once
	rejected  *gitlab.Error
}

// guardToken returns the context and the writer for serving a message. A tool call shows by itself whether the token
// is good. For other requests, a server that offers a sign-in asks GitLab meanwhile.
func (s *Server) guardToken(ctx context.Context, x *exchange, out *reply) (context.Context, *tokenGate) {
	probe := sync.OnceValue(func() *gitlab.Error { return s.probeToken(ctx, x.identity) })
	probing := s.signIn != nil && x.message.Method != mcp.MethodToolsCall && !x.message.ID.IsNil()
	if probing {
		go func() { _ = probe() }() // the gate reads the answer
	}
	watched, watch := gitlab.WithWatch(ctx)
	return watched, &tokenGate{reply: out, rejection: func() *gitlab.Error {
		switch seen := watch.Rejection(); {
		case watch.Wrote():
		case seen != nil && seen.TokenEnded():
			return seen
		case seen != nil || probing: // a bare 401 is also GitLab's way to refuse some actions
			return probe()
		}
		return nil
	}}
}

// probeToken returns GitLab's rejection of a dead token. Without a sign-in to offer, a token that GitLab does not know
// at all is left to the tool's error, which the user sees. If GitLab is slow, the token passes.
func (s *Server) probeToken(ctx context.Context, caller instance.Principal) *gitlab.Error {
	ctx, cancel := context.WithTimeout(ctx, tier.ListingWait)
	defer cancel()
	client := s.engine.Instances().Reachable(caller)[0].Connect(caller).Client
	response, err := client.Do(ctx, gitlab.Request{Path: "/user", Read: true})
	if err == nil {
		response.Body.Close()
	}
	if failure, ok := errors.AsType[*gitlab.Error](err); ok && (failure.TokenEnded() || failure.RejectsToken() && s.signIn != nil) {
		return failure
	}
	return nil
}

// shut decides when the answer begins. A stream passes, because its call is still running.
func (g *tokenGate) shut() bool {
	g.decide.Do(func() {
		if g.Header().Get("Content-Type") != eventStream {
			g.rejected = g.rejection()
		}
	})
	return g.rejected != nil
}

func (g *tokenGate) WriteHeader(status int) {
	if !g.shut() {
		g.reply.WriteHeader(status)
	}
}

func (g *tokenGate) Write(p []byte) (int, error) {
	if g.shut() {
		return len(p), nil
	}
	return g.reply.Write(p)
}

// refuseToken sends the 401 in place of an answer that the gate has held back.
func (s *Server) refuseToken(x *exchange, gate *tokenGate) {
	if gate.rejected != nil {
		s.challenge(gate.Header(), true)
		gate.Header().Del(mcp.HeaderSessionID)
		gate.fail(http.StatusUnauthorized, x.message.ID.RequestId, mcp.INVALID_REQUEST, gate.rejected.Error())
	}
}
