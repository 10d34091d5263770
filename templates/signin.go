package templates

import _ "embed" // for go:embed

// SignInPages defines the HTML pages of the OAuth sign-in, "consent" and "refusal".
//
//go:embed signin.html.tmpl
var SignInPages string
