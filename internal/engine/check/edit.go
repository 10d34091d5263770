package check

import (
	"context"
	"fmt"
	"strings"
	"unicode/utf8"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/textutil"
	"gitlab-mcp/internal/textutil/textedit"
)

// maxEditShown bounds each side of an edit in a notice.
const maxEditShown = 120

type edit struct {
	Old string `json:"old_text"`
	New string `json:"new_text"`
	All bool   `json:"replace_all"`
}

// Edit turns the parameters edits and append into the whole new text. It reads the object only if one is given.
func (w *Write) Edit(ctx context.Context) error {
	name, values := checksOf(w.Action).Text, w.Args.Values
	if name == "" || w.Action.Param(catalog.Edits) == nil {
		return nil
	}
	var asked struct {
		Edits  []edit `json:"edits"`
		Append string `json:"append"`
	}
	if err := bind.Into(bind.Values{catalog.Edits: values[catalog.Edits], catalog.Append: values[catalog.Append]}, &asked); err != nil {
		return &bind.InvalidError{Cause: err}
	}
	delete(values, catalog.Edits)
	delete(values, catalog.Append)
	whole, _ := values[name].(string)
	switch edits := len(asked.Edits) > 0 || asked.Append != ""; {
	case !edits:
		return nil
	case whole != "":
		return &bind.InvalidError{Cause: fmt.Errorf("%s replaces the whole text, so it cannot go with edits or append: give one", name)}
	}
	before := w.facts.fact(ctx, catalog.FactBefore)
	if before.err != nil {
		return fmt.Errorf("%s was not sent, because the text to edit could not be read: %w", w.Action.ID, before.err)
	}
	held, found := locate(w.Action, Field(w.Action, w.Route, name), decode(before.data))
	current, isText := held.(string)
	if !found || !isText && held != nil {
		return fmt.Errorf("%s was not sent, because GitLab's reply has no %s to edit: give the whole text", w.Action.ID, name)
	}
	edited, told, err := apply(current, name, asked.Edits, asked.Append)
	if err != nil {
		return fmt.Errorf("%s was not sent: %w", w.Action.ID, err)
	}
	values[name], w.edited, w.edits = edited, map[string]string{name: current}, told
	return nil
}

// Edited returns, by parameter, a text as it was before edits changed it. The write may be nil.
func (w *Write) Edited() map[string]string {
	if w == nil {
		return nil
	}
	return w.edited
}

// HasRead reports whether the write's values may rest on a read of its object. The write may be nil.
func (w *Write) HasRead() bool { return w != nil && w.facts.known[catalog.FactBefore].data != nil }

// Edits says what each edit did.
func (w *Write) Edits() []string { return w.edits }

// apply returns the text with its edits made in order and the addition on a new line, and says what each did.
func apply(text, name string, edits []edit, addition string) (edited string, told []string, err error) {
	edited = text
	for i, e := range edits {
		line := strings.Count(edited[:max(strings.Index(edited, e.Old), 0)], "\n") + 1
		var count int
		edited, count, err = textedit.Replace(edited, e.Old, e.New, e.All, textedit.Source{Name: "the " + name, Reread: "Read it again"})
		if err != nil {
			return "", nil, fmt.Errorf("edits[%d]: %w", i, err)
		}
		where := fmt.Sprintf("line %d", line)
		if count > 1 {
			where = fmt.Sprintf("%d places", count)
		}
		told = append(told, fmt.Sprintf("%s, %s: %s → %s", name, where, excerpt(e.Old), excerpt(e.New)))
	}
	if addition != "" {
		if edited != "" && !strings.HasSuffix(edited, "\n") && !strings.HasPrefix(strings.TrimPrefix(addition, "\r"), "\n") {
			edited += "\n"
		}
		edited, told = edited+addition, append(told, fmt.Sprintf("%s, appended: %s", name, excerpt(addition)))
	}
	if edited == text {
		return "", nil, fmt.Errorf("the edits leave the %s as it is: give one whose new_text differs from its old_text", name)
	}
	return edited, told, nil
}

func excerpt(text string) string {
	return encode(textutil.Clip(withoutSecrets(text), maxEditShown))
}

// textChange words the replacing of a long text without repeating it, and reports whether most of it went.
func textChange(before, after string) (text string, shrank bool) {
	was, is := utf8.RuneCountInString(before), utf8.RuneCountInString(after)
	return fmt.Sprintf("%d → %s", was, textutil.Count(is, "character")), was-is >= 200 && is*3 < was*2
}
