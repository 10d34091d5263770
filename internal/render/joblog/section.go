package joblog

import (
	"cmp"
	"slices"
	"time"
)

// maxSections bounds the sections that are reported, and those that may be open at once.
const maxSections = 12

// Section is a part of a log between two of the runner's or the script's markers.
type Section struct {
	Name string
	Took time.Duration
	// Open says that the section has no end: the job still runs, or was stopped in it.
	Open bool

	nth     int
	started int64
}

// sectionTimer pairs markers, and keeps the longest sections.
type sectionTimer struct {
	open, ended []Section
	count       int
}

func (t *sectionTimer) cross(starts bool, name string, second int64) {
	at := slices.IndexFunc(t.open, func(s Section) bool { return s.Name == name })
	switch {
	case starts && at < 0 && len(t.open) < maxSections:
		t.count++
		t.open = append(t.open, Section{Name: name, Open: true, nth: t.count, started: second})
	case !starts && at >= 0:
		section := t.open[at]
		section.Open, section.Took = false, time.Duration(max(0, second-section.started))*time.Second
		t.open, t.ended = slices.Delete(t.open, at, at+1), append(t.ended, section)
		if len(t.ended) > maxSections {
			slices.SortStableFunc(t.ended, func(a, b Section) int { return cmp.Compare(b.Took, a.Took) })
			t.ended = t.ended[:maxSections]
		}
	}
}

func (t *sectionTimer) sections() []Section {
	all := slices.Concat(t.ended, t.open)
	slices.SortFunc(all, func(a, b Section) int { return a.nth - b.nth })
	return all
}
