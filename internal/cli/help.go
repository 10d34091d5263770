package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/server/surface"
)

const (
	// Help is wrapped to the terminal's width, within these bounds.
	narrowestHelp, widestHelp = 60, 110
	// widestTerm keeps one long flag from pushing every explanation to the right.
	widestTerm = 32
)

// page is help text under way.
type page struct {
	strings.Builder
	width int
}

// entry is a term and its explanation.
type entry struct{ term, text string }

func newPage(width int) *page {
	return &page{width: min(max(cmp.Or(width, widestHelp), narrowestHelp), widestHelp)}
}

// wrap writes the text after the lead, and indents its further lines.
func (p *page) wrap(lead, text string, indent int) {
	line, fresh := lead, true
	for _, word := range strings.Fields(text) {
		if !fresh && len(line)+1+len(word) > p.width {
			p.WriteString(line + "\n")
			line, fresh = strings.Repeat(" ", indent), true
		}
		if !fresh {
			line += " "
		}
		line, fresh = line+word, false
	}
	p.WriteString(strings.TrimRight(line, " ") + "\n")
}

// paragraph writes a text, if there is one, after a blank line.
func (p *page) paragraph(text string) {
	if text != "" {
		p.WriteString("\n")
		p.wrap("", text, 0)
	}
}

// list writes the entries, if there are any, in two columns under a heading.
func (p *page) list(heading string, entries []entry) {
	if len(entries) == 0 {
		return
	}
	p.paragraph(heading)
	width := 0
	for _, e := range entries {
		if len(e.term) <= widestTerm {
			width = max(width, len(e.term))
		}
	}
	for _, e := range entries {
		if len(e.term) > width {
			p.WriteString("  " + e.term + "\n")
			e.term = ""
		}
		p.wrap(fmt.Sprintf("  %-*s  ", width, e.term), e.text, width+4)
	}
}

func domainsHelp(offer catalog.Offer, width int) string {
	p := newPage(width)
	var entries []entry
	for _, domain := range offer.Domains() {
		entries = append(entries, entry{dashed(domain.Name), domain.Summary})
	}
	p.list("", entries)
	p.paragraph("gitlab-mcp DOMAIN lists a domain's actions.")
	return p.String()
}

// domainHelp lists the actions of a domain that are on offer.
func domainHelp(domain *catalog.Domain, offer catalog.Offer, width int) string {
	p := newPage(width)
	p.wrap("", domain.Summary, 0)
	p.paragraph("Usage: gitlab-mcp " + dashed(domain.Name) + " ACTION [flags]")
	var everyday, others []entry
	for _, action := range domain.Actions {
		switch e := (entry{dashed(action.Name()), summaryOf(action)}); {
		case !offer.Includes(action):
		case action.Everyday:
			everyday = append(everyday, e)
		default:
			others = append(others, e)
		}
	}
	p.list("Everyday actions:", everyday)
	p.list("Actions:", others)
	if shown := slices.Concat(everyday, others); len(shown) > 0 {
		first := domain.Action(undashed(shown[max(slices.IndexFunc(shown, func(e entry) bool { return e.term == "list" }), 0)].term))
		p.WriteString("\nExamples:\n  " + commandLine(first, surface.ExampleParams(first)) + "\n")
	} else {
		p.paragraph("None of its actions is offered with these settings. Run one to see why.")
	}
	p.paragraph("gitlab-mcp " + dashed(domain.Name) + " ACTION --help gives an action's flags.")
	return p.String()
}

func summaryOf(action *catalog.Action) string {
	summary := strings.TrimSuffix(action.Summary, ".")
	if action.Effect == catalog.Destructive {
		summary += " (destructive)"
	}
	if action.Tier > catalog.Free {
		summary += " (" + action.Tier.String() + ")"
	}
	return summary
}

// actionHelp describes an action as a command.
func actionHelp(action *catalog.Action, offer catalog.Offer, width int) string {
	p, own := newPage(width), syntax{catalog: offer.Catalog, action: action, flags: true}
	p.wrap("", summaryOf(action)+". Its id is "+action.ID+".", 0)
	p.paragraph(own.reword(action.Usage))
	usage := "Usage: gitlab-mcp " + commandOf(action)
	if named := subject(action); named != nil {
		usage += " [" + strings.ToUpper(named.Name) + " | URL]"
	}
	p.paragraph(usage + " [flags]")
	p.WriteString("\nExample:\n  " + commandLine(action, surface.ExampleParams(action)) + "\n")
	var required, optional []entry
	for _, param := range flattened(action.ParamsAt(offer.Tier)) {
		if e := flagEntry(param, own); param.Required && param.Name != catalog.ProjectID { // a checkout or a setting supplies that
			required = append(required, e)
		} else {
			optional = append(optional, e)
		}
	}
	p.list("Required:", required)
	p.list("Flags:", optional)
	p.list("Options:", optionEntries(action))
	p.paragraph("Repeat a flag to give a list. --NAME-file PATH reads a text from a file, or with - from stdin.")
	var related []string
	for _, id := range action.Related {
		if other := offer.Catalog.Find(id); other != nil && offer.Includes(other) {
			related = append(related, commandOf(other))
		}
	}
	if related != nil {
		p.paragraph("See also: " + strings.Join(related, ", "))
	}
	return p.String()
}

func flagEntry(param catalog.Param, own syntax) entry {
	item, e := cmp.Or(param.Items, &param), entry{"--" + dashed(param.Name), own.reword(param.Help)}
	switch {
	case param.Type == catalog.Boolean:
	case item.Type == catalog.Object || item.Type == catalog.File:
		e.term += " JSON"
	case item.Format != "":
		e.term += " DATE"
	case item.Type == catalog.String || param.Role.TakesNames() || param.Quirks().ByName != nil:
		e.term += " TEXT"
	default:
		e.term += " NUMBER"
	}
	if param.Type == catalog.Array && item.Properties != nil {
		var keys []string
		for _, member := range item.Properties {
			keys = append(keys, member.Name)
		}
		e.text += " Each has: " + strings.Join(keys, ", ") + "."
	}
	if item.Enum != nil {
		e.text += " One of: " + strings.Join(item.Enum, ", ") + "."
	}
	if param.Default != "" {
		e.text += " Default: " + strings.Trim(param.Default, `"`) + "."
	}
	return e
}

// optionEntries explains the options that can apply to an action.
func optionEntries(action *catalog.Action) (entries []entry) {
	reads, declared := action.Effect == catalog.Read, action.DeclaredOptions()
	declares := func(name string) bool {
		return slices.ContainsFunc(declared, func(option catalog.Param) bool { return option.Name == name })
	}
	for _, option := range []struct {
		applies bool
		entry
	}{
		{true, entry{"--select NAME,NAME", "The fields to show, dotted if nested, or '*' for all."}},
		{true, entry{"--output json", "Print {data, next, total}."}},
		{reads, entry{"-q, --jq PROGRAM", "Filter or count over all pages."}},
		{declares(catalog.OptionMaxItems), entry{"--max-items NUMBER", "Follow pages up to this many items."}},
		{!action.Local, entry{"--each JSON", `Run on many targets: [{"key": "value"}, …] or {"from": ID, "params": {…}}.`}},
		{!reads, entry{"--preview", "Show the request and send nothing."}},
		{!reads, entry{"--confirm", "Agree beforehand to a destructive call, or to one on many targets."}},
		{declares(catalog.OptionAllowQuickActions), entry{"--allow-quick-actions", "Let /close and the like in a text run."}},
	} {
		if option.applies {
			entries = append(entries, option.entry)
		}
	}
	return entries
}

// foundHelp lists what a search found, and shows how to run the first.
func foundHelp(found surface.Results, known *catalog.Catalog, width int) string {
	p := newPage(width)
	var entries []entry
	for _, result := range found.Results {
		action := known.Find(result.ID)
		entries = append(entries, entry{commandOf(action), summaryOf(action)})
	}
	p.list("", entries)
	p.paragraph(found.Hint)
	if len(entries) > 0 {
		first := known.Find(found.Results[0].ID)
		p.WriteString("\nFor example:\n  " + commandLine(first, surface.ExampleParams(first)) + "\n")
		p.paragraph("Add --help to any of these to see its flags.")
	}
	return strings.TrimPrefix(p.String(), "\n")
}
