package render

import (
	"strconv"
	"strings"
	"testing"
)

func TestAVeryLongListIsContinuedToItsEnd(t *testing.T) {
	items := make([]string, 2*maxLaidOut+1)
	for i := range items {
		items[i] = `{"id":` + strconv.Itoa(i) + `}`
	}
	data, seen := []byte("["+strings.Join(items, ",")+"]"), 0
	for offset, more := 0, true; more; {
		more = false
		output, err := Data(data, Options{Offset: offset, Resume: func(next int) Params {
			offset, more = next, true
			return Params{"offset": next}
		}})
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(output.Text) {
			if id, err := strconv.Atoi(strings.Trim(line, "| \n")); err == nil && id == seen {
				seen++
			}
		}
		more = more && strings.Contains(output.Text, "Cut:")
	}
	if seen != len(items) {
		t.Errorf("saw the first %d of %d items", seen, len(items))
	}
}
