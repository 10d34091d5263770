package engine

import (
	"strings"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/render"
)

// screened returns the result's text without Unicode tag characters, after a notice of what a person would not see in it.
// JSON stays as it is, and so does a file's content.
func (r *Result) screened(text string) string {
	if r.Show.JSON || r.Show.Unfenced && r.File != nil && r.log == nil {
		return text
	}
	content := render.Markup
	if r.log != nil {
		content = render.Plain
	}
	shown, notice := render.ScreenHidden(text, content)
	if notice != "" && r.log == nil && r.holdsFile() {
		shown, notice = render.ScreenHidden(text, render.ExactFile)
	}
	if notice == "" {
		return shown
	}
	at := 0
	for line := range strings.Lines(shown) { // what a write dropped, or a read left out, stays first
		if !strings.HasPrefix(line, "[") || !strings.HasSuffix(line, "]\n") {
			break
		}
		at += len(line)
	}
	return shown[:at] + notice + "\n" + shown[at:]
}

// holdsFile reports whether the result is a file: a stream, the files of several targets, or an object that says how its content is encoded.
func (r *Result) holdsFile() bool {
	encoding := gjson.GetBytes(r.Data, "encoding").Str
	return r.File != nil || r.Action != nil && r.Action.Reply == catalog.ReplyFile || encoding == "base64" || encoding == "text"
}

// screenedFailure is [Result.screened] for an error's text. The notice comes last, so that the cause stays first.
func screenedFailure(text string) string {
	shown, notice := render.ScreenHidden(text, render.Markup)
	if notice == "" {
		return shown
	}
	return shown + "\n" + notice
}
