package auth

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"gitlab-mcp/internal/gitlab"
)

// TokenInfo is what GitLab tells of a token.
type TokenInfo struct {
	Scopes  []string `json:"scopes"`
	Expires string   `json:"expires_at"` // a date; empty for a token that has none, and for an OAuth one
	OAuth   bool     `json:"-"`
}

// Inspect asks GitLab about the client's token. Access tokens and OAuth tokens each have an endpoint of their own.
func Inspect(ctx context.Context, client *gitlab.Client) (TokenInfo, error) {
	var info TokenInfo
	err := read(ctx, client, gitlab.Request{Path: "/personal_access_tokens/self", Read: true}, &info)
	if failure, ok := errors.AsType[*gitlab.Error](err); !ok || failure.Status != http.StatusBadRequest {
		return info, err
	}
	var oauth struct {
		Scope []string `json:"scope"`
	}
	err = read(ctx, client, gitlab.Request{Path: "/oauth/token/info", FromRoot: true, Read: true}, &oauth)
	if err != nil {
		err = fmt.Errorf("it is no access token, and GitLab did not describe it as an OAuth token: %w", err)
	}
	return TokenInfo{Scopes: oauth.Scope, OAuth: true}, err
}

func read(ctx context.Context, client *gitlab.Client, request gitlab.Request, into any) error {
	response, err := client.Do(ctx, request)
	if err != nil {
		return err
	}
	body, err := response.Bytes()
	if err == nil && json.Unmarshal(body, into) != nil {
		return fmt.Errorf("the reply to GET %s is not what GitLab sends: check the URL", request.Path)
	}
	return err
}
