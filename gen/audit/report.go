package audit

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
)

// Narrow keeps one domain and one criterion's gaps; "" keeps all. The total stays that of the whole catalog.
func (r Report) Narrow(domain string, criterion Criterion) (Report, error) {
	if criterion != "" && !slices.Contains(criteria, criterion) {
		return r, fmt.Errorf("unknown criterion %q: use one of %v", criterion, criteria)
	}
	r.Domains = slices.DeleteFunc(slices.Clone(r.Domains), func(s Scores) bool { return domain != "" && s.Domain != domain })
	if len(r.Domains) == 0 {
		return r, fmt.Errorf("unknown domain %q: run without -domain to see them", domain)
	}
	r.Backlog = slices.DeleteFunc(slices.Clone(r.Backlog), func(g Gap) bool {
		return domain != "" && g.Domain != domain || criterion != "" && g.Criterion != criterion
	})
	return r, nil
}

// Check fails if the score is below the floor, or if a parameter that needs help has none that scores.
func (r Report) Check(floor float64) error {
	var failures []error
	if r.Total.Score < floor {
		failures = append(failures, fmt.Errorf("the score %.1f is below the floor %.1f: work on the backlog", r.Total.Score, floor))
	}
	if help := r.Total.Criteria[Help]; help.Have < help.Need {
		failures = append(failures, fmt.Errorf("%d parameters lack the help that they need: list them with -only help",
			help.Need-help.Have))
	}
	return errors.Join(failures...)
}

// WriteText prints the scores and the first limit gaps; 0 prints all.
func (r Report) WriteText(w io.Writer, limit int) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprint(table, "DOMAIN\tACTIONS\tSCORE")
	for _, criterion := range criteria {
		fmt.Fprint(table, "\t", strings.ToUpper(string(criterion)))
	}
	r.Total.Domain = "(all)"
	for _, scores := range append(slices.Clone(r.Domains), r.Total) {
		fmt.Fprintf(table, "\n%s\t%d\t%.1f", scores.Domain, scores.Actions, scores.Score)
		for _, criterion := range criteria {
			fmt.Fprintf(table, "\t%d/%d", scores.Criteria[criterion].Have, scores.Criteria[criterion].Need)
		}
	}
	shown := r.Backlog
	if limit > 0 {
		shown = shown[:min(limit, len(shown))]
	}
	fmt.Fprintf(table, "\n\nBacklog: %d of %d gaps, most urgent first\n", len(shown), len(r.Backlog))
	for _, gap := range shown {
		fmt.Fprintf(table, "%d\t%s\t%s: %s\n", gap.Priority, gap.Criterion, gap.subject(), gap.Fault)
	}
	return table.Flush()
}
