package redact

import (
	"bytes"
	"slices"
	"strings"

	"gitlab-mcp/generated/vocab"
	"gitlab-mcp/internal/textutil"
)

func holdsURL(name []byte) bool {
	return bytes.Contains(name, []byte("url")) || bytes.HasSuffix(name, []byte("Url")) ||
		bytes.HasSuffix(name, []byte("uri"))
}

// holdsError reports whether a field holds another program's complaint, which may quote a URL.
func holdsError(name []byte) bool {
	return bytes.HasSuffix(name, []byte("error")) || bytes.HasSuffix(name, []byte("error_message"))
}

// mayHoldCredentials reports whether a URL has an @ or a credential's name. It spares ordinary URLs a decoding and a copy.
func mayHoldCredentials(url []byte) bool {
	if bytes.IndexByte(url, '@') >= 0 {
		return true
	}
	for {
		name, rest, found := bytes.Cut(url, []byte("="))
		if !found || namesCredential(name) {
			return found
		}
		url = rest
	}
}

func namesCredential(name []byte) bool {
	for _, suffix := range vocab.Words.CredentialSuffixes {
		if len(name) >= len(suffix) && bytes.EqualFold(name[len(name)-len(suffix):], []byte(suffix)) {
			return true
		}
	}
	last := name[bytes.LastIndexAny(name, "?&")+1:]
	if at := bytes.LastIndex(last, []byte(`\u0026`)); at >= 0 { // as GitLab's JSON spells &
		last = last[at+len(`\u0026`):]
	}
	return slices.ContainsFunc(vocab.Words.CredentialNames, func(known string) bool { return strings.EqualFold(string(last), known) })
}

// maskURLsIn masks the credentials of each URL in a text.
func maskURLsIn(text string) string {
	return urlPattern().ReplaceAllStringFunc(text, func(url string) string { return maskURL(url, nil) })
}

// userEnd returns the index of the @ that ends the user and password in what follows "://", or -1. A password that was
// not escaped may hold slashes, and is told from a port by not being a number.
func userEnd(rest string) int {
	authority, _, _ := strings.Cut(rest, "/")
	at := strings.LastIndexByte(authority, '@')
	user, password, hasColon := strings.Cut(authority, ":")
	isPort := textutil.OnlyDigits(password) && len(password) <= len("65535")
	if !hasColon || isPort || strings.ContainsAny(user, "[?#") || at >= 0 && at < len(user) {
		return at
	}
	if at < 0 || !strings.ContainsAny(authority[at:], ".:") { // what follows this @ looks like no host
		return strings.LastIndexByte(rest, '@')
	}
	return at
}

// maskURL masks the user, the password and the credentials in the query, and tells found (if any) what it hid.
// It works on the text, since a URL that does not parse can hold a password all the same.
func maskURL(url string, found func(secret string)) string {
	scheme, rest, ok := strings.Cut(url, "://")
	if !ok {
		return url
	}
	if found == nil {
		found = func(string) {}
	}
	if at := userEnd(rest); at > 0 {
		// A lone user is a login name for SSH, and a token anywhere else.
		user, password, hasPassword := strings.Cut(rest[:at], ":")
		if hasPassword {
			found(password)
			rest = Mask + rest[at:]
		} else if !strings.Contains(scheme, "ssh") {
			found(user)
			rest = Mask + rest[at:]
		}
	}
	base, query, hasQuery := strings.Cut(rest, "?")
	if !hasQuery {
		return scheme + "://" + rest
	}
	pairs := strings.Split(query, "&")
	for i, pair := range pairs {
		name, value, _ := strings.Cut(pair, "=")
		if value != "" && namesCredential([]byte(name)) && !vocab.Words.NonCredentials.Match(name) {
			found(value)
			pairs[i] = name + "=" + Mask
		}
	}
	return scheme + "://" + base + "?" + strings.Join(pairs, "&")
}
