package textutil

import "testing"

func TestClipKeepsCharactersWhole(t *testing.T) {
	for n, want := range map[int]string{-1: "…", 0: "…", 1: "a…", 4: "a…", 5: "a😀…", 6: "a😀b", 7: "a😀b"} {
		if got := Clip("a😀b", n); got != want {
			t.Errorf("at %d bytes: got %q, want %q", n, got, want)
		}
	}
}

func TestCount(t *testing.T) {
	for n, want := range []string{"0 files", "1 file", "2 files"} {
		if got := Count(n, "file"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOnlyDigits(t *testing.T) {
	for text, want := range map[string]bool{"": true, "042": true, "4a2": false, "-1": false, "1.0": false, "٤": false} {
		if got := OnlyDigits(text); got != want {
			t.Errorf("%q: got %v", text, got)
		}
	}
}

func TestJSONLeavesHTMLAlone(t *testing.T) {
	if got, err := JSON("<a> & \n"); err != nil || string(got) != `"<a> & \n"` {
		t.Errorf("got %s, %v", got, err)
	}
}
