package oauth

import (
	"html/template"
	"net/http"
	"sync"

	"gitlab-mcp/templates"
)

var pages = sync.OnceValue(func() *template.Template { return template.Must(template.New("").Parse(templates.SignInPages)) })

// consent is what the consent page shows.
type consent struct {
	Name, Publisher       string
	Redirect, Destination string
	GitLab, Scope         string
	Request               string // sealed
}

// servePage answers a browser. Its pages run no script, load nothing and cannot be framed. The policy has no
// form-action, which browsers would also apply to the redirects through GitLab's own sign-in.
func (s *Server) servePage(answer func(http.ResponseWriter, *http.Request) *refusal) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Type", "text/html; charset=utf-8")
		header.Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; frame-ancestors 'none'")
		header.Set("X-Frame-Options", "DENY")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")
		r.Body = http.MaxBytesReader(w, r.Body, maxBody)
		if refused := answer(w, r); refused != nil {
			s.logRefusal(r, refused)
			showRefusal(w, refused)
		}
	}
}

// Writing a page fails only if the browser has left.

func showConsent(w http.ResponseWriter, c consent) { _ = pages().ExecuteTemplate(w, "consent", c) }

func showRefusal(w http.ResponseWriter, refused *refusal) {
	w.WriteHeader(refused.status)
	_ = pages().ExecuteTemplate(w, "refusal", refused)
}
