// Package journal keeps the writes that this user's server and command line send, so that they can be listed and undone.
// The file holds one JSON record on each line, and several processes share it.
package journal

import (
	"crypto/rand"
	"encoding/json"
	"strings"
	"time"
)

// Version is the format of a record. One of another version is kept in the file, and not read.
const Version = 1

// Outcome is how a write ended.
type Outcome string

// The outcomes. A write is recorded as uncertain before it is sent, so that is what stays if the process dies.
const (
	Done      Outcome = "done"
	Failed    Outcome = "failed"
	Uncertain Outcome = "uncertain"
)

// Record is one request that writes. A later record with the same Entry and Number replaces an earlier one.
type Record struct {
	Version int `json:"version"`
	// Entry is the id of the call that sent it, Call is that call's action, and Number counts the call's writes.
	Entry  string    `json:"entry"`
	Call   string    `json:"call"`
	Number int       `json:"number"`
	Time   time.Time `json:"time"`
	GitLab string    `json:"gitlab"` // its URL

	Action  string         `json:"action"`
	Target  map[string]any `json:"target"`
	Outcome Outcome        `json:"outcome"`
	// Summary says what changed, for a reader.
	Summary string   `json:"summary,omitempty"`
	Inverse *Inverse `json:"inverse,omitempty"`
	// NoInverse says why there is none.
	NoInverse string `json:"no_inverse,omitempty"`
}

// Inverse is the call that undoes a write.
type Inverse struct {
	Action string         `json:"action"`
	Params map[string]any `json:"params"`
	// Read is the action that shows the object as it is now. It takes its parameters from Params.
	Read string `json:"read,omitempty"`
	// Restore holds the values that an update replaced. Each is sent unless it has changed since.
	Restore []Value `json:"restore,omitempty"`
	// Watch holds fields of an object that the write made. If one has changed since, the object is left alone.
	Watch []Value `json:"watch,omitempty"`
	// Lost says what the inverse cannot bring back.
	Lost []string `json:"lost,omitempty"`
}

// Value is a parameter or a field as a write found and left it.
type Value struct {
	Name   string          `json:"name"`
	Before json.RawMessage `json:"before,omitempty"`
	// After is a fingerprint of what GitLab's reply held.
	After string `json:"after"`
}

// Entry is the writes of one call, in the order in which they were sent.
type Entry struct {
	ID     string
	Writes []Record
}

// NewID returns the id of a new entry.
func NewID() string { return strings.ToLower(rand.Text()[:8]) }
