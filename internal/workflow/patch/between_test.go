package patch

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"
)

// Two edits of a file are compared after the base has gained lines at its top.
func TestBetweenShowsWhatDiffersAndNothingOfTheBase(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 8))
	for range 200 {
		var base, earlier, later []string
		for i := range 30 {
			line := fmt.Sprintf("line %d\n", i)
			edits := [][]string{{}, {"new " + line, line}, {"changed " + line}, {line}}
			was := edits[min(random.IntN(12), 3)]
			now := was
			if random.IntN(8) == 0 {
				now = edits[random.IntN(4)]
			}
			base, earlier, later = append(base, line), append(earlier, was...), append(later, now...)
		}
		theirs := []string{"theirs 1\n", "theirs 2\n"}
		later = slices.Concat(theirs, later)
		parse := func(before, after []string) Patch {
			p, err := Parse(udiff.Unified("a", "b", strings.Join(before, ""), strings.Join(after, "")))
			if err != nil {
				t.Fatal(err)
			}
			return p
		}
		balance := map[string]int{} // how often each line is gained, less what the result says
		for _, line := range later[len(theirs):] {
			balance[line]++
		}
		for _, line := range earlier {
			balance[line]--
		}
		between := Between(parse(base, earlier), parse(slices.Concat(theirs, base), later))
		for _, hunk := range between {
			for _, line := range hunk.Lines {
				text := line.Text + "\n"
				balance[text] += map[Kind]int{Added: -1, Removed: 1}[line.Kind]
				if n := line.Number(New); n > 0 && later[n-1] != text {
					t.Fatalf("new line %d is %q, not %q", n, later[n-1], text)
				}
				if n := line.Number(Old); n > 0 && earlier[n-1] != text {
					t.Fatalf("old line %d is %q, not %q", n, earlier[n-1], text)
				}
			}
		}
		for text, n := range balance {
			if n != 0 {
				t.Fatalf("%q is off by %d in:\n%s", text, n, between.Numbered())
			}
		}
	}
}
