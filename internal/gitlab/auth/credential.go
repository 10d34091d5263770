// Package auth signs a user in to GitLab, keeps the credential, and renews it for every process that shares it.
// No error or log line of this package holds a secret.
package auth

import (
	"time"

	"golang.org/x/oauth2"
)

// renewalMargin is how long before its expiry a token is replaced.
const renewalMargin = 2 * time.Minute

// Credential is a pasted token, or an OAuth token with what renews it. Its JSON form is what is stored.
type Credential struct {
	Token        string    `json:"token"`
	ClientID     string    `json:"client_id,omitempty"` // empty for a pasted token
	RefreshToken string    `json:"refresh_token,omitempty"`
	IssuedAt     time.Time `json:"issued_at,omitzero"`
	ExpiresAt    time.Time `json:"expires_at,omitzero"`
}

// fromOAuth keeps wall-clock times only, because the monotonic clock stops while a machine sleeps.
func fromOAuth(clientID string, token *oauth2.Token) Credential {
	return Credential{
		Token: token.AccessToken, ClientID: clientID, RefreshToken: token.RefreshToken,
		IssuedAt: time.Now().UTC().Truncate(time.Second), ExpiresAt: token.Expiry.UTC().Truncate(time.Second),
	}
}

func (c Credential) expired() bool { return !c.ExpiresAt.IsZero() && !time.Now().Before(c.ExpiresAt) }

// due reports whether it is time to renew. A short-lived token is used for three quarters of its life.
func (c Credential) due() bool {
	return !c.ExpiresAt.IsZero() && time.Until(c.ExpiresAt) <= min(renewalMargin, c.ExpiresAt.Sub(c.IssuedAt)/4)
}
