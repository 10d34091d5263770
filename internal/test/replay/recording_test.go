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
	"path"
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

// awaited matches a merge request, which a call reads again while it waits for GitLab's workers.
var awaited = regexp.MustCompile(`/merge_requests/\d+$`)

// checkNothingIsReadTwice fails for a read that is repeated before any write or wait. The tier probe belongs to the
// process, and an allow-list looks a project up before the call may read it.
func checkNothingIsReadTwice(t *testing.T, call replay.Call, requests []replay.Request) {
	seen := map[replay.Request]bool{}
	for _, request := range requests {
		switch {
		case !request.Reads():
			clear(seen)
		case !seen[request]:
			seen[request] = true
		case strings.HasSuffix(call.Action, ".wait") || awaited.MatchString(request.Path):
			return
		case request.Path == "/metadata":
		case call.Env["GITLAB_ALLOWED_PROJECTS"] != "" && path.Dir(request.Path) == "/projects":
		default:
			t.Errorf("%s asked twice for %.200s, among %.200s", call, request, requests)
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
