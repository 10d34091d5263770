package jsonrpc

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestAnIDIsAStringOrAnInteger(t *testing.T) {
	for text, invalid := range map[string]bool{
		`1`: false, `"a"`: false, `""`: false, `2.0`: false, `9007199254740993`: false,
		`null`: true, `1.5`: true, `true`: true, `{}`: true, `[1]`: true,
	} {
		var message struct{ ID ID }
		err := json.Unmarshal([]byte(`{"id":`+text+`}`), &message)
		if err != nil || message.ID.Invalid != invalid || message.ID.IsNil() != invalid {
			t.Errorf("%s: %+v, %v", text, message.ID, err)
		}
	}
}

func TestWithoutRemovesOnlyTheObjectsOwnMembers(t *testing.T) {
	for before, after := range map[string]string{
		`{"x":1,"a":{"x":12345678901234567890},"a":"}"}` + "\n": `{"a":{"x":12345678901234567890},"a":"}"}` + "\n",
		`{ "x" : true }`: `{}`,
		`{ "a" : "x" }`:  `{ "a" : "x" }`,
		`["x"]`:          `["x"]`,
		`"x"`:            `"x"`,
	} {
		if got := string(Without([]byte(before), "x")); got != after {
			t.Errorf("%s became %s", before, got)
		}
	}
}

func TestABatchIsBoundedAndFlat(t *testing.T) {
	for text, want := range map[string]string{
		`[ {"method":"ping"}, 1]`:        `[{"method":"ping"},1]`,
		`[[{}],{"method":"initialize"}]`: `[{},{}]`,
		`{"method":"ping"}`:              `null`,
		`[{}`:                            `null`,
		"[" + strings.Repeat("{},", MaxBatch) + "{}]": `null`,
	} {
		if got, _ := json.Marshal(Batch([]byte(text))); string(got) != want {
			t.Errorf("%.40s gave %s", text, got)
		}
	}
}
