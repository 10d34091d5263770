package engine

import (
	"errors"
	"fmt"
	"net/http"
	"slices"

	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/gitlab/weburl"
)

// InstanceHeader is the HTTP header in which a remote caller names the instance that their token is for.
const InstanceHeader = "GitLab-Instance"

// reachable returns the instances that the caller may use. A remote caller has only one, that of their token.
func (e *Engine) reachable(caller *Caller) []*Instance {
	if caller == nil || !caller.Remote {
		return e.instances
	}
	own := max(0, slices.IndexFunc(e.instances, func(i *Instance) bool { return i.Name == caller.Instance }))
	return e.instances[own : own+1]
}

// tokenOf returns a remote caller's token, or none if it is for another instance.
func (i *Instance) tokenOf(caller *Caller) string {
	if caller.Instance != "" && caller.Instance != i.Name {
		return ""
	}
	return caller.Token
}

// pickInstance is [Engine.pickInstance], but keeps a remote caller on their own instance.
func (s *Session) pickInstance(options bind.Options) (*Instance, error) {
	picked, err := s.engine.pickInstance(options)
	if err != nil || !s.caller.Remote {
		return picked, err
	}
	own := s.instance
	root := picked.Client.BaseURL()
	linksElsewhere := weburl.On(root, options.WebURL) && root.String() != own.Client.BaseURL().String()
	if picked != own && (options.Instance != "" || linksElsewhere) {
		return nil, fmt.Errorf("this call is for the instance %q, and your token is for %q, so nothing was sent. Connect "+
			"with the header \"%s: %s\" and a token made there", picked.Name, own.Name, InstanceHeader, picked.Name)
	}
	return own, nil
}

// remoteAdvice corrects the next step after a rejected token, which is worded for the local user.
func (s *Session) remoteAdvice(err error) string {
	if failed, ok := errors.AsType[*gitlab.Error](err); ok && s.caller.Remote && failed.Status == http.StatusUnauthorized {
		return "\nOver HTTP, the token goes in your MCP client's Authorization or PRIVATE-TOKEN header, not in GITLAB_TOKEN."
	}
	return ""
}
