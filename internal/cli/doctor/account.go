package doctor

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/gitlab"
)

// expiryNotice is how long before a token expires the user is warned.
const expiryNotice = 14 * 24 * time.Hour

// checkToken reports whether GitLab accepts the token.
func (x *examination) checkToken() bool {
	source := "the stored sign-in"
	switch {
	case x.instance.Token != "":
		source = config.TokenOrigin(x.instance.Token, x.getenv)
	case x.instance.TokenCommand != nil:
		source = "GITLAB_TOKEN_COMMAND"
	case x.instance.JobToken != "":
		source = "GITLAB_JOB_TOKEN"
	}
	p := x.probe("user")
	switch {
	case p == nil, p.kind == gitlab.MissingScope, p.kind == gitlab.MissingPermission:
		result, expiry := x.expiry()
		x.add("token", result, "%s, from %s; %s", cmp.Or(x.status.User, "accepted"), source, expiry)
		return true
	case p.kind == gitlab.NoToken && x.cfg.HTTP.Addr != "":
		x.skip("in HTTP mode each caller brings their own", "token")
	case p.kind == gitlab.NoToken:
		x.add("token", Failed, "There is none, so only public data can be read. %s", x.howToSignIn())
	case p.kind == gitlab.Forbidden || p.kind == gitlab.WrongTokenKind || p.status == 0 || x.instance.JobToken != "":
		x.add("token", Failed, "From %s: %s", source, p.message)
	default:
		fault := map[gitlab.ErrorKind]string{gitlab.TokenExpired: "has expired", gitlab.TokenRevoked: "was revoked"}[p.kind]
		x.add("token", Failed, "The token from %s %s. %s", source,
			cmp.Or(fault, "is not accepted: it may be incomplete, expired or from another GitLab"), x.howToSignIn())
	}
	return false
}

func (x *examination) howToSignIn() string {
	setting, login := "set GITLAB_TOKEN", "gitlab-mcp login --url "+x.gitlab.URL.String()
	if x.instance.Name != config.DefaultInstance {
		setting, login = "give it to the instance in the settings file", "gitlab-mcp login --instance "+x.instance.Name
	}
	if x.instance.Token != "" {
		return fmt.Sprintf("Create a token at %s and %s, or remove the old one and run `%s`.", x.tokenPage(), setting, login)
	}
	return fmt.Sprintf("Create a token at %s, then %s or run `%s`.", x.tokenPage(), setting, login)
}

// replacementPage says where the token's successor is made. GitLab names the user of a project's or group's token after it.
func (x *examination) replacementPage() string {
	if bot := regexp.MustCompile(`^(project|group)_(\d+)_bot`).FindStringSubmatch(x.status.User); bot != nil {
		return fmt.Sprintf("under Settings > Access tokens of the %s with id %s", bot[1], bot[2])
	}
	return "at " + x.tokenPage()
}

func (x *examination) tokenPage() string {
	return x.gitlab.URL.String() + "/-/user_settings/personal_access_tokens"
}

func (x *examination) expiry() (Result, string) {
	day, err := time.Parse(time.DateOnly, x.status.Expires)
	switch {
	case x.instance.JobToken != "":
		return OK, "it ends with its job"
	case x.status.OAuth && x.instance.Token != "":
		return OK, "it is an OAuth token, and is not renewed when it expires"
	case x.status.OAuth:
		return OK, "it is an OAuth token, and is replaced when it expires"
	case x.probe("scopes") != nil:
		return OK, "its expiry is unknown"
	case x.status.Expires == "":
		return OK, "it does not expire"
	case err == nil && time.Until(day) < expiryNotice:
		return Warning, "it expires on " + x.status.Expires + ". Replace it before then " + x.replacementPage()
	}
	return OK, "it expires on " + x.status.Expires
}

// checkScopes reports whether the token may read the API.
func (x *examination) checkScopes() bool {
	scopes, listed := x.status.Scopes, strings.Join(x.status.Scopes, ", ")
	user, version := x.probe("user"), x.probe("version")
	switch {
	case slices.Contains(scopes, "api"):
		x.add("scopes", OK, "%s", listed)
	case slices.Contains(scopes, "read_api") && (x.cfg.ReadOnly || x.cfg.SafeMode):
		x.add("scopes", OK, "%s, which is enough while nothing is written", listed)
	case slices.Contains(scopes, "read_api"):
		x.add("scopes", Warning, "%s, so GitLab will refuse every write. Use a token with the api scope, or set GITLAB_READ_ONLY=true.", listed)
	case slices.Contains(scopes, "granular") || user != nil && user.kind == gitlab.MissingPermission:
		x.add("scopes", Warning, "The token is fine-grained, so some actions may be refused. Add the permission that a refusal names.")
	case len(scopes) > 0 && x.status.OAuth:
		x.add("scopes", Failed, "%s cannot read the API. Sign in again with --scopes api, or read_api to only read.", listed)
		return false
	case len(scopes) > 0 || user != nil || version != nil && version.kind == gitlab.MissingScope:
		x.add("scopes", Failed, "%s cannot read the API. Create a token with the api scope, or read_api to only read, at %s",
			cmp.Or(listed, "The token"), x.tokenPage())
		return false
	default:
		x.skip("GitLab did not tell them; writes need api", "scopes")
	}
	return true
}
