package annotate

import (
	"slices"
	"strings"

	"gitlab-mcp/gen/overlay"
)

// families is the glossary's help for names that share a shape, such as *_channel, by domain ("" for all).
// Unlike an entry for one name, it also covers what a later GitLab release adds.
type families struct {
	byDomain map[string][]overlay.Entry[string]
	words    *overlay.Words
}

func newFamilies(rules *overlay.Overlay) families {
	f := families{map[string][]overlay.Entry[string]{}, &rules.Words}
	add := func(domain string, entries overlay.Table[string]) {
		for _, entry := range entries {
			if strings.Contains(entry.Key.Text, "*") {
				f.byDomain[domain] = append(f.byDomain[domain], entry)
			}
		}
	}
	add("", rules.Glossary)
	for _, section := range rules.DomainGlossary {
		add(section.Key.Text, section.Value)
	}
	return f
}

// help returns the sentence of the longest key that fits the name, the domain's before the general ones,
// with {} replaced by the words that * stood for. It is "" if none fits.
func (f families) help(domain, name string) string {
	for _, section := range []string{domain, ""} {
		longest, help := 0, ""
		for _, entry := range slices.Backward(f.byDomain[section]) {
			prefix, suffix, _ := strings.Cut(entry.Key.Text, "*")
			rest, starts := strings.CutPrefix(name, prefix)
			stem, ends := strings.CutSuffix(rest, suffix)
			if !starts || !ends || stem == "" {
				continue
			}
			entry.Key.Use()
			if len(entry.Key.Text) > longest {
				longest, help = len(entry.Key.Text), strings.ReplaceAll(entry.Value, "{}", spell(stem, f.words))
			}
		}
		if help != "" {
			return help
		}
	}
	return ""
}
