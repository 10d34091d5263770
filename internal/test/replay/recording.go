// Package replay runs calls that were recorded on a real GitLab against a loopback server that gives the recorded replies.
//
//	call := replay.Load(t).Find(t, "issue.update", replay.Failed) // or Line(t, 4711), or Calls(filters...)
//	s := replay.Start(t, call, "GITLAB_READ_ONLY=false")           // the call's settings, then these
//	s.Reply("GET /projects/*/issues/3", 200, `{"iid":3}`)          // wins over the recording
//	got := s.Run(call.With("output", "json"))                      // got.Text, got.OK, got.Requests
//
// A request that neither the script nor the call's own exchanges answer fails the test. [Session.RunEarlier] first
// runs the calls that a call rests on, and [Session.Borrow] lets other parts of the recording answer.
//
// The package's own test replays every call, with Borrow, and compares the text and the writes with the recorded ones.
// Its flag -review prints the differences (-action narrows them), and -update accepts them, as one hash for each call
// in testdata/accepted/<area>.txt. Requests that the recording lacks get a line in testdata/scripts/<area>.jsonl: see
// [Reply]. testdata/skipped.txt lists the calls that cannot be replayed.
package replay

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"sync"
	"testing"

	"gitlab-mcp/internal/test/sharedtest"
)

// Call is one line of the recording. Tests share it, so they change it only through [Call.With].
type Call struct {
	Line      int `json:"-"` // counted from 1; it identifies the call
	Area      string
	User      string
	Server    int // calls with one number ran in one process, in order
	Env       map[string]string
	Action    string // empty for a direct request, which arranged or checked something
	Params    map[string]any
	OK        bool
	Text      string
	Exchanges []Exchange
}

// Exchange is a request and GitLab's reply.
type Exchange struct {
	Method      string
	Path        string // escaped, with the query
	ContentType string `json:"content_type"`
	Request     Body
	Status      int
	Headers     map[string]string
	Reply       Body
}

// Body is text, binary data, or only the size of a body that was left out.
type Body struct {
	Text    string
	Binary  []byte `json:"base64"`
	Omitted int
}

// String returns the body's bytes.
func (b Body) String() string { return b.Text + string(b.Binary) }

func (c Call) String() string { return fmt.Sprintf("%04d %s", c.Line, c.Action) }

// With returns the call with one parameter set.
func (c Call) With(name string, value any) Call {
	params := map[string]any{}
	maps.Copy(params, c.Params)
	params[name] = value
	c.Params = params
	return c
}

// Without returns the call without these parameters.
func (c Call) Without(names ...string) Call {
	c.Params = maps.Clone(c.Params)
	for _, name := range names {
		delete(c.Params, name)
	}
	return c
}

// Recording holds every line, the direct requests too.
type Recording []Call

var loaded struct {
	sync.Once
	lines Recording
	err   error
}

// Load reads the recording, once for all tests. Without the shared data it skips the test.
func Load(t testing.TB) Recording {
	t.Helper()
	path := sharedtest.Path(t, "data/real-19.3.jsonl.gz")
	loaded.Do(func() { loaded.lines, loaded.err = read(path) })
	if loaded.err != nil {
		t.Fatalf("read %s: %v", path, loaded.err)
	}
	return loaded.lines
}

func read(path string) (Recording, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		return nil, err
	}
	decoder := json.NewDecoder(unzipped)
	decoder.UseNumber()
	var lines Recording
	for decoder.More() {
		call := Call{Line: len(lines) + 1}
		if err := decoder.Decode(&call); err != nil {
			return nil, fmt.Errorf("line %d: %w", call.Line, err)
		}
		lines = append(lines, call)
	}
	return lines, nil
}

// Filter picks calls.
type Filter = func(Call) bool

// Area picks the calls of one area, such as "ci" or "review".
func Area(name string) Filter { return func(c Call) bool { return c.Area == name } }

// Action picks the calls of one action.
func Action(id string) Filter { return func(c Call) bool { return c.Action == id } }

// Succeeded picks the calls that succeeded when they were recorded.
func Succeeded(c Call) bool { return c.OK }

// Failed picks the calls that failed when they were recorded.
func Failed(c Call) bool { return !c.OK }

// Calls returns the calls of an action that pass every filter, in order.
func (r Recording) Calls(filters ...Filter) (calls []Call) {
	for _, call := range r {
		if call.Action != "" && !slices.ContainsFunc(filters, func(passes Filter) bool { return !passes(call) }) {
			calls = append(calls, call)
		}
	}
	return calls
}

// Find returns the first call of this action that passes every filter, or fails the test.
func (r Recording) Find(t testing.TB, action string, filters ...Filter) Call {
	t.Helper()
	calls := r.Calls(append([]Filter{Action(action)}, filters...)...)
	if len(calls) == 0 {
		t.Fatalf("the recording has no such call of %s", action)
	}
	return calls[0]
}

// Line returns a line by its number, or fails the test.
func (r Recording) Line(t testing.TB, number int) Call {
	t.Helper()
	if number < 1 || number > len(r) {
		t.Fatalf("the recording has no line %d", number)
	}
	return r[number-1]
}
