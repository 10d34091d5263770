package cli

import (
	"bufio"
	"fmt"
	"io"
	"testing"
	"testing/synctest"
)

func TestALogThatNobodyReadsBlocksNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		reader, out := io.Pipe()
		b := newBacklog()
		for i := range backlogLines + 7 {
			fmt.Fprintln(b, i)
		}
		go b.copyTo(out, func(dropped int64) { fmt.Fprintln(b, "dropped", dropped) })
		lines := bufio.NewScanner(reader)
		for i := range backlogLines {
			if lines.Scan(); lines.Text() != fmt.Sprint(i) {
				t.Fatalf("line %d is %q", i, lines.Text())
			}
		}
		if lines.Scan(); lines.Text() != "dropped 7" {
			t.Errorf("got %q", lines.Text())
		}
		fmt.Fprintln(b, "never read")
		b.flush()
		_ = reader.Close()
	})
}
