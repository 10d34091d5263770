package oauth

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/hkdf"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strings"
	"sync"
)

// sealedPrefix starts every sealed value. The version of the format follows it, then the purpose.
const sealedPrefix = "glmcp"

// purpose is what a sealed value is for. Each has keys of its own, so one kind never opens as another.
type purpose string

const (
	forClient  purpose = "client"
	forConsent purpose = "consent"
	forState   purpose = "state"
	forCode    purpose = "code"
	forAccess  purpose = "access"
	forRefresh purpose = "refresh"
)

func (p purpose) prefix() string { return sealedPrefix + "1_" + string(p) + "_" }

// IsSealed reports whether a token has the form of those that this package issues. Such a token is never GitLab's.
func IsSealed(token string) bool { return strings.HasPrefix(token, sealedPrefix) }

var encoding = base64.RawURLEncoding.Strict()

// sealer encrypts values with AES-GCM, under keys that HKDF derives for one purpose and one audience.
type sealer struct {
	keys     []string // newest first
	audience []string
	derived  sync.Map // purpose to []cipher.AEAD
}

func (s *sealer) ciphers(p purpose) []cipher.AEAD {
	if known, ok := s.derived.Load(p); ok {
		return known.([]cipher.AEAD)
	}
	var ciphers []cipher.AEAD
	for _, secret := range s.keys {
		key := must(hkdf.Key(sha256.New, []byte(secret), nil, fmt.Sprintf("%q %q", p.prefix(), s.audience), 32))
		ciphers = append(ciphers, must(cipher.NewGCMWithRandomNonce(must(aes.NewCipher(key)))))
	}
	s.derived.Store(p, ciphers)
	return ciphers
}

func (s *sealer) seal(p purpose, value any) string {
	return p.prefix() + encoding.EncodeToString(s.ciphers(p)[0].Seal(nil, nil, must(json.Marshal(value)), nil))
}

// open reports whether the text was sealed for this purpose and audience with one of the keys.
func (s *sealer) open(p purpose, text string, value any) bool {
	encoded, ok := strings.CutPrefix(text, p.prefix())
	sealed, err := encoding.DecodeString(encoded)
	if !ok || err != nil {
		return false
	}
	for _, aead := range s.ciphers(p) {
		if plain, err := aead.Open(nil, nil, sealed, nil); err == nil {
			return json.Unmarshal(plain, value) == nil
		}
	}
	return false
}

// must is for calls that fail only on a wrong key size or type, which are fixed here.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// digest is the SHA-256 of a text, in the form of a PKCE challenge.
func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return encoding.EncodeToString(sum[:])
}

func hasDigest(text, want string) bool {
	return subtle.ConstantTimeCompare([]byte(digest(text)), []byte(want)) == 1
}
