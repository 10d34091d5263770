package replay_test

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"

	"gitlab-mcp/internal/test/golden"
	"gitlab-mcp/internal/test/replay"
)

var (
	review = flag.Bool("review", false, "print the recorded text against today's for each call that differs")
	action = flag.String("action", "", "with -review, print only the actions that match this regular expression")
)

// unstable matches what differs between runs or builds: the seconds waited, and the program's version.
var unstable = regexp.MustCompile(`(Waited |Timed out after |"waited_seconds":)\d+|(?m:^(gitlab-mcp: )\S+)`)

// outcome is the text that is compared and hashed.
func outcome(r replay.Result) string {
	lines := append([]string{fmt.Sprintf("ok: %t", r.OK), unstable.ReplaceAllString(r.Text, "$1$2…")}, r.Changes...)
	return strings.Join(lines, "\n") + "\n"
}

func TestEveryCallGivesItsRecordedOrAcceptedText(t *testing.T) {
	areas := map[string][]replay.Call{}
	for _, call := range replay.Load(t).Calls(replay.Replayable) {
		areas[call.Area] = append(areas[call.Area], call)
	}
	shown, err := regexp.Compile(*action)
	if err != nil {
		t.Fatal(err)
	}
	for _, area := range slices.Sorted(maps.Keys(areas)) {
		t.Run(area, func(t *testing.T) {
			t.Parallel()
			file := "accepted/" + area + ".txt"
			accepted, script := readOptional(t, "testdata/"+file), readScript(t, area)
			sessions := map[int]*replay.Session{}
			var differing, reviewed strings.Builder
			for _, call := range areas[area] {
				if sessions[call.Server] == nil {
					sessions[call.Server] = start(t, call, script)
				}
				result := sessions[call.Server].Run(call)
				checkNothingIsReadTwice(t, call, result.Requests)
				recorded, now := outcome(replay.Result{OK: call.OK, Text: call.Text}), outcome(result)
				if now == recorded {
					continue
				}
				line := fmt.Sprintf("%s %.6x\n", call, sha256.Sum256([]byte(now)))
				differing.WriteString(line)
				params, _ := json.Marshal(call.Params)
				report := fmt.Sprintf("=== %s %.300s\n%s\n", call, params, udiff.Unified("recorded", "now", recorded, now))
				switch {
				case *review && shown.MatchString(call.Action):
					reviewed.WriteString(report)
				case !*review && !strings.Contains(accepted, line):
					t.Log(report)
				}
			}
			fmt.Print(reviewed.String())
			golden.Check(t, file, differing.String())
		})
	}
}

// checkNothingIsReadTwice fails for a read that is repeated with no write in between, unless the call waits.
func checkNothingIsReadTwice(t *testing.T, call replay.Call, requests []replay.Request) {
	if strings.HasSuffix(call.Action, ".wait") {
		return
	}
	seen := map[replay.Request]int{}
	for _, request := range requests {
		seen[request]++
		if !request.Reads() {
			clear(seen)
		} else if seen[request] == 2 {
			t.Errorf("%s asked twice: %.200s", call, request)
		}
	}
}

func TestSkippedCallsAreListed(t *testing.T) {
	var list strings.Builder
	for _, call := range replay.Load(t).Calls() {
		if !replay.Replayable(call) {
			fmt.Fprintf(&list, "%s: %s\n", call, call.Obstacle())
		}
	}
	golden.Check(t, "skipped.txt", list.String())
}

func start(t *testing.T, call replay.Call, script []replay.Reply) *replay.Session {
	s := replay.Start(t, call)
	s.Borrow(script...)
	for _, reply := range script {
		if reply.Line != 0 {
			s.Script(reply)
		}
	}
	return s
}

func readScript(t *testing.T, area string) (script []replay.Reply) {
	file := "testdata/scripts/" + area + ".jsonl"
	decoder := json.NewDecoder(strings.NewReader(readOptional(t, file)))
	decoder.DisallowUnknownFields()
	for decoder.More() {
		var reply replay.Reply
		if err := decoder.Decode(&reply); err != nil || reply.Request == "" || reply.Status == 0 {
			t.Fatalf("%s: reply %d must be an object with a request and a status: %v", file, len(script)+1, err)
		}
		script = append(script, reply)
	}
	return script
}

func readOptional(t *testing.T, file string) string {
	content, err := os.ReadFile(file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		t.Fatal(err)
	}
	return string(content)
}
