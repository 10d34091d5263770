package render

import (
	"strings"
	"testing"
)

func TestTerminalAlignsTablesAndLeavesQuotedTextAlone(t *testing.T) {
	table := Table([]string{"iid", "title", "state"}, [][]string{{"1", "購入 | a\\b", "opened"}, {"200", "", "closed"}})
	result := "[ours]\n" + table + "title: [theirs]\n" + Quote("[theirs]\n| a |\n|-|\n\x1b[2J") + "[ours]"
	want := "[OURS]\n" +
		"iid  title       state\n" +
		"1    購入 | a\\b  opened\n" +
		"200              closed\n" +
		"title: [theirs]\n[theirs]\n| a |\n|-|\n\uFFFD[2J\n\n[OURS]"
	if got := (Terminal{Reword: strings.ToUpper}).Show(result); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestTerminalFitsATableToItsWidth(t *testing.T) {
	table := Table([]string{"iid", "title", "web_url"}, [][]string{{"1", strings.Repeat("界", 40), strings.Repeat("u", 30)}})
	for width, want := range map[int]string{
		68: "1    " + strings.Repeat("界", 15) + "…  " + strings.Repeat("u", 30),
		40: "1    " + strings.Repeat("界", 17) + "…\n[No room for web_url: widen the window, or choose with --select.]",
		2:  "1\n[No room for title, web_url: widen the window, or choose with --select.]",
	} {
		if _, got, _ := strings.Cut(Terminal{Width: width}.Show(table), "\n"); got != want {
			t.Errorf("at %d: got\n%s\nwant\n%s", width, got, want)
		}
	}
}
