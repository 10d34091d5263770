package joblog

import (
	"cmp"
	"slices"
	"strings"
)

// Scores are on the scale of [signs.weight].
const (
	verdictScore = 1000
	commandScore = 70 // the command that failed
	endingScore  = 62 // the script's last line; those before it have less and less
	// markedWeight is the least weight of a line that an excerpt marks as an error.
	markedWeight = 35

	earlierCommand  = 0.5  // what is left of a line's weight when another command ran after its own
	earlierSuccess  = 0.7  // or when its tool went on to report a success
	farFromEnd      = 0.8  // or when very many lines follow it
	saidBefore      = 0.55 // or when an earlier line said the same of another file or number
	firstErrorScore = 85   // the least for the last step's first error, as later ones often follow from it
)

// The shares of an error's score that go to its neighbours, nearest first.
var (
	sharesAfter  = [linesAfter]float64{0.8, 0.66, 0.58, 0.52, 0.46, 0.4, 0.35, 0.3}
	sharesBefore = [linesBefore]float64{0.6, 0.45, 0.3}
)

// rank returns the indexes of the lines that are worth showing, best first.
func rank(lines []entry, last step) []int {
	scores := errorScores(lines, last)
	for i, score := range slices.Clone(scores) {
		if score > 0 {
			lend(lines, scores, i, +1, score, sharesAfter[:])
			lend(lines, scores, i, -1, score, sharesBefore[:])
		}
	}
	fromEnd, commandSeen := 0, false
	for i, line := range slices.Backward(lines) {
		switch {
		case line.role == verdict:
			scores[i] = verdictScore
		case line.role == command && !commandSeen:
			scores[i], commandSeen = commandScore, true
		case fromEnd < endingLines && line.signs.noise():
			// A job that hung or was killed ends in progress, which then says how far it got.
			if fromEnd == 0 && !line.signs.has(advice) && len(lines)-i <= linesAfter {
				scores[i] = max(scores[i], 10/float64(len(lines)-i))
			}
		case fromEnd < endingLines && lines[len(lines)-1].place-line.place < 4*endingLines:
			scores[i] = max(scores[i], endingScore/(1+0.35*float64(fromEnd)))
			fromEnd++
		}
	}
	var order []int
	for i, score := range scores {
		if score > 0 {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(scores[b], scores[a]) })
	return withoutRepeats(lines, order)
}

// errorScores weighs each line by what it says and where it stands. Lines with the same signs in one step are a
// family. Its first is usually the cause and its last the conclusion, so the others count for less and less, and a
// flood of one kind leaves room for every other kind.
func errorScores(lines []entry, last step) []float64 {
	type family struct {
		signs signs
		step  step
	}
	type saying struct {
		message string
		step    step
	}
	families, said, echoes := map[family][]int{}, map[saying]bool{}, map[int]bool{}
	for i, line := range lines {
		exact, rough := saying{line.message, line.step}, saying{line.gist, line.step}
		if line.signs.weight() > 0 && !said[exact] {
			key := family{line.signs &^ mention, line.step}
			families[key], echoes[i] = append(families[key], i), said[rough]
			said[exact], said[rough] = true, true
		}
	}
	scores := make([]float64, len(lines))
	for _, members := range families {
		for nth, i := range members {
			share := 1 / (1 + 0.3*float64(nth))
			if nth == len(members)-1 {
				share = max(share, 0.8)
			}
			if echoes[i] {
				share *= saidBefore
			}
			scores[i] = lines[i].signs.weight() * share * standing(lines[i], lines[len(lines)-1].place, last)
		}
	}
	first := slices.IndexFunc(lines, func(line entry) bool {
		return line.step == last && line.marked() && line.signs.has(labelled|thrown) && !line.signs.has(stamped)
	})
	if first >= 0 {
		scores[first] = max(scores[first], firstErrorScore*standing(lines[first], lines[len(lines)-1].place, last))
	}
	return scores
}

// gist is a message without its paths and numbers.
func gist(message string) string {
	words := slices.DeleteFunc(strings.Fields(message), func(word string) bool { return strings.ContainsAny(word, "/0123456789") })
	return strings.Join(words, " ")
}

// standing says, from 0 to 1, how well a line's position fits the cause of a failure.
func standing(line entry, end int, last step) float64 {
	share := farFromEnd + (1-farFromEnd)/(1+float64(end-line.place)/100)
	switch {
	case line.step.commands < last.commands:
		return share * earlierCommand
	case line.step.successes < last.successes:
		return share * earlierSuccess
	}
	return share
}

// lend gives shares of an error's score to the lines on one side of it, as far as they follow without a break.
func lend(lines []entry, scores []float64, from, direction int, score float64, shares []float64) {
	if lines[from].signs.has(summary|warning) || !lines[from].marked() {
		score, shares = score*0.7, shares[:2]
	}
	if direction > 0 && announces(lines[from]) {
		score *= 1.2
	}
	framed := false
	for i := from + direction; i >= 0 && i < len(lines) && len(shares) > 0; i += direction {
		line := lines[i]
		if line.role != output || max(line.place-lines[i-direction].place, lines[i-direction].place-line.place) > 1 {
			return
		}
		switch {
		case line.signs.has(frame) && !framed:
			scores[i], framed = max(scores[i], 0.8*score*shares[0]), true
		case i == from-1 && line.signs.has(failedTest):
			scores[i] = max(scores[i], 0.95*score) // the test that the error belongs to
		case i == from-1 && line.signs.has(chatter) && line.signs.noise():
			scores[i] = max(scores[i], 0.2*score) // what the tool was doing
		case !line.signs.noise():
			scores[i], shares = max(scores[i], score*shares[0]), shares[1:]
		}
	}
}

// announces reports whether a line is a heading, whose reason is in the next.
func announces(line entry) bool {
	return strings.HasSuffix(line.message, ":") || line.signs.has(failedTest) && !line.signs.has(summary)
}

// withoutRepeats keeps the best of the errors that say the same.
func withoutRepeats(lines []entry, order []int) []int {
	said := map[string]bool{}
	return slices.DeleteFunc(order, func(i int) bool {
		repeated := said[lines[i].message]
		said[lines[i].message] = true
		return repeated && (lines[i].signs.weight() > 0 || len(lines[i].message) > 40)
	})
}

// prune keeps the better half of the lines, and the latest, whose neighbours are still to come.
func prune(lines []entry, last step) []entry {
	order := rank(lines, last)
	latest := len(lines) - endingLines
	order = slices.DeleteFunc(order[:min(len(order), maxKept/2)], func(i int) bool { return i >= latest })
	slices.Sort(order)
	for to, from := range order {
		lines[to] = lines[from]
	}
	return append(lines[:len(order)], lines[latest:]...)
}
