package redact

import (
	"bytes"
	"strings"

	"gitlab-mcp/generated/vocab"
)

func holdsURL(name []byte) bool {
	return bytes.Contains(name, []byte("url")) || bytes.HasSuffix(name, []byte("Url")) ||
		bytes.HasSuffix(name, []byte("uri"))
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
	return false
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
	authority, _, _ := strings.Cut(rest, "/")
	if at := strings.LastIndexByte(authority, '@'); at > 0 {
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
