package patch

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const sample = "--- a/x\n+++ b/x\n@@ -9,3 +9,3 @@ func f() {\n\n--- sql\n+++ plus\n end\n\\ No newline at end of file\n"

func TestNumbered(t *testing.T) {
	p, err := Parse(sample)
	want := "@@ -9,3 +9,3 @@ func f() {\n 9  9  \n10    --- sql\n   10 +++ plus\n11 11  end\n\\ No newline at end of file\n"
	if got := p.Numbered(); err != nil || got != want {
		t.Errorf("got %v\n%s", err, got)
	}
}

func TestLineCodesUseBothCounters(t *testing.T) {
	for text, want := range map[string][]string{
		"@@ -10,2 +10,3 @@\n a\n+b\n c\n": {"_10_10", "_11_11", "_11_12"},
		"@@ -0,0 +1,2 @@\n+a\n+b\n":       {"_0_1", "_0_2"},
		"@@ -1 +0,0 @@\n-a\n":             {"_1_0"},
	} {
		p, _ := Parse(text)
		for i, suffix := range want {
			if got := p[0].Lines[i].Code("a"); got != "86f7e437faa5a7fce15d1ddcb9eaeaea377667b8"+suffix {
				t.Errorf("%q, line %d: got %s", text, i, got)
			}
		}
	}
}

func TestMalformedDiffsAreRefused(t *testing.T) {
	for _, text := range []string{"@@ -a +1 @@\n x", "@@ 1 1 @@\n x", "@@ -1 +1\n x", "@@ -1 +1 @@\n x\nstray", "@@ -1 +99999999999 @@\n x"} {
		if _, err := Parse(text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

// randomEdit returns two versions of a file. No line occurs twice, so its text says where it is on each side.
func randomEdit(random *rand.Rand) (before, after []string) {
	tricky := []string{"", "@@ -1 +1 @@ ", "-- ", "++ ", `\ `, "diff --git ", "\t", "é\r"}
	rate := 2 + random.IntN(20)
	for i := range random.IntN(60) {
		text := fmt.Sprint(tricky[random.IntN(len(tricky))], i)
		switch random.IntN(rate) {
		case 0:
			before = append(before, text)
		case 1:
			after = append(after, text)
		default:
			before, after = append(before, text), append(after, text)
		}
	}
	return before, after
}

func gitDiff(t *testing.T, dir string, context int) Patch {
	t.Helper()
	command := exec.CommandContext(t.Context(), "git", "diff", "--no-index", "--minimal", fmt.Sprint("-U", context), "old", "new")
	command.Dir, command.Env = dir, []string{"GIT_CONFIG_NOSYSTEM=1", "HOME=" + dir}
	out, err := command.Output()
	if err != nil && command.ProcessState.ExitCode() != 1 {
		t.Fatal(err)
	}
	p, err := Parse(string(out))
	if err != nil {
		t.Fatalf("%v in\n%s", err, out)
	}
	return p
}

// Every line of both sides is located from git's short diff. Its numbers must be where its text is in the two files,
// and its code the one that it has in git's diff of the whole file.
func TestPositionsAgreeWithGit(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	random, dir := rand.New(rand.NewPCG(5, 7)), t.TempDir()
	seen := map[string]int{}
	for round := range 150 {
		before, after := randomEdit(random)
		files := map[Side][]string{Old: before, New: after}
		// Both sides may lack the final newline only if that changes no shared line.
		bare := random.IntN(2) == 0 && len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1]
		for side, lines := range files {
			text := strings.Join(lines, "\n")
			if text != "" && !bare {
				text += "\n"
			}
			if err := os.WriteFile(filepath.Join(dir, string(side)), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		context := []int{3, 3, 1, 0}[round%4]
		short, whole := gitDiff(t, dir, context), gitDiff(t, dir, 1000)
		for side, lines := range files {
			for i, text := range lines {
				got, certain := short.Locate(side, i+1)
				if oldLine, newLine := slices.Index(before, text)+1, slices.Index(after, text)+1; got.Number(Old) != oldLine || got.Number(New) != newLine {
					t.Fatalf("round %d, %s line %d: got %+v, want %d and %d in\n%s", round, side, i+1, got, oldLine, newLine, short.Numbered())
				}
				if want, _ := whole.Locate(side, i+1); context > 0 && got.Code("f") != want.Code("f") {
					t.Fatalf("round %d, %s line %d: got %+v, want %+v", round, side, i+1, got, want)
				}
				seen[fmt.Sprintf("%c shown=%t certain=%t", got.Kind, got.Text == text, certain)]++
			}
			if line, certain := short.Locate(side, len(lines)+1); certain {
				t.Fatalf("round %d: %s line %d does not exist, but gave %+v", round, side, len(lines)+1, line)
			}
		}
	}
	if len(seen) != 5 {
		t.Errorf("want added, removed and unchanged lines in hunks, and lines between and after them; got %v", seen)
	}
	t.Log(seen)
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	f.Add("@@ -0,0 +1 @@\n+a\n@@ -5 +6,0 @@\n-b")
	f.Add("Binary files a/x and b/x differ\n")
	f.Fuzz(func(t *testing.T, text string) {
		p, err := Parse(text)
		if err != nil {
			return
		}
		rows := 0
		for _, hunk := range p {
			rows++
			for _, line := range hunk.Lines {
				if rows++; line.NoNewline {
					rows++
				}
				for _, side := range []Side{Old, New} {
					if n := line.Number(side); n > 0 {
						if found, certain := (Patch{hunk}).Locate(side, n); !certain || found != line {
							t.Fatalf("%s line %d is %+v, but %+v was found", side, n, line, found)
						}
					}
				}
			}
		}
		if printed := strings.Count(p.Numbered(), "\n"); printed != rows {
			t.Fatalf("%d rows were printed as %d", rows, printed)
		}
	})
}
