package weburl

import (
	"encoding/base64"
	"net/url"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"gitlab-mcp/generated/vocab"
)

// readSection reads what follows the project or group.
func (p *Page) readSection(path string) {
	for from, to := range vocab.Words.PageAliases {
		if rest, ok := strings.CutPrefix(path, from+"/"); ok {
			path = to + "/" + rest
		}
	}
	section, rest, _ := strings.Cut(path, "/")
	first, after, _ := strings.Cut(rest, "/")
	number, _, _ := strings.Cut(first, ".") // 12.diff
	switch {
	case rest == "":
		p.List = section
	case isNumber(number) && vocab.Words.NumberedPages[section] != nil:
		p.fill(vocab.Words.NumberedPages[section], number)
		if file, raw := strings.CutPrefix(after, "raw/"); raw && section == "snippets" {
			p.Params["ref"], p.Params["file_path"], _ = strings.Cut(file, "/")
		}
	case isNumber(first) && section == "milestones":
		p.Params["milestone_id"] = "%" + first // an iid
	case vocab.Words.NamedPages[section] != nil:
		p.readName(section, rest)
	case vocab.Words.FilePages.Match(section):
		p.RefAndPath = rest
	case section == "uploads":
		p.Params["secret"], p.Params["filename"] = first, after
	case section == "compare":
		p.readComparison(rest)
	}
}

// readName reads an object's name, without the view of it that may follow.
func (p *Page) readName(section, name string) {
	if slices.Contains(vocab.Words.UnnamedPages, section+"/"+name) {
		return
	}
	if tag, asset, ok := strings.Cut(name, "/downloads/"); ok && section == "releases" {
		name, p.Params["direct_asset_path"] = tag, asset
	}
	for _, view := range vocab.Words.PageViews[section] {
		if shown, ok := strings.CutSuffix(name, view); ok {
			name = shown
			break
		}
	}
	p.fill(vocab.Words.NamedPages[section], name)
}

// readComparison reads a...b, which starts at the merge base, and a..b, which does not.
func (p *Page) readComparison(refs string) {
	if from, to, ok := strings.Cut(refs, "..."); ok {
		p.Params["from"], p.Params["to"] = from, to
	} else if from, to, ok := strings.Cut(refs, ".."); ok {
		p.Params["from"], p.Params["to"], p.Params["straight"] = from, to, "true"
	}
}

// readQuery reads the item in a list's side panel, or else keeps the keys that change what the page shows.
func (p *Page) readQuery(query url.Values) {
	encoded := strings.NewReplacer(" ", "+", "-", "+", "_", "/", "=", "").Replace(query.Get("show"))
	if panel, err := base64.RawStdEncoding.DecodeString(encoded); err == nil && isNumber(gjson.GetBytes(panel, "iid").String()) {
		if owner := gjson.GetBytes(panel, "full_path").Str; owner != "" && !strings.EqualFold(owner, p.Group) {
			p.Project, p.Group = owner, ""
		}
		p.List = ""
		p.fill(vocab.Words.NumberedPages["work_items"], gjson.GetBytes(panel, "iid").String())
		return
	}
	for key, values := range query {
		if !vocab.Words.LayoutKeys.Match(key) && values[0] != "" {
			p.Query[strings.TrimSuffix(key, "[]")] = strings.Join(values, ",")
		}
	}
}

// readFragment reads #note_12, and a file's #L10 or #L10-20.
func (p *Page) readFragment(fragment string) {
	if note, isNote := strings.CutPrefix(fragment, "note_"); isNote && isNumber(note) {
		p.Params["note_id"] = note
	}
	lines, marked := strings.CutPrefix(fragment, "L")
	first, last, isRange := strings.Cut(lines, "-")
	if last = strings.TrimPrefix(last, "L"); !isRange {
		last = first
	}
	if marked && p.RefAndPath != "" && isNumber(first) && isNumber(last) {
		p.Params["start_line"], p.Params["end_line"] = first, last
	}
}
