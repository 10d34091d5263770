package compose

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
)

// Gaps collects the parts of an answer that were not read, each with its reason. It is safe for concurrent use.
type Gaps struct {
	mu      sync.Mutex
	reasons map[string]string // by part
}

// Add records a missing part, with a reason in our own words.
func (g *Gaps) Add(part, format string, args ...any) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.reasons == nil {
		g.reasons = map[string]string{}
	}
	g.reasons[part] = fmt.Sprintf(format, args...)
}

// Read records a part whose read failed, and reports whether it was read.
func (g *Gaps) Read(part string, err error) bool {
	if err != nil {
		g.Add(part, "%s", Line(err.Error(), 400))
	}
	return err == nil
}

// Check is [Gaps.Read] for a list, which may also have more items than were read.
func (g *Gaps) Check(part string, more bool, err error) {
	if g.Read(part, err) && more {
		g.Add(part, "there are more than one call reads")
	}
}

// ByPart returns the reason for each missing part.
func (g *Gaps) ByPart() map[string]string {
	g.mu.Lock()
	defer g.mu.Unlock()
	return maps.Clone(g.reasons)
}

// List returns each gap as "part: reason", in an order that does not depend on timing.
func (g *Gaps) List() (gaps []string) {
	for part, reason := range g.ByPart() {
		gaps = append(gaps, part+": "+reason)
	}
	slices.Sort(gaps)
	return gaps
}

// WriteGaps words the first gaps of a [Gaps.List], and counts the rest.
func WriteGaps(out *strings.Builder, gaps []string) {
	const maxShown = 8
	for _, gap := range gaps[:min(len(gaps), maxShown)] {
		fmt.Fprintf(out, "[Not read: %s]\n", gap)
	}
	if len(gaps) > maxShown {
		fmt.Fprintf(out, "[Not read: %d more parts, which output json lists.]\n", len(gaps)-maxShown)
	}
}
