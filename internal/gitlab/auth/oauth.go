package auth

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"unicode"

	"golang.org/x/oauth2"

	"gitlab-mcp/internal/gitlab"
)

// Application is an OAuth application on one instance.
type Application struct {
	Client *gitlab.Client
	ID     string
	Secret string // empty for a public application, such as a user's own
	Scopes []string
}

func (a Application) endpoint(name string) string {
	return a.Client.BaseURL().JoinPath("oauth", name).String()
}

func (a Application) config(ctx context.Context) (context.Context, *oauth2.Config) {
	return context.WithValue(ctx, oauth2.HTTPClient, a.Client.OAuthClient()), &oauth2.Config{
		ClientID: a.ID, ClientSecret: a.Secret, Scopes: a.Scopes,
		Endpoint: oauth2.Endpoint{
			AuthURL: a.endpoint("authorize"), TokenURL: a.endpoint("token"), DeviceAuthURL: a.endpoint("authorize_device"),
			AuthStyle: oauth2.AuthStyleInParams, // left to detect the style, the library sends a failed request twice
		},
	}
}

// AuthorizeURL returns the page of GitLab on which the user approves a sign-in.
func (a Application) AuthorizeURL(redirectURI, state, verifier string) string {
	_, config := a.config(context.Background())
	config.RedirectURL = redirectURI
	return config.AuthCodeURL(state, oauth2.S256ChallengeOption(verifier))
}

// Exchange redeems the code that the page of [Application.AuthorizeURL] has sent to redirectURI.
func (a Application) Exchange(ctx context.Context, redirectURI, code, verifier string) (Credential, error) {
	ctx, config := a.config(ctx)
	config.RedirectURL = redirectURI
	token, err := config.Exchange(ctx, code, oauth2.VerifierOption(verifier))
	if err != nil {
		return Credential{}, a.explain(err, code, verifier)
	}
	return fromOAuth(a.ID, token), nil
}

// Device signs in by the device flow. show tells the user which page to open and which code to enter there.
func (a Application) Device(ctx context.Context, show func(page, code string)) (Credential, error) {
	ctx, config := a.config(ctx)
	grant, err := deviceGrant(ctx, config)
	if err != nil {
		return Credential{}, fmt.Errorf("%w. The device flow needs GitLab 17.9 or later, and an application "+
			"with \"Device authorization grant\" ticked", a.explain(err))
	}
	show(printable(cmp.Or(grant.VerificationURIComplete, grant.VerificationURI)), printable(grant.UserCode))
	token, err := config.DeviceAccessToken(ctx, grant)
	switch {
	case err == nil:
		return fromOAuth(a.ID, token), nil
	case ctx.Err() != nil:
		return Credential{}, context.Cause(ctx)
	case errors.Is(err, context.DeadlineExceeded):
		return Credential{}, errors.New("the code was not approved in time: run `gitlab-mcp login` again")
	}
	return Credential{}, a.explain(err, grant.DeviceCode)
}

// deviceGrant turns the replies that make the library panic, a JSON null and a negative interval, into errors.
func deviceGrant(ctx context.Context, config *oauth2.Config) (grant *oauth2.DeviceAuthResponse, err error) {
	defer func() {
		if recover() != nil || err == nil && (grant.DeviceCode == "" || grant.Interval < 0) {
			err = errors.New("no device code")
		}
	}()
	return config.DeviceAuth(ctx)
}

// Renew spends the refresh token, which ends both of the old tokens.
func (a Application) Renew(ctx context.Context, old Credential) (Credential, error) {
	ctx, config := a.config(ctx)
	token, err := config.TokenSource(ctx, &oauth2.Token{RefreshToken: old.RefreshToken}).Token()
	if err != nil {
		return Credential{}, a.explain(err, old.Token, old.RefreshToken)
	}
	return fromOAuth(a.ID, token), nil
}

// Revoke ends both tokens, since revoking an expired access token may leave its refresh token alive.
func (a Application) Revoke(ctx context.Context, c Credential) error {
	for _, token := range [][2]string{{"refresh_token", c.RefreshToken}, {"access_token", c.Token}} {
		if token[1] == "" {
			continue
		}
		form := url.Values{"client_id": {a.ID}, "token_type_hint": {token[0]}, "token": {token[1]}}
		if a.Secret != "" {
			form.Set("client_secret", a.Secret)
		}
		request, err := http.NewRequestWithContext(ctx, http.MethodPost, a.endpoint("revoke"), strings.NewReader(form.Encode()))
		if err != nil {
			return err
		}
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		response, err := a.Client.OAuthClient().Do(request)
		if err != nil {
			return a.explain(err)
		}
		response.Body.Close()
		if response.StatusCode != http.StatusOK {
			return fmt.Errorf("GitLab answered HTTP %d", response.StatusCode)
		}
	}
	return nil
}

// explain rewrites the library's error, which may quote a whole reply. Its text has no final full stop.
func (a Application) explain(err error, secrets ...string) error {
	if failure, ok := errors.AsType[*gitlab.Error](err); ok {
		return errors.New(strings.TrimSuffix(failure.Error(), "."))
	}
	if failure, ok := errors.AsType[*url.Error](err); ok && failure.Timeout() {
		return errors.New("GitLab did not answer in time")
	}
	refusal, ok := errors.AsType[*oauth2.RetrieveError](err)
	switch {
	case !ok:
		return errors.New("the reply was not an OAuth one: check GITLAB_URL, and GITLAB_HEADERS if a sign-on proxy stands in front of GitLab")
	case refusal.ErrorCode == "":
		return fmt.Errorf("GitLab answered HTTP %d", refusal.Response.StatusCode)
	}
	return a.refused(refusal.ErrorCode, refusal.ErrorDescription, secrets...)
}

// Refusal is an OAuth error that GitLab has answered with.
type Refusal struct {
	Code string
	text string
}

func (r *Refusal) Error() string { return r.text }

// refused explains an OAuth error code.
func (a Application) refused(code, description string, secrets ...string) error {
	text := code
	if description != "" {
		text += ": " + strings.TrimSuffix(description, ".")
	}
	for _, secret := range append(secrets, a.Secret) {
		if secret != "" {
			text = strings.ReplaceAll(text, secret, "[hidden]")
		}
	}
	advice := ""
	switch code {
	case "invalid_client", "unauthorized_client":
		advice = ". Check the Application ID, and that the application is not marked Confidential"
		if a.Secret != "" {
			advice = ". Check the Application ID and its secret"
		}
	case "invalid_scope":
		advice = ". Give --scopes that the application has"
	case "expired_token":
		advice = ". Run `gitlab-mcp login` again"
	}
	return &Refusal{code, fmt.Sprintf("GitLab refused (%.300s)%s", printable(text), advice)}
}

// printable keeps a server's text from steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return ' '
	}, text)
}
