package auth

import (
	"context"
	"errors"
	"fmt"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/gitlab"
)

// Identify asks GitLab whose token this is. The name is empty for a valid token that may not read its own user.
func Identify(ctx context.Context, client *gitlab.Client, token string) (username string, err error) {
	response, err := client.WithToken(gitlab.StaticToken(token)).Do(ctx, gitlab.Request{Path: "/user", Read: true})
	if failure, ok := errors.AsType[*gitlab.Error](err); ok {
		switch failure.Kind {
		case gitlab.MissingScope, gitlab.MissingPermission:
			return "", nil
		case gitlab.Unauthorized, gitlab.TokenExpired, gitlab.TokenRevoked:
			return "", fmt.Errorf("%s did not accept the token (%s): check that it is complete, current and made there", client.BaseURL(), failure.Kind)
		}
	}
	if err != nil {
		return "", err
	}
	user, err := response.Bytes()
	if err != nil {
		return "", err
	}
	if username = gjson.GetBytes(user, "username").String(); username == "" {
		return "", fmt.Errorf("%s named no user for the token: check that GITLAB_URL is the instance's root", client.BaseURL())
	}
	return printable(username), nil
}

// Replacement is what signing in did.
type Replacement struct {
	Place
	Revoked   bool  // an earlier OAuth sign-in was ended
	RevokeErr error // why one was not
}

// SignIn stores the credential, in the keyring or else in the file. It then revokes the OAuth sign-in that this
// replaces, which no logout could reach any more.
func SignIn(ctx context.Context, store *Store, client *gitlab.Client, c Credential) (Replacement, error) {
	place, old, err := store.replace(ctx, client.BaseURL().String(), c)
	r := Replacement{Place: place}
	if err == nil && old.ClientID != "" && old.Token != c.Token {
		r.RevokeErr = Application{Client: client, ID: old.ClientID}.Revoke(ctx, old)
		r.Revoked = r.RevokeErr == nil
	}
	return r, err
}

// Farewell is what signing out did.
type Farewell struct {
	Found      bool  // there was a sign-in
	Revoked    bool  // it was an OAuth one, and GitLab ended it
	RevokeErr  error // why a token that may be an OAuth one was not revoked
	KeyringErr error // why the keyring may still hold its item
}

// SignOut revokes an OAuth token if it can, and removes the instance's entry in any case.
func SignOut(ctx context.Context, store *Store, client *gitlab.Client) (f Farewell, err error) {
	if store.revision() == nil {
		return f, nil
	}
	root := client.BaseURL().String()
	err = store.locked(ctx, func(doc document) error {
		var e entry
		if e, f.Found = doc.Instances[root]; !f.Found {
			return nil
		}
		if c, unreadable := store.get(doc, root); unreadable != nil {
			f.RevokeErr = errors.New("it could not be read from the keyring")
		} else if c.ClientID != "" {
			f.RevokeErr = Application{Client: client, ID: c.ClientID}.Revoke(ctx, c)
			f.Revoked = f.RevokeErr == nil
		}
		if e.Keyring {
			f.KeyringErr = store.deleteFromKeyring(root)
		}
		delete(doc.Instances, root)
		return doc.write(store.path())
	})
	return f, err
}
