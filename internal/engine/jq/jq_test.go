package jq

import (
	"bytes"
	"context"
	"errors"
	"runtime"
	"strings"
	"sync"
	"testing"
)

const rows = `[{"id":9007199254740993,"at":"2026-01-01T00:00:00.500Z","who":{"name":"ann"},"labels":["a","b"],"n":1},
{"id":2,"at":"2026-01-02","who":{"name":"bob"},"labels":["a"],"n":4},{"id":3,"at":null,"who":{"name":"ann"},"labels":[],"n":null}]`

func run(t *testing.T, program string) (string, error) {
	t.Helper()
	if err := Check(program); err != nil {
		return "", err
	}
	outputs, err := Run(t.Context(), program, []byte(rows))
	var text bytes.Buffer
	for _, output := range outputs {
		text.Write(append(output, ' '))
	}
	return strings.TrimSpace(text.String()), err
}

func TestPrograms(t *testing.T) {
	t.Setenv("GITLAB_TOKEN", "secret")
	for program, want := range map[string]string{
		`.[0].id`:                           `9007199254740993`,
		`.[].who.name`:                      `"ann" "bob" "ann"`,
		`empty`:                             ``,
		`map(.at | epoch)`:                  `[1767225600.5,1767312000,null]`,
		`"2026-01-01 01:00:00 +0100"|epoch`: `1767225600`,
		`map(.n) | median`:                  `2.5`,
		`[3,1,2] | median`:                  `2`,
		`[] | median`:                       `null`,
		`count_by(.labels[])`:               `{"a":2,"b":1}`,
		`.[1] | {who: .who.name, id, at}`:   `{"who":"bob","id":2,"at":"2026-01-02"}`,
		`def median: "mine"; median`:        `"mine"`,
		`[env, $ENV]`:                       `[{},{}]`,
		`1, halt`:                           `1`,
	} {
		if got, err := run(t, program); err != nil || got != want {
			t.Errorf("%s gives %s, %v; want %s", program, got, err, want)
		}
	}
}

func TestAFaultShowsItsPlaceAndTheData(t *testing.T) {
	for program, wanted := range map[string][]string{
		`map(.id) | | length`:              {"at character 12", "map(.id) | ⟦here⟧| length"},
		`map(.id`:                          {"unexpected EOF", "map(.id⟦here⟧"},
		`map(.n) | average`:                {"average/0", "⟦here⟧average", "median"},
		`input`:                            {"input"},
		`import "x" as x; .`:               {"module"},
		`.id`:                              {"failed in: .id", "a list of 3 items, the first an object {at, id, labels[], n, who{name}}"},
		`map(.who) | .[0].name | keys | .`: {"failed in: keys", "stage 3, which is given a string"},
		`.[0].who | epoch`:                 {"epoch needs a date"},
		`def f: [f]; f`:                    {"was ended"},
		`"x" * 1e9 | length`:               {"512 MiB"},
	} {
		_, err := run(t, program)
		for _, want := range wanted {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s gives %v; want %q", program, err, want)
			}
		}
	}
}

func TestAtMostFourProgramsRunAndAWaitingOneCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	var endless sync.WaitGroup
	for range cap(running) + 1 {
		endless.Go(func() {
			if _, err := Run(ctx, `until(false; .)`, []byte("1")); !errors.Is(err, context.Canceled) {
				t.Errorf("got %v", err)
			}
		})
	}
	for len(running) < 4 {
		runtime.Gosched()
	}
	cancel()
	endless.Wait()
	if len(running) != 0 || cap(running) != 4 {
		t.Errorf("%d of %d slots are still taken", len(running), cap(running))
	}
}
