package server

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"time"
)

// requestState is what a modern client carries from one round of a call to the next.
type requestState struct {
	Asked      string    `json:"asked"`
	Digest     string    `json:"digest,omitempty"`  // of the request that the user was shown
	Nonce      string    `json:"nonce,omitempty"`   // tells one question from another about the same request
	Instead    string    `json:"instead,omitempty"` // see [engine.ConfirmationNeeded]
	Strict     bool      `json:"strict,omitempty"`
	Roots      []string  `json:"roots,omitempty"`
	RootsKnown bool      `json:"roots_known,omitempty"`
	Expires    time.Time `json:"expires"`
}

// signer protects a [requestState] with a key that lives as long as the process.
type signer struct{ key func() string }

func newSigner() signer { return signer{key: sync.OnceValue(rand.Text)} }

// seal returns a state that opens only for the same subject.
func (s signer) seal(state requestState, subject []string) string {
	encoded, _ := json.Marshal(state) // strings and a present-day time always encode
	payload := base64.RawURLEncoding.EncodeToString(encoded)
	return payload + "." + s.sign(payload, subject)
}

// open returns the zero state for anything forged, expired or sealed for another subject.
func (s signer) open(sealed string, subject []string) requestState {
	payload, signature, found := strings.Cut(sealed, ".")
	if !found || !hmac.Equal([]byte(signature), []byte(s.sign(payload, subject))) {
		return requestState{}
	}
	var state requestState
	encoded, err := base64.RawURLEncoding.DecodeString(payload)
	if err != nil || json.Unmarshal(encoded, &state) != nil || time.Now().After(state.Expires) {
		return requestState{}
	}
	return state
}

func (s signer) sign(payload string, subject []string) string {
	mac := hmac.New(sha256.New, []byte(s.key()))
	fmt.Fprintf(mac, "%q %q", payload, subject)
	return base64.RawURLEncoding.EncodeToString(mac.Sum(nil))
}
